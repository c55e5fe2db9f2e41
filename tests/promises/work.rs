//! Triggers set one another off only so deep, and one command does only so much.

use hollowdeep_core::{content::*, geom::Cell, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, game, id, play::Play, ticks};
use rayon::prelude::*;
use rstest::rstest;

const BESIDE: &str = "####### #<.d.># #######";

/// Two charms, each of which answers the other's hit.
fn echoes(depth: u8) -> String {
    let echo = |name, percent| {
        format!(
            "[charm.{name}]\ntriggers = [{{ on = 'hit', depth = {depth}, do = [{{ weapon = {percent} }}] }}]\n"
        )
    };
    echo("a", 10) + &echo("b", 20)
}

#[rstest]
#[case(8, 0, &[10, 1, 2])]
#[case(8, 1, &[10, 1, 2, 2, 1])]
#[case(1, 8, &[10, 1, 2])]
#[case(3, 8, &[10, 1, 2, 2, 1, 1, 2])]
fn a_chain_ends_at_a_triggers_depth_or_the_rules_and_nothing_answers_its_own_hit(
    #[case] chain: u8,
    #[case] depth: u8,
    #[case] hurts: &[i32],
) {
    let mut play =
        Fixture::new(BESIDE).rule(&format!("build = {{ chain = {chain} }}")).toml(&echoes(depth)).start();
    assert_eq!(play.charm("a").charm("b").wait(6).hurts_of_foes(), [hurts]);
}

/// Loading takes a `depth` as the end of a loop, so every moment that an effect raises must know its own.
#[rstest]
#[case::hurt("hurt", "{ damage = 1 }", "{ pick = { within = 60, do = [{ damage = 1 }] } }")]
#[case::block(
    "block",
    "{ damage = 1 }",
    "{ inflict = { status = 'guard', ticks = 9 } }, { pick = { within = 60, do = [{ damage = 1 }] } }"
)]
#[case::overheat("overheat", "{ heat = 100 }", "{ heat = 100 }")]
#[case::ally_lost(
    "ally_lost",
    "{ summon = { monster = 'dummy' } }",
    "{ summon = { monster = 'dummy', count = 3 } }"
)]
#[case::spend(
    "spend",
    "{ store = { keyword = 'token' } }, { spend = 'token' }",
    "{ store = { keyword = 'token' } }, { spend = 'token' }"
)]
#[case::slam("slam", "{ push = 40 }", "{ pick = { within = 60, do = [{ push = 40 }] } }")]
fn a_depth_ends_a_loop_through_any_moment(#[case] moment: &str, #[case] answer: &str, #[case] ability: &str) {
    let mut play = Fixture::new("####### #<.m.># #######")
        .class("pilgrim")
        .rule("build = { chain = 8 }")
        .edit("[class.pilgrim]", "[class.pilgrim]\ncooling = 1")
        .ability(ability)
        .toml("[keyword.token]\nmost = 1")
        .toml("[monster.subject]\nhealth = 20000\nradius = 5\nsteadfast = true\nattacks = []")
        .toml("triggers = [{ on = 'hurt', depth = 8, do = [{ damage = 1 }] }]")
        .toml(&format!("[charm.echo]\ntriggers = [{{ on = '{moment}', depth = 1, do = [{answer}] }}]"))
        .start();
    play.rouse().charm("echo").ability();
    // A blow has come through the subject's own trigger first.
    let expected = if ["hurt", "block"].contains(&moment) { 1 } else { 2 };
    assert_eq!(ticks!(play, Event::Triggered { by } if by == id::<CharmDef>("echo").into()).len(), expected);
}

#[test]
fn a_storm_of_triggers_stops_at_the_bound_and_a_death_in_it_still_opens_its_gate() {
    let storm = ["'as_hit', { wax = 1 }"; 16].join(", ");
    let mut fixture = Fixture::new("######### #<.m.+.># #########")
        .rule("build = { chain = 8 }")
        .arena("gate = 'open'")
        .toml("[monster.subject]\nhealth = 1000\nradius = 5\nattacks = []")
        .toml("triggers = [{ on = 'death', do = [{ flag = 'open' }] }]")
        .toml("[charm.axe]\ntriggers = [{ on = 'hit', every = 30, do = [{ damage = 1000 }] }]");
    for name in ["a", "b"] {
        fixture = fixture
            .toml(&format!("[charm.{name}]\ntriggers = [{{ on = 'hit', depth = 8, do = [{storm}] }}]"));
    }
    let mut stormed = fixture.start();
    assert_eq!(
        [6, 12].map(|ticks| stormed
            .tamper(|state| state.hero.charms = vec![id("a"), id("b")])
            .wait(ticks)
            .wax()),
        [1024, 2048]
    );
    let mut play = fixture.start();
    play.charm("axe").charm("a").charm("b").wait(6);
    assert!(play.state().actors.len() == 1 && play.state().floor.gates.is_empty());
}

