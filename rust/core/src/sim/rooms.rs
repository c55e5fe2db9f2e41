//! The hero and the floor: rooms that wake and seal, and gates.

use super::{HERO, MOST_ACTORS, Sim, effects::Cause};
use crate::{
    content::*,
    floor::{self, Floor, Spawn, Tile, footprint},
    geom::Rect,
    id::Id,
    rng::Stream,
    state::*,
};

/// The last part of the loot keys of rooms and props. A monster's is small.
const ROOM_LOOT: u32 = u32::MAX;
pub(super) const PROP_LOOT: u32 = u32::MAX - 1;

impl Sim<'_> {
    pub(super) fn bring_in(&mut self, wanted: impl Fn(&Floor, &Spawn) -> bool) {
        let next = |floor: &Floor| floor.spawns.iter().position(|spawn| wanted(floor, spawn));
        while let Some(index) = next(&self.state.floor) {
            let Spawn { monster, elite, cell, room, slot, sets, wave: _ } =
                self.state.floor.spawns.remove(index);
            if self.state.actors.len() < MOST_ACTORS || sets.is_some() {
                let is_veteran = self.comes_as_veteran(monster, room, slot);
                let monster =
                    Monster { elite, slot: Some(slot), sets, is_veteran, ..Monster::new(monster, room) };
                self.enter(monster, Side::Monster, cell.centre());
            }
        }
    }

    pub(super) fn residents(&self, room: u8) -> impl Iterator<Item = &Actor> {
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
        let (first, wave) = (self.state.actors.len(), self.next_wave(room));
        let seals = self.content[self.state.floor.rooms[usize::from(room)].def].seals;
        self.bring_in(|_, spawn| {
            spawn.room == Some(room) && (spawn.wave == 0 || seals && Some(spawn.wave) == wave)
        });
        if seals {
            // The room looked empty. A boss makes its own entrance.
            self.mark_as_coming(first, |actor| actor.doing == Doing::Asleep && !actor.derived.is_boss);
        }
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
        self.call_wave_if_due(index);
        let is_empty = self.residents(index).next().is_none() && self.next_wave(index).is_none();
        let room = &mut self.state.floor.rooms[usize::from(index)];
        if !is_empty || !room.roused || room.cleared {
            return;
        }
        room.cleared = true;
        let prize = &self.content[room.def].on_clear;
        self.emit(Event::RoomCleared);
        if !prize.is_empty() {
            self.run(prize, &mut self.gift([index.into(), 1, ROOM_LOOT]));
        }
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
        if !self.state.floor.rooms[usize::from(index)].visited {
            self.visit(index);
        }
        self.call_wave_if_due(index);
    }

    fn visit(&mut self, index: u8) {
        let room = &mut self.state.floor.rooms[usize::from(index)];
        room.visited = true;
        let (id, def, rect, encounter) = (room.def, &self.content[room.def], room.rect, room.encounter);
        self.cache.all_roused = false;
        self.emit(Event::RoomEntered { room: id });
        if let Some(encounter) = encounter {
            self.state.codex.encounters.insert(encounter);
            self.emit(Event::EncounterMet { encounter });
        }
        self.note_props_in(rect);
        self.run(&def.first_visit, &mut self.gift([index.into(), 0, ROOM_LOOT]));
        if !def.seals {
            self.rouse(index);
        }
    }

    /// The Codex keeps events, and props that act.
    fn note_props_in(&mut self, room: Rect) {
        let (content, State { floor, codex, setup, .. }) = (self.content, &mut *self.state);
        let is_event = |def| content[setup.world].events.iter().any(|event| event.prop == def);
        let here = floor.props.iter().filter(|prop| room.contains(prop.cell)).map(|prop| prop.def);
        codex.props.extend(here.filter(|&def| content[def].struck.is_some() || is_event(def)));
    }

    /// For what a room or a prop gives the hero.
    pub(super) fn gift(&self, key: [u32; 3]) -> Cause {
        Cause { luck: Some(self.state.place.keyed(Stream::Loot, &key)), ..self.own_cause(HERO) }
    }

    /// The hero's dealings with the floor in one tick.
    pub(super) fn explore(&mut self) {
        if !self.cache.all_roused {
            self.seal_if_inside();
            self.cache.all_roused = self.state.floor.rooms.iter().all(|room| room.roused || !room.visited);
        }
        self.near_the_stairs();
        self.touch_props();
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
