//! The rules of a run, as its vows leave them.

use super::Setup;
use crate::content::*;

impl Setup {
    pub fn laws<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Law> + 'a {
        self.vows.iter().flat_map(|&vow| content[vow].laws.iter().copied())
    }

    pub fn is_under(&self, content: &Content, law: Law) -> bool {
        self.laws(content).any(|sworn| sworn == law)
    }

    /// How many ways lead down to `floor_def`.
    pub fn ways(&self, content: &Content, floor_def: &FloorDef) -> u8 {
        if self.is_under(content, Law::OneWay) { 1 } else { floor_def.ways() }
    }

    pub fn may_climb_out(&self, content: &Content, floor_def: &FloorDef) -> bool {
        floor_def.climb_out && !self.is_under(content, Law::NoClimbingOut)
    }

    pub fn charms_offered(&self, content: &Content) -> u8 {
        let narrowed = |most: u8, law| if let Law::Offer(offer) = law { most.min(offer.0) } else { most };
        self.laws(content).fold(content.rules().offer.0, narrowed)
    }

    pub fn enrages_below(&self, content: &Content, usual: Share) -> Share {
        let raised =
            |most: Share, law| if let Law::EnragesBelow(share) = law { most.max(share) } else { most };
        self.laws(content).fold(usual, raised)
    }

    pub fn easy_mode<'c>(&self, content: &'c Content) -> Option<&'c EasyModeDef> {
        self.gentle.then(|| &content.rules().gentle)
    }
}
