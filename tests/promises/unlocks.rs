//! What a fresh profile lacks, how it comes, and that no old profile loses anything.

use std::{collections::BTreeSet, fs};

use hollowdeep_bots::{ScriptedBot, play};
use hollowdeep_core::{
    content::*,
    haven::{Entitlement::*, Profile},
    run::*,
};
use hollowdeep_save::{Contents, StoredFile};
use hollowdeep_tests::{forged::*, game, id, kept};

/// Of content e089c62.
const FIRST_CHARMS: &str = "full_choir barrow_oath death_knell grave_tithe echo dirge cold_hands boiler_burst white_heat
    safety_valve cinder_trail phoenix_feather falling_stars stoker tinderbox funeral_pyre wildfire slow_match adder_fang
    rot_bloom leech_jar hares_foot moth_wing spite magpie_eye hunters_chalk wishbone headsman cold_iron millstone
    third_knock restless_dead last_candle glass_heart barnacle strong_spirits long_shadow war_drum giants_bane held_breath
    barbed_snare trapline parting_shot far_sight bramble_wake poachers_due split_tongue riposte shield_rush deep_roots
    iron_briar hallowed_ground reaping grudge";

fn of_format_1(name: &str) -> Profile {
    let file = StoredFile::read(&fs::read(kept::folder(1).join(name)).unwrap()).unwrap();
    let Contents::Save { profile, .. } = file.contents else { panic!("{name} is no save") };
    profile.profile
}

#[test]
fn a_fresh_profile_is_offered_nothing_that_is_shut() {
    let (mut offered, mut schools) = (BTreeSet::new(), BTreeSet::new());
    let pool = fresh().pool(game(), id("warden"));
    for seed in 0..6 {
        let setup = fresh().embark(game(), Full, (id("mossroot"), id("warden")), seed).unwrap();
        let mut run = Run::start(game().clone(), setup).unwrap();
        play(&mut run, &mut ScriptedBot::band(seed), None, |_, _| {});
        offered.extend(run.state().codex.charms.iter().copied());
        schools.extend(run.state().hero.schools.iter().copied());
    }
    assert!(offered.len() > 25 && pool.shut_charms.len() > 15);
    assert!(pool.shut_charms.iter().all(|charm| !offered.contains(charm)));
    assert!(schools.len() == 4 && pool.shut_schools.iter().all(|school| !schools.contains(school)));
}

#[test]
fn the_first_death_opens_keepsakes_and_pays_for_one_and_merely_starting_does_not() {
    let mut profile = fresh();
    let begun = descend_in(game(), &mut profile, ("mossroot", "warden"), |run| run.place.depth = 1);
    assert_eq!((begun.gains.unlocks, profile.purse.coin), (vec![], 0));
    assert_eq!(die(&mut profile).gains.unlocks, [id("keepsakes")]);
    let place = profile.stock.iter().position(|ware| matches!(ware, Ware::Keepsake(_))).unwrap();
    assert!(profile.allows(game(), Demo, hollowdeep_core::haven::Deal::Buy(place as u8)).is_ok());
    let coin = profile.purse.coin;
    assert_eq!((die(&mut profile).gains.unlocks, profile.purse.coin), (vec![], coin));
}

#[test]
fn an_unlock_is_told_once_and_outlives_its_milestone() {
    let mut profile = fresh();
    let told = win(&mut profile, "mossroot", "warden", 0).gains.unlocks;
    let school = *told.iter().find(|&&id| matches!(game()[id].gives, Opening::School(_))).unwrap();
    assert!(!win(&mut profile, "mossroot", "warden", 0).gains.unlocks.contains(&school));
    (profile.feats, profile.records, profile.wins) = Default::default();
    assert!(told.iter().all(|&id| profile.has_unlocked(game(), id)));
}

#[test]
fn a_first_clear_puts_its_page_in_the_codex() {
    let mut profile = fresh();
    win(&mut profile, "mossroot", "warden", 0);
    assert!(profile.codex.pages.is_empty());
    win(&mut profile, "mossroot", "warden", 1);
    assert_eq!(profile.codex.pages, [id("moss_gardeners_line")].into());
}

#[test]
fn a_profile_of_format_1_keeps_every_school_and_charm_that_it_had() {
    let profile = of_format_1("fresh.save");
    let first: Vec<_> = FIRST_CHARMS.split_whitespace().map(id).collect();
    assert_eq!(first.len(), 54);
    for class in game().classes.ids() {
        let pool = profile.pool(game(), class);
        assert_eq!(pool.shut_schools, []);
        assert!(!pool.shut_charms.is_empty() && pool.shut_charms.iter().all(|charm| !first.contains(charm)));
    }
}

#[test]
fn its_feats_and_wins_give_what_they_now_unlock_before_it_plays_again() {
    let profile = of_format_1("late.save");
    let by_feats = game()
        .unlocks
        .iter()
        .filter(|(_, it)| matches!(it.by, Milestone::Feat(feat) if profile.feats.earned.contains(&feat)));
    let new: Vec<_> = by_feats.filter(|(_, it)| !it.released).collect();
    assert!(!new.is_empty() && new.iter().all(|(_, it)| profile.has_open(game(), it.gives)));
    let winners: Vec<_> =
        profile.records.bests.iter().filter(|best| best.wins > 0).map(|best| best.class).collect();
    assert!(!winners.is_empty());
    for class in winners {
        assert_eq!(profile.open_rung(game(), class), 1);
        assert!(
            game().callings_of(class).into_iter().any(|it| profile.has_open(game(), Opening::Calling(it)))
        );
    }
}

#[test]
fn the_nearest_goals_are_shut_within_reach_and_in_order() {
    let mut profile = fresh();
    profile.feats.progress.insert(id("rat_catcher"), 290);
    for entitlement in [Demo, Full] {
        let goals = profile.nearest(game(), entitlement);
        assert_eq!((game()[goals[0].unlock].by, goals[0].done), (Milestone::Feat(id("rat_catcher")), 290));
        let wants = |milestone| goals.iter().any(|goal| game()[goal.unlock].by == milestone);
        assert!(wants(Milestone::Rescued(id("ratcatcher"))) && wants(Milestone::Feat(id("last_call"))));
        assert!(!wants(Milestone::Rescued(id("surveyor"))) && !wants(Milestone::Feat(id("clocked_out"))));
        assert!(goals.iter().all(|goal| goal.done < goal.of && !profile.has_unlocked(game(), goal.unlock)));
    }
}
