//! A charge hurts when the body arrives.

use hollowdeep_core::{content::Status, geom::*, run::*};
use hollowdeep_tests::{fixture::Fixture, play::*, ticks};
use rstest::rstest;

/// The charger has just set off at a hero five cells away.
fn charged(on_hit: &str) -> Play {
    let toml = format!(
        "[monster.subject]\nhealth = 1000\nradius = 6\ngait = 'rooted'\nattacks = ['ram']
        [attack.ram]\nwindup = 30\nrecover = 300\nrange = 100\ncharge = true
        shape = {{ line = {{ length = 120, width = 12 }} }}\non_hit = [{on_hit}]"
    );
    let drawing = "############ #..........# #m....<....# #.........># ############";
    let mut play = Fixture::new(drawing).toml(&toml).class("pilgrim").start();
    play.until(|state| state.strikes.iter().any(|strike| strike.rush.is_some()));
    play
}

#[rstest]
#[case::standing(Steer::STAND, "{ damage = 10 }")]
#[case::pushed_ahead_of_it(Steer::STAND, "{ damage = 10 }, { push = 30 }")]
#[case::walking_at_it(WEST, "{ damage = 10 }")]
#[case::running_from_it(EAST, "{ damage = 10 }")]
fn it_hurts_once_and_only_as_the_body_arrives(#[case] steer: Steer, #[case] on_hit: &str) {
    let mut play = charged(on_hit);
    while play.hurts(Uid::HERO).is_empty() {
        assert!(!play.state().strikes.is_empty(), "it missed");
        play.hold(steer, 1);
    }
    assert!(play.body().at.within(play.foe(0).at, 12 * PIXEL), "{:?}", play.foe(0).at - play.body().at);
    play.hold(steer, 20);
    assert_eq!((play.hurts(Uid::HERO), ticks!(play, Event::Dodged)), (vec![10], vec![]));
}

#[test]
fn what_it_has_yet_to_cross_stays_on_the_ground_and_can_still_be_left() {
    let mut play = charged("{ damage = 10 }");
    let lane = play.wait(1).state().strikes[0].area;
    assert!(lane.origin.within(play.foe(0).at, PIXEL) && lane.covers(play.body().at, 0));
    play.hold(NORTH, 20);
    assert_eq!((play.hurts(Uid::HERO), ticks!(play, Event::Dodged).len()), (vec![], 1));
    assert!(play.state().strikes.is_empty());
}

#[test]
fn it_ends_with_its_charger() {
    let mut play = charged("{ damage = 10 }");
    play.tamper(|state| state.actors.truncate(1)).wait(20);
    assert_eq!((play.hurts(Uid::HERO), play.state().strikes.len()), (vec![], 0));
}

#[test]
fn a_veil_that_is_up_as_it_arrives_lets_it_through() {
    let mut play = charged("{ damage = 10 }");
    play.wait(3).tamper(|state| state.actors[0].statuses[Status::Veil as usize] = state.tick + 10).wait(20);
    assert_eq!((play.hurts(Uid::HERO), ticks!(play, Event::Dodged).len()), (vec![], 1));
}
