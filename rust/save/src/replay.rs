//! Proving a stored state by playing the commands that led to it.
//!
//! The replay is the proof. A fingerprint only says whether one that fails is a bug or an update.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use hollowdeep_core::{
    codec::Hash,
    run::{Command, Run, State},
};
use serde_json::Value;

use crate::{
    disk::LogDisk,
    errors::{FileError, ReplayError},
    id_repair,
    playback::Loading,
    recording::{Recording, RecordingOrigin},
    rulebook::Rulebook,
    run_file::RunFile,
    shelf::Conversions,
};

/// Verifies a recording, or the run in a save from its checkpoint on.
pub fn replay(rules: &Rulebook, file: &[u8]) -> Result<Run, ReplayError> {
    RunFile::of_any(rules.migrations, file, None)?.recording.replay(rules)
}

/// What is found by reading a run to its end.
pub struct Review {
    pub recording: Recording,
    /// Its commands lead to its state under today's rules.
    pub is_verified: bool,
    /// Of its film or, if that is lost, of its commands.
    pub first_tick: u32,
}

/// Verifies a recording, or a save with the log that is in `folder`, and plays its film to the end.
pub fn review(rules: &Arc<Rulebook>, file: &[u8], folder: &dyn LogDisk) -> Result<Review, ReplayError> {
    let mut run = RunFile::of_any(rules.migrations, file, Some(folder))?;
    let recording = run.recording.clone();
    let is_verified = match recording.replay(rules) {
        Err(ReplayError::OtherRules) => false,
        replayed => replayed.map(|_| true)?,
    };
    // Filming format 1 takes seconds, and would tell nothing that its commands have not.
    let is_start_proved = is_verified && recording.first_tick() == 0 && run.unfilmed_start.take().is_some();
    if is_verified && run.has_nothing_to_show() {
        return Ok(Review { first_tick: recording.first_tick(), recording, is_verified });
    }
    let mut playback = Loading::of(rules, run, &Conversions::default()).finish()?;
    while !playback.is_over() {
        playback.step().map_err(FileError::from)?;
    }
    Ok(Review {
        recording,
        is_verified,
        first_tick: if is_start_proved { 0 } else { playback.film().first_tick() },
    })
}

/// A run that is about to be replayed.
struct Replay {
    run: Run,
    rules: RulesSince,
}

/// What the fingerprint says of the rules since the commands were given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RulesSince {
    Same,
    MayHaveChanged,
}

impl RulesSince {
    fn judge(stored: Option<Hash>, today: Hash) -> Self {
        if stored == Some(today) { Self::Same } else { Self::MayHaveChanged }
    }

    /// Why a replay went wrong at `place`.
    fn explain(self, place: String) -> ReplayError {
        match self {
            Self::Same => ReplayError::Diverged(place),
            Self::MayHaveChanged => ReplayError::OtherRules,
        }
    }
}

/// A file may hold what the rules never expected, and one bug in them must not stop the game from ever opening.
fn without_panic<T>(play: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(play)).unwrap_or_else(|_| Err("a panic in the rules".into()))
}

impl Replay {
    fn from_origin(rules: &Rulebook, recording: &Recording) -> Result<Self, ReplayError> {
        let setup = match &recording.origin {
            RecordingOrigin::Start(setup) => &**setup,
            RecordingOrigin::Midway(state) => return Self::from_state(rules, state, recording.fingerprint),
        };
        let start = || Run::start(rules.content().clone(), setup.clone()).map_err(|bad| bad.to_string());
        let run = without_panic(start).map_err(|_| ReplayError::OtherRules)?;
        Ok(Self { rules: RulesSince::judge(recording.fingerprint, rules.fingerprint(run.state())), run })
    }

    fn from_state(rules: &Rulebook, state: &State, fingerprint: Option<Hash>) -> Result<Self, ReplayError> {
        if !id_repair::fits(rules, state) {
            return Err(ReplayError::OtherRules);
        }
        let resume = || Ok(Run::resume(rules.content().clone(), state.clone()));
        let run = without_panic(resume).map_err(|_| ReplayError::OtherRules)?;
        Ok(Self { run, rules: RulesSince::judge(fingerprint, rules.fingerprint(state)) })
    }

    fn play_to(mut self, commands: impl Iterator<Item = Command>, goal: &State) -> Result<Run, ReplayError> {
        let play = || {
            for (nth, command) in commands.enumerate() {
                if let Err(refusal) = self.run.apply(command) {
                    return Err(format!("command {nth}, {command:?}, which is refused: {refusal}"));
                }
            }
            if self.run.hash() == Hash::of(goal) {
                return Ok(());
            }
            let tree = |state| serde_json::to_value(state).expect("a state's maps have text keys");
            Err(first_difference("state".into(), &tree(goal), &tree(self.run.state())))
        };
        without_panic(play).map_err(|place| self.rules.explain(place))?;
        Ok(self.run)
    }
}

impl Recording {
    /// The run before its first command, if today's content can hold it.
    pub fn beginning(&self, rules: &Rulebook) -> Result<Run, ReplayError> {
        Ok(Replay::from_origin(rules, self)?.run)
    }

    fn replay(&self, rules: &Rulebook) -> Result<Run, ReplayError> {
        Replay::from_origin(rules, self)?.play_to(self.journal.commands(), &self.state)
    }

    /// Returns the run only if replaying gives the stored state. The fingerprint is then today's.
    pub(crate) fn verify(&mut self, rules: &Rulebook) -> Result<(Run, RulesSince), ReplayError> {
        let replay = Replay::from_origin(rules, self)?;
        let (since, today) = (replay.rules, rules.fingerprint(replay.run.state()));
        replay.play_to(self.journal.commands(), &self.state)?;
        // Taken up afresh, so that the last command's events are not shown again.
        let afresh = Replay { run: Run::resume(rules.content().clone(), self.state.clone()), rules: since };
        let run = afresh.play_to([].into_iter(), &self.state)?;
        self.fingerprint = Some(today);
        Ok((run, since))
    }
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
