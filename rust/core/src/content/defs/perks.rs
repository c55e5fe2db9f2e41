//! What something gives to whoever has it: stats, edges and triggers.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    /// Effects that run whenever something happens.
    pub struct Trigger {
        /// What it waits for.
        pub on: Moment,
        /// For `tread` and `spend`: the keyword of the zone or the counter.
        pub of: Option<Id<KeywordDef>>,
        /// It fires only if these hold.
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
        /// How often it fires when they do.
        #[serde(default = "certain")]
        pub chance: Share,
        /// Fires on each so-manyth time only.
        #[serde(default = "one")]
        pub every: Several,
        /// Rests this long after firing. A trigger that could set itself off needs this or a `depth`.
        #[serde(default)]
        pub cooldown: Ticks,
        /// Answers only a moment that came through at most this many triggers. A weapon's own hit is at 0.
        pub depth: Option<Count>,
        /// What it runs.
        #[serde(rename = "do")]
        pub effects: Vec<Effect>,
    }

    /// Bonuses that count in a blow only if the conditions hold. The other party is the target.
    pub struct Edge {
        /// It counts only while these hold.
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
        /// The damage that it bears on.
        #[serde(default)]
        pub of: Dealt,
        /// Its bonuses count once for each of these, up to `most`.
        pub per: Option<Tally>,
        /// The most times that `per` counts.
        #[serde(default = "no_limit")]
        pub most: Several,
        /// Percent more damage, added to the owner's other bonuses.
        #[serde(default)]
        pub damage: Bonus,
        /// Percent more damage, multiplied with everything else.
        #[serde(default)]
        pub more: Bonus,
        /// Added to the percent chance of a critical hit.
        #[serde(default)]
        pub crit: Bonus,
        /// Percent less damage from blows that the owner takes.
        #[serde(default)]
        pub armour: Bonus,
    }

    /// A sort of damage.
    #[derive(Copy, Default)]
    pub enum Dealt {
        /// Every blow. Burning and poison are not blows.
        #[default]
        Blows,
        /// Blows, burning and poison.
        All,
        /// The hero's own `weapon` damage.
        Hits,
        /// The blows of the hero's allies.
        Allies,
        /// That status's damage, as in `of = { status = "burn" }`.
        Status(Status),
    }

    /// What something gives to whoever has it.
    #[derive(Default)]
    #[serde(default)]
    pub struct Perk {
        /// Added to those of whoever has it.
        pub stats: Stats,
        /// Bonuses that count only while their conditions hold.
        pub edges: Vec<Edge>,
        /// What it does, and when.
        pub triggers: Vec<Trigger>,
        /// What it is a source of, for the charms that want one.
        pub gives: Vec<Id<KeywordDef>>,
    }
}

impl Dealt {
    /// Whether damage of the sort `dealt` is among what this names.
    #[inline]
    pub fn covers(self, dealt: Self) -> bool {
        match self {
            Self::All => true,
            Self::Blows => !matches!(dealt, Self::Status(_)),
            _ => self == dealt,
        }
    }
}
