//! Writes a set of files: all of them, or none.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{Refusal, Result};

/// By path from the project's root.
#[derive(Default)]
pub struct Changes {
    pub created: BTreeMap<String, Vec<u8>>,
    pub edited: BTreeMap<String, Edit>,
}

pub struct Edit {
    pub before: String,
    pub after: String,
}

/// How to take back one step.
enum Undo<'a> {
    RemoveFolder(PathBuf),
    RemoveFile(PathBuf),
    Restore(PathBuf, &'a str),
}

impl Changes {
    pub fn write(&self, root: &Path) -> Result<()> {
        let mut steps = Vec::new();
        let Err(mut cause) = self.try_to_write(root, &mut steps) else { return Ok(()) };
        for step in steps.iter().rev() {
            let (path, undone) = match step {
                Undo::RemoveFolder(path) => (path, fs::remove_dir(path)),
                Undo::RemoveFile(path) => (path, fs::remove_file(path)),
                Undo::Restore(path, text) => (path, replace(path, text)),
            };
            if let Err(error) = undone {
                cause += &format!("\nand {} could not be put back as it was: {error}", path.display());
            }
        }
        Err(Refusal(cause))
    }

    fn try_to_write<'a>(&'a self, root: &Path, steps: &mut Vec<Undo<'a>>) -> std::result::Result<(), String> {
        for (path, bytes) in &self.created {
            create(&root.join(path), bytes, steps)
                .map_err(|error| format!("cannot write {path}: {error}"))?;
        }
        for (path, edit) in &self.edited {
            let file = root.join(path);
            replace(&file, &edit.after).map_err(|error| format!("cannot change {path}: {error}"))?;
            steps.push(Undo::Restore(file, &edit.before));
        }
        Ok(())
    }
}

fn create(file: &Path, bytes: &[u8], steps: &mut Vec<Undo>) -> io::Result<()> {
    let missing: Vec<_> = file.ancestors().skip(1).take_while(|folder| !folder.exists()).collect();
    for folder in missing.into_iter().rev() {
        fs::create_dir(folder)?;
        steps.push(Undo::RemoveFolder(folder.into()));
    }
    let mut opened = File::create_new(file)?;
    steps.push(Undo::RemoveFile(file.into()));
    opened.write_all(bytes)
}

/// By rename, so that a full disk leaves the old text. A link stays a link.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let file = fs::canonicalize(file)?;
    if fs::metadata(&file)?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let draft = file.with_file_name(format!(".hollowdeep-new-{}", std::process::id()));
    fs::write(&draft, text).and_then(|()| fs::rename(&draft, &file)).inspect_err(|_| {
        fs::remove_file(&draft).ok();
    })
}
