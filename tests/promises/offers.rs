//! What offers hold, and taking, replacing, skipping and drawing again.

use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock},
};

use hollowdeep_core::{content::*, id::Id, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, game, id, play::Play};

const SEEDS: u64 = 200;

/// Three schools of four charms, such as `fire_0`, each with three ranks; three slots; and a run draws two schools.
fn fixture() -> Fixture {
    let mut fixture =
        Fixture::new("##### #<.># #####").candle().rule("build = { slots = 3, schools = 2 }").toml(
            "[charm.first]
         opener = true
         [charm.steam]
         duo = ['fire', 'ice']
         [keyword.oil]
         [charm.oil_can]
         gives = ['oil']
         [charm.wick]
         wants = ['oil']
         [charm.quick]
         path = true
         class = 'fighter'
         ability = 'flick'
         [ability.flick]
         charge = 5
         lasts = 1
         do = [{ shield = 9 }]
         [charm.wide]
         path = true
         class = 'fighter'
         strike = 'whirl'
         [attack.whirl]
         range = 60
         on_hit = [{ weapon = 200 }]
         [charm.far]
         path = true
         class = 'archer'",
        );
    for (school, order) in [("fire", 1), ("ice", 2), ("mud", 3)] {
        fixture = fixture
            .toml(&format!("[school.{school}]\norder = {order}\nfootwork = 'herd'"))
            .toml(&format!("[charm.{school}_curse]\ncurse = true"));
        for nth in 0..4 {
            let grows = "grows = ['stats']\nstats = { greed = 1 }";
            fixture = fixture.toml(&format!(
                "[charm.{school}_{nth}]\nschool = '{school}'\n{grows}\n[mastery.{school}_{nth}]"
            ));
        }
    }
    fixture
}

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| fixture().content());

fn start(content: &Arc<Content>, seed: u64) -> Play {
    Play::new(Run::start(content.clone(), Setup::fresh(id("cellar"), id("fighter"), seed)).unwrap())
}

/// A hero of fire and ice with these picks, at an offer.
fn offered(seed: u64, picks: &[&str], rare: Option<RareOffer>) -> Play {
    let mut play = start(&CONTENT, seed);
    play.tamper(|State { hero, .. }| {
        (hero.schools, hero.charms) =
            (vec![id("fire"), id("ice")], picks.iter().map(|pick| id(pick)).collect());
        (hero.offers_due, hero.rare_offers) = (rare.is_none().into(), rare.into_iter().collect());
    });
    play.wait(1);
    play
}

fn with_offer(picks: &[&str], offer: &[&str]) -> Play {
    let mut play = offered(1, picks, None);
    play.tamper(|state| state.hero.offer = offer.iter().map(|card| id(card)).collect());
    play
}

fn offers_holding(picks: &[&str], wanted: impl Fn(Id<CharmDef>) -> bool) -> u64 {
    (0..SEEDS)
        .filter(|&seed| offered(seed, picks, None).hero().offer.iter().any(|&card| wanted(card)))
        .count() as u64
}

fn held(play: &Play) -> Vec<String> {
    play.hero().held().map(|(charm, rank)| format!("{charm} {rank}")).collect()
}

#[test]
fn a_run_draws_its_schools_by_its_seed_alone_whatever_their_order_in_menus() {
    let reordered: Vec<_> = fixture()
        .files()
        .into_iter()
        .map(|(name, text)| (name, text.replace("order = 1\nfootwork", "order = 9\nfootwork")))
        .collect();
    let (reordered, mut draws) = (Arc::new(Content::load(&reordered).unwrap()), BTreeSet::new());
    assert_ne!(reordered.schools_in_order(), CONTENT.schools_in_order());
    for seed in 0..40 {
        let schools = start(&CONTENT, seed).hero().schools.clone();
        assert!(schools.len() == 2 && schools == start(&reordered, seed).hero().schools);
        draws.insert(schools);
    }
    assert_eq!(draws.len(), 3);
}

#[test]
fn an_offer_holds_no_path_no_unearned_duo_no_other_school_and_no_fourth_rank() {
    let is_barred = |card: Id<CharmDef>| {
        let def = &CONTENT[card];
        def.path || def.duo.is_some() || def.school == Some(id("mud")) || card == id("fire_0")
    };
    assert_eq!(offers_holding(&["fire_0", "fire_0", "fire_0", "ice_0", "ice_1"], is_barred), 0);
}

