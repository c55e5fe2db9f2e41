//! A run: its state, the commands that change it, and the events and view that come out.

mod actor;
mod command;
mod deeds;
mod event;
mod imagine;
mod laws;
mod state;
mod view;

use alloc::{sync::Arc, vec::Vec};

pub use self::{actor::*, command::*, deeds::Deeds, event::*, state::*, view::*};
pub use crate::sim::Probe;
use crate::{
    codec::Hash,
    content::*,
    id::Id,
    item::Gear,
    sim::{self, Cache, Sim},
};

impl Setup {
    /// With nothing brought.
    pub fn fresh(world: Id<WorldDef>, class: Id<ClassDef>, seed: u64) -> Self {
        Self {
            seed,
            world,
            class,
            gear: Vec::new(),
            supplies: Vec::new(),
            traits: Vec::new(),
            odds: 0,
            vows: Vec::new(),
            gentle: false,
        }
    }

    /// In the world's expected gear.
    pub fn expected(content: &Content, world: Id<WorldDef>, class: Id<ClassDef>, seed: u64) -> Self {
        let expected = &content[world].expected;
        let first_for =
            |slot| expected.gear.iter().find(|&&id| content[id].slot == slot && content[id].suits(class));
        let gear =
            Slot::ALL.into_iter().filter_map(first_for).map(|&id| Gear::plain(content, id, expected.level.0));
        Self {
            gear: gear.collect(),
            traits: expected.traits.iter().copied().filter(|&id| content[id].class == class).collect(),
            odds: expected.odds.0,
            ..Self::fresh(world, class, seed)
        }
    }

    /// Whether content has all that this names, and the class can use it.
    pub fn check(&self, content: &Content) -> Result<(), BadSetup> {
        let mut keys: Vec<Key> = alloc::vec![self.world.into(), self.class.into()];
        for gear in &self.gear {
            keys.push(gear.base.into());
            keys.extend(gear.affixes.iter().flatten().map(|&id| Key::from(id)));
        }
        keys.extend(self.supplies.iter().map(|&id| Key::from(id)));
        keys.extend(self.traits.iter().map(|&id| Key::from(id)));
        keys.extend(self.vows.iter().map(|&id| Key::from(id)));
        if let Some(&key) = keys.iter().find(|&&key| content.entry(key).is_none()) {
            return Err(BadSetup::Unknown(key));
        }
        let rules = content.rules();
        let in_slot = |slot| self.gear.iter().filter(|gear| content[gear.base].slot == slot).count();
        let fits = Slot::ALL.into_iter().all(|slot| in_slot(slot) <= 1)
            && self.gear.iter().all(|gear| content[gear.base].suits(self.class))
            && self.traits.iter().all(|&id| content[id].class == self.class)
            && self.traits.iter().enumerate().all(|(place, id)| !self.traits[..place].contains(id))
            && self.vows.iter().enumerate().all(|(place, id)| !self.vows[..place].contains(id))
            && self.supplies.len() <= rules.bag.0.into()
            && usize::from(self.odds) <= rules.odds.len();
        if fits { Ok(()) } else { Err(BadSetup::Unfit) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    #[error("content has no {0}")]
    Unknown(Key),
    #[error("the class cannot bring that gear, those supplies, those traits, those odds or those vows")]
    Unfit,
}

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
        sim::allows(&self.content, &self.state, &self.cache.outfit, command)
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
