//! A run as its beginning, its commands, and where they led.

use std::iter;

use hollowdeep_core::{
    codec::Hash,
    progression::RunRecord,
    run::{Command, Setup, State},
};
use hollowdeep_film::Film;
use serde::{Deserialize, Serialize};

use crate::{
    check::{self, ensure},
    errors::FileError,
    reading::Section,
    run_file::RunFile,
};

/// Nine hours of play. The commands of a longer run begin again from there.
pub const MOST_COMMANDS: u32 = 1_000_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum RecordingOrigin {
    Start(Box<Setup>),
    /// A checkpoint, or where an update changed the run.
    Midway(Box<State>),
}

/// Commands, each with the number of times in a row that it was given.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Journal(pub Vec<(Command, u32)>);

impl Journal {
    pub(crate) fn push(&mut self, command: Command) {
        self.repeat(command, 1);
    }

    pub(crate) fn repeat(&mut self, command: Command, times: u32) {
        match self.0.last_mut() {
            Some((last, before)) if *last == command => *before = before.saturating_add(times),
            _ => self.0.push((command, times)),
        }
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
    /// With no film.
    pub fn to_file(&self) -> Vec<u8> {
        RunFile { recording: self.clone(), film: Film::default(), unfilmed_start: None }.to_file()
    }

    pub fn from_file(file: &[u8]) -> Result<Self, FileError> {
        Ok(RunFile::from_file(file)?.recording)
    }

    /// Where its commands begin.
    pub fn first_tick(&self) -> u32 {
        if let RecordingOrigin::Midway(state) = &self.origin { state.tick } else { 0 }
    }

    /// Whether this is the run that a line of the history tells of, whatever format either was stored in.
    pub fn is_of(&self, record: &RunRecord) -> bool {
        self.first_hash == record.hash
    }
}

impl Section for Journal {
    const TYPE_NAME: &str = "Journal";

    fn check(&self) -> Result<(), FileError> {
        ensure(self.count() <= MOST_COMMANDS.into(), "the number of commands")
    }
}

impl Section for Recording {
    const TYPE_NAME: &str = "Recording";

    fn check(&self) -> Result<(), FileError> {
        match &self.origin {
            RecordingOrigin::Start(setup) => check::setup(setup)?,
            RecordingOrigin::Midway(state) => check::state(state)?,
        }
        self.journal.check()?;
        ensure(
            u64::from(self.first_tick()) + self.journal.ticks() == u64::from(self.state.tick),
            "the tick count",
        )?;
        ensure(Hash::of(&self.state) == self.hash, "the state's hash")?;
        check::state(&self.state)
    }
}
