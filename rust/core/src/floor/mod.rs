//! Floors: their cells, how they are generated and checked, and how bodies, sight and paths cross them.

mod arena;
mod body;
mod cast;
mod check;
mod corridors;
mod encounters;
mod events;
mod flow;
mod forks;
mod furnish;
mod grid;
mod layout;
mod mask;
mod picture;
mod populate;
mod showroom;
mod side_rooms;
mod sight;

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use self::cast::Cast;
pub use self::{
    arena::{arena_at, from_arena},
    body::{HALF_BODY, footprint},
    cast::roster,
    check::FloorFlaw,
    corridors::CORRIDOR_WIDTH,
    encounters::{ENCOUNTER_SIDES, door_cells},
    flow::FlowField,
    grid::{Grid, Row, Tile},
    mask::{MOST_COLS, Mask, bit, span},
    showroom::{Drawn, showroom},
    sight::Sight,
};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::{FloorSeed, Stream},
};

/// The glyphs of [`Floor::glyph`] that can be walked on, once gates and hidden doors are open.
pub const WALKABLE: &str = ".~^%&<>+?";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub def: Id<RoomDef>,
    pub rect: Rect,
    /// Behind a hidden passage or a gate.
    pub aside: bool,
    /// The hero has stood in it. Having seen or mapped it is another fact: see [`Floor::seen`].
    pub visited: bool,
    /// Its monsters have been woken.
    pub roused: bool,
    pub cleared: bool,
    /// It was drawn, with its monsters, so nothing is added to it.
    pub encounter: Option<Id<EncounterDef>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gate {
    pub cell: Cell,
    pub flag: Id<Flag>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prop {
    pub def: Id<PropDef>,
    pub cell: Cell,
    pub gives: Option<Id<RewardDef>>,
    pub sets: Option<Id<Flag>>,
    pub spent: bool,
    /// A bit for each of its choices that it lacks here, and for each that has been sold.
    pub withheld: u32,
    pub sold: u32,
    /// The tick at which it is no longer spent.
    pub rearms_at: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    pub def: Id<TrapDef>,
    pub cell: Cell,
    /// The tick from which it can spring.
    pub armed_at: u32,
}

/// A monster that the hero has not met yet, and that costs a tick nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    pub monster: Id<MonsterDef>,
    pub elite: Option<Id<EliteDef>>,
    pub cell: Cell,
    pub room: Option<u8>,
    /// With the room, it keys the monster's loot.
    pub slot: u16,
    /// Set by its death.
    pub sets: Option<Id<Flag>>,
    /// From 0. A later wave is called when its room has all but run out of monsters.
    pub wave: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub grid: Grid,
    /// The cells that the hero has seen or mapped.
    pub seen: Mask,
    pub rooms: Vec<Room>,
    pub entry: Cell,
    pub stairs: Cell,
    pub gates: Vec<Gate>,
    pub props: Vec<Prop>,
    pub traps: Vec<Trap>,
    pub spawns: Vec<Spawn>,
    pub omen: Option<Id<OmenDef>>,
    pub reward: Option<Id<RewardDef>>,
    pub arena: Option<Id<ArenaDef>>,
}

impl Room {
    fn new(def: Id<RoomDef>, rect: Rect, aside: bool) -> Self {
        Self { def, rect, aside, visited: false, roused: false, cleared: false, encounter: None }
    }
}

impl Prop {
    pub fn new(Feature { prop: def, gives }: Feature, cell: Cell) -> Self {
        Self { def, cell, gives, sets: None, spent: false, withheld: 0, sold: 0, rearms_at: None }
    }

    /// Those that it has here, sold or not, each with its bit.
    pub fn stock<'c>(&self, content: &'c Content) -> impl Iterator<Item = (Id<ChoiceDef>, u32)> + use<'c> {
        let (choices, withheld) = (content[self.def].choices.iter().zip(0..), self.withheld);
        choices.map(|(&choice, place)| (choice, 1 << place)).filter(move |(_, bit)| withheld & bit == 0)
    }
}

