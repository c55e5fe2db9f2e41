//! Optional rooms, dug into untouched rock and reached by one tunnel with a hidden door or a gate.

use alloc::vec::Vec;

use super::{CORRIDOR_WIDTH, Floor, Gate, Prop, Room, Tile, furnish, layout};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::Rng,
};

const TRIES: u32 = 60;
const TUNNEL: i32 = 3;

pub(super) fn add(floor: &mut Floor, content: &Content, world: &WorldDef, plan: &RoomsLayout, rng: &mut Rng) {
    let is_host = |&index: &usize| !floor.rooms[index].aside && Some(floor.rooms[index].def) != world.fork;
    let hosts: Vec<usize> = (0..floor.rooms.len()).filter(is_host).collect();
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
                && (0..TRIES).any(|_| dig_from(floor, content, side, any_of(&hosts, rng), rng))
            {
                wanted -= 1;
                open_by_prop(floor, content, side.door, &hosts[1..hosts.len() - 1], rng);
            }
        }
    }
}

fn any_of(rooms: &[usize], rng: &mut Rng) -> usize {
    rooms[rng.below(rooms.len() as u32) as usize]
}

/// From anywhere along a side of the room at place `host`.
fn dig_from(floor: &mut Floor, content: &Content, side: &SideRoom, host: usize, rng: &mut Rng) -> bool {
    let host = floor.rooms[host].rect;
    // Never downward: a door in a south wall would be hidden behind the wall's top.
    let step = [(0, -1), (-1, 0), (1, 0)][rng.below(3) as usize];
    let (first, last) = (host.corner, host.last());
    let door = match step.0 {
        0 => Cell::new(rng.between(first.col + 1, last.col - 1), first.row - 1),
        -1 => Cell::new(first.col - 1, rng.between(first.row + 1, last.row - 1)),
        _ => Cell::new(last.col + 1, rng.between(first.row + 1, last.row - 1)),
    };
    let tunnel = Tunnel { host, door, step };
    let is_dug = tunnel.dig(floor, content, side.room, side.door.flag(), rng);
    if let (true, Door::Toll { flag, prop }) = (is_dug, side.door) {
        let toll = Prop::new(Feature { prop, gives: None }, tunnel.along(-1));
        floor.props.push(Prop { sets: Some(flag), ..toll });
    }
    is_dug
}

#[derive(Clone, Copy)]
pub(super) struct Tunnel {
    pub host: Rect,
    /// The middle of its doorway, in the host's wall.
    pub door: Cell,
    /// Columns and rows, away from the host.
    pub step: (i32, i32),
}

impl Tunnel {
    fn along(self, steps: i32) -> Cell {
        self.door.offset(self.step.0 * steps, self.step.1 * steps)
    }

    fn across(self, steps: i32, reach: i32) -> impl Iterator<Item = Cell> {
        (-reach..=reach).map(move |aside| self.along(steps).offset(self.step.1 * aside, self.step.0 * aside))
    }

    /// Digs it with `room` at its end, if there is rock enough. With no `gate`, its door is hidden.
    pub fn dig(
        self,
        floor: &mut Floor,
        content: &Content,
        room: Id<RoomDef>,
        gate: Option<Id<Flag>>,
        rng: &mut Rng,
    ) -> bool {
        let ((cols, rows), mouth) = (layout::size(&content[room], rng), self.along(TUNNEL));
        let corner = match self.step.0 {
            0 => mouth.offset(-cols / 2, 1 - rows),
            -1 => mouth.offset(1 - cols, -rows / 2),
            _ => mouth.offset(0, -rows / 2),
        };
        let (rect, half) = (Rect { corner, cols, rows }, CORRIDOR_WIDTH / 2);
        if !self.fits(floor, content, rect) {
            return false;
        }
        for cell in (1..=TUNNEL + 1).flat_map(|steps| self.across(steps, half)) {
            floor.grid.set_tile(cell, Tile::Floor);
        }
        layout::hollow(&mut floor.grid, rect, content[room].shape, rng);
        for cell in self.across(0, half) {
            floor.grid.set_tile(cell, if gate.is_some() { Tile::Gate } else { Tile::Hidden });
            floor.gates.extend(gate.map(|flag| Gate { cell, flag }));
        }
        floor.rooms.push(Room::new(room, rect, true));
        furnish::room_feature(floor, content, floor.rooms.len() - 1);
        true
    }

    fn fits(self, floor: &Floor, content: &Content, rect: Rect) -> bool {
        let (bounds, half) = (floor.grid.bounds(), CORRIDOR_WIDTH / 2);
        let is_rock = |cell: Cell| bounds.contains(cell) && floor.grid.tile(cell) == Tile::Wall;
        // Only an encounter has hazards yet.
        let is_drawn = floor.rooms.iter().any(|room| room.rect == self.host && room.encounter.is_some());
        let is_safe = || {
            let safe = floor.safe_reach(content);
            self.across(-1, half).all(|cell| safe.has(cell))
        };
        self.across(-1, half).all(|cell| self.host.contains(cell) && floor.is_bare(cell))
            && self.along(-1).steps(floor.stairs) > 2
            && floor.rooms.iter().all(|room| !room.rect.overlaps(rect.grown(2)))
            && (0..TUNNEL).all(|steps| self.across(steps, half + 2).all(is_rock))
            && rect.grown(2).cells().all(is_rock)
            && (!is_drawn || is_safe())
    }
}

/// Puts a gate's lever or key on the main way. A gate with none gets a keeper when monsters are placed.
fn open_by_prop(floor: &mut Floor, content: &Content, door: Door, hosts: &[usize], rng: &mut Rng) {
    let Door::Gate { flag, prop: Some(prop) } = door else { return };
    let rect = floor.rooms[any_of(hosts, rng)].rect;
    let safe = floor.safe_reach(content);
    let spots: Vec<Cell> =
        rect.grown(-1).cells().filter(|&cell| floor.is_bare(cell) && safe.has(cell)).collect();
    if let Some(&cell) = rng.pick(&spots) {
        floor.props.push(Prop { sets: Some(flag), ..Prop::new(Feature { prop, gives: None }, cell) });
    }
}
