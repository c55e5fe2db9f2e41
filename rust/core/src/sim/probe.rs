//! What the proofs ask of the rules directly. No command reaches any of this.

use alloc::vec::Vec;

use super::{Sim, effects::Cause};
use crate::{content::*, geom::Vec2, id::Id, state::*};

/// From `Run::probe`. Actors are named by their index in the state.
pub struct Probe<'a>(pub(crate) Sim<'a>);

impl Probe<'_> {
    pub fn perks(&self, actor: usize) -> Vec<PerkId> {
        (0..).map_while(|nth| self.0.nth_perk(actor, nth)).collect()
    }

    pub fn holds(&self, conditions: &[Condition], owner: usize, other: Option<usize>) -> bool {
        self.0.hold(conditions, Some(owner), other)
    }

    pub fn count(&self, tally: Tally, owner: usize, other: Option<usize>) -> i32 {
        self.0.scene(Some(owner), other).count(tally)
    }

    /// Lays an attack on the spot where `actor` stands. It is theirs, or with `wild` a trap's or an omen's.
    pub fn cast(&mut self, attack: Id<AttackDef>, actor: usize, direction: Vec2, wild: Option<Blame>) {
        let (sim, at) = (&self.0, self.0.state.actors[actor].at);
        let cause = wild.map_or_else(|| sim.own_cause(actor), |blame| sim.wild_cause(blame, at));
        self.0.cast(attack, &Cause { aim: Some(actor), direction, ..cause });
    }
}
