//! What the check reads of `godot/`.

use std::{collections::BTreeSet, fs, io, path::Path};

use walkdir::{DirEntry, WalkDir};

use crate::needs::Need;

pub(crate) const SOUND_RULES: &str = "sound/events.json";

pub struct ArtFolder {
    /// Every file, spelt as it is on the disk: an export minds the case of a name, though Windows and macOS do not.
    pub(crate) paths: BTreeSet<String>,
    /// Empty if there is no such file.
    pub(crate) sound_rules: Vec<u8>,
}

impl ArtFolder {
    pub fn read(godot: &Path) -> io::Result<Self> {
        let is_seen =
            |entry: &DirEntry| entry.depth() == 0 || entry.file_name().as_encoded_bytes()[0] != b'.';
        let mut paths = BTreeSet::new();
        for entry in WalkDir::new(godot).into_iter().filter_entry(is_seen) {
            let path = entry?.into_path();
            if path.is_file() {
                paths.insert(path.strip_prefix(godot).unwrap_or(&path).to_string_lossy().replace('\\', "/"));
            }
        }
        let sound_rules =
            if paths.contains(SOUND_RULES) { fs::read(godot.join(SOUND_RULES))? } else { Vec::new() };
        Ok(Self { paths, sound_rules })
    }

    /// The files that meet a need. There should be one.
    pub fn sources(&self, need: &Need) -> Vec<String> {
        need.paths().filter(|path| self.paths.contains(path)).collect()
    }
}
