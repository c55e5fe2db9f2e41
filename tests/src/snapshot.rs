//! A folder of committed text, compared line by line with what the code gives now.

use std::{fs, io, path::Path};

#[derive(Debug, thiserror::Error)]
#[error("cannot use {0}: {1}")]
pub struct SnapshotError(String, io::Error);

#[derive(Clone, Copy)]
pub struct Snapshots<'a>(pub &'a Path);

impl Snapshots<'_> {
    fn with_path<T>(self, name: &str, act: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, SnapshotError> {
        let path = self.0.join(name);
        act(&path).map_err(|error| SnapshotError(path.display().to_string(), error))
    }

    pub fn has(self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    pub fn read(self, name: &str) -> Result<String, SnapshotError> {
        self.with_path(name, |path| fs::read_to_string(path))
    }

    pub fn write(self, name: &str, text: &str) -> Result<(), SnapshotError> {
        self.with_path(name, |path| {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            fs::write(path, text)
        })
    }

    /// The names of the `.txt` files in a subfolder, without that ending, in order.
    pub fn list(self, folder: &str) -> Result<Vec<String>, SnapshotError> {
        self.with_path(folder, |path| {
            let mut names = Vec::new();
            for entry in fs::read_dir(path)? {
                names.extend(entry?.file_name().to_string_lossy().strip_suffix(".txt").map(String::from));
            }
            names.sort();
            Ok(names)
        })
    }

    pub fn remove_folder(self, folder: &str) -> Result<(), SnapshotError> {
        if self.has(folder) { self.with_path(folder, |path| fs::remove_dir_all(path)) } else { Ok(()) }
    }

    /// The first line in which a file differs from `now`.
    pub fn difference(self, name: &str, now: &str) -> Result<Option<String>, SnapshotError> {
        let kept = self.read(name)?;
        let lines = kept.lines().chain(["(the end)"]).zip(now.lines().chain(["(the end)"]));
        let first = lines.zip(1..).find(|((was, is), _)| was != is);
        Ok(first.map(|((was, is), line)| format!("{name}:{line}\n was {was}\n now {is}")))
    }
}
