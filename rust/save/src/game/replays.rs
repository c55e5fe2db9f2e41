//! The recordings of the run that the game holds, and of those in its history.

use std::io;

use hollowdeep_core::progression::RunRecord;

use super::SaveGame;
use crate::{
    disk::LogDisk,
    recording::Recording,
    run_file::RunFile,
    shelf::{self, Conversions},
};

impl SaveGame {
    /// Every command since the run began, or since an update changed it. It reads the run's log.
    pub fn recording(&self) -> Option<Recording> {
        Some(self.playing.as_ref()?.logged().history(self.rules.migrations, self.settled_disk()))
    }

    /// The `.hdrun` of the run that the game holds. A live run's film stops at its last save.
    pub fn own_replay(&self) -> Option<Vec<u8>> {
        let (logged, migrations, disk) =
            (self.playing.as_ref()?.logged(), self.rules.migrations, self.settled_disk());
        let find =
            |disk| shelf::recording((disk, migrations), self.generation, logged.since_checkpoint.first_hash);
        let stored =
            disk.and_then(|disk| find(disk).ok()?).filter(|file| RunFile::read(migrations, file).is_ok());
        stored.or_else(|| {
            Some(
                logged
                    .develop(migrations, disk)
                    .or_else(|_| logged.develop(migrations, None))
                    .ok()?
                    .to_file(),
            )
        })
    }

    /// The `.hdrun` of that run, if it is here. Another device's run may have the name of one of ours.
    pub fn stored_replay(&self, record: &RunRecord) -> io::Result<Option<Vec<u8>>> {
        let find = |disk| shelf::recording((disk, self.rules.migrations), record.recording, record.hash);
        self.settled_disk().map_or(Ok(None), find)
    }

    pub fn conversions(&self) -> Conversions {
        self.writer
            .as_ref()
            .map(|writer| Conversions::kept_in(&writer.disk, self.generation))
            .unwrap_or_default()
    }

    /// Once any recording that is being packed has been written.
    fn settled_disk(&self) -> Option<&dyn LogDisk> {
        let writer = self.writer.as_ref()?;
        writer.flush();
        Some(&*writer.disk)
    }
}
