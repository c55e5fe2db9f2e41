//! Ticks a second on one core, with and without the bot, and floors a second.

use std::sync::{Arc, LazyLock};

use divan::{Bencher, counter::ItemsCount};
use hollowdeep_bots::{Band, play};
use hollowdeep_core::{
    content::{Content, WorldDef},
    floor,
    id::Id,
    rng::Place,
    run::{Command, Run, Setup},
};

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::embedded().unwrap()));

fn main() {
    divan::main();
}

fn worlds() -> Vec<Id<WorldDef>> {
    CONTENT.worlds.ids().collect()
}

/// One run with each class: how it starts, and the commands that `band` gives.
fn recordings(world: Id<WorldDef>) -> Vec<(Run, Vec<Command>)> {
    let record = |(class, seed)| {
        let start = Run::start(CONTENT.clone(), Setup::expected(&CONTENT, world, class, seed)).unwrap();
        let mut commands = Vec::new();
        play(&mut start.clone(), &mut Band::new(seed), None, |command, _| commands.push(command));
        (start, commands)
    };
    CONTENT.classes.ids().zip(0..).map(record).collect()
}

fn ticks_in(recordings: &[(Run, Vec<Command>)]) -> ItemsCount {
    let commands = recordings.iter().flat_map(|(_, commands)| commands);
    ItemsCount::new(commands.filter(|command| matches!(command, Command::Step(_))).count())
}

#[divan::bench(args = worlds(), sample_count = 20)]
fn ticks_with_band(bencher: Bencher, world: Id<WorldDef>) {
    let recordings = recordings(world);
    bencher.counter(ticks_in(&recordings)).bench(|| {
        for (start, _) in &recordings {
            play(&mut start.clone(), &mut Band::new(start.state().setup.seed), None, |_, _| {});
        }
    });
}

#[divan::bench(args = worlds(), sample_count = 20)]
fn ticks_replayed(bencher: Bencher, world: Id<WorldDef>) {
    let recordings = recordings(world);
    bencher.counter(ticks_in(&recordings)).bench(|| {
        for (start, commands) in &recordings {
            let mut run = start.clone();
            for &command in commands {
                run.apply(command).unwrap();
            }
        }
    });
}

#[divan::bench(args = worlds(), sample_count = 20)]
fn floors(bencher: Bencher, world: Id<WorldDef>) {
    let depths = 1..=CONTENT[world].floors.len() as u8;
    let places: Vec<_> =
        (0..10).flat_map(|seed| depths.clone().map(move |depth| Place { seed, depth, way: 0 })).collect();
    bencher.counter(ItemsCount::new(places.len())).bench(|| {
        for &place in &places {
            divan::black_box(floor::generate(&CONTENT, world, place));
        }
    });
}
