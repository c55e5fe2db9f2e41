//! Foes that cap their wounds or shrug off light blows, and `maim`, which goes by a foe's full health.

use hollowdeep_core::run::*;
use hollowdeep_tests::{fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

/// The hero's ability does `effects` to the subject, which has 200 health.
fn facing(subject: &str, effects: &str) -> Play {
    let mut play = Fixture::new("###### #<.m># ######")
        .class("pilgrim")
        .rule("maims_elites = 50\nmaims_bosses = 10")
        .ability(&format!("{{ pick = {{ within = 60, do = [{effects}] }} }}"))
        .toml("[elite.big]\n[monster.subject]\nhealth = 200\nradius = 5\ngait = 'rooted'\nattacks = []")
        .toml(subject)
        .start();
    play.rouse();
    play
}

#[rstest]
#[case("", 60)]
#[case("stats = { armour = 60 }\nshrugs = { under = 50, armour = 90 }", 60)]
#[case("boss = { enrages_below = 1 }", 6)]
#[case("caps_wounds = 5", 10)]
fn maiming_takes_a_share_of_full_health_whatever_the_armour(#[case] subject: &str, #[case] wound: i32) {
    assert_eq!(facing(subject, "{ maim = 30 }, { maim = 30 }").ability().hurts_of_foes(), [[wound; 2]]);
}

#[test]
fn an_elite_is_maimed_by_a_smaller_share_of_its_greater_health() {
    let mut play = facing("", "{ maim = 20 }");
    play.tamper(|state| state.actors[1].monster.as_mut().unwrap().elite = Some(id("big")));
    assert_eq!((play.foe(0).full_health, play.ability().hurts_of_foes()), (400, vec![vec![40]]));
}

#[test]
fn nobody_of_the_heros_side_is_maimed() {
    let mut play = Fixture::new("####### #.<.d.# #....># #######")
        .class("pilgrim")
        .ability("{ summon = { monster = 'dummy' } }")
        .toml("[attack.crush]\nshape = { circle = 80 }\nhits = 'all'\non_hit = [{ maim = 10 }]")
        .start();
    play.ability().rouse().run.probe().cast(
        id("crush"),
        1,
        Default::default(),
        Some(Blame::Omen(id("calm"))),
    );
    let actors = &play.wait(1).until(|state| state.strikes.is_empty()).state().actors;
    assert_eq!(actors.iter().map(|actor| actor.health).collect::<Vec<_>>(), [100, 900, 1000]);
}

#[test]
fn no_one_wound_passes_the_cap_but_many_add_up() {
    let mut play = facing("caps_wounds = 5", "{ damage = 9 }, { damage = 11 }, { damage = 999 }");
    assert_eq!((play.ability().hurts_of_foes(), play.foe(0).health), (vec![vec![9, 10, 10]], 171));
}

#[test]
fn a_hide_turns_only_blows_that_are_light() {
    let mut play = facing("shrugs = { under = 10, armour = 50 }", "{ damage = 18 }, { damage = 20 }");
    assert_eq!(play.ability().hurts_of_foes(), [[9, 20]]);
    assert_eq!(ticks!(play, Event::Hurt { amount: 9, kind: HurtKind::Glancing, .. }).len(), 1);
    assert_eq!(ticks!(play, Event::Hurt { amount: 20, kind: HurtKind::Blow, .. }).len(), 1);
}

#[test]
fn a_hide_is_no_help_against_a_status() {
    let mut play =
        facing("shrugs = { under = 10, armour = 50 }", "{ inflict = { status = 'burn', ticks = 30 } }");
    assert_eq!(play.ability().wait(12).hurts_of_foes()[0].first(), Some(&2));
}

#[rstest]
#[case("caps_wounds = 5", 10, HurtKind::Blow)]
#[case("caps_wounds = 5", 11, HurtKind::Glancing)]
#[case("edges = [{ armour = 29 }]", 10, HurtKind::Blow)]
#[case("edges = [{ armour = 30 }]", 10, HurtKind::Glancing)]
fn a_blow_that_is_capped_or_well_turned_glances(
    #[case] subject: &str,
    #[case] damage: i32,
    #[case] told: HurtKind,
) {
    let mut play = facing(subject, &format!("{{ damage = {damage} }}"));
    assert_eq!(ticks!(play.ability(), Event::Hurt { kind, .. } if kind == told).len(), 1);
}
