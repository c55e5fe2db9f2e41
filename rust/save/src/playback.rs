//! A recording played back for the eye. It holds no profile and no disk, so it can change neither.

use hollowdeep_core::{
    codec::Hash,
    run::{Command, Event, Run},
};

use crate::{
    errors::ReplayError,
    recording::Recording,
    replay::{Replay, RulesSince, without_panic},
    rulebook::Rulebook,
};

/// The most commands that a seek has to replay.
const BETWEEN_SEEK_POINTS: usize = 1800;

#[derive(Clone)]
struct SeekPoint {
    run: Run,
    /// How many commands led to it.
    after: usize,
}

/// Proves a recording a piece at a time, so that a long one never freezes the screen.
pub struct ReplayVerifier {
    playback: Playback,
    goal: Hash,
    rules: RulesSince,
}

pub enum Verification {
    Unfinished(ReplayVerifier),
    Verified(Playback),
}

/// A recording that is known to replay.
pub struct Playback {
    commands: Vec<Command>,
    now: SeekPoint,
    seek_points: Vec<SeekPoint>,
    floors: Vec<(u8, u32)>,
    last_tick: u32,
}

impl ReplayVerifier {
    pub fn new(rules: &Rulebook, file: &[u8]) -> Result<Self, ReplayError> {
        let recording = Recording::read(rules.migrations, file)?;
        let Replay { run, rules } = Replay::from_origin(rules, &recording)?;
        let now = SeekPoint { run, after: 0 };
        let playback = Playback {
            commands: recording.journal.commands().collect(),
            floors: vec![(now.run.view().depth(), now.run.view().tick())],
            seek_points: vec![now.clone()],
            last_tick: recording.state.tick,
            now,
        };
        Ok(Self { playback, goal: recording.hash, rules })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.playback.now.after as f32 / self.playback.commands.len().max(1) as f32
    }

    pub fn advance(mut self, most_commands: usize) -> Result<Verification, ReplayError> {
        let playback = &mut self.playback;
        let played = without_panic(|| (0..most_commands).try_for_each(|_| playback.verify_one()));
        played.map_err(|place| self.rules.explain(place))?;
        if !playback.is_over() {
            return Ok(Verification::Unfinished(self));
        }
        if playback.now.run.hash() != self.goal {
            return Err(self.rules.explain("its end".into()));
        }
        playback.now = playback.seek_points[0].clone();
        Ok(Verification::Verified(self.playback))
    }
}

impl Playback {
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
        self.now.run.apply(command).expect("the verifier played this command")
    }

    /// Goes to just before the step that follows `tick`, or to the end.
    pub fn seek(&mut self, tick: u32) {
        let earlier = self.seek_points.iter().rfind(|point| point.run.view().tick() <= tick);
        self.now = earlier.unwrap_or(&self.seek_points[0]).clone();
        while let Some(command) = self.commands.get(self.now.after)
            && (self.run().view().tick() < tick || !matches!(command, Command::Step(_)))
        {
            self.step();
        }
    }

    fn verify_one(&mut self) -> Result<(), String> {
        let Some(&command) = self.commands.get(self.now.after) else { return Ok(()) };
        self.now.run.apply(command).map_err(|_| format!("command {}", self.now.after))?;
        self.now.after += 1;
        if matches!(command, Command::Descend(_)) {
            self.floors.push((self.run().view().depth(), self.run().view().tick()));
        }
        if self.now.after.is_multiple_of(BETWEEN_SEEK_POINTS) {
            self.seek_points.push(self.now.clone());
        }
        Ok(())
    }
}
