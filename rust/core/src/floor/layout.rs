//! The main way: rooms sorted up the floor, each joined to the next, so it is connected by construction.

use alloc::vec::Vec;

use super::{CORRIDOR_WIDTH, Floor, FlowField, Grid, Room, Tile, corridors::Corridor};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::Rng,
};

const COLS: i32 = 56;
/// Rock kept at each side for side rooms.
const SIDE_MARGIN: i32 = 9;
const END_MARGIN: i32 = 3;
/// Rock between rooms: enough to draw a wall's face and its top.
const GAP: i32 = 4;
/// Places tried for a room, before it goes straight above the one before.
const PLACES: u32 = 8;
const MOST_LAYOUTS: u32 = 12;
/// Entry and stairs are far enough apart at this many steps for each room.
const STEPS_PER_ROOM: u16 = 10;
const LOOP_CHANCE: i32 = 75;

/// A room of the main way, before it has a size or a place.
#[derive(Clone, Copy)]
struct Chosen {
    def: Id<RoomDef>,
    encounter: Option<Id<EncounterDef>>,
}

impl Chosen {
    fn at(self, rect: Rect) -> Room {
        Room { encounter: self.encounter, ..Room::new(self.def, rect, false) }
    }
}

pub(super) fn draw(
    content: &Content,
    world: &WorldDef,
    plan: &RoomsLayout,
    encounters: &[Id<EncounterDef>],
    rng: &mut Rng,
) -> Floor {
    let mut flow = FlowField::default();
    let mut attempt = |rng: &mut Rng| {
        let chosen = seat(content, world, &choose(world, plan, rng), encounters, rng);
        let (rooms, corridors) = arrange(content, &chosen, rng);
        let floor = carve(content, rooms, &corridors, rng);
        flow.forget();
        (flow.distance(&floor.grid, floor.entry, floor.stairs, u16::MAX - 1).unwrap_or(0), floor)
    };
    let mut best = attempt(rng);
    for _ in 1..MOST_LAYOUTS {
        if best.0 >= u16::from(plan.rooms) * STEPS_PER_ROOM {
            break;
        }
        let next = attempt(rng);
        if next.0 > best.0 {
            best = next;
        }
    }
    best.1
}

fn choose(world: &WorldDef, plan: &RoomsLayout, rng: &mut Rng) -> Vec<Id<RoomDef>> {
    let mut chosen = alloc::vec![world.entry];
    for place in 2..plan.rooms {
        let is_open =
            |room: &&RoomChance| room.from.0 <= place && !(room.once && chosen.contains(&room.room));
        let open = world.rooms.iter().filter(is_open);
        // A repeat of the room before is unlikely, so that a floor keeps changing.
        let weigh = |room: &RoomChance| room.weight.0 * if chosen.last() == Some(&room.room) { 1 } else { 5 };
        let next = rng.weighted(open.map(|room| (room.room, weigh(room))));
        chosen.extend(next);
    }
    chosen.push(world.exit);
    chosen
}

/// Encounters take the places of plain fights, and only then of rooms that hold something else.
fn seat(
    content: &Content,
    world: &WorldDef,
    defs: &[Id<RoomDef>],
    encounters: &[Id<EncounterDef>],
    rng: &mut Rng,
) -> Vec<Chosen> {
    let mut chosen: Vec<Chosen> = defs.iter().map(|&def| Chosen { def, encounter: None }).collect();
    if encounters.is_empty() {
        return chosen;
    }
    let mut places: Vec<usize> = (1..defs.len() - 1).collect();
    rng.shuffle(&mut places);
    places.sort_by_key(|&place| (content[defs[place]].packs.0 == 0, content[defs[place]].feature.is_some()));
    for (place, &encounter) in places.into_iter().zip(encounters) {
        chosen[place] =
            Chosen { def: content[encounter].room.unwrap_or(world.exit), encounter: Some(encounter) };
    }
    chosen
}

pub(super) fn size(def: &RoomDef, rng: &mut Rng) -> (i32, i32) {
    let (least, most) = (def.smallest.into(), def.largest.into());
    match def.shape {
        RoomShape::Gallery => (least, most),
        _ => (rng.between(least, most), rng.between(least, most)),
    }
}

/// Stacks rooms upward from the entry, each joined to the one before, and then adds loops.
fn arrange(content: &Content, chosen: &[Chosen], rng: &mut Rng) -> (Vec<Room>, Vec<Corridor>) {
    let (mut rooms, mut corridors) = (Vec::new(), Vec::new());
    for &room in chosen {
        add_room(content, room, &mut rooms, &mut corridors, rng);
    }
    // No loop reaches the last room, so its stairs are come upon from one side.
    for after in 2..rooms.len() - 1 {
        if rng.chance(LOOP_CHANCE) {
            corridors.extend(Corridor::between(content, (&rooms, &corridors), [after - 2, after], rng));
        }
    }
    let down = END_MARGIN - top_row(&rooms);
    for room in &mut rooms {
        room.rect.corner.row += down;
    }
    (rooms, corridors.into_iter().map(|corridor| corridor.moved_down(down)).collect())
}

fn top_row(rooms: &[Room]) -> i32 {
    rooms.iter().map(|room| room.rect.corner.row).min().unwrap_or(0)
}

