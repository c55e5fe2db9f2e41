//! Features, set pieces, terrain and traps. Each is placed alone, checked, and undone if it spoils the floor.

use alloc::vec::Vec;

use super::{Cast, Floor, Prop, Room, Row, Trap, arena};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::{FloorSeed, Rng, Stream},
};

const TRIES: u32 = 24;
/// Steps between the props that an act strews.
const STREWN_APART: i32 = 5;
/// The last part of the key of a prop's stock. Those of its loot are larger.
const STOCK_KEY: u32 = u32::MAX - 2;

pub(super) fn put_near(floor: &mut Floor, feature: Feature, rect: Rect, wanted: Cell) {
    let fits = |&cell: &Cell| floor.is_bare(cell) && cell.steps(floor.stairs) > 1;
    let nearest = || rect.cells().filter(fits).min_by_key(|cell| cell.steps(wanted));
    if let Some(cell) = Some(wanted).filter(|cell| rect.contains(*cell) && fits(cell)).or_else(nearest) {
        floor.props.push(Prop::new(feature, cell));
    }
}

pub(super) fn room_feature(floor: &mut Floor, content: &Content, room: usize) {
    let Room { def, rect, encounter, .. } = floor.rooms[room];
    if let (Some(feature), None) = (content[def].feature, encounter) {
        put_near(floor, feature, rect, rect.middle());
    }
}

/// What stands by the entry, each main room's feature, and the floor's reward beside the stairs.
pub(super) fn features(
    floor: &mut Floor,
    content: &Content,
    world: &WorldDef,
    plan: &RoomsLayout,
    event: Option<Id<PropDef>>,
) {
    if let Some(prop) = event {
        put_near(floor, Feature { prop, gives: None }, floor.rooms[0].rect, floor.entry.offset(0, -2));
    }
    if let Some(prop) = plan.by_the_entry {
        put_near(floor, Feature { prop, gives: None }, floor.rooms[0].rect, floor.entry.offset(2, 0));
    }
    let (last_room, beside_stairs) = (floor.rooms[floor.rooms.len() - 1].rect, floor.stairs.offset(-2, 0));
    put_near(floor, Feature { prop: world.chest, gives: floor.reward }, last_room, beside_stairs);
    (0..floor.rooms.len()).for_each(|room| room_feature(floor, content, room));
}

/// Draws the choices of each prop that `stocks` only some.
pub(super) fn stock(floor: &mut Floor, content: &Content, place: FloorSeed) {
    for prop in &mut floor.props {
        let Some(kept) = content[prop.def].stocks else { continue };
        let mut bits: Vec<u32> = prop.stock(content).map(|(_, bit)| bit).collect();
        place
            .keyed(Stream::Loot, &[prop.cell.col as u32, prop.cell.row as u32, STOCK_KEY])
            .shuffle(&mut bits);
        prop.withheld |= bits.into_iter().skip(kept.0.into()).sum::<u32>();
    }
}

/// Lays an act's props in each room with a fight. None is solid, so none can spoil the floor.
pub(super) fn strew(floor: &mut Floor, content: &Content, props: &[Id<PropDef>], rng: &mut Rng) {
    let safe = floor.safe_reach(content);
    for index in 0..floor.rooms.len() {
        let Room { def, rect, .. } = floor.rooms[index];
        let first = floor.props.len();
        for &prop in props.iter().filter(|_| !content[def].sheltered) {
            let fits = |&cell: &Cell| {
                safe.has(cell)
                    && floor.is_bare(cell)
                    && cell.steps(floor.stairs) > 2
                    && floor.props[first..].iter().all(|other| other.cell.steps(cell) >= STREWN_APART)
            };
            let cell = (0..TRIES).map(|_| any_cell(rect.grown(-1), rng)).find(fits);
            floor.props.extend(cell.map(|cell| Prop::new(Feature { prop, gives: None }, cell)));
        }
    }
}

/// Keeps `change` only if the floor is still sound, and all that could be touched unharmed still can.
fn attempt(floor: &mut Floor, content: &Content, change: impl FnOnce(&mut Floor)) -> bool {
    let (grid, props, traps, spawns) =
        (floor.grid.clone(), floor.props.len(), floor.traps.len(), floor.spawns.len());
    change(floor);
    let safe = floor.safe_reach(content);
    let is_spared = |prop: &Prop| {
        safe.has(prop.cell)
            || content[prop.def].solid
            || floor.room_at(prop.cell).is_none_or(|room| floor.rooms[usize::from(room)].aside)
    };
    let sound = floor.check_ways(content, &safe).is_ok()
        && floor.props[..props].iter().all(is_spared)
        && !strands(floor, content)
        && (floor.grid.has_tiles_of(&grid)
            || floor.check_joined().is_ok() && floor.check_sealing_rooms(content).is_ok());
    if !sound {
        floor.grid = grid;
        floor.props.truncate(props);
        floor.traps.truncate(traps);
        floor.spawns.truncate(spawns);
    }
    sound
}

