//! Daily descents, chosen seeds, and the terms that runs begin under.

use hollowdeep_core::{
    content::{ClassDef, LineDef, PersonDef, VowDef},
    haven::Denial,
    id::Id,
    progression::{Day, SeedCode},
    run::Setup,
};

use super::SaveGame;
use crate::{errors::StartError, store::Work, stored::RunKind};

impl SaveGame {
    pub fn start_daily(&mut self, day: Day) -> Result<(), StartError> {
        let (mode, setup) =
            self.profile.daily(self.content(), self.entitlement, day).ok_or(Denial::Unknown)?;
        self.begin_recorded(mode.into(), setup)
    }

    pub fn start_seeded(&mut self, code: SeedCode, class: Id<ClassDef>) -> Result<(), StartError> {
        let setup = self.profile.seeded(self.content(), self.entitlement, code, class)?;
        self.begin_recorded(RunKind::Seeded, setup)
    }

    /// Begins a run that takes nothing from the Haven, but that the records will hear of.
    fn begin_recorded(&mut self, kind: RunKind, setup: Setup) -> Result<(), StartError> {
        let mut profile = self.profile.clone();
        profile.records.begin(self.content(), setup.world);
        self.begin(kind, setup, profile)
    }

    /// For later runs. One under way keeps the vows that it began with.
    pub fn swear(&mut self, vow: Id<VowDef>, is_sworn: bool) -> Result<(), Denial> {
        self.profile.swear(self.rules.content(), vow, is_sworn)?;
        self.save(Work::default());
        Ok(())
    }

    /// One of the Haven's people speaks, and the line counts as heard.
    pub fn hear(&mut self, person: Id<PersonDef>) -> Option<Id<LineDef>> {
        let is_new = !self.profile.talk.said.contains_key(&person);
        let line = self.profile.hear(self.rules.content(), person)?;
        if is_new {
            self.save(Work::default());
        }
        Some(line)
    }

    /// Whether later runs, trials apart, begin in the easier mode. It is a setting, and is not stored here.
    pub fn set_gentle(&mut self, is_gentle: bool) {
        self.is_gentle = is_gentle;
    }
}
