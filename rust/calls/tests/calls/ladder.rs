//! Rungs, callings and unlocks: what the gate promises, against what a run then is and gives.

use hollowdeep_calls::GameHost;
use hollowdeep_core::{content::*, id::Id};
use hollowdeep_views::{
    command::Refusal,
    deal::HavenDeal,
    event::RunEvent,
    haven::Gate,
    ladder::{PrizeKind, TaskKind},
    run::{Ending, Outcome},
};

use crate::{abandon, after_a_run, nobody, opened, play_one};

const MOSSROOT: Id<WorldDef> = Id::of("mossroot");
const WARDEN: Id<ClassDef> = Id::of("warden");

fn gate(host: &GameHost) -> Gate {
    host.gate(Some(WARDEN), Some(MOSSROOT)).unwrap()
}

/// The Warden has won every rung up to this one, and has chosen the next if it may.
fn climbed(is_demo: bool, rung: u8) -> GameHost {
    let mut host = opened(is_demo);
    (0..=rung).for_each(|rung| host.probe_win(MOSSROOT, WARDEN, rung).unwrap());
    host.deal(HavenDeal::ChooseRung { class_id: WARDEN, rung: rung + 1 }).unwrap();
    host
}

/// Plays in the easier mode until a run is won. Returns the gate as it stood before that one.
fn win(host: &mut GameHost) -> (Gate, Ending) {
    host.set_easier(true).unwrap();
    for seed in 1..30 {
        let before = gate(host);
        assert_eq!(host.start_run(MOSSROOT, WARDEN, seed), Ok(None));
        host.hire_bot("steady+scholar".into()).unwrap();
        while host.is_running().unwrap() {
            play_one(host);
        }
        let ending = host.ending().unwrap();
        if ending.outcome == Outcome::Won {
            return (before, ending);
        }
    }
    panic!("the bot never won");
}

