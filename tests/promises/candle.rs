//! The candle burns only while the hero is hunted, and when it is out the dark kills.

use hollowdeep_core::{content::Status, geom::Cell, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

const HALL: &str = "################## #<.d............># ##################";

fn hunted() -> Fixture {
    Fixture::new(HALL).class("pilgrim").candle()
}

/// A foe has just woken to the hero.
fn with_wax(fixture: Fixture, wax: u32) -> Play {
    let mut play = fixture.start();
    play.rouse().tamper(|state| (state.candle.wax, state.ledger) = (wax, Ledger::default()));
    play
}

#[test]
fn walking_is_free_until_a_foe_wakes() {
    let mut play = Fixture::new("############ #<.......d># ############").class("pilgrim").candle().start();
    play.wait(30).hold(EAST, 10);
    assert_eq!((play.foe(0).doing, play.wax(), play.run.view().is_burning()), (Doing::Asleep, 300, false));
    play.hold(EAST, 20);
    let woke = ticks!(play, Event::Rose { .. })[0];
    assert_eq!((play.wax(), play.run.view().is_burning()), (300 - (60 - woke + 1), true));
}

#[test]
fn a_tick_of_being_hunted_burns_a_tick_and_thinking_burns_none() {
    let mut play = with_wax(hunted(), 200);
    let foe = play.foe(0).uid.0;
    play.wait(30).press(Command::Target(foe)).ability();
    assert_eq!(play.wax(), 170);
    assert_eq!(play.state().ledger.floor(1), FloorLedger { fighting: 30, burnt: 30, ..Default::default() });
}

#[test]
fn it_stops_with_the_last_foes_death() {
    let mut play = Fixture::new("####### #<.r.># #######").candle().start();
    let left = play.until(|state| state.actors.len() == 1).wax();
    assert_eq!(play.wait(40).wax(), left);
}

#[test]
fn hiding_is_free_but_for_the_time_after_a_foe_is_hurt() {
    let mut play = with_wax(hunted(), 200);
    cheats::put_hero(&mut play.run, Cell::new(15, 1).centre());
    assert_eq!(play.wait(30).wax(), 200);
    play.tamper(|state| state.actors[1].statuses[Status::Poison as usize] = state.tick + 25).wait(80);
    let pulses = ticks!(play, Event::Hurt { .. });
    assert_eq!(play.wax(), 200 - (pulses[pulses.len() - 1] + 20 - pulses[0]));
}

#[test]
fn it_tells_once_of_running_low_and_of_going_out() {
    let mut play = with_wax(hunted(), 60);
    let lit = play.state().tick;
    play.wait(80);
    assert_eq!(
        (ticks!(play, Event::CandleLow), ticks!(play, Event::CandleOut)),
        (vec![lit + 11], vec![lit + 60])
    );
}

#[test]
fn the_dark_takes_more_each_second_and_kills_on_time() {
    let mut play = with_wax(hunted(), 0);
    let out = play.state().tick;
    play.wait(400);
    assert_eq!(play.hurts(Uid::HERO), [1, 3, 5, 7, 9, 11, 13, 15, 17, 19]);
    assert_eq!(
        (play.run.ending(), play.state().tick),
        (Some(Ending::Died(Blame::Dark(id("dark")))), out + 300)
    );
    assert_eq!(play.state().ledger.floor(1), FloorLedger { fighting: 300, dark: 300, ..Default::default() });
}

#[test]
fn the_dark_takes_nothing_between_fights() {
    let mut play = Fixture::new("##### #<.># #####").candle().start();
    play.tamper(|state| state.candle.wax = 0).wait(90);
    assert_eq!((play.body().health, play.state().candle.dark), (100, 0));
}

#[test]
fn any_wax_ends_the_dark_and_sets_it_back_by_as_much() {
    let mut play = with_wax(hunted().ability("{ wax = 60 }"), 0);
    play.wait(90).ability().wait(60);
    assert_eq!((play.hurts(Uid::HERO), play.wax(), play.state().candle.dark), (vec![1, 3, 5], 0, 30));
    assert_eq!(play.wait(30).hurts(Uid::HERO), [1, 3, 5, 3]);
}

#[test]
fn the_stairs_add_their_floors_grant_to_what_is_left_and_end_the_dark() {
    let mut play = with_wax(hunted().edit("kinds = 3 },", "kinds = 3 }, wax = 70,"), 5);
    play.tamper(|state| state.candle.dark = 250);
    cheats::skip_down(&mut play.run, 0);
    assert_eq!((play.wax(), play.state().candle.dark, play.run.view().grant(2)), (75, 0, 70));
    cheats::skip_down(&mut play.run, 0);
    assert_eq!(play.wax(), 275);
}

#[rstest]
#[case(50, 150)]
#[case(-40, 60)]
#[case(-100, 25)]
fn gutter_changes_the_pace_of_burning(#[case] gutter: i32, #[case] burnt: u32) {
    let mut play =
        with_wax(hunted().toml(&format!("[charm.draughty]\nstats = {{ gutter = {gutter} }}")), 200);
    assert_eq!(play.charm("draughty").wait(100).wax(), 200 - burnt);
}

#[test]
fn the_easier_mode_has_more_wax_from_everywhere() {
    let easier = hunted().rule("gentle = { wax = 50 }").ability("{ wax = 10 }");
    let mut play = easier.setup(|setup| setup.gentle = true).start();
    assert_eq!((play.wax(), play.run.view().grant(2)), (450, 300));
    assert_eq!((play.ability().wax(), play.state().ledger.floor(1).found), (465, 15));
}

#[test]
fn a_newcomers_first_floors_neither_burn_nor_grant() {
    let mut play = hunted().setup(|setup| setup.newcomer = true).start();
    assert_eq!((play.rouse().wait(200).wax(), play.run.view().is_burning()), (100, false));
    play.tamper(|state| state.candle.wax = 0).wait(90);
    assert_eq!(play.body().health, 100);
    (0..2).for_each(|_| cheats::skip_down(&mut play.run, 0));
    assert_eq!(play.wax(), 400);
    let left = play.rouse().wax();
    assert_eq!(play.wait(10).wax(), left - 10);
}

#[test]
fn with_no_candle_in_the_rules_time_is_free() {
    let mut play = Fixture::new(HALL).class("pilgrim").start();
    assert_eq!((play.wait(120).wax(), play.body().health), (0, 100));
}

#[test]
fn the_forecast_is_the_next_grant_at_the_pace_of_the_floors_behind() {
    let fixture = Fixture::new("######### #<.d.L+># #########")
        .class("pilgrim")
        .candle()
        .edit("kinds = 3 },", "kinds = 3 }, wax = 600,")
        .arena("gate = 'open'\nlegend.L = { prop = 'lever' }")
        .toml("[prop.lever]\ndo = [{ flag = 'open' }]");
    let mut play = with_wax(fixture, 300);
    play.wait(50);
    assert_eq!((play.run.view().likely_cost(2), play.run.view().still_to_burn()), (600, 150));
    play.tamper(|state| state.floor.gates.clear());
    assert_eq!((play.run.view().likely_cost(2), play.run.view().still_to_burn()), (150, 0));
}

#[test]
fn the_ledger_credits_each_dealer_of_damage() {
    let fixture = Fixture::new("####### #<.d.># #######")
        .ability("{ pick = { within = 60, do = [{ damage = 3 }] } }")
        .toml("[charm.sting]\ntriggers = [{ on = 'hit', do = [{ damage = 2 }] }]");
    let mut play = fixture.start();
    play.charm("sting").wait(20).ability();
    let dealt =
        [(Blame::Gear(id("sword")), 20), (Blame::Charm(id("sting")), 4), (Blame::Ability(id("knack")), 3)];
    assert_eq!((&play.state().ledger.dealt[..], play.state().ledger.floor(1).dealt), (&dealt[..], 27));
}
