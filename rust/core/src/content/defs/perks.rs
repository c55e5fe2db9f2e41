//! What something gives to whoever has it: stats, edges and triggers.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    pub struct Trigger {
        pub on: Moment,
        /// For `tread` and `spend`: the keyword of the zone or the counter.
        pub of: Option<Id<KeywordDef>>,
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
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
        #[serde(rename = "do")]
        pub effects: Vec<Effect>,
    }

    /// Bonuses that count in a blow only if the conditions hold. The other party is the target.
    pub struct Edge {
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
        /// The damage that it bears on.
        #[serde(default)]
        pub of: Dealt,
        /// Its bonuses count once for each of these, up to `most`.
        pub per: Option<Tally>,
        #[serde(default = "no_limit")]
        pub most: Several,
        /// Added to the owner's other bonuses.
        #[serde(default)]
        pub damage: Bonus,
        /// Percent more damage, multiplied with everything else.
        #[serde(default)]
        pub more: Bonus,
        #[serde(default)]
        pub crit: Bonus,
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
        Status(Status),
    }

    /// What something gives to whoever has it.
    #[derive(Default)]
    #[serde(default)]
    pub struct Perk {
        pub stats: Stats,
        pub edges: Vec<Edge>,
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
