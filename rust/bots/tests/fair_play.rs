//! No bot's choice depends on what a player could not know.

use std::sync::{Arc, LazyLock};

use hollowdeep_bots::{Bot, Head, NAMES, Outcome, Planner, ScriptedBot, by_name, play};
use hollowdeep_core::{
    content::{Content, MonsterDef},
    floor::{Tile, arena_at},
    geom::Cell,
    id::Id,
    rng::FloorSeed,
    run::{Command, Doing, Event, Run, Setup, Side, Steer, Streams},
};
use rayon::prelude::*;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(hollowdeep_content::load().unwrap()));

fn start(world: &str, class: &str) -> Run {
    let content = CONTENT.clone();
    let setup = Setup::expected(&content, content.find(world).unwrap(), content.find(class).unwrap(), 0);
    Run::start(content, setup).unwrap()
}

/// The same run to look at, with other future rolls, other cooldowns, and other things in the dark.
fn twin(run: &Run) -> Run {
    let (view, mut twin) = (run.view(), run.clone());
    // Sight is worked out from the cells that border it.
    let is_dark = |cell: Cell| {
        let near = |cols, rows| view.knows(Cell { col: cell.col + cols, row: cell.row + rows });
        !(-1..=1).any(|cols| (-1..=1).any(|rows| near(cols, rows)))
    };
    let (content, world) = (view.content(), &view.content()[view.world()]);
    // The bosses are named from the start.
    let arenas = |seed| {
        world.floors_by_depth().map(move |(_, depth)| arena_at(world, FloorSeed { seed, depth, way: 0 }))
    };
    let seed = run.state().setup.seed;
    let other_seed = (seed + 1..).find(|&other| arenas(other).eq(arenas(seed))).unwrap();
    // A toll and a signpost tell what lies behind their doors, and nothing else does.
    let mut told = Vec::new();
    for prop in view.props() {
        let sides = world.priced_rooms.iter().chain(&world.side_rooms);
        let tolled = sides.filter(|side| view.behind(&prop).is_some() && side.door.flag() == prop.sets);
        told.extend(tolled.map(|side| side.room));
        told.extend(view.choices_of(&prop).filter_map(|priced| Some(content[priced.choice].door?.room)));
    }
    let told: Vec<_> = run.state().floor.rooms.iter().filter(|room| told.contains(&room.def)).collect();
    let is_told = |cell| told.iter().any(|room| room.rect.contains(cell));
    let is_seen_posing = |def: Id<MonsterDef>, cell| content[def].poses_as.is_some() && view.knows(cell);
    twin.tamper(|state| {
        state.streams = Streams::at(FloorSeed { seed: 99, ..state.place });
        state.setup.seed = other_seed;
        // The Look ahead sheet tells of the next floors, which come from this.
        state.place.seed = if state.hero.at_stairs { seed } else { other_seed };
        state.next_uid += 17;
        state.actors.retain(|actor| {
            let poses = actor.monster.is_some_and(|monster| is_seen_posing(monster.def, actor.cell));
            poses && actor.doing == Doing::Lurking || view.figures().any(|figure| figure.uid == actor.uid)
        });
        for monster in state.actors.iter_mut().filter_map(|actor| actor.monster.as_mut()) {
            monster.ready_at.iter_mut().for_each(|ready| *ready += 500);
        }
        state.shots.retain(|shot| view.sees(shot.at.cell()));
        let floor = &mut state.floor;
        floor.spawns.retain(|it| is_told(it.cell) || it.wave == 0 && is_seen_posing(it.monster, it.cell));
        floor.traps.retain(|trap| view.knows(trap.cell));
        floor.props.retain(|prop| view.knows(prop.cell) || is_told(prop.cell));
        floor.props.iter_mut().for_each(|prop| prop.gives = None);
        let in_known_room =
            |cell| floor.rooms.iter().any(|room| room.rect.contains(cell) && !room.rect.cells().all(is_dark));
        let dark: Vec<_> =
            floor.grid.bounds().cells().filter(|&cell| is_dark(cell) && !in_known_room(cell)).collect();
        dark.into_iter().for_each(|cell| floor.grid.set_tile(cell, Tile::Wall));
    });
    twin
}

/// Whether the last command has put a question to the head.
fn is_asked(run: &Run) -> bool {
    let asks = |event: &Event| {
        matches!(event, Event::OfferOpened | Event::ChoicesReached { .. } | Event::StairsReached)
    };
    run.events().iter().any(asks)
}

/// Moments from the first 4,000 ticks of one of `band`'s runs, and every later choice of its head, each with its twin.
fn moments(world: &str, class: &str) -> Vec<[Run; 2]> {
    let (mut run, mut moments) = (start(world, class), Vec::new());
    play(&mut run, &mut ScriptedBot::band(0), None, |_, run| {
        let every =
            if run.view().strikes().iter().any(|strike| strike.source.side != Side::Hero) { 21 } else { 99 };
        let is_sampled = run.view().tick() <= 4000 && run.view().tick().is_multiple_of(every);
        if (is_sampled || is_asked(run)) && run.ending().is_none() {
            moments.push([run.clone(), twin(run)]);
        }
    });
    moments
}

#[test]
fn unseen_state_and_future_rolls_change_no_choice() {
    let pairings: Vec<_> = CONTENT.pairings().collect();
    pairings
        .into_par_iter()
        .for_each(|(world, class)| compare_choices(&world.to_string(), &class.to_string()));
}

fn compare_choices(world: &str, class: &str) {
    let moments = moments(world, class);
    assert!(moments.len() > 30, "{world}, {class}");
    assert!(moments.iter().any(|[run, _]| !run.view().hero().offer.is_empty()), "{world}, {class}");
    for pair in &moments {
        let tick = pair[0].view().tick();
        assert_eq!(
            pair[0].view().imagine(5).state(),
            pair[1].view().imagine(5).state(),
            "{world}, {class}, tick {tick}"
        );
        let heads = Head::ALL.map(|head| format!("steady+{}", head.name()));
        // Planners are slow, and choose by the same heads.
        let is_sampled = |name: &&str| cfg!(feature = "long") || !name.starts_with("planner") || tick <= 2000;
        for name in NAMES.into_iter().filter(is_sampled).chain(heads.iter().map(String::as_str)) {
            let [real, other] = pair.each_ref().map(|run| by_name(name, 0).unwrap().choose(run.view()));
            assert_eq!(real, other, "{name} in {world} as {class}, at tick {tick}");
        }
    }
}

#[test]
fn a_bot_that_rolled_the_true_run_forward_would_be_caught() {
    let peek = |run: &Run| {
        let mut future = run.clone();
        (0..60).for_each(|_| _ = future.apply(Command::Step(Steer::STAND)));
        future.view().body().health
    };
    assert!(moments("mossroot", "warden").iter().any(|[real, other]| peek(real) != peek(other)));
}

#[test]
fn the_planner_imagines_about_50_ticks_a_tick() {
    let (mut run, mut planner) =
        (start("mossroot", "warden"), Planner::named("planner", Head::Plain, 0).unwrap());
    assert_ne!(play(&mut run, &mut planner, None, |_, _| {}), Outcome::Stalled);
    let ratio = planner.rollout_ticks() / u64::from(run.view().tick());
    println!("{} imagined {ratio} ticks a tick", planner.name());
    assert!((30..=80).contains(&ratio), "{ratio}");
}
