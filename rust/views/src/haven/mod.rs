//! What the Haven shows. Every price comes as a [`Quote`] from the core.

mod codex;
mod gate;
mod locks;
mod overview;
mod people;
mod story;
mod wares;

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::*,
    haven::{Deal, Entitlement, Profile, prices},
    id::Id,
};

pub use self::{codex::*, gate::*, locks::*, overview::*, people::*, story::*, wares::*};
use crate::{command::Refusal, deal::HavenDeal, item::Stack, wire::Wire};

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
    /// 0 if there is enough.
    pub lacking: u32,
}

impl From<prices::Price> for Price {
    fn from(price: prices::Price) -> Self {
        Self { material: price.material, need: price.need, have: price.have, lacking: price.lacking() }
    }
}

/// A deal, with what it takes and brings.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Quote {
    pub deal: HavenDeal,
    pub refusal: Option<Refusal>,
    pub cost: Vec<Price>,
    /// In coin.
    pub proceeds: u32,
    /// The material that salvaging brings.
    pub scrap: Option<Stack>,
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
        let cost = self.profile.cost(self.content, self.entitlement, deal).unwrap_or_default();
        Quote {
            deal: deal.into(),
            refusal: Refusal::of(self.profile.allows(self.content, self.entitlement, deal)),
            cost: prices::itemised(&cost, &self.profile.purse).into_iter().map(Price::from).collect(),
            proceeds: self.profile.proceeds(self.content, deal),
            scrap: self.profile.scrap(self.content, deal).map(Stack::from),
        }
    }
}

/// Each world, with everything that can be met or found in it.
fn holdings(content: &Content) -> Vec<(Id<WorldDef>, BTreeSet<Key>)> {
    let inside = |key: Key| !["world", "class", "trait", "gear", "consumable", "charm"].contains(&key.kind);
    let held = |world: Id<WorldDef>| (world, content.reach([world.into()], inside));
    content.worlds_in_order().into_iter().map(held).collect()
}
