//! The hero and the floor: seeing, rooms that wake and seal, props, traps and gates.

use super::{HERO, MOST_ACTORS, Sim, effects::Cause};
use crate::{
    content::*,
    floor::{self, Floor, Sight, Spawn, Tile, footprint},
    geom::{CELL, Cell, Rect, Vec2},
    id::Id,
    rng::Stream,
    state::*,
};

/// The last part of the loot keys of rooms and props. A monster's is small.
const ROOM_LOOT: u32 = u32::MAX;
const PROP_LOOT: u32 = u32::MAX - 1;

impl Sim<'_> {
    /// Takes sight afresh if the hero has changed cell, and puts in play any monster that it shows.
    #[inline]
    pub(super) fn look(&mut self) {
        let hero = &self.state.actors[HERO];
        let (cell, radius) = (hero.cell, i32::from(self.rules.sight) + hero.derived.stats.sight.0);
        if self.cache.looked != Some((cell, radius)) {
            self.look_from(cell, radius);
        }
    }

    #[inline(never)]
    fn look_from(&mut self, cell: Cell, radius: i32) {
        self.cache.looked = Some((cell, radius));
        // A boss is never fought in the dark.
        let ring = self.state.sealed.filter(|_| matches!(self.floor_def().layout, Layout::Arena(_)));
        let lit = ring.map(|room| self.state.floor.rooms[usize::from(room)].rect.grown(1));
        let sight = Sight::from(&self.state.floor.grid, cell, radius).with_lit(lit);
        sight.remember(&mut self.state.floor.seen);
        self.cache.sight = sight;
        let content = self.content;
        self.bring_in(|floor, spawn| {
            let waits_for_seal = |room: u8| content[floor.rooms[usize::from(room)].def].seals;
            sight.has(spawn.cell) && !spawn.room.is_some_and(waits_for_seal)
        });
    }

    fn bring_in(&mut self, wanted: impl Fn(&Floor, &Spawn) -> bool) {
        let next = |floor: &Floor| floor.spawns.iter().position(|spawn| wanted(floor, spawn));
        while let Some(index) = next(&self.state.floor) {
            let Spawn { monster, elite, cell, room, slot, sets } = self.state.floor.spawns.remove(index);
            if self.state.actors.len() < MOST_ACTORS || sets.is_some() {
                let monster = Monster { elite, slot: Some(slot), sets, ..Monster::new(monster, room) };
                self.enter(monster, Side::Monster, cell.centre());
            }
        }
    }

    fn residents(&self, room: u8) -> impl Iterator<Item = &Actor> {
        self.state
            .actors
            .iter()
            .filter(move |actor| actor.health > 0 && actor.monster.is_some_and(|m| m.room == Some(room)))
    }

    pub(super) fn rouse(&mut self, room: u8) {
        let roused = &mut self.state.floor.rooms[usize::from(room)].roused;
        if *roused {
            return;
        }
        *roused = true;
        self.bring_in(|_, spawn| spawn.room == Some(room));
        self.raise_residents(room, Doing::Asleep);
    }

    fn raise_residents(&mut self, room: u8, doing: Doing) {
        for index in 1..self.state.actors.len() {
            let actor = &self.state.actors[index];
            if actor.doing == doing && actor.health > 0 && actor.monster.is_some_and(|m| m.room == Some(room))
            {
                self.rise(index);
            }
        }
    }

    /// Once only ambushers are left in a room, they come out, so that nobody has to search for them.
    fn flush_lurkers(&mut self, room: u8) {
        if self.residents(room).all(|actor| actor.doing == Doing::Lurking) {
            self.raise_residents(room, Doing::Lurking);
        }
    }

    pub(super) fn clear_if_empty(&mut self, index: u8) {
        self.flush_lurkers(index);
        let is_empty = self.residents(index).next().is_none();
        let room = &mut self.state.floor.rooms[usize::from(index)];
        if !is_empty || !room.roused || room.cleared {
            return;
        }
        room.cleared = true;
        self.emit(Event::RoomCleared);
        self.raise(Moment::Cleared, HERO, None);
        if self.state.sealed == Some(index) {
            self.state.sealed = None;
            self.turn_rim(index, Tile::Seal, Tile::Floor);
            self.emit(Event::Unsealed);
        }
    }

    fn turn_rim(&mut self, room: u8, from: Tile, to: Tile) {
        let Floor { grid, rooms, .. } = &mut self.state.floor;
        for cell in rooms[usize::from(room)].rect.rim() {
            if grid.tile(cell) == from {
                grid.set_tile(cell, to);
            }
        }
        self.ground_changed();
    }

    /// The hero has come to a new cell, by whatever means. This is the only place a room is first visited.
    pub(super) fn arrive(&mut self) {
        let Some(index) = self.state.floor.room_at(self.state.actors[HERO].cell) else { return };
        let room = &mut self.state.floor.rooms[usize::from(index)];
        if room.visited {
            return;
        }
        room.visited = true;
        let (id, def) = (room.def, &self.content[room.def]);
        self.cache.all_roused = false;
        self.emit(Event::RoomEntered { room: id });
        self.run(&def.first_visit, &mut self.gift([index.into(), 0, ROOM_LOOT]));
        if !def.seals {
            self.rouse(index);
        }
    }

    /// For what a room or a prop gives the hero.
    fn gift(&self, key: [u32; 3]) -> Cause {
        Cause { luck: Some(self.state.place.keyed(Stream::Loot, &key)), ..self.own_cause(HERO) }
    }

    /// The hero's dealings with the floor in one tick.
    pub(super) fn explore(&mut self) {
        if !self.cache.all_roused {
            self.seal_if_inside();
            self.cache.all_roused = self.state.floor.rooms.iter().all(|room| room.roused || !room.visited);
        }
        self.near_the_stairs();
        if self.state.sealed.is_none() && self.state.tick.is_multiple_of(2) {
            self.touch_props(self.state.actors[HERO].at);
        }
    }

    /// A room seals only when the hero's whole body is inside it, so a door can never shut on them.
    fn seal_if_inside(&mut self) {
        let (floor, hero) = (&self.state.floor, self.state.actors[HERO].at);
        let holds_hero = |rect: Rect| {
            let (first, last) = footprint(hero);
            rect.contains(first) && rect.contains(last)
        };
        let springs = |room: &floor::Room| room.visited && !room.roused && holds_hero(room.rect);
        let Some(index) = floor.rooms.iter().position(springs).filter(|_| self.state.sealed.is_none()) else {
            return;
        };
        let (rect, room) = (floor.rooms[index].rect, index as u8);
        self.rouse(room);
        if self.residents(room).next().is_none() {
            return;
        }
        self.state.sealed = Some(room);
        self.turn_rim(room, Tile::Floor, Tile::Seal);
        self.emit(Event::Sealed);
        self.flush_lurkers(room);
        for index in 1..self.state.actors.len() {
            let (grid, actor) = (&self.state.floor.grid, &self.state.actors[index]);
            // Whoever stood in a doorway is swept in, and so are allies left outside.
            if !grid.fits(actor.at) || (actor.side == Side::Hero && !rect.contains(actor.cell)) {
                let inside =
                    rect.cells().filter(|&cell| grid.is_open(cell)).min_by_key(|cell| cell.steps(actor.cell));
                self.place(index, inside.map_or(hero, |cell| cell.centre()));
            }
        }
    }

    fn touch_props(&mut self, at: Vec2) {
        let cell = at.cell();
        if self.cache.propless == Some(cell) {
            return;
        }
        let near = Rect::around(cell, self.rules.grasp.units() / CELL + 1);
        if !self.state.floor.props.iter().any(|prop| near.contains(prop.cell) && !prop.spent) {
            self.cache.propless = Some(cell);
            return;
        }
        for index in 0..self.state.floor.props.len() {
            let prop = &self.state.floor.props[index];
            if prop.spent || !at.within(prop.cell.centre(), self.rules.grasp.units()) {
                continue;
            }
            let (prop, def) = (*prop, &self.content[prop.def]);
            if def.solid || !self.hold(&def.conditions, Some(HERO), None) {
                continue;
            }
            self.state.floor.props[index].spent = true;
            self.emit(Event::PropUsed { prop: prop.def, cell: prop.cell });
            let key = [prop.cell.col as u32, prop.cell.row as u32, PROP_LOOT];
            let mut cause = Cause { at: prop.cell.centre(), ..self.gift(key) };
            self.run(&def.effects, &mut cause);
            if let Some(reward) = prop.gives {
                self.run(&self.content[reward].effects, &mut cause);
            }
            if let Some(flag) = prop.sets {
                self.set_flag(flag);
            }
        }
    }

    pub(super) fn spring_traps(&mut self) {
        let tick = self.state.tick;
        for index in (tick as usize % 3..self.state.floor.traps.len()).step_by(3) {
            let trap = &self.state.floor.traps[index];
            if trap.armed_at > tick || !self.cache.sight.has(trap.cell) {
                continue;
            }
            let (trap, def) = (*trap, &self.content[trap.def]);
            let at = trap.cell.centre();
            let treads = |actor: &Actor| {
                actor.at.within(at, def.senses.units())
                    && !actor.derived.flies
                    && (actor.side == Side::Hero || actor.is_awake_foe())
            };
            let Some(walker) = self.state.actors.iter().position(treads) else { continue };
            self.state.floor.traps[index].armed_at = tick + def.rearms.0;
            self.emit(Event::TrapSprung { trap: trap.def, cell: trap.cell });
            let direction = (self.state.actors[walker].at - at).direction().unwrap_or(Vec2::UP);
            self.cast(
                def.attack,
                &Cause { aim: Some(walker), direction, ..self.wild_cause(Blame::Trap(trap.def), at) },
            );
        }
    }

    pub(super) fn set_flag(&mut self, flag: Id<Flag>) {
        self.state.flags.insert((flag, self.state.place.depth));
        while let Some(index) = self.state.floor.gates.iter().position(|gate| gate.flag == flag) {
            let cell = self.state.floor.gates.remove(index).cell;
            // A gate in a sealed room's wall stays shut until the fight is over.
            let sealed =
                self.state.sealed.map(|room| self.state.floor.rooms[usize::from(room)].rect.grown(1));
            let on_rim = sealed.is_some_and(|rect| rect.contains(cell) && !rect.grown(-1).contains(cell));
            self.state.floor.grid.set_tile(cell, if on_rim { Tile::Seal } else { Tile::Floor });
            self.ground_changed();
            self.emit(Event::GateOpened { cell });
        }
    }

    /// Maps every open cell and the walls that face one. It visits nothing.
    pub(super) fn reveal(&mut self) {
        let Floor { grid, seen, .. } = &mut self.state.floor;
        for (known, row) in seen.0.iter_mut().zip(0..) {
            let open = (row - 1..=row + 1).fold(0, |open, near| open | !grid.row(near).opaque);
            *known |= open | open << 1 | open >> 1;
        }
        self.emit(Event::Revealed);
    }
}
