//! Effects that find targets of their own, and strikes that come again.

use hollowdeep_core::{content::Status, geom::Cell, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, play::*, ticks};
use rstest::rstest;

/// The dummies are 32 pixels apart, but for the last, which is 48 from the one before.
const ROW: &str = "############ #<.d.d.d..d# #.........># ############";

fn hurt_by(drawing: &str, ability: &str, change: fn(&mut State)) -> Vec<i32> {
    let mut play =
        Fixture::new(drawing).class("pilgrim").edit("notice = 88", "notice = 200").ability(ability).start();
    play.rouse().tamper(change).ability().hurts_of_foes().iter().map(|hurts| hurts.iter().sum()).collect()
}

#[rstest]
#[case("jumps = 2, within = 30", [1, 1, 0, 0])]
#[case("jumps = 9, within = 30", [1, 1, 1, 0])]
#[case("jumps = 9, within = 50", [1, 1, 1, 1])]
#[case("jumps = 9, within = 70, if = [{ not = { target_has = 'wet' } }]", [1, 0, 1, 1])]
fn a_chain_goes_to_the_nearest_that_fits_and_never_back(#[case] chain: &str, #[case] hurts: [i32; 4]) {
    let soak = |state: &mut State| state.actors[2].statuses[Status::Wet as usize] = 999;
    assert_eq!(hurt_by(ROW, &format!("{{ chain = {{ {chain}, do = [{{ damage = 1 }}] }} }}"), soak), hurts);
}

#[test]
fn a_chain_passes_no_wall() {
    let walled = "####### #..d#d# #...#.# #<....# #....># #######";
    let chain = "{ chain = { jumps = 9, within = 50, do = [{ damage = 1 }] } }";
    let mut play = Fixture::new(walled).class("pilgrim").ability(chain).room("hall", [1, 1], [5, 4]).start();
    assert_eq!(play.rouse().ability().hurts_of_foes(), [vec![1], vec![]]);
}

#[rstest]
#[case("nearest", 0)]
#[case("farthest", 2)]
#[case("weakest", 1)]
#[case("strongest", 2)]
fn a_pick_takes_one_foe_within_its_range(#[case] foe: &str, #[case] picked: usize) {
    let pick = format!("{{ pick = {{ foe = '{foe}', within = 100, do = [{{ damage = 1 }}] }} }}");
    let hurts = hurt_by(ROW, &pick, |state| (state.actors[1].health, state.actors[2].health) = (500, 400));
    assert_eq!(hurts, Vec::from_iter((0..4).map(|nth| i32::from(nth == picked))));
}

#[test]
fn per_multiplies_damage_by_its_tally_up_to_its_most_and_does_nothing_at_none() {
    let per = |of, most| {
        format!(
            "{{ pick = {{ within = 40, do = [{{ per = {{ of = {of}, most = {most}, do = [{{ damage = 10 }}] }} }}] }} }}"
        )
    };
    let near = "{ foes = { within = 100 } }";
    let hurts =
        [per(near, 9), per(near, 2), per("'allies'", 9)].map(|ability| hurt_by(ROW, &ability, |_| {})[0]);
    assert_eq!(hurts, [30, 20, 0]);
}

#[test]
fn a_strike_again_is_a_share_of_the_weapons_and_is_a_hit_but_no_strike() {
    let toml = "[charm.twice]\ntriggers = [{ on = 'strike', do = [{ again = { power = 50 } }] }]
                [charm.sting]\ntriggers = [{ on = 'hit', do = [{ damage = 1 }] }]";
    let mut play = Fixture::new("####### #<.d.># #######").toml(toml).start();
    assert_eq!(play.charm("twice").charm("sting").wait(6).hurts_of_foes(), [[10, 1, 5, 1]]);
}

#[test]
fn a_turned_strike_goes_out_behind() {
    let toml = "[charm.back]\ntriggers = [{ on = 'strike', do = [{ again = { power = 50, turn = 180 } }] }]";
    let mut play = Fixture::new("########## #d...<.d># ##########").class("archer").toml(toml).start();
    assert_eq!(play.charm("back").wait(17).hurts_of_foes(), [[5], [10]]);
}

#[test]
fn as_hit_sets_off_hit_charms_with_no_blow() {
    let fixture = Fixture::new(ROW).class("pilgrim").ability("{ pick = { within = 40, do = ['as_hit'] } }");
    let mut play = fixture.toml("[charm.sting]\ntriggers = [{ on = 'hit', do = [{ damage = 1 }] }]").start();
    assert_eq!(play.charm("sting").wait(10).ability().hurts_of_foes()[0], [1]);
}

/// The subject, two cells from a dummy, winds up a circle that covers both it and the hero.
fn under_a_stamp(toml: &str) -> Play {
    let stamper = "[monster.subject]\nhealth = 1000\nradius = 5\ngait = 'rooted'\nattacks = ['stamp']
                   [attack.stamp]\nwindup = 40\ncooldown = 200\nrange = 60\nshape = { circle = 40 }\non_hit = [{ damage = 5 }]";
    let mut play = Fixture::new("############## #....<.m.d.d># ##############")
        .class("pilgrim")
        .ability("{ pick = { within = 40, do = [{ damage = 1000 }] } }")
        .toml(stamper)
        .toml(&format!("[charm.turn]\n{toml}"))
        .start();
    play.charm("turn").until(|state| !state.strikes.is_empty());
    play
}

#[test]
fn a_dodged_shape_is_turned_on_the_foes_in_it() {
    let mut play = under_a_stamp("triggers = [{ on = 'dodge', do = [{ turn_shape = [{ damage = 7 }] }] }]");
    assert_eq!(play.hold(WEST, 15).wait(30).hurts_of_foes(), [vec![7], vec![7], vec![]]);
}

#[test]
fn so_is_the_shape_of_a_foe_that_dies_in_its_wind_up() {
    let mut play = under_a_stamp("triggers = [{ on = 'kill', do = [{ turn_shape = [{ damage = 7 }] }] }]");
    assert_eq!(play.ability().wait(45).hurts_of_foes(), [vec![7], vec![]]);
    assert_eq!(play.body().health, 100);
}

#[test]
fn walking_into_a_shape_and_out_is_a_dodge_only_in_good_time() {
    let dodges = |enters_after: u32| {
        let mut play = under_a_stamp("");
        let (inside, outside) = (play.body().at, Cell::new(2, 1).centre());
        cheats::put_hero(&mut play.run, outside);
        play.tamper(|state| state.strikes[0].threatened = false).wait(enters_after);
        cheats::put_hero(&mut play.run, inside);
        cheats::put_hero(&mut play.wait(1).run, outside);
        ticks!(play.wait(45), Event::Dodged).len()
    };
    assert_eq!([29, 30].map(dodges), [1, 0]);
}

#[test]
fn a_provoked_foe_attacks_sooner() {
    let second_wind_up = |by: u32| {
        let toml = format!("triggers = [{{ on = 'hurt', do = [{{ provoke = {by} }}] }}]");
        ticks!(under_a_stamp(&toml).wait(260), Event::WoundUp { actor, .. } if actor != Uid::HERO)[1]
    };
    assert_eq!(second_wind_up(4) - second_wind_up(104), 100);
}