#[test]
fn the_first_offer_holds_an_opener_and_nothing_that_lacks_a_source() {
    assert_eq!(offers_holding(&[], |card| card == id("first")), SEEDS);
    assert_eq!(offers_holding(&["mud_curse"], |card| card == id("first")), SEEDS);
    assert_eq!(offers_holding(&[], |card| card == id("wick") || CONTENT[card].curse), 0);
}

#[test]
fn most_offers_hold_a_rank_and_all_do_once_the_slots_are_full() {
    let ranks = offers_holding(&["fire_0"], |card| card == id("fire_0"));
    assert!((SEEDS * 70 / 100..=SEEDS * 90 / 100).contains(&ranks), "{ranks}");
    assert_eq!(offers_holding(&["fire_0", "keen", "stout"], |card| card == id("fire_0")), SEEDS);
}

#[test]
fn kin_are_likelier_and_a_charm_that_lacks_its_source_is_less_likely() {
    let of = |school| {
        offers_holding(&["keen", "fire_0"], |card| {
            card != id("fire_0") && card != id("ice_0") && CONTENT[card].school == Some(id(school))
        })
    };
    assert!(of("fire") * 10 > of("ice") * 13, "{} against {}", of("fire"), of("ice"));
    let wicks = |pick| offers_holding(&[pick], |card| card == id("wick"));
    assert!(wicks("oil_can") * 10 > wicks("stout") * 13, "{} against {}", wicks("oil_can"), wicks("stout"));
}

#[test]
fn a_duo_is_promised_by_the_card_that_earns_it_comes_for_certain_and_takes_no_slot() {
    let picks = ["fire_0", "fire_0", "fire_1", "ice_0", "ice_0"];
    for seed in 0..40 {
        let mut play = offered(seed, &picks, None);
        play.tamper(|state| state.hero.offer = vec![id("fire_0"), id("ice_0")]);
        let brought: Vec<_> = play.run.view().offered_cards().iter().map(|card| card.brings).collect();
        assert_eq!(brought, [None, Some(id("steam"))]);
        play.tamper(|state| state.hero.offers_due = 1).press(Command::Charm(1));
        let place = play.hero().offer.iter().position(|&card| card == id("steam")).unwrap();
        play.press(Command::Charm(place as u8));
        assert_eq!(held(&play), ["fire_0 2", "fire_1 1", "ice_0 3", "steam 1"]);
    }
}

#[test]
fn a_new_charm_must_replace_one_when_the_slots_are_full_and_takes_as_many_of_its_ranks_as_it_has() {
    let full =
        || with_offer(&["fire_0", "mud_curse", "ice_0", "keen", "ice_0"], &["ice_1", "stout", "fire_0"]);
    assert_eq!(full().refused(Command::Charm(0)), Refusal::SlotsFull);
    for command in [Command::Replace(0, 3), Command::Replace(2, 0), Command::Replace(3, 0)] {
        assert_eq!(full().refused(command), Refusal::NoSuchChoice);
    }
    assert_eq!(held(full().press(Command::Replace(0, 1))), ["fire_0 1", "mud_curse 1", "ice_1 2", "keen 1"]);
    assert_eq!(held(full().press(Command::Replace(1, 1))), ["fire_0 1", "mud_curse 1", "stout 1", "keen 1"]);
    assert_eq!(held(full().press(Command::Charm(2))), ["fire_0 2", "mud_curse 1", "ice_0 2", "keen 1"]);
    assert_eq!(with_offer(&["keen"], &["stout"]).refused(Command::Replace(0, 0)), Refusal::NoSuchChoice);
}

#[test]
fn skipping_pays_wax_and_needs_an_offer() {
    let mut play = offered(1, &[], None);
    play.press(Command::Skip);
    assert_eq!((play.wax(), play.hero().offer.len(), play.hero().charms.len()), (330, 0, 0));
    assert_eq!(
        [Command::Skip, Command::Redraw].map(|command| play.refused(command)),
        [Refusal::NoSuchChoice; 2]
    );
}

#[test]
fn drawing_again_costs_wax_and_brings_other_cards() {
    for seed in 0..40 {
        let mut play = offered(seed, &["keen"], None);
        let spurned = play.hero().offer.clone();
        play.press(Command::Redraw);
        assert_eq!((play.wax(), play.hero().offer.len()), (260, 3));
        assert!(play.hero().offer.iter().all(|card| !spurned.contains(card)));
        assert_eq!(play.tamper(|state| state.candle.wax = 39).refused(Command::Redraw), Refusal::LacksWax);
    }
}

