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
        /// Where it is met.
        #[serde(rename = "use", default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub usage: VowUse,
        /// The rules of the run that it changes.
        #[serde(default)]
        pub laws: Vec<Law>,
        /// What the hero has under it. The blows of its triggers come from the deep, as an omen's do, and no room is
        /// sheltered from them.
        #[serde(default)]
        pub hero: Perk,
        /// What every monster but a boss has under it.
        #[serde(default)]
        pub monsters: Perk,
    }

    /// Where a vow is met.
    #[derive(Copy, Default)]
    pub enum VowUse {
        /// On the vow stone, to be sworn freely. A rung may have it too.
        #[default]
        Stone,
        /// Only on a rung.
        Rung,
        /// As one day's twist of the daily descent.
        Twist,
    }

    /// A rule of the run that a vow or a calling changes.
    #[derive(Copy)]
    pub enum Law {
        /// Every such prop is spent before the hero comes, unless it holds a reward or opens a gate.
        Spoils(Id<PropDef>),
        /// Gear brought from the Haven stays there.
        EmptyHanded,
        /// An offer holds at most this many charms.
        Offer(Several),
        /// The stairs have one way down.
        OneWay,
        /// The hero cannot climb out.
        NoClimbingOut,
        /// In up to this many rooms of each floor that have no elite, one monster becomes one.
        Champions(Several),
        /// Bosses begin their second phase under this percent of their health.
        EnragesBelow(Share),
        /// This percent of the monsters that have a `veteran` entry are veterans.
        Veterans(Share),
        /// A boss that has a `veteran` entry has a third phase.
        ThirdPhases,
        /// The hero has at most this many slots for charms.
        Slots(Several),
        /// No more wax than this goes down the stairs, to be added to the grant.
        Carries(Period),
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
        /// Added to the hero's.
        pub stats: Stats,
    }

    /// Something to have done. An `unlock` may wait for it.
    pub struct FeatDef {
        /// Its place in the book of deeds.
        pub order: Amount,
        /// What it measures.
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
        /// How often that deed was done.
        Deed(Deed),
        /// Foes killed.
        Kills,
        /// Those of this kind that were killed.
        Slain(Id<MonsterDef>),
        /// The hero's level.
        Level,
        /// The floor reached, boss floors counted.
        Depth,
        /// Blessings received.
        Blessings,
        /// How many of the stone's vows it is under.
        Vows,
        /// Picks of this school that are held.
        Picks(Id<SchoolDef>),
        /// Duos held.
        Duos,
        /// Charms held at their third rank.
        Masteries,
        /// Curses held.
        Curses,
        /// Seconds of wax spent on anything but burning.
        WaxSpent,
        /// Seconds of wax in the candle.
        WaxHeld,
        /// Encounters in the Codex, this run's included.
        EncountersKnown,
        /// Pages in the Codex, this run's included.
        Pages,
        /// Kinds of monster in the Codex, this run's included.
        MonstersKnown,
        /// Kinds of gear in the Codex, this run's included.
        GearKnown,
        /// Kinds of charm in the Codex, this run's included.
        CharmsKnown,
    }

    /// What must be so of a run, for it to count toward a feat.
    #[derive(Copy)]
    pub enum Proviso {
        /// It was won.
        Won,
        /// The hero climbed out.
        ClimbedOut,
        /// It was played as this class.
        Class(Id<ClassDef>),
        /// It was played on this rung or a higher.
        Rung(Several),
        /// It was played in a calling.
        Called,
        /// It was played in this world.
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
        /// Telegraphs dodged.
        Dodges = "dodges",
        /// Blows that the hero's guard stopped.
        Blocks = "blocks",
        /// Critical hits.
        Crits = "crits",
        /// Uses of the ability.
        Abilities = "abilities",
        /// Times that the hero overheated.
        Overheats = "overheats",
        /// Draughts from the flask.
        Draughts = "draughts",
        /// Consumables used.
        Uses = "uses",
        /// Pieces of gear salvaged.
        Salvages = "salvages",
        /// Coin picked up.
        Coin = "coin",
        /// Hidden passages found.
        Passages = "passages",
        /// Gates opened.
        Gates = "gates",
        /// Elites killed.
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
