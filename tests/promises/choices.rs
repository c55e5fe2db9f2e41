//! Props that offer priced choices, and the tolls and trial rooms that are made of them.

use hollowdeep_core::{content::*, floor::Floor, rng::FloorSeed, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, game, id, play::*, ticks};
use rayon::prelude::*;
use rstest::rstest;

fn at_the_altar() -> Play {
    let fixture =
        Fixture::new("######### #<..A..># #########").candle().arena("legend.A = { prop = 'altar' }").toml(
            "[prop.altar]
         choices = ['buy', 'bleed', 'drink', 'dig']
         do = [{ page = 'note' }]
         [choice.buy]
         price = { wax = 120, coin = 7 }
         do = [{ bless = 'favour' }]
         [choice.bleed]
         price = { health = 40 }
         do = [{ wax = 90 }]
         [choice.drink]
         if = ['thirsty']
         [choice.dig]
         if = [{ depth = 2 }]",
        );
    let mut play = fixture.start();
    assert_eq!(play.refused(Command::Choose(1)), Refusal::NoSuchChoice);
    play.walk_to(4, 1).tamper(|state| state.hero.purse.coin = 7);
    play
}

#[test]
fn a_touch_shows_the_choices_once_and_neither_takes_one_nor_bars_the_way() {
    let mut play = at_the_altar();
    assert_eq!(play.run.view().prop_at_hand().map(|prop| prop.def), Some(id("altar")));
    play.wait(5).walk_to(7, 1);
    assert_eq!(ticks!(play, Event::ChoicesReached { .. }).len(), 1);
    assert!(!play.state().floor.props[0].spent && play.run.view().prop_at_hand().is_none());
}

#[test]
fn a_choice_takes_its_price_runs_with_the_props_own_effects_and_spends_it() {
    let mut play = at_the_altar();
    play.press(Command::Choose(0));
    assert_eq!((play.wax(), play.hero().purse.coin, play.state().ledger.floor(1).spent), (180, 0, 120));
    assert!(play.hero().blessings == [id("favour")] && play.state().codex.pages.contains(&id("note")));
    assert_eq!(play.refused(Command::Choose(1)), Refusal::NoSuchChoice);
}

#[test]
fn health_is_paid_past_a_shield_as_quoted() {
    let mut play = at_the_altar();
    play.tamper(|state| (state.actors[0].health, state.actors[0].shield) = (41, 50));
    let view = play.run.view();
    let quote = view.choices_of(&view.prop_at_hand().unwrap()).nth(1).unwrap();
    assert_eq!((quote.health, quote.wax, quote.refusal), (40, 90, None));
    play.press(Command::Choose(1));
    assert_eq!((play.body().health, play.body().shield, play.wax()), (1, 50, 390));
}

#[rstest]
#[case(0, |state: &mut State| state.candle.wax = 119, Refusal::LacksWax)]
#[case(0, |state: &mut State| state.hero.purse.coin = 6, Refusal::LacksCoin)]
#[case(1, |state: &mut State| state.actors[0].health = 40, Refusal::LacksHealth)]
#[case(2, |_: &mut State| {}, Refusal::FlaskFull)]
#[case(3, |_: &mut State| {}, Refusal::NotNow)]
#[case(4, |_: &mut State| {}, Refusal::NoSuchChoice)]
fn what_cannot_be_had_is_refused(
    #[case] place: u8,
    #[case] change: fn(&mut State),
    #[case] refusal: Refusal,
) {
    assert_eq!(at_the_altar().tamper(change).refused(Command::Choose(place)), refusal);
}

