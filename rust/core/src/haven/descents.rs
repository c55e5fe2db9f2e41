//! A profile's dealings with progression: vows, daily and seeded descents, and the feats and records of a run.

use alloc::vec::Vec;

use super::{Denial, Entitlement, Gains, Haul, Profile};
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
        content.get(vow).filter(|def| def.usage == VowUse::Stone).ok_or(Denial::Unknown)?;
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

    /// Takes in a run that has ended, as far as its mode allows. `recording` is the caller's name for it. The caller
    /// must let go of the run in the same step, so that it is banked once.
    pub fn conclude(
        &mut self,
        content: &Content,
        entitlement: Entitlement,
        (mode, run): (Mode, &State),
        recording: u32,
    ) -> Haul {
        if !mode.counts() {
            self.records.enter(content, mode, run, recording);
            return Haul::default();
        }
        let shut: Vec<_> = content.worlds.ids().filter(|&world| !self.has_reached(content, world)).collect();
        let is_advanced = self.is_advanced_by(content, run, run.ending);
        let feats = self.feats.earn(content, &self.codex, mode, run);
        let mut haul =
            if is_in_earnest(run) { self.bank(content, run) } else { self.bank_barely_begun(content, run) };
        if is_advanced {
            self.climb(content, run, &mut haul.gains);
            haul.gains.epilogues = self.take_epilogues(content, run);
        }
        (haul.feats, haul.marks) = (feats, self.records.enter(content, mode, run, recording));
        haul.opened = shut.into_iter().filter(|&world| self.has_reached(content, world)).collect();
        haul.gains.rescued = self.take_in_the_rescued(run);
        haul.gains.unlocks = self.take_unlocks(content);
        // Merely starting brings no new wares, and no new talk.
        if is_in_earnest(run) {
            self.restock(content, entitlement);
            self.cue_lines(content, (mode, run), &haul);
        }
        haul
    }

    /// Pays for a first clear. Call it before the win is among the records.
    fn climb(&mut self, content: &Content, won: &State, gains: &mut Gains) {
        let Setup { class, rung, .. } = won.setup;
        let Some(id) = content.rung_numbered(rung) else { return };
        if self.highest_won(Some(class), None) < Some(rung) {
            let prize = content[id].prize.0 as u32;
            self.purse.add_coin(prize);
            gains.first_clear = Some(prize);
            gains.is_highest_yet = self.highest_won(None, None) < Some(rung);
        }
    }

    /// Keeps what was picked up, but the gear and offers that the hero was handed do not enter the Codex.
    fn bank_barely_begun(&mut self, content: &Content, run: &State) -> Haul {
        let mut run = run.clone();
        run.codex.charms.clear();
        let handed = run.setup.gear.iter().map(|gear| gear.base);
        for gear in handed.chain(content.get(run.setup.class).map(|class| class.weapon)) {
            run.codex.gear.remove(&gear);
        }
        self.bank(content, &run)
    }
}
