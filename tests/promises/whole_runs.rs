//! Whole runs by `random` and `band`, with overflow checks on: none panics, stalls or is shut in.

use std::collections::BTreeSet;

use hollowdeep_bots::{Outcome, ScriptedBot, by_name, play};
use hollowdeep_core::{
    geom::TICKS_PER_SECOND,
    run::{Event, Run, Setup},
};
use hollowdeep_tests::game;
use rayon::prelude::*;
use rstest::rstest;

use crate::random_play::{in_range, way_on};

/// `random` may wander for ever. After ten minutes `band` must finish the run from wherever it has got to.
const HANDOVER: u32 = 10 * 60 * TICKS_PER_SECOND;

/// Worlds and classes take turns. One run in three is under every vow, and one in five in the easier mode.
fn setup(seed: u64) -> Setup {
    let (worlds, classes) = (game().worlds.ids().count(), game().classes.ids().count());
    let (round, turn) = (seed as usize / (worlds * classes), seed as usize % (worlds * classes));
    // Turns that come round before all have met go on with the classes moved along by one.
    let period = (1..).find(|turns| turns % worlds == 0 && turns % classes == 0).unwrap();
    let world = game().worlds.ids().nth(turn % worlds).unwrap();
    let class = game().classes.ids().nth((turn + turn / period) % classes).unwrap();
    let vows = game()
        .vows_for(hollowdeep_core::content::VowUse::Stone)
        .into_iter()
        .filter(|_| round % 3 == 1)
        .collect();
    Setup { vows, gentle: seed % 5 == 4, ..Setup::expected(game(), world, class, seed) }
}

fn fault_in(bot: &str, seed: u64) -> Option<String> {
    let (mut run, mut fault) = (Run::start(game().clone(), setup(seed)).unwrap(), None);
    let mut watch = |_, run: &Run| {
        let moves_a_wall = |event: &Event| {
            matches!(
                event,
                Event::Sealed | Event::Unsealed | Event::GateOpened { .. } | Event::FloorEntered { .. }
            )
        };
        if run.view().tick().is_multiple_of(64) || run.events().iter().any(moves_a_wall) {
            fault =
                fault.or(in_range(run).and(way_on(run.state())).err().map(|why| (why, run.view().tick())));
        }
    };
    play(&mut run, &mut *by_name(bot, seed).unwrap(), Some(HANDOVER), &mut watch);
    let outcome = play(&mut run, &mut ScriptedBot::band(seed), None, &mut watch);
    let (why, tick) = fault.or((outcome == Outcome::Stalled).then_some(("it stalled", run.view().tick())))?;
    let Setup { world, class, .. } = run.state().setup;
    Some(format!("{why}: {bot}, {world}, {class}, seed {seed}, floor {}, tick {tick}", run.view().depth()))
}

#[rstest]
fn every_run_comes_to_an_end(#[values("random", "band")] bot: &str) {
    let runs = if cfg!(feature = "long") { 10_000 } else { 2 * game().pairings().count() as u64 };
    let played: BTreeSet<_> = (0..runs).map(setup).map(|setup| (setup.world, setup.class)).collect();
    assert_eq!(played, game().pairings().collect());
    let faults: Vec<_> = (0..runs).into_par_iter().filter_map(|seed| fault_in(bot, seed)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
