//! A run: commands go in, and events and a view come out. It is the only door to the simulation.

mod cards;
mod forecast;
mod imagine;
mod prices;
mod travel;
mod view;

use alloc::sync::Arc;

pub use self::{cards::*, forecast::*, prices::*, travel::Halt, view::*};
use crate::{
    codec::Hash,
    content::*,
    sim::{self, Cache, Sim},
};
pub use crate::{
    sim::{Injury, Probe},
    state::*,
};

#[derive(Debug, Clone)]
pub struct Run {
    content: Arc<Content>,
    state: State,
    cache: Cache,
}

impl Run {
    pub fn start(content: Arc<Content>, setup: Setup) -> Result<Self, BadSetup> {
        setup.check(&content)?;
        let mut run = Self { state: sim::opening_state(&content, setup), content, cache: Cache::default() };
        run.sim().begin();
        Ok(run)
    }

    /// Takes up a state that is known to agree with `content`.
    pub fn resume(content: Arc<Content>, state: State) -> Self {
        let mut run = Self { content, state, cache: Cache::default() };
        run.sim().rebuild();
        run
    }

    fn sim(&mut self) -> Sim<'_> {
        Sim::new(&self.content, &mut self.state, &mut self.cache)
    }

    /// Carries out a command and returns what happened, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<&[Event], Refusal> {
        self.allows(command)?;
        self.cache.events.clear();
        self.sim().carry_out(command);
        Ok(&self.cache.events)
    }

    /// The one test of legality, for players, bots and buttons.
    #[inline]
    pub fn allows(&self, command: Command) -> Result<(), Refusal> {
        sim::allows(&self.content, &self.state, &self.cache, command)
    }

    /// What the last command, or the start of the run, caused.
    pub fn events(&self) -> &[Event] {
        &self.cache.events
    }

    /// What the player can know.
    pub fn view(&self) -> View<'_> {
        View { run: self }
    }

    /// The whole truth, for saves, banking and tests. Bots use [`Run::view`].
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Changes the state from outside the rules, for proofs and tests.
    pub fn tamper(&mut self, change: impl FnOnce(&mut State)) {
        change(&mut self.state);
        self.sim().rebuild();
    }

    /// Puts questions and attacks to the rules directly, for proofs.
    pub fn probe(&mut self) -> Probe<'_> {
        Probe(self.sim())
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    pub fn hash(&self) -> Hash {
        Hash::of(&self.state)
    }
}
