//! Rungs: how they are climbed, what they do to a run, and the world and endings that they open.

use hollowdeep_core::{
    content::*,
    haven::{Deal, Denial, Entitlement::*},
    progression::{Day, Mode},
    run::*,
};
use hollowdeep_tests::{cheats, forged::*, game, id};

fn choose(class: &str, rung: u8) -> Deal {
    Deal::ChooseRung { class: id(class), rung }
}

fn on_rung(rung: u8) -> Run {
    let setup = Setup::expected(game(), id("mossroot"), id("warden"), 4).on_rung(game(), rung);
    Run::start(game().clone(), setup).unwrap()
}

#[test]
fn each_class_climbs_one_win_at_a_time_and_is_paid_once_for_each_rung() {
    let mut profile = fresh();
    assert_eq!(profile.allows(game(), Full, choose("warden", 1)), Err(Denial::RungShut));
    assert_eq!(win(&mut profile, "mossroot", "warden", 0).gains.first_clear, None);
    let coin = profile.purse.coin;
    let first = win(&mut profile, "mossroot", "warden", 1).gains;
    assert_eq!((first.first_clear, first.is_highest_yet, profile.purse.coin), (Some(100), true, coin + 100));
    assert_eq!(win(&mut profile, "cinderhall", "warden", 1).gains.first_clear, None);
    assert_eq!(["warden", "emberwright"].map(|class| profile.open_rung(game(), id(class))), [2, 0]);
    win(&mut profile, "mossroot", "emberwright", 0);
    let second = win(&mut profile, "mossroot", "emberwright", 1).gains;
    assert_eq!((second.first_clear, second.is_highest_yet), (Some(100), false));
}

#[test]
fn a_loss_or_climbing_out_clears_nothing() {
    let mut profile = fresh();
    win(&mut profile, "mossroot", "warden", 0);
    profile.deal(game(), Full, choose("warden", 1)).unwrap();
    die(&mut profile);
    descend_in(game(), &mut profile, ("mossroot", "warden"), |run| run.ending = Some(Ending::Left));
    assert_eq!((profile.open_rung(game(), id("warden")), profile.records.history[2].rung), (1, 1));
}

#[test]
fn the_demo_has_three_rungs_and_a_refund_steps_down_to_them() {
    let mut profile = at_the_hollow();
    assert_eq!(
        [3, 4].map(|rung| profile.allows(game(), Demo, choose("warden", rung)).err()),
        [None, Some(Denial::NeedsUnlock)]
    );
    profile.deal(game(), Full, choose("warden", 4)).unwrap();
    assert_eq!(profile.embark(game(), Demo, (id("mossroot"), id("warden")), 1).unwrap().rung, 3);
    assert_eq!(profile.embark(game(), Full, (id("mossroot"), id("warden")), 1).unwrap().rung, 4);
}

#[test]
fn a_rung_is_a_fixed_stack_that_sworn_vows_add_to() {
    let mut profile = at_the_hollow();
    for vow in ["vow_of_champions", "vow_of_poverty"] {
        profile.swear(game(), id(vow), true).unwrap();
    }
    let vows = profile.embark(game(), Full, (id("mossroot"), id("warden")), 1).unwrap().vows;
    assert_eq!(vows, [game().vows_of_rung(3), vec![id("vow_of_poverty")]].concat());
    for vow in [VowUse::Rung, VowUse::Twist].into_iter().flat_map(|usage| game().vows_for(usage)) {
        assert_eq!(profile.swear(game(), vow, true), Err(Denial::Unknown));
    }
}

#[test]
fn each_rung_adds_a_vow_and_hardens_the_monsters_of_every_world() {
    assert_eq!(game().top_rung(), 12);
    for (world, rung) in game().worlds.ids().flat_map(|world| (1..=12).map(move |rung| (world, rung))) {
        let [below, here] =
            [rung - 1, rung].map(|rung| Setup::fresh(world, id("warden"), 1).on_rung(game(), rung));
        assert!(here.vows.len() > below.vows.len() && here.vows.starts_with(&below.vows));
        assert!(here.hardening(game()) >= below.hardening(game()).max(1), "{world} {rung}");
    }
}

