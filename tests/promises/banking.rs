//! What banking adds to a profile, to the coin.

use hollowdeep_core::{haven::*, item::*, progression::Mode, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, id, play::*};
use rstest::rstest;

fn begin() -> (Play, Profile) {
    let play = Fixture::new("#### #<># ####").start();
    let profile = Profile::new(play.run.content(), 1, Entitlement::Full);
    (play, profile)
}

fn bank(play: &Play, profile: &mut Profile, ending: Ending, change: impl FnOnce(&mut State)) -> Haul {
    let mut state = State { ending: Some(ending), ..play.state().clone() };
    change(&mut state);
    profile.conclude(play.run.content(), Entitlement::Full, (Mode::Descent, &state), 0)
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

/// With a full bag, over the body of a foe whose loot could not be taken. West wins, and east are the stairs.
fn over_the_spoils() -> Play {
    let hoard = "[monster.subject]\nhealth = 1\nradius = 5\ngait = 'rooted'\nattacks = []\nloot = 'hoard'\n\
                 [loot.hoard]\nalways = [{ gear = 'coat' }, { consumable = 'tonic' }]";
    let mut play =
        Fixture::new("######## #..<m>.# ########").room("way_out", [1, 1], [1, 1]).toml(hoard).start();
    let axe = Thing::Gear(Gear::plain(play.run.content(), id("axe"), 0));
    for _ in 0..play.run.content().rules().bag.0 {
        cheats::lay(&mut play.run, axe);
    }
    play.wait(40);
    assert_eq!((play.hero().bag.len(), play.state().pickups.len()), (2, 2));
    play
}

fn stash_of(profile: &Profile) -> Vec<String> {
    profile.stash.iter().map(|stashed| stashed.gear.base.to_string()).collect()
}

#[rstest]
#[case::winning(|play: &mut Play| _ = play.hold(WEST, 30), true)]
#[case::climbing_out(|play: &mut Play| _ = play.walk_to(5, 1).press(Command::ClimbOut), true)]
#[case::abandoning(|play: &mut Play| _ = play.press(Command::Abandon), false)]
fn leaving_alive_with_a_full_bag_banks_what_could_not_be_taken(
    #[case] end: fn(&mut Play),
    #[case] is_kept: bool,
) {
    let mut play = over_the_spoils();
    end(&mut play);
    let mut profile = Profile::new(play.run.content(), 1, Entitlement::Full);
    let haul = profile.conclude(play.run.content(), Entitlement::Full, (Mode::Descent, play.state()), 0);
    let expected = if is_kept { (vec!["axe", "axe", "coat"], 1, 4, 0) } else { (vec![], 0, 0, 2) };
    let stash = stash_of(&profile);
    let stash = stash.iter().map(String::as_str).collect();
    assert_eq!((stash, profile.supplies.len(), haul.things_kept.len(), haul.things_lost.len()), expected);
}

#[test]
fn a_win_banks_the_coin_materials_and_plans_that_lie_about_but_no_starting_weapon() {
    let (play, mut profile) = begin();
    let iron = play.run.content()[id::<hollowdeep_core::content::GearDef>("axe")].salvage;
    let haul = bank(&play, &mut profile, Ending::Won, |state| {
        state.hero.purse = purse(10, 1);
        let starter = Loot::Item(state.hero.worn[0].unwrap());
        let at = state.actors[0].at;
        let lying = [Loot::Coin(5), Loot::Material(iron), Loot::Plan(id("axe")), starter];
        state.pickups.extend(lying.map(|loot| Pickup { uid: Uid(90), loot, at, lands: 0, shy: false }));
    });
    let expected = Purse { plans: [id("axe")].into(), ..purse(15, 3) };
    assert_eq!((&haul.kept, &profile.purse, profile.stash.len()), (&expected, &expected, 0));
}
