//! The long game: rungs, callings, and what is unlocked.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    /// One step of the ladder. It has its own vows and those of every rung below it.
    pub struct RungDef {
        /// Its place, from 1, with no gaps.
        pub number: Several,
        /// The vows that it adds.
        pub adds: Vec<Id<VowDef>>,
        /// How much of its world's `hardens` the monsters have.
        pub hardens: Share,
        /// Coin for each class's first win on it.
        pub prize: Amount,
        /// Playable without the unlock.
        #[serde(default)]
        pub demo: bool,
    }

    /// A class with one of its rules broken. It keeps the class's art, gear, traits and perk.
    pub struct CallingDef {
        /// Whose it is.
        pub class: Id<ClassDef>,
        /// Its place in menus.
        #[schemars(extend("x-fingerprint" = false))]
        pub order: Count,
        /// A school that its runs always draw, and that its offers lean to from the first.
        pub school: Option<Id<SchoolDef>>,
        /// Takes the place of the class's ability.
        pub ability: Option<Id<AbilityDef>>,
        /// Takes the place of the weapon's attack, at the weapon's own damage and pace.
        pub strike: Option<Id<AttackDef>>,
        /// How the bots move in it, whatever their largest school.
        pub footwork: Option<Footwork>,
        /// Charms and paths that it is never offered, since they would undo it or do nothing.
        #[serde(default)]
        pub bars: Vec<Id<CharmDef>>,
        /// The rules of the run that it changes.
        #[serde(default)]
        pub laws: Vec<Law>,
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// Something that a fresh profile lacks, and what brings it. Whatever no unlock gives is open from the start.
    pub struct UnlockDef {
        /// Its place in lists.
        pub order: Amount,
        /// What brings it.
        pub by: Milestone,
        /// What it opens.
        pub gives: Opening,
        /// The first release had it open, so a profile from then keeps it.
        #[serde(default)]
        pub released: bool,
    }

    /// Something that a profile has done, and cannot undo.
    #[derive(Copy)]
    pub enum Milestone {
        /// A run has got anywhere, and ended.
        Played,
        /// The feat is earned.
        Feat(Id<FeatDef>),
        /// A run has been won.
        Won {
            /// On this rung or a higher.
            #[serde(default)]
            rung: Count,
            /// In this world, if one is named.
            world: Option<Id<WorldDef>>,
            /// As this class, if one is named.
            class: Option<Id<ClassDef>>,
        },
        /// The person has been rescued.
        Rescued(Id<PersonDef>),
    }

    /// What an unlock opens.
    #[derive(Copy)]
    pub enum Opening {
        /// Runs may draw this school.
        School(Id<SchoolDef>),
        /// Offers may hold this charm.
        Charm(Id<CharmDef>),
        /// The gate offers this calling.
        Calling(Id<CallingDef>),
        /// This page enters the Codex.
        Page(Id<PageDef>),
        /// The peddler sells keepsakes, and the price of one is given with it.
        Keepsakes,
    }
}
