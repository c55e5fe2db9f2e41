//! What each mode of play leaves to a profile.

use hollowdeep_core::{haven::*, progression::*, run::*};
use hollowdeep_tests::{game, id};
use rstest::rstest;

use crate::codes::with_other_mossroot_floors;

const FULL: Entitlement = Entitlement::Full;

fn ended(world: &str, ending: Ending, tick: u32) -> State {
    let mut state =
        Run::start(game().clone(), Setup::fresh(id(world), id("warden"), 1)).unwrap().state().clone();
    (state.ending, state.tick) = (Some(ending), tick);
    state.hero.purse.add_coin(40);
    state.codex.monsters.insert(id("cellar_rat"), 1);
    state.hero.charms.extend(game().charms.ids().take(2));
    state
}

fn conclude(profile: &mut Profile, mode: Mode, run: &State) -> Haul {
    profile.conclude(game(), FULL, (mode, run), 7)
}

#[rstest]
fn a_chosen_seed_or_practice_leaves_only_a_line_of_history(
    #[values(Mode::Seeded, Mode::Practice(Day(3)))] mode: Mode,
) {
    let mut profile = Profile::new(game(), 1, FULL);
    assert_eq!(conclude(&mut profile, mode, &ended("mossroot", Ending::Won, 900)), Haul::default());
    assert_eq!(profile.records.history.pop().map(|record| record.mode), Some(mode));
    profile.records.entered -= 1;
    assert_eq!(profile, Profile::new(game(), 1, FULL));
}

#[test]
fn the_first_attempt_at_a_daily_counts_and_is_the_same_for_everyone() {
    let (mut profile, day) = (Profile::new(game(), 1, FULL), Day(20_000));
    let (mode, setup) = profile.daily(game(), FULL, day).unwrap();
    assert_eq!(mode, Mode::Daily(day));
    let run = State { setup: setup.clone(), ..ended("mossroot", Ending::Won, 900) };
    assert_eq!(conclude(&mut profile, mode, &run).kept.coin, 40);
    profile.swear(game(), id("vow_of_want"), true).unwrap();
    assert_eq!(profile.daily(game(), FULL, day), Some((Mode::Practice(day), setup)));
    assert_eq!(profile.daily(game(), FULL, Day(20_001)).unwrap().0, Mode::Daily(Day(20_001)));
}

#[test]
fn a_daily_win_skips_no_world() {
    let mut profile = Profile::new(game(), 1, FULL);
    let haul = conclude(&mut profile, Mode::Daily(Day(1)), &ended("cinderhall", Ending::Won, 900));
    assert_eq!(haul.opened, []);
    assert_eq!(profile.allows_world(game(), FULL, id("drowned_hamlet")), Err(Denial::WorldShut));
}

#[test]
fn a_win_opens_vows_and_they_go_through_the_gate() {
    let (mut profile, vow) = (Profile::new(game(), 1, FULL), id("vow_of_want"));
    assert!(!conclude(&mut profile, Mode::Descent, &ended("mossroot", Ending::Left, 900)).opens_vows);
    assert_eq!(profile.swear(game(), vow, true), Err(Denial::VowsShut));
    assert!(conclude(&mut profile, Mode::Descent, &ended("mossroot", Ending::Won, 900)).opens_vows);
    profile.swear(game(), vow, true).unwrap();
    assert_eq!(profile.embark(game(), FULL, (id("mossroot"), id("warden")), 1).unwrap().vows, [vow]);
}

#[test]
fn history_is_bounded_and_bests_outlast_it() {
    let mut profile = Profile::new(game(), 1, FULL);
    let mut win = |tick| conclude(&mut profile, Mode::Descent, &ended("mossroot", Ending::Won, tick)).marks;
    assert_eq!([win(900), win(950), win(800)], [vec![], vec![], vec![BestKind::FastestWin]]);
    let death = ended("mossroot", Ending::Died(Blame::Monster(id("cellar_rat"))), 5);
    (0..100).for_each(|day| _ = conclude(&mut profile, Mode::Daily(Day(day)), &death));
    let Records { history, dailies, bests, .. } = &profile.records;
    assert_eq!((history.len(), dailies.len()), (KEPT_RUNS, KEPT_DAILIES));
    let last = history.last().unwrap();
    assert_eq!((last.number, Some(last.ending), &last.charms), (103, death.ending, &death.hero.charms));
    assert_eq!((bests[0].runs, bests[0].wins, bests[0].fastest_win), (103, 3, Some(800)));
}

