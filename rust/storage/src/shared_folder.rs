//! A folder that the player can reach from outside the game, such as Documents on iOS.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Read},
    path::Path,
    time::SystemTime,
};

use hollowdeep_save::FileKind;

/// A file that may be worth importing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SharedFile {
    pub name: String,
    pub written: Option<SystemTime>,
}

/// The files that begin as that kind does, newest first. Mail may rename one, so the name does not decide;
/// but one with the right `extension` is listed too, so that the player can be told what is wrong with it.
pub fn shared_files(folder: &Path, kind: FileKind, extension: &str) -> io::Result<Vec<SharedFile>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (Ok(name), Ok(facts)) = (entry.file_name().into_string(), entry.metadata()) else { continue };
        let path = entry.path();
        let is_named = path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension));
        let is_draft = name.starts_with('.') || name == crate::EXPORT_DRAFT;
        if facts.is_file() && !is_draft && (is_named || kind_of(&path) == Some(kind)) {
            files.push(SharedFile { name, written: facts.modified().ok() });
        }
    }
    files.sort_by_key(|file| (Reverse(file.written), Reverse(file.name.clone())));
    Ok(files)
}

fn kind_of(path: &Path) -> Option<FileKind> {
    let mut start = [0; 8];
    File::open(path).ok()?.read_exact(&mut start).ok()?;
    FileKind::of(&start).ok()
}
