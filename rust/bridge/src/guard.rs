//! Every call from a script passes through here, so that a panic anywhere ends the same way:
//! the game goes back to its last save and leaves a notice, and the script gets a well-formed answer.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    rc::Rc,
    time::{Duration, Instant},
};

use godot::prelude::*;
use hollowdeep_core::haven::Denial;
use serde_json::{Value, json};

use crate::{game::Game, variant::to_reason};

/// A view that fails this soon after the last failure fails on the save itself. Going back again would
/// rebuild the screen for ever, and leave no way to give the run up.
const SAME_FAILURE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Failures {
    last: Option<Instant>,
    /// Shared with the game's spectators, which have no save to go back to and nobody to tell.
    in_spectator: Rc<Cell<bool>>,
    is_spectator: bool,
    is_next_rehearsed: bool,
}

impl Failures {
    pub fn of_spectator(&self) -> Self {
        Self { in_spectator: self.in_spectator.clone(), is_spectator: true, ..Self::default() }
    }
}

impl Game {
    /// For a call that changes nothing. After a panic it is answered from the last save.
    pub(crate) fn read<T: Default>(&mut self, call: impl Fn(&Self) -> T) -> T {
        let is_repeat = |last: Instant| last.elapsed() < SAME_FAILURE;
        let last_failure = self.failures.last;
        self.catch(|this| call(this)).unwrap_or_else(|| {
            if !last_failure.is_some_and(is_repeat) {
                self.roll_back();
            }
            self.catch(|this| call(this)).unwrap_or_default()
        })
    }

    /// `None` after a panic.
    pub(crate) fn change<T>(&mut self, call: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let outcome = self.catch(call);
        if outcome.is_none() {
            self.roll_back();
        }
        outcome
    }

    /// Makes a change that may be refused, and returns "" or the reason.
    pub(crate) fn attempt(
        &mut self,
        change: impl FnOnce(&mut hollowdeep_save::SaveGame) -> Result<(), Value>,
    ) -> GString {
        to_reason(self.change(|this| change(this.game_mut())).unwrap_or(Err(json!(Denial::Unknown))))
    }

    pub(crate) fn answer_for_spectators(&mut self) {
        if !self.failures.is_spectator && self.failures.in_spectator.take() {
            self.roll_back();
        }
    }

    fn catch<T>(&mut self, call: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            if std::mem::take(&mut self.failures.is_next_rehearsed) {
                unwind();
            }
            call(self)
        }));
        outcome.inspect_err(|_| self.failures.last = Some(Instant::now())).ok()
    }

    fn roll_back(&mut self) {
        if self.failures.is_spectator {
            self.failures.in_spectator.set(true);
        } else if let Some(game) = &mut self.opened {
            game.roll_back();
        }
    }
}

/// A panic that logs nothing.
fn unwind() {
    resume_unwind(Box::new(()));
}

#[godot_api(secondary)]
impl Game {
    /// For tests, and only in a debug build: the next call panics.
    #[cfg(debug_assertions)]
    #[func]
    fn rehearse_panic(&mut self) {
        (self.failures.is_next_rehearsed, self.failures.last) = (true, None);
    }
}
