//! The main way: rooms sorted up the floor, each joined to the next, so it is connected by construction.

use alloc::vec::Vec;

use super::{Floor, FlowField, Grid, Room, Tile};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::Rng,
};

const COLS: i32 = 46;
/// Rock kept at each side for side rooms.
const SIDE_MARGIN: i32 = 8;
const END_MARGIN: i32 = 3;
/// Rock between rooms: enough to draw a wall's face and its top.
const GAP: i32 = 3;
const MOST_LAYOUTS: u32 = 12;
/// Entry and stairs are far enough apart at this many steps for each room.
const STEPS_PER_ROOM: u16 = 8;
const LOOP_CHANCE: i32 = 40;

pub(super) fn draw(content: &Content, world: &WorldDef, plan: &RoomsLayout, rng: &mut Rng) -> Floor {
    let mut flow = FlowField::default();
    let mut attempt = |rng: &mut Rng| {
        let floor = carve(content, arrange(content, &choose(world, plan, rng), rng), rng);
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
    for _ in 2..plan.rooms {
        let open = world.rooms.iter().filter(|room| !(room.once && chosen.contains(&room.room)));
        // A repeat of the room before is unlikely, so that a floor keeps changing.
        let weigh = |room: &RoomChance| room.weight.0 * if chosen.last() == Some(&room.room) { 1 } else { 5 };
        let next = rng.weighted(open.map(|room| (room.room, weigh(room))));
        chosen.extend(next);
    }
    chosen.push(world.exit);
    chosen
}

pub(super) fn size(def: &RoomDef, rng: &mut Rng) -> (i32, i32) {
    let (least, most) = (def.smallest.into(), def.largest.into());
    match def.shape {
        RoomShape::Gallery => (least, most),
        _ => (rng.between(least, most), rng.between(least, most)),
    }
}

/// Stacks rooms upward from the entry, each rising until it is clear of the others.
fn arrange(content: &Content, defs: &[Id<RoomDef>], rng: &mut Rng) -> Vec<Room> {
    let mut rooms: Vec<Room> = Vec::new();
    for &def in defs {
        let (cols, rows) = size(&content[def], rng);
        let col = rng.between(SIDE_MARGIN, COLS - SIDE_MARGIN - cols);
        let middle_row = rooms.last().map_or(0, |room| room.rect.middle().row - rng.between(1, 4));
        let mut rect = Rect { corner: Cell::new(col, middle_row - rows / 2), cols, rows };
        while let Some(met) = rooms.iter().rev().find(|room| room.rect.grown(GAP).overlaps(rect)) {
            rect.corner.row = met.rect.corner.row - GAP - rows;
        }
        rooms.push(Room::new(def, rect, false));
    }
    let top = rooms.iter().map(|room| room.rect.corner.row).min().unwrap_or(0);
    for room in &mut rooms {
        room.rect.corner.row += END_MARGIN - top;
    }
    rooms
}

fn carve(content: &Content, rooms: Vec<Room>, rng: &mut Rng) -> Floor {
    let bottom = rooms.iter().map(|room| room.rect.last().row).max().unwrap_or(0);
    let mut grid = Grid::of_rock(COLS, bottom + 1 + END_MARGIN);
    for (index, room) in rooms.iter().enumerate() {
        if let Some(next) = rooms.get(index + 1) {
            corridor(&mut grid, room.rect.middle(), next.rect.middle(), rng.chance(50));
        }
        // No loop reaches the last room, so its stairs are come upon from one side.
        if let Some(after) = rooms[..rooms.len() - 1].get(index + 2).filter(|_| rng.chance(LOOP_CHANCE)) {
            corridor(&mut grid, room.rect.middle(), after.rect.middle(), rng.chance(50));
        }
    }
    for room in &rooms {
        hollow(&mut grid, room.rect, content[room.def].shape, rng);
    }
    let mut floor = Floor::bare(grid, rooms);
    floor.entry = floor.grid.nearest_open(floor.rooms[0].rect);
    floor.stairs = floor.grid.nearest_open(floor.rooms[floor.rooms.len() - 1].rect);
    floor
}

/// An L, two cells wide.
fn corridor(grid: &mut Grid, from: Cell, to: Cell, across_first: bool) {
    let bend = if across_first { Cell::new(to.col, from.row) } else { Cell::new(from.col, to.row) };
    for end in [from, to] {
        let corner = Cell::new(end.col.min(bend.col) - 1, end.row.min(bend.row) - 1);
        let leg = Rect { corner, cols: (end.col - bend.col).abs() + 2, rows: (end.row - bend.row).abs() + 2 };
        leg.cells().for_each(|cell| grid.set_tile(cell, Tile::Floor));
    }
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
        let inner = inset_x >= 2 && inset_y >= 2;
        let tile = match shape {
            RoomShape::Round | RoomShape::Cave => {
                let octant = usize::from(x < 0) * 4 + usize::from(y < 0) * 2 + usize::from(x.abs() < y.abs());
                let out = 100 * (x * x * rows * rows + y * y * cols * cols)
                    > lobes[octant] * cols * cols * rows * rows;
                (!out).then_some(Tile::Floor)
            }
            RoomShape::Cross => (inset_x >= cols / 4 || inset_y >= rows / 4).then_some(Tile::Floor),
            RoomShape::Pillared
                if inner && inset_x % 3 == 2 && inset_y % 3 == 2 && x.abs() > 1 && y.abs() > 1 =>
            {
                Some(Tile::Pillar)
            }
            RoomShape::Gallery if inner && inset_x == 2 && inset_y % 2 == 0 && x.abs() > 1 => {
                Some(Tile::Pillar)
            }
            RoomShape::Court if inset_x >= 3 && inset_y >= 3 => Some(Tile::Wall),
            _ => Some(Tile::Floor),
        };
        if let Some(tile) = tile {
            grid.set_tile(cell, tile);
        }
    }
    // A corridor can clip the corner of a round room without meeting it.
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
