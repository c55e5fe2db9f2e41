//! A tap on the map walks the hero to a known place, and stops at any danger.

use hollowdeep_bots::{Bot, ScriptedBot};
use hollowdeep_core::{content::Status, geom::*, run::*};
use hollowdeep_tests::{fixture::Fixture, game, play::*, ticks};
use rstest::rstest;

fn walk(play: &mut Play, col: i32, row: i32) -> Halt {
    for _ in 0..600 {
        match play.run.view().travel(Cell::new(col, row)) {
            Ok(steer) => play.press(Command::Step(steer)),
            Err(halt) => return halt,
        };
    }
    panic!("it never stopped");
}

fn mapped(fixture: Fixture) -> Play {
    let mut play = fixture.ability("'reveal'").class("pilgrim").start();
    play.ability().wait(1);
    play
}

#[test]
fn it_goes_round_walls_traps_and_embers() {
    let fixture = Fixture::new("########### #<#...T...# #.#.#.^.#.# #...#...#># ###########");
    let toml = "[trap.spike]\nattack = 'bite'\nsenses = 8\nrearms = 10";
    let mut play = mapped(fixture.toml(toml).arena("legend.T = { trap = 'spike' }"));
    assert_eq!((walk(&mut play, 9, 2), play.body().cell), (Halt::Arrived, Cell::new(9, 2)));
    assert_eq!(ticks!(play, Event::TrapSprung { .. } | Event::Inflicted { .. }), [0; 0]);
}

#[rstest]
#[case::embers('^', Halt::NoWay, 3)]
#[case::a_hidden_door('?', Halt::NoWay, 3)]
#[case::nothing('.', Halt::Arrived, 9)]
fn it_stops_short_of_what_it_cannot_safely_pass(#[case] glyph: char, #[case] halt: Halt, #[case] col: i32) {
    let mut play =
        mapped(Fixture::new(&format!("############ #<..{glyph}......# #>########## ############")));
    assert_eq!((walk(&mut play, 9, 1), play.body().cell.col), (halt, col));
}

#[test]
fn it_knows_nothing_of_what_is_unseen() {
    let mut play = Fixture::new("####### #<#..># #.#.### #...### #######").start();
    assert!(!play.run.view().knows(Cell::new(5, 1)));
    let first = play.run.view().travel(Cell::new(5, 1));
    play.tamper(|state| state.floor.grid.set_tile(Cell::new(3, 2), hollowdeep_core::floor::Tile::Wall));
    assert_eq!(play.run.view().travel(Cell::new(5, 1)), first);
}

#[test]
fn it_stops_before_a_sleeper_wakes() {
    let mut play = mapped(Fixture::new(&format!("{0} #<{1}d.># {0}", "#".repeat(22), ".".repeat(16))));
    assert_eq!(walk(&mut play, 20, 1), Halt::Danger);
    assert!(play.body().cell.col > 5 && play.wait(10).foe(0).doing == Doing::Asleep);
}

#[test]
fn it_stops_outside_a_room_that_will_seal() {
    let fixture = Fixture::new("############ #######..r.# #<........># ############");
    let mut play = mapped(fixture.room("ring", [7, 1], [4, 2]));
    assert_eq!((walk(&mut play, 10, 2), play.body().cell.col), (Halt::Threshold, 5));
}

#[test]
fn it_does_not_set_out_while_health_drains() {
    let mut play = mapped(Fixture::new("####### #<...># #######"));
    play.tamper(|state| state.actors[0].statuses[Status::Poison as usize] = 100);
    assert_eq!((walk(&mut play, 5, 1), play.body().cell.col), (Halt::Danger, 1));
}

#[test]
fn on_real_floors_a_walk_back_to_the_entry_is_never_hurt_and_never_endless() {
    let mut arrivals = 0;
    for (world, seed) in game().worlds.ids().flat_map(|world| (0..6).map(move |seed| (world, seed))) {
        let class = game().classes_in_order()[seed as usize % game().classes_in_order().len()];
        let mut run = Run::start(game().clone(), Setup::expected(game(), world, class, seed)).unwrap();
        let mut band = ScriptedBot::band(seed);
        while run.ending().is_none() && run.allows(Command::Descend(0)).is_err() {
            run.apply(band.choose(run.view())).unwrap();
        }
        let (entry, health, began) = (run.state().floor.entry, run.view().body().health, run.view().tick());
        while let Ok(steer) = run.view().travel(entry) {
            let is_refused = run.apply(Command::Step(steer)).is_err();
            assert!(run.view().tick() < began + 3000 && run.view().body().health >= health, "{world} {seed}");
            if is_refused {
                break;
            }
        }
        arrivals += usize::from(run.view().body().cell == entry);
    }
    assert!(arrivals >= 9, "only {arrivals} of 18 walks arrived");
}
