//! Effects that find targets of their own: chains, picks, spreading statuses and turned shapes.

use super::{Sim, effects::Cause};
use crate::{content::*, geom::Vec2, state::*};

/// No chain jumps more often than this, at any rank.
pub(crate) const LONGEST_CHAIN: usize = 16;

impl Sim<'_> {
    /// Whether something that goes from `from` can come to a foe of the cause's side.
    fn can_reach(&self, cause: &Cause, from: Vec2, within: Px, index: usize) -> bool {
        let actor = &self.state.actors[index];
        actor.side != cause.source.side
            && actor.can_be_hit()
            && actor.at.within(from, within.units() + actor.derived.radius)
            && self.cache.sight.has(actor.cell)
            && self.state.floor.grid.has_line(from, actor.at)
    }

    fn jump(&mut self, cause: &Cause, from: Vec2, target: usize) {
        self.emit(Event::Jumped { from, to: self.state.actors[target].at, by: cause.source.blame });
    }

    pub(super) fn chain(
        &mut self,
        cause: &Cause,
        jumps: i32,
        within: Px,
        wanted: &[Condition],
        effects: &[Effect],
    ) {
        let mut from = cause.target.map_or(cause.at, |target| self.state.actors[target].at);
        let mut visited = [cause.target; LONGEST_CHAIN + 1];
        for jump in 1..=LONGEST_CHAIN.min(jumps as usize) {
            let fits = |&index: &usize| {
                !visited.contains(&Some(index))
                    && self.can_reach(cause, from, within, index)
                    && self.hold(wanted, cause.owner, Some(index))
            };
            let far = |&index: &usize| (self.state.actors[index].at - from).length_squared();
            let Some(next) = (0..self.state.actors.len()).filter(fits).min_by_key(far) else { return };
            self.jump(cause, from, next);
            self.deliver(effects, &Cause { from, ..cause.clone() }, next);
            (from, visited[jump]) = (self.state.actors[next].at, Some(next));
        }
    }

    pub(super) fn pick(
        &mut self,
        cause: &Cause,
        foe: Preference,
        within: Px,
        wanted: &[Condition],
        effects: &[Effect],
    ) {
        let from = cause.owner.map_or(cause.at, |owner| self.state.actors[owner].at);
        let fits = |&index: &usize| {
            self.state.actors[index].doing != Doing::Asleep
                && self.can_reach(cause, from, within, index)
                && self.hold(wanted, cause.owner, Some(index))
        };
        let order = |&index: &usize| {
            let actor = &self.state.actors[index];
            let key = match foe {
                Preference::Nearest => (actor.at - from).length(),
                Preference::Farthest => -(actor.at - from).length(),
                Preference::Weakest => actor.health,
                Preference::Strongest => -actor.health,
            };
            (self.state.hero.chosen != Some(actor.uid), key)
        };
        if let Some(picked) = (0..self.state.actors.len()).filter(fits).min_by_key(order) {
            self.jump(cause, from, picked);
            let direction = (self.state.actors[picked].at - from).direction().unwrap_or(cause.direction);
            self.deliver(effects, &Cause { from, direction, ..cause.clone() }, picked);
        }
    }

    pub(super) fn spread(&mut self, cause: &Cause, status: Status, within: Px, ticks: Period) {
        let Some(host) = cause.target else { return };
        let (from, stacks) = (self.state.actors[host].at, self.state.actors[host].stacks(status));
        let mut left = if stacks > 0 { MOST_REACHED } else { 0 };
        for index in 0..self.state.actors.len() {
            if left > 0 && index != host && self.can_reach(cause, from, within, index) {
                left -= 1;
                self.jump(cause, from, index);
                self.inflict(cause, index, status, ticks, stacks);
            }
        }
    }

    pub(super) fn turn_shape(&mut self, cause: &Cause, effects: &[Effect]) {
        let Some((attack, area)) = cause.shape else { return };
        self.emit(Event::Landed { attack, area, side: cause.source.side });
        let (mut left, cause) = (MOST_REACHED, Cause { from: area.origin, shape: None, ..cause.clone() });
        for index in 0..self.state.actors.len() {
            let actor = &self.state.actors[index];
            let is_foe =
                actor.side != cause.source.side && actor.can_be_hit() && self.cache.sight.has(actor.cell);
            if left > 0 && is_foe && area.covers(actor.at, actor.derived.space) {
                left -= 1;
                self.deliver(effects, &cause, index);
            }
        }
    }
}
