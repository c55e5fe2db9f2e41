//! Stairs, the ways that a run ends, what is banked, and what the demo may start.

use hollowdeep_core::{haven::*, item::*, progression::Mode, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, game, id, monkey::Monkey, play::*, ticks};
use rstest::rstest;

/// West wins, east are the stairs, and the ability is fatal.
fn crossroads() -> Fixture {
    Fixture::new("######## #..<.>.# ########").room("way_out", [1, 1], [1, 1]).ability("{ damage = 500 }")
}

#[test]
fn look_ahead_tells_the_truth_about_two_different_ways() {
    let mut play = crossroads().start();
    assert_eq!(play.refused(Command::Descend(0)), Refusal::NotAtStairs);
    let ways = play.walk_to(5, 1).run.view().ways();
    assert!(ways.len() == 2 && ways[0].omen != ways[1].omen && ways[0].reward != ways[1].reward);
    assert_eq!(play.refused(Command::Descend(2)), Refusal::NoSuchChoice);
    for (told, way) in ways.iter().zip(0..) {
        let mut below = Play::new(play.run.clone());
        let state = below.press(Command::Descend(way)).state();
        let awake = state.actors.iter().filter_map(|actor| Some(actor.monster?.def));
        let met: std::collections::BTreeSet<_> =
            state.floor.spawns.iter().map(|s| s.monster).chain(awake).collect();
        assert_eq!((told.omen, told.reward), (state.floor.omen, state.floor.reward));
        assert_eq!(told.monsters, Vec::from_iter(met));
    }
}

#[test]
fn look_ahead_is_never_empty_and_shows_each_boss() {
    for (world, def) in game().worlds.iter() {
        let mut run = Run::start(game().clone(), Setup::fresh(world, id("warden"), 1)).unwrap();
        for floor_def in &def.floors[1..] {
            run.tamper(|state| state.hero.at_stairs = true);
            let ways = run.view().ways();
            let is_arena = floor_def.is_arena();
            assert_eq!(ways.len(), if is_arena { 1 } else { 2 });
            for way in ways {
                assert_eq!(game()[way.monsters[0]].boss.is_some(), is_arena);
                assert_eq!([way.omen.is_none(), way.reward.is_none()], [is_arena; 2]);
            }
            cheats::skip_down(&mut run, 0);
        }
    }
}

#[test]
fn the_hero_climbs_out_only_where_the_floor_allows() {
    let mut play = crossroads().start();
    assert_eq!(play.refused(Command::ClimbOut), Refusal::NotAtStairs);
    play.walk_to(5, 1).press(Command::Descend(0)).tamper(|state| state.hero.at_stairs = true);
    assert_eq!(play.refused(Command::ClimbOut), Refusal::NoWayOut);
}

#[test]
fn death_names_its_cause_and_the_dead_gather_nothing() {
    let mut play = Fixture::new("##### #<c># #####").class("pilgrim").start();
    play.tamper(|state| state.actors[0].health = 1);
    let death = Play::new(play.run.clone()).wait(60).state().tick;
    // Loot is gathered on odd ticks.
    let delay = u32::from(death.is_multiple_of(2));
    play.until(|state| matches!(state.actors[1].doing, Doing::Windup { .. })).tamper(|state| {
        state.actors[1].doing = Doing::Windup { attack: 0, began: 0, lands: death + delay };
        let at = state.actors[0].at;
        state.pickups.push(Pickup {
            uid: Uid(99),
            loot: Loot::Coin(5),
            at,
            lands: death + delay,
            shy: false,
        });
    });
    assert_eq!(play.wait(60).run.ending(), Some(Ending::Died(Blame::Monster(id("chaser")))));
    assert_eq!((play.body().health, play.hero().purse.coin), (0, 0));
    assert_eq!(play.refused(Command::Abandon), Refusal::Over);
}

