//! The files of a folder, and the order of calls that lets a crash fall anywhere.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use hollowdeep_core::codec::Hash;

use crate::{
    disk::{Disk, LogDisk},
    envelope::MOST_FILE_BYTES,
    logged::LoggedRun,
    migration::Migration,
    shelf::{self, RECORDINGS},
    stored::Snapshot,
};

pub const CURRENT: &str = "current.save";
pub const PREVIOUS: &str = "previous.save";
const DRAFT: &str = "draft.tmp";
const BACKUPS: &str = "before-import-";

/// What must be done before the save is next written.
pub(crate) enum Chore {
    /// Moves a file of which nothing can be read out of the way.
    SetAside {
        from: &'static str,
        to: String,
    },
    Keep {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Chore {
    /// The name comes from the bytes, so doing it again after a crash overwrites nothing else.
    pub fn set_aside(from: &'static str, bytes: &[u8]) -> Self {
        Self::SetAside { from, to: format!("unreadable-{:.16}-{from}", Hash::of(&bytes)) }
    }

    /// For a file that is partly in use, and so must stay where it is until it is replaced.
    pub fn keep_copy(bytes: Vec<u8>) -> Self {
        Self::Keep { name: kept_name(Hash::of(&bytes)), bytes }
    }

    pub fn back_up(generation: u32, bytes: Vec<u8>) -> Self {
        Self::Keep { name: format!("{BACKUPS}{generation:010}{}", backup_ending(&bytes)), bytes }
    }
}

/// What is yet to be written. Whatever a failure leaves in it is tried again.
#[derive(Default)]
pub(crate) struct Work {
    pub chores: Vec<Chore>,
    /// Records, by the name of their log.
    pub appends: BTreeMap<String, Vec<u8>>,
    pub save: Option<Arc<Snapshot>>,
    /// Runs that have ended, each with the generation that names its recording.
    pub to_record: Vec<(u32, LoggedRun)>,
}

impl Work {
    pub fn is_done(&self) -> bool {
        self.chores.is_empty() && self.appends.is_empty() && self.save.is_none() && self.to_record.is_empty()
    }

    pub fn add(&mut self, later: Self) {
        self.chores.extend(later.chores);
        for (name, records) in later.appends {
            self.appends.entry(name).or_default().extend(records);
        }
        self.save = later.save.or(self.save.take());
        self.to_record.extend(later.to_record);
    }
}

pub(crate) struct Store {
    pub disk: Arc<dyn LogDisk>,
    migrations: &'static [Migration],
    /// The generation that both copies are known to be in.
    settled: Option<u32>,
    /// The log whose name is known to be durable.
    named_log: Option<String>,
    /// The log that the save on the disk names.
    saved_log: Option<String>,
    may_have_spent_logs: bool,
}

impl Store {
    pub fn new(disk: Arc<dyn LogDisk>, migrations: &'static [Migration], settled: Option<u32>) -> Self {
        Self { disk, migrations, settled, named_log: None, saved_log: None, may_have_spent_logs: false }
    }

    /// All that the save needs, and then the save. No fault of a log or a recording stops it.
    pub fn write_save(&mut self, work: &mut Work) -> io::Result<()> {
        while let Some(chore) = work.chores.first() {
            match chore {
                Chore::SetAside { from, to } => self.move_if_there(from, to)?,
                Chore::Keep { name, bytes } => self.put(name, bytes)?,
            }
            self.disk.sync_names()?;
            work.chores.remove(0);
        }
        work.appends.retain(|name, records| self.append(name, records).is_err());
        let Some(save) = work.save.clone() else { return Ok(()) };
        // Once the save has let go of a run, nothing leads to its log.
        let is_held = |generation| save.run.as_ref().is_some_and(|run| run.generation == generation);
        work.to_record
            .retain(|(generation, run)| is_held(*generation) || self.record(*generation, run).is_err());
        self.may_have_spent_logs |= self.settled != Some(save.generation);
        self.save(&save)?;
        self.saved_log = save.run.as_ref().and_then(|run| Some(run.log?.file_name()));
        work.save = None;
        Ok(())
    }

    /// Packing takes a while, so whoever waits for the save need not wait for this.
    pub fn write_recordings(&mut self, work: &mut Work) {
        work.to_record.retain(|(generation, run)| self.record(*generation, run).is_err());
        if self.may_have_spent_logs && work.to_record.is_empty() {
            work.appends.retain(|name, _| Some(name) == self.saved_log.as_ref());
            self.may_have_spent_logs = shelf::remove_logs(&*self.disk, self.saved_log.as_deref()).is_err();
        }
    }

    fn append(&mut self, name: &str, records: &mut Vec<u8>) -> io::Result<()> {
        self.disk.append(name, records)?;
        records.clear();
        self.disk.sync(name)?;
        if self.named_log.as_deref() != Some(name) {
            self.disk.sync_names()?;
            self.named_log = Some(name.into());
        }
        Ok(())
    }

    fn save(&mut self, save: &Snapshot) -> io::Result<()> {
        let bytes = save.to_file();
        if self.settled == Some(save.generation) {
            write_draft(&*self.disk, DRAFT, &bytes)?;
            self.move_if_there(CURRENT, PREVIOUS)?;
            self.disk.rename(DRAFT, CURRENT)?;
            return self.disk.sync_names();
        }
        // A new generation goes into both copies, so that falling back cannot undo an ending.
        // Each is replaced where it lies, since after damage either may be the only sound one.
        for name in [CURRENT, PREVIOUS] {
            self.put(name, &bytes)?;
            self.disk.sync_names()?;
        }
        self.settled = Some(save.generation);
        Ok(())
    }

    /// A panic in packing must not end the thread that saves, and would only come again.
    fn record(&self, generation: u32, run: &LoggedRun) -> io::Result<()> {
        let record = || shelf::record((&*self.disk, self.migrations), generation, run);
        catch_unwind(AssertUnwindSafe(record)).unwrap_or(Ok(()))
    }

    fn put(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        put_by_way_of(&*self.disk, DRAFT, name, bytes)
    }

    fn move_if_there(&self, from: &str, to: &str) -> io::Result<()> {
        if_there(self.disk.rename(from, to)).map(drop)
    }
}

fn write_draft(disk: &dyn Disk, draft: &str, bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > MOST_FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    disk.write(draft, bytes)?;
    disk.sync(draft)
}

pub(crate) fn put_by_way_of(disk: &dyn Disk, draft: &str, name: &str, bytes: &[u8]) -> io::Result<()> {
    write_draft(disk, draft, bytes)?;
    disk.rename(draft, name)
}

pub(crate) fn kept_name(hash: Hash) -> String {
    format!("kept-{hash:.16}.save")
}

fn backup_ending(export: &[u8]) -> String {
    format!("-{:.8}.hollowdeep", Hash::of(&export))
}

pub(crate) fn is_backed_up(disk: &dyn Disk, export: &[u8]) -> io::Result<bool> {
    let (names, ending) = (named(disk, BACKUPS, ".hollowdeep")?, backup_ending(export));
    Ok(names.iter().any(|name| name.ends_with(&ending) && disk.read(name).is_ok_and(|held| held == export)))
}

pub(crate) fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// The last generation that a recording or a backup is named for. A new profile begins past it.
pub(crate) fn last_named_generation(disk: &dyn Disk) -> io::Result<u32> {
    let generation = |name: &String| {
        name.strip_prefix(RECORDINGS).or(name.strip_prefix(BACKUPS))?.get(..10)?.parse::<u32>().ok()
    };
    Ok(disk
        .list()?
        .iter()
        .filter_map(generation)
        .filter(|&generation| generation < crate::check::MOST_COUNT / 2)
        .max()
        .unwrap_or(0))
}

/// Oldest first. Only names of our own pattern count, so that nobody else's file is ever pruned.
pub(crate) fn named(disk: &dyn Disk, prefix: &str, suffix: &str) -> io::Result<Vec<String>> {
    let is_ours = |name: &String| {
        let number = name.strip_prefix(prefix).and_then(|rest| rest.strip_suffix(suffix)?.get(..10));
        number.is_some_and(|number| number.bytes().all(|digit| digit.is_ascii_digit()))
    };
    let mut names: Vec<_> = disk.list()?.into_iter().filter(is_ours).collect();
    names.sort();
    Ok(names)
}
