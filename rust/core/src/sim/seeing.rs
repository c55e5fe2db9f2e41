//! What the hero sees, and whom.

use super::{Cache, HERO, Sim};
use crate::{content::*, floor::Sight, geom::CELL, state::*};

/// A foe that hunts the hero is not lost behind a pillar or in the dark, nor just round a known corner.
#[inline]
pub(crate) fn is_shown(rules: &RulesDef, state: &State, cache: &Cache, actor: &Actor) -> bool {
    let is_heard = || {
        let is_near = actor.at.within(state.actors[HERO].at, i32::from(rules.sight) * CELL);
        cache.room.is_some_and(|room| room.contains(actor.cell))
            || is_near && state.sealed.is_none() && state.floor.seen.has(actor.cell)
    };
    actor.side == Side::Hero
        || actor.can_be_hit() && cache.sight.has(actor.cell)
        || actor.is_awake_foe() && is_heard()
}

/// Whether nothing that the hero knows of is awake, coming or in the air.
#[inline]
pub(crate) fn is_calm(rules: &RulesDef, state: &State, cache: &Cache) -> bool {
    let stirs = |actor: &Actor| {
        matches!(actor.doing, Doing::Coming { .. })
            || actor.is_awake_foe() && is_shown(rules, state, cache, actor)
    };
    state.sealed.is_none()
        && !state.actors.iter().any(stirs)
        && state.strikes.iter().all(|strike| strike.source.side == Side::Hero)
        && state.shots.iter().all(|shot| shot.source.side == Side::Hero)
}

/// Whether a foe is awake to the hero, or has just been hurt. Only then does the candle burn.
#[inline]
pub(crate) fn is_hunted(rules: &RulesDef, state: &State, cache: &Cache) -> bool {
    let is_pressing = |actor: &Actor| {
        actor.is_awake_foe()
            && (state.tick < state.candle.lingers_until || is_shown(rules, state, cache, actor))
    };
    state.actors[1..].iter().any(is_pressing)
}

impl Sim<'_> {
    /// Takes sight afresh if the hero has changed cell, and puts in play any monster that it shows.
    #[inline]
    pub(super) fn look(&mut self) {
        let hero = &self.state.actors[HERO];
        let (cell, radius) = (hero.cell, i32::from(self.rules.sight) + hero.derived.stats.sight.0);
        if self.cache.looked != Some((cell, radius)) {
            self.cache.looked = Some((cell, radius));
            self.look_as_far_as(radius);
        }
    }

    #[inline(never)]
    fn look_as_far_as(&mut self, radius: i32) {
        let (floor, cell) = (&self.state.floor, self.state.actors[HERO].cell);
        let room = floor.room_at(cell).map(|room| floor.rooms[usize::from(room)].rect.grown(1));
        // The hero's room is lit whole, unless something has dimmed their sight. A boss is never fought in the dark.
        let is_lit = radius >= self.rules.sight.into() || self.floor_def().is_arena();
        let sight = Sight::from(&floor.grid, cell, radius).with_lit(room.filter(|_| is_lit));
        let floor = &mut self.state.floor;
        sight.remember(&floor.grid, &mut floor.seen);
        (self.cache.sight, self.cache.room) = (sight, room);
        let content = self.content;
        self.bring_in(|floor, spawn| {
            let waits_for_seal = |room: u8| content[floor.rooms[usize::from(room)].def].seals;
            spawn.wave == 0 && sight.has(spawn.cell) && !spawn.room.is_some_and(waits_for_seal)
        });
    }
}