/// The floor of `world` at `place`, or `None` past its last. It is the same for every class and profile.
pub fn generate(content: &Content, world: Id<WorldDef>, place: FloorSeed) -> Option<Floor> {
    let world = &content[world];
    let (floor_def, cast) = (world.floor_at(place.depth)?, Cast::of(world, place));
    let Layout::Rooms(plan) = &floor_def.layout else {
        let mut floor = arena::build(content, arena_at(world, place)?, &cast.without_stand_ins());
        furnish::stock(&mut floor, content, place);
        return Some(floor);
    };
    let mut rng = place.stream(Stream::Map);
    let dealt = encounters::deal(world, &cast, place);
    let mut floor = layout::draw(content, world, plan, (place.depth, &dealt), &mut rng);
    encounters::stamp_all(&mut floor, content, &cast);
    floor.omen = for_way(&world.omens, place, 0);
    floor.reward = for_way(&world.rewards, place, 1);
    let events = events::deal(content, world, place);
    furnish::features(&mut floor, content, world, plan, events.by_the_entry);
    forks::open(&mut floor, content, world, plan, events.behind_a_door, &mut rng);
    side_rooms::add(&mut floor, content, world, plan, &mut rng);
    furnish::dress(&mut floor, content, world, plan, &cast, &mut rng);
    if let Some(act) = floor_def.act {
        furnish::strew(&mut floor, content, &content[act].strewn, &mut rng);
    }
    furnish::stock(&mut floor, content, place);
    populate::fill(&mut floor, content, world, plan, place);
    Some(floor)
}

/// Both ways to a depth share one shuffle and take different places in it, so they differ.
fn for_way<T: Copy>(choices: &[T], place: FloorSeed, key: u32) -> Option<T> {
    let mut choices = choices.to_vec();
    FloorSeed { way: 0, ..place }.keyed(Stream::Map, &[key]).shuffle(&mut choices);
    choices.iter().cycle().nth(place.way.into()).copied()
}

impl Floor {
    fn bare(grid: Grid, rooms: Vec<Room>) -> Self {
        Self {
            seen: Mask::empty(grid.rows()),
            grid,
            rooms,
            entry: Cell::default(),
            stairs: Cell::default(),
            gates: Vec::new(),
            props: Vec::new(),
            traps: Vec::new(),
            spawns: Vec::new(),
            omen: None,
            reward: None,
            arena: None,
        }
    }

    pub fn room_at(&self, cell: Cell) -> Option<u8> {
        self.rooms.iter().position(|room| room.rect.contains(cell)).map(|index| index as u8)
    }

    /// The rooms that will shut behind the hero.
    pub fn rooms_that_will_seal<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Rect> + 'a {
        let will_seal = |&(room, index): &(&Room, u8)| {
            content[room.def].seals
                && !room.roused
                && self.spawns.iter().any(|spawn| spawn.room == Some(index))
        };
        self.rooms.iter().zip(0..).filter(will_seal).map(|(room, _)| room.rect)
    }

    /// Open floor with no terrain and nothing on it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.grid.is_open(cell)
            && self.grid.terrain(cell).is_none()
            && cell != self.entry
            && cell != self.stairs
            && self.props.iter().all(|prop| prop.cell != cell)
            && self.traps.iter().all(|trap| trap.cell != cell)
    }

    pub fn glyph(&self, cell: Cell) -> char {
        match (self.grid.tile(cell), self.grid.terrain(cell)) {
            (Tile::Wall, _) => '#',
            (Tile::Pillar, _) => 'O',
            (Tile::Hidden, _) => '?',
            (Tile::Block, _) => 'o',
            (Tile::Gate, _) => '+',
            (Tile::Seal, _) => '=',
            _ if cell == self.entry => '<',
            _ if cell == self.stairs => '>',
            (_, terrain) => terrain.map_or('.', Terrain::glyph),
        }
    }

    pub fn glyph_rows(&self) -> Vec<String> {
        let row = |row| (0..self.grid.cols()).map(|col| self.glyph(Cell::new(col, row))).collect();
        (0..self.grid.rows()).map(row).collect()
    }
}
