//! The rules of Hollowdeep. Commands go in; events and a view come out.
//!
//! There is no `std` here, so no clock, file, thread, hash map or unseeded randomness can reach an outcome.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic, clippy::disallowed_types)]

extern crate alloc;

pub mod codec;
pub mod content;
pub mod floor;
pub mod geom;
pub mod haven;
pub mod id;
pub mod item;
pub mod ladder;
pub mod loot;
pub mod rng;
pub mod run;
mod sim;

/// Goes up, with the goldens, whenever the same seed and commands would give another outcome.
pub const RULES_VERSION: u32 = 2;
