//! What a player has: a profile and at most one run, changed and stored together.

mod game;

pub use game::Game;
