//! Captives wait in the deep until they are rescued, and then rebuild the ruin.

use hollowdeep_core::{
    floor,
    haven::{Deal, Denial, Entitlement::Full},
    progression::SeedCode,
    rng::FloorSeed,
    run::*,
};
use hollowdeep_tests::{cheats, forged::*, game, id};

#[test]
fn a_captive_stands_clear_in_the_room_of_the_stairs_and_moves_nothing_else() {
    let captives: Vec<_> =
        game().people.iter().filter_map(|(id, person)| Some((id, person.captive?))).collect();
    assert_eq!(captives.len(), 5);
    for (&(person, captive), seed) in captives.iter().flat_map(|it| (0..60).map(move |seed| (it, seed))) {
        let setup = Setup { captives: vec![person], ..Setup::fresh(captive.world, id("warden"), seed) };
        let place = FloorSeed { seed, depth: captive.depth.0, way: seed as u8 % 2 };
        let mut floor = setup.generate_floor(game(), place).unwrap();
        let prop = floor.props.pop().unwrap();
        assert!(prop.def == captive.prop && floor == floor::generate(game(), captive.world, place).unwrap());
        assert!(floor.is_bare(prop.cell) && floor.room_at(prop.cell) == floor.room_at(floor.stairs));
        assert!(
            prop.cell.steps(floor.stairs) > 2,
            "{person}, seed {seed}: touching them would open the stairs"
        );
    }
}

#[test]
fn either_choice_frees_them_and_they_come_home_though_the_hero_dies() {
    for choice in 0..2 {
        let mut profile = fresh();
        let setup = profile.embark(game(), Full, (id("mossroot"), id("warden")), 3).unwrap();
        let mut run = Run::start(game().clone(), Setup { newcomer: false, ..setup }).unwrap();
        cheats::skip_down(&mut run, 0);
        let cage = run.state().floor.props.last().unwrap().cell;
        cheats::put_hero(&mut run, cage.centre());
        run.apply(Command::Choose(choice)).unwrap();
        run.tamper(|state| state.ending = Some(Ending::Died(Blame::Monster(id("cellar_rat")))));
        let mode = hollowdeep_core::progression::Mode::Descent;
        assert_eq!(profile.conclude(game(), Full, (mode, run.state()), 0).gains.rescued, [id("ratcatcher")]);
        let next = profile.embark(game(), Full, (id("mossroot"), id("warden")), 3).unwrap();
        assert_eq!(next.captives, [id("infirmarian")]);
    }
}

#[test]
fn one_who_is_passed_by_waits_and_a_chosen_seed_has_none() {
    let mut profile = fresh();
    assert_eq!(die(&mut profile).gains.rescued, []);
    let code = SeedCode { world: id("mossroot"), seed: 1 };
    assert_eq!(profile.seeded(game(), Full, code, id("warden")).unwrap().captives, []);
    assert_eq!(profile.embark(game(), Full, (code.world, id("warden")), 1).unwrap().captives.len(), 2);
}

#[test]
fn a_work_needs_its_person_and_the_work_before_it_and_is_built_once() {
    let mut profile = fresh();
    profile.purse.coin = 9000;
    profile.purse.add_material(id("glowcap"), 50);
    let (floor, lamps) = (Deal::Build(id("swept_floor")), Deal::Build(id("lamps")));
    assert_eq!(profile.deal(game(), Full, floor), Err(Denial::NotHome));
    rescue(&mut profile, "mossroot", "ratcatcher");
    let built = [lamps, floor, floor, lamps].map(|deal| profile.deal(game(), Full, deal));
    assert_eq!(built, [Err(Denial::LacksWork), Ok(()), Err(Denial::Complete), Ok(())]);
}
