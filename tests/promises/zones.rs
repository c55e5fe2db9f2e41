//! The hero's own zones: left, trodden on and used up.

use hollowdeep_core::{geom::PIXEL, run::*};
use hollowdeep_tests::{fixture::Fixture, play::*, ticks};

const FIGHT: &str = "######### #.......# #..<..d.# #......># #########";

/// The ability leaves the zone.
fn start(drawing: &str, zone: &str, toml: &str) -> Play {
    let zone = format!(
        "[keyword.bones]\n[keyword.other]\n[zone.heap]\nkeyword = 'bones'\nlasts = 100\nevery = 2\n{zone}"
    );
    let mut play =
        Fixture::new(drawing).class("pilgrim").ability("{ zone = 'heap' }").toml(&zone).toml(toml).start();
    play.rouse();
    play
}

const TREADER: &str = "[charm.treader]
    triggers = [{ on = 'tread', of = 'bones', do = [{ wax = 1 }] }, { on = 'tread', of = 'other', do = [{ wax = 100 }] }]";

#[test]
fn one_that_hits_the_hero_once_is_trodden_on_once_in_a_fight() {
    let mut play = start(FIGHT, "radius = 9\nhits = 'hero'\nonce = true", TREADER);
    play.charm("treader").ability().wait(10);
    assert_eq!((play.wax(), play.state().zones.len(), ticks!(play, Event::ZoneUsed { .. }).len()), (1, 0, 1));
}

#[test]
fn with_no_fight_it_keeps() {
    let mut play = start("##### #<.># #####", "radius = 9\nhits = 'hero'\nonce = true", TREADER);
    play.charm("treader").ability().wait(10);
    assert_eq!((play.wax(), play.state().zones.len()), (0, 1));
}

#[test]
fn a_snare_ends_with_the_first_foe_that_it_catches() {
    let mut play = start(FIGHT, "radius = 50\nonce = true\ndo = [{ damage = 3 }]", "");
    assert_eq!((play.ability().wait(10).hurts_of_foes(), play.state().zones.len()), (vec![vec![3]], 0));
}

#[test]
fn one_too_near_its_twin_only_renews_it() {
    let mut play = start(FIGHT, "radius = 9\napart = 15", "");
    play.ability().hold(WEST, 5).ability();
    assert_eq!(Vec::from_iter(play.state().zones.iter().map(|zone| zone.ends)), [play.state().tick + 100]);
    assert_eq!(play.hold(WEST, 5).ability().state().zones.len(), 2);
}

#[test]
fn one_that_scatters_lies_that_far_off() {
    let mut play = start(FIGHT, "radius = 9\nscatter = 12", "");
    (0..6).for_each(|_| _ = play.ability());
    let (hero, zones) = (play.body().at, &play.state().zones);
    assert!(zones.iter().all(|zone| (11 * PIXEL..=13 * PIXEL).contains(&(zone.at - hero).length())));
    assert!(zones.iter().any(|zone| zone.at != zones[0].at));
}

#[test]
fn consuming_uses_up_those_near_and_runs_where_each_lay() {
    let toml = "[charm.eater]
                triggers = [{ on = 'flask', do = [{ consume = { keyword = 'bones', within = 12, do = [{ cast = 'pop' }] } }] }]
                [attack.pop]
                shape = { circle = 4 }";
    let mut play = start(FIGHT, "radius = 9", toml);
    play.charm("eater").ability().hold(WEST, 5).ability().hold(WEST, 5).ability().wait(1);
    let laid: Vec<_> = play.state().zones.iter().map(|zone| zone.at).collect();
    play.tamper(|state| state.actors[0].health = 1).press(Command::Flask).wait(1);
    let popped = play.log.iter().filter_map(|(_, event)| {
        if let Event::Landed { area, .. } = event { Some(area.origin) } else { None }
    });
    assert_eq!((popped.collect::<Vec<_>>(), play.state().zones.len()), (laid[1..].to_vec(), 1));
}

#[test]
fn the_heros_oldest_make_way_and_never_crowd_out_a_threat() {
    let mut play = start(FIGHT, "radius = 9", "");
    (0..120).for_each(|_| _ = play.ability());
    assert_eq!(play.state().zones.len(), 48);
    assert_eq!(play.wait(1).state().zones.len(), 20);
}
