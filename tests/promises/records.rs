//! What each mode of play leaves to a profile.

use hollowdeep_core::{haven::*, progression::*, run::*};
use hollowdeep_tests::{game, id};
use rstest::rstest;

const FULL: Entitlement = Entitlement::Full;

fn ended(world: &str, ending: Ending, tick: u32) -> State {
    let mut state =
        Run::start(game().clone(), Setup::fresh(id(world), id("warden"), 1)).unwrap().state().clone();
    (state.ending, state.tick) = (Some(ending), tick);
    state.hero.purse.add_coin(40);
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
    assert_eq!(conclude(&mut profile, mode, &ended("mossroot", Ending::Won, 900)).kept.coin, 40);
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
