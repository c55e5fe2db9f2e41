//! Where the sandbox is, and where it can go.

use hollowdeep_core::{
    codec::Hash,
    content::{ArenaDef, CallingDef, ClassDef, Content, MonsterDef, RoomDef, WorldDef},
    floor::{self, Drawn},
    geom::Cell,
    id::{Id, Name},
    run::Run,
};

use crate::wire::Wire;

/// What came of reading the content again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Reload {
    Unchanged,
    /// The run goes on under the new content.
    Loaded,
    /// The new content lacks the run's world, class or floor, so the run is gone.
    Stranded,
    /// See `content_faults`. The last good content stands.
    Faulty,
    Failed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Room {
    pub id: Id<RoomDef>,
    /// An open cell near its middle.
    pub cell: Cell,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Place {
    pub world: Id<WorldDef>,
    pub class_id: Id<ClassDef>,
    pub calling: Option<Id<CallingDef>>,
    pub rung: u8,
    pub run_seed: i64,
    pub depth: u8,
    pub way: u8,
    /// For each floor from the top, how many ways lead to it.
    pub ways: Vec<u8>,
    pub rooms: Vec<Room>,
}

impl Place {
    pub fn of(run: &Run) -> Self {
        let (content, state) = (run.content(), run.state());
        let (setup, floor) = (&state.setup, &state.floor);
        let room = |room: &floor::Room| Room { id: room.def, cell: floor.grid.nearest_open(room.rect) };
        Self {
            world: setup.world,
            class_id: setup.class,
            calling: setup.calling,
            rung: setup.rung,
            run_seed: setup.seed as i64,
            depth: state.place.depth,
            way: state.place.way,
            ways: content[setup.world].floors_by_depth().map(|(def, _)| setup.ways(content, def)).collect(),
            rooms: floor.rooms.iter().map(room).collect(),
        }
    }
}

/// A set piece, an encounter or an arena, and where it is first met.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Drawing {
    pub kind: String,
    pub id: Name,
    /// `None` if no world has it yet.
    pub world: Option<Id<WorldDef>>,
    /// Changes whenever it is redrawn.
    pub digest: String,
}

impl Drawing {
    pub fn all(content: &Content) -> Vec<Self> {
        let worlds = content.worlds_in_order();
        let of = |drawn: Drawn| Self {
            kind: drawn.key().kind.into(),
            id: drawn.key().id,
            world: worlds.iter().copied().find(|&world| drawn.depth_in(&content[world]).is_some()),
            digest: Hash::of(&content.rule_data(drawn.key()).unwrap_or_default().to_string()).to_string(),
        };
        Drawn::all(content).map(of).collect()
    }
}

/// Where a boss waits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Lair {
    pub boss: Id<MonsterDef>,
    pub world: Id<WorldDef>,
    pub depth: u8,
    /// A run may draw another at that depth, so it is entered as a drawing.
    pub arena: Id<ArenaDef>,
    pub room: u8,
}

impl Lair {
    pub fn all(content: &Content) -> Vec<Self> {
        let mut lairs = Vec::new();
        for world in content.worlds_in_order() {
            for (def, depth) in content[world].floors_by_depth() {
                for &arena in def.arenas() {
                    let spawns = floor::from_arena(content, arena).spawns.into_iter();
                    let bosses = spawns.filter(|spawn| content[spawn.monster].boss.is_some());
                    let lair = |spawn: floor::Spawn| {
                        Some(Self { boss: spawn.monster, world, depth, arena, room: spawn.room? })
                    };
                    lairs.extend(bosses.filter_map(lair));
                }
            }
        }
        lairs
    }
}
