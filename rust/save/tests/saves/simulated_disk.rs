//! A disk that keeps only what it has promised to, and can fill up or lose power at any call.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    sync::{Arc, Mutex, MutexGuard},
};

use hollowdeep_core::rng::Rng;
use hollowdeep_save::{Disk, LogDisk};

#[derive(Clone, Default)]
struct File {
    bytes: Vec<u8>,
    synced: Vec<u8>,
}

/// One atomic change of names: the name that goes, and the name that comes with its file.
type Naming = (Option<String>, Option<(String, usize)>);

#[derive(Clone, Copy)]
pub enum Trouble {
    /// Every call fails.
    PowerCut,
    /// Writes stop halfway, and syncs fail.
    Full,
    /// Appends stop halfway, and all else works.
    NoAppending,
}

#[derive(Default)]
struct Platters {
    files: Vec<File>,
    names: BTreeMap<String, usize>,
    synced_names: BTreeMap<String, usize>,
    unsynced_names: Vec<Naming>,
    calls: usize,
    bytes_written: usize,
    /// From this call on.
    trouble: Option<(usize, Trouble)>,
}

fn rename(names: &mut BTreeMap<String, usize>, (goes, comes): &Naming) {
    goes.iter().for_each(|name| _ = names.remove(name));
    names.extend(comes.clone());
}

impl Platters {
    fn find(&self, name: &str) -> io::Result<usize> {
        self.names.get(name).copied().ok_or(ErrorKind::NotFound.into())
    }

    fn name(&mut self, naming: Naming) {
        rename(&mut self.names, &naming);
        self.unsynced_names.push(naming);
    }

    fn trouble(&self) -> Option<Trouble> {
        self.trouble.filter(|&(from, _)| self.calls > from).map(|(_, trouble)| trouble)
    }

    fn needs_room(&self) -> io::Result<()> {
        match self.trouble() {
            None | Some(Trouble::NoAppending) => Ok(()),
            Some(_) => Err(ErrorKind::StorageFull.into()),
        }
    }

    fn find_or_make(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|_| {
            let file = self.files.len();
            self.files.push(File::default());
            self.name((None, Some((name.into(), file))));
            file
        })
    }
}

#[derive(Default)]
pub struct SimulatedDisk(Mutex<Platters>);

impl SimulatedDisk {
    pub fn new() -> Arc<Self> {
        Arc::default()
    }

    pub fn holding(files: &[(&str, &[u8])]) -> Arc<Self> {
        let disk = Self::new();
        for (name, bytes) in files {
            disk.write(name, bytes).and_then(|()| disk.sync(name)).unwrap();
        }
        disk.sync_names().unwrap();
        disk.platters().calls = 0;
        disk
    }

    /// Begins after `calls` more calls.
    pub fn suffer(&self, trouble: Trouble, calls: usize) {
        let mut platters = self.platters();
        platters.trouble = Some((platters.calls + calls, trouble));
    }

    pub fn mend(&self) {
        self.platters().trouble = None;
    }

    pub fn has_suffered(&self) -> bool {
        self.platters().trouble().is_some()
    }

    pub fn bytes_written(&self) -> usize {
        self.platters().bytes_written
    }

    pub fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        let platters = self.platters();
        platters
            .names
            .iter()
            .map(|(name, &file)| (name.clone(), platters.files[file].bytes.clone()))
            .collect()
    }

    pub fn holds(&self, bytes: &[u8]) -> bool {
        self.contents().values().any(|held| held == bytes)
    }

    /// What is found after a power cut: any of the unsynced renames, and unsynced bytes kept, lost, torn or garbled.
    pub fn rebooted(&self, dice: &mut Rng) -> Arc<Self> {
        let platters = self.platters();
        let mut names = platters.synced_names.clone();
        platters
            .unsynced_names
            .iter()
            .filter(|_| dice.chance(50))
            .for_each(|naming| rename(&mut names, naming));
        let mut survivor = |File { bytes, synced }: &File| {
            // An append harms nothing that was there.
            let (safe, added) = bytes.split_at(if bytes.starts_with(synced) { synced.len() } else { 0 });
            let added = match dice.below(4) {
                _ if bytes == synced => return bytes.clone(),
                0 => return bytes.clone(),
                1 => return synced.clone(),
                2 => added[..dice.below(added.len() as u32) as usize].to_vec(),
                _ => added.iter().map(|&byte| if dice.chance(2) { !byte } else { byte }).collect(),
            };
            [safe, &added].concat()
        };
        let files: Vec<_> =
            names.iter().map(|(name, &file)| (name, survivor(&platters.files[file]))).collect();
        Self::holding(&files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])).collect::<Vec<_>>())
    }

    fn platters(&self) -> MutexGuard<'_, Platters> {
        self.0.lock().unwrap()
    }

    fn call(&self) -> io::Result<MutexGuard<'_, Platters>> {
        let mut platters = self.platters();
        platters.calls += 1;
        match platters.trouble() {
            Some(Trouble::PowerCut) => Err(io::Error::other("the power is off")),
            _ => Ok(platters),
        }
    }
}

impl Disk for SimulatedDisk {
    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.call()?.names.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let platters = self.call()?;
        Ok(platters.files[platters.find(name)?].bytes.clone())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut platters = self.call()?;
        let file = platters.find_or_make(name);
        platters.bytes_written += bytes.len();
        let room = platters.needs_room();
        platters.files[file].bytes =
            bytes[..if room.is_ok() { bytes.len() } else { bytes.len() / 2 }].to_vec();
        room
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        let mut platters = self.call()?;
        platters.needs_room()?;
        let file = platters.find(name)?;
        platters.files[file].synced = platters.files[file].bytes.clone();
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut platters = self.call()?;
        let file = platters.find(from)?;
        platters.name((Some(from.into()), Some((to.into(), file))));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let mut platters = self.call()?;
        platters.find(name)?;
        platters.name((Some(name.into()), None));
        Ok(())
    }

    fn sync_names(&self) -> io::Result<()> {
        let mut platters = self.call()?;
        platters.needs_room()?;
        platters.synced_names = platters.names.clone();
        platters.unsynced_names.clear();
        Ok(())
    }
}

impl LogDisk for SimulatedDisk {
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut platters = self.call()?;
        let (file, has_room) = (platters.find_or_make(name), platters.trouble().is_none());
        platters.bytes_written += bytes.len();
        platters.files[file].bytes.extend(&bytes[..if has_room { bytes.len() } else { bytes.len() / 2 }]);
        if has_room { Ok(()) } else { Err(ErrorKind::StorageFull.into()) }
    }

    fn read_end(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = self.read(name)?;
        Ok(bytes.split_off(bytes.len().saturating_sub(most)))
    }
}