#[test]
fn no_product_of_multipliers_and_tallies_overflows() {
    let edges = ["{ of = 'all', per = { stored = 'token' }, damage = 1000, more = 1000 }"; 12].join(", ");
    let blow = (0..5).fold("{ weapon = 5000 }, { damage = 20000 }".to_owned(), |inner, _| {
        format!("{{ per = {{ of = {{ stored = 'token' }}, do = [{inner}] }} }}")
    });
    let mut play = Fixture::new(BESIDE)
        .edit("damage = 10, attack", "damage = 20000, attack")
        .toml("[keyword.token]\nmost = 32\n[mastery.huge]")
        .toml(&format!("[charm.huge]\ngrows = ['more', 'damage', 'weapon']\nedges = [{edges}]"))
        .toml(&format!(
            "triggers = [{{ on = 'ability', do = [{{ pick = {{ within = 60, do = [{blow}] }} }}] }}]"
        ))
        .start();
    let foe = play.tamper(|state| state.hero.busy_until = 99).rouse().foe(0).uid;
    play.charm_at("huge", 3).tamper(|state| state.hero.counters.push((id("token"), 32)));
    assert_eq!(play.run.view().boost().1, 1_000_000);
    assert_eq!(play.ability().hurts(foe), [1_000_000]);
}

/// The game's mid-boss, among a crowd that is made up again as it falls.
fn storm_the_lair(mut play: Play) {
    let (content, (depth, boss)) = (game(), play.run.view().bosses()[0]);
    play.run.probe().enter_floor(depth, 0);
    let class = play.run.view().class();
    let charms = content.charms.ids().filter(|&charm| content[charm].is_for(class));
    let picks = charms.flat_map(|charm| (0..content.top_rank(charm)).map(move |_| charm)).collect();
    play.run.probe().refit(|hero| hero.charms = picks);
    let lair =
        play.state().floor.spawns.iter().find(|spawn| spawn.monster == boss).and_then(|spawn| spawn.room);
    play.run.probe().enter_room(lair.unwrap());
    play.wait(1);
    let pack = content[play.run.view().world()].monsters[0].monster;
    assert!(!play.state().floor.gates.is_empty());
    for tick in 0..900 {
        let Some(foe) = play.state().actors.iter().find(|actor| actor.derived.is_boss).map(|boss| boss.at)
        else {
            break;
        };
        // It outlasts the crowd for a while.
        if tick < 120 {
            play.tamper(|state| {
                state.actors.iter_mut().filter(|it| it.derived.is_boss).for_each(|it| it.shield = 10_000_000)
            });
            let near: Cell = play.body().cell.offset(tick % 5 - 2, -2);
            (play.state().actors.len()..30).for_each(|_| play.run.probe().raise_monster(pack, None, near));
        } else {
            play.tamper(|state| state.actors.iter_mut().for_each(|actor| actor.shield = 0));
        }
        cheats::heal(&mut play.run);
        let mut twin = cheats::resumed(&play.run);
        let steer = if tick % 60 < 40 { Steer::along(foe - play.body().at) } else { Steer::STAND };
        let command =
            if play.run.allows(Command::Ability).is_ok() { Command::Ability } else { Command::Step(steer) };
        assert_eq!(play.run.apply(command).unwrap(), twin.apply(command).unwrap());
        let state = play.state();
        assert!(state == twin.state() && play.run.events().len() < 20_000);
        assert!(state.zones.len() <= 96 && state.shots.len() <= 192 && state.strikes.len() <= 128);
    }
    assert!(play.state().codex.kills() > 30 && play.state().codex.monsters[&boss] == 1, "{class}");
    assert!(play.state().floor.gates.is_empty(), "{class}");
}

#[test]
fn a_hero_with_every_charm_at_its_top_rank_stays_in_bounds_resumes_and_opens_the_bosss_gate() {
    let pairings: Vec<_> = game().classes.ids().zip(game().worlds_in_order().into_iter().cycle()).collect();
    pairings.into_par_iter().for_each(|(class, world)| {
        storm_the_lair(Play::new(
            Run::start(game().clone(), Setup::expected(game(), world, class, 1)).unwrap(),
        ));
    });
}
