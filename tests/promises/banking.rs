//! What banking adds to a profile, to the coin.

use hollowdeep_core::{haven::*, item::*, run::*};
use hollowdeep_tests::{fixture::Fixture, id, play::Play};

fn begin() -> (Play, Profile) {
    let play = Fixture::new("#### #<># ####").start();
    let profile = Profile::new(play.run.content(), 1, Entitlement::Full);
    (play, profile)
}

fn bank(play: &Play, profile: &mut Profile, ending: Ending, change: impl FnOnce(&mut State)) -> Haul {
    let mut state = State { ending: Some(ending), ..play.state().clone() };
    change(&mut state);
    profile.bank(play.run.content(), Entitlement::Full, &state)
}

fn purse(coin: u32, iron: u32) -> Purse {
    Purse { coin, materials: [(id("iron"), iron)].into(), ..Purse::default() }
}

#[test]
fn a_death_tells_what_was_kept_and_lost() {
    let (play, mut profile) = begin();
    let thing = Thing::Consumable(id("tonic"));
    let haul = bank(&play, &mut profile, Ending::Abandoned, |state| {
        state.hero.purse = purse(101, 7);
        state.hero.bag.push(Item { tag: 50, thing, origin: ItemOrigin::Found });
    });
    let expected =
        Haul { kept: purse(51, 4), lost: purse(50, 3), things_lost: vec![thing], ..Haul::default() };
    assert_eq!((haul, profile.purse, profile.supplies.len()), (expected, purse(51, 4), 0));
}

#[test]
fn a_plan_is_learnt_once_and_then_fetches_coin() {
    let (play, mut profile) = begin();
    let find = |state: &mut State| state.hero.purse.plans = [id("axe")].into();
    let kept = [(); 2].map(|()| bank(&play, &mut profile, Ending::Abandoned, find).kept);
    assert_eq!(kept.map(|purse| (purse.plans.len(), purse.coin)), [(1, 0), (0, 20)]);
}

#[test]
fn only_a_first_win_in_its_turn_opens_anything() {
    let (play, mut profile) = begin();
    let mut end = |world, ending| {
        let haul = bank(&play, &mut profile, ending, |state| state.setup.world = id(world));
        (haul.opened, haul.opens_vows, profile.wins.get(&id(world)).copied(), profile.runs)
    };
    assert_eq!(end("mine", Ending::Won), (vec![], false, None, 1));
    assert_eq!(end("cellar", Ending::Left), (vec![], false, None, 2));
    assert_eq!(end("cellar", Ending::Won), (vec![id("mine")], true, Some(1), 3));
    assert_eq!(end("cellar", Ending::Won), (vec![], false, Some(2), 4));
    assert_eq!(end("mine", Ending::Won), (vec![], false, Some(1), 5));
}

#[test]
fn every_tally_stops_at_what_a_save_may_hold() {
    let (play, mut profile) = begin();
    profile.runs = MOST_HELD;
    profile.wins.insert(id("cellar"), MOST_HELD);
    profile.supplies.insert(id("tonic"), MOST_HELD);
    profile.codex.monsters.insert(id("rat"), MOST_HELD - 1);
    bank(&play, &mut profile, Ending::Won, |state| {
        state.codex.monsters.insert(id("rat"), 5);
        state.hero.bag.push(Item {
            tag: 50,
            thing: Thing::Consumable(id("tonic")),
            origin: ItemOrigin::Found,
        });
    });
    let Profile { runs, wins, supplies, codex, .. } = profile;
    assert_eq!([runs, wins[&id("cellar")], supplies[&id("tonic")], codex.kills()], [MOST_HELD; 4]);
}
