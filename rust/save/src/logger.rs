//! Films a run as it is played, and makes the records of its log.

use std::{
    mem,
    panic::{AssertUnwindSafe, catch_unwind},
};

use hollowdeep_core::{
    codec::{self, Hash},
    run::{Command, Run},
};
use hollowdeep_film::{Footage, Recorder};

use crate::{
    log::{LogMark, LogRecord},
    logged::LoggedRun,
    migration::FORMAT,
    recording::{Journal, Recording},
    rulebook::Rulebook,
};

/// Some four hours of play.
const MOST_TAIL_BYTES: usize = 16 << 20;

pub(crate) struct Logger {
    mark: LogMark,
    /// The records made since the game opened, so that no fault of the disk costs them while it runs.
    tail: Vec<u8>,
    /// These three are for the next record.
    origin: Option<Vec<u8>>,
    commands: Journal,
    /// `None` from a panic until the next record.
    recorder: Option<Recorder>,
}

impl Logger {
    /// `history` is all that has been played so far.
    pub fn begin(generation: u32, history: &Recording, unfilmed_start: Option<Hash>) -> Self {
        let run = Hash::of(&(generation, history.hash));
        let mut logger = Self::resume(LogMark { run, records: 0, last: run, commands: 0, unfilmed_start });
        logger.begin_proof(history);
        logger
    }

    pub fn resume(mark: LogMark) -> Self {
        let (commands, recorder) = (Journal::default(), Some(Recorder::default()));
        Self { mark, tail: Vec::new(), origin: None, commands, recorder }
    }

    /// Forgets all that came after `mark`. Its records may stay, since nothing leads to them.
    pub fn roll_back(self, mark: LogMark) -> Self {
        Self { tail: self.tail, ..Self::resume(mark) }
    }

    pub fn mark(&self) -> LogMark {
        self.mark
    }

    /// From now on the run is proved by `history` and the commands that follow. The film goes on.
    pub fn begin_proof(&mut self, history: &Recording) {
        (self.origin, self.commands) = (Some(codec::encode(history)), Journal::default());
        self.mark.commands = history.journal.count() as u32;
    }

    pub fn note(&mut self, command: Command) {
        self.commands.push(command);
        self.mark.commands += 1;
    }

    pub fn shoot(&mut self, rules: &Rulebook, run: &Run) {
        self.with_recorder(|recorder| (rules.shoot)(recorder, run));
    }

    /// Makes a record of all that is new, and returns the bytes to append.
    pub fn cut(&mut self) -> Vec<u8> {
        let footage = self.with_recorder(Recorder::take).unwrap_or_default();
        self.recorder.get_or_insert_default();
        let mut bytes = Vec::new();
        if self.origin.is_some() || !self.commands.0.is_empty() || !footage.is_empty() {
            self.mark = self.write_record(&footage, &mut bytes);
            (self.origin, self.commands) = Default::default();
        }
        if self.tail.len() > MOST_TAIL_BYTES {
            self.tail = mem::take(&mut self.tail).split_off(MOST_TAIL_BYTES / 2);
        }
        self.tail.extend(&bytes);
        bytes
    }

    /// With every command so far, and the footage up to the last record.
    pub fn logged(&self, since_checkpoint: Recording) -> LoggedRun {
        let mut tail = self.tail.clone();
        LoggedRun { mark: self.write_record(&[], &mut tail), tail, since_checkpoint }
    }

    fn write_record(&self, footage: &[Footage], log: &mut Vec<u8>) -> LogMark {
        let record = LogRecord {
            run: self.mark.run,
            number: self.mark.records,
            previous: self.mark.last,
            format: FORMAT,
            origin: self.origin.clone(),
            commands: codec::encode(&self.commands),
            footage: Footage::to_bytes(footage),
        };
        LogMark { records: record.number.saturating_add(1), last: record.write(log), ..self.mark }
    }

    /// A fault in filming costs a second of film, and nothing else.
    fn with_recorder<T>(&mut self, work: impl FnOnce(&mut Recorder) -> T) -> Option<T> {
        let recorder = self.recorder.as_mut()?;
        let done = catch_unwind(AssertUnwindSafe(|| work(recorder))).ok();
        if done.is_none() {
            self.recorder = None;
        }
        done
    }
}
