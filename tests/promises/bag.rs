//! The bag, what is worn, levels and charms.

use hollowdeep_core::{item::*, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, id, play::*, ticks};

const ROOM: &str = "####### #<...># #######";

fn gear(base: &str) -> Gear {
    Gear { base: id(base), rarity: Default::default(), affixes: [None; 2], level: 0 }
}

/// Lays an item underfoot, and gives the hero time to take it.
fn find(play: &mut Play, what: &str) -> u32 {
    let thing = if what == "tonic" { Thing::Consumable(id(what)) } else { Thing::Gear(gear(what)) };
    let tag = cheats::lay(&mut play.run, thing);
    play.wait(2);
    tag
}

fn bag(play: &Play) -> Vec<u32> {
    play.hero().bag.iter().map(|item| item.tag).collect()
}

fn underfoot(play: &Play) -> Option<u32> {
    play.run.view().underfoot().map(|item| item.tag)
}

#[test]
fn equipping_changes_the_blow_and_stows_the_old_weapon() {
    let mut play = Fixture::new("##### #<d># #####").start();
    let (sword, axe) = (play.hero().worn[0].unwrap().tag, find(&mut play, "axe"));
    play.press(Command::Equip(axe)).wait(6);
    assert_eq!((bag(&play), play.hurts(play.foe(0).uid)), (vec![sword], vec![20]));
    assert_eq!(play.refused(Command::Unequip(axe)), Refusal::WrongItem);
    let bow = find(&mut play, "bow");
    assert_eq!(play.refused(Command::Equip(bow)), Refusal::OtherClass);
    assert_eq!(play.refused(Command::Equip(999)), Refusal::NoSuchItem);
}

#[test]
fn a_full_bag_offers_a_swap_and_what_is_put_down_stays_down() {
    let mut play = Fixture::new(ROOM).start();
    let [axe, bow, coat] = ["axe", "bow", "coat"].map(|what| find(&mut play, what));
    assert_eq!((bag(&play), underfoot(&play)), (vec![axe, bow], Some(coat)));
    play.press(Command::Swap(axe));
    assert_eq!((bag(&play), underfoot(&play)), (vec![bow, coat], Some(axe)));
    assert_eq!(bag(play.press(Command::Drop(bow)).wait(10)), [coat]);
    assert_eq!(bag(play.walk_to(4, 1).walk_to(1, 1)).len(), 2);
}

#[test]
fn found_gear_salvages_and_a_starter_gives_nothing() {
    let mut play = Fixture::new(ROOM).start();
    let (sword, axe, coat) =
        (play.hero().worn[0].unwrap().tag, find(&mut play, "axe"), find(&mut play, "coat"));
    play.press(Command::Equip(axe)).press(Command::Salvage(sword)).press(Command::Salvage(coat));
    assert_eq!((bag(&play), play.hero().purse.count(id("iron"))), (vec![], 3));
}

#[test]
fn brought_gear_cannot_be_left_behind() {
    let mut play = Fixture::new(ROOM).setup(|setup| setup.gear = vec![gear("coat")]).start();
    let brought = play.hero().worn[1].unwrap().tag;
    play.press(Command::Unequip(brought));
    let [tonic, other] = ["tonic", "coat"].map(|what| find(&mut play, what));
    for command in [Command::Drop, Command::Salvage, Command::Swap] {
        assert_eq!(play.refused(command(brought)), Refusal::Brought);
    }
    play.press(Command::Equip(brought)).wait(2);
    let third = find(&mut play, "coat");
    assert_eq!(bag(&play), [tonic, other]);
    assert_eq!(play.refused(Command::Equip(third)), Refusal::BagFull);
    assert_eq!(play.refused(Command::Unequip(brought)), Refusal::BagFull);
}

#[test]
fn changing_gear_neither_heals_nor_fills_the_flask() {
    let mut play = Fixture::new(ROOM).start();
    let coat = find(&mut play, "coat");
    play.tamper(|state| state.actors[0].health = 10).press(Command::Equip(coat)).press(Command::Flask);
    for _ in 0..3 {
        assert_eq!((play.body().health, play.run.view().flask()), (100, (2, 3)));
        play.press(Command::Unequip(coat)).press(Command::Equip(coat));
    }
}

#[test]
fn a_consumable_is_used_up_and_takes_its_time() {
    let mut play = Fixture::new(ROOM).start();
    let [first, second] = ["tonic"; 2].map(|what| find(&mut play, what));
    play.tamper(|state| state.actors[0].health = 10).press(Command::Use(first));
    assert_eq!(play.refused(Command::Use(second)), Refusal::Busy);
    assert_eq!(play.hero().quick_item().map(|item| item.tag), Some(second));
    play.wait(5).press(Command::Use(second));
    assert_eq!((play.body().health, bag(&play)), (30, vec![]));
}

#[test]
fn a_setup_that_does_not_fit_is_refused() {
    let content = Fixture::new(ROOM)
        .toml("[trait.grit]\nclass = 'fighter'\ncost = {}\n[trait.aim]\nclass = 'archer'\ncost = {}")
        .content();
    let spoilers: [fn(&mut Setup); 7] = [
        |setup| setup.world = id("nowhere"),
        |setup| setup.gear = vec![gear("bow")],
        |setup| setup.gear = vec![gear("coat"); 2],
        |setup| setup.traits = vec![id("grit"); 2],
        |setup| setup.traits = vec![id("aim")],
        |setup| setup.supplies = vec![id("tonic"); 3],
        |setup| setup.odds = 2,
    ];
    for spoil in spoilers {
        let mut setup = Setup::fresh(id("cellar"), id("fighter"), 1);
        spoil(&mut setup);
        assert!(Run::start(content.clone(), setup.clone()).is_err(), "{setup:?}");
    }
}

#[test]
fn each_level_offers_three_charms_and_time_waits_for_the_choice() {
    let mut play = Fixture::new(ROOM).ability("{ experience = 35 }").start();
    play.ability();
    assert_eq!((play.hero().level, play.body().health), (3, 120));
    let offered = |play: &Play| {
        let mut names: Vec<_> = play.hero().offer.iter().map(ToString::to_string).collect();
        names.sort();
        names
    };
    assert_eq!(offered(&play), ["keen", "lasting", "stout"]);
    assert_eq!(play.refused(Command::Step(EAST)), Refusal::ChoiceOpen);
    assert_eq!(play.refused(Command::Charm(3)), Refusal::NoSuchChoice);
    let keen = play.hero().offer.iter().position(|&charm| charm == id("keen")).unwrap();
    play.press(Command::Charm(keen as u8));
    assert_eq!(offered(&play), ["keener", "lasting", "stout"]);
    assert_eq!(play.body().derived.stats.damage.0, 100);
    assert!(play.press(Command::Charm(0)).hero().offer.is_empty());
}

#[test]
fn an_offer_waits_for_a_lull() {
    let fixture = Fixture::new("##### #r<r# #..># #####").edit("loot = \"pocket\"", "experience = 10");
    let mut play = fixture.start();
    play.wait(40);
    assert_eq!(
        (ticks!(play, Event::LevelGained { .. }), ticks!(play, Event::OfferOpened)),
        (vec![6], vec![18])
    );
}
