//! The recordings of a folder, the logs that they are made from, and the films made of format 1 files.

use std::{
    io,
    sync::{Arc, Weak},
};

use hollowdeep_core::codec::Hash;
use hollowdeep_film::Film;

use crate::{
    disk::LogDisk,
    logged::LoggedRun,
    migration::Migration,
    run_file::RunFile,
    store::{if_there, named, put_by_way_of},
};

pub(crate) const RECORDINGS: &str = "run-";
const CONVERSIONS: &str = "film-";
const SUFFIX: &str = ".hdrun";
const KEPT: usize = 100;

/// Whether a file is one of those that hold film, and so may be large.
pub(crate) fn holds_film(name: &str) -> bool {
    name.starts_with(RECORDINGS) || name.starts_with(CONVERSIONS)
}

fn recording_name(generation: u32) -> String {
    format!("{RECORDINGS}{generation:010}{SUFFIX}")
}

/// The file named for that generation, but only if it is of the run that ended on `hash`.
pub(crate) fn recording(
    (disk, migrations): (&dyn LogDisk, &[Migration]),
    generation: u32,
    hash: Hash,
) -> io::Result<Option<Vec<u8>>> {
    // One that cannot be read is no other run, and whoever plays it is told what is wrong with it.
    let is_another =
        |file: &Vec<u8>| RunFile::read(migrations, file).is_ok_and(|it| it.recording.first_hash != hash);
    Ok(if_there(disk.read(&recording_name(generation)))?.filter(|file| !is_another(file)))
}

/// Gives an ended run its file, unless it has a sound one.
pub(crate) fn record(
    (disk, migrations): (&dyn LogDisk, &[Migration]),
    generation: u32,
    run: &LoggedRun,
) -> io::Result<()> {
    let stored = recording((disk, migrations), generation, run.since_checkpoint.first_hash)?;
    if stored.as_ref().is_some_and(|file| RunFile::read(migrations, file).is_ok()) {
        return Ok(());
    }
    let file = run.develop(migrations, Some(disk))?;
    if stored.is_some() && file.has_nothing_to_show() {
        return Ok(());
    }
    put_and_prune(disk, RECORDINGS, &recording_name(generation), &file.to_file())
}

pub(crate) fn remove_logs(disk: &dyn LogDisk, but_for: Option<&str>) -> io::Result<()> {
    let is_log = |name: &&String| {
        let run = name.strip_prefix(RECORDINGS).and_then(|rest| rest.strip_suffix(".log"));
        run.is_some_and(|run| run.len() == 16 && run.bytes().all(|digit| digit.is_ascii_hexdigit()))
    };
    let names = disk.list()?;
    names
        .iter()
        .filter(is_log)
        .filter(|name| Some(name.as_str()) != but_for)
        .try_for_each(|name| disk.remove(name))
}

fn put_and_prune(disk: &dyn LogDisk, prefix: &str, name: &str, file: &[u8]) -> io::Result<()> {
    put_by_way_of(disk, &format!("{prefix}draft.tmp"), name, file)?;
    for old in named(disk, prefix, SUFFIX)?.iter().rev().filter(|other| *other != name).skip(KEPT - 1) {
        disk.remove(old)?;
    }
    disk.sync_names()
}

/// Where a format 1 file's film is kept, so that it is converted once. It does not keep the folder locked.
#[derive(Clone, Default)]
pub struct Conversions {
    folder: Option<Weak<dyn LogDisk>>,
    /// So that names sort by age.
    generation: u32,
}

impl Conversions {
    pub(crate) fn kept_in(disk: &Arc<dyn LogDisk>, generation: u32) -> Self {
        Self { folder: Some(Arc::downgrade(disk)), generation }
    }

    pub(crate) fn find(&self, migrations: &[Migration], old: &[u8]) -> Option<Film> {
        let disk = self.folder.as_ref()?.upgrade()?;
        let names = named(&*disk, CONVERSIONS, SUFFIX).ok()?;
        let ending = name_ending(old);
        let stored = disk.read(names.iter().rfind(|name| name.ends_with(&ending))?).ok()?;
        let (stored, source) =
            (RunFile::read(migrations, &stored).ok()?, RunFile::of_any(migrations, old, None).ok()?);
        (stored.recording.first_hash == source.recording.first_hash).then_some(stored.film)
    }

    /// If it fails, the file is only converted again.
    pub(crate) fn keep(&self, migrations: &[Migration], old: &[u8], film: &Film) {
        let Some(disk) = self.folder.as_ref().and_then(Weak::upgrade) else { return };
        let Ok(source) = RunFile::of_any(migrations, old, None) else { return };
        let converted = RunFile { recording: source.recording, film: film.clone(), unfilmed_start: None };
        let name = format!("{CONVERSIONS}{:010}{}", self.generation, name_ending(old));
        _ = put_and_prune(&*disk, CONVERSIONS, &name, &converted.to_file());
    }
}

fn name_ending(old: &[u8]) -> String {
    format!("-{:.16}{SUFFIX}", Hash::of(&old))
}
