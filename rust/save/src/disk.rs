//! The storage calls that saving is made of, so that tests can crash between any two.

use std::{
    collections::BTreeSet,
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use crate::{envelope::MOST_FILE_BYTES, errors::OpenError, shelf::holds_film, store::if_there};

/// One flat folder. Nothing is durable until it has been synced.
pub trait Disk: Send + Sync {
    fn list(&self) -> io::Result<Vec<String>>;
    /// Stops one byte past [`MOST_FILE_BYTES`].
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn sync(&self, name: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Makes renames and removals durable.
    fn sync_names(&self) -> io::Result<()>;
}

/// One that can hold a run's log, which grows, and has no limit of size.
pub trait LogDisk: Disk {
    /// Makes the file if there is none.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// No more than its last `most` bytes.
    fn read_end(&self, name: &str, most: usize) -> io::Result<Vec<u8>>;
}

/// A real folder, held against other processes until it is dropped or the process dies.
pub struct Folder {
    path: PathBuf,
    /// Where the files that hold film go. Those of format 1 may still be in `path`.
    films: PathBuf,
    _lock: Option<File>,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self, OpenError> {
        if cfg!(target_os = "android") {
            Self::claim_as_on_android(path)
        } else {
            Self::claim_apart(path, path)
        }
    }

    /// Android backs up an app's `files` only while they come to under 25 MB, and never its `no_backup`.
    pub fn claim_as_on_android(path: &Path) -> Result<Self, OpenError> {
        let films = if path.ends_with("files") { &path.with_file_name("no_backup") } else { path };
        Self::claim_apart(path, films)
    }

    fn claim_apart(path: &Path, films: &Path) -> Result<Self, OpenError> {
        fs::create_dir_all(path)?;
        fs::create_dir_all(films)?;
        let lock = OpenOptions::new().create(true).append(true).read(true).open(path.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            // `std` has no file lock on Android, where an app is one process with a folder of its own.
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => Err(error.into()),
            _ => Ok(Self { path: path.into(), films: films.into(), _lock: Some(lock) }),
        }
    }

    /// For reading alone, even while a game is using it.
    pub fn unclaimed(path: &Path) -> Self {
        Self { path: path.into(), films: path.into(), _lock: None }
    }

    /// Reads any file no further than a file of ours could go.
    pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn read_end_of_file(path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most as u64)))?;
        file.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn place_of(&self, name: &str) -> PathBuf {
        if holds_film(name) { &self.films } else { &self.path }.join(name)
    }

    fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.path].into_iter().chain((self.films != self.path).then_some(&self.films))
    }
}

impl Disk for Folder {
    fn list(&self) -> io::Result<Vec<String>> {
        let mut names = BTreeSet::new();
        for folder in self.folders() {
            for entry in fs::read_dir(folder)? {
                names.insert(entry?.file_name().to_string_lossy().into_owned());
            }
        }
        Ok(names.into_iter().collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        if_there(Self::read_file(&self.place_of(name)))?
            .map_or_else(|| Self::read_file(&self.path.join(name)), Ok)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::write(self.place_of(name), bytes)
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        OpenOptions::new().write(true).open(self.place_of(name))?.sync_all()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.place_of(from), self.place_of(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if_there(fs::remove_file(self.place_of(name)))?
            .map_or_else(|| fs::remove_file(self.path.join(name)), Ok)
    }

    fn sync_names(&self) -> io::Result<()> {
        // Windows cannot open a folder, and journals its renames.
        self.folders().filter(|_| cfg!(unix)).try_for_each(|folder| File::open(folder)?.sync_all())
    }
}

impl LogDisk for Folder {
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        OpenOptions::new().create(true).append(true).open(self.place_of(name))?.write_all(bytes)
    }

    fn read_end(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        Self::read_end_of_file(&self.place_of(name), most)
    }
}
