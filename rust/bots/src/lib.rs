//! Players that see only the player's view.
//!
//! A bot's choice depends on the view and its seed alone. What it remembers is a cache that cannot
//! change an answer, so a new bot can take over a suspended run and end it the same way.

#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

mod errands;
mod habits;
mod planner;
mod play;
mod random;
mod scripted;
mod tricks;

// The parts that a scripted player is made of. The proofs' walker and the campaign are made of them too.
pub mod actions;
pub mod bag;
pub mod dice;
pub mod fighting;
pub mod footwork;
pub mod navigation;
pub mod senses;
pub mod temperament;
pub mod worth;

use hollowdeep_core::run::{Command, View};

use self::habits::Habits;
pub use self::{planner::Planner, play::*, random::Random, scripted::ScriptedBot};

pub trait Bot: Send {
    fn name(&self) -> &'static str;

    /// Goes up whenever the same view and seed could give another choice.
    fn version(&self) -> u32;

    /// A command that the run allows. The run must not be over.
    fn choose(&mut self, view: View) -> Command;
}

pub const NAMES: [&str; 13] = [
    "band",
    "random",
    "greedy",
    "hoarder",
    "careful",
    "no_ability",
    "circler",
    "stutterer",
    "camper",
    "runner",
    "planner",
    "planner_4x",
    "planner_on_band",
];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot `{0}`; the bots are {names}", names = NAMES.join(", "))]
pub struct UnknownBot(pub String);

pub fn by_name(name: &str, seed: u64) -> Result<Box<dyn Bot>, UnknownBot> {
    if let Some(habits) = Habits::ALL.into_iter().find(|habits| habits.name == name) {
        Ok(Box::new(ScriptedBot::with(habits, seed)))
    } else if let Some(planner) = Planner::named(name, seed) {
        Ok(Box::new(planner))
    } else if name == "random" {
        Ok(Box::new(Random::new(seed)))
    } else {
        Err(UnknownBot(name.into()))
    }
}
