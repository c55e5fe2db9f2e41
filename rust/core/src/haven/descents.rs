//! A profile's dealings with progression: vows, daily and seeded descents, and the feats and records of a run.

use alloc::vec::Vec;

use super::{Denial, Entitlement, Haul, Profile};
use crate::{
    content::*,
    id::Id,
    progression::{Day, Mode, SeedCode, is_in_earnest},
    state::{Setup, State},
};

impl Profile {
    pub fn has_vows_open(&self) -> bool {
        !self.wins.is_empty()
    }

    /// Swears a vow, or takes it back.
    pub fn swear(&mut self, content: &Content, vow: Id<VowDef>, is_sworn: bool) -> Result<(), Denial> {
        content.get(vow).ok_or(Denial::Unknown)?;
        match is_sworn {
            true if !self.has_vows_open() => return Err(Denial::VowsShut),
            true => self.vows.insert(vow),
            false => self.vows.remove(&vow),
        };
        Ok(())
    }

    /// The day's descent, and whether this attempt is the one that counts.
    pub fn daily(&self, content: &Content, entitlement: Entitlement, day: Day) -> Option<(Mode, Setup)> {
        let setup = day.descent(content, entitlement)?;
        let mode =
            if self.records.has_attempted(day, &setup) { Mode::Practice(day) } else { Mode::Daily(day) };
        Some((mode, setup))
    }

    /// A run from a code, in the class's own loadout. It takes no supply, since it can bring none back.
    pub fn seeded(
        &self,
        content: &Content,
        entitlement: Entitlement,
        code: SeedCode,
        class: Id<ClassDef>,
    ) -> Result<Setup, Denial> {
        self.loadout(content, entitlement, (code.world, class), code.seed)
    }

    /// Toward a feat, up to its goal, with a run that is not yet banked counted in.
    pub fn progress(&self, content: &Content, id: Id<FeatDef>, under_way: Option<(Mode, &State)>) -> u32 {
        self.feats.progress_toward(content, &self.codex, id, under_way)
    }

    /// Those that a run has reached so far, and will have earned however it ends.
    pub fn feats_reached(&self, content: &Content, mode: Mode, run: &State) -> Vec<Id<FeatDef>> {
        self.feats.reached(content, &self.codex, mode, run)
    }

    /// Takes in a run that has ended, as far as its mode allows. `recording` is the caller's name for it.
    pub fn conclude(
        &mut self,
        content: &Content,
        entitlement: Entitlement,
        (mode, run): (Mode, &State),
        recording: u32,
    ) -> Haul {
        let feats = self.feats.earn(content, &self.codex, mode, run);
        let haul = match mode.counts() {
            true if is_in_earnest(run) => self.bank(content, entitlement, run),
            true => self.bank_barely_begun(content, entitlement, run),
            false => Haul::default(),
        };
        Haul { feats, marks: self.records.enter(mode, run, recording), ..haul }
    }

    /// Keeps what was picked up, and nothing that comes of merely starting: the peddler's wares stay as they are, and
    /// the gear that the hero was handed does not enter the Codex.
    fn bank_barely_begun(&mut self, content: &Content, entitlement: Entitlement, run: &State) -> Haul {
        let mut run = run.clone();
        let handed = run.setup.gear.iter().map(|gear| gear.base);
        for gear in handed.chain(content.get(run.setup.class).map(|class| class.weapon)) {
            run.codex.gear.remove(&gear);
        }
        let stock = self.stock.clone();
        let haul = self.bank(content, entitlement, &run);
        self.stock = stock;
        haul
    }
}
