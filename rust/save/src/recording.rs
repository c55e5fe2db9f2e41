//! A run as its beginning and its commands, and the replay that proves them.

use std::{
    iter,
    panic::{AssertUnwindSafe, catch_unwind},
};

use hollowdeep_core::{
    codec::{self, Hash},
    run::{Command, Run, Setup, State},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    check::{self, ensure},
    envelope::{FileKind, open_single, seal, unseal},
    fault::{ReadError, ReplayError},
    migrate,
    rulebook::Rulebook,
    stored::StoredRun,
};

/// Nine hours of play. A longer run is recorded from its last checkpoint.
pub const MOST_COMMANDS: u32 = 1_000_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
// An item has an `Origin` too, and the traced layout tells types apart by name.
#[serde(rename = "RecordingOrigin")]
pub enum Origin {
    Start(Setup),
    /// What came before cannot be replayed, as after a migration.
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
    pub origin: Origin,
    /// Of the rules that can be reached from the origin.
    pub fingerprint: Hash,
    pub journal: Journal,
    /// What the commands led to.
    pub state: State,
    pub hash: Hash,
}

impl Recording {
    pub fn to_file(&self) -> Vec<u8> {
        seal(FileKind::Recording, &[codec::encode(self)])
    }

    pub fn from_file(file: &[u8]) -> Result<Self, ReadError> {
        let recording: Self = open_single(FileKind::Recording, file)?;
        recording.check().map(|()| recording)
    }

    pub(crate) fn check(&self) -> Result<(), ReadError> {
        let first_tick = match &self.origin {
            Origin::Start(setup) => check::setup(setup).map(|()| 0)?,
            Origin::Midway(state) => check::state(state).map(|()| state.tick)?,
        };
        ensure(self.journal.count() <= MOST_COMMANDS.into(), "the number of commands")?;
        ensure(u64::from(first_tick) + self.journal.ticks() == u64::from(self.state.tick), "the tick count")?;
        ensure(Hash::of(&self.state) == self.hash, "the state's hash")?;
        check::state(&self.state)
    }

    /// The run before its first command, if these are the rules that it was played under.
    pub fn beginning(&self, rules: &Rulebook) -> Result<Run, ReplayError> {
        match &self.origin {
            Origin::Start(setup) => Run::start(rules.content().clone(), setup.clone())
                .ok()
                .filter(|run| rules.fingerprint(run.state()) == self.fingerprint)
                .ok_or(ReplayError::OtherRules),
            Origin::Midway(state) => take_up(rules, state, self.fingerprint),
        }
    }
}

impl StoredRun {
    /// Replays from the checkpoint, and returns the run only if that gives the stored state.
    pub(crate) fn verify(&self, rules: &Rulebook) -> Result<Run, ReplayError> {
        let Self { checkpoint, recording, .. } = self;
        let since = recording.journal.commands().skip(checkpoint.after as usize);
        play_to(take_up(rules, &checkpoint.state, checkpoint.fingerprint)?, since, recording)?;
        // Taken up afresh, so that the last command's events are not shown again.
        play_to(Run::resume(rules.content().clone(), recording.state.clone()), iter::empty(), recording)
    }
}

/// Verifies a recording from its beginning, or the run in a save from its checkpoint.
pub fn replay(rules: &Rulebook, file: &[u8]) -> Result<Run, ReplayError> {
    match unseal(FileKind::Save, file) {
        Err(ReadError::Foreign) => {
            let recording = Recording::from_file(file)?;
            play_to(recording.beginning(rules)?, recording.journal.commands(), &recording)
        }
        sections => StoredRun::read(&sections?.get(1).ok_or(ReplayError::NoRun)?.clone()?)?.verify(rules),
    }
}

fn take_up(rules: &Rulebook, state: &State, fingerprint: Hash) -> Result<Run, ReplayError> {
    if rules.fingerprint(state) == fingerprint && migrate::fits(rules, state) {
        Ok(Run::resume(rules.content().clone(), state.clone()))
    } else {
        Err(ReplayError::OtherRules)
    }
}

fn play_to(
    mut run: Run,
    commands: impl Iterator<Item = Command>,
    goal: &Recording,
) -> Result<Run, ReplayError> {
    let play = || {
        commands.enumerate().try_for_each(|(nth, command)| {
            let refused = |refusal| format!("command {nth}, {command:?}, which is refused: {refusal}");
            run.apply(command).map(drop).map_err(refused)
        })
    };
    // Otherwise one bug in the rules would stop the game from ever opening again.
    let played = catch_unwind(AssertUnwindSafe(play)).unwrap_or_else(|_| Err("a panic in the rules".into()));
    played.map_err(ReplayError::Diverged)?;
    if run.hash() == goal.hash {
        return Ok(run);
    }
    let tree = |state| serde_json::to_value(state).expect("a state's maps have text keys");
    Err(ReplayError::Diverged(first_difference("state".into(), &tree(&goal.state), &tree(run.state()))))
}

fn first_difference(path: String, stored: &Value, replayed: &Value) -> String {
    let deeper = match (stored, replayed) {
        (Value::Object(one), Value::Object(other)) if one.keys().eq(other.keys()) => one
            .iter()
            .find(|&(key, value)| *value != other[key])
            .map(|(key, value)| first_difference(format!("{path}.{key}"), value, &other[key])),
        (Value::Array(one), Value::Array(other)) if one.len() != other.len() => {
            Some(format!("{path}: {} stored, {} replayed", one.len(), other.len()))
        }
        (Value::Array(one), Value::Array(other)) => (0..one.len())
            .find(|&index| one[index] != other[index])
            .map(|index| first_difference(format!("{path}[{index}]"), &one[index], &other[index])),
        _ => None,
    };
    deeper.unwrap_or_else(|| {
        format!("{path}: stored {:.80}, replayed {:.80}", stored.to_string(), replayed.to_string())
    })
}
