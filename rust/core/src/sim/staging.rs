//! What the sandbox does to a run from outside the rules. No command reaches any of this.

use alloc::vec::Vec;

use super::{HERO, MOST_ACTORS, Probe, Sim};
use crate::{
    content::*,
    floor::{Drawn, showroom},
    geom::Cell,
    id::Id,
    item::{Gear, Item, ItemOrigin, Thing},
    rng::FloorSeed,
    state::*,
};

/// Raised monsters take slots from here up, clear of those that a floor places.
const RAISED_SLOTS: u16 = 0xC000;

impl Probe<'_> {
    /// As with a command, the run's events are then those of this change. It takes back an ending.
    fn stage(&mut self, change: impl FnOnce(&mut Sim)) {
        self.0.cache.events.clear();
        self.revive();
        change(&mut self.0);
        self.0.settle();
    }

    /// Takes back an ending and its event. A fallen hero stands up in full health.
    pub fn revive(&mut self) {
        self.0.state.ending = None;
        self.0.cache.events.retain(|event| !matches!(event, Event::Ended { .. }));
        let body = &mut self.0.state.actors[HERO];
        if body.health <= 0 {
            body.health = body.full_health;
        }
    }

    /// The world must have that depth, and the depth that way.
    pub fn enter_floor(&mut self, depth: u8, way: u8) {
        self.stage(|sim| {
            sim.go_back_above(depth);
            sim.descend(way);
        });
    }

    /// A floor that holds only this drawing, with the numbers of `depth`, which the world must have.
    pub fn enter_drawing(&mut self, drawn: Drawn, depth: u8) {
        self.stage(|sim| {
            let place = FloorSeed { depth, way: 0, ..sim.state.place };
            let floor = showroom(sim.content, &sim.content[sim.state.setup.world], place, drawn);
            sim.go_back_above(depth);
            sim.come_to(floor, place);
        });
    }

    /// Puts the hero in one of the floor's rooms, on the side nearest the way in.
    pub fn enter_room(&mut self, room: u8) {
        self.stage(|sim| {
            // Only the end of its fight opens a sealed room.
            if sim.state.sealed.is_some_and(|sealed| sealed != room) {
                sim.banish_foes();
                sim.settle();
            }
            let floor = &sim.state.floor;
            let rect = floor.rooms[usize::from(room)].rect;
            let bare = rect.grown(-1).cells().filter(|&cell| floor.is_bare(cell));
            let nearest = bare.min_by_key(|cell| cell.steps(floor.entry));
            let cell = nearest.unwrap_or_else(|| floor.grid.nearest_open(rect));
            sim.state.actors[HERO].shove = Shove::default();
            sim.place(HERO, cell.centre());
            sim.near_the_stairs();
        });
    }

    /// On the open cell nearest to `near`, and inside a sealed room. A full floor takes no more.
    pub fn raise_monster(&mut self, def: Id<MonsterDef>, elite: Option<Id<EliteDef>>, near: Cell) {
        self.stage(|sim| {
            let State { floor, sealed, actors, next_uid, .. } = &*sim.state;
            let within = sealed.map_or(floor.grid.bounds(), |room| floor.rooms[usize::from(room)].rect);
            let open = within.cells().filter(|&cell| floor.grid.is_open(cell));
            let Some(cell) = open.min_by_key(|cell| cell.steps(near)) else { return };
            if actors.len() < MOST_ACTORS {
                // With a slot it is no summoned monster: it has loot, and takes no summoner's place.
                let slot = Some(RAISED_SLOTS | *next_uid as u16);
                let monster = Monster { elite, slot, ..Monster::new(def, *sealed) };
                let index = sim.enter(monster, Side::Monster, cell.centre());
                sim.rise(index);
            }
        });
    }

    /// Removes the foes in play and their waves to come, with no reward. What they kept shut opens.
    pub fn clear_foes(&mut self) {
        self.stage(|sim| sim.banish_foes());
    }

    /// Fills health and the flask, and ends every status.
    pub fn restore_hero(&mut self) {
        self.stage(|sim| {
            Status::ALL.into_iter().for_each(|status| sim.cure(HERO, status));
            let body = &mut sim.state.actors[HERO];
            (body.health, sim.state.hero.drunk) = (body.full_health, 0);
        });
    }

    pub fn charge_ability(&mut self) {
        self.stage(|sim| sim.recharge(sim.cache.outfit.full_charge));
    }

    /// In ticks. It ends the dark, as any wax does.
    pub fn set_wax(&mut self, wax: u32) {
        self.stage(|sim| (sim.state.candle.wax, sim.state.candle.dark) = (wax.min(MOST_WAX), 0));
    }

    pub fn reveal_floor(&mut self) {
        self.stage(|sim| sim.reveal());
    }

    /// For any change to what the hero has. An empty hand then takes the class's own weapon.
    pub fn refit(&mut self, change: impl FnOnce(&mut Hero)) {
        self.stage(|sim| {
            change(&mut sim.state.hero);
            if sim.state.hero.worn[Slot::Weapon as usize].is_none() {
                let starter = Gear::plain(sim.content, sim.content[sim.state.setup.class].weapon, 0);
                let item =
                    Item { tag: sim.uid().0, thing: Thing::Gear(starter), origin: ItemOrigin::Starter };
                sim.state.hero.worn[Slot::Weapon as usize] = Some(item);
            }
            sim.grow_hero();
        });
    }

    /// Gear that suits the class is worn. The rest goes to the bag, or to the floor if that is full.
    pub fn give(&mut self, thing: Thing) {
        self.stage(|sim| {
            let item = Item { tag: sim.uid().0, thing, origin: ItemOrigin::Found };
            if item.gear().is_some_and(|gear| sim.content[gear.base].suits(sim.state.setup.class)) {
                sim.state.hero.bag.push(item);
                sim.equip(item.tag);
            } else {
                sim.stow(item);
            }
        });
    }
}

impl Sim<'_> {
    fn go_back_above(&mut self, depth: u8) {
        self.state.flags.retain(|&(_, set_at)| set_at < depth);
        (self.state.place.depth, self.state.sealed, self.cache.below) = (depth - 1, None, None);
        self.state.candle.granted_to = self.state.candle.granted_to.min(depth);
    }

    fn banish_foes(&mut self) {
        let floor = &mut self.state.floor;
        let mut flags = Vec::new();
        floor.spawns.retain(|spawn| {
            let is_due = spawn.room.is_some_and(|room| floor.rooms[usize::from(room)].roused);
            flags.extend(spawn.sets.filter(|_| is_due));
            !is_due
        });
        for index in 1..self.state.actors.len() {
            let actor = &self.state.actors[index];
            if actor.side == Side::Monster {
                flags.extend(actor.monster.and_then(|monster| monster.sets));
                if actor.derived.is_boss {
                    flags.extend(self.state.floor.gates.iter().map(|gate| gate.flag));
                }
                self.banish(index);
            }
        }
        flags.into_iter().for_each(|flag| self.set_flag(flag));
        self.quell();
    }
}
