//! Charms, their ranks, and the schools and keywords that tie them together.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

/// The rank at which a charm gains its mastery.
pub const TOP_RANK: u8 = 3;

content_types! {
    /// Slots, ranks, schools and chains of charms.
    #[serde(default)]
    pub struct BuildDef {
        /// Charms held at once. Duos, curses and paths take no slot.
        pub slots: Several,
        /// Schools that a run draws.
        pub schools: Several,
        /// Picks in each of its schools that bring a duo.
        pub duo_picks: Several,
        /// The chance that an offer holds a rank for something held, while a slot is free.
        pub rank_chance: Share,
        /// Of its weight, for a charm of a school that the hero has picked from.
        pub kindred: Percent,
        /// Of its weight, for a charm that wants something which the hero lacks.
        pub unfed: Percent,
        /// How much weaker a school is against a foe that resists it, and stronger against one that fears it.
        pub affinity: Share,
        /// The most triggers in a chain, each set off by the one before.
        // `range` does nothing to a unit, whose schema is a reference.
        #[schemars(extend("maximum" = 8))]
        pub chain: Several,
    }

    /// A way of moving, and the charms and gear that reward it.
    pub struct SchoolDef {
        /// Its place in lists.
        #[schemars(extend("x-fingerprint" = false))]
        pub order: Count,
        /// How the bots move when this is their largest school.
        pub footwork: Footwork,
    }

    /// What a school asks of the thumb. Bots move this way when it is their largest.
    #[derive(Copy)]
    pub enum Footwork {
        /// Gather foes, and stand among them.
        Herd,
        /// Stay in one's own zones.
        Hold,
        /// Draw blows, and step out of them.
        Bait,
        /// Put a wall behind the target.
        Corner,
        /// Walk over one's own zones.
        Route,
        /// Keep walking, round the target.
        Circle,
    }

    /// A word on cards, which some things give and others want. It can also mark zones, or name a counter.
    pub struct KeywordDef {
        /// As a counter, the most that can be stored.
        #[serde(default)]
        pub most: Count,
        /// As a counter, it loses one in so many ticks of fighting.
        pub fades: Option<Period>,
    }

    /// A card that a run offers. It takes one of the hero's slots, unless it is a duo, a curse or a path.
    pub struct CharmDef {
        /// Offered to this class alone.
        pub class: Option<Id<ClassDef>>,
        /// Offered only in a run that has drawn this school.
        pub school: Option<Id<SchoolDef>>,
        /// It is the duo of these two schools, and is offered for certain once each has `duo_picks` picks.
        pub duo: Option<[Id<SchoolDef>; 2]>,
        /// A large gain at a price. It comes by its weight, never as the first card, and in `{ offer = "curse" }`.
        #[serde(default)]
        pub curse: bool,
        /// One of its class's ways on, offered by `{ offer = "path" }` alone. It needs a `class`.
        #[serde(default)]
        pub path: bool,
        /// A run's first offer holds one of these.
        #[serde(default)]
        pub opener: bool,
        /// It does little until something held gives every one of these. Its card says so, and it is rarer until
        /// then.
        #[serde(default)]
        pub wants: Vec<Id<KeywordDef>>,
        /// Offered only once the hero has one of these, or is of a class in `suits`.
        #[serde(default)]
        pub needs: Vec<Id<CharmDef>>,
        /// Classes that need none of `needs`.
        #[serde(default)]
        pub suits: Vec<Id<ClassDef>>,
        /// How often it is offered, against the other charms.
        #[serde(default = "usual_weight")]
        pub weight: Weight,
        /// The numbers that are multiplied by its rank. With none it has one rank; with some it has two, and a third
        /// if it has a mastery.
        #[serde(default)]
        pub grows: Vec<Growing>,
        /// Takes the place of the class's ability.
        pub ability: Option<Id<AbilityDef>>,
        /// Takes the place of the weapon's attack, at the weapon's own damage and pace.
        pub strike: Option<Id<AttackDef>>,
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// What the charm with the same id gains at its third rank. Its own numbers do not grow.
    pub struct MasteryDef {
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// Every number under this key, in a charm and in the attacks, shots and zones that it names.
    #[derive(Copy)]
    pub enum Growing {
        /// Points of `damage`, and an edge's `damage`.
        Damage,
        /// The percent of a `weapon` effect.
        Weapon,
        /// An edge's `more`.
        More,
        /// An edge's `crit`.
        Crit,
        /// An edge's `armour`.
        Armour,
        /// The points of a `heal`.
        Heal,
        /// The points of a `shield`.
        Shield,
        /// The percent of a `recharge` effect.
        Recharge,
        /// The ticks of a `wax` effect.
        Wax,
        /// The `stacks` of an `inflict` or a `store`.
        Stacks,
        /// The `power` of an `again` or a `summon`.
        Power,
        /// A chain's `jumps`.
        Jumps,
        /// All of its stats. The other words leave stats alone.
        Stats,
    }

    /// An offer that is not of ordinary charms.
    #[derive(Copy)]
    pub enum RareOffer {
        /// The paths of the hero's class.
        Path,
        /// Curses.
        Curse,
    }
}

impl Default for BuildDef {
    fn default() -> Self {
        Self {
            slots: Several(6),
            schools: Several(4),
            duo_picks: Several(3),
            rank_chance: Share(80),
            kindred: Percent(200),
            unfed: Percent(50),
            affinity: Share(30),
            chain: Several(3),
        }
    }
}

impl CharmDef {
    pub fn takes_slot(&self) -> bool {
        self.duo.is_none() && !self.curse && !self.path
    }

    pub fn is_for(&self, class: Id<ClassDef>) -> bool {
        self.class.is_none_or(|own| own == class)
    }

    /// What a number of this sort is multiplied by.
    #[inline]
    pub fn growth(&self, number: Growing, rank: u8) -> i32 {
        if rank > 1 && self.grows.contains(&number) { rank.into() } else { 1 }
    }
}

impl Id<CharmDef> {
    pub fn mastery(self) -> Id<MasteryDef> {
        Id::new(self.name())
    }
}
