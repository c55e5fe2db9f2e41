//! Odds let a class favour and bar schools.

use hollowdeep_core::{
    haven::{Deal, Denial, Entitlement::Full, Leaning, Leaning::*, Profile},
    run::*,
};
use hollowdeep_tests::{forged::*, game, id};

fn lean(profile: &mut Profile, school: &str, leaning: Option<Leaning>) -> Result<(), Denial> {
    profile.deal(game(), Full, Deal::Lean { class: id("warden"), school: id(school), leaning })
}

fn with_odds(odds: u8, has_every_school: bool) -> Profile {
    let mut profile = fresh();
    profile.kits.entry(id("warden")).or_default().odds = odds;
    profile.unlocks.has_released = has_every_school;
    profile
}

#[test]
fn each_level_allows_more_and_a_run_always_has_enough_to_draw() {
    assert_eq!(lean(&mut with_odds(0, true), "rot", Some(Favoured)), Err(Denial::LacksOdds));
    assert_eq!(lean(&mut with_odds(1, true), "rot", Some(Barred)), Err(Denial::LacksOdds));
    assert_eq!(lean(&mut with_odds(2, false), "tide", Some(Barred)), Err(Denial::TooFewSchools));
    assert_eq!(lean(&mut with_odds(2, false), "grave", Some(Favoured)), Err(Denial::Locked));
    for (odds, favoured) in [(1, 1), (2, 1), (3, 2)] {
        let mut profile = with_odds(odds, true);
        for school in ["rot", "ember", "tide"] {
            lean(&mut profile, school, Some(Favoured)).unwrap();
        }
        let pool = profile.pool(game(), id("warden"));
        assert!(pool.favoured.len() == favoured && pool.favoured.contains(&id("tide")));
        lean(&mut profile, "tide", None).unwrap();
        assert_eq!(profile.pool(game(), id("warden")).favoured.len(), favoured - 1);
    }
}

#[test]
fn a_favoured_school_is_drawn_and_offered_first_and_a_barred_one_never() {
    let mut profile = with_odds(3, true);
    for (school, leaning) in [("rot", Favoured), ("tide", Favoured), ("bell", Barred)] {
        lean(&mut profile, school, Some(leaning)).unwrap();
    }
    for seed in 0..30 {
        let setup = profile.embark(game(), Full, (id("mossroot"), id("warden")), seed).unwrap();
        let mut run = Run::start(game().clone(), setup).unwrap();
        run.tamper(|state| state.hero.offers_due = 1);
        run.apply(Command::Step(Steer::STAND)).unwrap();
        let hero = &run.state().hero;
        let offered: Vec<_> = hero.offer.iter().map(|&charm| game()[charm].school).collect();
        assert_eq!(offered, [None, Some(id("rot")), Some(id("tide"))]);
        assert!(hero.schools.len() == 4 && !hero.schools.contains(&id("bell")));
    }
}
