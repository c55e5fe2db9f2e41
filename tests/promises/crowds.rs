//! A fight has room: bodies keep apart, a few close in, waves are marked, and hunters stay in view.

use hollowdeep_core::{content::Slot, geom::*, item::*, run::*};
use hollowdeep_tests::{fixture::Fixture, game, id, play::*, ticks};
use rstest::rstest;

const HALL: &str = "
    ###############
    #.c.c.c.c.c.c.#
    #.............#
    #.............#
    #.............#
    #......<......#
    #.............#
    #.............#
    #.............#
    #>............#
    ###############";

fn beset(closing: u8) -> Play {
    let crowd = format!("crowd = {{ closing = {closing}, ");
    let fixture = Fixture::new(HALL)
        .edit("crowd = { ", &crowd)
        .edit("range = 12\non_hit = [{ damage = 4 }]", "range = 22");
    let mut play = fixture.room("hall", [1, 1], [13, 9]).start();
    play.wait(200);
    play
}

fn pixels_between(one: &Actor, other: &Actor) -> i32 {
    (one.at - other.at).length() / PIXEL
}

#[test]
fn a_crowd_keeps_apart_by_its_drawn_size_and_never_moves_the_hero() {
    let play = beset(32);
    let actors = &play.state().actors;
    for (place, one) in actors.iter().enumerate() {
        for other in &actors[..place] {
            assert!(pixels_between(one, other) >= 18, "{:?} and {:?}", one.at, other.at);
        }
    }
    assert_eq!(play.body().at, Cell::new(7, 5).centre());
}

#[rstest]
fn only_a_few_close_in_and_the_rest_wait_in_sight(#[values(1, 3)] closing: u8) {
    let mut play = beset(closing);
    let near = |play: &Play| (0..5).filter(|&nth| pixels_between(play.foe(nth), play.body()) < 40).count();
    let all_near = (0..6).filter(|&nth| pixels_between(play.foe(nth), play.body()) < 40).count();
    assert_eq!((all_near, play.run.view().figures().count()), (closing.into(), 7));
    play.tamper(|state| {
        let hero = state.actors[0].at;
        let nearest = (1..7).min_by_key(|&index| (state.actors[index].at - hero).length()).unwrap();
        state.actors.remove(nearest);
    });
    assert_eq!(near(play.wait(100)), usize::from(closing), "the next takes its turn");
}

#[test]
fn a_monster_with_a_short_reach_still_gets_its_bite() {
    let fixture =
        Fixture::new("######## #<...c># ########").edit("[monster.chaser]", "[monster.chaser]\nspace = 30");
    assert!(!fixture.class("pilgrim").start().wait(60).hurts(Uid::HERO).is_empty());
}

#[test]
fn a_monster_in_a_corridor_keeps_off_its_walls() {
    let rows = format!("##### #c..# {} #<.># #####", "#...# ".repeat(4));
    let mut play = Fixture::new(&rows).class("pilgrim").start();
    assert!(play.wait(90).foe(0).at.x >= CELL + 9 * PIXEL, "{:?}", play.foe(0).at);
}

/// Two rats in a ring, the second of a later wave.
fn two_waves(room: &str) -> Play {
    let drawing =
        "################## ##########.r....r# #<...............# ##########......># ##################";
    let fixture = Fixture::new(drawing).edit("warning = 2", "warning = 30, overlap = 0");
    let mut play = fixture.room(room, [10, 1], [7, 3]).start();
    play.tamper(|state| state.floor.spawns.last_mut().unwrap().wave = 1);
    play
}

#[rstest]
fn a_wave_is_marked_where_it_will_rise_and_cannot_be_touched_before(#[values("ring", "hall")] room: &str) {
    let mut play = two_waves(room);
    play.walk_to(11, 2).until(|state| state.codex.kills() == 1);
    let marks: Vec<_> = play.run.view().risings().collect();
    let [(uid, at, rises)] = marks[..] else { panic!("{marks:?}") };
    assert_eq!(
        (at, rises),
        (Cell::new(16, 1).centre(), ticks!(play, Event::WaveCalled).last().unwrap() + 30)
    );
    assert_eq!(play.run.view().figures().count(), 1);
    assert_eq!(ticks!(play, Event::RoomCleared | Event::Unsealed), [0; 0]);
    play.until(|state| state.tick == rises);
    assert_eq!(ticks!(play, Event::Rose { actor, .. } if actor == uid), [rises]);
    play.walk_to(15, 2).wait(20);
    assert_eq!((ticks!(play, Event::RoomCleared).len(), play.state().sealed), (1, None));
}

