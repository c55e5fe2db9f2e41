//! Gates, bands and measurements. See docs/balance.md.
//!
//! A [`Study`] lists cells, each one bot in one kit on a numbered row of seeds. A [`BalanceSummary`] holds what has been
//! played of them. [`Findings`] are a function of the two alone, so neither cores nor interruptions can change them.
//! A [`Comparison`] stands apart from those: it plays two content folders on the same seeds, and judges no gate.

#![forbid(unsafe_code)]

mod account;
mod bands;
pub mod campaign;
mod cell;
mod changes;
mod choices;
mod comparison;
mod costs;
mod difference;
mod drafts;
mod experiments;
mod figures;
mod findings;
pub mod fit;
mod gates;
pub mod kits;
mod long_game;
mod measures;
mod nearness;
mod regression;
mod statistics;
mod study;
mod summary;

pub use self::{
    account::{Account, Line},
    bands::{BAND_SEEDS, BOSS_BEATEN, COMPLETION},
    cell::{BalanceCell, RunResult},
    changes::{Change, ChangeKind},
    comparison::{Comparison, EntryComparison, MOST_TRIALS, WorldComparison},
    costs::{Cost, Costs},
    difference::{Difference, Signal},
    drafts::Drafts,
    findings::{Check, Findings, Measurement, Topic},
    statistics::{Interval, Verdict},
    study::{Disagreement, Study, StudyPart, StudyPlan},
    summary::{BadSummary, BalanceSummary},
};