#[test]
fn the_easier_mode_is_marked_and_keeps_its_own_bests() {
    let (mut profile, mut eased) = (Profile::new(game(), 1, FULL), ended("mossroot", Ending::Won, 100));
    eased.setup.gentle = true;
    conclude(&mut profile, Mode::Descent, &ended("mossroot", Ending::Won, 900));
    conclude(&mut profile, Mode::Descent, &eased);
    let bests: Vec<_> = profile.records.bests.iter().map(|best| (best.gentle, best.fastest_win)).collect();
    assert_eq!(bests, [(false, Some(900)), (true, Some(100))]);
    assert!(profile.records.history[1].gentle);
}

#[rstest]
#[case::bought(Entitlement::Demo, FULL)]
#[case::refunded(FULL, Entitlement::Demo)]
fn each_daily_has_one_first_attempt_whatever_is_owned(
    #[case] before: Entitlement,
    #[case] after: Entitlement,
) {
    let mut were_the_same = Vec::new();
    for day in (20_004..20_100).map(Day) {
        let mut profile = Profile::new(game(), 1, before);
        let (mode, played) = profile.daily(game(), before, day).unwrap();
        conclude(
            &mut profile,
            mode,
            &State { setup: played.clone(), ..ended("mossroot", Ending::Left, 900) },
        );
        let (mode, offered) = profile.daily(game(), after, day).unwrap();
        assert_eq!(mode, if offered == played { Mode::Practice(day) } else { Mode::Daily(day) });
        were_the_same.push(offered == played);
        conclude(&mut profile, mode, &State { setup: offered, ..ended("mossroot", Ending::Left, 900) });
        for owned in [before, after] {
            assert_eq!(profile.daily(game(), owned, day).unwrap().0, Mode::Practice(day));
        }
    }
    assert!(were_the_same.contains(&true) && were_the_same.contains(&false));
}

#[rstest]
fn starting_and_quitting_earns_nothing(
    #[values(Ending::Abandoned, Ending::Left, Ending::Died(Blame::Monster(id("cellar_rat"))))] ending: Ending,
    #[values(0, 9000)] tick: u32,
) {
    let fresh = Profile::new(game(), 1, FULL);
    let mut profile = fresh.clone();
    for day in (0..12).map(Day) {
        let setup = day.descent(game(), FULL).unwrap();
        let mut run = Run::start(game().clone(), setup).unwrap().state().clone();
        (run.ending, run.tick) = (Some(ending), tick);
        for mode in [Mode::Descent, Mode::Daily(day), Mode::Practice(day), Mode::Seeded] {
            assert_eq!(profile.feats_reached(game(), mode, &run), []);
            assert_eq!(conclude(&mut profile, mode, &run), Haul::default());
            assert_eq!(profile.stock, fresh.stock);
        }
        assert_eq!(profile.daily(game(), FULL, day).unwrap().0, Mode::Practice(day));
    }
    assert_eq!(Profile { runs: 0, records: Records::default(), ..profile.clone() }, fresh);
    // Nor does it leave a best that any first real run would beat.
    let first = profile.records.history[0].clone();
    let mut real = ended("mossroot", Ending::Abandoned, 900);
    (real.setup.world, real.setup.class) = (first.world, first.class);
    assert_eq!(conclude(&mut profile, Mode::Descent, &real).marks, []);
    assert_ne!(profile.stock, fresh.stock);
}

#[test]
fn a_first_win_claims_no_record_of_vows() {
    let mut profile = Profile::new(game(), 1, FULL);
    let mut marks = |class, ending, vows| {
        let mut run = ended("mossroot", ending, 900);
        (run.setup.class, run.setup.vows) = (
            id(class),
            game().vows_for(hollowdeep_core::content::VowUse::Stone).into_iter().take(vows).collect(),
        );
        conclude(&mut profile, Mode::Descent, &run).marks
    };
    assert_eq!(marks("warden", Ending::Won, 0), []);
    assert_eq!(marks("emberwright", Ending::Won, 1), []);
    assert_eq!(marks("bellkeeper", Ending::Abandoned, 1), []);
    assert_eq!(marks("bellkeeper", Ending::Won, 1), []);
    assert_eq!(marks("emberwright", Ending::Won, 2), [BestKind::Vows]);
}

#[test]
fn a_record_keeps_the_edition_that_its_run_began_on() {
    let (changed, pairing) = (with_other_mossroot_floors(), (id("mossroot"), id("warden")));
    let mut profile = Profile::new(game(), 1, FULL);
    for (begun_in, ended_in) in [(&changed, &**game()), (&**game(), &changed)] {
        profile.embark(begun_in, FULL, pairing, 1).unwrap();
        profile.conclude(ended_in, FULL, (Mode::Descent, &ended("mossroot", Ending::Won, 900)), 7);
    }
    let kept: Vec<_> = profile.records.history.iter().map(|record| record.edition).collect();
    assert_eq!(kept, [Edition::of(&changed, pairing.0), Edition::of(game(), pairing.0)]);
    assert_ne!(kept[0], kept[1]);
}
