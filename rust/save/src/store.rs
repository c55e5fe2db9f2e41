//! The files of a folder, and the order of calls that lets a crash fall anywhere.

use std::{
    io::{self, ErrorKind},
    sync::Arc,
};

use hollowdeep_core::codec::Hash;

use crate::{disk::Disk, envelope::MOST_FILE_BYTES, stored::Snapshot};

pub const CURRENT: &str = "current.save";
pub const PREVIOUS: &str = "previous.save";
const DRAFT: &str = "draft.tmp";
const RECORDINGS: &str = "run-";
const BACKUPS: &str = "before-import-";
const KEPT_RECORDINGS: usize = 100;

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
        Self::Keep { name: format!("kept-{:.16}.save", Hash::of(&bytes)), bytes }
    }

    pub fn back_up(generation: u32, bytes: Vec<u8>) -> Self {
        Self::Keep { name: format!("{BACKUPS}{generation:010}-{:.8}.hollowdeep", Hash::of(&bytes)), bytes }
    }
}

/// What is yet to be written. Whatever a failure leaves in it is tried again.
#[derive(Default)]
pub(crate) struct Work {
    pub chores: Vec<Chore>,
    pub save: Option<Arc<Snapshot>>,
    /// Saves of runs that have ended.
    pub to_record: Vec<Arc<Snapshot>>,
}

impl Work {
    pub fn is_done(&self) -> bool {
        self.chores.is_empty() && self.save.is_none() && self.to_record.is_empty()
    }

    pub fn add(&mut self, later: Self) {
        self.chores.extend(later.chores);
        self.save = later.save.or(self.save.take());
        self.to_record.extend(later.to_record);
    }
}

pub(crate) struct Store {
    pub disk: Arc<dyn Disk>,
    /// The generation that both copies are known to be in.
    pub settled: Option<u32>,
}

impl Store {
    pub fn carry_out(&mut self, work: &mut Work) -> io::Result<()> {
        while let Some(chore) = work.chores.first() {
            match chore {
                Chore::SetAside { from, to } => self.move_if_there(from, to)?,
                Chore::Keep { name, bytes } => self.put(name, bytes)?,
            }
            self.disk.sync_names()?;
            work.chores.remove(0);
        }
        if let Some(save) = &work.save {
            self.save(save)?;
            work.save = None;
        }
        while let Some(ended) = work.to_record.last() {
            self.record(ended)?;
            work.to_record.pop();
        }
        Ok(())
    }

    fn save(&mut self, save: &Snapshot) -> io::Result<()> {
        let bytes = save.to_file();
        if self.settled == Some(save.generation) {
            self.draft(&bytes)?;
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

    fn record(&self, ended: &Snapshot) -> io::Result<()> {
        let Some(run) = &ended.run else { return Ok(()) };
        self.put(&recording_name(ended.generation), &run.recording.to_file())?;
        let recordings = named(&*self.disk, RECORDINGS, ".hdrun")?;
        for old in recordings.iter().rev().skip(KEPT_RECORDINGS) {
            self.disk.remove(old)?;
        }
        self.disk.sync_names()
    }

    fn draft(&self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > MOST_FILE_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        self.disk.write(DRAFT, bytes)?;
        self.disk.sync(DRAFT)
    }

    fn put(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.draft(bytes)?;
        self.disk.rename(DRAFT, name)
    }

    fn move_if_there(&self, from: &str, to: &str) -> io::Result<()> {
        if_there(self.disk.rename(from, to)).map(drop)
    }
}

pub(crate) fn recording_name(generation: u32) -> String {
    format!("{RECORDINGS}{generation:010}.hdrun")
}

pub(crate) fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

pub(crate) fn latest_backup(disk: &dyn Disk) -> io::Result<Option<Vec<u8>>> {
    named(disk, BACKUPS, ".hollowdeep")?.last().map(|name| disk.read(name)).transpose()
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
fn named(disk: &dyn Disk, prefix: &str, suffix: &str) -> io::Result<Vec<String>> {
    let is_ours = |name: &String| {
        let number = name.strip_prefix(prefix).and_then(|rest| rest.strip_suffix(suffix)?.get(..10));
        number.is_some_and(|number| number.bytes().all(|digit| digit.is_ascii_digit()))
    };
    let mut names: Vec<_> = disk.list()?.into_iter().filter(is_ours).collect();
    names.sort();
    Ok(names)
}
