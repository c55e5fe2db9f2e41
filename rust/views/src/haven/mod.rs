//! What the Haven shows. Every price comes as a [`Quote`] from the core.

mod codex;
mod overview;
mod wares;

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::*,
    haven::{Deal, Entitlement, Profile},
    id::Id,
};

pub use self::{codex::*, overview::*, wares::*};
use crate::{command::Refusal, deal::HavenDeal, wire::Wire};

/// The Haven as one class sees it.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub content: &'a Content,
    pub profile: &'a Profile,
    pub entitlement: Entitlement,
    pub class: Id<ClassDef>,
}

/// One part of a cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Price {
    /// None for coin.
    pub material: Option<Id<MaterialDef>>,
    pub need: u32,
    pub have: u32,
}

/// A deal, with what it takes and brings.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Quote {
    pub deal: HavenDeal,
    pub refusal: Option<Refusal>,
    pub cost: Vec<Price>,
    /// In coin.
    pub proceeds: u32,
}

impl<'a> Visit<'a> {
    /// With no class chosen, by the one last played, or else the first.
    pub fn new(
        content: &'a Content,
        profile: &'a Profile,
        entitlement: Entitlement,
        class: Option<Id<ClassDef>>,
    ) -> Self {
        let last = profile.last.map(|(_, class)| class);
        let class = class.or(last).unwrap_or_else(|| content.classes_in_order()[0]);
        Self { content, profile, entitlement, class }
    }

    fn allows(self, deal: Deal) -> bool {
        self.profile.allows(self.content, self.entitlement, deal).is_ok()
    }

    fn quote(self, deal: Deal) -> Quote {
        let purse = &self.profile.purse;
        let cost = self.profile.cost(self.content, self.entitlement, deal).unwrap_or_default();
        let coin = Price { material: None, need: cost.coin.0 as u32, have: purse.coin };
        let materials = cost.materials.iter().map(|stack| Price {
            material: Some(stack.material),
            need: stack.count.0.into(),
            have: purse.count(stack.material),
        });
        Quote {
            deal: deal.into(),
            refusal: Refusal::of(self.profile.allows(self.content, self.entitlement, deal)),
            cost: [coin].into_iter().chain(materials).filter(|price| price.need > 0).collect(),
            proceeds: self.profile.proceeds(self.content, deal),
        }
    }
}

/// Each world, with everything that can be met or found in it.
fn holdings(content: &Content) -> Vec<(Id<WorldDef>, BTreeSet<Key>)> {
    let inside = |key: Key| !["world", "class", "trait", "gear", "consumable", "charm"].contains(&key.kind);
    let held = |world: Id<WorldDef>| (world, content.reach([world.into()], inside));
    content.worlds_in_order().into_iter().map(held).collect()
}
