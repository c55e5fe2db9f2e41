//! What lasts beyond loot: the daily descent, seed codes, records, vows and feats. See docs/records.md.

mod code;
mod daily;
mod feats;
mod records;

use serde::{Deserialize, Serialize};

pub use self::{
    code::{BadCode, Code},
    daily::Day,
    feats::Feats,
    records::{Best, KEPT_DAILIES, KEPT_RUNS, Mark, Record, Records},
};
use crate::{
    content::*,
    haven::{Denial, Entitlement, Haul, Profile},
    id::Id,
    run::{Setup, State},
};

/// How a run came to be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Through the gate, on a seed that nobody chose.
    Descent,
    /// The first attempt at a day's descent.
    Daily(Day),
    /// A later one.
    Practice(Day),
    /// From a code.
    Seeded,
}

impl Mode {
    /// Whether it banks, unlocks, earns feats and sets bests. Any run leaves a line in the history.
    pub fn counts(self) -> bool {
        matches!(self, Self::Descent | Self::Daily(_))
    }
}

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
        let mode = if self.records.daily(day).is_some() { Mode::Practice(day) } else { Mode::Daily(day) };
        Some((mode, day.descent(content, entitlement)?))
    }

    /// A run from a code, in the class's own loadout. It takes no supply, since it can bring none back.
    pub fn seeded(
        &self,
        content: &Content,
        entitlement: Entitlement,
        code: Code,
        class: Id<ClassDef>,
    ) -> Result<Setup, Denial> {
        let mut setup = self.clone().embark(content, entitlement, (code.world, class), code.seed)?;
        setup.supplies.clear();
        Ok(setup)
    }

    /// Takes in a run that has ended, as far as its mode allows. `recording` is the caller's name for it.
    pub fn conclude(
        &mut self,
        content: &Content,
        entitlement: Entitlement,
        (mode, run): (Mode, &State),
        recording: u32,
    ) -> Haul {
        let feats = self.earn_feats(content, mode, run);
        let haul = if mode.counts() { self.bank(content, entitlement, run) } else { Haul::default() };
        Haul { feats, marks: self.records.enter(mode, run, recording), ..haul }
    }
}
