//! No two runs alike: what a run of the live content draws and is dealt, whichever ways it takes.

use std::{collections::BTreeSet, sync::LazyLock};

use hollowdeep_core::{
    content::*,
    floor::{self, Floor, Prop},
    id::Id,
    rng::FloorSeed,
    run::*,
};
use hollowdeep_tests::{catalogue, game, id};

use crate::floors::doors_of;

const SEEDS: u64 = if cfg!(feature = "long") { 1000 } else { 40 };

/// Every floor that one seed of a world can come to.
struct Descent {
    world: Id<WorldDef>,
    seed: u64,
    floors: Vec<(FloorSeed, Floor)>,
}

static DESCENTS: LazyLock<Vec<Descent>> = LazyLock::new(|| {
    let descent = |world, seed| {
        let places = catalogue::places(&game()[world], seed);
        let floors = places.map(|place| (place, floor::generate(game(), world, place).unwrap()));
        Descent { world, seed, floors: floors.collect() }
    };
    game().worlds.ids().flat_map(|world| (0..SEEDS).map(move |seed| descent(world, seed))).collect()
});

impl Descent {
    fn name(&self) -> String {
        format!("{} seed {}", self.world, self.seed)
    }

    /// Each way of going from the top to the bottom.
    fn routes(&self) -> Vec<Vec<&(FloorSeed, Floor)>> {
        let mut routes = vec![Vec::new()];
        for ways in self.floors.chunk_by(|one, other| one.0.depth == other.0.depth) {
            routes = routes
                .iter()
                .flat_map(|route| ways.iter().map(|way| [&route[..], &[way]].concat()))
                .collect();
        }
        routes
    }
}

fn of_world(world: Id<WorldDef>) -> impl Iterator<Item = &'static Descent> {
    DESCENTS.iter().filter(move |descent| descent.world == world)
}

fn is_aside(floor: &Floor, prop: &Prop) -> bool {
    floor.room_at(prop.cell).is_some_and(|room| floor.rooms[usize::from(room)].aside)
}

#[test]
fn a_run_draws_seven_or_eight_of_twelve_monsters_or_more_and_no_floor_holds_another() {
    for (world, def) in game().worlds.iter() {
        let mut met = BTreeSet::new();
        for descent in of_world(world) {
            let drawn = BTreeSet::from_iter(floor::roster(def, descent.seed).iter().map(|pack| pack.monster));
            assert!((7..=8).contains(&drawn.len()), "{}: {drawn:?}", descent.name());
            let newcomer = Setup { newcomer: true, ..Setup::fresh(world, id("warden"), descent.seed) };
            let plain = newcomer.generate_floor(game(), descent.floors[0].0).unwrap();
            let spawns =
                descent.floors.iter().map(|(_, floor)| floor).chain([&plain]).flat_map(|it| &it.spawns);
            for monster in spawns.map(|spawn| spawn.monster).filter(|&id| game()[id].boss.is_none()) {
                assert!(drawn.contains(&monster), "{} has {monster}", descent.name());
                met.insert(monster);
            }
        }
        assert!(met.len() >= 12 && met == game().monsters_of(def), "{world}: {met:?}");
    }
}

#[test]
fn each_act_has_one_of_two_bosses_and_it_is_the_one_named_at_the_start() {
    for world in game().worlds.ids() {
        let mut pairs = BTreeSet::new();
        for descent in of_world(world) {
            let spawns = descent
                .floors
                .iter()
                .flat_map(|(at, floor)| floor.spawns.iter().map(|it| (at.depth, it.monster)));
            let bosses: Vec<_> = spawns.filter(|&(_, id)| game()[id].boss.is_some()).collect();
            let run = Run::start(game().clone(), Setup::fresh(world, id("warden"), descent.seed)).unwrap();
            assert_eq!((bosses.len(), &run.view().bosses()), (2, &bosses), "{}", descent.name());
            pairs.insert(bosses);
        }
        let bosses = BTreeSet::from_iter(pairs.iter().flatten().map(|&(_, boss)| boss));
        // The story ends with one pair, so that world has no others.
        let is_last = game().epilogues.iter().any(|(_, epilogue)| epilogue.world == world);
        assert_eq!((bosses.len(), pairs.len()), if is_last { (2, 1) } else { (4, 4) }, "{world}: {pairs:?}");
    }
}

#[test]
fn every_fork_has_a_door_to_each_side_and_something_behind_it() {
    for descent in DESCENTS.iter() {
        let def = &game()[descent.world];
        for (place, floor) in &descent.floors {
            let Layout::Rooms(plan) = &def.floor_at(place.depth).unwrap().layout else { continue };
            let (mut forks, name) = (0, format!("{} {place:?}", descent.world));
            for (post, doors) in floor.props.iter().map(|post| (post, doors_of(game(), post))) {
                let side = |door: &Id<ChoiceDef>| {
                    let gate = floor.gates.iter().find(|gate| gate.flag == door.flag()).unwrap();
                    (gate.cell.col - post.cell.col).signum()
                };
                assert!(
                    doors.is_empty() || doors.len() == 2 && side(&doors[0]) == -side(&doors[1]),
                    "{name}"
                );
                for door in &doors {
                    let behind = game()[*door].door.unwrap().room;
                    let wing = floor.rooms.iter().find(|room| room.def == behind).unwrap().rect;
                    let has_foes = floor.spawns.iter().any(|spawn| wing.contains(spawn.cell));
                    assert!(has_foes || floor.props.iter().any(|prop| wing.contains(prop.cell)), "{name}");
                }
                forks += doors.len() / 2;
            }
            assert!(forks > 0 && forks == plan.forks.len(), "{name}");
        }
    }
}

#[test]
fn each_act_has_its_stall_whichever_ways_are_taken() {
    for descent in DESCENTS.iter() {
        let act_of = |place: &FloorSeed| game()[descent.world].floor_at(place.depth).unwrap().act;
        for route in descent.routes() {
            let stalls = |act: &[&(FloorSeed, Floor)]| {
                act.iter().flat_map(|(_, floor)| &floor.props).filter(|prop| game()[prop.def].sells).count()
            };
            let acts = route.chunk_by(|one, other| act_of(&one.0) == act_of(&other.0));
            assert_eq!(acts.map(stalls).collect::<Vec<_>>(), [1, 1], "{}", descent.name());
        }
    }
}

#[test]
fn the_main_way_has_eight_encounters_and_three_events_and_a_run_has_none_twice() {
    let (events, mut dealt) = (game().events(), BTreeSet::new());
    for descent in DESCENTS.iter() {
        for route in descent.routes() {
            let (mut all, mut on_the_way) = (Vec::<Key>::new(), [0; 2]);
            for (_, floor) in route {
                for (room, encounter) in floor.rooms.iter().filter_map(|room| Some((room, room.encounter?))) {
                    all.push(encounter.into());
                    on_the_way[0] += u32::from(!room.aside);
                }
                for event in floor.props.iter().filter(|prop| events.contains(&prop.def)) {
                    all.push(event.def.into());
                    on_the_way[1] += u32::from(!is_aside(floor, event));
                }
            }
            assert!(on_the_way[0] >= 8 && on_the_way[1] >= 3, "{}: {on_the_way:?}", descent.name());
            assert_eq!(BTreeSet::from_iter(&all).len(), all.len(), "{}: {all:?}", descent.name());
            dealt.extend(all);
        }
    }
    assert_eq!(dealt.len(), game().encounters.ids().count() + events.len());
}
