//! What the waiting world says of a threat is what then happens.

use hollowdeep_bots::{Bot, ScriptedBot};
use hollowdeep_core::{content::Status, run::*};
use hollowdeep_tests::{fixture::Fixture, game, play::*, ticks};
use rstest::rstest;

const CIRCLE: &str = "shape = { circle = 12 }\nat = 'target'\non_hit = [{ damage = 5 }]";
const CHARGE: &str =
    "shape = { line = { length = 100, width = 12 } }\ncharge = true\non_hit = [{ damage = 5 }]";
const BITE: &str = "on_hit = [{ damage = 5 }]";
const SHOT: &str = "then = [{ shoot = { shot = 'dart' } }]
    [shot.dart]\nspeed = 90\nradius = 3\nrange = 100\non_hit = [{ damage = 5 }]";

/// On a floor of one and a half times the damage, against a fifth of armour: 5 points take 6.
fn threatened(attack: &str) -> Play {
    let toml = format!(
        "[monster.subject]\nhealth = 1000\nradius = 6\ngait = 'rooted'\nattacks = ['blow']
        [attack.blow]\nwindup = 30\nrecover = 300\nrange = 70\n{attack}"
    );
    let fixture = Fixture::new("######### #.......# #.......# #m...<..# #.......# #......># #########");
    let fixture = fixture
        .edit("damage = 100, fine", "damage = 150, fine")
        .edit("hero_stats = {", "hero_stats = { armour = 20,");
    let mut play = fixture.toml(&toml).class("pilgrim").start();
    while play.run.view().forecast().is_empty() {
        play.wait(1);
    }
    play
}

#[rstest]
fn a_hero_who_stands_is_hit_when_and_for_what_it_said(#[values(CIRCLE, CHARGE, BITE, SHOT)] attack: &str) {
    let mut play = threatened(attack);
    let ([told], now) = (&play.run.view().forecast()[..], play.state().tick) else { panic!() };
    assert_eq!((told.hits, told.injury.damage, told.source.actor), (true, 6, Some(play.foe(0).uid)));
    assert_eq!(play.run.view().damage_of(play.foe(0).uid), Some(6..=6));
    let hit_at = ticks!(play.wait(60), Event::Hurt { .. })[0];
    assert!(hit_at.abs_diff(now + told.ticks) <= u32::from(attack == CHARGE), "{hit_at}, {now}: {told:?}");
    assert_eq!(play.hurts(Uid::HERO).iter().sum::<i32>(), 6);
}

#[rstest]
fn one_who_has_stepped_clear_is_told_so(#[values(CIRCLE, CHARGE, BITE, SHOT)] attack: &str) {
    let mut play = threatened(attack);
    let told = play.hold(if attack == BITE { EAST } else { NORTH }, 10).run.view().forecast();
    assert_eq!((told.len(), told[0].hits, told[0].injury.damage), (1, false, 6));
    assert_eq!(play.wait(60).hurts(Uid::HERO), [0; 0]);
}

#[rstest]
fn a_guard_counts_only_if_it_will_still_be_up(#[values(29, 30, 31)] lasts: u32) {
    let mut play = threatened(CIRCLE);
    play.tamper(|state| state.actors[0].statuses[Status::Guard as usize] = state.tick + lasts);
    let hits = play.run.view().forecast()[0].hits;
    assert_eq!((hits, play.wait(60).hurts(Uid::HERO).is_empty()), (lasts <= 30, lasts > 30));
}

#[test]
fn in_real_fights_the_next_tick_s_lone_blow_is_as_forecast() {
    let (mut compared, mut wrong) = (0, 0);
    let pairs = game().worlds.ids().flat_map(|world| game().classes.ids().map(move |class| (world, class)));
    for (world, class) in pairs {
        let mut run = Run::start(game().clone(), Setup::expected(game(), world, class, 1)).unwrap();
        let mut band = ScriptedBot::band(1);
        while run.ending().is_none() {
            let view = run.view();
            let is_due = view.strikes().iter().any(|strike| strike.lands == view.tick() + 1);
            let told = if is_due { view.forecast() } else { Vec::new() };
            let mut landing = told.iter().filter(|threat| threat.hits && threat.ticks <= 1);
            if let (Some(threat @ Threat { menace: Menace::Shape, .. }), None) =
                (landing.next(), landing.next())
            {
                let mut stood = run.clone();
                let taken =
                    stood.apply(Command::Step(Steer::STAND)).unwrap().iter().map(|event| match *event {
                        Event::Hurt { actor: Uid::HERO, amount, kind: HurtKind::Blow, .. } => amount,
                        _ => 0,
                    });
                compared += 1;
                wrong += usize::from(taken.sum::<i32>() != threat.injury.damage);
            }
            run.apply(band.choose(run.view())).unwrap();
        }
    }
    // On that very tick the hero's own blow may kill or stop the attacker, or a shove may carry them clear.
    assert!(compared > 100 && wrong * 10 < compared, "{wrong} of {compared}");
}
