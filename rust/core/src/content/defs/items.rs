//! Gear, consumables, and the loot tables that give them.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    /// Where a piece of gear is worn. The hero wears one in each.
    #[derive(Copy, PartialOrd, Ord)]
    pub enum Slot {
        /// In the hand.
        Weapon,
        /// On the body.
        Armour,
        /// Anywhere else.
        Trinket,
    }

    /// How good a piece of gear is.
    #[derive(Copy, Default, PartialOrd, Ord)]
    pub enum Rarity {
        /// It has no affix.
        #[default]
        Common,
        /// It has one affix.
        Fine,
        /// It has two affixes.
        Rare,
        /// It has two affixes, and is the rarest.
        Relic,
    }

    /// What makes a piece of gear a weapon.
    pub struct WeaponDef {
        /// The only one that can wield it.
        pub class: Id<ClassDef>,
        /// What `weapon = 100` deals.
        pub damage: Amount,
        /// How it strikes.
        pub attack: Id<AttackDef>,
        /// How fast the wind-up runs while the hero walks.
        #[serde(default = "certain")]
        pub on_the_move: Share,
    }

    /// So many of one material.
    #[derive(Copy)]
    pub struct Stack {
        /// Which.
        pub material: Id<MaterialDef>,
        /// How many.
        pub count: Several,
    }

    /// A weapon, a piece of armour or a trinket.
    pub struct GearDef {
        /// Where it is worn.
        pub slot: Slot,
        /// For the weapon slot, and only that.
        pub weapon: Option<WeaponDef>,
        /// A foe that resists or fears this school does so to its triggers and edges.
        pub school: Option<Id<SchoolDef>>,
        /// It always drops as a relic.
        #[serde(default)]
        pub relic: bool,
        /// Added for each level that it has.
        pub per_level: Stats,
        /// The peddler's price for a common one.
        #[schemars(extend("x-fingerprint" = false))]
        pub price: Amount,
        /// What a common one breaks into. Each step of rarity gives one more.
        pub salvage: Stack,
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// A bonus that fine, rare and relic gear can roll.
    pub struct AffixDef {
        /// The gear that can roll it.
        #[schemars(length(min = 1))]
        pub slots: Vec<Slot>,
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// Something in the bag that is used once.
    pub struct ConsumableDef {
        /// The peddler's price for one.
        // It is in the fingerprint, since a bot with a full bag uses the cheapest.
        pub price: Amount,
        /// How long the action runs.
        pub lasts: Period,
        /// Run at the hero's feet, aimed at the target or along the last steer.
        #[serde(rename = "do")]
        pub effects: Vec<Effect>,
    }

    /// A gift that lasts the run. The same one can be given again.
    pub struct BlessingDef {
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// What gear is salvaged into, and forged from.
    pub struct MaterialDef {
        /// The peddler's price for one.
        #[schemars(extend("x-fingerprint" = false))]
        pub price: Amount,
    }

    /// One thing that a loot table gives.
    pub enum Prize {
        /// Nothing at all.
        Nothing,
        /// Between half and one and a half times this much coin.
        Coin(Amount),
        /// So many of a material.
        Material(Stack),
        /// This piece of gear.
        Gear(Id<GearDef>),
        /// One of those that the hero's class can use, each as likely.
        ForClass(Vec<Id<GearDef>>),
        /// This consumable.
        Consumable(Id<ConsumableDef>),
        /// This plan.
        Plan(Id<PlanDef>),
        /// Rolls another table.
        Table(Id<LootDef>),
    }

    /// One line of a loot table's `one_of`.
    pub struct Chance {
        /// How often it is drawn, against the other lines.
        #[serde(default = "usual_weight")]
        pub weight: Weight,
        /// What it gives.
        pub prize: Prize,
    }

    /// A table of what a monster, a chest or a `drop` gives.
    pub struct LootDef {
        /// Given every time.
        #[serde(default)]
        pub always: Vec<Prize>,
        /// One of these is drawn, by weight. Drop odds move weight from other classes' weapons
        /// to the gear in this same list that the hero can use.
        #[serde(default)]
        pub one_of: Vec<Chance>,
        /// Gear from this table, and those it rolls, is at least this rare.
        #[serde(default)]
        pub rarity: Rarity,
    }

    /// What a chest gives. A floor's reward is named on the Look ahead sheet.
    pub struct RewardDef {
        /// Run on the hero.
        #[serde(rename = "do")]
        #[schemars(length(min = 1))]
        pub effects: Vec<Effect>,
    }
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Weapon, Self::Armour, Self::Trinket];
}

impl Rarity {
    pub fn affixes(self) -> usize {
        (self as usize).min(2)
    }
}

impl GearDef {
    pub fn least_rarity(&self) -> Rarity {
        if self.relic { Rarity::Relic } else { Rarity::Common }
    }

    pub fn salvage_at(&self, rarity: Rarity) -> Stack {
        Stack { count: Several(self.salvage.count.0 + rarity as u8), ..self.salvage }
    }

    pub fn suits(&self, class: Id<ClassDef>) -> bool {
        self.weapon.as_ref().is_none_or(|weapon| weapon.class == class)
    }
}
