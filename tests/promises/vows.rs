//! Each vow changes the rule that it names, and the easier mode eases.

use hollowdeep_bots::{ScriptedBot, play};
use hollowdeep_core::{content::*, floor, item::ItemOrigin, rng::FloorSeed, run::*};
use hollowdeep_tests::{cheats, fixture::Fixture, game, id, ticks};

fn sworn(vows: &[&str]) -> Setup {
    let vows = vows.iter().map(|vow| id(vow)).collect();
    Setup { vows, ..Setup::expected(game(), id("cinderhall"), id("warden"), 4) }
}

/// What `look` finds with the vow, and without it.
fn with_and_without<T>(vow: &str, look: impl Fn(Run) -> T) -> [T; 2] {
    [&[vow][..], &[]].map(|vows| look(Run::start(game().clone(), sworn(vows)).unwrap()))
}

fn at_depth(mut run: Run, depth: u8) -> Run {
    (1..depth).for_each(|_| cheats::skip_down(&mut run, 0));
    run
}

#[test]
fn want_narrows_the_offer() {
    let offered = with_and_without("vow_of_want", |mut run| {
        run.tamper(|state| state.hero.offers_due = 1);
        run.apply(Command::Step(Steer::STAND)).unwrap();
        run.state().hero.offer.len()
    });
    assert_eq!(offered, [2, 3]);
}

#[test]
fn poverty_leaves_gear_at_home() {
    let brought =
        |run: Run| run.state().hero.items().filter(|item| item.origin == ItemOrigin::Brought).count();
    assert_eq!(with_and_without("vow_of_poverty", brought), [0, 3]);
}

#[test]
fn the_plunge_has_one_way_and_no_way_out() {
    let choices = with_and_without("vow_of_the_plunge", |run| {
        let mut run = at_depth(run, 3);
        run.tamper(|state| state.hero.at_stairs = true);
        (
            run.view().ways().len(),
            run.allows(Command::Descend(1)).is_ok(),
            run.allows(Command::ClimbOut).is_ok(),
        )
    });
    assert_eq!(choices, [(1, false, false), (2, true, true)]);
}

#[test]
fn thirst_and_champions_change_their_own_things_and_nothing_else() {
    let (mut dried, mut crowned) = (0, 0);
    for (seed, depth) in (0..8).zip([1, 2, 3, 4].into_iter().cycle()) {
        let (setup, place) =
            (sworn(&["vow_of_thirst", "vow_of_champions"]), FloorSeed { seed, depth, way: 0 });
        let plain = floor::generate(game(), setup.world, place).unwrap();
        assert!(sworn(&[]).generate_floor(game(), place).unwrap() == plain);
        let mut floor = setup.generate_floor(game(), place).unwrap();
        for shrine in floor.props.iter_mut().filter(|prop| prop.def == id("shrine")) {
            assert!(std::mem::take(&mut shrine.spent));
            dried += 1;
        }
        for (spawn, _) in floor.spawns.iter_mut().zip(&plain.spawns).filter(|(_, was)| was.elite.is_none()) {
            crowned += u32::from(spawn.elite.take().is_some());
        }
        assert!(floor == plain);
    }
    assert!(dried > 0);
    assert_eq!(crowned, 2 * 6, "two on each floor that is not a boss's");
}

#[test]
fn vows_with_triggers_fire_in_play_and_only_when_sworn() {
    for vow in ["vow_of_nerve", "vow_of_no_quarter", "vow_of_spite", "vow_of_the_hunted"] {
        let fired = with_and_without(vow, |mut run| {
            let mut fired = false;
            play(&mut run, &mut ScriptedBot::band(1), Some(1500), |_, run| {
                fired |= run
                    .events()
                    .iter()
                    .any(|event| matches!(event, Event::Triggered { by } if by.kind == "vow"));
            });
            assert!(cheats::resumed(&run).state() == run.state());
            fired
        });
        assert_eq!(fired, [true, false], "{vow}");
    }
}

#[test]
fn wrath_enrages_a_boss_at_the_first_wound() {
    let fixture = Fixture::new("##### #<m># #####")
        .toml("[monster.subject]\nhealth = 900\nspeed = 0\nradius = 5\ngait = 'rooted'\nattacks = []\nboss = { enrages_below = 50 }")
        .toml("[vow.wrath]\norder = 1\nlaws = [{ enrages_below = 100 }]");
    let enraged = |fixture: Fixture| ticks!(fixture.start().wait(30), Event::Enraged { .. }).len();
    assert_eq!(enraged(fixture.clone()), 0);
    assert_eq!(enraged(fixture.setup(|setup| setup.vows.push(id("wrath")))), 1);
}

#[test]
fn a_vow_cannot_be_sworn_twice() {
    assert_eq!(sworn(&["vow_of_want", "vow_of_want"]).check(game()), Err(BadSetup::Unfit));
}

#[test]
fn the_easier_mode_warns_longer_hurts_less_and_holds_more() {
    let [eased, usual] = [true, false].map(|gentle| {
        let mut run = Run::start(game().clone(), Setup { gentle, ..sworn(&["vow_of_the_hunted"]) }).unwrap();
        let is_hunted = |run: &Run| {
            run.state().strikes.iter().find(|strike| strike.attack == id("hunters_hand")).copied()
        };
        let mut strike = None;
        play(&mut run, &mut ScriptedBot::band(1), Some(900), |_, run| strike = strike.or(is_hunted(run)));
        let strike = strike.unwrap();
        let mut run = Run::start(game().clone(), run.state().setup.clone()).unwrap();
        run.tamper(|state| {
            let area = hollowdeep_core::geom::Area { origin: state.actors[0].at, ..strike.area };
            state.strikes.push(Strike { area, began: 0, lands: 1, ..strike });
        });
        run.apply(Command::Step(Steer::STAND)).unwrap();
        let body = &run.state().actors[0];
        (strike.lands - strike.began, body.full_health - body.health, body.derived.stats.flasks)
    });
    let EasyModeDef { spared, warning, .. } = game().rules().gentle;
    assert_eq!(eased.0, usual.0 * (100 + warning.0 as u32) / 100);
    assert_eq!(eased.1, percent_of(usual.1, 100 - spared.0));
    assert!(eased.0 > usual.0 && eased.1 < usual.1 && eased.2 > usual.2, "{eased:?} {usual:?}");
}
