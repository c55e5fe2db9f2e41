//! Triggers set one another off only so deep, and one command does only so much.

use hollowdeep_core::{content::*, geom::Cell, id::Id, run::*};
use hollowdeep_save::{Journal, Recording, RecordingOrigin};
use hollowdeep_tests::{any_of, cheats, dice, fixture::Fixture, game, id, play::Play, ticks};
use rayon::prelude::*;
use rstest::rstest;

use crate::random_play::in_range;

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

/// Brings a hero with these picks into a boss's sealed room.
fn enter_the_lair(mut run: Run, (depth, boss): (u8, Id<MonsterDef>), picks: Vec<Id<CharmDef>>) -> Play {
    run.probe().enter_floor(depth, 0);
    run.probe().refit(|hero| hero.charms = picks);
    let lair =
        run.state().floor.spawns.iter().find(|spawn| spawn.monster == boss).and_then(|spawn| spawn.room);
    run.probe().enter_room(lair.unwrap());
    let mut play = Play::new(run);
    play.wait(1);
    play
}

/// One command of a fight with the boss, if it still stands. While it is shielded, a crowd is made up again as it falls.
fn storm(play: &mut Play, tick: i32, is_shielded: bool) -> Option<()> {
    let foe = play.state().actors.iter().find(|actor| actor.derived.is_boss)?.at;
    let shield = if is_shielded { 10_000_000 } else { 0 };
    play.tamper(|state| {
        state.actors[1..].iter_mut().for_each(|it| it.shield = shield * i32::from(it.derived.is_boss))
    });
    if is_shielded {
        let pack = game()[play.run.view().world()].monsters[0].monster;
        let near: Cell = play.body().cell.offset(tick % 5 - 2, -2);
        (play.state().actors.len()..30).for_each(|_| play.run.probe().raise_monster(pack, None, near));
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
    Some(())
}

fn at_top_rank(charms: impl IntoIterator<Item = Id<CharmDef>>) -> Vec<Id<CharmDef>> {
    charms.into_iter().flat_map(|charm| (0..game().top_rank(charm)).map(move |_| charm)).collect()
}

#[test]
fn a_hero_with_every_charm_at_its_top_rank_stays_in_bounds_resumes_and_opens_the_bosss_gate() {
    let pairings: Vec<_> = game().classes.ids().zip(game().worlds_in_order().into_iter().cycle()).collect();
    pairings.into_par_iter().for_each(|(class, world)| {
        let run = Run::start(game().clone(), Setup::expected(game(), world, class, 1)).unwrap();
        let (lair, charms) = (run.view().bosses()[0], game().charms.ids());
        let mut play = enter_the_lair(run, lair, at_top_rank(charms.filter(|&id| game()[id].is_for(class))));
        assert!(!play.state().floor.gates.is_empty());
        // The boss outlasts the first thirty of the crowd.
        _ = (0..1800).try_for_each(|tick| {
            let is_shielded = tick < 120 || play.state().codex.kills() <= 30;
            storm(&mut play, tick, is_shielded)
        });
        assert_eq!(play.state().codex.monsters[&lair.1], 1, "{class}, {} kills", play.state().codex.kills());
        assert!(play.state().floor.gates.is_empty(), "{class}");
    });
}

/// Every slot filled from two schools, every duo, and a path.
fn wild_build(class: Id<ClassDef>, seed: u64) -> Vec<Id<CharmDef>> {
    let (content, mut dice) = (game(), dice(seed));
    let open = || content.charms.ids().filter(|&id| content[id].is_for(class));
    let mut schools: Vec<_> = content.schools.ids().collect();
    dice.shuffle(&mut schools);
    let mut slotted: Vec<_> = open()
        .filter(|&id| content[id].school.is_some_and(|school| schools[..2].contains(&school)))
        .collect();
    dice.shuffle(&mut slotted);
    slotted.truncate(content.rules().build.slots.0.into());
    let path = any_of(&mut dice, open().filter(|&id| content[id].path));
    at_top_rank(slotted.into_iter().chain(open().filter(|&id| content[id].duo.is_some())).chain(path))
}

/// Overflow panics in every build, and a save refuses a state that is out of its bounds.
#[test]
fn no_wild_build_overflows_against_the_last_boss_or_comes_to_a_state_that_cannot_be_saved() {
    let seeds = if cfg!(feature = "long") { 600 } else { 12 };
    let trials: Vec<_> = (0..seeds).zip(game().pairings().collect::<Vec<_>>().into_iter().cycle()).collect();
    trials.into_par_iter().for_each(|(seed, (world, class))| {
        let run = Run::start(game().clone(), Setup::expected(game(), world, class, seed)).unwrap();
        let lair = *run.view().bosses().last().unwrap();
        let mut play = enter_the_lair(run, lair, wild_build(class, seed));
        for tick in 0..300 {
            if play.run.ending().is_some() || storm(&mut play, tick, true).is_none() {
                break;
            }
            assert_eq!(in_range(&play.run), Ok(()), "{class} in {world}, seed {seed}");
        }
        let (state, hash) = (play.state().clone(), play.run.hash());
        assert!(!state.ledger.dealt.is_empty(), "{class} in {world}, seed {seed}, never struck");
        let (origin, journal) = (RecordingOrigin::Midway(state.clone().into()), Journal::default());
        let file = Recording { origin, fingerprint: None, journal, state, hash, first_hash: hash }.to_file();
        assert_eq!(Recording::from_file(&file).map(drop), Ok(()), "{class} in {world}, seed {seed}");
    });
}
