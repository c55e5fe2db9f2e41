//! Format migration: from the bytes of an old format to those of the present one. See docs/saves.md.
//!
//! A section is decoded through its format's layout into a tree of names, edited by that format's step, and
//! encoded through the next layout. No live type has a part in that, so a released step is never edited.

mod decode;
mod encode;
mod hashes;
mod layout;
mod steps;
mod tree;

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

pub use self::{
    decode::MOST_TREE_VALUES,
    steps::{FORMAT, MIGRATIONS, PRESENT_LAYOUT},
    tree::{StepResult, Tree},
};
use self::{
    decode::{Decoded, Undecoded},
    encode::EncodedJournal,
    layout::{JOURNAL, Layout},
};
use crate::errors::{FileError, MigrationError};

/// One old format, and the way from it to the next.
#[derive(Clone, Copy)]
pub struct Migration {
    /// A `serde_reflection::Registry`, as JSON.
    pub layout: &'static str,
    pub step: fn(&mut Tree) -> StepResult,
}

/// Takes a value of the type named `root` from `format` through every later step.
pub(crate) fn migrate(
    migrations: &[Migration],
    format: u32,
    root: &str,
    section: &[u8],
) -> Result<Vec<u8>, FileError> {
    let mut bytes = section.to_vec();
    for (place, migration) in migrations.iter().enumerate().skip(format as usize - 1) {
        let next_layout = migrations.get(place + 1).map_or(PRESENT_LAYOUT, |next| next.layout);
        bytes = match convert(migration, next_layout, root, &bytes) {
            Ok(converted) => converted,
            Err(Stopped::Damaged(cause)) => return Err(FileError::Damaged(cause)),
            Err(Stopped::Failed(cause)) => {
                return Err(MigrationError { format: place as u32 + 1, cause }.into());
            }
        };
    }
    Ok(bytes)
}

/// Whose fault it is.
enum Stopped {
    /// The bytes are not what their format says.
    Damaged(String),
    /// The bytes may well be sound.
    Failed(String),
}

impl From<String> for Stopped {
    fn from(cause: String) -> Self {
        Self::Failed(cause)
    }
}

impl From<Undecoded> for Stopped {
    fn from(undecoded: Undecoded) -> Self {
        match undecoded {
            Undecoded::Malformed(cause) => Self::Damaged(cause),
            Undecoded::TooLarge => Self::Failed(format!("it holds more than {MOST_TREE_VALUES} values")),
        }
    }
}

fn convert(migration: &Migration, next_layout: &str, root: &str, bytes: &[u8]) -> Result<Vec<u8>, Stopped> {
    let (old, new) = (Layout::parse(migration.layout)?, Layout::parse(next_layout)?);
    let Decoded { mut value, journal_pieces } = decode::section(&old, old.shape(root)?, bytes)?;
    if !hashes::are_right(&old, root, &mut value)? {
        return Err(Stopped::Damaged("the state's hash cannot be right".into()));
    }
    run_step(migration, &old, root, &mut value)?;
    hashes::retake(&new, root, &mut value)?;

    let mut journal = EncodedJournal::default();
    for piece in journal_pieces {
        let mut entries = piece.decode(&old)?;
        run_step(migration, &old, JOURNAL, &mut entries)?;
        journal.append(&new, &entries)?;
    }
    Ok(encode::section(&new, root, &value, &journal)?)
}

fn run_step(migration: &Migration, layout: &Layout, root: &str, value: &mut Value) -> StepResult {
    let step = || (migration.step)(&mut Tree::new(layout, root, value));
    // Indexing a tree wrongly panics, and that is a failed step like any other.
    catch_unwind(AssertUnwindSafe(step)).unwrap_or_else(|_| Err("the step panicked".into()))
}

#[cfg(test)]
mod tests;
