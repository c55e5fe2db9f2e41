//! The ground that escapes are tried on: three fixtures, and the real arenas.

use hollowdeep_core::{
    content::{ArenaDef, Content},
    floor::{self, Floor, Grid, HALF_BODY, Mask, Tile},
    geom::{CELL, Cell, Rect, Vec2},
    id::Id,
};

/// Cells on a fixture's long side.
const SIDE: i32 = 21;
/// Narrower than any corridor, as a lane between pillars or props can be.
const CORRIDOR: i32 = 2;

pub struct Venue {
    pub name: String,
    pub floor: Floor,
    pub sealed: Option<u8>,
    /// Where the hero starts.
    pub places: Vec<Vec2>,
    /// Where shapes are laid.
    pub origins: Vec<Vec2>,
    pub has_traps: bool,
}

/// Four points in each open cell, each as far into its corner as a body can stand.
fn lattice(grid: &Grid, rect: Rect) -> Vec<Vec2> {
    let out = CELL / 2 - HALF_BODY;
    let points = |cell: Cell| {
        [(-out, -out), (out, -out), (-out, out), (out, out)].map(|(x, y)| cell.centre() + Vec2::new(x, y))
    };
    rect.cells().filter(|&cell| grid.is_open(cell)).flat_map(points).collect()
}

fn fixture(name: &str, cols: i32, places: Rect, origins: Rect) -> Venue {
    let mut grid = Grid::of_rock(cols + 2, SIDE + 2);
    grid.bounds().grown(-1).cells().for_each(|cell| grid.set_tile(cell, Tile::Floor));
    let (places, origins) = (lattice(&grid, places), lattice(&grid, origins));
    let floor = Floor {
        seen: Mask::empty(grid.rows()),
        grid,
        rooms: Vec::new(),
        entry: Cell::default(),
        stairs: Cell::default(),
        gates: Vec::new(),
        props: Vec::new(),
        traps: Vec::new(),
        spawns: Vec::new(),
        omen: None,
        reward: None,
        arena: None,
    };
    Venue { name: name.into(), floor, sealed: None, places, origins, has_traps: cols > CORRIDOR }
}

pub fn fixtures() -> [Venue; 3] {
    let block = |col, row, cols, rows| Rect { corner: Cell::new(col, row), cols, rows };
    let (whole, middle) = (block(1, 1, SIDE, SIDE), SIDE / 2 + 1);
    [
        fixture("a room", SIDE, whole, block(middle, middle, 1, 1)),
        fixture("a corner", SIDE, block(1, 1, 4, 4), block(1, 1, 9, 9)),
        fixture("a corridor", CORRIDOR, whole, block(1, middle, CORRIDOR, 1)),
    ]
}

/// The room that its first monster stands in, shut as it is for the fight; or else all of it.
pub fn arena(content: &Content, id: Id<ArenaDef>) -> Venue {
    let mut floor = floor::from_arena(content, id);
    let rooms = || floor.spawns.iter().map(|spawn| spawn.room);
    let ring = rooms().next().flatten().filter(|&ring| rooms().all(|room| room == Some(ring)));
    let sealed = ring.filter(|&ring| content[floor.rooms[usize::from(ring)].def].seals);
    let rect = sealed.map_or(floor.grid.bounds(), |ring| floor.rooms[usize::from(ring)].rect);
    for cell in rect.rim() {
        if floor.grid.is_open(cell) {
            floor.grid.set_tile(cell, Tile::Seal);
        }
    }
    for room in &mut floor.rooms {
        (room.visited, room.roused) = (true, true);
    }
    for prop in &mut floor.props {
        prop.spent = true;
    }
    for trap in &mut floor.traps {
        trap.armed_at = u32::MAX;
    }
    let places = lattice(&floor.grid, rect);
    // One point of each cell, taking its corners in turn.
    let origins = places.chunks(4).enumerate().map(|(nth, points)| points[nth % 4]).collect();
    Venue { name: format!("arena.{id}"), floor, sealed, places, origins, has_traps: true }
}
