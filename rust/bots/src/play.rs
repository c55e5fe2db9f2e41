//! Lets a bot play a run.

use hollowdeep_core::{
    geom::TICKS_PER_SECOND,
    run::{Command, Ending, Run},
};

use crate::Bot;

/// A run that lasts this long has stalled. It is counted from the run's start, so suspending does not move it.
pub const LONGEST_RUN: u32 = 45 * 60 * TICKS_PER_SECOND;
/// A bot that gives this many commands in one tick has stalled.
const MOST_COMMANDS_A_TICK: u32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Died,
    /// Climbed out.
    Left,
    /// Reached the tick to stop at.
    Suspended,
    /// The bot got nowhere, or gave a command that was refused.
    Stalled,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Died => "died",
            Self::Left => "left",
            Self::Suspended => "suspended",
            Self::Stalled => "stalled",
        }
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Won => Self::Won,
            Ending::Left => Self::Left,
            Ending::Died(_) | Ending::Abandoned => Self::Died,
        }
    }
}

/// Plays until the run ends, stalls or reaches the tick `stop_at`.
/// `watch` is called after each command; [`Run::events`] tells what the command caused.
pub fn play(
    run: &mut Run,
    bot: &mut dyn Bot,
    stop_at: Option<u32>,
    mut watch: impl FnMut(Command, &Run),
) -> Outcome {
    let mut idle_commands = 0;
    loop {
        let tick = run.view().tick();
        if let Some(ending) = run.ending() {
            return ending.into();
        }
        if stop_at.is_some_and(|stop| tick >= stop) {
            return Outcome::Suspended;
        }
        if tick >= LONGEST_RUN || idle_commands >= MOST_COMMANDS_A_TICK {
            return Outcome::Stalled;
        }
        let command = bot.choose(run.view());
        if run.apply(command).is_err() {
            return Outcome::Stalled;
        }
        idle_commands = if matches!(command, Command::Step(_)) { 0 } else { idle_commands + 1 };
        watch(command, run);
    }
}

/// Under this percent of health, a coached hero is made whole.
const COACHED_BELOW: i32 = 30;

/// As [`play`], with a hero who is never let die, so that a build can be measured on every floor.
/// It stops, as suspended, as soon as `goes_on` says no.
pub fn play_coached(run: &mut Run, bot: &mut dyn Bot, mut goes_on: impl FnMut(&Run) -> bool) -> Outcome {
    let mut idle_commands = 0;
    while run.ending().is_none() {
        let command = bot.choose(run.view());
        idle_commands = if matches!(command, Command::Step(_)) { 0 } else { idle_commands + 1 };
        if run.view().tick() >= LONGEST_RUN
            || idle_commands >= MOST_COMMANDS_A_TICK
            || run.apply(command).is_err()
        {
            return Outcome::Stalled;
        }
        let (is_wanted, body) = (goes_on(run), run.view().body());
        if body.health * 100 < body.full_health * COACHED_BELOW && run.ending() != Some(Ending::Won) {
            run.tamper(|state| {
                (state.ending, state.candle.dark) = (None, 0);
                state.actors[0].health = state.actors[0].full_health;
            });
        }
        if !is_wanted {
            return Outcome::Suspended;
        }
    }
    run.ending().map_or(Outcome::Stalled, Outcome::from)
}