#[test]
fn hardening_is_the_monsters_health_and_not_the_heros_dead() {
    let [plain, hard] = [0, 3].map(|rung| {
        let mut run = on_rung(rung);
        run.tamper(|state| {
            for (side, def) in [(Side::Monster, "cask_beetle"), (Side::Hero, "barrow_knight")] {
                let at = state.actors[0].at;
                state.actors.push(Actor::new(
                    Uid(900 + state.actors.len() as u32),
                    side,
                    at,
                    Some(Monster::new(id(def), None)),
                ));
            }
        });
        let actors = &run.state().actors;
        (
            actors[actors.len() - 2].full_health,
            actors[actors.len() - 1].full_health,
            run.state().setup.hardening(game()) * 2 / 7,
        )
    });
    assert_eq!((hard.0, hard.1), (percent_of(plain.0, 100 + hard.2), plain.1));
}

#[test]
fn the_stub_lets_only_so_much_wax_down_the_stairs() {
    let arrives_with = |vows: &[&str], wax| {
        let vows = vows.iter().map(|vow| id(vow)).collect();
        let mut run = Run::start(game().clone(), Setup { vows, ..on_rung(0).state().setup.clone() }).unwrap();
        run.tamper(|state| state.candle.wax = wax);
        cheats::skip_down(&mut run, 0);
        (run.state().candle.wax - run.view().grant(2), run.state().ledger.floor(1).spent)
    };
    assert_eq!(arrives_with(&["vow_of_the_stub"], 5000), (1800, 3200));
    assert_eq!(arrives_with(&["vow_of_the_stub"], 700), (700, 0));
    assert_eq!(arrives_with(&[], 5000), (5000, 0));
}

#[test]
fn the_narrow_way_has_five_slots() {
    let asks = [0, 9].map(|rung| {
        let mut run = on_rung(rung);
        let held = ["tinderbox", "clapper", "midden", "red_rag", "reaping"];
        run.tamper(|state| {
            (state.hero.charms, state.hero.offer) = (held.map(id).into(), vec![id("headsman")])
        });
        (run.view().slots(), run.allows(Command::Charm(0)), run.allows(Command::Replace(0, 4)).is_ok())
    });
    assert_eq!(asks, [(6, Ok(()), false), (5, Err(Refusal::SlotsFull), true)]);
}

#[test]
fn the_hollow_opens_with_the_last_of_three_worlds_won_on_the_third_rung() {
    let mut profile = fresh();
    for (world, rung) in
        [("mossroot", 0), ("cinderhall", 0), ("drowned_hamlet", 0), ("mossroot", 1), ("mossroot", 2)]
    {
        assert!(!win(&mut profile, world, "warden", rung).opened.contains(&id("hollow")));
    }
    for world in ["mossroot", "drowned_hamlet"] {
        assert_eq!(win(&mut profile, world, "warden", 3).opened, []);
    }
    assert_eq!(profile.allows_world(game(), Full, id("hollow")), Err(Denial::WorldShut));
    assert_eq!(profile.worlds_to_climb(game(), id("hollow")).collect::<Vec<_>>(), [id("cinderhall")]);
    assert_eq!(win(&mut profile, "cinderhall", "warden", 4).opened, [id("hollow")]);
}

#[test]
fn each_ending_comes_once_and_the_true_one_only_high_on_the_ladder() {
    let mut profile = at_the_hollow();
    let endings = [0, 0, 4, 5, 6, 7, 8, 9, 10, 11]
        .map(|rung| win(&mut profile, "hollow", "warden", rung).gains.epilogues);
    let earned: Vec<_> = endings.iter().enumerate().filter(|(_, new)| !new.is_empty()).collect();
    assert_eq!(earned, [(0, &vec![id("lights_out")]), (8, &vec![id("morning")])]);

    let mut late = at_the_hollow();
    (4..10).for_each(|rung| _ = win(&mut late, "mossroot", "warden", rung));
    assert_eq!(win(&mut late, "hollow", "warden", 10).gains.epilogues, [id("lights_out"), id("morning")]);
}

#[test]
fn the_daily_is_the_same_for_every_profile_and_has_each_twist_in_turn() {
    let (new, old, twists) = (fresh(), at_the_hollow(), game().vows_for(VowUse::Twist));
    let mut met = Vec::new();
    for day in (0..twists.len() as u16).map(|day| Day(2000 * twists.len() as u16 + day)) {
        let (mode, setup) = new.daily(game(), Full, day).unwrap();
        assert_eq!(old.daily(game(), Full, day), Some((Mode::Daily(day), setup.clone())));
        assert_eq!(
            (mode, &setup.pool, setup.rung, setup.stone_vows(game())),
            (Mode::Daily(day), &Pool::default(), 0, 0)
        );
        assert_ne!(setup.world, id("hollow"), "no daily spoils the ending");
        met.extend(setup.vows);
    }
    met.sort_by_key(|&vow| game()[vow].order);
    assert!(met == twists && met.len() >= 10);
}
