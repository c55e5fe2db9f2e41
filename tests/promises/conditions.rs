//! What builds ask of a fight: their conditions and tallies.

use hollowdeep_core::{content::*, run::*};
use hollowdeep_tests::{fixture::Fixture, id, play::*};

use crate::parsed;

/// The target is the first dummy, 32 pixels off, with another as far behind it and then a wall, 56 behind its feet.
fn start() -> Play {
    let mut play = Fixture::new("############ #....<.d.d.# #>.........# ############")
        .class("pilgrim")
        .candle()
        .ability("{ zone = 'haze' }, { summon = { monster = 'dummy' } }")
        .toml("[keyword.haze]\nmost = 9\n[keyword.other]\n[zone.haze]\nkeyword = 'haze'\nradius = 28\nlasts = 20\nevery = 99")
        .start();
    play.rouse();
    play
}

fn holds(play: &mut Play, condition: &str) -> bool {
    play.run.probe().holds(&[parsed(condition)], 0, Some(1))
}

fn count(play: &mut Play, tally: &str) -> i32 {
    play.run.probe().count(parsed(tally), 0, Some(1))
}

#[test]
fn a_zone_is_known_by_its_keyword_while_it_lasts() {
    let asked = ["{ own_in = 'haze' }", "{ target_in = 'haze' }", "{ own_in = 'other' }"];
    let mut play = start();
    play.ability();
    assert_eq!(asked.map(|condition| holds(&mut play, condition)), [true, true, false]);
    assert!(!play.run.probe().holds(&[parsed(asked[1])], 0, Some(2)));
    assert_eq!(
        ["{ zones = 'haze' }", "{ zones = 'other' }", "'allies'"].map(|of| count(&mut play, of)),
        [1, 0, 1]
    );
    play.wait(20);
    assert_eq!(asked.map(|condition| holds(&mut play, condition)), [false; 3]);
}

#[test]
fn a_foe_is_cornered_by_a_wall_behind_it() {
    let mut play = start();
    assert_eq!(
        [40, 56].map(|depth| holds(&mut play, &format!("{{ target_cornered = {depth} }}"))),
        [false, true]
    );
}

#[test]
fn a_foe_is_winding_open_or_chosen() {
    let mut play = Fixture::new("####### #<.c.># #######").class("pilgrim").start();
    let asked =
        |play: &mut Play| ["'target_winding'", "'target_open'", "'target_chosen'"].map(|it| holds(play, it));
    assert_eq!(asked(&mut play), [false; 3]);
    assert_eq!(
        asked(play.until(|state| matches!(state.actors[1].doing, Doing::Windup { .. }))),
        [true, false, false]
    );
    let foe = play.foe(0).uid.0;
    assert_eq!(asked(play.wait(5).press(Command::Target(foe))), [false, true, true]);
}

#[test]
fn a_walk_ends_with_a_stop_or_a_wall_but_not_with_a_dash() {
    let mut play = Fixture::new("############ #<........># ############").ability("{ dash = 20 }").start();
    let is_walking = |play: &mut Play| play.run.probe().holds(&[parsed("{ walking = 10 }")], 0, None);
    assert_eq!([is_walking(play.hold(EAST, 9)), is_walking(play.hold(EAST, 1))], [false, true]);
    assert!(is_walking(play.ability().hold(EAST, 6)));
    assert!(!is_walking(play.wait(1).hold(EAST, 9)));
    assert!(!is_walking(play.hold(NORTH, 30)));
}

#[test]
fn wax_is_below_a_mark() {
    let mut play = start();
    assert_eq!(
        [99, 100].map(|wax| holds(play.tamper(|state| state.candle.wax = wax), "{ wax_below = 100 }")),
        [true, false]
    );
}

#[test]
fn tallies_count_stores_stacks_foes_and_neighbours() {
    let mut play = start();
    play.tamper(|state| {
        let burn = Status::Burn as usize;
        (state.actors[1].statuses[burn], state.actors[1].extra_stacks[burn]) = (999, 2);
        state.hero.counters.push((id("haze"), 4));
    });
    for (tally, expected) in [
        ("{ stored = 'haze' }", 4),
        ("{ stacks = 'burn' }", 3),
        ("{ stacks = 'poison' }", 0),
        ("{ foes = { within = 40 } }", 1),
        ("{ foes = { within = 70 } }", 2),
        ("{ foes = { within = 70, with = 'burn' } }", 1),
        ("{ neighbours = { within = 40 } }", 1),
        ("{ neighbours = { within = 40, with = 'burn' } }", 0),
    ] {
        assert_eq!(count(&mut play, tally), expected, "{tally}");
    }
    let reached = |least| format!("{{ tally = {{ of = {{ stored = 'haze' }}, least = {least} }} }}");
    assert_eq!([4, 5].map(|least| holds(&mut play, &reached(least))), [true, false]);
}

#[test]
fn the_candle_is_counted_in_whole_measures() {
    let mut play = start();
    play.tamper(|state| state.candle.wax = 299);
    assert_eq!(["{ wax = 100 }", "{ wax = 300 }"].map(|of| count(&mut play, of)), [2, 0]);
}

#[test]
fn tallow_sets_on_whoever_stops_in_it_and_lets_go() {
    let mut play = Fixture::new("############## #<&&&&&&&&&&># ##############").start();
    assert!(!play.hold(EAST, 40).body().has(Status::Root));
    assert!(play.wait(25).body().has(Status::Root));
    let held_at = play.body().at;
    assert!(play.hold(EAST, 35).body().at.x > held_at.x);
}
