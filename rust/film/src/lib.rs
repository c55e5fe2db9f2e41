//! A film is what the screen was shown of a run, scene by scene. It plays with no simulation, and so under
//! any later rules.
//!
//! It carries its own [layout](layout), with the name of every field and variant, and is read by name. So a
//! view can gain or lose a field, and an enum a variant, with no migration. A rename needs a line in
//! `RENAMED`. The types that derive `Serialize` here, and the coding of columns, never change.

#![forbid(unsafe_code)]

mod columns;
mod conform;
mod datum;
mod decode;
mod encode;
mod film;
mod layout;
mod odds;
mod player;
mod recorder;
mod repair;
mod squeeze;

pub use self::{
    film::{Film, Footage, MOST_UNPACKED_BYTES},
    player::Player,
    recorder::Recorder,
    repair::Cast,
};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FilmError {
    #[error("its film is damaged: {0}")]
    Damaged(&'static str),
    #[error("its film would unpack to more than the game allows")]
    TooLarge,
}

type Result<T> = std::result::Result<T, FilmError>;

fn ensure(holds: bool, what: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(FilmError::Damaged(what)) }
}

#[cfg(test)]
mod tests;
