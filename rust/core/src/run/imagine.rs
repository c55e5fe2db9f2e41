//! A run as a player might picture it, for bots that think ahead.

use alloc::{collections::BTreeSet, vec::Vec};

use super::*;
use crate::{
    floor::{Floor, Room},
    rng::{FloorSeed, Rng, Stream},
};

/// Above any number that a real run hands out, so that nothing imagined tells how many it has.
const FIRST_IMAGINED_UID: u32 = 1 << 30;

impl View<'_> {
    /// A run that holds what this view shows and nothing else: the unknown is rock, nobody is out of sight,
    /// and future rolls and monsters' cooldowns are drawn from `seed`.
    pub fn imagine(self, seed: u64) -> Run {
        let real = self.run.state();
        let place = FloorSeed { seed, ..real.place };
        let mut luck = place.stream(Stream::Spawn);
        let is_shown = |actor: &&Actor| self.figures().any(|figure| figure.uid == actor.uid);
        let actors = real.actors.iter().filter(is_shown).map(|actor| self.guess_at(actor, &mut luck));
        let visited_before = |room: u8| real.floor.rooms[..room.into()].iter().filter(|r| r.visited).count();
        let state = State {
            setup: Setup { seed, ..real.setup.clone() },
            place,
            tick: real.tick,
            ending: real.ending,
            hero: real.hero.clone(),
            actors: actors.collect(),
            floor: self.known_floor(),
            sealed: real.sealed.map(|room| visited_before(room) as u8),
            strikes: self.strikes().to_vec(),
            shots: self.shots().copied().collect(),
            zones: self.zones().copied().collect(),
            spills: real.spills.iter().filter(|spill| self.knows(spill.cell)).copied().collect(),
            pickups: self.pickups().copied().collect(),
            memos: real.memos.iter().filter(|memo| memo.owner == Uid::HERO).copied().collect(),
            flags: BTreeSet::new(),
            streams: Streams::at(place),
            next_uid: FIRST_IMAGINED_UID,
            codex: Codex::default(),
            deeds: Deeds::default(),
            candle: real.candle,
            ledger: real.ledger.clone(),
        };
        Run::resume(self.run.content().clone(), state)
    }

    fn guess_at(self, actor: &Actor, luck: &mut Rng) -> Actor {
        let Some(monster) = actor.monster else { return actor.clone() };
        let content = self.content();
        let mut ready_at = [0; MOST_ATTACKS];
        for (ready, attack) in ready_at.iter_mut().zip(monster.attacks(content)) {
            *ready = self.tick() + luck.below(content[attack].cooldown.0);
        }
        Actor {
            heading: actor.stride.direction().unwrap_or_default(),
            target: actor.is_awake_foe().then_some(Uid::HERO),
            monster: Some(Monster { room: None, slot: None, sets: None, ready_at, ..monster }),
            ..actor.clone()
        }
    }

    fn known_floor(self) -> Floor {
        let real = &self.run.state().floor;
        let visited = real.rooms.iter().filter(|room| room.visited);
        Floor {
            grid: real.grid.rock_but_for(self.known()),
            seen: self.known().clone(),
            rooms: visited.map(|room| Room { roused: true, cleared: true, ..*room }).collect(),
            entry: real.entry,
            stairs: self.stairs().unwrap_or_default(),
            gates: Vec::new(),
            props: self.props().collect(),
            traps: self.traps().copied().collect(),
            spawns: Vec::new(),
            omen: self.omen(),
            reward: None,
            arena: real.arena,
        }
    }
}
