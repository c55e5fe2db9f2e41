//! The earlier profiles in the save folder. One is brought back by importing it.

use std::{fs, path::Path, sync::Arc, time::UNIX_EPOCH};

use hollowdeep_save::{Folder, ProfileSummary};
use hollowdeep_storage::BackupList;
use hollowdeep_views::{backup::*, wire::Bytes};
use hollowdeep_wire_macros::calls;

use super::saves::progress;
use crate::{Answer, GameHost};

fn written(path: &Path) -> Option<i64> {
    fs::metadata(path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok()
}

#[calls]
impl GameHost {
    /// The newest of them, each profile once.
    pub fn list_backups(&mut self) -> Answer<Page> {
        let Some(folder) = &self.data_dir else { return Ok(Page::default()) };
        let disk = Arc::new(Folder::unclaimed(folder));
        self.backups = BackupList::new(disk, |name| written(&folder.join(name))).ok();
        Ok(Page { is_unreadable: self.backups.is_none(), ..self.older_backups()? })
    }

    /// The page after the last that was given.
    pub fn older_backups(&mut self) -> Answer<Page> {
        let Some(list) = &mut self.backups else { return Ok(Page::default()) };
        let (page, has_more) = (list.next_page(), list.has_more());
        let present = self.game()?.profile();
        let backups = page.into_iter().map(|backup| Backup {
            name: backup.name,
            written: backup.written,
            was_replaced: backup.was_replaced,
            is_present: backup.profile == *present,
            progress: progress(ProfileSummary::of(&backup.profile)),
        });
        Ok(Page { backups: backups.collect(), has_more, is_unreadable: false })
    }

    /// A listed backup, as a file to import. Empty if it can no longer be read.
    pub fn backup_file(&self, backup: String) -> Answer<Bytes> {
        Ok(Bytes(self.backups.as_ref().and_then(|list| list.progress_file(&backup)).unwrap_or_default()))
    }
}
