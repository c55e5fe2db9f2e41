//! A rank multiplies the numbers that its charm names, in its line and in play alike.

use hollowdeep_core::{content::*, run::*};
use hollowdeep_tests::{fixture::Fixture, id, play::Play, ticks};
use rstest::rstest;

/// The dummies are awake, and out of the sword's reach.
const HALL: &str = "############ #<..d.d.d.d# #.........># ############";

fn on_ability(effect: &str) -> String {
    format!("triggers = [{{ on = 'ability', do = [{effect}] }}]")
}

fn on_foe(effect: &str) -> String {
    on_ability(&format!("{{ pick = {{ within = 60, do = [{effect}] }} }}"))
}

/// The ability hits the nearest foe for 100.
fn fixture(grows: &str, charm: &str) -> Fixture {
    Fixture::new(HALL)
        .ability("{ pick = { within = 60, do = [{ weapon = 1000 }] } }")
        .edit("damage = 2, every = 10", "damage = 2, every = 10, stacks = 30")
        .toml(&format!("[charm.subject]\ngrows = ['{grows}']\n{charm}\n[mastery.subject]"))
        .toml("[keyword.token]\nmost = 30\n[attack.later]\nwindup = 2\nshape = { circle = 50 }\non_hit = [{ damage = 7 }]")
}

fn last_hurt(play: &Play) -> i32 {
    *play.hurts(play.foe(0).uid).last().unwrap()
}

#[rstest]
#[case("damage", on_foe("{ damage = 7 }"), 7, last_hurt)]
#[case("damage", on_ability("{ cast = 'later' }"), 7, last_hurt)]
#[case("damage", "edges = [{ damage = 7 }]".into(), 7, |play: &Play| last_hurt(play) - 100)]
#[case("more", "edges = [{ more = 7 }]".into(), 7, |play: &Play| last_hurt(play) - 100)]
#[case("weapon", on_foe("{ weapon = 70 }"), 70, |play: &Play| last_hurt(play) * 10)]
#[case("heal", on_ability("{ heal = 7 }"), 7, |play: &Play| play.body().health - 1)]
#[case("shield", on_ability("{ shield = 7 }"), 7, |play: &Play| play.body().shield)]
#[case("recharge", on_ability("{ recharge = 7 }"), 7, |play: &Play| play.hero().charge / 24)]
#[case("wax", on_ability("{ wax = 60 }"), 2, |play: &Play| play.wax() as i32 / 30)]
#[case("stacks", on_foe("{ inflict = { status = 'burn', ticks = 60, stacks = 7 } }"), 7, |play: &Play| play.foe(0).stacks(Status::Burn) as i32)]
#[case("stacks", on_ability("{ store = { keyword = 'token', stacks = 7 } }"), 7, |play: &Play| play.hero().stored(id("token")).into())]
#[case("power", on_ability("{ summon = { monster = 'dummy', power = 70 } }"), 70, |play: &Play| play.foe(4).monster.unwrap().power)]
#[case("jumps", on_foe("{ chain = { jumps = 1, within = 40, do = [{ damage = 1 }] } }"), 1, |play: &Play| play.hurts_of_foes()[1..].concat().len() as i32)]
#[case("stats", "stats = { greed = 7 }".into(), 7, |play: &Play| play.body().derived.stats.greed.0)]
fn a_rank_does_what_its_line_prints(
    #[case] grows: &str,
    #[case] charm: String,
    #[case] at_first: i32,
    #[case] seen: fn(&Play) -> i32,
) {
    let line = format!("[charm.subject]\nname = \"\"\nrule = \"{{{}}}\"", grows.replace("stats", "greed"));
    let mut files = fixture(grows, &charm).files();
    files
        .iter_mut()
        .for_each(|(_, text)| *text = text.replace("[charm.subject]\nname = \"\"\nrule = \"\"", &line));
    let content = std::sync::Arc::new(Content::load(&files).unwrap_or_else(|faults| panic!("{faults}")));
    for rank in 1..=TOP_RANK {
        let mut play =
            Play::new(Run::start(content.clone(), Setup::fresh(id("cellar"), id("fighter"), 1)).unwrap());
        play.wait(10).charm_at("subject", rank).tamper(|state| state.actors[0].health = 1).ability().wait(2);
        let printed = content.entry(id::<CharmDef>("subject")).unwrap().words.at_rank(rank).plain_rule();
        let expected = at_first * i32::from(rank);
        assert_eq!((seen(&play), printed), (expected, expected.to_string()), "at rank {rank}");
    }
}

#[test]
fn critical_chance_and_armour_grow_too() {
    let mut keen = fixture("crit", "edges = [{ crit = 50 }]").start();
    keen.wait(10).charm_at("subject", 2);
    (0..8).for_each(|_| _ = keen.ability());
    assert_eq!(ticks!(keen, Event::Hurt { kind: HurtKind::Critical, .. }).len(), 8);

    let bitten =
        Fixture::new("####### #<.c.># #######").class("pilgrim").edit("{ damage = 4 }", "{ damage = 10 }");
    let mut play = bitten.toml("[charm.hide]\ngrows = ['armour']\nedges = [{ armour = 20 }]").start();
    assert_eq!(play.charm_at("hide", 2).until(|state| state.actors[0].health < 100).hurts(Uid::HERO), [6]);
}

#[test]
fn only_the_numbers_that_it_names_grow() {
    let charm = format!("stats = {{ damage = 10 }}\n{}", on_foe("{ damage = 10 }, { shield = 4 }"));
    let mut play = fixture("damage", &charm).start();
    play.wait(10).charm_at("subject", 3).ability();
    assert_eq!((last_hurt(&play), play.foe(0).shield, play.body().derived.stats.damage.0), (33, 4, 10));
}

#[test]
fn a_mastery_comes_with_the_third_rank_and_its_own_numbers_do_not_grow() {
    let toml = format!(
        "[charm.a]\ngrows = ['shield']\n{}\n[mastery.a]\n{}",
        on_ability("{ shield = 1 }"),
        on_ability("{ shield = 20 }")
    );
    let mut play = Fixture::new(HALL).toml(&toml).start();
    assert_eq!([0; 3].map(|_| play.charm("a").ability().body().shield), [1, 2, 20]);
}

#[test]
fn a_charm_has_one_rank_two_if_it_grows_and_three_with_a_mastery() {
    let content = fixture("stats", "stats = { greed = 1 }")
        .toml("[charm.short]\ngrows = ['stats']\nstats = { greed = 1 }")
        .content();
    assert_eq!(["keen", "short", "subject"].map(|charm| content.top_rank(id(charm))), [1, 2, 3]);
}
