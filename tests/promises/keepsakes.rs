//! The peddler's keepsakes: a charm that the next descent begins with.

use hollowdeep_core::{
    content::*,
    haven::{Deal, Denial, Entitlement::Full, Profile},
    id::Id,
    progression::SeedCode,
    run::*,
};
use hollowdeep_tests::{forged::*, game, id};

fn in_stock(profile: &Profile) -> Vec<Id<CharmDef>> {
    profile
        .stock
        .iter()
        .filter_map(|ware| if let Ware::Keepsake(id) = *ware { Some(id) } else { None })
        .collect()
}

fn rich() -> Profile {
    let mut profile = fresh();
    die(&mut profile);
    profile.purse.coin = 5000;
    profile
}

#[test]
fn he_stocks_only_open_charms_that_work_alone_and_restocks_for_coin() {
    assert_eq!(in_stock(&fresh()), []);
    let (mut profile, mut seen) = (rich(), Vec::new());
    let pool = profile.pool(game(), id("warden"));
    for _ in 0..30 {
        profile.deal(game(), Full, Deal::Restock).unwrap();
        seen.extend(in_stock(&profile));
    }
    assert_eq!((seen.len(), profile.purse.coin), (90, 5000 - 30 * 30));
    seen.sort();
    seen.dedup();
    assert!(seen.len() > 15);
    for (id, charm) in seen.into_iter().map(|id| (id, &game()[id])) {
        assert!(charm.wants.is_empty() && charm.takes_slot() && !pool.shut_charms.contains(&id), "{id}");
        assert!(charm.school.is_none_or(|school| !pool.shut_schools.contains(&school)), "{id}");
    }
}

#[test]
fn one_is_held_at_a_time_and_ripens_to_its_last_rank() {
    let mut profile = rich();
    assert_eq!(profile.deal(game(), Full, Deal::Ripen), Err(Denial::Unknown));
    profile.stock[0] = Ware::Keepsake(id("tinderbox"));
    profile.deal(game(), Full, Deal::Buy(0)).unwrap();
    assert_eq!(profile.deal(game(), Full, Deal::Buy(0)), Err(Denial::HasKeepsake));
    let ripened = [(); 3].map(|()| profile.deal(game(), Full, Deal::Ripen));
    assert_eq!(ripened, [Ok(()), Ok(()), Err(Denial::Complete)]);
    assert_eq!((profile.keepsake.len(), profile.purse.coin), (3, 5000 - 40 - 200 - 600));
}

#[test]
fn only_a_descent_takes_it_and_its_school_and_the_opening_offer_come_with_it() {
    for seed in 0..12 {
        let mut profile = at_the_hollow();
        profile.keepsake = vec![id("tinderbox"); 2];
        let code = SeedCode { world: id("mossroot"), seed };
        assert_eq!(profile.seeded(game(), Full, code, id("warden")).unwrap().keepsake, []);
        let setup = profile.embark(game(), Full, (code.world, id("warden")), seed).unwrap();
        let mut run = Run::start(game().clone(), setup).unwrap();
        run.tamper(|state| state.hero.offers_due = 1);
        run.apply(Command::Step(Steer::STAND)).unwrap();
        let hero = &run.state().hero;
        assert_eq!((hero.rank_of(id("tinderbox")), profile.keepsake.len()), (2, 0));
        assert!(hero.schools.contains(&id("ember")) && game()[hero.offer[0]].opener);
    }
}

#[test]
fn one_that_a_calling_bars_stays_at_home() {
    let slotted = |calling: &CallingDef| calling.bars.iter().copied().find(|&id| game()[id].takes_slot());
    let (calling, def, charm) =
        game().callings.iter().find_map(|(id, def)| Some((id, def, slotted(def)?))).unwrap();
    let mut profile = rich();
    (profile.keepsake, profile.kits.entry(def.class).or_default().calling) = (vec![charm], Some(calling));
    assert_eq!(profile.embark(game(), Full, (id("mossroot"), def.class), 1).unwrap().keepsake, []);
    assert_eq!(profile.keepsake, [charm]);
}
