//! Monsters. They are placed last and from their own stream, so no monster can move a wall or a chest.

use alloc::vec::Vec;

use super::{Floor, Spawn, Tile, roster};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::{FloorSeed, Rng, Stream},
};

/// Slots for each pack, so that one pack's size cannot shift the loot of the next.
const PACK_SLOTS: u16 = 32;
/// More steps than any room has: a monster starts on its own terrain however far that is.
const ABROAD: i32 = 1 << 20;

pub(super) fn fill(
    floor: &mut Floor,
    content: &Content,
    world: &WorldDef,
    plan: &RoomsLayout,
    place: FloorSeed,
) {
    let mut rng = place.stream(Stream::Spawn);
    let kinds = kinds(world, plan, place, &mut rng);
    let mut free = floor.grid.mask(|row| !row.solid).without(&floor.harmful(content));
    for prop in &floor.props {
        free.remove(prop.cell);
    }
    for spawn in &floor.spawns {
        free.remove(spawn.cell);
    }
    for index in 0..floor.rooms.len() {
        if floor.rooms[index].encounter.is_some() {
            continue;
        }
        let (def, rect) = (&content[floor.rooms[index].def], floor.rooms[index].rect);
        let mut rng = place.keyed(Stream::Spawn, &[index as u32]);
        let mut spots = Vec::with_capacity((rect.cols * rect.rows) as usize);
        rect.grown(-1).cells().filter(|&cell| free.has(cell)).for_each(|cell| spots.push(cell));
        let mut drawn: Vec<&Pack> = Vec::new();
        let (mut wave, mut in_wave, first) = (0, 0, floor.spawns.len());
        for number in 0..percent_of(plan.packs.0.into(), def.packs.0) as u16 {
            // Mixed rooms make overlapping threats, so a kind already here is less likely.
            let weigh = |pack: &Pack| pack.weight.0 * if drawn.contains(&pack) { 1 } else { 4 };
            let Some(pack) = rng.weighted(kinds.iter().map(|&pack| (pack, weigh(pack)))) else { break };
            drawn.push(pack);
            let Some(&anchor) = rng.pick(&spots) else { break };
            if in_wave > 0 && in_wave + pack.count.0 > content.rules().crowd.wave.0 {
                (wave, in_wave) = (u8::saturating_add(wave, 1), 0);
            }
            in_wave += pack.count.0;
            let home = content[pack.monster].home;
            for member in 0..u16::from(pack.count.0) {
                let is_abroad = |cell| home.is_some() && floor.grid.terrain(cell) != home;
                let away = |cell: Cell| i32::from(is_abroad(cell)) * ABROAD + cell.steps(anchor);
                let Some(cell) = spots.iter().copied().min_by_key(|&spot| away(spot)) else { break };
                // A figure is about two cells across.
                spots.retain(|&spot| !Rect::around(cell, 1).contains(spot));
                floor.spawns.push(Spawn {
                    monster: pack.monster,
                    elite: None,
                    cell,
                    room: Some(index as u8),
                    slot: number * PACK_SLOTS + member,
                    sets: None,
                    wave,
                });
            }
        }
        let mut champions: Vec<_> = floor.spawns[first..].iter_mut().collect();
        champions.sort_by_key(|spawn| unfitness(content, world, spawn.monster));
        for spawn in champions.into_iter().take(def.elites.0.into()) {
            spawn.elite = rng.pick(&world.elites).copied();
        }
    }
    promote(floor, content, world, plan, &mut rng);
}

fn kinds<'w>(world: &'w WorldDef, plan: &RoomsLayout, place: FloorSeed, rng: &mut Rng) -> Vec<&'w Pack> {
    let mut open = roster(world, place.seed);
    open.retain(|pack| pack.is_met_at(place.depth));
    let mut draw = || {
        let index = rng.weighted(open.iter().map(|pack| pack.weight.0).enumerate())?;
        Some(open.remove(index))
    };
    (0..plan.kinds.0).map_while(|_| draw()).collect()
}

/// Loners first: one of a swarm, or one that lies in wait, makes a poor champion. Health has no say, since tuning
/// it must move no floor.
fn unfitness(content: &Content, world: &WorldDef, monster: Id<MonsterDef>) -> (bool, bool) {
    let swarms = world.monsters.iter().any(|pack| pack.monster == monster && pack.count.0 > 1);
    (swarms, content[monster].ambush.is_some())
}

/// Makes the floor's elites, and gives each gate that has no lever or key a keeper on the main way.
fn promote(floor: &mut Floor, content: &Content, world: &WorldDef, plan: &RoomsLayout, rng: &mut Rng) {
    let safe = floor.safe_reach(content);
    let is_composed =
        |spawn: &Spawn| spawn.room.is_some_and(|room| floor.rooms[usize::from(room)].encounter.is_some());
    let may_lead = |spawn: &Spawn| safe.has(spawn.cell) && !is_composed(spawn);
    let mut picks: Vec<usize> =
        (0..floor.spawns.len()).filter(|&index| may_lead(&floor.spawns[index])).collect();
    rng.shuffle(&mut picks);
    picks.sort_by_cached_key(|&index| unfitness(content, world, floor.spawns[index].monster));
    let mut elites = plan.elites.0;
    for flag in floor.flags_that_nothing_sets(content) {
        // A keeper is there from the start, so that it is never passed by unseen.
        let Some(place) = picks.iter().position(|&index| floor.spawns[index].wave == 0) else {
            floor.remove_gates(flag);
            continue;
        };
        let keeper = &mut floor.spawns[picks.remove(place)];
        (keeper.sets, keeper.elite) = (Some(flag), rng.pick(&world.elites).copied());
        elites = elites.saturating_sub(1);
    }
    for index in picks.into_iter().take(elites.into()) {
        floor.spawns[index].elite = rng.pick(&world.elites).copied();
    }
}

impl Floor {
    /// Of the gates that have no lever, key, keeper or signpost.
    pub(crate) fn flags_that_nothing_sets(&self, content: &Content) -> Vec<Id<Flag>> {
        let setters =
            || self.props.iter().map(|prop| prop.sets).chain(self.spawns.iter().map(|spawn| spawn.sets));
        let mut flags: Vec<_> = self.gates.iter().map(|gate| gate.flag).collect();
        flags.dedup();
        let signed =
            || self.props.iter().flat_map(|prop| prop.stock(content)).map(|(choice, _)| choice.flag());
        flags.retain(|&flag| setters().all(|sets| sets != Some(flag)) && signed().all(|sets| sets != flag));
        flags
    }

    pub(crate) fn remove_gates(&mut self, flag: Id<Flag>) {
        for gate in self.gates.extract_if(.., |gate| gate.flag == flag) {
            self.grid.set_tile(gate.cell, Tile::Floor);
        }
    }
}
