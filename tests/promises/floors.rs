//! The first promise: no floor traps you.

use hollowdeep_core::{
    content::*,
    floor::{self, Floor, Mask, Prop, Tile},
    geom::*,
    id::Id,
    rng::{FloorSeed, Rng},
    run::*,
};
use hollowdeep_tests::{catalogue, cheats, dice, game, id};
use rayon::prelude::*;
use rstest::rstest;

/// Each gives a world eight floors of rooms and two arenas.
const SEEDS: u64 = if cfg!(feature = "long") { 12_500 } else { 150 };

/// A floor's glyphs in one flat list, so that the floods here share no code with the generator's.
struct Map {
    glyphs: Vec<u8>,
    cols: usize,
}

impl Map {
    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.cols) as i32, (index / self.cols) as i32)
    }

    fn flood(&self, start: Cell, can_step: impl Fn(usize, usize) -> bool) -> Vec<bool> {
        let (mut reached, mut open) = (vec![false; self.glyphs.len()], vec![self.index(start)]);
        reached[open[0]] = true;
        while let Some(from) = open.pop() {
            for to in [from - 1, from + 1, from - self.cols, from + self.cols] {
                if !reached[to] && can_step(from, to) {
                    reached[to] = true;
                    open.push(to);
                }
            }
        }
        reached
    }
}

fn is_walkable(glyph: u8) -> bool {
    !matches!(glyph, b'#' | b'O' | b'o')
}

fn survey(content: &Content, floor: &Floor, is_arena: bool) -> Result<(), &'static str> {
    let mut map = Map { glyphs: floor.glyph_rows().concat().into(), cols: floor.grid.cols() as usize };
    let mut opened = floor.grid.clone();
    floor
        .grid
        .mask(|row| row.gates() | row.hidden())
        .cells()
        .for_each(|door| opened.set_tile(door, Tile::Floor));
    let walked = map.flood(floor.entry, |from, to| {
        is_walkable(map.glyphs[to]) && {
            let (from, to) = (map.cell(from).centre(), map.cell(to).centre());
            opened.walk(from, to - from) == to
        }
    });
    if map.glyphs.iter().zip(&walked).any(|(&glyph, &walked)| is_walkable(glyph) != walked) {
        return Err("the hero's body cannot reach a walkable cell");
    }

    let is_cool = |glyph: u8| is_walkable(glyph) && glyph != b'^';
    let unburnt = map.flood(floor.entry, |_, to| is_cool(map.glyphs[to]));
    if !is_arena && map.glyphs.iter().zip(&unburnt).any(|(&glyph, &reached)| is_cool(glyph) != reached) {
        return Err("some ground cannot be left unhurt");
    }

    for trap in &floor.traps {
        let springs =
            |cell: &Cell| cell.centre().within(trap.cell.centre(), content[trap.def].senses.units());
        for cell in Rect::around(trap.cell, 1).cells().filter(springs) {
            let index = map.index(cell);
            map.glyphs[index] = b'^';
        }
    }
    let safely = |through_gates: bool| {
        map.flood(floor.entry, |_, to| match map.glyphs[to] {
            b'?' | b'^' => false,
            b'+' => through_gates,
            glyph => is_walkable(glyph),
        })
    };
    // Every opener is reached with every gate shut, so no order of choices can lock one in.
    let shut = safely(false);
    let at_hand = |cell: Cell| shut[map.index(cell)];
    if is_arena {
        let boss =
            floor.spawns.iter().find(|spawn| content[spawn.monster].boss.is_some() && at_hand(spawn.cell));
        boss.and_then(|boss| content[boss.monster].loot).ok_or("there is no reward")?;
        return if safely(true)[map.index(floor.stairs)] {
            Ok(())
        } else {
            Err("the way is hidden or harmful")
        };
    }
    if !at_hand(floor.stairs) {
        return Err("the way is hidden or harmful");
    }
    let props = floor.props.iter().map(|prop| (prop.sets, prop.cell));
    let mut openers: Vec<_> =
        props.chain(floor.spawns.iter().map(|spawn| (spawn.sets, spawn.cell))).collect();
    for post in &floor.props {
        openers.extend(doors_of(content, post).into_iter().map(|door| (Some(door.flag()), post.cell)));
    }
    let opens =
        |gate: &floor::Gate| openers.iter().any(|&(sets, cell)| sets == Some(gate.flag) && at_hand(cell));
    if !floor.gates.iter().all(opens)
        || floor.grid.mask(|row| row.gates()).cells().count() != floor.gates.len()
    {
        return Err("a gate cannot be opened");
    }
    if !floor
        .props
        .iter()
        .any(|prop| prop.gives.is_some() && prop.gives == floor.reward && at_hand(prop.cell))
    {
        return Err("there is no reward");
    }
    if floor.spawns.iter().all(|spawn| walked[map.index(spawn.cell)]) {
        Ok(())
    } else {
        Err("a monster is walled in")
    }
}

