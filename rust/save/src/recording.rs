//! A run as its beginning, its commands, and where they led.

use std::iter;

use hollowdeep_core::{
    codec::{self, Hash},
    progression::RunRecord,
    run::{Command, Setup, State},
};
use serde::{Deserialize, Serialize};

use crate::{
    check::{self, ensure},
    envelope::{FileKind, seal, unseal},
    errors::FileError,
    migration::{MIGRATIONS, Migration},
    reading::Section,
};

/// Nine hours of play. A longer run is recorded from its last checkpoint.
pub const MOST_COMMANDS: u32 = 1_000_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum RecordingOrigin {
    Start(Setup),
    /// What came before cannot be replayed, as after an update that changed it.
    Midway(Box<State>),
}

/// Commands, each with the number of times in a row that it was given.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Journal(pub Vec<(Command, u32)>);

impl Journal {
    pub fn of(commands: &[Command]) -> Self {
        Self(commands.chunk_by(Command::eq).map(|same| (same[0], same.len() as u32)).collect())
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|&(_, times)| u64::from(times)).sum()
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.0.iter().flat_map(|&(command, times)| iter::repeat_n(command, times as usize))
    }

    fn ticks(&self) -> u64 {
        let steps = self.0.iter().filter(|(command, _)| matches!(command, Command::Step(_)));
        steps.map(|&(_, times)| u64::from(times)).sum()
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recording {
    pub origin: RecordingOrigin,
    /// Of the rules that can be reached from the origin, if that is known.
    pub fingerprint: Option<Hash>,
    pub journal: Journal,
    /// What the commands led to.
    pub state: State,
    pub hash: Hash,
    /// What `hash` was when the state was first stored. A migration moves `hash`, and leaves this.
    pub first_hash: Hash,
}

impl Recording {
    pub fn to_file(&self) -> Vec<u8> {
        seal(FileKind::Recording, &[codec::encode(self)])
    }

    pub fn from_file(file: &[u8]) -> Result<Self, FileError> {
        Self::read(&MIGRATIONS, file)
    }

    pub(crate) fn read(migrations: &[Migration], file: &[u8]) -> Result<Self, FileError> {
        unseal(FileKind::Recording, file)?.read_only_section(migrations)
    }

    /// Whether this is the run that a line of the history tells of, whatever format either was stored in.
    pub fn is_of(&self, record: &RunRecord) -> bool {
        self.first_hash == record.hash
    }
}

impl Section for Recording {
    const TYPE_NAME: &str = "Recording";

    fn check(&self) -> Result<(), FileError> {
        let first_tick = match &self.origin {
            RecordingOrigin::Start(setup) => check::setup(setup).map(|()| 0)?,
            RecordingOrigin::Midway(state) => check::state(state).map(|()| state.tick)?,
        };
        ensure(self.journal.count() <= MOST_COMMANDS.into(), "the number of commands")?;
        ensure(u64::from(first_tick) + self.journal.ticks() == u64::from(self.state.tick), "the tick count")?;
        ensure(Hash::of(&self.state) == self.hash, "the state's hash")?;
        check::state(&self.state)
    }
}
