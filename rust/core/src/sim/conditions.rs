//! Whether a condition of content holds.

use super::Sim;
use crate::{content::*, state::*};

impl Sim<'_> {
    pub(super) fn hold(&self, conditions: &[Condition], owner: Option<usize>, other: Option<usize>) -> bool {
        conditions.iter().all(|condition| self.holds(condition, owner, other))
    }

    fn holds(&self, condition: &Condition, owner: Option<usize>, other: Option<usize>) -> bool {
        let state = &*self.state;
        let (own, target) =
            (owner.map(|index| &state.actors[index]), other.map(|index| &state.actors[index]));
        let near = |own: &Actor, within: Px| {
            let (at, uid) = (own.at, own.uid);
            state
                .actors
                .iter()
                .filter(move |a| a.uid != uid && a.can_be_hit() && a.at.within(at, within.units()))
        };
        let standing_on = |actor: &Actor| state.floor.grid.terrain(actor.cell);
        match *condition {
            Condition::TargetHas(status) => target.is_some_and(|target| target.has(status)),
            Condition::OwnHas(status) => own.is_some_and(|own| own.has(status)),
            Condition::TargetBelow(share) => target.is_some_and(|target| target.is_below(share)),
            Condition::OwnBelow(share) => own.is_some_and(|own| own.is_below(share)),
            Condition::TargetHero => other == Some(super::HERO),
            Condition::TargetOn(terrain) => target.and_then(standing_on) == Some(terrain),
            Condition::OwnOn(terrain) => own.and_then(standing_on) == Some(terrain),
            Condition::TargetGreat => target.is_some_and(|target| {
                target.derived.is_boss || target.monster.is_some_and(|monster| monster.elite.is_some())
            }),
            Condition::Closer(distance) => {
                own.zip(target).is_some_and(|(own, target)| own.at.within(target.at, distance.units()))
            }
            Condition::Still(ticks) => own.is_some_and(|own| state.tick >= own.walked_at + ticks.0),
            Condition::Hot(heat) => state.hero.heat >= heat.0,
            Condition::Enraged => own.and_then(|own| own.monster).is_some_and(|monster| monster.enraged),
            Condition::Allies(least) => self.allies().count() >= least.0.into(),
            Condition::Crowded { foes, within } => own
                .is_some_and(|own| near(own, within).filter(|a| a.side != own.side).count() >= foes.0.into()),
            Condition::FriendHurt(within) => own
                .is_some_and(|own| near(own, within).any(|a| a.side == own.side && a.health < a.full_health)),
            Condition::Depth(depth) => state.place.depth >= depth.0,
            Condition::Flagged(flag) => state.flags.range((flag, 0)..=(flag, u8::MAX)).next().is_some(),
            Condition::Thirsty => state.hero.drunk > 0,
            Condition::Not(ref inner) => !self.holds(inner, owner, other),
        }
    }

    /// The indices of the hero's living allies, oldest first.
    pub(super) fn allies(&self) -> impl Iterator<Item = usize> {
        self.cache.ally_places.iter().copied().filter(|&index| self.state.actors[index].health > 0)
    }

    /// Whenever actors have changed places.
    pub(super) fn list_allies(&mut self) {
        let (actors, places) = (&self.state.actors, &mut self.cache.ally_places);
        places.clear();
        places.extend((1..actors.len()).filter(|&index| actors[index].side == Side::Hero));
    }
}
