//! Remembers what was rendered, so that a file which someone has replaced is never overwritten.

use std::{
    collections::BTreeMap,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

const FILE: &str = "rendered.txt";

pub struct Ledger {
    folder: PathBuf,
    hashes: BTreeMap<String, String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum WriteOutcome {
    Written,
    Unchanged,
    /// The file there is not one that was rendered.
    Kept,
}

fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..16].to_owned()
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("new");
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&draft, bytes))
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

impl Ledger {
    pub fn open(folder: &Path) -> Result<Self> {
        let bytes = read_if_there(&folder.join(FILE))?.unwrap_or_default();
        let entry = |line: &str| {
            let (hash, name) =
                line.split_once(' ').with_context(|| format!("{FILE}: `{line}` is not `HASH FILE`"))?;
            Ok((name.to_owned(), hash.to_owned()))
        };
        let hashes = String::from_utf8_lossy(&bytes).lines().map(entry).collect::<Result<_>>()?;
        Ok(Self { folder: folder.to_owned(), hashes })
    }

    /// Writes the file if it is missing, or still as it was last rendered.
    pub fn store(&mut self, name: &str, bytes: &[u8]) -> Result<WriteOutcome> {
        let path = self.folder.join(name);
        let outcome = match read_if_there(&path)? {
            Some(old) if old == bytes => WriteOutcome::Unchanged,
            Some(old) if self.hashes.get(name) != Some(&hash(&old)) => return Ok(WriteOutcome::Kept),
            _ => write(&path, bytes).map(|()| WriteOutcome::Written)?,
        };
        self.hashes.insert(name.to_owned(), hash(bytes));
        let lines: Vec<_> = self.hashes.iter().map(|(name, hash)| format!("{hash} {name}\n")).collect();
        write(&self.folder.join(FILE), lines.concat().as_bytes())?;
        Ok(outcome)
    }
}