#[rstest]
#[case::victory(|play: &mut Play| _ = play.hold(WEST, 30), "won")]
#[case::climbing_out(|play: &mut Play| _ = play.walk_to(5, 1).press(Command::ClimbOut), "left")]
#[case::death(|play: &mut Play| _ = play.ability(), "died")]
#[case::abandoning(|play: &mut Play| _ = play.press(Command::Abandon), "died")]
fn banking_follows_the_ending(#[case] end: fn(&mut Play), #[case] outcome: &str) {
    let content = crossroads().content();
    let mut profile = Profile::new(&content, 1, Entitlement::Full);
    let [coat, axe] = ["coat", "axe"].map(|base| Gear::plain(&content, id(base), 0));
    (profile.stash, profile.next_tag) = (vec![Stashed { tag: 1, gear: coat }], 2);
    profile.deal(&content, Entitlement::Full, Deal::Wear { class: id("fighter"), tag: 1 }).unwrap();
    let setup = profile.embark(&content, Entitlement::Full, (id("cellar"), id("fighter")), 1).unwrap();
    let mut play = Play::new(Run::start(content.clone(), setup).unwrap());
    cheats::lay(&mut play.run, Thing::Gear(axe));
    play.wait(2).tamper(|state| {
        state.hero.purse =
            Purse { coin: 101, materials: [(id("iron"), 6)].into(), plans: [id("axe")].into() };
        state.codex.pages.insert(id("note"));
    });
    end(&mut play);
    assert_eq!((play.run.ending().unwrap().outcome(), ticks!(play, Event::Ended { .. }).len()), (outcome, 1));

    let haul = profile.conclude(&content, Entitlement::Full, (Mode::Descent, play.state()), 0);
    let stash: Vec<_> = profile.stash.iter().map(|stashed| stashed.gear).collect();
    let kept = if outcome == "died" { (51, 3, vec![coat]) } else { (101, 6, vec![coat, axe]) };
    assert_eq!((profile.purse.coin, profile.purse.count(id("iron")), stash), kept);
    assert_eq!(haul.kept.coin + haul.lost.coin, 101);
    assert!(profile.knows(&content, id("axe")) && profile.codex.pages.contains(&id("note")));
    assert!(profile.codex.gear.contains(&id("axe")));
    let opened = profile.allows_world(&content, Entitlement::Full, id("mine")).is_ok();
    assert_eq!([opened, haul.opened == [id("mine")]], [outcome == "won"; 2]);
}

#[test]
fn the_demo_starts_mossroot_with_two_classes_and_nothing_else() {
    let mut profile = Profile::new(game(), 1, Entitlement::Demo);
    let shut = profile.embark(game(), Entitlement::Full, (id("cinderhall"), id("warden")), 1);
    assert_eq!(shut, Err(Denial::WorldShut));
    let mut profile = hollowdeep_tests::forged::at_the_hollow();
    for (world, class) in game().pairings() {
        let in_demo = world == id("mossroot") && [id("warden"), id("emberwright")].contains(&class);
        let before = profile.clone();
        let denial = profile.embark(game(), Entitlement::Demo, (world, class), 1).err();
        assert_eq!(denial, (!in_demo).then_some(Denial::NeedsUnlock), "{world} {class}");
        assert!(in_demo || profile == before);
        assert!(profile.embark(game(), Entitlement::Full, (world, class), 1).is_ok());
    }
}

#[test]
fn the_entitlement_never_changes_a_run() {
    let [demo, full] = [Entitlement::Demo, Entitlement::Full].map(|entitlement| {
        let mut profile = Profile::new(game(), 1, entitlement);
        let setup = profile.embark(game(), entitlement, (id("mossroot"), id("warden")), 7).unwrap();
        let (mut run, mut monkey) = (Run::start(game().clone(), setup).unwrap(), Monkey::new(7));
        for _ in 0..3000 {
            monkey.cheat(&mut run);
            _ = run.apply(monkey.command(&run));
        }
        assert!(run.state().codex.kills() > 0);
        (run.hash(), profile.conclude(game(), entitlement, (Mode::Descent, run.state()), 0))
    });
    assert_eq!(demo, full);
}