#[test]
fn a_wave_waits_for_a_hero_who_has_left() {
    let mut play = two_waves("hall");
    play.tamper(|state| state.floor.rooms[0].roused = true);
    play.tamper(|state| state.floor.spawns.retain(|spawn| spawn.wave == 1)).walk_to(5, 2).wait(60);
    assert_eq!(ticks!(play, Event::WaveCalled), [0; 0]);
    assert_eq!(ticks!(play.walk_to(11, 2), Event::WaveCalled).len(), 1);
}

#[test]
fn a_room_that_will_seal_is_marked_until_it_has() {
    let mut play = two_waves("ring");
    assert_eq!(play.run.view().thresholds().collect::<Vec<_>>(), [Cell::new(9, 2)]);
    play.walk_to(11, 2);
    assert_eq!((play.state().sealed, play.run.view().thresholds().count()), (Some(0), 0));
    assert_eq!(play.run.view().risings().count(), 1, "its first wave is marked too");
    assert_eq!(two_waves("hall").run.view().thresholds().count(), 0);
}

#[test]
fn no_wave_of_a_real_floor_is_larger_than_the_rules_say() {
    let (mut later, most) = (0, usize::from(game().rules().crowd.wave.0));
    for (world, seed) in game().worlds.ids().flat_map(|world| (0..40).map(move |seed| (world, seed))) {
        let place = hollowdeep_core::rng::FloorSeed { seed, depth: 5, way: 0 };
        let spawns = hollowdeep_core::floor::generate(game(), world, place).unwrap().spawns;
        for spawn in &spawns {
            let with_it = spawns.iter().filter(|other| (other.room, other.wave) == (spawn.room, spawn.wave));
            assert!(with_it.count() <= most && (spawn.sets.is_none() || spawn.wave == 0), "{world} {seed}");
            later += usize::from(spawn.wave > 0);
        }
    }
    for (id, encounter) in game().encounters.iter() {
        let waves: Vec<_> = encounter.drawing.foes().map(|(_, foe)| foe.wave).collect();
        assert!(waves.iter().all(|wave| waves.iter().filter(|&other| other == wave).count() <= most), "{id}");
    }
    assert!(later > 100, "only {later} came in later waves");
}

#[rstest]
fn a_hunter_is_never_lost_behind_a_pillar_in_light_or_dark(#[values(0, -6)] sight: i32) {
    let drawing = "############### #.............# #<.O.........d# #............># ###############";
    let dimmed = format!("hero_stats = {{ sight = {sight},");
    let mut play =
        Fixture::new(drawing).edit("hero_stats = {", &dimmed).room("hall", [1, 1], [13, 3]).start();
    // Only a floor of rooms can be dark.
    play.tamper(|state| state.place.depth = 2).wait(4);
    let view = play.run.view();
    assert!(play.foe(0).is_awake_foe() && !play.state().floor.grid.has_line(play.body().at, play.foe(0).at));
    assert_eq!((view.figures().count(), view.sees(play.foe(0).cell)), (2, sight == 0));
}

#[test]
fn walking_is_brisk_until_something_wakes() {
    let fixture = Fixture::new("################## #<.............d># ##################");
    let mut play = fixture.edit("hero_radius = 5", "hero_radius = 5\nbrisk = 50").class("pilgrim").start();
    assert_eq!(play.hold(EAST, 3).body().stride.x, 3 * PIXEL);
    play.hold(EAST, 50);
    assert!(play.foe(0).is_awake_foe());
    assert_eq!(play.body().stride.x, 2 * PIXEL);
}

/// The pilgrim's own pace is 2 pixels a tick, and so a brisk one is 3.
#[rstest]
#[case::a_bonus_within_the_brisk_pace(25, 3.0)]
#[case::one_beyond_it_is_kept(100, 4.0)]
#[case::a_slow_hero_is_brisk_by_the_same_share(-50, 1.5)]
fn speed_from_gear_or_a_charm_does_not_add_to_a_brisk_walk(
    #[case] speed: i32,
    #[case] pixels: f32,
    #[values("charm", "gear")] kind: &str,
) {
    let trinket = "slot = 'trinket'\nper_level = {}\nprice = 50\nsalvage = { material = 'iron', count = 1 }";
    let rest = if kind == "gear" { trinket } else { "" };
    let mut play = Fixture::new("################## #<..............># ##################")
        .edit("hero_radius = 5", "hero_radius = 5\nbrisk = 50")
        .toml(&format!("[{kind}.swift]\nstats = {{ speed = {speed} }}\n{rest}"))
        .class("pilgrim")
        .start();
    if kind == "gear" {
        let thing = Thing::Gear(Gear::plain(play.run.content(), id("swift"), 0));
        let item = Item { tag: 900, thing, origin: ItemOrigin::Found };
        play.tamper(|state| state.hero.worn[Slot::Trinket as usize] = Some(item));
    } else {
        play.charm("swift");
    }
    let stride = play.hold(EAST, 3).body().stride.x as f32 / PIXEL as f32;
    assert!((stride - pixels).abs() < 0.05, "{stride}");
}
