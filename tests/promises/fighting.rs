//! Strikes, targets, shots and telegraphs.

use hollowdeep_core::{content::*, geom::*, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

const DUEL: &str = "####### #.....# #..<d.# #....># #######";
const FIELD: &str = "
    ###########
    #.........#
    #.........#
    #.........#
    #..<..m...#
    #.........#
    #.........#
    #........>#
    ###########";

fn strikes(play: &Play) -> Vec<u32> {
    ticks!(play, Event::Struck { actor: Uid::HERO, .. })
}

/// A rooted monster that makes one attack, once.
fn striker(drawing: &str, attack: &str) -> Fixture {
    Fixture::new(drawing)
        .class("pilgrim")
        .toml("[monster.subject]\nhealth = 100\nradius = 5\ngait = 'rooted'\nattacks = ['blow']")
        .toml(&format!("[attack.blow]\nwindup = 20\ncooldown = 900\nrange = 100\n{attack}"))
}

fn slam(drawing: &str) -> Fixture {
    striker(drawing, "shape = { circle = 24 }\nat = 'target'\non_hit = [{ damage = 30 }]")
}

fn is_laid(state: &State) -> bool {
    !state.strikes.is_empty()
}

#[test]
fn the_hero_strikes_unprompted_at_the_weapons_pace() {
    let mut play = Fixture::new(DUEL).start();
    assert_eq!(strikes(play.wait(30)), [6, 18, 30]);
    assert_eq!(play.hurts(play.foe(0).uid), [10, 10, 10]);
}

#[rstest]
#[case::retreat(WEST, 12)]
#[case::sidestep(NORTH, 6)]
#[case::advance(EAST, 6)]
fn only_retreating_resets_the_wind_up(#[case] steer: Steer, #[case] lands: u32) {
    let mut play = Fixture::new(DUEL).start();
    assert_eq!(strikes(play.wait(5).hold(steer, 1).wait(6)), [lands]);
}

#[test]
fn ranged_strikes_are_slower_on_the_move_and_never_slow_the_walk() {
    let fixture = Fixture::new("########### #<.......d# #>........# ###########").class("archer");
    assert_eq!(strikes(fixture.start().wait(24)), [6, 18]);
    let mut play = fixture.start();
    assert_eq!(strikes(play.hold(EAST, 24)), [24]);
    assert_eq!(play.body().at, Cell::new(4, 1).centre());
}

#[test]
fn the_target_is_steady_and_follows_the_steer() {
    let mut play = Fixture::new("########### #d...<...d# #>........# ###########").class("archer").start();
    let (west, east) = (play.foe(0).uid, play.foe(1).uid);
    assert_eq!(play.hold(EAST, 1).body().target, Some(east));
    // Wavering just past the middle makes the other foe the nearer, by too little to matter.
    cheats::put_hero(&mut play.run, Cell::new(5, 1).centre() - Vec2::new(3 * PIXEL, 0));
    for steer in [SOUTH, NORTH].repeat(6) {
        assert_eq!(play.hold(steer, 2).body().target, Some(east));
    }
    assert_eq!(play.hold(WEST, 4).body().target, Some(west));
}

#[rstest]
#[case::plain(None, [990, 1000, 1000])]
#[case::piercing(Some("fletched"), [990, 990, 1000])]
fn a_shot_hits_each_foe_once_until_it_is_spent(#[case] charm: Option<&str>, #[case] left: [i32; 3]) {
    let mut play = Fixture::new("######### #<.ddd.># #########").class("archer").start();
    charm.into_iter().for_each(|charm| _ = play.charm(charm));
    play.wait(17);
    assert_eq!([0, 1, 2].map(|nth| play.foe(nth).health), left);
    assert!(play.state().shots.is_empty());
}

#[test]
fn the_fastest_shot_stops_at_a_wall() {
    let fixture = Fixture::new("####### #<.#d.# #....># #######")
        .toml("[shot.bolt]\nspeed = 400\nradius = 0\nrange = 400\non_hit = [{ damage = 5 }]");
    let mut play = fixture.class("pilgrim").ability("{ shoot = { shot = 'bolt' } }").start();
    play.hold(EAST, 1).ability().wait(10);
    assert_eq!(ticks!(play, Event::ShotEnded { at, .. } if at.cell() == Cell::new(2, 1)).len(), 1);
}

#[rstest]
#[case::standing("", &[7], &[])]
#[case::guarding("guard", &[], &[7])]
#[case::veiled("veil", &[], &[])]
fn a_guard_turns_a_shot_back_and_a_veil_lets_it_by(
    #[case] status: &str,
    #[case] hero: &[i32],
    #[case] foe: &[i32],
) {
    let effect = format!("{{ inflict = {{ status = '{status}', ticks = 99 }} }}");
    let fixture = striker(FIELD, "then = [{ shoot = { shot = 'dart' } }]")
        .toml("[shot.dart]\nspeed = 120\nradius = 2\nrange = 90\non_hit = [{ damage = 7 }]");
    let mut play = fixture.ability(if status.is_empty() { "" } else { &effect }).start();
    play.ability().wait(70);
    assert_eq!((&*play.hurts(Uid::HERO), &*play.hurts(play.foe(0).uid)), (hero, foe));
}

#[rstest]
#[case("{ circle = 30 }")]
#[case("{ ring = { inner = 20, outer = 50 } }")]
#[case("{ cone = { radius = 60, degrees = 70 } }")]
#[case("{ line = { length = 70, width = 18 } }")]
fn the_shape_drawn_is_the_shape_that_hits(#[case] shape: &str) {
    let mut play = striker(FIELD, &format!("shape = {shape}\non_hit = [{{ damage = 30 }}]")).start();
    let drawn = play.until(is_laid).run.view().strikes()[0];
    play.until(|state| state.tick + 1 == drawn.lands);
    assert_eq!((play.run.view().strikes(), play.body().health), (&[drawn][..], 100));
    let mut hits = 0;
    let points = (21..155).step_by(3).flat_map(|x| (21..123).step_by(3).map(move |y| (x, y)));
    for at in points.map(|(x, y)| Vec2::new(x * PIXEL, y * PIXEL)) {
        let mut run = play.run.clone();
        cheats::put_hero(&mut run, at);
        run.apply(Command::Step(Steer::STAND)).unwrap();
        assert_eq!(run.view().body().health == 70, drawn.area.covers(at, 0), "at {at:?}");
        hits += i32::from(run.view().body().health == 70);
    }
    assert!((100..900).contains(&hits), "{hits} points were hit");
}

#[rstest]
#[case::dry(".", "")]
#[case::in_mire("%", "")]
#[case::slowed(".", "{ inflict = { status = 'slow', ticks = 99 } }")]
#[case::held(".", "{ inflict = { status = 'root', ticks = 40 } }")]
fn a_wind_up_leaves_time_to_get_out(#[case] ground: &str, #[case] hindrance: &str) {
    // The entry itself is always dry, so in mire the hero starts on an island.
    let mut play = slam(&FIELD.replace('.', ground)).ability(hindrance).start();
    let strike = play.ability().until(is_laid).state().strikes[0];
    play.wait(7).hold(NORTH, strike.lands - strike.began - 7);
    assert_eq!((play.body().health, ticks!(play, Event::Dodged)), (100, vec![strike.lands]));
    assert_eq!(strike.lands - strike.began == 20, ground == "." && hindrance.is_empty());
}

#[test]
fn mire_beside_a_dry_way_out_earns_no_time() {
    let mut play = slam(&FIELD.replace("#..<..m", "#%%<%%m")).start();
    let strike = play.until(is_laid).state().strikes[0];
    assert_eq!(strike.lands - strike.began, 20);
}

#[rstest]
#[case::stun("{ inflict = { status = 'stun', ticks = 60 } }", 100)]
#[case::hard_push("{ push = 20 }", 100)]
#[case::death("{ damage = 100 }", 100)]
#[case::light_push("{ push = 5 }", 70)]
fn breaking_a_wind_up_removes_its_telegraph(#[case] effect: &str, #[case] health: i32) {
    let burst = format!("[attack.burst]\nshape = {{ circle = 90 }}\non_hit = [{effect}]");
    let mut play = slam(FIELD).toml(&burst).ability("{ cast = 'burst' }").start();
    assert_eq!(is_laid(play.until(is_laid).ability().state()), health < 100);
    assert_eq!(play.wait(20).body().health, health);
}

#[test]
fn the_ability_recharges_by_striking_and_not_by_waiting() {
    let mut play = Fixture::new("######## #<...d># ########").start();
    play.press(Command::Ability).wait(60);
    assert_eq!(play.refused(Command::Ability), Refusal::NotCharged);
    play.walk_to(3, 1).wait(24).press(Command::Ability);
    assert_eq!(ticks!(play, Event::AbilityReady), [strikes(&play)[1]]);
}

#[test]
fn a_boss_enrages_once_and_takes_its_brood_with_it() {
    let boss = "[monster.subject]\nhealth = 60\nradius = 5\ngait = 'rooted'\nattacks = []
        boss = { enrages_below = 90, do = [{ summon = { monster = 'dummy', count = 5 } }] }";
    let mut play = Fixture::new(&DUEL.replace('d', "m")).toml(boss).start();
    play.wait(18);
    assert_eq!((ticks!(play, Event::Enraged { .. }), play.state().actors.len()), (vec![6], 5));
    play.tamper(|state| state.actors[1].statuses[Status::Burn as usize] = 999);
    play.until(|state| state.actors.len() < 5);
    assert_eq!(play.state().actors.len(), 1);
}

#[test]
fn allies_follow_the_heros_stats_and_edges_and_the_oldest_makes_room() {
    let charm = "[charm.lord]\nedges = [{ if = [], damage = 100 }]
        triggers = [{ on = 'ally_lost', do = [{ bless = 'favour' }] }]
        [blessing.host]\nstats = { ally_power = 100 }";
    let fixture = Fixture::new(DUEL).class("pilgrim").toml(charm);
    let mut play = fixture.ability("{ summon = { monster = 'chaser' } }, { bless = 'host' }").start();
    play.charm("lord").ability().until(|state| state.actors[1].health < 1000);
    assert_eq!((play.foe(1).full_health, play.hurts(play.foe(0).uid)), (2000, vec![12]));
    let oldest = play.foe(1).uid;
    play.ability().ability();
    assert_eq!(ticks!(play, Event::Died { actor, .. } if actor == oldest).len(), 1);
    assert_eq!(ticks!(play, Event::Blessed { blessing } if blessing == id("favour")).len(), 1);
}

#[test]
fn an_ambusher_flushed_by_several_deaths_at_once_is_the_one_that_wakes() {
    let toml = "[monster.subject]\nhealth = 9\nradius = 5\nambush = 5\nattacks = []
        triggers = [{ on = 'wake', do = [{ shield = 7 }] }]
        [attack.burst]\nshape = { circle = 90 }\non_hit = [{ damage = 10 }]";
    let fixture = Fixture::new("######## #<.rrrm# #>.....# ########").room("hall", [1, 1], [6, 2]);
    let mut play = fixture.toml(toml).ability("{ cast = 'burst' }").start();
    play.ability();
    assert_eq!((play.state().actors.len(), play.foe(0).shield), (2, 7));
}

#[test]
fn a_homing_shot_is_not_drawn_to_a_foe_behind_a_wall() {
    let fixture = Fixture::new("######### #<.....d# #.####### #..d...># #########")
        .edit("speed = 240", "speed = 120\nhoming = 30");
    let mut play = fixture.class("archer").start();
    // Both are in play once the hero has looked down both lanes.
    cheats::put_hero(&mut play.run, Cell::new(1, 3).centre());
    cheats::put_hero(&mut play.run, Cell::new(2, 1).centre());
    play.wait(28);
    assert_eq!([play.foe(0).health, play.foe(1).health], [990, 1000]);
}

#[test]
fn an_attack_of_several_shapes_is_announced_once() {
    let mut play =
        striker(FIELD, "shape = { line = { length = 40, width = 8 } }\ncount = 3\nspread = 30").start();
    assert_eq!(play.until(is_laid).state().strikes.len(), 3);
    assert_eq!(ticks!(play, Event::Telegraphed { side: Side::Monster, .. }), [play.state().tick]);
}

#[test]
fn a_condition_tells_the_hero_from_an_ally() {
    let drinker = "[monster.subject]\nhealth = 900\nradius = 5\ngait = 'rooted'\nattacks = ['drain']
        [attack.drain]\nwindup = 20\ncooldown = 900\nrange = 60\nshape = { circle = 60 }
        on_hit = [{ damage = 1 }, { when = { if = ['target_hero'], do = [{ own = [{ heal = 1 }] }] } }]";
    let fixture = Fixture::new(&DUEL.replace('d', "m")).toml(drinker);
    let mut play = fixture.ability("{ summon = { monster = 'dummy', count = 2 } }").start();
    play.ability().wait(60);
    let drinker = play.foe(0).uid;
    assert_eq!(ticks!(play, Event::Hurt { actor, .. } if actor != drinker).len(), 3);
    assert_eq!(ticks!(play, Event::Healed { .. }).len(), 1);
}
