//! Daily descents, chosen seeds, and the terms that runs begin under.

use hollowdeep_core::{
    content::{ClassDef, VowDef},
    haven::Denial,
    id::Id,
    progression::{Day, SeedCode},
};

use super::SaveGame;
use crate::{errors::StartError, store::Work, stored::RunKind};

impl SaveGame {
    pub fn start_daily(&mut self, day: Day) -> Result<(), StartError> {
        let (mode, setup) =
            self.profile.daily(self.content(), self.entitlement, day).ok_or(Denial::Unknown)?;
        self.begin(mode.into(), setup, self.profile.clone())
    }

    pub fn start_seeded(&mut self, code: SeedCode, class: Id<ClassDef>) -> Result<(), StartError> {
        let setup = self.profile.seeded(self.content(), self.entitlement, code, class)?;
        self.begin(RunKind::Seeded, setup, self.profile.clone())
    }

    /// For later runs. One under way keeps the vows that it began with.
    pub fn swear(&mut self, vow: Id<VowDef>, is_sworn: bool) -> Result<(), Denial> {
        self.profile.swear(self.rules.content(), vow, is_sworn)?;
        self.save(Work::default());
        Ok(())
    }

    /// Whether later runs, trials apart, begin in the easier mode. It is a setting, and is not stored here.
    pub fn set_gentle(&mut self, is_gentle: bool) {
        self.is_gentle = is_gentle;
    }
}
