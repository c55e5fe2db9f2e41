//! A tap picks out the target, for the hero, the hero's charms and the hero's allies.

use hollowdeep_core::run::*;
use hollowdeep_tests::{fixture::Fixture, play::Play};

/// With the uid of the farther dummy.
fn between(fixture: fn(Fixture) -> Fixture) -> (Play, u32) {
    let mut play = fixture(Fixture::new("########## #d.<...d># ##########")).start();
    let far = play.rouse().foe(1).uid.0;
    (play, far)
}

#[test]
fn the_chosen_foe_is_the_target_at_once_and_until_the_choice_is_given_back() {
    let (mut play, far) = between(|fixture| fixture.class("archer"));
    let (near, tick) = (play.foe(0).uid, play.state().tick);
    assert_eq!(play.body().target, Some(near));
    play.press(Command::Target(far));
    assert_eq!((play.body().target, play.state().tick), (Some(Uid(far)), tick));
    assert!(play.wait(30).body().target == Some(Uid(far)) && !play.hurts(Uid(far)).is_empty());
    play.press(Command::Target(Uid::HERO.0));
    assert_eq!((play.body().target, play.hero().chosen), (Some(near), None));
}

#[test]
fn a_foe_in_reach_still_beats_a_chosen_one_that_is_not() {
    let (mut play, far) = between(|fixture| fixture);
    play.press(Command::Target(far)).wait(8);
    assert_eq!((play.body().target, play.hero().chosen), (Some(play.foe(0).uid), Some(Uid(far))));
}

#[test]
fn a_pick_takes_the_chosen_foe_first_and_its_death_ends_the_choice() {
    let (mut play, far) = between(|fixture| {
        fixture.class("pilgrim").ability("{ pick = { within = 99, do = [{ damage = 1000 }] } }")
    });
    play.press(Command::Target(far)).ability();
    assert_eq!((play.hurts(Uid(far)), play.hero().chosen), (vec![1000], None));
}

#[test]
fn allies_go_for_the_chosen_foe_and_cannot_be_chosen_themselves() {
    let (mut play, far) =
        between(|fixture| fixture.class("pilgrim").ability("{ summon = { monster = 'chaser' } }"));
    for chosen in [Uid(far), play.foe(0).uid] {
        play.press(Command::Target(chosen.0)).ability().wait(16);
        assert_eq!(play.state().actors.last().unwrap().target, Some(chosen));
    }
    let ally = play.foe(2).uid.0;
    assert_eq!(play.refused(Command::Target(ally)), Refusal::NoSuchFoe);
}

#[test]
fn a_foe_that_is_not_shown_is_refused_as_one_that_is_not_there() {
    let lurker = "[monster.subject]\nhealth = 9\nradius = 5\nattacks = []\nambush = 10";
    let mut play = Fixture::new("######## #<...m># ########").toml(lurker).start();
    let uids = [play.foe(0).uid.0, 999];
    assert_eq!(uids.map(|uid| play.refused(Command::Target(uid))), [Refusal::NoSuchFoe; 2]);
}
