//! A content folder as it was when it was read.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, TomlError};

use crate::{PaintError, lines};

pub struct Folder {
    pub(crate) root: PathBuf,
    pub(crate) files: Vec<File>,
}

pub(crate) struct File {
    pub name: String,
    pub text: String,
    pub document: Result<DocumentMut, TomlError>,
}

impl File {
    pub fn new(name: String, text: String) -> Self {
        Self { document: lines::plain(&text).parse(), name, text }
    }

    /// Its entries of one kind, as (id, entry).
    pub fn entries(&self, kind: &str) -> impl Iterator<Item = (&str, &Item)> {
        let table = self.document.as_ref().ok().and_then(|document| document.get(kind)?.as_table_like());
        table.into_iter().flat_map(|table| table.iter())
    }

    /// The folder that it lies in, ending in a slash unless that is the top.
    pub fn folder(&self) -> &str {
        self.name.trim_end_matches(|letter| letter != '/')
    }
}

impl Folder {
    pub fn read(root: &Path) -> Result<Self, PaintError> {
        let files = hollowdeep_files::read_content(root)?;
        Ok(Self {
            root: root.into(),
            files: files.into_iter().map(|(name, text)| File::new(name, text)).collect(),
        })
    }

    /// Whether the disk still holds just these files. It parses nothing, so it can be asked often.
    pub fn is_current(&self, root: &Path) -> bool {
        let files = hollowdeep_files::read_content(root).unwrap_or_default();
        let held = self.files.iter().map(|file| (&file.name, &file.text));
        self.root == root && files.iter().map(|(name, text)| (name, text)).eq(held)
    }

    /// Every entry of one kind, as (file, id, entry).
    pub(crate) fn entries(&self, kind: &str) -> impl Iterator<Item = (&File, &str, &Item)> {
        self.files.iter().flat_map(move |file| file.entries(kind).map(move |(id, entry)| (file, id, entry)))
    }

    pub(crate) fn find(&self, kind: &str, id: &str) -> Option<(&File, &Item)> {
        self.entries(kind).find(|found| found.1 == id).map(|(file, _, entry)| (file, entry))
    }
}
