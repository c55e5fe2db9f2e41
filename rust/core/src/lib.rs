//! The rules of Hollowdeep. Commands go in; events and a view come out.
//!
//! There is no `std` here, so no clock, file, thread, hash map or unseeded randomness can reach an outcome.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic, clippy::disallowed_types)]

extern crate alloc;

// Each paragraph is a layer, and a module uses only those of earlier paragraphs.
pub mod codec;
pub mod geom;
pub mod id;
pub mod rng;

pub mod content;

mod entitlement;
pub mod floor;
pub mod item;

pub mod loot;
mod state;

pub mod fingerprint;
pub mod progression;
mod sim;

pub mod haven;
pub mod run;

mod lints;

/// Goes up, with the goldens, whenever the same seed and commands would give another outcome.
pub const RULES_VERSION: u32 = 5;
