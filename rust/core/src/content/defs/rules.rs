//! The numbers that every run shares: `[rules.game]`.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    /// The numbers that every run shares. Its id is `game`.
    pub struct RulesDef {
        /// Of the hero's body, for shots. Telegraphs test the point between the feet.
        pub hero_radius: Px,
        /// How a fight keeps from becoming a heap.
        #[serde(default)]
        pub crowd: CrowdDef,
        /// Percent faster that the hero walks while nothing is awake, up to that much over the class's own speed.
        #[serde(default)]
        pub brisk: Share,
        /// Cells that the hero sees.
        #[schemars(range(min = 3, max = 9))]
        pub sight: u8,
        /// A sleeping monster that sees the hero this near wakes its room.
        pub notice: Px,
        /// How long a monster takes to wake or rise.
        pub waking: Ticks,
        /// How long a boss takes to make its entrance.
        pub entrance: Ticks,
        /// The most monsters that other monsters can have summoned at once.
        pub most_summoned: Count,
        /// The most that armour can take off a blow.
        pub most_armour: Share,
        /// A blow that can take more than this share of a fresh hero's health needs a telegraph.
        pub telegraph_above: Share,
        /// Every hero starts with these.
        pub hero_stats: Stats,
        /// Every elite has these.
        pub elite_stats: Stats,
        /// Of an elite's experience.
        pub elite_experience: Percent,
        /// Of what `maim` takes from an ordinary monster, what it takes from an elite.
        #[serde(default = "certain")]
        pub maims_elites: Share,
        /// The same of a boss.
        #[serde(default = "certain")]
        pub maims_bosses: Share,
        /// Of full health, that a draught restores.
        pub flask_heals: Share,
        /// How long drinking runs.
        pub flask_lasts: Period,
        /// Places in the bag.
        pub bag: Several,
        /// Consumables of one kind that share a place.
        #[serde(default = "one")]
        pub stack: Several,
        /// Coin, materials and plans fly to the hero from this far.
        pub magnet: Px,
        /// Items and props are taken this far from the hero, from feet to chest.
        pub grasp: Px,
        /// Experience from each level to the next.
        #[schemars(length(min = 1, max = 60))]
        pub levels: Vec<Amount>,
        /// Added by each level.
        pub level_stats: Stats,
        /// Charms in an offer.
        pub offer: Several,
        /// Slots, ranks, schools and chains.
        #[serde(default)]
        pub build: BuildDef,
        /// The candle that burns in a fight. With none, time is free.
        pub candle: Option<Id<CandleDef>>,
        /// With no drop odds: the share of other classes' weapons that become usable gear.
        #[serde(default)]
        pub plain_odds: Share,
        /// For drop odds 1, 2 and so on: the share of other classes' weapons that become usable gear.
        #[schemars(length(max = 9))]
        pub odds: Vec<Share>,
        /// The easier mode.
        // The fingerprint takes it in only for a run in that mode.
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub gentle: EasyModeDef,
    }

    /// How a fight keeps from becoming a heap.
    #[serde(default)]
    pub struct CrowdDef {
        /// Half the hero's drawn size, as a monster's `space` is.
        pub hero_space: Px,
        /// The most monsters that close in on the hero at once.
        pub closing: Several,
        /// How far off the others wait.
        pub standoff: Px,
        /// A room's packs are parted into waves of up to this many monsters.
        pub wave: Several,
        /// The next wave is called when no more than this many are left.
        pub overlap: Count,
        /// How long the ground shows where a wave will rise.
        pub warning: Period,
    }
}

impl Default for CrowdDef {
    fn default() -> Self {
        Self {
            hero_space: Px(12),
            closing: Several(3),
            standoff: Px(56),
            wave: Several(6),
            overlap: Count(1),
            warning: Period(33),
        }
    }
}
