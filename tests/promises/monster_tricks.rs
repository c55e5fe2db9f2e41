//! Monsters that surface, grow, pose as props, answer a friend's death, or change their gait.

use hollowdeep_core::{floor::Tile, geom::*, run::*};
use hollowdeep_tests::{fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

use crate::parsed;

const HALL: &str = "########## #........# #<...m...# #.......># ##########";
const PROD: &str = "{ pick = { within = 99, do = [{ damage = 10 }] } }";

fn with(drawing: &str, subject: &str) -> Fixture {
    let toml = format!("[monster.subject]\nhealth = 100\nspeed = 60\nradius = 5\ngait = 'rooted'\n{subject}");
    Fixture::new(drawing).class("pilgrim").ability(PROD).toml(&toml)
}

fn count(play: &mut Play, tally: &str, owner: usize) -> i32 {
    play.run.probe().count(parsed(tally), owner, None)
}

fn holds(play: &mut Play, condition: &str, owner: usize) -> bool {
    play.run.probe().holds(&[parsed(condition)], owner, Some(0))
}

/// It has marked the spot where the hero began, and they have gone three cells east.
fn burrowing() -> Play {
    let burrow =
        "attacks = ['burrow']\n[attack.burrow]\nwindup = 60\nrecover = 99\nrange = 200\nat = 'target'
        shape = { circle = 8 }\nthen = ['surface']";
    let mut play = with("########## #<.......# #........# #....m..># ##########", burrow).start();
    play.until(|state| !state.strikes.is_empty()).walk_to(4, 1);
    play
}

#[test]
fn it_surfaces_on_its_mark_and_then_stands_open() {
    let (mut play, mark) = (burrowing(), Cell::new(1, 1).centre());
    assert_eq!((play.foe(0).cell, holds(&mut play, "'own_open'", 1)), (Cell::new(5, 3), false));
    play.until(|state| state.strikes.is_empty());
    assert_eq!((play.foe(0).at, ticks!(play, Event::Surfaced { at, .. } if at == mark).len()), (mark, 1));
    assert_eq!([1, 0].map(|owner| holds(&mut play, "'own_open'", owner)), [true, false]);
}

#[rstest]
#[case::in_a_prop(&[(1, 1)], Tile::Block, Cell::new(2, 1))]
#[case::just_beyond_a_gate(&[(1, 1), (1, 2), (1, 3)], Tile::Gate, Cell::new(2, 1))]
#[case::beyond_a_gate(&[(2, 1), (2, 2), (2, 3)], Tile::Gate, Cell::new(5, 3))]
#[case::beyond_a_seal(&[(2, 1), (2, 2), (2, 3)], Tile::Seal, Cell::new(5, 3))]
fn it_never_surfaces_where_the_hero_cannot_come(
    #[case] shut: &[(i32, i32)],
    #[case] tile: Tile,
    #[case] cell: Cell,
) {
    let mut play = burrowing();
    play.tamper(|state| {
        shut.iter().for_each(|&(col, row)| state.floor.grid.set_tile(Cell::new(col, row), tile))
    });
    assert_eq!(play.until(|state| state.strikes.is_empty()).foe(0).cell, cell);
}

#[test]
fn growth_is_counted_shown_and_felt() {
    let grower = "attacks = []\ntriggers = [{ on = 'hurt', do = ['grow'] }]
        edges = [{ per = 'growth', most = 2, armour = 20 }]";
    let mut play = with(HALL, grower).start();
    assert_eq!(play.rouse().ability().ability().ability().ability().hurts_of_foes(), [[10, 8, 6, 6]]);
    assert_eq!((count(&mut play, "'growth'", 1), ticks!(play, Event::Grew { .. }).len()), (4, 4));
    assert_eq!(play.run.view().figures().map(|figure| figure.growth).max(), Some(4));
    play.tamper(|state| state.actors[1].monster.as_mut().unwrap().growth = u8::MAX).ability();
    assert_eq!(count(&mut play, "'growth'", 1), 255);
}

#[rstest]
#[case(25, 250)]
#[case(0, 1)]
fn a_summons_can_rise_wounded_and_knows_that_it_was_summoned(#[case] share: i32, #[case] health: i32) {
    let summon = format!("{{ summon = {{ monster = 'dummy', health = {share} }} }}");
    let mut play =
        with(HALL, &format!("attacks = []\ntriggers = [{{ on = 'wake', do = [{summon}] }}]")).start();
    assert_eq!((play.rouse().foe(1).health, play.foe(1).full_health), (health, 1000));
    assert_eq!([0, 1, 2].map(|owner| holds(&mut play, "'summoned'", owner)), [false, false, true]);
}

#[test]
fn kin_are_the_others_of_a_kind_on_one_s_own_side() {
    let fixture = Fixture::new("######## #<.ddr.# #.....># ########").class("pilgrim");
    let mut play = fixture.ability("{ summon = { monster = 'dummy' } }").start();
    play.ability();
    assert_eq!([0, 1, 2, 3, 4].map(|owner| count(&mut play, "{ kin = 'dummy' }", owner)), [1, 1, 1, 2, 0]);
}

#[test]
fn a_friend_s_death_is_answered_where_it_fell_and_an_ally_s_is_not() {
    let mourner = "attacks = []\ntriggers = [{ on = 'friend_lost', do = [{ cast = 'mark' }] }]
        [attack.mark]\nwindup = 99\nshape = { circle = 4 }
        [monster.wisp]\nhealth = 1\nradius = 5\nattacks = []\nlasts = 4";
    let fixture = with("######## #<.r.m.# #.....># ########", mourner);
    let mut play = fixture.ability(&format!("{PROD}, {{ summon = {{ monster = 'wisp' }} }}")).start();
    play.rouse().ability().wait(12);
    let marks: Vec<_> = play.state().strikes.iter().map(|strike| strike.area.origin.cell()).collect();
    assert_eq!((marks, ticks!(play, Event::Died { .. }).len()), (vec![Cell::new(3, 1)], 2));
}

#[test]
fn one_that_poses_is_a_prop_to_the_view_until_it_springs_and_nothing_while_unseen() {
    let drawing = "############ #<....m..#m# #........#.# #.........># ############";
    let mut play = with(drawing, "attacks = []\nambush = 24\nposes_as = 'chest'").start();
    let shown = |play: &Play| {
        let view = play.run.view();
        let foes = view.figures().filter(|figure| figure.side == Side::Monster).count();
        (view.props().map(|prop| (prop.def, prop.cell.col)).collect::<Vec<_>>(), foes)
    };
    assert_eq!((shown(play.wait(20)), play.run.view().met()), ((vec![(id("chest"), 6)], 0), vec![]));
    assert_eq!(shown(play.walk_to(5, 1).wait(10)), (vec![], 1));
}

#[test]
fn a_boss_takes_its_second_gait_when_it_is_enraged() {
    let mut play = with(HALL, "attacks = []\nboss = { enrages_below = 85, gait = 'chase' }").start();
    assert_eq!(play.rouse().ability().wait(30).foe(0).cell, Cell::new(5, 2));
    play.ability().wait(60);
    assert!(play.foe(0).at.within(play.body().at, 24 * PIXEL));
}
