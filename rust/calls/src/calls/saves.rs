//! Keeping the game on disk, and carrying progress between devices.

use std::{path::Path, sync::Arc};

use hollowdeep_save::{self as save, FileError, Folder, ImportError, OpenError, ProfileSummary, SaveGame};
use hollowdeep_views::{save::*, wire::Bytes};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost};

fn open_fault(error: OpenError) -> OpenFault {
    let (cause, detail) = match error {
        OpenError::InUse => (OpenCause::InUse, String::new()),
        OpenError::Newer => (OpenCause::Newer, String::new()),
        OpenError::Migration(error) => (OpenCause::Unconverted, error.to_string()),
        OpenError::Unreadable(error) => (OpenCause::Unreadable, error.to_string()),
    };
    OpenFault { cause, detail }
}

fn import_fault(error: ImportError) -> ImportFault {
    match error {
        ImportError::RunLive => ImportFault::RunLive,
        ImportError::File(FileError::Foreign) => ImportFault::Foreign,
        ImportError::File(FileError::Newer) => ImportFault::Newer,
        ImportError::File(FileError::Damaged(_)) => ImportFault::Damaged,
        ImportError::File(FileError::Migration(_)) => ImportFault::Unconverted,
    }
}

fn notice(notice: save::Notice) -> Notice {
    let kind = match notice {
        save::Notice::Updated => NoticeKind::Updated,
        save::Notice::BroughtHome => NoticeKind::BroughtHome,
        save::Notice::FellBack => NoticeKind::FellBack,
        save::Notice::RunSetAside => NoticeKind::RunSetAside,
        save::Notice::ProfileSetAside => NoticeKind::ProfileSetAside,
        save::Notice::OtherProgressKept => NoticeKind::OtherProgressKept,
        save::Notice::Diverged(_) => NoticeKind::Diverged,
        save::Notice::RolledBack => NoticeKind::RolledBack,
    };
    Notice { kind, detail: notice.to_string() }
}

pub(super) fn progress(ProfileSummary { runs, wins, coin, gear, traits }: ProfileSummary) -> Progress {
    Progress { runs, wins, coin, gear, traits }
}

#[calls]
impl GameHost {
    /// Takes up the save in a folder and keeps it there from now on. If false, see `save_fault`.
    pub fn open_saves(&mut self, data_dir: String) -> Answer<bool> {
        if self.sandbox.is_some() {
            return Err(CallError::missing("saving in the sandbox"));
        }
        // It stands if the rules panic on the save.
        self.save_fault =
            Some(OpenFault { cause: OpenCause::Unreadable, detail: "the rules failed on it".into() });
        let game = self.game_mut()?;
        let (rules, owned, seed) = (game.rules().clone(), game.entitlement(), game.profile().seed);
        let folder = Folder::claim(Path::new(&data_dir));
        match folder.and_then(|folder| SaveGame::open(rules, Arc::new(folder), owned, seed)) {
            Ok(opened) => {
                (self.opened, self.save_fault) = (Some(opened), None);
                self.data_dir = Some(data_dir.into());
            }
            Err(error) => self.save_fault = Some(open_fault(error)),
        }
        Ok(self.save_fault.is_none())
    }

    /// Why `open_saves` failed, if it did.
    pub fn save_fault(&self) -> Answer<Option<OpenFault>> {
        Ok(self.save_fault.clone())
    }

    /// Saves play that is a second old. Call it often.
    pub fn save_if_due(&mut self) -> Answer<()> {
        self.game_mut()?.save_if_due();
        Ok(())
    }

    /// Saves, and waits until that is on the disk or has failed.
    pub fn flush(&mut self) -> Answer<()> {
        self.game_mut()?.flush();
        Ok(())
    }

    /// The last write failed. It is being tried again.
    pub fn is_save_failing(&self) -> Answer<bool> {
        Ok(self.game()?.write_failure().is_some())
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Answer<Vec<Notice>> {
        self.answer_for_spectators();
        Ok(self.game_mut()?.take_notices().into_iter().map(notice).collect())
    }

    pub fn export_progress(&self) -> Answer<Bytes> {
        Ok(Bytes(self.game()?.export()))
    }

    pub fn preview_import(&self, file: Bytes) -> Answer<ImportPreview> {
        let game = self.game()?;
        let here = progress(ProfileSummary::of(game.profile()));
        Ok(match game.preview_import(&file.0) {
            Ok(in_file) => ImportPreview { fault: None, here, in_file: Some(progress(in_file)) },
            Err(error) => ImportPreview { fault: Some(import_fault(error)), here, in_file: None },
        })
    }

    pub fn import_progress(&mut self, file: Bytes) -> Answer<Option<ImportFault>> {
        Ok(self.game_mut()?.import(&file.0).err().map(import_fault))
    }
}
