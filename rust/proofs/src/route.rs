//! Where the walker goes. It reads from content what wins and what opens a gate.

use std::collections::{BTreeSet, VecDeque};

use hollowdeep_core::{
    content::{Content, Effect, Flag, MonsterDef},
    floor::{Floor, Mask, Spawn},
    geom::{Cell, PIXEL, Vec2},
    id::Id,
    item::Loot,
    run::{Actor, Side, State},
};

pub enum NextMove {
    Toward(Vec2),
    Descend,
}

/// Something on the floor that has yet to be stood in, touched or slain.
struct Objective<'c> {
    cell: Cell,
    /// Standing on its cell is all that can be done about it.
    is_fixed: bool,
    sets: Option<Id<Flag>>,
    effects: Vec<&'c [Effect]>,
}

impl Objective<'_> {
    fn wins(&self) -> bool {
        self.effects.iter().any(|effects| Effect::any(effects, |does| does.wins))
    }

    fn sets(&self, flag: Id<Flag>) -> bool {
        self.sets == Some(flag)
            || self.effects.iter().any(|effects| Effect::any(effects, |does| does.sets == Some(flag)))
    }
}

fn to_slay(def: &MonsterDef, cell: Cell, sets: Option<Id<Flag>>) -> Objective<'_> {
    let triggers = def.perk.triggers.iter().map(|trigger| &trigger.effects[..]);
    let effects = triggers.chain(def.boss.iter().map(|boss| &boss.effects[..])).collect();
    Objective { cell, is_fixed: false, sets, effects }
}

fn objectives<'c>(content: &'c Content, state: &State) -> Vec<Objective<'c>> {
    let foes = state.actors.iter().filter(|actor| actor.side == Side::Monster);
    let mut objectives: Vec<_> = foes
        .filter_map(|foe| foe.monster.map(|monster| to_slay(&content[monster.def], foe.cell, monster.sets)))
        .collect();
    if state.sealed.is_some() {
        return objectives;
    }
    let (floor, fixed) =
        (&state.floor, |cell, sets, effects| Objective { cell, is_fixed: true, sets, effects });
    // A later wave comes only when those before it are dead.
    let is_next = |spawn: &&Spawn| {
        let is_of_its_room = |actor: &Actor| actor.monster.is_some_and(|monster| monster.room == spawn.room);
        spawn.wave == 0 || !state.actors.iter().any(is_of_its_room)
    };
    objectives.extend(
        floor
            .spawns
            .iter()
            .filter(is_next)
            .map(|spawn| to_slay(&content[spawn.monster], spawn.cell, spawn.sets)),
    );
    for room in floor.rooms.iter().filter(|room| !room.visited) {
        objectives.push(fixed(
            floor.grid.nearest_open(room.rect),
            None,
            vec![&content[room.def].first_visit[..]],
        ));
    }
    for prop in floor.props.iter().filter(|prop| !prop.spent && content[prop.def].is_used_by_touch()) {
        let gift = prop.gives.map_or(&[][..], |reward| &content[reward].effects);
        objectives.push(fixed(prop.cell, prop.sets, vec![&content[prop.def].effects, gift]));
    }
    let unsprung = floor.traps.iter().filter(|trap| trap.armed_at == 0);
    objectives.extend(unsprung.map(|trap| fixed(trap.cell, None, Vec::new())));
    let items = state.pickups.iter().filter(|pickup| matches!(pickup.loot, Loot::Item(_)));
    objectives.extend(items.map(|pickup| fixed(pickup.at.cell(), None, Vec::new())));
    objectives
}

#[derive(Default)]
pub struct Route {
    /// Does everything on a floor before it leaves or wins.
    tours: bool,
    /// Cells stood on to no effect. A new flag or floor makes them worth another try.
    tried: BTreeSet<Cell>,
    tried_at: (u8, usize),
}

impl Route {
    pub fn new(tours: bool) -> Self {
        Self { tours, ..Self::default() }
    }

    /// The error tells why there is nowhere left to go.
    pub fn next(&mut self, content: &Content, state: &State) -> Result<NextMove, String> {
        let (floor, body, now) = (&state.floor, &state.actors[0], (state.place.depth, state.flags.len()));
        if std::mem::replace(&mut self.tried_at, now) != now {
            self.tried.clear();
        }
        let mut objectives = objectives(content, state);
        objectives.retain(|objective| !objective.is_fixed || !self.tried.contains(&objective.cell));
        let hidden = if state.sealed.is_some() { 0 } else { !0 };
        let reach = floor.grid.mask(|row| !row.solid | row.hidden() & hidden).flood(body.cell);
        let those = |wanted: &dyn Fn(&Objective) -> bool| {
            let reached =
                objectives.iter().filter(|objective| reach.has(objective.cell) && wanted(objective));
            Some(reached.map(|objective| objective.cell).collect::<Vec<_>>())
                .filter(|cells| !cells.is_empty())
        };
        let shut = || floor.gates.iter().filter(|gate| gate.cell.sides().iter().any(|&side| reach.has(side)));
        let goes_on = content[state.setup.world].floor_at(state.place.depth + 1).is_some();
        let chores = || those(&|objective| !objective.wins());
        let goals = (self.tours.then(chores).flatten()).or_else(|| those(&|objective| objective.wins()));
        if goals.is_none() && goes_on && state.hero.at_stairs {
            return Ok(NextMove::Descend);
        }
        let goals = goals
            .or_else(|| {
                (goes_on && state.sealed.is_none() && reach.has(floor.stairs)).then(|| vec![floor.stairs])
            })
            .or_else(|| those(&|objective| shut().any(|gate| objective.sets(gate.flag))));
        // A sealed room opens when its foes are dead, and a conditional prop may wait on any other errand.
        let Some(goals) = goals.or_else(chores) else {
            return Err(match shut().next() {
                _ if state.sealed.is_some() => "the room stays sealed, with no foe in reach".into(),
                Some(gate) => {
                    format!("a gate waits for the flag `{}`, and nothing in reach sets it", gate.flag)
                }
                None if goes_on => "the stairs cannot be reached".into(),
                None => "this is the last floor, and nothing in reach wins".into(),
            });
        };
        let next = first_step(floor, reach, body.cell, &goals);
        if next == body.cell && body.at.within(next.centre(), 8 * PIXEL) {
            self.tried.insert(next);
        }
        Ok(NextMove::Toward(next.centre()))
    }
}

/// The neighbour of `start` on a shortest way to any of `goals`; `start` itself if it is one.
fn first_step(floor: &Floor, mut fresh: Mask, start: Cell, goals: &[Cell]) -> Cell {
    let mut wanted = Mask::empty(floor.grid.rows());
    for &goal in goals {
        wanted.insert(goal);
    }
    fresh.remove(start);
    let mut edge = VecDeque::from([(start, start)]);
    while let Some((cell, first)) = edge.pop_front() {
        if wanted.has(cell) {
            return first;
        }
        for side in cell.sides() {
            if fresh.has(side) {
                fresh.remove(side);
                edge.push_back((side, if cell == start { side } else { first }));
            }
        }
    }
    start
}
