//! Fitting what was stored to the content of today.
//!
//! One walk meets every id, so it serves three ends: it mends a state, it tells whether a state needs
//! mending, and it lists what a state names. Structs are taken apart whole, so a new field cannot be missed.

mod belongings;
mod floor;
mod ladder;
mod run;

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::{Content, Def, Key},
    haven::{Haul, Profile},
    id::Id,
    run::State,
};

use crate::{retired::Retired, rulebook::Rulebook};

/// The run's world, floor or class is gone. What the hero carries has been mended, and can be banked.
pub(crate) struct Stranded;

pub(crate) fn run(rules: &Rulebook, state: &mut State) -> Result<(), Stranded> {
    Mender::new(rules).run(state)
}

pub(crate) fn profile(rules: &Rulebook, profile: &mut Profile) {
    Mender::new(rules).profile(profile);
}

pub(crate) fn haul(rules: &Rulebook, haul: &mut Haul) {
    Mender::new(rules).haul(haul);
}

/// Whether the state can be played as it is.
pub(crate) fn fits(rules: &Rulebook, state: &State) -> bool {
    let mut mended = state.clone();
    run(rules, &mut mended).is_ok() && mended == *state
}

pub(crate) fn named_by(rules: &Rulebook, state: &State) -> BTreeSet<Key> {
    let mut mender = Mender::new(rules);
    _ = mender.run(&mut state.clone());
    mender.met
}

struct Mender<'a> {
    content: &'a Content,
    retired: &'a Retired,
    met: BTreeSet<Key>,
    /// Coin for what could not be replaced.
    owed: u32,
}

impl<'a> Mender<'a> {
    fn new(rules: &'a Rulebook) -> Self {
        Self { content: rules.content(), retired: &rules.retired, met: BTreeSet::new(), owed: 0 }
    }

    /// Puts a replacement in the place of a removed id. Returns false if there is none.
    fn keep<D: Def>(&mut self, id: &mut Id<D>) -> bool {
        self.met.insert((*id).into());
        self.content.get(*id).is_some()
            || self.retired.heir(self.content, (*id).into()).map(|heir| *id = Id::new(heir)).is_some()
    }

    /// Like [`Mender::keep`], for something of which the player owns `count`.
    fn keep_or_refund<D: Def>(&mut self, id: &mut Id<D>, count: u32) -> bool {
        let is_kept = self.keep(id);
        if !is_kept {
            self.owed = self.owed.saturating_add(self.retired.refund((*id).into()).saturating_mul(count));
        }
        is_kept
    }

    fn keep_some<D: Def>(&mut self, id: &mut Option<Id<D>>) {
        id.take_if(|id| !self.keep(id));
    }

    /// `each` is 1 for what is owned, and 0 for what is only known of.
    fn keep_set<D: Def>(&mut self, ids: &mut BTreeSet<Id<D>>, each: u32) {
        *ids = ids
            .iter()
            .copied()
            .filter_map(|mut id| self.keep_or_refund(&mut id, each).then_some(id))
            .collect();
    }

    /// Keeps the order, and drops the second of two that have become one.
    fn keep_list<D: Def>(&mut self, ids: &mut Vec<Id<D>>, suits: impl Fn(&D) -> bool) {
        let mut seen = BTreeSet::new();
        ids.retain_mut(|id| self.keep(id) && suits(&self.content[*id]) && seen.insert(*id));
    }
}
