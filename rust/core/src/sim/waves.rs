//! A big fight comes in waves, and the ground shows where each will rise.

use super::{HERO, Sim};
use crate::state::*;

/// A wave waits for a hero who is more cells than this outside its room, so that none rises unseen.
const NEAR: i32 = 3;

impl Sim<'_> {
    pub(super) fn next_wave(&self, room: u8) -> Option<u8> {
        let waiting = self.state.floor.spawns.iter().filter(|spawn| spawn.room == Some(room));
        waiting.map(|spawn| spawn.wave).min()
    }

    pub(super) fn call_wave_if_due(&mut self, index: u8) {
        let room = &self.state.floor.rooms[usize::from(index)];
        let is_due = room.roused
            && !room.cleared
            && room.rect.grown(NEAR).contains(self.state.actors[HERO].cell)
            && self.residents(index).count() <= self.rules.crowd.overlap.0.into();
        let Some(wave) = self.next_wave(index).filter(|_| is_due) else { return };
        let first = self.state.actors.len();
        self.bring_in(|_, spawn| (spawn.room, spawn.wave) == (Some(index), wave));
        self.mark_as_coming(first, |_| true);
    }

    /// Of the actors from index `first` on, those that are `wanted`.
    pub(super) fn mark_as_coming(&mut self, first: usize, wanted: fn(&Actor) -> bool) {
        let until = self.state.tick + self.rules.crowd.warning.0;
        let mut any = false;
        for actor in self.state.actors[first..].iter_mut().filter(|actor| wanted(actor)) {
            (actor.doing, any) = (Doing::Coming { until }, true);
        }
        if any {
            self.emit(Event::WaveCalled);
        }
    }
}
