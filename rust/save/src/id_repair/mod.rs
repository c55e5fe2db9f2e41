//! Id repair: fitting what was stored to the content of today. For older formats, see `migration`.
//!
//! One walk meets every id, so it serves three ends: it repairs a state, it tells whether a state needs
//! repair, and it lists what a state names. Every struct that holds an id, or holds what does, is taken apart
//! whole, so a new field in one does not compile until it is named here.

mod belongings;
mod floor;
mod progression;
mod run;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use hollowdeep_core::{
    content::{CharmDef, Content, Def, Key},
    haven::{Haul, Profile},
    id::Id,
    run::State,
};

use crate::{retired::Retired, rulebook::Rulebook};

/// The run's world, floor or class is gone. What the hero carries has been repaired, and can be banked.
pub(crate) struct Stranded;

pub(crate) fn run(rules: &Rulebook, state: &mut State) -> Result<(), Stranded> {
    IdRepair::new(rules).run(state)
}

pub(crate) fn profile(rules: &Rulebook, profile: &mut Profile) {
    IdRepair::new(rules).profile(profile);
}

pub(crate) fn haul(rules: &Rulebook, haul: &mut Haul) {
    IdRepair::new(rules).haul(haul);
}

/// Whether the state can be played as it is.
pub(crate) fn fits(rules: &Rulebook, state: &State) -> bool {
    let mut repaired = state.clone();
    run(rules, &mut repaired).is_ok() && repaired == *state
}

pub(crate) fn named_by(rules: &Rulebook, state: &State) -> BTreeSet<Key> {
    let mut repair = IdRepair::new(rules);
    _ = repair.run(&mut state.clone());
    repair.met
}

/// What becomes of an id that is gone and has no replacement.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfGone {
    /// The player owned it.
    Refund,
    /// It was only known of, or is paid for elsewhere.
    Forget,
}

struct IdRepair<'a> {
    content: &'a Content,
    retired: &'a Retired,
    met: BTreeSet<Key>,
    /// Coin for what could not be replaced.
    owed: u32,
}

impl<'a> IdRepair<'a> {
    fn new(rules: &'a Rulebook) -> Self {
        Self { content: rules.content(), retired: &rules.retired, met: BTreeSet::new(), owed: 0 }
    }

    /// Puts a replacement in the place of a removed id. Returns false if there is none.
    fn keep<D: Def>(&mut self, id: &mut Id<D>) -> bool {
        self.met.insert((*id).into());
        let Some(heir) = self.retired.heir(self.content, (*id).into()) else { return false };
        *id = Id::new(heir);
        true
    }

    /// Like [`IdRepair::keep`], for something of which there are `count`.
    fn keep_or<D: Def>(&mut self, if_gone: IfGone, id: &mut Id<D>, count: u32) -> bool {
        let is_kept = self.keep(id);
        if !is_kept && if_gone == IfGone::Refund {
            self.owed = self.owed.saturating_add(self.retired.refund((*id).into()).saturating_mul(count));
        }
        is_kept
    }

    fn keep_some<D: Def>(&mut self, if_gone: IfGone, place: &mut Option<Id<D>>) {
        if let Some(id) = place
            && !self.keep_or(if_gone, id, 1)
        {
            *place = None;
        }
    }

    fn keep_set<D: Def>(&mut self, if_gone: IfGone, ids: &mut BTreeSet<Id<D>>) {
        for mut id in mem::take(ids) {
            if self.keep_or(if_gone, &mut id, 1) {
                ids.insert(id);
            }
        }
    }

    /// Two charms that have become one are a rank of it, as far as it has ranks.
    fn keep_picks(&mut self, picks: &mut Vec<Id<CharmDef>>) {
        let mut ranks = BTreeMap::new();
        picks.retain_mut(|id| {
            self.keep(id) && {
                let rank = ranks.entry(*id).or_insert(0);
                *rank += 1;
                *rank <= u32::from(self.content.top_rank(*id))
            }
        });
    }

    /// Keeps the order, and drops the second of two that have become one.
    fn keep_list<D: Def>(&mut self, ids: &mut Vec<Id<D>>) {
        let mut seen = BTreeSet::new();
        ids.retain_mut(|id| self.keep(id) && seen.insert(*id));
    }
}
