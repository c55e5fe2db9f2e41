//! A foe that the hero's side drives hard into a wall is slammed.

use hollowdeep_core::run::*;
use hollowdeep_tests::{fixture::Fixture, play::Play, ticks};
use rstest::rstest;

/// A wall lies 24 pixels behind the subject's feet.
const NEAR: &str = "###### #<.m.# #...># ######";
/// And here, 72.
const FAR: &str = "######### #<.m....# #......># #########";

fn start(drawing: &str, shove: &str, subject: &str) -> Play {
    let mut play = Fixture::new(drawing)
        .class("pilgrim")
        .ability(&format!("{{ pick = {{ within = 60, do = [{shove}] }} }}"))
        .toml("[charm.knock]\ntriggers = [{ on = 'slam', do = [{ damage = 7 }] }]")
        .toml("[attack.spit]\nwindup = 60\nrange = 200\non_hit = [{ damage = 1 }]")
        .toml(&format!("[monster.subject]\nhealth = 1000\nradius = 5\ngait = 'rooted'\n{subject}"))
        .start();
    play.charm("knock").rouse();
    play
}

#[rstest]
#[case(NEAR, "{ push = 40 }", "", 1)]
#[case(FAR, "{ push = 40 }", "", 0)]
#[case(NEAR, "{ push = 11 }", "", 0)]
#[case(NEAR, "{ pull = 40 }", "", 0)]
#[case(NEAR, "{ push = 40 }, { push = 40 }", "", 1)]
#[case(FAR, "{ push = 40 }", "steadfast = true", 1)]
#[case(FAR, "{ push = 30 }", "steadfast = true", 0)]
fn it_takes_a_hard_push_and_a_wall(
    #[case] drawing: &str,
    #[case] shove: &str,
    #[case] subject: &str,
    #[case] slams: usize,
) {
    let mut play = start(drawing, shove, &format!("attacks = []\n{subject}"));
    play.ability().wait(20);
    assert_eq!(
        (ticks!(play, Event::Slammed { .. }).len(), play.hurts_of_foes()),
        (slams, vec![vec![7; slams]])
    );
}

#[test]
fn a_foe_that_can_strike_from_anywhere_still_gets_to_the_wall() {
    let mut play = start(FAR, "{ push = 80 }", "attacks = ['spit']");
    play.until(|state| matches!(state.actors[1].doing, Doing::Windup { .. })).ability().wait(20);
    assert_eq!(play.hurts_of_foes(), [[7]]);
}

#[test]
fn the_hero_is_never_slammed() {
    let fixture = Fixture::new("###### #<.c># ######")
        .class("pilgrim")
        .edit("{ damage = 4 }", "{ damage = 4 }, { push = 40 }");
    let mut play = fixture.start();
    assert!(!play.wait(60).hurts(Uid::HERO).is_empty() && ticks!(play, Event::Slammed { .. }).is_empty());
}
