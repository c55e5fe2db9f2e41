//! Proving a stored state by playing the commands that led to it.
//!
//! The replay is the proof. A fingerprint only says whether one that fails is a bug or an update.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hollowdeep_core::{
    codec::Hash,
    run::{Command, Run, State},
};
use serde_json::Value;

use crate::{
    envelope::{FileKind, unseal},
    errors::ReplayError,
    id_repair,
    recording::{Recording, RecordingOrigin},
    rulebook::Rulebook,
    stored::{Checkpoint, StoredRun},
};

/// Verifies a recording, or the run in a save.
pub fn replay(rules: &Rulebook, file: &[u8]) -> Result<Run, ReplayError> {
    if FileKind::of(file)? == FileKind::Save {
        let envelope = unseal(FileKind::Save, file)?;
        if envelope.sections.len() < 2 {
            return Err(ReplayError::NoRun);
        }
        return envelope.read::<StoredRun>(rules.migrations, 1)?.verify(rules);
    }
    let recording = Recording::read(rules.migrations, file)?;
    Replay::from_origin(rules, &recording)?.play_to(recording.journal.commands(), &recording.state)
}

/// A run that is about to be replayed.
pub(crate) struct Replay {
    pub run: Run,
    pub rules: RulesSince,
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
    pub fn explain(self, place: String) -> ReplayError {
        match self {
            Self::Same => ReplayError::Diverged(place),
            Self::MayHaveChanged => ReplayError::OtherRules,
        }
    }
}

/// A file may hold what the rules never expected, and one bug in them must not stop the game from ever opening.
pub(crate) fn without_panic<T>(play: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(play)).unwrap_or_else(|_| Err("a panic in the rules".into()))
}

impl Replay {
    pub fn from_origin(rules: &Rulebook, recording: &Recording) -> Result<Self, ReplayError> {
        let setup = match &recording.origin {
            RecordingOrigin::Start(setup) => setup,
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
}

impl StoredRun {
    /// Returns the run only if replaying gives the stored state. The fingerprints are then today's.
    pub(crate) fn verify(&mut self, rules: &Rulebook) -> Result<Run, ReplayError> {
        let Self { checkpoint: Checkpoint { state, fingerprint, after }, recording, .. } = self;
        let from_checkpoint = Replay::from_state(rules, state, *fingerprint)?;
        let since = from_checkpoint.rules;
        from_checkpoint.play_to(recording.journal.commands().skip(*after as usize), &recording.state)?;
        // Taken up afresh, so that the last command's events are not shown again.
        let afresh =
            Replay { run: Run::resume(rules.content().clone(), recording.state.clone()), rules: since };
        let run = afresh.play_to([].into_iter(), &recording.state)?;
        if since == RulesSince::MayHaveChanged {
            // The history is kept only if all of it still plays, or what comes next could never be watched.
            let from_origin = Replay { rules: since, ..Replay::from_origin(rules, recording)? };
            let at_origin = rules.fingerprint(from_origin.run.state());
            from_origin.play_to(recording.journal.commands().take(*after as usize), state)?;
            recording.fingerprint = Some(at_origin);
            *fingerprint = Some(rules.fingerprint(state));
        }
        Ok(run)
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
