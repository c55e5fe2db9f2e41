//! Places that are drawn cell by cell: set pieces, encounters and arenas.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::*;
use crate::{geom::Cell, id::Id};

content_types! {
    /// What a letter in a drawn layout stands for. It stands on floor.
    #[derive(Copy)]
    pub enum LegendEntry {
        /// A prop.
        Prop(Id<PropDef>),
        /// A prop that may hold a reward.
        Feature(Feature),
        /// A trap.
        Trap(Id<TrapDef>),
        /// A plain monster of the first wave.
        Monster(Id<MonsterDef>),
        /// A monster of a later wave, or an elite.
        Foe(Foe),
    }

    /// A monster in a drawing, with its wave.
    #[derive(Copy)]
    pub struct Foe {
        /// The monster that stands or rises there.
        pub monster: Id<MonsterDef>,
        /// A wave rises, where the ground shows, when its room has all but run out of monsters.
        #[serde(default = "first_wave")]
        #[schemars(range(min = 1, max = 4))]
        pub wave: u8,
        /// It is one of the world's elites, drawn afresh for each floor.
        #[serde(default)]
        pub elite: bool,
    }

    /// A place that is drawn cell by cell.
    pub struct Drawing {
        /// Rows of glyphs, all as wide: `#` wall, `.` floor, `O` pillar, `~` water, `^` embers, `%` mire, and the
        /// legend's letters. An arena also has `<` entry, `>` stairs, `+` gate and `?` hidden door.
        #[schemars(length(min = 1, max = 200))]
        pub rows: Vec<String>,
        /// What each letter of the rows stands for.
        #[serde(default)]
        pub legend: BTreeMap<String, LegendEntry>,
    }

    /// Stamped on a room's bare floor, and undone if it would split the floor.
    pub struct SetPieceDef {
        #[serde(flatten)]
        pub drawing: Drawing,
    }

    /// A composed fight: the inside of a room, 5 to 15 cells a side, with its monsters and their waves.
    /// Doorways may open in the middle of each side.
    pub struct EncounterDef {
        #[serde(flatten)]
        pub drawing: Drawing,
        /// Whose `seals`, `sheltered`, `first_visit` and `on_clear` it has. If left out, or with the stairs in it, the world's `exit`'s.
        pub room: Option<Id<RoomDef>>,
    }

    /// One of a world's encounters, and where it can be met.
    pub struct EncounterChance {
        /// The encounter. A run meets it at most once.
        pub encounter: Id<EncounterDef>,
        /// A heavier one is dealt sooner.
        #[serde(default = "usual_weight")]
        pub weight: Weight,
        /// The first depth at which it is met, boss floors counted.
        #[serde(default = "second_floor")]
        pub from: Several,
        /// The last depth at which it is met.
        #[serde(default = "no_limit")]
        pub to: Several,
        /// It is dealt only to a run that has drawn this monster.
        pub with: Option<Id<MonsterDef>>,
    }

    /// A part of an arena that acts as a room.
    pub struct ArenaRoom {
        /// The kind of room that it acts as.
        pub room: Id<RoomDef>,
        /// Column and row of its top left cell, from 0.
        pub at: [u8; 2],
        /// Columns and rows.
        pub size: [u8; 2],
    }

    /// A whole floor that is drawn cell by cell, such as a boss's.
    pub struct ArenaDef {
        #[serde(flatten)]
        pub drawing: Drawing,
        /// The parts of it that act as rooms.
        #[schemars(length(max = 60))]
        pub rooms: Vec<ArenaRoom>,
        /// The flag that opens its gates.
        pub gate: Option<Id<Flag>>,
    }
}

fn first_wave() -> u8 {
    1
}

/// The first floor teaches, so a composed fight is there only if its world says so.
fn second_floor() -> Several {
    Several(2)
}

impl LegendEntry {
    /// The monster that it stands for, however it is written.
    pub fn foe(self) -> Option<Foe> {
        match self {
            Self::Monster(monster) => Some(Foe { monster, wave: first_wave(), elite: false }),
            Self::Foe(foe) => Some(foe),
            Self::Prop(_) | Self::Feature(_) | Self::Trap(_) => None,
        }
    }
}

impl EncounterChance {
    pub fn is_met_at(&self, depth: u8) -> bool {
        (self.from.0..=self.to.0).contains(&depth)
    }
}

impl Drawing {
    pub fn legend_entry(&self, glyph: char) -> Option<LegendEntry> {
        self.legend.get(&*glyph.encode_utf8(&mut [0; 4])).copied()
    }

    /// Columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.rows[0].chars().count() as i32, self.rows.len() as i32)
    }

    /// Each monster, with its offset from the top left.
    pub fn foes(&self) -> impl Iterator<Item = (Cell, Foe)> {
        self.glyphs().filter_map(|(cell, glyph)| Some((cell, self.legend_entry(glyph)?.foe()?)))
    }

    /// Each glyph, with its offset from the top left.
    pub fn glyphs(&self) -> impl Iterator<Item = (Cell, char)> {
        let rows = self.rows.iter().zip(0..);
        rows.flat_map(|(text, row)| {
            text.chars().zip(0..).map(move |(glyph, col)| (Cell::new(col, row), glyph))
        })
    }
}
