//! A floor that holds one drawing and nothing else, for checking it and for the sandbox.

use alloc::vec;

use super::{CORRIDOR_WIDTH, Cast, Floor, Grid, Room, Tile, arena};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::FloorSeed,
};

/// Rock round everything, and the length of the corridors below and above the room.
const MARGIN: i32 = 6;
/// Bare floor round a set piece.
const AISLE: i32 = 3;

/// An entry that has a drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Drawn {
    SetPiece(Id<SetPieceDef>),
    Encounter(Id<EncounterDef>),
    Arena(Id<ArenaDef>),
}

impl Drawn {
    pub fn all(content: &Content) -> impl Iterator<Item = Self> {
        let rooms =
            content.encounters.ids().map(Self::Encounter).chain(content.set_pieces.ids().map(Self::SetPiece));
        rooms.chain(content.arenas.ids().map(Self::Arena))
    }

    pub fn key(self) -> Key {
        match self {
            Self::SetPiece(id) => id.into(),
            Self::Encounter(id) => id.into(),
            Self::Arena(id) => id.into(),
        }
    }

    pub fn drawing(self, content: &Content) -> &Drawing {
        match self {
            Self::SetPiece(id) => &content[id].drawing,
            Self::Encounter(id) => &content[id].drawing,
            Self::Arena(id) => &content[id].drawing,
        }
    }

    /// The first depth at which `world` can have it.
    pub fn depth_in(self, world: &WorldDef) -> Option<u8> {
        let has_it = |&(floor_def, depth): &(&FloorDef, u8)| match (self, &floor_def.layout) {
            (Self::Arena(id), _) => floor_def.arenas().contains(&id),
            (Self::SetPiece(id), Layout::Rooms(plan)) => {
                plan.set_pieces.0 > 0 && world.set_pieces.contains(&id)
            }
            (Self::Encounter(id), Layout::Rooms(plan)) => {
                let is_listed =
                    world.encounters.iter().any(|chance| chance.encounter == id && chance.is_met_at(depth));
                is_listed && plan.most_encounters() > 0
            }
            _ => false,
        };
        world.floors_by_depth().find(has_it).map(|(_, depth)| depth)
    }
}

/// An arena is its own floor. Any other drawing lies in one room, with the entry below and the stairs above.
pub fn showroom(content: &Content, world: &WorldDef, place: FloorSeed, drawn: Drawn) -> Floor {
    let cast = Cast::of(world, place).without_stand_ins();
    let (def, encounter, aisle) = match drawn {
        Drawn::Arena(arena) => return arena::build(content, arena, &cast),
        Drawn::Encounter(id) => (content[id].room.unwrap_or(world.exit), Some(id), 0),
        Drawn::SetPiece(_) => (world.entry, None, AISLE),
    };
    let drawing = drawn.drawing(content);
    let (cols, rows) = drawing.size();
    let corner = Cell::new(MARGIN + aisle, 2 * MARGIN + aisle);
    let rect = Rect { corner, cols, rows }.grown(aisle);
    let stairs = Cell::new(rect.middle().col, rect.corner.row - MARGIN);
    let entry = Cell::new(rect.middle().col, rect.last().row + MARGIN);
    let mut grid = Grid::of_rock(rect.cols + 2 * MARGIN, rect.rows + 4 * MARGIN);
    for cell in Rect::spanning(stairs, entry).grown(CORRIDOR_WIDTH / 2).cells().chain(rect.cells()) {
        grid.set_tile(cell, Tile::Floor);
    }
    let mut floor = Floor::bare(grid, vec![Room { encounter, ..Room::new(def, rect, false) }]);
    (floor.entry, floor.stairs) = (entry, stairs);
    arena::stamp(&mut floor, content, drawing, corner, &cast);
    floor
}