fn sandbox_on(rung: u8) -> GameHost {
    let mut host = GameHost::default();
    assert_eq!(host.sandbox_open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content").into()), Ok(true));
    host.set_trial_terms(rung, None).unwrap();
    host.sandbox_start(MOSSROOT, WARDEN, 1).unwrap();
    host.sandbox_set_deathless(true).unwrap();
    host.hire_bot("steady+scholar".into()).unwrap();
    host
}

#[test]
fn a_newcomer_has_no_ladder_no_callings_and_no_keepsake() {
    let host = opened(false);
    let gate = gate(&host);
    assert_eq!((gate.has_ladder, gate.has_callings, gate.keepsake), (false, false, None));
    assert!(gate.rungs[1..].iter().all(|rung| rung.refusal == Some(Refusal::RungShut)));
    let prizes: Vec<_> = gate.rungs.iter().flat_map(|rung| &rung.prizes).collect();
    assert!(prizes.len() > 1 && (1..prizes.len()).all(|place| !prizes[..place].contains(&prizes[place])));
    assert!(!gate.callings.is_empty());
    assert!(gate.callings.iter().all(|it| it.refusal == Some(Refusal::Locked) && it.task.is_some()));
    assert!(host.gate(Some(nobody()), None).is_err() && host.gate(None, Some(nobody())).is_err());
}

#[test]
fn a_first_win_opens_the_ladder_and_a_first_clear_gives_what_the_gate_said() {
    let mut host = opened(false);
    let gains = win(&mut host).1.gains;
    assert_eq!((gains.first_clear, gains.next_rung, gains.next_refusal), (None, Some(1), None));
    assert!(gate(&host).has_ladder && !host.gate(Some(Id::of("emberwright")), None).unwrap().has_ladder);

    assert_eq!(host.deal(HavenDeal::ChooseRung { class_id: WARDEN, rung: 1 }), Ok(None));
    let (before, ending) = win(&mut host);
    let (promised, gains) = (&before.rungs[1], ending.gains);
    assert_eq!((ending.rung, gains.first_clear, gains.next_rung), (1, Some(promised.coin), Some(2)));
    assert!(!promised.prizes.is_empty() && promised.prizes.iter().all(|it| gains.prizes.contains(it)));
    let after = &gate(&host).rungs[1];
    assert_eq!((after.is_won, after.coin, after.prizes.len()), (true, 0, 0));
}

#[test]
fn a_run_and_its_record_are_under_the_stack_that_the_gate_told() {
    let mut host = climbed(false, 3);
    let told = gate(&host).rungs[4].clone();
    let extra = host.vows().unwrap().all.into_iter().find(|vow| !told.vows.contains(vow)).unwrap();
    for vow in [extra, told.vows[0]] {
        assert_eq!(host.swear(vow, true), Ok(None));
    }
    assert!(told.hardening > 0 && told.vows[told.new_vows..] == gate(&host).rungs[3].vows);
    assert_eq!(host.start_seeded("00000-005JP".into(), WARDEN), Ok(None));
    let terms = host.run_terms().unwrap();
    assert_eq!((terms.rung, terms.hardening, &terms.rung_vows), (4, told.hardening, &told.vows));
    assert_eq!((&terms.vows[..], host.status().unwrap().rung), (&[extra][..], 4));
    abandon(&mut host);
    assert_eq!(host.ending().unwrap().goals, []);
    let book = host.book().unwrap();
    assert_eq!(book.history[0].terms, terms);
    assert!(book.climbs.iter().map(|climb| (climb.class_id, climb.rung)).eq([(WARDEN, 3)]));
}

#[test]
fn the_demo_climbs_as_far_as_its_offer_says() {
    let free = opened(true).unlock_adds().unwrap().free_rungs;
    let mut host = climbed(true, free as u8);
    let rungs = gate(&host).rungs;
    assert!(rungs[..=free].iter().all(|rung| rung.refusal.is_none()));
    assert_eq!(rungs[free + 1].refusal, Some(Refusal::NeedsUnlock));
    host.set_trial_terms(free as u8 + 1, None).unwrap();
    assert_eq!(host.start_trial(MOSSROOT, WARDEN, 1), Ok(Some(Refusal::NeedsUnlock)));
}

#[test]
fn the_last_world_names_those_still_to_climb_and_opens_when_there_are_none() {
    let mut host = opened(false);
    let last = |host: &GameHost| gate(host).worlds.pop().unwrap();
    let (shut, refusal) =
        (last(&host), |host: &GameHost| host.haven(None).unwrap().worlds.pop().unwrap().refusal);
    assert_eq!(shut.to_climb.first(), Some(&MOSSROOT));
    for (place, &world) in shut.to_climb.iter().enumerate() {
        assert_eq!(
            (&last(&host).to_climb[..], refusal(&host)),
            (&shut.to_climb[place..], Some(Refusal::WorldShut))
        );
        host.probe_win(world, WARDEN, shut.after_rung).unwrap();
        assert_eq!(gate(&host).worlds[place].highest, Some(shut.after_rung));
    }
    assert_eq!((last(&host).to_climb, refusal(&host)), (vec![], None));
}

#[test]
fn a_first_run_brings_keepsakes_with_their_price_and_names_goals_that_are_not_done() {
    let mut host = after_a_run(2);
    let ending = host.ending().unwrap();
    let keepsakes = ending.gains.prizes.iter().find(|prize| prize.kind == PrizeKind::Keepsakes).unwrap();
    assert_eq!(ending.goals.len(), 3);
    let feats = host.book().unwrap().feats;
    for goal in &ending.goals {
        assert!(goal.task.done < goal.task.goal && !goal.prizes.is_empty());
        if goal.task.kind == TaskKind::Feat {
            let feat = feats.iter().find(|feat| Some(feat.id) == goal.task.feat).unwrap();
            assert_eq!((feat.progress, &feat.prizes), (goal.task.done, &goal.prizes));
        }
    }
    assert!(keepsakes.coin > 0 && host.haven(None).unwrap().purse.coin >= keepsakes.coin);
    assert_eq!(host.deal(HavenDeal::Buy { place: 0 }), Ok(None));
    let keepsake = gate(&host).keepsake.unwrap();
    assert_eq!(host.start_run(MOSSROOT, WARDEN, 1), Ok(None));
    assert_eq!(host.status().unwrap().charms, [Id::new(keepsake.id)]);
}

#[test]
fn the_daily_names_the_twist_that_it_is_played_under() {
    let mut host = opened(false);
    let twist = host.daily(0).unwrap().twist;
    assert_eq!(host.start_daily(0), Ok(None));
    let terms = host.run_terms().unwrap();
    assert!(twist.is_some() && terms.twist == twist && terms.vows.is_empty());
}

#[test]
fn a_trial_takes_a_calling_only_for_its_own_class() {
    let mut host = opened(false);
    let calling = gate(&host).callings[0].id;
    assert!(host.set_trial_terms(u8::MAX, None).is_err() && host.set_trial_terms(0, Some(nobody())).is_err());
    host.set_trial_terms(2, Some(calling)).unwrap();
    for (class, expected) in [(WARDEN, Some(calling)), (Id::of("emberwright"), None)] {
        assert_eq!(host.start_trial(MOSSROOT, class, 1), Ok(None));
        let status = host.status().unwrap();
        assert_eq!((status.calling, status.rung), (expected, 2));
        abandon(&mut host);
        assert_eq!(host.ending().unwrap().calling, expected);
    }
}

#[test]
fn on_the_top_rung_veterans_a_third_phase_and_lost_wax_are_foretold() {
    let mut host = sandbox_on(gate(&opened(false)).rungs.len() as u8 - 1);
    let (figures, third_phases) = (host.possible_figures().unwrap(), host.build().unwrap().third_phases);
    let most = host.status().unwrap().flame.unwrap().carries.unwrap();
    host.sandbox_set_wax(most + 50).unwrap();
    let forecast = host.wax_forecast().unwrap().unwrap();
    assert_eq!((forecast.left, forecast.carried), (most + 50, most));
    let (mut has_met_veteran, mut foretold) = (false, Vec::new());
    for _ in 0..100_000 {
        let events = play_one(&mut host);
        foretold.extend(host.ways().unwrap().into_iter().flat_map(|way| way.veterans));
        for figure in host.frame().unwrap().figures {
            assert!(figures.contains(&figure.id), "{figure:?}");
            has_met_veteran |= figure.veteran.is_some() && !figure.is_boss;
        }
        let Some(boss) = host.status().unwrap().boss.filter(|boss| boss.is_in_third) else { continue };
        assert!(events.iter().any(|event| matches!(event, RunEvent::Enraged { .. })));
        assert!(boss.health * 100 <= boss.full_health * boss.third_below);
        assert!(
            has_met_veteran
                && boss.third_phase == Some(third_phases[0])
                && foretold.contains(&third_phases[0])
        );
        return;
    }
    panic!("no boss began a third phase");
}

#[test]
fn off_the_ladder_none_of_that_is_foretold() {
    let host = sandbox_on(0);
    let forecast = host.wax_forecast().unwrap().unwrap();
    assert_eq!((host.status().unwrap().flame.unwrap().carries, forecast.carried), (None, forecast.left));
    assert_eq!(host.build().unwrap().third_phases, []);
}
