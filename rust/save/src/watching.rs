//! A recording played back for the eye. It holds no profile and no disk, so it can change neither.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hollowdeep_core::{
    codec::Hash,
    run::{Command, Event, Run},
};

use crate::{fault::ReplayError, recording::Recording, rulebook::Rulebook};

/// The most commands that a seek has to replay.
const BETWEEN_MARKS: usize = 1800;

#[derive(Clone)]
struct Mark {
    run: Run,
    /// How many commands led to it.
    after: usize,
}

/// Proves a recording a piece at a time, so that a long one never freezes the screen.
pub struct Survey {
    watching: Watching,
    goal: Hash,
}

pub enum Surveyed {
    Partly(Survey),
    Wholly(Watching),
}

/// A recording that is known to replay.
pub struct Watching {
    commands: Vec<Command>,
    now: Mark,
    marks: Vec<Mark>,
    floors: Vec<(u8, u32)>,
    last_tick: u32,
}

// An imported file may hold what the rules never expected.
fn unpanicked<T>(play: impl FnOnce() -> Result<T, ReplayError>) -> Result<T, ReplayError> {
    catch_unwind(AssertUnwindSafe(play))
        .unwrap_or_else(|_| Err(ReplayError::Diverged("a panic in the rules".into())))
}

impl Survey {
    pub fn of(rules: &Rulebook, file: &[u8]) -> Result<Self, ReplayError> {
        let recording = Recording::from_file(file)?;
        let now = Mark { run: unpanicked(|| recording.beginning(rules))?, after: 0 };
        let watching = Watching {
            commands: recording.journal.commands().collect(),
            floors: vec![(now.run.view().depth(), now.run.view().tick())],
            marks: vec![now.clone()],
            last_tick: recording.state.tick,
            now,
        };
        Ok(Self { watching, goal: recording.hash })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.watching.now.after as f32 / self.watching.commands.len().max(1) as f32
    }

    pub fn advance(mut self, most_commands: usize) -> Result<Surveyed, ReplayError> {
        let watching = &mut self.watching;
        unpanicked(|| (0..most_commands).try_for_each(|_| watching.survey_one()))?;
        if !watching.is_over() {
            return Ok(Surveyed::Partly(self));
        }
        if watching.now.run.hash() != self.goal {
            return Err(ReplayError::Diverged("its end".into()));
        }
        watching.now = watching.marks[0].clone();
        Ok(Surveyed::Wholly(self.watching))
    }
}

impl Watching {
    pub fn run(&self) -> &Run {
        &self.now.run
    }

    /// Each depth, with the tick on which it was reached.
    pub fn floors(&self) -> &[(u8, u32)] {
        &self.floors
    }

    pub fn last_tick(&self) -> u32 {
        self.last_tick
    }

    pub fn is_over(&self) -> bool {
        self.now.after == self.commands.len()
    }

    /// Plays the next command. Past the last, nothing happens.
    pub fn step(&mut self) -> &[Event] {
        let Some(&command) = self.commands.get(self.now.after) else { return &[] };
        self.now.after += 1;
        self.now.run.apply(command).expect("the survey played this command")
    }

    /// Goes to just before the step that follows `tick`, or to the end.
    pub fn seek(&mut self, tick: u32) {
        let earlier = self.marks.iter().rfind(|mark| mark.run.view().tick() <= tick);
        self.now = earlier.unwrap_or(&self.marks[0]).clone();
        while let Some(command) = self.commands.get(self.now.after)
            && (self.run().view().tick() < tick || !matches!(command, Command::Step(_)))
        {
            self.step();
        }
    }

    fn survey_one(&mut self) -> Result<(), ReplayError> {
        let Some(&command) = self.commands.get(self.now.after) else { return Ok(()) };
        let refused = |_| ReplayError::Diverged(format!("command {}", self.now.after));
        self.now.run.apply(command).map_err(refused)?;
        self.now.after += 1;
        if matches!(command, Command::Descend(_)) {
            self.floors.push((self.run().view().depth(), self.run().view().tick()));
        }
        if self.now.after.is_multiple_of(BETWEEN_MARKS) {
            self.marks.push(self.now.clone());
        }
        Ok(())
    }
}
