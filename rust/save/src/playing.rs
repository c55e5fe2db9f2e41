//! A run with all that is needed to store it.

use hollowdeep_core::{
    codec::Hash,
    haven::Haul,
    run::{Command, Refusal, Run},
};

use crate::{
    recording::{Journal, MOST_COMMANDS, Origin, Recording},
    rulebook::Rulebook,
    stored::{Checkpoint, Kind, MOST_SINCE_CHECKPOINT, StoredRun},
};

pub(crate) struct Playing {
    pub kind: Kind,
    pub run: Run,
    /// Since the origin.
    pub commands: Vec<Command>,
    pub haul: Option<Haul>,
    origin: Origin,
    /// At the origin.
    fingerprint: Hash,
    checkpoint: Checkpoint,
}

fn checkpoint(rules: &Rulebook, run: &Run, after: u32) -> Checkpoint {
    Checkpoint { state: run.state().clone(), fingerprint: rules.fingerprint(run.state()), after }
}

impl Playing {
    pub fn from_start(rules: &Rulebook, kind: Kind, run: Run) -> Self {
        Self { origin: Origin::Start(run.state().setup.clone()), ..Self::from_midway(rules, kind, run) }
    }

    pub fn from_midway(rules: &Rulebook, kind: Kind, run: Run) -> Self {
        let (checkpoint, origin) = (checkpoint(rules, &run, 0), Origin::Midway(run.state().clone().into()));
        Self {
            kind,
            run,
            commands: Vec::new(),
            haul: None,
            origin,
            fingerprint: checkpoint.fingerprint,
            checkpoint,
        }
    }

    /// `run` must be in the stored state.
    pub fn from_stored(stored: StoredRun, run: Run) -> Self {
        let StoredRun {
            kind,
            checkpoint,
            haul,
            recording: Recording { origin, fingerprint, journal, .. },
            ..
        } = stored;
        Self { kind, run, commands: journal.commands().collect(), haul, origin, fingerprint, checkpoint }
    }

    pub fn apply(&mut self, rules: &Rulebook, command: Command) -> Result<(), Refusal> {
        self.run.apply(command)?;
        self.commands.push(command);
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
        Recording {
            origin: self.origin.clone(),
            fingerprint: self.fingerprint,
            journal: Journal::of(&self.commands),
            state: self.run.state().clone(),
            hash: self.run.hash(),
        }
    }

    pub fn to_stored(&self, chapter: u32) -> StoredRun {
        let (checkpoint, haul) = (self.checkpoint.clone(), self.haul.clone());
        StoredRun { chapter, kind: self.kind, checkpoint, recording: self.recording(), haul }
    }
}
