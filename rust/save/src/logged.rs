//! From a run's log to its recording and its film.

use std::io;

use hollowdeep_core::codec::Hash;
use hollowdeep_film::{Film, Footage};

use crate::{
    disk::LogDisk,
    envelope::MOST_FILE_BYTES,
    log::{LogMark, LogRecord, MOST_LOG_BYTES},
    migration::Migration,
    reading::{Section, read_section},
    recording::{Journal, MOST_COMMANDS, Recording},
    run_file::RunFile,
    store::{if_there, kept_name},
};

/// A run, and the way to all that its log holds of it.
pub(crate) struct LoggedRun {
    /// It stands in for the log's commands if any of those are lost.
    pub since_checkpoint: Recording,
    pub mark: LogMark,
    /// Records that may not be on the disk.
    pub tail: Vec<u8>,
}

impl LoggedRun {
    /// The longest recording that there is of the run.
    pub fn history(&self, migrations: &[Migration], disk: Option<&dyn LogDisk>) -> Recording {
        let records = self.records(disk).or_else(|_| self.records(None)).unwrap_or_default();
        self.history_in(migrations, &records)
    }

    /// It is never too large to store. A missing log is no error.
    pub fn develop(&self, migrations: &[Migration], disk: Option<&dyn LogDisk>) -> io::Result<RunFile> {
        let records = self.records(disk)?;
        let recording = self.history_in(migrations, &records);
        let mut file = RunFile { recording, film: Film::default(), unfilmed_start: None };
        if let Some((disk, hash)) = disk.zip(self.mark.unfilmed_start) {
            file.unfilmed_start = if_there(disk.read(&kept_name(hash)))?.filter(|old| Hash::of(old) == hash);
        }
        Ok(with_film(file, &records, MOST_FILE_BYTES))
    }

    fn records(&self, disk: Option<&dyn LogDisk>) -> io::Result<Vec<Option<LogRecord>>> {
        let read = |disk: &dyn LogDisk| if_there(disk.read_end(&self.mark.file_name(), MOST_LOG_BYTES));
        let mut log = disk.map(read).transpose()?.flatten().unwrap_or_default();
        log.extend(&self.tail);
        Ok(self.mark.follow(&log))
    }

    fn history_in(&self, migrations: &[Migration], records: &[Option<LogRecord>]) -> Recording {
        self.whole_history(migrations, records).unwrap_or_else(|| self.since_checkpoint.clone())
    }

    fn whole_history(&self, migrations: &[Migration], records: &[Option<LogRecord>]) -> Option<Recording> {
        let first =
            records.iter().rposition(|record| record.as_ref().is_none_or(|it| it.origin.is_some()))?;
        let opening = records[first].as_ref()?;
        let Recording { origin, fingerprint, mut journal, .. } =
            read_section(migrations, opening.format, opening.origin.as_ref()?).ok()?;
        for record in records[first..].iter().flatten() {
            let more: Journal = read_section(migrations, record.format, &record.commands).ok()?;
            more.0.into_iter().for_each(|(command, times)| journal.repeat(command, times));
            if journal.0.len() > MOST_COMMANDS as usize {
                return None;
            }
        }
        let whole = Recording { origin, fingerprint, journal, ..self.since_checkpoint.clone() };
        whole.check().is_ok().then_some(whole)
    }
}

/// Of a run too long for one file the start is left out, so that the ending is always there.
fn with_film(mut file: RunFile, mut records: &[Option<LogRecord>], most_bytes: usize) -> RunFile {
    loop {
        file.film = Film::develop(records.iter().flat_map(footage));
        if file.fits(most_bytes) {
            return file;
        }
        if file.unfilmed_start.take().is_none() {
            let Some(later) = records.get(records.len() / 8 + 1..) else { return file };
            records = later;
        }
    }
}

fn footage(record: &Option<LogRecord>) -> Vec<Option<Footage>> {
    match record.as_ref().map(|record| Footage::from_bytes(&record.footage)) {
        Some(Ok(pieces)) => pieces.into_iter().map(Some).collect(),
        _ => vec![None],
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use hollowdeep_core::run::{Command, Run, Setup, Steer};

    use super::*;
    use crate::{playing::Playing, rulebook::Rulebook, stored::RunKind};

    #[test]
    fn a_run_too_long_for_its_file_loses_its_start_and_keeps_its_commands_and_its_ending() {
        let content = Arc::new(hollowdeep_content::load().unwrap());
        let setup = Setup::fresh(content.worlds_in_order()[0], content.classes_in_order()[0], 1);
        let (run, rules) = (Run::start(content.clone(), setup).unwrap(), Rulebook::new(content));
        let mut playing = Playing::start(&rules, 1, RunKind::Trial, run);
        for tick in 0..7200 {
            playing.apply(&rules, Command::Step(Steer(if tick % 2 == 0 { 20 } else { -20 }, 0))).unwrap();
            if tick % 30 == 29 {
                playing.logger.cut();
            }
        }
        let logged = playing.logged();
        let whole = logged.develop(rules.migrations, None).unwrap();
        let most = whole.to_file().len() - 1;
        assert_eq!(whole.film.first_tick(), 0);
        let cut = with_film(whole, &logged.records(None).unwrap(), most);
        assert!(cut.to_file().len() <= most && cut.film.first_tick() <= 3600);
        assert_eq!((cut.film.last_tick(), cut.recording.journal.count()), (7200, 7200));
    }
}
