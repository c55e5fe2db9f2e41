//! Props that stock and sell, choices that remember or cost a draught, and the gifts `rank` and `arms`.

use std::collections::BTreeSet;

use hollowdeep_core::{item::Loot, run::*};
use hollowdeep_tests::{fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

const WARES: &str = "
    [choice.one]
    price = { coin = 1 }
    do = [{ drop = 'pocket' }]
    [choice.two]
    price = { coin = 2 }
    do = [{ drop = 'pocket' }]
    [choice.three]
    price = { coin = 3 }
    [choice.dear]
    price = { coin = 99 }
    [choice.favour]
    do = [{ flag = 'kind' }]
    [choice.thanks]
    shown_if = [{ flagged = 'kind' }]
    do = [{ bless = 'favour' }]
    [choice.toast]
    price = { draughts = 2 }
    [choice.polish]
    if = ['can_rank']
    do = ['rank']
    [choice.parcel]
    do = ['arms']
    [charm.rising]
    grows = ['stats']
    stats = { health = 10 }
";

fn stall(fields: &str) -> Fixture {
    let fixture = Fixture::new("####### #<S..># #######").arena("legend.S = { prop = 'stall' }");
    fixture.toml(WARES).toml(&format!("[prop.stall]\n{fields}"))
}

/// With 10 coin.
fn come_to(stall: &Fixture) -> Play {
    let mut play = stall.start();
    play.walk_to(2, 1).tamper(|state| state.hero.purse.coin = 10);
    play
}

fn shown(run: &Run) -> Vec<(String, Option<Refusal>)> {
    let view = run.view();
    view.choices_of(&run.state().floor.props[0]).map(|it| (it.choice.to_string(), it.refusal)).collect()
}

fn names(run: &Run) -> Vec<String> {
    shown(run).into_iter().map(|(name, _)| name).collect()
}

#[test]
fn a_ware_is_sold_once_and_keeps_its_place_and_the_last_spends_the_stall() {
    let mut play = come_to(&stall("sells = true\nchoices = ['three', 'one']\ndo = [{ page = 'note' }]"));
    play.press(Command::Choose(0));
    assert_eq!(shown(&play.run), [("three".into(), Some(Refusal::Sold)), ("one".into(), None)]);
    assert_eq!((play.refused(Command::Choose(0)), play.hero().purse.coin), (Refusal::Sold, 7));
    assert!(play.state().codex.pages.is_empty() && ticks!(play, Event::PropUsed { .. }).is_empty());
    play.press(Command::Choose(1));
    assert_eq!((play.refused(Command::Choose(1)), play.hero().purse.coin), (Refusal::NoSuchChoice, 6));
    assert!(play.state().floor.props[0].spent && play.state().codex.pages.contains(&id("note")));
}

#[test]
fn a_ware_that_cannot_be_afforded_is_shown_and_refused_and_bars_nothing() {
    let mut play = come_to(&stall("sells = true\nchoices = ['dear']"));
    assert_eq!(shown(&play.run), [("dear".into(), Some(Refusal::LacksCoin))]);
    assert_eq!(play.refused(Command::Choose(0)), Refusal::LacksCoin);
    play.walk_to(5, 1).press(Command::Descend(0));
}

#[test]
fn each_ware_has_its_own_luck_in_whatever_order_they_are_bought() {
    let heaps = |order: [u8; 2]| {
        let mut play = come_to(&stall("sells = true\nchoices = ['one', 'two']"));
        let state = play.press(Command::Choose(order[0])).press(Command::Choose(order[1])).state();
        state.pickups.iter().map(|pickup| pickup.loot).collect::<Vec<Loot>>()
    };
    let (forward, backward) = (heaps([0, 1]), heaps([1, 0]));
    assert!(forward.len() == 2 && forward[0] != forward[1], "{forward:?}");
    assert_eq!(forward, [backward[1], backward[0]]);
}

#[test]
fn a_stall_stocks_so_many_by_the_seed_and_is_spent_when_those_are_sold() {
    let fixture = stall("sells = true\nstocks = 2\nchoices = ['one', 'two', 'three']");
    let content = fixture.content();
    let stock =
        |seed| names(&Run::start(content.clone(), Setup::fresh(id("cellar"), id("fighter"), seed)).unwrap());
    let stocks = BTreeSet::from_iter((0..24).map(stock));
    assert_eq!(Vec::from_iter(stocks), [["one", "three"], ["one", "two"], ["two", "three"]]);
    let mut play = come_to(&fixture);
    assert_eq!((names(&play.run), play.refused(Command::Choose(2))), (stock(1), Refusal::NoSuchChoice));
    assert!(play.press(Command::Choose(0)).press(Command::Choose(1)).state().floor.props[0].spent);
}

#[test]
fn a_choice_that_is_not_shown_takes_no_place_until_its_condition_holds() {
    let mut play = come_to(&stall("sells = true\nchoices = ['thanks', 'favour']"));
    assert_eq!(
        (names(&play.run), play.refused(Command::Choose(1))),
        (vec!["favour".into()], Refusal::NoSuchChoice)
    );
    assert!(play.press(Command::Choose(0)).hero().blessings.is_empty());
    assert_eq!(names(&play.run), ["thanks", "favour"]);
    assert_eq!(play.press(Command::Choose(0)).hero().blessings, [id("favour")]);
}

#[test]
fn draughts_are_poured_out_and_heal_nobody() {
    let mut play = come_to(&stall("choices = ['toast']"));
    play.tamper(|state| (state.hero.drunk, state.actors[0].health) = (1, 50));
    assert_eq!(play.refused(Command::Choose(0)), Refusal::FlaskEmpty);
    play.tamper(|state| state.hero.drunk = 0).press(Command::Choose(0));
    assert_eq!((play.run.view().flask(), play.body().health), ((0, 2), 50));
}

#[test]
fn a_rank_goes_to_a_charm_that_has_one_to_gain_and_is_refused_if_none_has() {
    let mut play = come_to(&stall("choices = ['polish']"));
    assert_eq!(play.charm("keen").refused(Command::Choose(0)), Refusal::NotNow);
    play.charm("rising").press(Command::Choose(0));
    assert_eq!(
        (&play.hero().charms[..], play.body().full_health),
        (&["keen", "rising", "rising"].map(id)[..], 120)
    );
    assert_eq!(ticks!(play, Event::CharmTaken { rank: 2, .. }).len(), 1);
    play.tamper(|state| state.floor.props[0].spent = false);
    assert_eq!(play.refused(Command::Choose(0)), Refusal::NotNow);
}

#[test]
fn a_rank_with_no_charm_to_take_it_does_nothing() {
    let mut play = stall("").ability("'rank'").start();
    assert_eq!(play.charm_at("rising", 2).ability().hero().charms.len(), 2);
}

#[rstest]
#[case("arms = 'pocket'\n", 1)]
#[case("", 0)]
fn arms_are_rolled_from_the_world_s_own_table(#[case] arms: &str, #[case] heaps: usize) {
    let mut play = come_to(&stall("choices = ['parcel']").edit("omens = [", &format!("{arms}omens = [")));
    assert_eq!(play.press(Command::Choose(0)).state().pickups.len(), heaps);
}