/// Whether harmful terrain shuts off any harmless ground, even a side room: a hero there could not leave unhurt.
fn strands(floor: &Floor, content: &Content) -> bool {
    let hurts = Terrain::ALL.map(|terrain| if content[terrain.id()].harmful { !0 } else { 0 });
    let harmless = |row: &Row| (!row.solid | row.seals() | row.gates() | row.hidden()) & !row.terrains(hurts);
    (0..floor.grid.rows()).any(|row| floor.grid.row(row).terrains(hurts) != 0)
        && floor.grid.mask(harmless).stray(floor.entry).is_some()
}

fn any_cell(rect: Rect, rng: &mut Rng) -> Cell {
    rect.corner.offset(rng.between(0, rect.cols - 1), rng.between(0, rect.rows - 1))
}

pub(super) fn dress(
    floor: &mut Floor,
    content: &Content,
    world: &WorldDef,
    plan: &RoomsLayout,
    cast: &Cast,
    rng: &mut Rng,
) {
    let is_exposed = |room: &&Room| !room.aside && room.encounter.is_none() && !content[room.def].sheltered;
    let exposed = floor.rooms.iter().filter(is_exposed);
    let rooms: Vec<Rect> = exposed.map(|room| room.rect).collect();
    if rooms.is_empty() {
        return;
    }
    let mut try_in_a_room = |place: &mut dyn FnMut(&mut Floor, Rect, &mut Rng) -> bool, rng: &mut Rng| {
        (0..TRIES).any(|_| place(floor, rooms[rng.below(rooms.len() as u32) as usize], rng))
    };
    let mut pieces = world.set_pieces.clone();
    rng.shuffle(&mut pieces);
    for &piece in pieces.iter().cycle().take(plan.set_pieces.0.into()) {
        try_in_a_room(
            &mut |floor, room, rng| set_piece(floor, content, &content[piece].drawing, room, cast, rng),
            rng,
        );
    }
    for patches in &world.terrain {
        for _ in 0..patches.count.0 {
            try_in_a_room(&mut |floor, room, rng| patch(floor, content, patches, room, rng), rng);
        }
    }
    for _ in 0..plan.traps.0 {
        let Some(&def) = rng.pick(&world.traps) else { break };
        let mut place = |floor: &mut Floor, room: Rect, rng: &mut Rng| {
            let cell = any_cell(room.grown(-1), rng);
            Rect::around(cell, 1).cells().all(|near| floor.is_bare(near))
                && attempt(floor, content, |floor| floor.traps.push(Trap { def, cell, armed_at: 0 }))
        };
        try_in_a_room(&mut place, rng);
    }
}

fn set_piece(
    floor: &mut Floor,
    content: &Content,
    drawing: &Drawing,
    room: Rect,
    cast: &Cast,
    rng: &mut Rng,
) -> bool {
    let (cols, rows) = drawing.size();
    let corners = Rect { cols: room.cols - cols + 1, rows: room.rows - rows + 1, ..room };
    let rect = Rect { corner: any_cell(corners, rng), cols, rows };
    // Doorways stay clear, so that nothing is met blind or squeezed past.
    let by_a_door = |cell: Cell| !room.contains(cell) && floor.grid.tile(cell) != super::Tile::Wall;
    room.contains(rect.last())
        && rect.cells().all(|cell| floor.is_bare(cell) && cell.steps(floor.stairs) > 2)
        && floor.spawns.iter().all(|spawn| !rect.contains(spawn.cell))
        && !rect.rim().any(by_a_door)
        && attempt(floor, content, |floor| arena::stamp(floor, content, drawing, rect.corner, cast))
}

/// Grows a pool from one cell, nearest cells likeliest, so that it comes out round.
fn patch(floor: &mut Floor, content: &Content, patches: &Patches, room: Rect, rng: &mut Rng) -> bool {
    let start = any_cell(room, rng);
    let fits = |floor: &Floor, cell: Cell| {
        room.contains(cell) && floor.is_bare(cell) && cell.steps(floor.stairs) > 1
    };
    if !fits(floor, start) {
        return false;
    }
    let mut grow = |floor: &mut Floor| {
        let mut edge = alloc::vec![(0, start)];
        for _ in 0..patches.size.0 {
            let Some(&(_, cell)) = edge.iter().min() else { break };
            floor.grid.set_terrain(cell, Some(patches.terrain));
            edge.retain(|&(_, other)| other != cell);
            for side in cell.sides().into_iter().filter(|&side| fits(floor, side)) {
                let (x, y) = (side.col - start.col, side.row - start.row);
                edge.push((x * x + y * y + rng.between(0, 4), side));
            }
        }
    };
    if content[patches.terrain.id()].harmful {
        return attempt(floor, content, grow);
    }
    // Harmless ground cannot spoil a floor, and checking is most of the cost of making one.
    grow(floor);
    true
}