#[test]
fn an_offer_is_drawn_again_as_what_it_was_however_few_its_cards() {
    let mut last_curse = offered(1, &["fire_curse", "ice_curse"], Some(RareOffer::Curse));
    assert_eq!(last_curse.press(Command::Redraw).hero().offer, [id("mud_curse")]);
    let narrow = fixture().edit("offer = 3", "offer = 1").content();
    for seed in 0..SEEDS {
        let mut play = start(&narrow, seed);
        play.charm("keen").tamper(|state| state.hero.offers_due = 1).wait(1);
        assert!(
            !narrow[play.hero().offer[0]].curse && !narrow[play.press(Command::Redraw).hero().offer[0]].curse
        );
    }
}

#[test]
fn the_paths_are_the_classs_own_and_cannot_be_drawn_again() {
    let mut play = offered(1, &[], Some(RareOffer::Path));
    assert_eq!(BTreeSet::from_iter(play.hero().offer.clone()), BTreeSet::from([id("quick"), id("wide")]));
    assert_eq!(play.refused(Command::Redraw), Refusal::NoSuchChoice);
}

#[test]
fn a_path_changes_the_ability_and_its_charge_never_overflows() {
    let mut play = with_offer(&[], &["quick"]);
    assert_eq!(play.press(Command::Charm(0)).run.view().charge(), (500, 500));
    assert_eq!(play.press(Command::Ability).body().shield, 9);
}

#[test]
fn a_path_changes_the_strike_at_the_weapons_own_pace() {
    let mut play = start(&CONTENT, 1);
    play.charm("wide").run.probe().raise_monster(id("dummy"), None, hollowdeep_core::geom::Cell::new(3, 1));
    assert_eq!(play.wait(30).hurts_of_foes(), [[20, 20, 20]]);
}

#[test]
fn a_card_says_what_it_works_with_lacks_and_wakes() {
    let card = |picks, card| with_offer(picks, &[card]).run.view().offered_cards().remove(0);
    let (alone, fed, source) = (card(&[], "wick"), card(&["oil_can"], "wick"), card(&["wick"], "oil_can"));
    assert_eq!((alone.lacks, alone.works_with), (vec![id("oil")], vec![]));
    assert_eq!((fed.lacks, fed.works_with), (vec![], vec![id::<CharmDef>("oil_can").into()]));
    assert_eq!(source.wakes, [id("wick")]);
}

#[test]
fn an_offer_waits_for_a_lull() {
    let mut play = Fixture::new("######## #<..d.># ########").class("pilgrim").start();
    play.rouse().tamper(|state| state.hero.offers_due = 1).wait(30);
    assert!(play.hero().offer.is_empty());
    play.run.probe().clear_foes();
    assert_eq!(play.hero().offer.len(), 3);
}

/// Just after the death of its `nth` boss, by a hero who is owed `offers_due` offers.
fn past_a_boss(setup: Setup, nth: usize, offers_due: u8) -> Run {
    let mut run = Run::start(game().clone(), setup).unwrap();
    let (depth, boss) = run.view().bosses()[nth];
    run.probe().enter_floor(depth, 0);
    let lair =
        run.state().floor.spawns.iter().find(|spawn| spawn.monster == boss).and_then(|spawn| spawn.room);
    run.probe().enter_room(lair.unwrap());
    for _ in 0..300 {
        run.tamper(|state| {
            for foe in &mut state.actors[1..] {
                (foe.health, foe.statuses[Status::Poison as usize]) = (1, state.tick + 99);
                state.hero.offers_due = offers_due;
            }
        });
        cheats::heal(&mut run);
        if run.apply(Command::Step(Steer::STAND)).is_err() {
            break;
        }
    }
    assert!(run.state().codex.monsters.get(&boss).is_some_and(|&slain| slain > 0), "{boss} lives");
    run
}

#[test]
fn the_mid_boss_of_every_world_offers_each_class_its_three_paths() {
    for (world, class) in game().pairings() {
        let run = past_a_boss(Setup::fresh(world, class, 1), 0, 0);
        let offer = &run.view().hero().offer;
        let is_its_path = |&card: &Id<CharmDef>| game()[card].path && game()[card].class == Some(class);
        assert!(offer.len() == 3 && offer.iter().all(is_its_path), "{world}, {class}: {offer:?}");
    }
}

#[test]
fn no_offer_follows_the_last_boss() {
    for world in game().worlds.ids() {
        let [mid, last] = [0, 1].map(|nth| past_a_boss(Setup::fresh(world, id("warden"), 1), nth, 2));
        assert!(mid.view().hero().offers_due >= 2, "{world}");
        assert!(last.view().hero().offer.is_empty() && last.view().hero().offers_due == 0, "{world}");
    }
}