#[test]
fn a_toll_tells_of_its_trial_opens_its_gate_and_the_trial_pays() {
    let fixture = Fixture::new("##### #<.># #####")
        .candle()
        .edit("kinds = 3 }", "kinds = 3, priced_rooms = 1, by_the_entry = 'stone' }")
        .edit("omens = [", "elites = ['big']\npriced_rooms = [{ room = 'pit', door.toll = { flag = 'paid', prop = 'stone' } }]\nomens = [")
        .toml("[elite.big]\n[prop.stone]\nchoices = ['pay']\n[choice.pay]\nprice = { wax = 50 }")
        .toml("[room.pit]\nsmallest = 7\nlargest = 7\npacks = 100\nseals = true\nelites = 1\non_clear = [{ wax = 77 }]");
    let mut play = fixture.start();
    cheats::skip_down(&mut play.run, 0);
    let floor = play.state().floor.clone();
    assert!(floor.props.iter().any(|prop| prop.def == id("stone") && prop.cell.steps(floor.entry) <= 3));
    let toll = *floor.props.iter().find(|prop| prop.sets == Some(id("paid"))).unwrap();
    let behind = play.run.view().behind(&toll).unwrap();
    assert_eq!((behind.wax, behind.monsters.iter().filter(|guard| guard.1.is_some()).count()), (77, 1));

    cheats::put_hero(&mut play.run, toll.cell.centre());
    assert_eq!(play.press(Command::Choose(0)).wax(), 450);
    assert!(!floor.gates.is_empty() && play.state().floor.gates.is_empty());
    let pit = floor.rooms.iter().position(|room| room.def == id("pit")).unwrap() as u8;
    play.run.probe().enter_room(pit);
    play.wait(1);
    let guards =
        play.state().actors.iter().filter_map(|actor| actor.monster).filter(|it| it.room == Some(pit));
    assert_eq!(guards.map(|guard| (guard.def, guard.elite)).collect::<Vec<_>>(), behind.monsters);
    assert_eq!((play.state().sealed, play.state().ledger.floor(2).found), (Some(pit), 0));
    play.run.probe().clear_foes();
    assert_eq!((play.state().sealed, play.state().ledger.floor(2).found), (None, 77));
}

/// How many tolls a floor has. Each can be walked to, stands alone, and none lies on the way to the stairs.
fn tolls(floor: &Floor, world: &WorldDef) -> usize {
    let free = floor.grid.mask(|row| !row.solid).flood(floor.entry);
    assert!(free.has(floor.stairs));
    let mut found = 0;
    for side in &world.priced_rooms {
        let gates: Vec<_> = floor.gates.iter().filter(|gate| Some(gate.flag) == side.door.flag()).collect();
        let Some(gate) = gates.first() else { continue };
        let toll = floor.props.iter().find(|prop| prop.sets == Some(gate.flag)).unwrap();
        assert!(free.has(toll.cell) && floor.props.iter().filter(|prop| prop.cell == toll.cell).count() == 1);
        let room = floor.rooms.iter().position(|room| room.def == side.room).unwrap() as u8;
        let has_guards = floor.spawns.iter().any(|spawn| spawn.room == Some(room));
        assert!(has_guards || game()[side.room].on_clear.is_empty(), "a trial has nobody to beat");
        found += 1;
    }
    found
}

#[test]
fn nearly_every_floor_has_the_priced_rooms_and_the_prop_that_it_asks_for() {
    const SEEDS: usize = 100;
    const TOLL: &str = "{ room = 'toll_cache', door.toll = { flag = 'toll_paid', prop = 'toll_stone' } }";
    // The game's own priced rooms lie behind forks, so its floors are made to ask.
    let mut files = hollowdeep_content::files().unwrap();
    for (_, text) in files.iter_mut().filter(|(name, _)| name.ends_with("world.toml")) {
        *text = text.replace("\nside_rooms = [", &format!("\npriced_rooms = [{TOLL}]\nside_rooms = ["));
        *text = text.replace("\nkinds = ", "\npriced_rooms = 1\nby_the_entry = 'altar'\nkinds = ");
    }
    let (content, mut asking) = (Content::load(&files).unwrap(), 0);
    for (world, def) in content.worlds.iter() {
        for (floor_def, depth) in def.floors_by_depth() {
            let Layout::Rooms(plan) = &floor_def.layout else { continue };
            let has_all = |&seed: &u64| {
                let setup = Setup::fresh(world, id("warden"), seed);
                let floor = setup
                    .generate_floor(&content, FloorSeed { seed, depth, way: seed as u8 % floor_def.ways() })
                    .unwrap();
                let in_the_porch = |wanted| {
                    floor.props.iter().any(|it| it.def == wanted && floor.rooms[0].rect.contains(it.cell))
                };
                tolls(&floor, def) == usize::from(plan.priced_rooms.0)
                    && plan.by_the_entry.is_none_or(in_the_porch)
            };
            let whole = (0..SEEDS as u64).into_par_iter().filter(has_all).count();
            assert!(whole * 100 >= SEEDS * 90, "{whole} of {SEEDS} in {world} at depth {depth}");
            asking += usize::from(plan.priced_rooms.0 > 0);
        }
    }
    assert!(asking >= game().worlds.ids().count());
}
