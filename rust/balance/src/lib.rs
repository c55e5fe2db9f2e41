//! Gates, bands and measurements. See docs/balance.md.
//!
//! A [`Study`] lists cells, each one bot in one kit on a numbered row of seeds. A [`BalanceSummary`] holds what has been
//! played of them. [`Findings`] are a function of the two alone, so neither cores nor interruptions can change them.

#![forbid(unsafe_code)]

mod bands;
pub mod campaign;
mod cell;
mod choices;
mod drafts;
mod experiments;
mod findings;
pub mod fit;
mod gates;
mod kits;
mod measures;
mod regression;
mod statistics;
mod study;
mod summary;

pub use self::{
    bands::{BAND_SEEDS, BOSS_BEATEN, COMPLETION},
    cell::{BalanceCell, RunResult},
    drafts::Drafts,
    findings::{Check, Findings, Measurement, Topic},
    statistics::{Interval, Verdict},
    study::{Disagreement, Study, StudyPart, StudyPlan},
    summary::{BadSummary, BalanceSummary},
};
