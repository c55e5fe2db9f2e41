//! A newcomer's first floor has nothing on it that surprises.

use hollowdeep_core::{
    content::*,
    floor::{self, Floor},
    haven::{Entitlement, Profile},
    progression::Mode,
    rng::FloorSeed,
    run::*,
};
use hollowdeep_tests::{cheats, game};

use crate::floors::doors_of;

fn first_floors() -> impl Iterator<Item = (Floor, Floor)> {
    let (world, class) = (game().worlds_in_order()[0], game().classes_in_order()[0]);
    (0..300).map(move |seed| {
        let place = FloorSeed { seed, depth: 1, way: 0 };
        let setup = Setup { newcomer: true, ..Setup::fresh(world, class, seed) };
        (setup.generate_floor(game(), place).unwrap(), floor::generate(game(), world, place).unwrap())
    })
}

#[test]
fn it_has_no_omen_trap_or_ambush_and_only_its_last_room_seals() {
    let mut softened = [0; 3];
    for (plain, usual) in first_floors() {
        let seals = |floor: &Floor| {
            floor.rooms_that_will_seal(game()).filter(|room| !room.contains(floor.stairs)).count()
        };
        let surprises = |floor: &Floor| [usize::from(floor.omen.is_some()), floor.traps.len(), seals(floor)];
        assert_eq!(surprises(&plain), [0; 3]);
        assert!(plain.spawns.iter().all(|spawn| game()[spawn.monster].ambush.is_none()));
        assert_eq!((plain.check(game()), &plain.rooms, &plain.props), (Ok(()), &usual.rooms, &usual.props));
        let setters =
            || plain.props.iter().map(|prop| prop.sets).chain(plain.spawns.iter().map(|spawn| spawn.sets));
        let doors =
            || plain.props.iter().flat_map(|post| doors_of(game(), post)).map(|door| Some(door.flag()));
        assert!(plain.gates.iter().all(|gate| setters().chain(doors()).any(|sets| sets == Some(gate.flag))));
        assert!(doors().all(|door| plain.gates.iter().any(|gate| Some(gate.flag) == door)));
        for (count, had) in softened.iter_mut().zip(surprises(&usual)) {
            *count += had;
        }
    }
    assert!(softened.iter().all(|&count| count > 20), "the usual floors had only {softened:?}");
}

#[test]
fn its_first_fights_have_one_kind_each_and_come_before_any_shrine() {
    let lessons = &game()[game().worlds_in_order()[0]].first_fights;
    assert!(lessons.len() >= 2);
    for (plain, _) in first_floors() {
        let kinds_in = |room: u8| {
            plain.spawns.iter().filter(move |spawn| spawn.room == Some(room)).map(|spawn| spawn.monster)
        };
        let last = plain.room_at(plain.stairs).unwrap();
        let fought: Vec<u8> = (0..last).filter(|&room| kinds_in(room).next().is_some()).collect();
        for (&room, lesson) in fought.iter().zip(lessons) {
            assert!(
                kinds_in(room).all(|kind| kind == lesson.monster)
                    && kinds_in(room).count() <= lesson.count.0.into()
            );
        }
        for shrine in
            plain.props.iter().filter(|prop| game()[prop.def].conditions.contains(&Condition::Thirsty))
        {
            assert!(plain.room_at(shrine.cell) > Some(fought[0]));
        }
    }
}

#[test]
fn a_player_is_a_newcomer_until_they_have_gone_down_a_stair() {
    let mut profile = Profile::new(game(), 1, Entitlement::Full);
    let pairing = (game().worlds_in_order()[0], game().classes_in_order()[0]);
    for (goes_down, is_newcomer) in [(false, true), (true, true), (false, false)] {
        let setup = profile.embark(game(), Entitlement::Full, pairing, 1).unwrap();
        let mut run = Run::start(game().clone(), setup).unwrap();
        assert_eq!((run.state().setup.newcomer, run.view().omen().is_none()), (is_newcomer, is_newcomer));
        if goes_down {
            cheats::skip_down(&mut run, 0);
            assert!(run.view().omen().is_some(), "only the first floor is plain");
        }
        run.apply(Command::Abandon).unwrap();
        profile.conclude(game(), Entitlement::Full, (Mode::Descent, run.state()), 0);
    }
}