fn add_room(
    content: &Content,
    chosen: Chosen,
    rooms: &mut Vec<Room>,
    corridors: &mut Vec<Corridor>,
    rng: &mut Rng,
) {
    let (cols, rows) = match chosen.encounter {
        Some(encounter) => content[encounter].drawing.size(),
        None => size(&content[chosen.def], rng),
    };
    let any_col = |rng: &mut Rng| rng.between(SIDE_MARGIN, COLS - SIDE_MARGIN - cols);
    let Some(before) = rooms.last().map(|room| room.rect) else {
        return rooms.push(chosen.at(Rect { corner: Cell::new(any_col(rng), 0), cols, rows }));
    };
    for _ in 0..PLACES {
        let row = before.middle().row - rng.between(1, 4) - rows / 2;
        let mut rect = Rect { corner: Cell::new(any_col(rng), row), cols, rows };
        while let Some(met) = rooms.iter().rev().find(|room| room.rect.grown(GAP).overlaps(rect)) {
            rect.corner.row = met.rect.corner.row - GAP - rows;
        }
        if corridors.iter().any(|corridor| corridor.passes(rect)) {
            continue;
        }
        rooms.push(chosen.at(rect));
        let ends = [rooms.len() - 2, rooms.len() - 1];
        if let Some(corridor) = Corridor::between(content, (rooms, corridors), ends, rng) {
            return corridors.push(corridor);
        }
        rooms.pop();
    }
    let col = (before.middle().col - cols / 2).clamp(END_MARGIN, COLS - END_MARGIN - cols);
    let rect = Rect { corner: Cell::new(col, top_row(rooms) - GAP - rows), cols, rows };
    corridors.push(Corridor::through(Cell::new(before.middle().col, rect.middle().row), before, rect));
    rooms.push(chosen.at(rect));
}

fn carve(content: &Content, rooms: Vec<Room>, corridors: &[Corridor], rng: &mut Rng) -> Floor {
    let bottom = rooms.iter().map(|room| room.rect.last().row).max().unwrap_or(0);
    let mut grid = Grid::of_rock(COLS, bottom + 1 + END_MARGIN);
    for corridor in corridors {
        corridor.carve(&mut grid);
    }
    for room in &rooms {
        let shape = if room.encounter.is_some() { RoomShape::Plain } else { content[room.def].shape };
        hollow(&mut grid, room.rect, shape, rng);
    }
    let mut floor = Floor::bare(grid, rooms);
    floor.entry = floor.grid.nearest_open(floor.rooms[0].rect);
    floor.stairs = floor.grid.nearest_open(floor.rooms[floor.rooms.len() - 1].rect);
    floor
}

/// Cuts a room's shape, and leaves everything open inside `rect` in one piece.
pub(super) fn hollow(grid: &mut Grid, rect: Rect, shape: RoomShape, rng: &mut Rng) {
    let (cols, rows) = (rect.cols, rect.rows);
    // A cave's radius in each of eight directions, in percent.
    let lobes: [i32; 8] =
        core::array::from_fn(|_| if shape == RoomShape::Cave { rng.between(72, 125) } else { 108 });
    for cell in rect.cells() {
        let (col, row) = (cell.col - rect.corner.col, cell.row - rect.corner.row);
        // Cells to the nearest wall, and half cells from the middle.
        let (inset_x, inset_y) = (col.min(cols - 1 - col), row.min(rows - 1 - row));
        let (x, y) = (2 * col + 1 - cols, 2 * row + 1 - rows);
        // Pillars leave a lane as wide as a corridor on every side, if the room allows.
        let (aisle_x, aisle_y) = ((cols / 3).min(CORRIDOR_WIDTH), (rows / 3).min(CORRIDOR_WIDTH));
        let tile = match shape {
            RoomShape::Round | RoomShape::Cave => {
                let octant = usize::from(x < 0) * 4 + usize::from(y < 0) * 2 + usize::from(x.abs() < y.abs());
                let out = 100 * (x * x * rows * rows + y * y * cols * cols)
                    > lobes[octant] * cols * cols * rows * rows;
                (!out).then_some(Tile::Floor)
            }
            RoomShape::Cross => (inset_x >= cols / 4 || inset_y >= rows / 4).then_some(Tile::Floor),
            RoomShape::Pillared if (inset_x, inset_y) == (aisle_x, aisle_y) && x.abs() > 1 && y.abs() > 1 => {
                Some(Tile::Pillar)
            }
            RoomShape::Gallery
                if inset_x == aisle_x && inset_y % 4 == aisle_y && x.abs() > 1 && y.abs() != 1 =>
            {
                Some(Tile::Pillar)
            }
            RoomShape::Court if inset_x > aisle_x && inset_y > aisle_y => Some(Tile::Wall),
            _ => Some(Tile::Floor),
        };
        if let Some(tile) = tile {
            grid.set_tile(cell, tile);
        }
    }
    // A cave's lobes can pinch off a cell, or the mouth of a tunnel.
    let heart = grid.nearest_open(rect);
    while let Some(stray) = grid.stray_within(rect, heart) {
        let mut cell = stray;
        while cell != heart {
            let (cols, rows) = (heart.col - cell.col, heart.row - cell.row);
            cell = if cols.abs() > rows.abs() {
                cell.offset(cols.signum(), 0)
            } else {
                cell.offset(0, rows.signum())
            };
            grid.set_tile(cell, Tile::Floor);
        }
    }
}
