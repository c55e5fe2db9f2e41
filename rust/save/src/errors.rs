//! What can go wrong, and what the player is told.

use std::io;

use hollowdeep_core::{haven::Denial, run::BadSetup};
use hollowdeep_film::FilmError;
use serde::Serialize;

/// Why bytes were not taken.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("it is not the right kind of Hollowdeep file")]
    Foreign,
    #[error("it was written by a newer version of Hollowdeep")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    Migration(#[from] MigrationError),
}

/// The file may well be sound, and a later version may read it. It is never treated as damaged.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("this version failed to bring it up to date from format {format}: {cause}")]
pub struct MigrationError {
    pub format: u32,
    pub cause: String,
}

impl FileError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<FilmError> for FileError {
    fn from(error: FilmError) -> Self {
        match error {
            FilmError::Damaged(cause) => Self::damaged(format!("in its film, {cause}")),
            FilmError::TooLarge => Self::damaged(error),
        }
    }
}

/// Why a folder cannot be used. Nothing in it has been changed.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another copy of Hollowdeep is using it")]
    InUse,
    #[error("its save was written by a newer version of Hollowdeep")]
    Newer,
    #[error("its save was left as it is, since {0}")]
    Migration(MigrationError),
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("a run is suspended there; end it first")]
    RunLive,
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error(transparent)]
    Setup(#[from] BadSetup),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("a run is suspended; end it first")]
    RunLive,
    #[error(transparent)]
    File(#[from] FileError),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("it is a save with no run in it")]
    NoRun,
    #[error("it was made under other rules or content")]
    OtherRules,
    #[error("the rules are the same, yet the replay differs, first at {0}")]
    Diverged(String),
    #[error("its film is lost")]
    NoFilm,
    #[error("its log cannot be read: {0}")]
    UnreadableLog(String),
    #[error("it could not be filmed under the rules of format 1: {0}")]
    Unconverted(String),
}

/// Something that happened to the player's progress.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "type", content = "detail", rename_all = "snake_case")]
pub enum Notice {
    #[error("the save was carried over to new rules")]
    Updated,
    #[error("the run's world, floor or class is gone, so it ended as if the hero had climbed out")]
    BroughtHome,
    #[error("the latest save is damaged and was set aside; the copy before it was used")]
    FellBack,
    #[error("the run is damaged and was set aside; the profile is safe")]
    RunSetAside,
    #[error("no copy of the save can be read; they were set aside and a new profile begun")]
    ProfileSetAside,
    #[error("the copy before the save held other progress, which was kept as a backup")]
    OtherProgressKept,
    #[error("the replay differs from the save, first at {0}; the stored state was used and the file kept")]
    Diverged(String),
    #[error("the rules failed, and the game went back to its last save")]
    RolledBack,
}
