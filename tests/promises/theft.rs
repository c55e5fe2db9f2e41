//! Monsters that steal wax, flee with it, and give it back or get away.

use hollowdeep_core::{
    floor::{Gate, Tile},
    geom::*,
    run::*,
};
use hollowdeep_tests::{fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

use crate::parsed;

const CELL_OF_ONE: &str = "####### #<.m..# #....># #######";
const STEALS: &str = "{ on = 'wake', do = [{ steal = 90 }] }";
const ESCAPES: &str = "{ on = 'hurt', do = ['escape'] }";
const KILL: &str = "{ pick = { within = 99, do = [{ damage = 99 }] } }";
const PROD: &str = "{ pick = { within = 99, do = [{ damage = 1 }] } }";

/// The subject is the thief, and the candle holds 300 ticks.
fn den(drawing: &str, triggers: &str, ability: &str) -> Fixture {
    Fixture::new(drawing).class("pilgrim").candle().ability(ability).toml(&format!(
        "[monster.subject]\nhealth = 20\nradius = 5\ngait = 'rooted'\nattacks = []\nloot = 'pocket'
         experience = 5\ntriggers = [{triggers}]"
    ))
}

/// What the candle would hold if none had burnt, and what the ledger has as spent.
fn accounts(play: &Play) -> (u32, u32) {
    let floor = play.state().ledger.floor(1);
    (play.wax() + floor.burnt, floor.spent)
}

fn held(play: &Play) -> Vec<u32> {
    play.run.view().figures().filter(|figure| figure.uid != Uid::HERO).map(|figure| figure.stolen).collect()
}

#[test]
fn a_thief_is_seen_to_hold_what_it_took_and_its_death_gives_it_all_back() {
    let mut play = den(CELL_OF_ONE, STEALS, KILL).start();
    assert_eq!((accounts(play.rouse()), held(&play)), ((210, 90), vec![90]));
    assert_eq!(play.run.probe().count(parsed("'stolen'"), 1, None), 3);
    assert_eq!((accounts(play.ability()), play.state().ledger.floor(1).found), ((300, 0), 0));
}

#[test]
fn it_takes_no_more_than_there_is_and_puts_the_candle_out() {
    let mut play = den(CELL_OF_ONE, &STEALS.replace("90", "900"), KILL).start();
    assert_eq!((play.rouse().wait(10).wax(), ticks!(play, Event::CandleOut).len()), (0, 1));
    assert!(play.state().candle.dark > 0);
    assert_eq!((accounts(play.ability()), play.state().candle.dark), ((300, 0), 0));
}

#[test]
fn nothing_is_stolen_where_no_wax_burns() {
    let mut play = den(CELL_OF_ONE, STEALS, KILL).setup(|setup| setup.newcomer = true).start();
    assert_eq!((accounts(play.rouse()), held(&play)), ((100, 0), vec![0]));
}

#[test]
fn reclaiming_takes_from_the_oldest_thief_first_and_never_more_than_was_stolen() {
    let mut play = den("####### #<.mm.# #....># #######", STEALS, "{ reclaim = 120 }").start();
    assert_eq!((accounts(play.rouse().ability()), held(&play)), ((240, 60), vec![0, 60]));
    assert_eq!((accounts(play.ability().ability()), held(&play)), ((300, 0), vec![0, 0]));
}

#[test]
fn one_that_escapes_keeps_the_wax_and_gives_nothing_but_leaves_no_door_shut() {
    let fixture = den("######### #<.m....# #......># #########", &format!("{STEALS}, {ESCAPES}"), PROD);
    let (mut play, gate) = (fixture.room("ring", [1, 1], [3, 2]).start(), Cell::new(6, 1));
    play.wait(1).until(|state| state.actors[1].is_awake_foe()).tamper(|state| {
        state.actors[1].monster.as_mut().unwrap().sets = Some(id("key"));
        state.floor.gates.push(Gate { cell: gate, flag: id("key") });
        state.floor.grid.set_tile(gate, Tile::Gate);
    });
    assert_eq!(play.state().sealed, Some(0));
    let state = play.ability().state();
    assert_eq!((state.actors.len(), state.sealed, state.floor.grid.tile(gate)), (1, None, Tile::Floor));
    assert_eq!((state.codex.kills(), state.hero.experience, state.pickups.len()), (0, 0, 0));
    assert_eq!((accounts(&play), ticks!(play, Event::Escaped { wax: 90, .. }).len()), ((210, 90), 1));
}

#[test]
fn a_boss_never_escapes() {
    let mut play = den(CELL_OF_ONE, ESCAPES, PROD).toml("boss = { enrages_below = 1 }").start();
    assert_eq!(play.rouse().ability().foe(0).health, 19);
}

#[rstest]
#[case::the_hero("{ steal = 90 }, 'grow', 'escape', 'surface'")]
#[case::an_ally("{ summon = { monster = 'subject' } }")]
fn the_heros_side_steals_nothing(#[case] ability: &str) {
    let mut play = den("####### #<....# #....># #######", STEALS, ability).start();
    assert_eq!(accounts(play.ability().wait(10)), (300, 0));
    assert!(play.run.ending().is_none() && held(&play).iter().all(|&wax| wax == 0));
}

#[test]
fn one_that_flees_closes_in_until_it_has_wax_and_again_once_it_has_none() {
    let mut play = Fixture::new("############ #..........# #<...m.....# #.........># ############")
        .class("pilgrim")
        .candle()
        .ability("{ reclaim = 30 }")
        .toml("[attack.snatch]\nwindup = 2\ncooldown = 900\nrange = 12\non_hit = [{ steal = 30 }]")
        .toml("[monster.subject]\nhealth = 20\nspeed = 60\nradius = 5\ngait = { flee = 80 }\nattacks = ['snatch']")
        .start();
    let is_near = |play: &Play, pixels: i32| play.foe(0).at.within(play.body().at, pixels * PIXEL);
    assert!(is_near(play.until(|state| state.actors[1].monster.unwrap().stolen > 0), 24));
    assert!(!is_near(play.wait(50), 64));
    assert!(is_near(play.ability().wait(50), 24));
}
