//! Optional rooms, dug into untouched rock and reached by one tunnel with a hidden door or a gate.

use alloc::vec::Vec;

use super::{CORRIDOR_WIDTH, Floor, Gate, Prop, Room, Tile, furnish, layout};
use crate::{
    content::*,
    geom::{Cell, Rect},
    rng::Rng,
};

const TRIES: u32 = 60;
const TUNNEL: i32 = 3;

pub(super) fn add(floor: &mut Floor, content: &Content, world: &WorldDef, plan: &RoomsLayout, rng: &mut Rng) {
    let main_rooms = floor.rooms.len() as u32;
    // The priced rooms are the larger, so they have first pick of the rock.
    for (rooms, count) in [(&world.priced_rooms, plan.priced_rooms), (&world.side_rooms, plan.side_rooms)] {
        let mut choices: Vec<&SideRoom> = rooms.iter().collect();
        rng.shuffle(&mut choices);
        let mut wanted = count.0;
        for side in choices {
            // Two gates on one flag would share one key.
            let taken = floor.gates.iter().any(|gate| Some(gate.flag) == side.door.flag());
            if wanted > 0
                && !taken
                && (0..TRIES).any(|_| dig(floor, content, side, rng.below(main_rooms), rng))
            {
                wanted -= 1;
                open_by_prop(floor, content, side.door, main_rooms, rng);
            }
        }
    }
}

fn dig(floor: &mut Floor, content: &Content, side: &SideRoom, host: u32, rng: &mut Rng) -> bool {
    let (def, Room { rect: host, encounter, .. }) = (&content[side.room], &floor.rooms[host as usize]);
    let (host, is_drawn) = (*host, encounter.is_some());
    let (cols, rows) = layout::size(def, rng);
    // Never downward: a door in a south wall would be hidden behind the wall's top.
    let (step_col, step_row) = [(0, -1), (-1, 0), (1, 0)][rng.below(3) as usize];
    let (first, last) = (host.corner, host.last());
    let door = match step_col {
        0 => Cell::new(rng.between(first.col + 1, last.col - 1), first.row - 1),
        -1 => Cell::new(first.col - 1, rng.between(first.row + 1, last.row - 1)),
        _ => Cell::new(last.col + 1, rng.between(first.row + 1, last.row - 1)),
    };
    let along = |steps: i32| door.offset(step_col * steps, step_row * steps);
    let mouth = along(TUNNEL);
    let corner = match step_col {
        0 => mouth.offset(-cols / 2, 1 - rows),
        -1 => mouth.offset(1 - cols, -rows / 2),
        _ => mouth.offset(0, -rows / 2),
    };
    let rect = Rect { corner, cols, rows };
    let bounds = floor.grid.bounds();
    let is_rock = |cell: Cell| bounds.contains(cell) && floor.grid.tile(cell) == Tile::Wall;
    let across = |steps: i32, reach: i32| {
        (-reach..=reach).map(move |aside| along(steps).offset(step_row * aside, step_col * aside))
    };
    let half = CORRIDOR_WIDTH / 2;
    let is_free = across(-1, half).all(|cell| host.contains(cell) && floor.is_bare(cell))
        && along(-1).steps(floor.stairs) > 2
        && floor.rooms.iter().all(|room| !room.rect.overlaps(rect.grown(2)))
        && (0..TUNNEL).all(|steps| across(steps, half + 2).all(is_rock))
        && rect.grown(2).cells().all(is_rock);
    // Only an encounter has hazards yet.
    let is_safe = || {
        let safe = floor.safe_reach(content);
        across(-1, half).all(|cell| safe.has(cell))
    };
    if !is_free || is_drawn && !is_safe() {
        return false;
    }
    for cell in (1..=TUNNEL + 1).flat_map(|steps| across(steps, half)) {
        floor.grid.set_tile(cell, Tile::Floor);
    }
    layout::hollow(&mut floor.grid, rect, def.shape, rng);
    for cell in across(0, half) {
        match side.door {
            Door::Hidden => floor.grid.set_tile(cell, Tile::Hidden),
            Door::Gate { flag, .. } | Door::Toll { flag, .. } => {
                floor.grid.set_tile(cell, Tile::Gate);
                floor.gates.push(Gate { cell, flag });
            }
        }
    }
    if let Door::Toll { flag, prop } = side.door {
        floor.props.push(Prop { sets: Some(flag), ..Prop::new(Feature { prop, gives: None }, along(-1)) });
    }
    floor.rooms.push(Room::new(side.room, rect, true));
    furnish::room_feature(floor, content, floor.rooms.len() - 1);
    true
}

/// Puts a gate's lever or key on the main way. A gate with none gets a keeper when monsters are placed.
fn open_by_prop(floor: &mut Floor, content: &Content, door: Door, main_rooms: u32, rng: &mut Rng) {
    let Door::Gate { flag, prop: Some(prop) } = door else { return };
    let rect = floor.rooms[1 + rng.below(main_rooms - 2) as usize].rect;
    let safe = floor.safe_reach(content);
    let spots: Vec<Cell> =
        rect.grown(-1).cells().filter(|&cell| floor.is_bare(cell) && safe.has(cell)).collect();
    if let Some(&cell) = rng.pick(&spots) {
        floor.props.push(Prop { sets: Some(flag), ..Prop::new(Feature { prop, gives: None }, cell) });
    }
}
