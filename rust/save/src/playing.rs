//! A run with all that is needed to store it.

use hollowdeep_core::{
    codec::Hash,
    haven::Haul,
    run::{Command, Refusal, Run},
};

use crate::{
    recording::{Journal, MOST_COMMANDS, Recording, RecordingOrigin},
    rulebook::Rulebook,
    stored::{Checkpoint, MOST_SINCE_CHECKPOINT, RunKind, StoredRun},
};

pub(crate) struct Playing {
    pub kind: RunKind,
    pub run: Run,
    /// Since the origin.
    pub commands: Vec<Command>,
    pub haul: Option<Haul>,
    origin: RecordingOrigin,
    /// At the origin.
    fingerprint: Option<Hash>,
    checkpoint: Checkpoint,
    /// The loaded recording's, until a command changes the state.
    pub first_hash: Option<Hash>,
}

fn checkpoint(rules: &Rulebook, run: &Run, after: u32) -> Checkpoint {
    Checkpoint { state: run.state().clone(), fingerprint: Some(rules.fingerprint(run.state())), after }
}

impl Playing {
    pub fn from_start(rules: &Rulebook, kind: RunKind, run: Run) -> Self {
        Self {
            origin: RecordingOrigin::Start(run.state().setup.clone()),
            ..Self::from_midway(rules, kind, run)
        }
    }

    pub fn from_midway(rules: &Rulebook, kind: RunKind, run: Run) -> Self {
        let (checkpoint, origin) =
            (checkpoint(rules, &run, 0), RecordingOrigin::Midway(run.state().clone().into()));
        Self {
            kind,
            run,
            commands: Vec::new(),
            haul: None,
            origin,
            fingerprint: checkpoint.fingerprint,
            checkpoint,
            first_hash: None,
        }
    }

    /// `run` must be in the stored state.
    pub fn from_stored(stored: StoredRun, run: Run) -> Self {
        let StoredRun { generation: _, kind, checkpoint, recording, haul } = stored;
        let Recording { origin, fingerprint, journal, state: _, hash: _, first_hash } = recording;
        let commands = journal.commands().collect();
        Self { kind, run, commands, haul, origin, fingerprint, checkpoint, first_hash: Some(first_hash) }
    }

    pub fn apply(&mut self, rules: &Rulebook, command: Command) -> Result<(), Refusal> {
        self.run.apply(command)?;
        self.commands.push(command);
        self.first_hash = None;
        let count = self.commands.len() as u32;
        if count > MOST_COMMANDS {
            *self = Self::from_midway(rules, self.kind, self.run.clone());
        } else if matches!(command, Command::Descend(_))
            || count - self.checkpoint.after >= MOST_SINCE_CHECKPOINT
        {
            self.checkpoint = checkpoint(rules, &self.run, count);
        }
        Ok(())
    }

    pub fn recording(&self) -> Recording {
        let hash = self.run.hash();
        Recording {
            origin: self.origin.clone(),
            fingerprint: self.fingerprint,
            journal: Journal::of(&self.commands),
            state: self.run.state().clone(),
            hash,
            first_hash: self.first_hash.unwrap_or(hash),
        }
    }

    pub fn to_stored(&self, generation: u32) -> StoredRun {
        let (checkpoint, haul) = (self.checkpoint.clone(), self.haul.clone());
        StoredRun { generation, kind: self.kind, checkpoint, recording: self.recording(), haul }
    }
}
