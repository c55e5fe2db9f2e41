//! Seals, gates, props and first visits.

use hollowdeep_core::{floor::Tile, geom::*, run::*};
use hollowdeep_tests::{fixture::Fixture, play::*, ticks};
use rstest::rstest;

const RING: &str = "
    ############
    ###.....r###
    #<.......>.#
    ###......###
    ############";

fn tile(play: &Play, col: i32, row: i32) -> Tile {
    play.state().floor.grid.tile(Cell::new(col, row))
}

#[test]
fn a_room_seals_behind_the_hero_until_its_monsters_are_dead() {
    let mut play = Fixture::new(RING).room("ring", [3, 1], [6, 3]).start();
    assert_eq!(play.hold(EAST, 13).state().sealed, None, "half of the hero is still in the doorway");
    assert_eq!(play.hold(EAST, 2).state().sealed, Some(0));
    assert_eq!([tile(&play, 2, 2), tile(&play, 9, 2)], [Tile::Seal; 2]);
    assert_eq!(play.hold(WEST, 20).body().cell, Cell::new(3, 2));
    play.walk_to(7, 2).wait(10);
    assert_eq!([tile(&play, 2, 2), tile(&play, 9, 2)], [Tile::Floor; 2]);
    play.walk_to(1, 2).walk_to(5, 2);
    assert_eq!([ticks!(play, Event::Sealed).len(), ticks!(play, Event::Unsealed).len()], [1, 1]);
}

#[test]
fn the_stairs_of_a_sealed_room_wait_and_allies_are_swept_in() {
    let fixture = Fixture::new(&RING.replace("......>.#", "...>....#")).room("ring", [3, 1], [6, 3]);
    let mut play = fixture.class("pilgrim").ability("{ summon = { monster = 'dummy' } }").start();
    play.ability().walk_to(6, 2).wait(2);
    assert_eq!(play.refused(Command::Descend(0)), Refusal::NotAtStairs);
    assert_eq!((play.foe(0).side, play.foe(0).cell.col), (Side::Hero, 3));
}

#[rstest]
#[case::lever("L")]
#[case::kill("m")]
fn a_gate_opens_on_its_flag(#[case] opener: &str) {
    let toml = "[prop.lever]\ndo = [{ flag = 'open' }]
        [monster.subject]\nhealth = 10\nradius = 5\nattacks = []
        triggers = [{ on = 'death', do = [{ flag = 'open' }] }]";
    let fixture = Fixture::new(&format!("########## #{opener}...<+.># ##########"))
        .arena("gate = 'open'\nlegend.L = { prop = 'lever' }");
    let mut play = fixture.toml(toml).start();
    assert_eq!(play.hold(EAST, 20).body().cell, Cell::new(5, 1));
    play.walk_to(1, 1).walk_to(8, 1);
    assert_eq!(ticks!(play, Event::GateOpened { .. }).len(), 1);
}

#[test]
fn a_shrine_waits_while_the_flask_is_full_and_works_once() {
    let fixture = Fixture::new("###### #<.S># ######").arena("legend.S = { prop = 'shrine' }");
    let mut play = fixture.toml("[prop.shrine]\nif = ['thirsty']\ndo = [{ refill = 1 }]").start();
    assert!(!play.walk_to(3, 1).state().floor.props[0].spent);
    assert_eq!(play.refused(Command::Flask), Refusal::Unhurt);
    for left in [2, 1, 0] {
        play.tamper(|state| state.actors[0].health = 1).press(Command::Flask).wait(12);
        assert_eq!((play.run.view().flask().0, play.body().health), (left, 41));
    }
    assert_eq!(play.refused(Command::Flask), Refusal::FlaskEmpty);
}

#[rstest]
#[case::openly('.', "")]
#[case::through_a_hidden_passage('?', "")]
#[case::after_being_revealed('?', "'reveal'")]
#[case::by_a_dash('.', "{ dash = 50 }")]
#[case::by_a_blink('.', "{ blink = 50 }")]
#[case::knocked_in('.', "{ flag = 'go' }")]
fn a_first_visit_fires_exactly_once(
    #[case] door: char,
    #[case] ability: &str,
    #[values(false, true)] seals: bool,
) {
    let toml = format!(
        "[room.nook]\nsmallest = 4\nlargest = 4\nseals = {seals}\nfirst_visit = [{{ bless = 'favour' }}]
        [monster.subject]\nhealth = 99\nradius = 5\ngait = 'rooted'\nattacks = ['shove']
        [attack.shove]\nwindup = 5\ncooldown = 999\nrange = 40\nif = [{{ flagged = 'go' }}]\non_hit = [{{ push = 48 }}]"
    );
    let fixture = Fixture::new(&format!("########## #m<.{door}....# #>..#....# ##########"))
        .class("pilgrim")
        .room("nook", [5, 1], [4, 2])
        .ability(ability);
    let mut play = fixture.toml(&toml).start();
    let visits = |play: &Play| play.hero().blessings.len();
    assert_eq!(visits(play.hold(EAST, 1)), 0);
    assert_eq!(play.run.view().knows(Cell::new(7, 1)), door == '.');
    play.ability().wait(30);
    let is_carried = !["", "'reveal'"].contains(&ability);
    assert_eq!(visits(&play), usize::from(is_carried));
    assert_eq!(play.run.view().knows(Cell::new(7, 1)), door == '.' || !ability.is_empty());
    assert_eq!(visits(play.walk_to(7, 1)), 1);
    play.run = hollowdeep_tests::cheats::resumed(&play.run);
    assert_eq!(visits(play.walk_to(3, 1).walk_to(7, 1)), 1);
    assert_eq!(ticks!(play, Event::PassageFound { .. }).len(), usize::from(door == '?'));
}

#[test]
fn a_sealed_arena_is_seen_whole() {
    let fixture =
        Fixture::new("#################### #<.......O.......d># #..................# ####################");
    let mut play = fixture.room("ring", [3, 1], [15, 2]).start();
    assert_eq!(play.walk_to(2, 1).run.view().figures().count(), 1);
    let view = play.walk_to(4, 1).run.view();
    assert!(view.figures().count() == 2 && view.knows(Cell::new(17, 3)));
}

#[test]
fn the_view_tells_of_known_rooms_that_are_not_yet_visited() {
    let fixture = Fixture::new("######### #<..#...# #>..?...# #########").room("hall", [5, 1], [3, 2]);
    let mut play = fixture.ability("'reveal'").start();
    assert_eq!(play.run.view().unvisited().count(), 0);
    assert!(play.ability().run.view().unvisited().eq([Cell::new(6, 2)]));
    assert_eq!(play.walk_to(3, 2).walk_to(5, 2).run.view().unvisited().count(), 0);
}
