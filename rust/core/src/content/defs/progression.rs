//! Reasons to go down again: vows, feats, and the gentle descent.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    /// A challenge that is sworn at the gate. Any number may be sworn at once.
    pub struct VowDef {
        /// Its place on the vow stone.
        #[schemars(extend("x-fingerprint" = false))]
        pub order: Count,
        #[serde(default)]
        pub laws: Vec<Law>,
        /// Its blows come from the deep, as an omen's do. No room is sheltered from it.
        #[serde(default)]
        pub hero: Perk,
        /// For every monster but a boss.
        #[serde(default)]
        pub monsters: Perk,
    }

    /// A rule of the run that a vow changes.
    #[derive(Copy)]
    pub enum Law {
        /// Every such prop is spent before the hero comes.
        Spoils(Id<PropDef>),
        /// Gear brought from the Haven stays there.
        EmptyHanded,
        /// An offer holds at most this many charms.
        Offer(Several),
        /// The stairs have one way down.
        OneWay,
        NoClimbingOut,
        /// In up to this many rooms of each floor that have no elite, one monster becomes one.
        Champions(Several),
        /// Bosses begin their second phase under this percent of their health.
        EnragesBelow(Share),
    }

    /// What the easier mode changes.
    #[derive(Default)]
    #[serde(default)]
    pub struct EasyModeDef {
        /// Percent less damage to the hero, from anything.
        pub spared: Share,
        /// Percent longer wind-ups for telegraphs that threaten the hero.
        pub warning: Percent,
        /// Percent more wax, from anywhere.
        pub wax: Percent,
        pub stats: Stats,
    }

    /// Something to have done. It gives nothing but the saying so.
    pub struct FeatDef {
        /// Its place in the book of deeds.
        pub order: Amount,
        pub of: FeatMeasure,
        /// The feat is earned when the measure reaches this.
        #[serde(default = "once")]
        pub goal: Amount,
        /// Runs add up. Otherwise the best one counts.
        #[serde(default)]
        pub total: bool,
        /// A run counts only if all of these hold.
        #[serde(rename = "if", default)]
        pub provisos: Vec<Proviso>,
        /// The demo cannot earn it.
        #[serde(default)]
        pub needs_unlock: bool,
    }

    /// The number that a run is worth to a feat.
    #[derive(Copy)]
    pub enum FeatMeasure {
        /// One, once it has ended.
        Runs,
        Deed(Deed),
        Kills,
        Slain(Id<MonsterDef>),
        Level,
        /// Boss floors counted.
        Depth,
        Blessings,
        /// How many are sworn.
        Vows,
        /// In the Codex, this run's included.
        Pages,
        /// Kinds in the Codex, this run's included.
        MonstersKnown,
        /// Kinds in the Codex, this run's included.
        GearKnown,
        /// Kinds in the Codex, this run's included.
        CharmsKnown,
    }

    #[derive(Copy)]
    pub enum Proviso {
        Won,
        ClimbedOut,
        Class(Id<ClassDef>),
        World(Id<WorldDef>),
        /// It is the first attempt at a daily descent.
        Daily,
        /// It has ended without this deed.
        Without(Deed),
        /// It has ended in under this many minutes of play.
        Minutes(Several),
    }
}

named_set::declare! {
    /// What a run counts as it goes.
    Deed {
        Dodges = "dodges",
        Blocks = "blocks",
        Crits = "crits",
        Abilities = "abilities",
        Overheats = "overheats",
        /// From the flask.
        Draughts = "draughts",
        /// Consumables used.
        Uses = "uses",
        Salvages = "salvages",
        Coin = "coin",
        Passages = "passages",
        Gates = "gates",
        Elites = "elites",
        /// Foes killed by a trap or an omen.
        Lured = "lured",
        /// Foes killed by burning or poison.
        Withered = "withered",
        /// Floors left by the stairs without a blow taken on them.
        CleanFloors = "clean_floors",
        /// Bosses killed without a blow taken on their floor.
        CleanBosses = "clean_bosses",
    }
}

fn once() -> Amount {
    Amount(1)
}
