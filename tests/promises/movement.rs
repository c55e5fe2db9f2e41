//! Walking, sight and pathing.

use hollowdeep_core::{
    content::Status,
    floor::{HALF_BODY, Tile},
    geom::*,
    item::Thing,
    run::*,
};
use hollowdeep_tests::{cheats, fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

const DOORWAY: &str = "
    #######
    #.<...#
    #.....#
    ###.###
    #.....#
    #....>#
    #######";

fn moved(play: &mut Play, steer: Steer, ticks: u32) -> Vec2 {
    let from = play.body().at;
    play.hold(steer, ticks).body().at - from
}

#[rstest]
#[case(EAST, 20)]
#[case(Steer(50, 0), 10)]
#[case(Steer(100, 100), 20)]
#[case(Steer(127, 127), 20)]
#[case(Steer(-128, 0), 20)]
fn no_tilt_is_faster_than_full_speed(#[case] steer: Steer, #[case] pixels: i32) {
    let mut play = Fixture::new("####### #.....# #..<..# #.....# #....># #######").start();
    assert!((moved(&mut play, steer, 10).length() - pixels * PIXEL).abs() < PIXEL / 4);
}

#[test]
fn the_hero_stops_flush_against_a_wall_and_slides_along_it() {
    let mut play = Fixture::new(DOORWAY).start();
    assert_eq!(play.hold(NORTH, 10).body().at.y, CELL + HALF_BODY);
    let slid = moved(&mut play, Steer(60, -80), 10);
    assert!(slid.y == 0 && slid.x >= 11 * PIXEL, "{slid:?}");
}

#[rstest]
fn a_near_miss_is_eased_into_a_doorway(#[values(-13, -8, -4, 4, 8, 13)] off: i32) {
    let mut play = Fixture::new(DOORWAY).start();
    cheats::put_hero(&mut play.run, Cell::new(3, 2).centre() + Vec2::new(off * PIXEL, 0));
    assert_eq!(play.hold(SOUTH, 28).body().cell, Cell::new(3, 5));
}

#[test]
fn a_wide_miss_is_not_eased() {
    let mut play = Fixture::new(DOORWAY).start();
    assert_eq!(moved(&mut play, SOUTH, 30), Vec2::new(0, 19 * PIXEL));
}

#[test]
fn the_hero_is_eased_round_a_pillar_but_never_against_the_thumb() {
    let fixture = Fixture::new("####### #.....# #<.O..# #....># #######");
    let clipping = Cell::new(2, 2).centre() + Vec2::new(3 * PIXEL, -6 * PIXEL);
    let mut play = fixture.start();
    cheats::put_hero(&mut play.run, clipping);
    assert_eq!(play.hold(EAST, 20).body().cell, Cell::new(4, 1));
    cheats::put_hero(&mut play.run, clipping);
    assert!(moved(&mut play, Steer(80, 60), 2).y > 0);
}

#[rstest]
fn nothing_tunnels(#[values("{ dash = 200 }", "{ blink = 200 }", "{ blink = -200 }")] leap: &str) {
    let mut play =
        Fixture::new("####### #<....# #.....# #.....# #.....# #....># #######").ability(leap).start();
    // A diagonal wall, whose cells touch only at their corners. Content would refuse it.
    let wall = (1..=5).map(|col| Cell::new(col, 6 - col));
    play.tamper(|state| wall.for_each(|cell| state.floor.grid.set_tile(cell, Tile::Wall)));
    let sealed_in = |cell: Cell| cell.col + cell.row < 6;
    for degrees in (0..360).step_by(15) {
        cheats::put_hero(&mut play.run, Cell::new(2, 3).centre());
        play.hold(Steer::along(Vec2::RIGHT.turned(degrees)), 1).ability().wait(13);
        assert!(sealed_in(play.body().cell), "{degrees} degrees led to {:?}", play.body().cell);
    }
    assert_eq!(ticks!(play, Event::Dashed { .. }).len(), 24);
}

#[test]
fn walls_hide_and_the_map_remembers() {
    let mut play = Fixture::new("####### #<.#.d# #..#..# #....># #######").class("pilgrim").start();
    let (entry, lair) = (Cell::new(1, 1), Cell::new(5, 1));
    let view = play.run.view();
    assert!(view.sees(Cell::new(3, 1)) && !view.knows(lair));
    assert_eq!((view.figures().count(), view.stairs()), (1, None));
    let view = play.walk_to(2, 3).walk_to(4, 3).walk_to(4, 1).run.view();
    assert!(view.sees(lair) && view.knows(entry) && !view.sees(entry));
    assert_eq!((view.figures().count(), view.stairs()), (2, Some(Cell::new(5, 3))));
    let view = play.walk_to(4, 3).walk_to(2, 3).walk_to(1, 1).run.view();
    assert!(view.knows(lair) && view.stairs().is_some());
    assert_eq!(view.figures().count(), 2, "one that hunts is not lost round a corner");
    play.tamper(|state| state.actors[1].doing = Doing::Asleep);
    assert_eq!(play.run.view().figures().count(), 1);
}

#[test]
fn sight_ends_at_its_radius() {
    let play = Fixture::new("############## #<..........># ##############").start();
    assert!(play.run.view().sees(Cell::new(10, 1)) && !play.run.view().sees(Cell::new(11, 1)));
}

#[test]
fn the_view_hides_what_is_unseen() {
    let fixture = Fixture::new("######### #<.m#.TX# #...#...# #......># #########")
        .class("pilgrim")
        .arena(r#"legend.T = { trap = "snare" }"#)
        .arena(r#"legend.X = { feature = { prop = "chest", gives = "coin" } }"#)
        .toml("[trap.snare]\nattack = 'wave'\nsenses = 5\nrearms = 9")
        .toml("[monster.subject]\nhealth = 9\nradius = 5\nambush = 10\nattacks = []")
        .ability("'reveal'");
    let mut play = fixture.start();
    cheats::lay(&mut play.run, Thing::Consumable(id("tonic")));
    play.tamper(|state| state.pickups[0].at = Cell::new(6, 2).centre());
    let counts = |view: View| {
        [view.figures().count(), view.props().count(), view.traps().count(), view.pickups().count()]
    };
    assert_eq!(play.state().actors.len(), 2, "the ambusher is in play");
    assert_eq!(counts(play.run.view()), [1, 0, 0, 0]);
    assert_eq!(play.run.view().known_row(1, |row| !row.solid), 0b1110);
    assert!(play.run.view().ways().is_empty());
    assert_eq!(counts(play.ability().run.view()), [1, 1, 1, 1]);
    assert!(play.run.view().props().all(|prop| prop.gives.is_none()));
}

#[test]
fn a_monster_finds_the_long_way_round() {
    let drawing = "
        #########
        #<.K.c..#
        #..K###.#
        #.####..#
        #......>#
        #########";
    let fixture =
        Fixture::new(drawing).arena("legend.K = { prop = 'cask' }").toml("[prop.cask]\nsolid = true");
    let mut play = fixture.class("pilgrim").start();
    play.until(|state| state.actors[0].health < 100);
    assert!((80..130).contains(&play.state().tick), "it took {} ticks", play.state().tick);
}

#[test]
fn an_ally_finds_its_way_round_what_it_can_see_over() {
    let drawing = "
        #########
        #.<.K..d#
        #...K...#
        #...K...#
        #......>#
        #########";
    let fixture =
        Fixture::new(drawing).arena("legend.K = { prop = 'cask' }").toml("[prop.cask]\nsolid = true");
    let mut play = fixture.class("pilgrim").ability("{ summon = { monster = 'chaser' } }").start();
    play.ability().until(|state| state.actors[1].health < 1000);
    assert!(play.state().tick < 110, "it took {} ticks", play.state().tick);
}

#[rstest]
#[case::walker("", 1)]
#[case::flier("flies = true", 2)]
#[case::at_home("home = 'mire'", 2)]
fn mire_slows_monsters(#[case] nature: &str, #[case] pixels: i32) {
    let monster = format!("[monster.subject]\nhealth = 9\nspeed = 60\nradius = 5\nattacks = []\n{nature}");
    let mut play = Fixture::new("######### #<.%%%m># #########").class("pilgrim").toml(&monster).start();
    play.until(|state| state.actors[1].cell.col == 4);
    assert_eq!(play.foe(0).stride.length(), pixels * PIXEL);
}

#[test]
fn embers_burn_monsters_and_water_puts_them_out() {
    let drawing = "########## #<.~.^^c.# #.######.# #.......># ##########";
    let mut play = Fixture::new(drawing).class("pilgrim").start();
    play.walk_to(2, 1).until(|state| state.actors[1].has(Status::Burn));
    play.until(|state| state.actors[1].cell.col == 3).wait(2);
    let health = play.foe(0).health;
    assert!(health < 1000);
    assert_eq!(play.wait(30).foe(0).health, health);
}