pub fn doors_of(content: &Content, post: &Prop) -> Vec<Id<ChoiceDef>> {
    post.stock(content).map(|(choice, _)| choice).filter(|&choice| content[choice].door.is_some()).collect()
}

/// The open ground once `broken` have been struck. One that is hemmed in goes only when a neighbour has.
fn ground_after(floor: &Floor, mut broken: Vec<Cell>) -> Mask {
    let mut open = floor.grid.mask(|row| !row.solid | row.seals());
    while let Some(next) = broken.iter().position(|cell| cell.sides().iter().any(|&side| open.has(side))) {
        open.insert(broken.swap_remove(next));
    }
    open
}

/// With none, some and all of its props broken, and at each fork with either door opened or neither.
fn survey_aftermath(content: &Content, floor: &Floor, dice: &mut Rng) -> Result<(), &'static str> {
    let breakable = floor.props.iter().filter(|prop| content[prop.def].solid && content[prop.def].breaks);
    let all: Vec<_> = breakable.map(|prop| prop.cell).collect();
    let some = all.iter().copied().filter(|_| dice.chance(50)).collect();
    let forks = floor.props.iter().map(|post| doors_of(content, post));
    let forks: Vec<_> = forks.filter(|doors| !doors.is_empty()).collect();
    let harm = floor.harmful(content);
    for broken in [Vec::new(), some, all] {
        let ground = ground_after(floor, broken);
        for room in floor.rooms.iter().filter(|room| content[room.def].seals) {
            let inside = ground.clone().within(room.rect);
            let start = room.rect.cells().find(|&cell| inside.has(cell));
            if start.and_then(|start| inside.stray(start)).is_some() {
                return Err("a room that seals is in pieces");
            }
        }
        for side in [None, Some(0), Some(1)] {
            let opened: Vec<_> = forks.iter().filter_map(|doors| doors.get(side?)).collect();
            let mut open = ground.clone();
            for gate in &floor.gates {
                if floor.arena.is_some() || opened.iter().any(|door| door.flag() == gate.flag) {
                    open.insert(gate.cell);
                }
            }
            let reached = open.without(&harm).flood(floor.entry);
            if !reached.has(floor.stairs) {
                return Err("a choice shuts the way on");
            }
            for door in forks.iter().flatten() {
                let wing = floor.rooms.iter().find(|room| room.def == content[*door].door.unwrap().room);
                let is_reached = wing.is_some_and(|wing| reached.has(floor.grid.nearest_open(wing.rect)));
                match (opened.contains(&door), is_reached) {
                    (true, false) => return Err("a door opens on nothing"),
                    (false, true) => return Err("a shut door can be walked round"),
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

/// The first floor of each world that traps the hero, over `seeds` seeds.
pub fn trapping_floors(content: &Content, seeds: u64) -> Vec<String> {
    let worlds = content.worlds_in_order().into_par_iter();
    worlds.filter_map(|world| survey_world(content, world, seeds).err()).collect()
}

fn survey_world(content: &Content, world: Id<WorldDef>, seeds: u64) -> Result<(), String> {
    let (def, mut gates, mut hidden) = (&content[world], 0, 0);
    let mut dice = dice(0);
    for place in (0..seeds).flat_map(|seed| catalogue::places(def, seed)) {
        let floor = floor::generate(content, world, place).unwrap();
        let surveyed = survey(content, &floor, floor.arena.is_some());
        if let Err(flaw) = surveyed.and_then(|()| survey_aftermath(content, &floor, &mut dice)) {
            let (heading, picture) = catalogue::picture(content, world, place);
            return Err(format!("{flaw}: {heading}\n{picture}"));
        }
        gates += floor.gates.len() as u64;
        hidden += floor.grid.mask(|row| row.hidden()).cells().count() as u64;
    }
    // A survey that seldom met a world's doors would say little of them.
    for side in &def.side_rooms {
        let met = if side.door == Door::Hidden { hidden } else { gates };
        if met <= seeds {
            return Err(format!("only {gates} gates and {hidden} hidden doors were met in {world}"));
        }
    }
    Ok(())
}

#[test]
fn no_floor_traps_you() {
    for (world, def) in game().worlds.iter().filter(|_| cfg!(feature = "long")) {
        let of_rooms = catalogue::places(def, 0).filter(|at| !def.floor_at(at.depth).unwrap().is_arena());
        assert!(of_rooms.count() as u64 * SEEDS >= 100_000, "too few floors of {world}");
    }
    let faults = trapping_floors(game(), SEEDS);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn ring_stairs(floor: &mut Floor, tile: Tile, terrain: Option<Terrain>) {
    for cell in floor.stairs.sides() {
        floor.grid.set_tile(cell, tile);
        floor.grid.set_terrain(cell, terrain);
    }
}

#[rstest]
#[case(|f: &mut Floor| ring_stairs(f, Tile::Block, None), "the hero's body cannot reach a walkable cell")]
#[case(|f: &mut Floor| ring_stairs(f, Tile::Hidden, None), "the way is hidden or harmful")]
#[case(|f: &mut Floor| ring_stairs(f, Tile::Floor, Some(Terrain::Embers)), "some ground cannot be left unhurt")]
#[case(|f: &mut Floor| f.gates.push(floor::Gate { cell: f.entry, flag: id("lost") }), "a gate cannot be opened")]
#[case(|f: &mut Floor| f.props.retain(|prop| prop.gives.is_none()), "there is no reward")]
fn the_survey_catches_a_planted_flaw(#[case] plant: fn(&mut Floor), #[case] flaw: &str) {
    let mut floor = floor::generate(game(), id("mossroot"), FloorSeed { seed: 1, depth: 1, way: 0 }).unwrap();
    plant(&mut floor);
    assert_eq!(survey(game(), &floor, false), Err(flaw));
}

/// Each of the gates of the floor's first door.
fn at_a_door(floor: &mut Floor, change: impl Fn(&mut Floor, Cell)) {
    let door = floor.props.iter().flat_map(|post| doors_of(game(), post)).next().unwrap();
    for gate in floor.gates.clone().iter().filter(|gate| gate.flag == door.flag()) {
        change(floor, gate.cell);
    }
}

fn wall_up(floor: &mut Floor, gate: Cell) {
    [-1, 1].into_iter().for_each(|side| floor.grid.set_tile(gate.offset(side, 0), Tile::Wall));
}

fn stop_with_a_cask(floor: &mut Floor, gate: Cell) {
    floor.props.push(Prop::new(Feature { prop: id("cask"), gives: None }, gate));
}

#[rstest]
#[case(|f: &mut Floor| ring_stairs(f, Tile::Block, None), "a room that seals is in pieces")]
#[case(|f: &mut Floor| ring_stairs(f, Tile::Floor, Some(Terrain::Embers)), "a choice shuts the way on")]
#[case(|f: &mut Floor| at_a_door(f, wall_up), "a door opens on nothing")]
#[case(|f: &mut Floor| at_a_door(f, stop_with_a_cask), "a shut door can be walked round")]
fn so_does_the_survey_of_what_was_opened_and_broken(#[case] plant: fn(&mut Floor), #[case] flaw: &str) {
    let mut floor = floor::generate(game(), id("mossroot"), FloorSeed { seed: 1, depth: 1, way: 0 }).unwrap();
    plant(&mut floor);
    assert_eq!(survey_aftermath(game(), &floor, &mut dice(0)), Err(flaw));
}

#[test]
fn floors_are_the_same_for_every_class_and_profile() {
    for (world, def) in game().worlds.iter() {
        for (class, seed) in game().classes.ids().flat_map(|class| [(class, 1), (class, 2)]) {
            let traits = game().traits.ids().filter(|&id| game()[id].class == class).collect();
            let rich = Setup { odds: 3, traits, ..Setup::expected(game(), world, class, seed) };
            let fresh = Setup::fresh(world, id("warden"), seed);
            let mut runs = [rich, fresh].map(|setup| Run::start(game().clone(), setup).unwrap());
            for next in def.floors.iter().skip(1).map(Some).chain([None]) {
                let [rich, fresh] = runs.each_ref().map(|run| {
                    // Sight may differ, and with it who has been met so far.
                    let State { floor, actors, .. } = run.state();
                    let met = actors.iter().filter_map(|a| {
                        a.monster.filter(|m| m.slot.is_some()).map(|m| (a.cell, m.def, m.elite))
                    });
                    let mut monsters: Vec<_> =
                        floor.spawns.iter().map(|s| (s.cell, s.monster, s.elite)).chain(met).collect();
                    monsters.sort();
                    (Floor { seen: Default::default(), spawns: Vec::new(), ..floor.clone() }, monsters)
                });
                assert_eq!(rich, fresh, "{world} {class} seed {seed}");
                for (run, next) in runs.iter_mut().zip(next.into_iter().cycle()) {
                    _ = run.apply(Command::Ability);
                    cheats::skip_down(run, seed as u8 % next.ways());
                }
            }
        }
    }
}
