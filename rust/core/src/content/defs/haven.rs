//! What the Haven makes, sells and teaches.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    #[derive(Default)]
    #[serde(default)]
    pub struct Cost {
        pub coin: Amount,
        pub materials: Vec<Stack>,
    }

    /// Lets the smith forge a piece of gear.
    pub struct PlanDef {
        #[schemars(extend("x-fingerprint" = false))]
        pub gear: Id<GearDef>,
        #[schemars(extend("x-fingerprint" = false))]
        pub cost: Cost,
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub rarity: Rarity,
        /// Known from the start.
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub known: bool,
    }

    /// A lasting gift for one class, bought once.
    pub struct TraitDef {
        pub class: Id<ClassDef>,
        #[schemars(extend("x-fingerprint" = false))]
        pub cost: Cost,
        /// Must be bought first.
        #[schemars(extend("x-fingerprint" = false))]
        pub after: Option<Id<TraitDef>>,
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// The price of one more level on a piece of gear.
    pub struct Improvement {
        pub coin: Amount,
        /// Of the material that the gear salvages to.
        pub material: Count,
    }

    /// Something that the peddler may stock.
    #[derive(Copy)]
    pub enum Ware {
        Gear(Id<GearDef>),
        Consumable(Id<ConsumableDef>),
        Material(Stack),
        /// At the price of the gear that it makes.
        Plan(Id<PlanDef>),
    }

    pub struct Shelf {
        /// Stocked once this world is open.
        pub world: Id<WorldDef>,
        pub wares: Vec<Ware>,
    }

    /// `[haven.home]`.
    pub struct HavenDef {
        /// Of coin and materials, what a death keeps.
        pub death_keeps: Share,
        /// Of a thing's price, what the peddler pays.
        pub buys_at: Share,
        /// Of the common price, what each step of rarity adds.
        pub rarity_price: Percent,
        /// Coin for a plan that is already known.
        pub spare_plan: Amount,
        /// From level 0 to 1, 1 to 2, and so on.
        #[schemars(length(max = 30))]
        pub improvements: Vec<Improvement>,
        /// For one class's drop odds 1, 2 and so on.
        pub odds: Vec<Cost>,
        /// Wares in the peddler's stock.
        pub stock: Several,
        pub shelves: Vec<Shelf>,
    }
}
