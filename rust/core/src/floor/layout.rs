//! The main way: rooms sorted up the floor, each joined to the next, so it is connected by construction.

use alloc::vec::Vec;

use super::{CORRIDOR_WIDTH, Floor, FlowField, Grid, Room, Tile, corridors::Corridor, forks};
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
/// A fork's middle is kept this far from each side of the floor, which is room for a wing 11 cells wide.
const WINGSPAN: i32 = 19;

/// A room of the main way, before it has a size or a place.
#[derive(Clone, Copy)]
struct Chosen {
    def: Id<RoomDef>,
    encounter: Option<Id<EncounterDef>>,
    is_fork: bool,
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
    (depth, encounters): (u8, &[Id<EncounterDef>]),
    rng: &mut Rng,
) -> Floor {
    let mut flow = FlowField::default();
    let mut attempt = |rng: &mut Rng| {
        let mut chosen = seat(content, world, plan, &choose(world, plan, depth, rng), encounters, rng);
        add_forks(&mut chosen, world, plan);
        let (rooms, corridors) = arrange(content, &chosen, rng);
        let floor = carve(content, rooms, &corridors, rng);
        flow.forget();
        // A fork that has been pushed to the edge has no rock for one of its wings.
        let has_wings = |(room, chosen): (&Room, &Chosen)| {
            !chosen.is_fork || (WINGSPAN - 1..=COLS - WINGSPAN).contains(&room.rect.middle().col)
        };
        let steps = flow.distance(&floor.grid, floor.entry, floor.stairs, u16::MAX - 1);
        (steps.filter(|_| floor.rooms.iter().zip(&chosen).all(has_wings)).unwrap_or(0), floor)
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

fn choose(world: &WorldDef, plan: &RoomsLayout, depth: u8, rng: &mut Rng) -> Vec<Id<RoomDef>> {
    let mut chosen = alloc::vec![world.entry];
    for place in 2..plan.rooms {
        let is_open = |room: &&RoomChance| {
            room.from.0 <= place
                && room.depth.is_none_or(|only| only.0 == depth)
                && !(room.once && chosen.contains(&room.room))
        };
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
    plan: &RoomsLayout,
    defs: &[Id<RoomDef>],
    mut encounters: &[Id<EncounterDef>],
    rng: &mut Rng,
) -> Vec<Chosen> {
    let mut chosen: Vec<Chosen> =
        defs.iter().map(|&def| Chosen { def, encounter: None, is_fork: false }).collect();
    if let (true, [finale, rest @ ..]) = (plan.ends_in_encounter, encounters) {
        (chosen[defs.len() - 1].encounter, encounters) = (Some(*finale), rest);
    }
    if encounters.is_empty() {
        return chosen;
    }
    let mut places: Vec<usize> = (1..defs.len() - 1).collect();
    rng.shuffle(&mut places);
    places.sort_by_key(|&place| (content[defs[place]].packs.0 == 0, content[defs[place]].feature.is_some()));
    for (place, &encounter) in places.into_iter().zip(encounters) {
        chosen[place].def = content[encounter].room.unwrap_or(world.exit);
        chosen[place].encounter = Some(encounter);
    }
    chosen
}

/// The last comes just before the stairs, when the purse is fullest, and the others evenly before it.
fn add_forks(chosen: &mut Vec<Chosen>, world: &WorldDef, plan: &RoomsLayout) {
    let (Some(def), last, count) = (world.fork, chosen.len() - 1, plan.forks.len()) else { return };
    for nth in (1..=count).rev() {
        chosen.insert((last * nth / count).max(1), Chosen { def, encounter: None, is_fork: true });
    }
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
    while rooms.len() < chosen.len() {
        add_room(content, chosen, &mut rooms, &mut corridors, rng);
    }
    // No loop reaches the last room, so its stairs are come upon from one side.
    for after in 2..rooms.len() - 1 {
        // Nor does one lead round an encounter or a fork, or come to a fork's side.
        let is_plain =
            chosen[after - 1].encounter.is_none() && !chosen[after - 2..=after].iter().any(|it| it.is_fork);
        if is_plain && rng.chance(LOOP_CHANCE) {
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

/// Places the first of `all` that is not yet among `rooms`.
fn add_room(
    content: &Content,
    all: &[Chosen],
    rooms: &mut Vec<Room>,
    corridors: &mut Vec<Corridor>,
    rng: &mut Rng,
) {
    let (chosen, is_fork) =
        (all[rooms.len()], |place: usize| all.get(place).is_some_and(|room| room.is_fork));
    let (cols, rows) = match chosen.encounter {
        Some(encounter) => content[encounter].drawing.size(),
        None if chosen.is_fork => forks::SIZE,
        None => size(&content[chosen.def], rng),
    };
    let margin = if is_fork(rooms.len() + 1) { WINGSPAN - (cols - 1) / 2 } else { SIDE_MARGIN };
    let any_col = |rng: &mut Rng| rng.between(margin, COLS - margin - cols);
    let Some(before) = rooms.last().map(|room| room.rect) else {
        return rooms.push(chosen.at(Rect { corner: Cell::new(any_col(rng), 0), cols, rows }));
    };
    // A fork is entered from below and left from above, and has its whole band of rock to itself.
    let leaves_fork = is_fork(rooms.len() - 1);
    let above_all = top_row(rooms) - GAP - i32::from(chosen.is_fork || leaves_fork) - rows;
    for _ in 0..if chosen.is_fork { 0 } else { PLACES } {
        let row = if leaves_fork { above_all } else { before.middle().row - rng.between(1, 4) - rows / 2 };
        let mut rect = Rect { corner: Cell::new(any_col(rng), row), cols, rows };
        while let Some(met) = rooms.iter().rev().find(|room| room.rect.grown(GAP).overlaps(rect)) {
            rect.corner.row = met.rect.corner.row - GAP - rows;
        }
        if corridors.iter().any(|corridor| corridor.passes(rect)) {
            continue;
        }
        rooms.push(chosen.at(rect));
        let ends = [rooms.len() - 2, rooms.len() - 1];
        let corridor = if leaves_fork {
            Corridor::up_from(before, rect)
        } else {
            Corridor::between(content, (rooms, corridors), ends, rng)
        };
        if let Some(corridor) = corridor {
            return corridors.push(corridor);
        }
        rooms.pop();
    }
    let col = (before.middle().col - cols / 2).clamp(END_MARGIN, COLS - END_MARGIN - cols);
    let rect = Rect { corner: Cell::new(col, above_all), cols, rows };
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
