//! What the Haven makes, sells and teaches.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    /// What something in the Haven costs.
    #[derive(Default)]
    #[serde(default)]
    pub struct Cost {
        /// In coin.
        pub coin: Amount,
        /// In materials, besides.
        pub materials: Vec<Stack>,
    }

    /// Lets the smith forge a piece of gear.
    pub struct PlanDef {
        /// What it makes.
        #[schemars(extend("x-fingerprint" = false))]
        pub gear: Id<GearDef>,
        /// Of each forging.
        #[schemars(extend("x-fingerprint" = false))]
        pub cost: Cost,
        /// Of what it makes.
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
        /// Whose it is.
        pub class: Id<ClassDef>,
        /// What learning it costs.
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
        /// In coin.
        pub coin: Amount,
        /// Of the material that the gear salvages to.
        pub material: Count,
    }

    /// Something that the peddler may stock.
    #[derive(Copy)]
    pub enum Ware {
        /// A piece of gear.
        Gear(Id<GearDef>),
        /// A consumable.
        Consumable(Id<ConsumableDef>),
        /// So many of a material.
        Material(Stack),
        /// A plan, at the price of the gear that it makes.
        Plan(Id<PlanDef>),
        /// A charm that the next descent begins with. He draws these himself, so no shelf needs one.
        Keepsake(Id<CharmDef>),
    }

    /// What a level of odds lets a class say about the schools that it draws.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Sway {
        /// How many it may favour. Those are always drawn, and are in the first offer.
        pub favours: Count,
        /// How many it may bar, so long as a run has enough left to draw.
        pub bars: Count,
    }

    /// What one world adds to the peddler's wares.
    pub struct Shelf {
        /// Stocked once this world is open.
        pub world: Id<WorldDef>,
        /// What may be drawn from it.
        pub wares: Vec<Ware>,
    }

    /// The Haven's prices and stock. Its id is `home`.
    pub struct HavenDef {
        /// Of coin and materials, what a death keeps.
        pub death_keeps: Share,
        /// Of a thing's price, what the peddler pays.
        pub buys_at: Share,
        /// Of the common price, what each step of rarity adds.
        pub rarity_price: Percent,
        /// Coin for a plan that is already known.
        pub spare_plan: Amount,
        /// The prices of improving gear from level 0 to 1, 1 to 2, and so on.
        #[schemars(length(max = 30))]
        pub improvements: Vec<Improvement>,
        /// The prices of one class's drop odds 1, 2 and so on.
        pub odds: Vec<Cost>,
        /// What odds 1, 2 and so on allow.
        #[serde(default)]
        pub sways: Vec<Sway>,
        /// The prices of a keepsake's first rank, its second and its third.
        #[serde(default)]
        #[schemars(length(max = 3))]
        pub keepsake_prices: Vec<Amount>,
        /// Keepsakes in the peddler's stock, besides his other wares.
        #[serde(default)]
        pub keepsakes: Count,
        /// The price of a new stock.
        #[serde(default)]
        pub restock: Amount,
        /// Wares in the peddler's stock.
        pub stock: Several,
        /// What the stock is drawn from.
        pub shelves: Vec<Shelf>,
    }
}
