//! The proofs that the game is fair. Unlike the players, they may read the whole state.

#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

mod arenas;
mod candle;
mod ceilings;
mod checklist;
mod escape;
mod first_floor;
mod route;
mod story;
mod walker;
mod walks;
mod yields;

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use hollowdeep_core::{
    content::Content,
    run::{Run, Setup},
};
use rayon::prelude::*;
use serde::Serialize;

pub use self::{
    arenas::arenas,
    candle::candle,
    ceilings::{Ceiling, ceilings},
    escape::{MARGIN_MS, escapes},
    first_floor::first_floor,
    story::story,
    walks::{Walked, walker, walks},
};

/// What a proof is run on.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub content: &'a Arc<Content>,
    /// Changes every run's setup before it starts.
    pub alter: &'a (dyn Fn(&mut Setup) + Sync),
    /// Told how many jobs of a batch are done, and how many it has.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct ProofFailure {
    pub subject: String,
    /// `None` where no run is to blame.
    pub seed: Option<u64>,
    pub cause: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct ProofResult {
    /// What was tried.
    pub summary: String,
    pub failures: Vec<ProofFailure>,
}

impl ProofResult {
    pub fn holds(&self) -> bool {
        self.failures.is_empty()
    }
}

impl<'a> Trial<'a> {
    pub fn of(content: &'a Arc<Content>) -> Self {
        Self { content, alter: &|_| {}, progress: &|_, _| {} }
    }

    /// The error is a failure's cause.
    fn start(&self, mut setup: Setup) -> Result<Run, String> {
        (self.alter)(&mut setup);
        Run::start(self.content.clone(), setup).map_err(|error| format!("the run cannot start: {error}"))
    }

    /// On all cores, with results in the jobs' order.
    fn each<J: Sync, R: Send>(&self, jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
        let done = AtomicUsize::new(0);
        let counted = |job| {
            let result = work(job);
            (self.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, jobs.len());
            result
        };
        jobs.par_iter().with_max_len(1).map(counted).collect()
    }
}
