//! What the player may ask of the Haven.

use hollowdeep_core::{
    content::*,
    haven::{self, Deal},
    id::Id,
};

use crate::{item::Slot, mirror, wire::Wire};

mirror!(Leaning of haven::Leaning { Favoured, Barred });

/// Scripts take one from a quote and hand it back. Gear is named by its tag in the stash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum HavenDeal {
    Forge {
        plan: Id<PlanDef>,
    },
    Improve {
        tag: u32,
    },
    Salvage {
        tag: u32,
    },
    /// By its place in the stock.
    Buy {
        place: u8,
    },
    Sell {
        tag: u32,
    },
    SellSupply {
        supply: Id<ConsumableDef>,
    },
    SellMaterial {
        material: Id<MaterialDef>,
    },
    Learn {
        lesson: Id<TraitDef>,
    },
    RaiseOdds {
        class_id: Id<ClassDef>,
    },
    Wear {
        class_id: Id<ClassDef>,
        tag: u32,
    },
    TakeOff {
        class_id: Id<ClassDef>,
        slot: Slot,
    },
    Pack {
        class_id: Id<ClassDef>,
        supply: Option<Id<ConsumableDef>>,
    },
    /// Raises the keepsake's rank.
    Ripen,
    Restock,
    Build {
        work: Id<WorkDef>,
    },
    Lean {
        class_id: Id<ClassDef>,
        school: Id<SchoolDef>,
        leaning: Option<Leaning>,
    },
    ChooseRung {
        class_id: Id<ClassDef>,
        rung: u8,
    },
    ChooseCalling {
        class_id: Id<ClassDef>,
        calling: Option<Id<CallingDef>>,
    },
}

impl From<HavenDeal> for Deal {
    fn from(deal: HavenDeal) -> Self {
        match deal {
            HavenDeal::Forge { plan } => Self::Forge(plan),
            HavenDeal::Improve { tag } => Self::Improve(tag),
            HavenDeal::Salvage { tag } => Self::Salvage(tag),
            HavenDeal::Buy { place } => Self::Buy(place),
            HavenDeal::Sell { tag } => Self::Sell(tag),
            HavenDeal::SellSupply { supply } => Self::SellSupply(supply),
            HavenDeal::SellMaterial { material } => Self::SellMaterial(material),
            HavenDeal::Learn { lesson } => Self::Learn(lesson),
            HavenDeal::RaiseOdds { class_id } => Self::RaiseOdds(class_id),
            HavenDeal::Wear { class_id, tag } => Self::Wear { class: class_id, tag },
            HavenDeal::TakeOff { class_id, slot } => Self::TakeOff { class: class_id, slot: slot.into() },
            HavenDeal::Pack { class_id, supply } => Self::Pack { class: class_id, supply },
            HavenDeal::Ripen => Self::Ripen,
            HavenDeal::Restock => Self::Restock,
            HavenDeal::Build { work } => Self::Build(work),
            HavenDeal::Lean { class_id, school, leaning } => {
                Self::Lean { class: class_id, school, leaning: leaning.map(Into::into) }
            }
            HavenDeal::ChooseRung { class_id, rung } => Self::ChooseRung { class: class_id, rung },
            HavenDeal::ChooseCalling { class_id, calling } => {
                Self::ChooseCalling { class: class_id, calling }
            }
        }
    }
}

impl From<Deal> for HavenDeal {
    fn from(deal: Deal) -> Self {
        match deal {
            Deal::Forge(plan) => Self::Forge { plan },
            Deal::Improve(tag) => Self::Improve { tag },
            Deal::Salvage(tag) => Self::Salvage { tag },
            Deal::Buy(place) => Self::Buy { place },
            Deal::Sell(tag) => Self::Sell { tag },
            Deal::SellSupply(supply) => Self::SellSupply { supply },
            Deal::SellMaterial(material) => Self::SellMaterial { material },
            Deal::Learn(lesson) => Self::Learn { lesson },
            Deal::RaiseOdds(class_id) => Self::RaiseOdds { class_id },
            Deal::Wear { class, tag } => Self::Wear { class_id: class, tag },
            Deal::TakeOff { class, slot } => Self::TakeOff { class_id: class, slot: slot.into() },
            Deal::Pack { class, supply } => Self::Pack { class_id: class, supply },
            Deal::Ripen => Self::Ripen,
            Deal::Restock => Self::Restock,
            Deal::Build(work) => Self::Build { work },
            Deal::Lean { class, school, leaning } => {
                Self::Lean { class_id: class, school, leaning: leaning.map(Into::into) }
            }
            Deal::ChooseRung { class, rung } => Self::ChooseRung { class_id: class, rung },
            Deal::ChooseCalling { class, calling } => Self::ChooseCalling { class_id: class, calling },
        }
    }
}
