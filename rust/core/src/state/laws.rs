//! The rules of a run, as its rung, vows and calling leave them.

use super::Setup;
use crate::content::*;

impl Setup {
    pub fn laws<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Law> + 'a {
        let of_calling = self.calling.iter().flat_map(|&calling| &content[calling].laws);
        self.vows.iter().flat_map(|&vow| &content[vow].laws).chain(of_calling).copied()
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

    /// For charms.
    pub fn slots(&self, content: &Content) -> u8 {
        let narrowed = |most: u8, law| if let Law::Slots(slots) = law { most.min(slots.0) } else { most };
        self.laws(content).fold(content.rules().build.slots.0, narrowed)
    }

    pub fn veterans(&self, content: &Content) -> Share {
        let raised = |most: Share, law| if let Law::Veterans(share) = law { most.max(share) } else { most };
        self.laws(content).fold(Share(0), raised)
    }

    /// What goes down the stairs of a candle that holds `wax`.
    pub fn wax_carried(&self, content: &Content, wax: u32) -> u32 {
        let cut = |wax: u32, law| if let Law::Carries(most) = law { wax.min(most.0) } else { wax };
        self.laws(content).fold(wax, cut)
    }

    /// The part of [`Self::hardening`] that a floor has. It comes in by steps, so that no run is lost to it before
    /// there is a build to lose with.
    #[inline]
    pub fn hardening_at(&self, content: &Content, depth: u8) -> i32 {
        match self.hardening(content) {
            0 => 0,
            whole => whole * (i32::from(depth) + 1) / (content[self.world].floors.len() as i32 + 1),
        }
    }

    /// Percent more health that its rung gives the monsters of the last floor.
    #[inline]
    pub fn hardening(&self, content: &Content) -> i32 {
        if self.rung == 0 {
            return 0;
        }
        let share = content.rung_numbered(self.rung).map_or(0, |rung| content[rung].hardens.0);
        percent_of(content[self.world].hardens.0, share)
    }

    /// Those that could have been sworn on the stone, which is what feats and bests count.
    pub fn stone_vows(&self, content: &Content) -> u8 {
        let is_of_stone =
            |vow: &&_| content.get::<VowDef>(**vow).is_some_and(|def| def.usage == VowUse::Stone);
        self.vows.iter().filter(is_of_stone).count() as u8
    }

    /// Whether the candle burns on that floor. A first run teaches dodging, and leaves wax for later.
    pub fn burns_wax(&self, content: &Content, depth: u8) -> bool {
        content.candle().is_some_and(|candle| !self.is_spared(candle, depth))
    }

    pub(crate) fn is_spared(&self, candle: &CandleDef, depth: u8) -> bool {
        self.newcomer && depth <= candle.spares.0
    }

    /// The ticks of wax that coming to a floor gives, but for the easier mode's share.
    pub fn grant(&self, content: &Content, depth: u8) -> u32 {
        let Some((candle, floor_def)) = content.candle().zip(content[self.world].floor_at(depth)) else {
            return 0;
        };
        let own = if self.burns_wax(content, depth) { floor_def.wax.unwrap_or(candle.grant).0 } else { 0 };
        own + if depth == 1 { candle.starts.0 } else { 0 }
    }

    pub fn easy_mode<'c>(&self, content: &'c Content) -> Option<&'c EasyModeDef> {
        self.gentle.then(|| &content.rules().gentle)
    }
}
