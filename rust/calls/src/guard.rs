//! Every call passes through here, so that a panic anywhere ends the same way: the game goes back to its
//! last save and leaves a notice.

use std::{
    cell::Cell,
    collections::HashMap,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    rc::Rc,
    sync::LazyLock,
    time::{Duration, Instant},
};

use hollowdeep_views::wire::Value;

use crate::{
    Answer, CallError, GameHost,
    call::{Body, Call},
    calls,
};

/// A view that fails this soon after the last failure fails on the save itself. Going back again would
/// rebuild the screen for ever, and leave no way to give the run up.
const SAME_FAILURE: Duration = Duration::from_secs(1);

static BY_NAME: LazyLock<HashMap<&str, &Call>> =
    LazyLock::new(|| calls::all().map(|call| (call.name, call)).collect());

#[derive(Default)]
pub struct Failures {
    last: Option<Instant>,
    /// Shared with the game's spectators, which have no save to go back to and nobody to tell.
    in_spectator: Rc<Cell<bool>>,
    is_spectator: bool,
    planted: u32,
}

impl Failures {
    pub fn of_spectator(&self) -> Self {
        Self { in_spectator: self.in_spectator.clone(), is_spectator: true, ..Self::default() }
    }

    pub fn plant(&mut self, panics: u32) {
        (self.planted, self.last) = (panics, None);
    }
}

impl GameHost {
    /// Makes the call of that name. One that changes nothing is answered from the last save after a panic.
    pub fn ask(&mut self, name: &str, arguments: &[Value]) -> Answer<Value> {
        let body = &BY_NAME.get(name).ok_or(CallError::NoSuchCall)?.body;
        let last_failure = self.failures.last;
        let answer = self.catch(body, arguments);
        if !matches!(answer, Err(CallError::Panicked)) {
            return answer;
        }
        if matches!(body, Body::Change(_)) {
            self.roll_back();
            return answer;
        }
        if last_failure.is_none_or(|last| last.elapsed() >= SAME_FAILURE) {
            self.roll_back();
        }
        self.catch(body, arguments)
    }

    pub fn call_names() -> impl Iterator<Item = &'static str> {
        calls::all().map(|call| call.name)
    }

    pub(crate) fn answer_for_spectators(&mut self) {
        if !self.failures.is_spectator && self.failures.in_spectator.take() {
            self.roll_back();
        }
    }

    fn catch(&mut self, body: &Body, arguments: &[Value]) -> Answer<Value> {
        let planted = self.failures.planted;
        self.failures.planted = planted.saturating_sub(1);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            if planted > 0 {
                resume_unwind(Box::new(()));
            }
            match body {
                Body::Read(read) => read(self, arguments),
                Body::Change(change) => change(self, arguments),
            }
        }));
        outcome.unwrap_or_else(|_| {
            self.failures.last = Some(Instant::now());
            Err(CallError::Panicked)
        })
    }

    fn roll_back(&mut self) {
        if self.failures.is_spectator {
            self.failures.in_spectator.set(true);
        } else if let Some(sandbox) = &mut self.sandbox {
            sandbox.roll_back();
        } else if let Some(game) = &mut self.opened {
            game.roll_back();
        }
    }
}
