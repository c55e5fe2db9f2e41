//! Gear, consumables, and the loot tables that give them.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    #[derive(Copy, PartialOrd, Ord)]
    pub enum Slot {
        Weapon,
        Armour,
        Trinket,
    }

    /// Common gear has no affix, fine has one, rare and relic have two.
    #[derive(Copy, Default, PartialOrd, Ord)]
    pub enum Rarity {
        #[default]
        Common,
        Fine,
        Rare,
        Relic,
    }

    pub struct WeaponDef {
        pub class: Id<ClassDef>,
        /// What `weapon = 100` deals.
        pub damage: Amount,
        pub attack: Id<AttackDef>,
        /// How fast the wind-up runs while the hero walks.
        #[serde(default = "certain")]
        pub on_the_move: Share,
    }

    #[derive(Copy)]
    pub struct Stack {
        pub material: Id<MaterialDef>,
        pub count: Several,
    }

    pub struct GearDef {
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

    pub struct AffixDef {
        /// The gear that can roll it.
        #[schemars(length(min = 1))]
        pub slots: Vec<Slot>,
        #[serde(flatten)]
        pub perk: Perk,
    }

    pub struct ConsumableDef {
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

    pub struct MaterialDef {
        /// The peddler's price for one.
        #[schemars(extend("x-fingerprint" = false))]
        pub price: Amount,
    }

    pub enum Prize {
        Nothing,
        /// Between half and one and a half times this much.
        Coin(Amount),
        Material(Stack),
        Gear(Id<GearDef>),
        /// One of those that the hero's class can use, each as likely.
        ForClass(Vec<Id<GearDef>>),
        Consumable(Id<ConsumableDef>),
        Plan(Id<PlanDef>),
        /// Rolls another table.
        Table(Id<LootDef>),
    }

    pub struct Chance {
        #[serde(default = "usual_weight")]
        pub weight: Weight,
        pub prize: Prize,
    }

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
