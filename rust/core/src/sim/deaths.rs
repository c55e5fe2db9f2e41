//! What a monster's death gives and opens.

use super::{HERO, Sim, triggers::Raised};
use crate::{content::*, rng::Stream, state::*};

impl Monster {
    /// Names one of its sources of loot by where it was placed. A summoned monster has none.
    pub(super) fn loot_key(&self, part: u32) -> Option<[u32; 3]> {
        Some([self.room.map_or(u32::MAX, u32::from), self.slot?.into(), part])
    }
}

impl Sim<'_> {
    /// Takes a monster out of play with no reward and no triggers.
    pub(super) fn banish(&mut self, index: usize) {
        let actor = &mut self.state.actors[index];
        let Some(monster) = actor.monster.filter(|_| actor.health > 0) else { return };
        actor.health = 0;
        let event =
            Event::Died { actor: actor.uid, monster: monster.def, at: actor.at, boss: actor.derived.is_boss };
        self.emit(event);
        self.interrupt(index);
        self.take_back(index, u32::MAX);
        self.cache.has_dead = true;
    }

    /// Notes the ways of killing a foe that feats ask for.
    pub(super) fn count_kill(&mut self, index: usize, by: Blame) {
        let (actor, deeds) = (&self.state.actors[index], &mut self.state.deeds);
        if actor.side == Side::Monster {
            deeds.add(Deed::Elites, actor.monster.is_some_and(|monster| monster.elite.is_some()).into());
            deeds.add(Deed::Lured, matches!(by, Blame::Trap(_) | Blame::Omen(_) | Blame::Prop(_)).into());
            deeds.add(Deed::Withered, matches!(by, Blame::Status(_)).into());
        }
    }

    /// `depth` is that of the effect which took its place, if one did.
    pub(super) fn lose_ally(&mut self, index: usize, depth: u8) {
        self.banish(index);
        self.raise(Moment::Death, index, None);
        self.raise_with(Raised { depth, ..Raised::new(Moment::AllyLost, HERO, Some(index)) });
    }

    pub(super) fn slay(&mut self, index: usize) {
        let actor = &self.state.actors[index];
        let Some(monster) = actor.monster.filter(|_| actor.health > 0) else { return };
        if actor.side == Side::Hero {
            return self.lose_ally(index, 0);
        }
        let (def, at) = (&self.content[monster.def], actor.at);
        let is_its_own = |strike: &&Strike| strike.bound && strike.source.actor == Some(actor.uid);
        let shape = self.state.strikes.iter().find(is_its_own).map(|strike| (strike.attack, strike.area));
        self.banish(index);
        if def.boss.is_some() {
            self.quell();
        }
        self.raise(Moment::Death, index, None);
        for friend in 1..self.state.actors.len() {
            if self.state.actors[friend].is_awake_foe() {
                self.raise(Moment::FriendLost, friend, Some(index));
            }
        }
        // Each kill uses up a monster, so it begins a chain of its own.
        self.raise_with(Raised { shape, ..Raised::new(Moment::Kill, HERO, Some(index)) });
        *self.state.codex.monsters.entry(monster.def).or_default() += 1;
        if let Some(flag) = monster.sets {
            self.set_flag(flag);
        }
        let elite_loot = monster.elite.and(self.content[self.state.setup.world].elite_loot);
        for (table, part) in [def.loot, elite_loot].into_iter().zip(0..) {
            if let Some((table, key)) = table.zip(monster.loot_key(part)) {
                self.drop_loot(table, at, &mut self.state.place.keyed(Stream::Loot, &key));
            }
        }
        if monster.slot.is_some() {
            let share = monster.elite.map_or(100, |_| self.rules.elite_experience.0);
            self.gain_experience(percent_of(def.experience.0, share));
        }
        if def.boss.is_some() && self.is_past_the_last_fight() {
            // A charm could change nothing now, and its sheet would only hold up the win.
            self.state.hero.offers_due = 0;
        }
    }

    fn is_past_the_last_fight(&self) -> bool {
        let State { setup, place, actors, floor, .. } = &*self.state;
        usize::from(place.depth) == self.content[setup.world].floors.len()
            && floor.spawns.is_empty()
            && !actors.iter().any(|actor| actor.side == Side::Monster && actor.health > 0)
    }

    /// A boss takes its brood and all that it had set going with it, so a won fight cannot be lost after.
    pub(super) fn quell(&mut self) {
        for index in 1..self.state.actors.len() {
            let actor = &self.state.actors[index];
            if actor.side == Side::Monster && actor.monster.is_some_and(|monster| monster.slot.is_none()) {
                self.banish(index);
            }
        }
        let tick = self.state.tick;
        self.state.strikes.retain(|strike| strike.source.side != Side::Monster);
        for shot in self.state.shots.iter_mut().filter(|shot| shot.source.side == Side::Monster) {
            shot.range = -1;
        }
        for zone in self.state.zones.iter_mut().filter(|zone| zone.source.side == Side::Monster) {
            zone.ends = tick;
        }
        for spill in &mut self.state.spills {
            spill.ends = tick;
        }
        for status in [Status::Burn, Status::Poison] {
            self.cure(HERO, status);
        }
    }

    /// Clears the rooms that the dead leave empty, then removes them.
    /// Raised moments name actors by index, so nobody is removed until the last has been answered.
    pub(super) fn bury(&mut self) {
        while core::mem::take(&mut self.cache.has_dead) {
            for index in 1..self.state.actors.len() {
                let actor = &self.state.actors[index];
                if let Some(room) = actor.monster.filter(|_| actor.health <= 0).and_then(|dead| dead.room) {
                    self.clear_if_empty(room);
                }
            }
            self.run_triggers();
        }
        while let Some(index) = self.state.actors.iter().skip(1).position(|actor| actor.health <= 0) {
            let dead = self.state.actors.remove(index + 1);
            self.state.hero.chosen = self.state.hero.chosen.filter(|&chosen| chosen != dead.uid);
            self.state.memos.retain(|memo| memo.owner != dead.uid);
            for actor in self.state.actors.iter_mut().filter(|actor| actor.target == Some(dead.uid)) {
                actor.target = None;
            }
        }
    }
}
