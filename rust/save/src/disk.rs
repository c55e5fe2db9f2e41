//! The storage calls that saving is made of, so that tests can crash between any two.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use crate::{envelope::MOST_FILE_BYTES, errors::OpenError};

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

/// A real folder, held against other processes until it is dropped or the process dies.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self, OpenError> {
        fs::create_dir_all(path)?;
        let lock = OpenOptions::new().create(true).append(true).read(true).open(path.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            // `std` has no file lock on Android, where an app is one process with a folder of its own.
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => Err(error.into()),
            _ => Ok(Self { path: path.into(), _lock: lock }),
        }
    }

    /// Reads any file no further than a file of ours could go.
    pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Disk for Folder {
    fn list(&self) -> io::Result<Vec<String>> {
        fs::read_dir(&self.path)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Self::read_file(&self.path.join(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::write(self.path.join(name), bytes)
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        OpenOptions::new().write(true).open(self.path.join(name))?.sync_all()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path.join(from), self.path.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path.join(name))
    }

    fn sync_names(&self) -> io::Result<()> {
        // Windows cannot open a folder, and journals its renames.
        if cfg!(unix) { File::open(&self.path)?.sync_all() } else { Ok(()) }
    }
}
