//! Golden runs, and the few that ship in the game for a device to replay.

#![forbid(unsafe_code)]

mod run;
mod shipped;

pub use self::{
    run::{GoldenRun, parse_commands, spell_commands},
    shipped::{Shipped, ShippedRun},
};
