//! Synthesises the game's effects, music and ambience, and measures sound files. See docs/sound.md.

pub mod ambience;
pub mod codec;
pub mod effects;
mod filter;
pub mod ledger;
pub mod measure;
pub mod music;
mod reverb;
pub mod signal;
pub mod sources;
