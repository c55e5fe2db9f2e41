//! Meta-progression: the daily descent, seed codes, records and feats. See docs/records.md.

mod code;
mod daily;
mod edition;
mod feats;
mod pasted;
mod records;
mod spelling;

use serde::{Deserialize, Serialize};

pub use self::{
    code::{BadCode, FoundCode, SeedCode},
    daily::Day,
    edition::Edition,
    feats::Feats,
    records::{Best, BestKind, KEPT_DAILIES, KEPT_RUNS, Records, RunRecord},
};
use crate::state::{Ending, State};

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

/// Whether a run was more than begun. Until it is, it earns no feat and brings no new stock, however it ends.
pub(crate) fn is_in_earnest(run: &State) -> bool {
    got_anywhere(run.place.depth, run.codex.kills()) || run.ending == Some(Ending::Won)
}

fn got_anywhere(depth: u8, kills: u32) -> bool {
    depth > 1 || kills > 0
}
