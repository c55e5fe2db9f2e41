//! Statuses and their stacks, and what they and the ground do to an actor.

use super::{HERO, Sim, effects::Cause};
use crate::{content::*, state::*};

impl Sim<'_> {
    pub(super) fn inflict(
        &mut self,
        cause: &Cause,
        target: usize,
        status: Status,
        ticks: Period,
        stacks: u32,
    ) {
        let (content, actor) = (self.content, &self.state.actors[target]);
        let def = &content[status.id()];
        let quenched = Status::ALL
            .iter()
            .any(|&other| actor.has(other) && content[other.id()].quenches.contains(&status));
        if quenched || self.monster_def(target).is_some_and(|monster| monster.immune.contains(&status)) {
            return;
        }
        let mut ticks = ticks.0 as i32;
        if cause.source.side != actor.side {
            let linger = cause.patron().map_or(0, |owner| self.state.actors[owner].derived.stats.linger.0);
            ticks = percent_of(ticks, 100 + linger);
            ticks = if actor.derived.is_boss { percent_of(ticks, def.on_bosses.0) } else { ticks };
        }
        // What holds the hero cannot be renewed while it lasts, so no crowd can hold them for ever.
        let holds = matches!(status, Status::Root | Status::Stun);
        if ticks <= 0 || (holds && target == HERO && actor.has(status)) {
            return;
        }
        let actor = &mut self.state.actors[target];
        let (uid, is_new) = (actor.uid, !actor.has(status));
        actor.statuses[status as usize] = actor.statuses[status as usize].max(self.state.tick + ticks as u32);
        let extra = &mut actor.extra_stacks[status as usize];
        *extra = (*extra + stacks.saturating_sub(is_new.into())).min(def.stacks.0.saturating_sub(1).into());
        if is_new {
            for &other in &def.quenches {
                (actor.statuses[other as usize], actor.extra_stacks[other as usize]) = (0, 0);
            }
            self.refresh(target);
            self.emit(Event::Inflicted { actor: uid, status });
            if status == Status::Stun {
                self.interrupt(target);
            }
        }
    }

    pub(super) fn cure(&mut self, target: usize, status: Status) {
        self.state.actors[target].extra_stacks[status as usize] = 0;
        if core::mem::take(&mut self.state.actors[target].statuses[status as usize]) != 0 {
            self.refresh(target);
        }
    }

    /// One tick of what the ground and its statuses do to an actor.
    #[inline]
    pub(super) fn endure(&mut self, index: usize) {
        let actor = &self.state.actors[index];
        if (actor.terrain.is_some() || actor.derived.statuses != 0) && actor.can_be_hit() {
            self.suffer(index);
        }
    }

    #[inline(never)]
    fn suffer(&mut self, index: usize) {
        let (content, tick, actor) = (self.content, self.state.tick, &self.state.actors[index]);
        if let Some(terrain) = actor.terrain
            && let def = &content[terrain.id()]
            && !def.effects.is_empty()
            && tick.is_multiple_of(def.every.0)
        {
            let mut cause = self.wild_cause(Blame::Terrain(terrain), actor.at).on(self, index);
            self.run(&def.effects, &mut cause);
        }
        let mut statuses = self.state.actors[index].derived.statuses;
        while statuses != 0 {
            let status = Status::ALL[statuses.trailing_zeros() as usize];
            statuses &= statuses - 1;
            let def = &content[status.id()];
            if def.every.is_some_and(|every| tick.is_multiple_of(every.0)) {
                if def.damage.0 > 0 {
                    self.wear(index, status, def);
                }
                // The dead keep their statuses and stacks, for whatever their death passes on.
                if self.state.actors[index].health <= 0 {
                    return;
                }
                self.heal(index, def.heal.0);
                let actor = &mut self.state.actors[index];
                let worn_off = actor.stacks(status) * def.fades.0 as u32 / 100;
                let extra = &mut actor.extra_stacks[status as usize];
                *extra = extra.saturating_sub(worn_off);
            }
            if self.state.actors[index].statuses[status as usize] <= tick {
                self.cure(index, status);
            }
        }
    }
}
