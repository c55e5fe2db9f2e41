//! Wax that monsters steal. It is booked as spent until it is given back, so none is made or lost on the way.

use super::{HERO, Sim};
use crate::state::*;

impl Sim<'_> {
    pub(super) fn steal(&mut self, thief: usize, ticks: u32) {
        let State { candle, ledger, setup, place, actors, .. } = &mut *self.state;
        let (had, actor) = (candle.wax, &mut actors[thief]);
        let wax = if setup.burns_wax(self.content, place.depth) { ticks.min(had) } else { 0 };
        let is_able = wax > 0 && actor.health > 0 && actor.side == Side::Monster;
        let Some(monster) = actor.monster.as_mut().filter(|_| is_able) else { return };
        monster.stolen += wax;
        candle.wax -= wax;
        let floor = ledger.floor_mut(place.depth);
        floor.spent = floor.spent.saturating_add(wax);
        let event = Event::WaxStolen { actor: actor.uid, wax };
        self.emit(event);
        self.tell_of_loss(had);
    }

    /// From any thieves, oldest first.
    pub(super) fn reclaim(&mut self, mut ticks: u32) {
        for thief in 1..self.state.actors.len() {
            ticks -= self.take_back(thief, ticks);
        }
    }

    /// Returns how much it had to give.
    pub(super) fn take_back(&mut self, thief: usize, most: u32) -> u32 {
        let State { candle, ledger, place, actors, .. } = &mut *self.state;
        let Some(monster) = actors[thief].monster.as_mut().filter(|it| it.stolen.min(most) > 0) else {
            return 0;
        };
        let wax = monster.stolen.min(most);
        monster.stolen -= wax;
        (candle.wax, candle.dark) = ((candle.wax + wax).min(MOST_WAX), candle.dark.saturating_sub(wax));
        let floor = ledger.floor_mut(place.depth);
        floor.spent = floor.spent.saturating_sub(wax);
        self.emit(Event::WaxGained { wax });
        wax
    }

    /// It leaves its key, so that no gate stays shut for want of it. A boss never leaves.
    pub(super) fn escape(&mut self, index: usize) {
        let actor = &mut self.state.actors[index];
        let is_able = index != HERO && actor.health > 0 && !actor.derived.is_boss;
        let Some(monster) = actor.monster.as_mut().filter(|_| is_able) else { return };
        let (key, wax) = (monster.sets, core::mem::take(&mut monster.stolen));
        let event = Event::Escaped { actor: actor.uid, wax };
        self.emit(event);
        self.banish(index);
        if let Some(flag) = key {
            self.set_flag(flag);
        }
    }
}
