//! Players that see only the player's view.
//!
//! A bot's choice depends on the view and its seed alone. What it remembers is a cache that cannot
//! change an answer, so a new bot can take over a suspended run and end it the same way.

#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

mod actions;
mod bag;
mod band;
mod dice;
mod errands;
mod fighting;
mod footwork;
mod navigation;
mod play;
mod random;
mod senses;
mod temperament;
mod worth;

use hollowdeep_core::run::{Command, View};

pub use self::{band::Band, play::*, random::Random};

pub trait Bot: Send {
    fn name(&self) -> &'static str;

    /// Goes up whenever the same view and seed could give another choice.
    fn version(&self) -> u32;

    /// A command that the run allows. The run must not be over.
    fn choose(&mut self, view: View) -> Command;
}

pub const NAMES: [&str; 2] = ["band", "random"];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot `{0}`; the bots are {names}", names = NAMES.join(", "))]
pub struct UnknownBot(pub String);

pub fn by_name(name: &str, seed: u64) -> Result<Box<dyn Bot>, UnknownBot> {
    match name {
        "band" => Ok(Box::new(Band::new(seed))),
        "random" => Ok(Box::new(Random::new(seed))),
        _ => Err(UnknownBot(name.into())),
    }
}
