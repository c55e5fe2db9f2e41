//! Gates, bands and measurements. See docs/balance.md.
//!
//! A [`Study`] lists cells, each one bot in one kit on a numbered row of seeds. A [`Summary`] holds what has been
//! played of them. [`Findings`] are a function of the two alone, so neither cores nor interruptions can change them.

// Only statistics use floats. No bot and no run can see one.
#![allow(clippy::float_arithmetic)]

mod bands;
mod cell;
mod findings;
mod gates;
mod kits;
mod measures;
mod statistics;
mod study;
mod summary;

pub use self::{
    bands::{BAND_SEEDS, BOSS_BEATEN, COMPLETION},
    cell::{Cell, Record},
    findings::{Check, Findings, Measure, Topic},
    statistics::{Interval, Verdict},
    study::{Disagreement, Part, Plan, Study},
    summary::{BadSummary, Summary},
};
