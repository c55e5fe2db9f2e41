//! Veterans, and bosses' third phases, which only some vows bring.

use super::Sim;
use crate::{content::*, id::Id, rng::Stream, state::*};

/// The first part of their key in the spawn stream. Rooms key it by their index, which is never this.
const VETERANS_KEY: u32 = u32::MAX - 1;

impl Sim<'_> {
    /// Keyed by where it was placed, so that no fight can move it.
    pub(super) fn comes_as_veteran(&self, def: Id<MonsterDef>, room: Option<u8>, slot: u16) -> bool {
        let share = self.state.setup.veterans(self.content);
        let key = [VETERANS_KEY, room.map_or(u32::MAX, u32::from), slot.into()];
        share.0 > 0
            && self.content[def].boss.is_none()
            && self.content.get(def.veteran()).is_some()
            && self.state.place.keyed(Stream::Spawn, &key).chance(share.0)
    }

    pub(super) fn begin_third_phase_if_due(&mut self, index: usize) {
        let (content, actor) = (self.content, &mut self.state.actors[index]);
        let Some(monster) = actor.monster.filter(|it| it.enraged && !it.is_veteran) else { return };
        let Some(phase) = content.get(monster.def.veteran()) else { return };
        let is_due = actor.health > 0 && phase.below.is_some_and(|below| actor.is_below(below));
        if is_due && self.state.setup.is_under(content, Law::ThirdPhases) {
            actor.monster = Some(Monster { is_veteran: true, ..monster });
            let event = Event::Enraged { actor: actor.uid };
            self.refresh(index);
            self.emit(event);
            self.run(&phase.effects, &mut self.own_cause(index));
        }
    }
}
