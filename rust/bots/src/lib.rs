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
pub mod heads;
pub mod navigation;
pub mod schools;
pub mod senses;
pub mod temperament;
pub mod worth;

use hollowdeep_core::run::{Command, View};

use self::habits::Habits;
pub use self::{
    heads::{Head, Mind},
    planner::Planner,
    play::*,
    random::Random,
    scripted::ScriptedBot,
};

pub trait Bot: Send {
    fn name(&self) -> &'static str;

    /// Goes up whenever the same view and seed could give another choice.
    fn version(&self) -> u32;

    /// A command that the run allows. The run must not be over.
    fn choose(&mut self, view: View) -> Command;
}

pub const NAMES: [&str; 16] = [
    "band",
    "steady",
    "flatfoot",
    "unhurried",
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
pub enum UnknownBot {
    #[error("there is no bot `{0}`; the bots are {names}", names = NAMES.join(", "))]
    Hands(String),
    #[error("there is no head `{0}`; the heads are {names}", names = Head::ALL.map(Head::name).join(", "))]
    Head(String),
    #[error("`random` presses buttons blindly, so it takes no head")]
    Headless,
}

/// `name` is one of [`NAMES`], for those hands with the `plain` head, or `hands+head`.
pub fn by_name(name: &str, seed: u64) -> Result<Box<dyn Bot>, UnknownBot> {
    let (hands, head_name) = name.split_once('+').unwrap_or((name, Head::Plain.name()));
    let head = Head::ALL.into_iter().find(|head| head.name() == head_name);
    let head = head.ok_or_else(|| UnknownBot::Head(head_name.into()))?;
    if let Some(habits) = Habits::ALL.into_iter().find(|habits| habits.name == hands) {
        Ok(Box::new(ScriptedBot::with(habits, Mind::new(head, seed), seed)))
    } else if let Some(planner) = Planner::named(hands, head, seed) {
        Ok(Box::new(planner))
    } else if hands != "random" {
        Err(UnknownBot::Hands(hands.into()))
    } else if name.contains('+') && head != Head::Random {
        Err(UnknownBot::Headless)
    } else {
        Ok(Box::new(Random::new(seed)))
    }
}
