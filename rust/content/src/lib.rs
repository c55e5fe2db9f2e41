//! The game's own content. A development build reads the project's `content/` folder each time it is asked; a
//! release, and any build for a phone, carries a copy.

mod project;

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use hollowdeep_core::{
    codec::Hash,
    content::{Content, Faults},
};
pub use hollowdeep_files::FolderError;

pub use self::project::project_root;

/// (relative name, text). Empty in a development build.
const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// Where content is read from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ContentSource {
    /// The copy in this build, if it has one.
    BuiltIn,
    Folder(PathBuf),
}

/// It prints as one fault to a line.
#[derive(Debug, thiserror::Error)]
pub enum ContentError {
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error(transparent)]
    Faults(#[from] Faults),
}

impl ContentSource {
    /// Where this build finds the game's own content.
    pub fn of_game() -> Self {
        if EMBEDDED.is_empty() {
            let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
            let root = project_root().unwrap_or_else(|| checkout.expect("this crate is in rust/").into());
            Self::Folder(root.join("content"))
        } else {
            Self::BuiltIn
        }
    }

    /// The folder that a designer is working on, even in a release. Outside any project, the game's own content.
    pub fn of_project() -> Self {
        project_root().map_or_else(Self::of_game, |root| Self::Folder(root.join("content")))
    }

    /// The `godot/` beside the content's folder, if there is one.
    pub fn godot(&self) -> Option<PathBuf> {
        let Self::Folder(folder) = self else { return None };
        // A path such as `.` has no name to take off.
        let godot = if folder.file_name().is_some() {
            folder.with_file_name("godot")
        } else {
            folder.join("../godot")
        };
        godot.is_dir().then_some(godot)
    }

    /// Every file as (relative name, text), in name order.
    pub fn files(&self) -> Result<Vec<(String, String)>, FolderError> {
        match self {
            Self::BuiltIn => Ok(EMBEDDED.iter().map(|&(name, text)| (name.into(), text.into())).collect()),
            Self::Folder(folder) => hollowdeep_files::read_content(folder),
        }
    }

    pub fn load(&self) -> Result<Content, ContentError> {
        Ok(Content::load(&self.files()?)?)
    }

    /// As [`Self::load`], but files that are as they were last time are not parsed again. A replay then shares the
    /// game's content.
    pub fn shared(&self) -> Result<Arc<Content>, ContentError> {
        static LAST: Mutex<Option<(Hash, Arc<Content>)>> = Mutex::new(None);
        let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let files = self.files()?;
        let hash = Hash::of(&files);
        if let Some((_, content)) = last().as_ref().filter(|known| known.0 == hash) {
            return Ok(content.clone());
        }
        let content = Arc::new(Content::load(&files)?);
        *last() = Some((hash, content.clone()));
        Ok(content)
    }
}

impl fmt::Display for ContentSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn => f.write_str("the copy built in"),
            Self::Folder(folder) => folder.display().fmt(f),
        }
    }
}

/// The game's own files as (relative name, text), in name order.
pub fn files() -> Result<Vec<(String, String)>, FolderError> {
    ContentSource::of_game().files()
}

/// The game's own content, read and checked.
pub fn load() -> Result<Content, ContentError> {
    ContentSource::of_game().load()
}
