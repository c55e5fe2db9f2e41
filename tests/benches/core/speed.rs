//! Ticks, balance runs and floors, on the game's own content.

use hollowdeep_balance::{BalanceSummary, Study, StudyPart, StudyPlan};
use hollowdeep_bots::{ScriptedBot, play};
use hollowdeep_core::{
    content::Layout,
    floor,
    rng::FloorSeed,
    run::{Run, Setup},
};
use hollowdeep_tests::game;

use crate::{row, seconds};

/// Of each class in each world.
const RUNS: u64 = 20;
const FLOOR_SEEDS: u64 = 250;

fn play_all() -> u32 {
    let mut ticks = 0;
    for world in game().worlds.ids() {
        for (class, seed) in game().classes.ids().flat_map(|class| (0..RUNS).map(move |seed| (class, seed))) {
            let setup = Setup::expected(game(), world, class, seed);
            let mut run = Run::start(game().clone(), setup).expect("the expected gear fits");
            play(&mut run, &mut ScriptedBot::band(seed), None, |_, _| {});
            ticks += run.view().tick();
        }
    }
    ticks
}

pub fn ticks() {
    let rate = f64::from(play_all()) / seconds(3, play_all);
    let measured = format!("{:.2} million", rate / 1e6);
    row("Ticks a second with `band`, one core", "2 million", &measured, rate >= 2e6);
}

pub fn cores() {
    let study = Study::new(game(), StudyPlan { most_seeds: 40, ..StudyPlan::of(&[StudyPart::Bands]) });
    let on = |cores: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().expect("threads can start");
        let play = || {
            let mut summary = BalanceSummary::default();
            while study.advance(&mut summary) > 0 {}
        };
        seconds(2, || pool.install(play))
    };
    let gain = on(1) / on(2);
    row("Balance runs on two cores, against one", "1.8×", &format!("{gain:.2}×"), gain >= 1.8);
}

pub fn floors() {
    let mut times = Vec::new();
    for (world, def) in game().worlds.iter() {
        let of_rooms =
            def.floors_by_depth().filter(|(floor_def, _)| matches!(floor_def.layout, Layout::Rooms(_)));
        for (depth, seed) in of_rooms.flat_map(|(_, depth)| (0..FLOOR_SEEDS).map(move |seed| (depth, seed))) {
            let make = || floor::generate(game(), world, FloorSeed { seed, depth, way: 0 });
            times.push(1e3 * seconds(1, || make().map(|floor| floor.check(game()))));
        }
    }
    times.sort_by(f64::total_cmp);
    let (median, p99) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    let measured = format!("{median:.3} ms; {p99:.2} ms at p99");
    row("Generating and checking a floor of rooms", "0.2 ms median", &measured, median <= 0.2);
}
