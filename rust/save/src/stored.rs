//! The sections of a save. Field and variant order is the format.

use hollowdeep_core::{
    codec,
    haven::{Haul, Profile},
    progression::{Day, Mode},
};
use serde::{Deserialize, Serialize};

use crate::{
    check::{self, MOST_COUNT, ensure},
    envelope::{FileKind, seal},
    errors::FileError,
    log::LogMark,
    reading::Section,
    recording::{MOST_COMMANDS, Recording},
};

/// After this many commands on one floor a new checkpoint is taken, which bounds the size of a save.
pub const MOST_SINCE_CHECKPOINT: u32 = 1800;

/// Why a run is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunKind {
    /// Through the Haven's gate.
    Descent,
    /// From any setup. It takes nothing from the profile and gives it nothing.
    Trial,
    /// The first attempt at a day's descent.
    Daily(Day),
    /// A later one.
    Practice(Day),
    /// From a code.
    Seeded,
}

impl From<Mode> for RunKind {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Descent => Self::Descent,
            Mode::Daily(day) => Self::Daily(day),
            Mode::Practice(day) => Self::Practice(day),
            Mode::Seeded => Self::Seeded,
        }
    }
}

impl RunKind {
    pub fn banks(self) -> bool {
        self.mode().is_some_and(Mode::counts)
    }

    /// How the records know it. They know nothing of a trial.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Descent => Some(Mode::Descent),
            Self::Trial => None,
            Self::Daily(day) => Some(Mode::Daily(day)),
            Self::Practice(day) => Some(Mode::Practice(day)),
            Self::Seeded => Some(Mode::Seeded),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredProfile {
    /// Goes up when a run starts, ends or is put away, and on import.
    /// A run is only ever taken up beside a profile of its own generation.
    pub generation: u32,
    pub has_run: bool,
    pub profile: Profile,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredRun {
    pub generation: u32,
    pub kind: RunKind,
    /// From the last checkpoint, which is where loading replays from.
    pub recording: Recording,
    /// Once it has ended: what it banked.
    pub haul: Option<Haul>,
    /// Format 1 had none, and held the whole run in `recording`.
    pub log: Option<LogMark>,
}

/// One whole save, in memory.
pub(crate) struct Snapshot {
    pub generation: u32,
    pub profile: Profile,
    pub run: Option<StoredRun>,
}

impl Snapshot {
    pub fn to_file(&self) -> Vec<u8> {
        let profile = StoredProfile {
            generation: self.generation,
            has_run: self.run.is_some(),
            profile: self.profile.clone(),
        };
        let mut sections = vec![codec::encode(&profile)];
        if let Some(run) = &self.run {
            sections.push(codec::encode(run));
        }
        seal(FileKind::Save, &sections)
    }
}

impl StoredProfile {
    pub(crate) fn goes_with(&self, run: &StoredRun) -> bool {
        self.has_run && run.generation == self.generation
    }
}

impl Section for StoredProfile {
    const TYPE_NAME: &str = "StoredProfile";

    fn check(&self) -> Result<(), FileError> {
        ensure(self.generation <= MOST_COUNT, "the generation")?;
        check::profile(&self.profile)
    }
}

impl Section for StoredRun {
    const TYPE_NAME: &str = "StoredRun";

    fn check(&self) -> Result<(), FileError> {
        let Self { generation: _, kind: _, recording, haul, log } = self;
        recording.check()?;
        if let Some(log) = log {
            ensure(recording.journal.count() <= MOST_SINCE_CHECKPOINT.into(), "the commands to replay")?;
            ensure(log.commands <= MOST_COMMANDS, "the commands in the log")?;
        }
        ensure(haul.is_some() == recording.state.ending.is_some(), "the haul")?;
        haul.as_ref().map_or(Ok(()), check::haul)
    }
}
