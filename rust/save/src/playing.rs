//! A run with all that is needed to store it.

use hollowdeep_core::{
    codec::Hash,
    haven::Haul,
    run::{Command, Refusal, Run},
};

use crate::{
    logged::LoggedRun,
    logger::Logger,
    recording::{Journal, MOST_COMMANDS, Recording, RecordingOrigin},
    rulebook::Rulebook,
    stored::{MOST_SINCE_CHECKPOINT, RunKind, StoredRun},
};

pub(crate) struct Playing {
    pub kind: RunKind,
    pub run: Run,
    pub haul: Option<Haul>,
    pub logger: Logger,
    checkpoint: Checkpoint,
    /// The loaded recording's, until a command changes the state.
    pub first_hash: Option<Hash>,
}

/// Where loading replays from, and the commands since.
struct Checkpoint {
    origin: RecordingOrigin,
    fingerprint: Option<Hash>,
    journal: Journal,
    commands: u32,
}

impl Checkpoint {
    fn at(rules: &Rulebook, run: &Run) -> Self {
        let (origin, fingerprint) =
            (RecordingOrigin::Midway(run.state().clone().into()), rules.fingerprint(run.state()));
        Self { origin, fingerprint: Some(fingerprint), journal: Journal::default(), commands: 0 }
    }

    fn recording(&self, run: &Run, first_hash: Option<Hash>) -> Recording {
        let hash = run.hash();
        Recording {
            origin: self.origin.clone(),
            fingerprint: self.fingerprint,
            journal: self.journal.clone(),
            state: run.state().clone(),
            hash,
            first_hash: first_hash.unwrap_or(hash),
        }
    }
}

impl Playing {
    pub fn start(rules: &Rulebook, generation: u32, kind: RunKind, run: Run) -> Self {
        let origin = RecordingOrigin::Start(Box::new(run.state().setup.clone()));
        let checkpoint = Checkpoint { origin, ..Checkpoint::at(rules, &run) };
        let logger = Logger::begin(generation, &checkpoint.recording(&run, None), None);
        Self { kind, run, haul: None, logger, checkpoint, first_hash: None }.filmed(rules)
    }

    /// Goes on from a new checkpoint. With no `history`, the commands that prove the run begin there too.
    pub fn afresh(
        rules: &Rulebook,
        stored: StoredRun,
        run: Run,
        mut logger: Logger,
        history: Option<&Recording>,
    ) -> Self {
        let checkpoint = Checkpoint::at(rules, &run);
        logger.begin_proof(history.unwrap_or(&checkpoint.recording(&run, None)));
        // The history knows an ended run by this.
        let first_hash = stored.haul.is_some().then_some(stored.recording.first_hash);
        Self { kind: stored.kind, run, haul: stored.haul, logger, checkpoint, first_hash }.filmed(rules)
    }

    /// `run` must be in the stored state, and `logger` at the stored mark.
    pub fn resume(rules: &Rulebook, stored: StoredRun, run: Run, logger: Logger) -> Self {
        let StoredRun { generation: _, kind, recording, haul, log: _ } = stored;
        let Recording { origin, fingerprint, journal, state: _, hash: _, first_hash } = recording;
        let checkpoint = Checkpoint { origin, fingerprint, commands: journal.count() as u32, journal };
        Self { kind, run, haul, logger, checkpoint, first_hash: Some(first_hash) }.filmed(rules)
    }

    /// An ended run has been filmed to its end.
    fn filmed(mut self, rules: &Rulebook) -> Self {
        if self.run.ending().is_none() {
            self.logger.shoot(rules, &self.run);
        }
        self
    }

    pub fn apply(&mut self, rules: &Rulebook, command: Command) -> Result<(), Refusal> {
        self.run.apply(command)?;
        self.first_hash = None;
        self.logger.note(command);
        self.logger.shoot(rules, &self.run);
        self.checkpoint.journal.push(command);
        self.checkpoint.commands += 1;
        let is_too_long = self.logger.mark().commands > MOST_COMMANDS;
        if is_too_long
            || matches!(command, Command::Descend(_))
            || self.checkpoint.commands >= MOST_SINCE_CHECKPOINT
        {
            self.checkpoint = Checkpoint::at(rules, &self.run);
        }
        if is_too_long {
            self.logger.begin_proof(&self.since_checkpoint());
        }
        Ok(())
    }

    fn since_checkpoint(&self) -> Recording {
        self.checkpoint.recording(&self.run, self.first_hash)
    }

    pub fn logged(&self) -> LoggedRun {
        self.logger.logged(self.since_checkpoint())
    }

    /// The log must have been cut since the last command.
    pub fn to_stored(&self, generation: u32) -> StoredRun {
        let (recording, haul) = (self.since_checkpoint(), self.haul.clone());
        StoredRun { generation, kind: self.kind, recording, haul, log: Some(self.logger.mark()) }
    }
}
