//! Meta-progression: the daily descent, seed codes, records and feats. See docs/records.md.

mod code;
mod daily;
mod edition;
mod feats;
mod records;

use serde::{Deserialize, Serialize};

pub use self::{
    code::{BadCode, SeedCode},
    daily::Day,
    edition::Edition,
    feats::Feats,
    records::{Best, BestKind, KEPT_DAILIES, KEPT_RUNS, Records, RunRecord},
};

/// How a run came to be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Through the gate, on a seed that nobody chose.
    Descent,
    /// The first attempt at a day's descent.
    Daily(Day),
    /// A later one.
    Practice(Day),
    /// From a code.
    Seeded,
}

impl Mode {
    /// Whether it banks, unlocks, earns feats and sets bests. Any run leaves a line in the history.
    pub fn counts(self) -> bool {
        matches!(self, Self::Descent | Self::Daily(_))
    }
}
