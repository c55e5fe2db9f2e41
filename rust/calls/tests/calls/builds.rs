//! The views of offers, bargains and wax quote what then happens.

use hollowdeep_calls::GameHost;
use hollowdeep_core::id::Id;
use hollowdeep_views::{candle::BargainKind, command::RunCommand, event::RunEvent, hud::MarkKind};

use crate::{nobody, play_one};

/// A second run, whose candle burns from the first floor.
fn lit(seed: i64) -> GameHost {
    let mut host = crate::in_a_run(seed);
    while host.is_running().unwrap() && host.status().unwrap().depth == 1 {
        play_one(&mut host);
    }
    if host.is_running().unwrap() {
        crate::abandon(&mut host);
    }
    let haven = host.haven(None).unwrap();
    assert_eq!(host.start_run(haven.world, haven.class_id, seed), Ok(None));
    host.hire_bot("careful".into()).unwrap();
    host
}

fn wax(host: &GameHost) -> u32 {
    host.status().unwrap().flame.unwrap().wax
}

/// Seconds are rounded up, each by itself.
#[track_caller]
fn assert_about(found: u32, quoted: u32) {
    assert!(found.abs_diff(quoted) <= 1, "{found} s, against {quoted} quoted");
}

/// Gives `act` each moment at which `is_cue` has just come, in runs until it has said yes `times` times.
fn at_each(is_cue: fn(&RunEvent) -> bool, times: usize, mut act: impl FnMut(&mut GameHost) -> bool) {
    let mut done = 0;
    for seed in 1..=8 {
        let mut host = lit(seed);
        while host.is_running().unwrap() {
            done += usize::from(play_one(&mut host).iter().any(is_cue) && act(&mut host));
            if done == times {
                return;
            }
        }
    }
    panic!("it came only {done} times");
}

#[test]
fn an_offer_quotes_its_redraw_its_skip_and_the_rank_of_each_card() {
    let mut turn = 0;
    at_each(
        |event| matches!(event, RunEvent::OfferOpened),
        12,
        |host| {
            let offer = host.offer().unwrap();
            assert_eq!(offer.wax, wax(host));
            assert_eq!(offer.can_pay_redraw, host.refusal(RunCommand::Redraw) == Ok(None));
            for (card, place) in offer.cards.iter().zip(0..) {
                assert_eq!(card.must_replace, host.refusal(RunCommand::Charm { place }).unwrap().is_some());
            }
            turn += 1;
            if turn % 4 == 0 {
                host.command(RunCommand::Skip).unwrap();
                assert_about(wax(host), offer.wax + offer.skip);
            } else if turn % 4 == 1 && offer.can_pay_redraw {
                host.command(RunCommand::Redraw).unwrap();
                assert_about(wax(host), offer.wax - offer.redraw.unwrap());
            } else if !offer.cards[0].must_replace {
                host.command(RunCommand::Charm { place: 0 }).unwrap();
                let (build, taken) = (host.build().unwrap(), &offer.cards[0]);
                let held =
                    build.slotted.iter().chain(&build.others).find(|card| card.id == taken.id).unwrap();
                assert_eq!(held.rank, taken.rank);
            }
            true
        },
    );
}

#[test]
fn a_bargain_quotes_its_price_and_what_it_gives() {
    at_each(
        |event| matches!(event, RunEvent::ChoicesReached { .. }),
        4,
        |host| {
            let Some(bargain) = host.bargain().unwrap() else { return false };
            let before = host.status().unwrap();
            assert_eq!(before.bargain, Some(bargain.prop));
            let open = bargain.choices.iter().zip(0..).filter(|(choice, _)| choice.refusal.is_none()).last();
            let Some((choice, place)) = open.filter(|_| before.offer.is_empty()) else { return false };
            host.command(RunCommand::Choose { place }).unwrap();
            let after = host.status().unwrap();
            assert_eq!(after.coin as i32, before.coin as i32 - choice.coin);
            // These may also heal, bless or leave more for sale.
            if matches!(bargain.kind, BargainKind::Event | BargainKind::Stall) {
                return false;
            }
            assert_about(wax(host), before.flame.unwrap().wax + choice.gives_wax - choice.wax);
            assert_eq!(after.health - after.full_health, before.health - before.full_health - choice.health);
            assert_eq!(host.bargain(), Ok(None));
            true
        },
    );
}

#[test]
fn a_fork_tells_which_side_each_door_is_on_as_the_map_does_and_opens_that_one() {
    at_each(
        |event| matches!(event, RunEvent::ChoicesReached { .. }),
        3,
        |host| {
            let fork = host.bargain().unwrap().filter(|bargain| bargain.kind == BargainKind::Fork);
            let Some(fork) = fork.filter(|_| host.status().unwrap().offer.is_empty()) else { return false };
            let map = host.floor_map().unwrap();
            assert_eq!(fork.doors.len(), fork.choices.len());
            for door in &fork.doors {
                let (id, behind) = (fork.choices[usize::from(door.place)].id, &door.behind);
                assert!(behind.reward.is_some() || !behind.offers.is_empty() || !behind.guards.is_empty());
                assert!(map.doors.iter().any(|sign| sign.choice == id && sign.is_left == door.is_left));
            }
            let open = fork.doors.iter().find(|door| fork.choices[usize::from(door.place)].refusal.is_none());
            let Some(door) = open else { return false };
            let posts = map.marks.iter().filter(|mark| mark.kind == MarkKind::Fork);
            let post = posts.min_by_key(|mark| mark.cell.steps(map.hero)).unwrap().cell;
            let events = host.command(RunCommand::Choose { place: door.place }).unwrap();
            let is_on_its_side = |event: &RunEvent| matches!(event, RunEvent::GateOpened { cell } if (cell.col < post.col) == door.is_left);
            assert!(events.iter().any(is_on_its_side));
            assert!(host.floor_map().unwrap().doors.iter().all(|sign| sign.post != post));
            true
        },
    );
}

#[test]
fn look_ahead_quotes_the_grant_and_the_reckoning_adds_up() {
    at_each(
        |event| matches!(event, RunEvent::StairsReached),
        3,
        |host| {
            let Some(forecast) = host.wax_forecast().unwrap() else { return false };
            if host.command(RunCommand::Descend { place: 0 }).unwrap().is_empty() {
                return false;
            }
            assert_about(wax(host), forecast.left + forecast.grant);
            let reckoning = host.reckoning().unwrap();
            let [.., last, next] = reckoning.floors[..] else { panic!("{reckoning:?}") };
            assert_about(last.burnt + last.dark, forecast.last_cost);
            assert_eq!((next.granted, reckoning.left), (forecast.grant, wax(host)));
            assert!(
                reckoning.dealers.len() > 1 && reckoning.dealers.is_sorted_by(|a, b| a.damage >= b.damage)
            );
            true
        },
    );
}

#[cfg(debug_assertions)]
#[test]
fn the_last_floor_has_no_forecast() {
    let mut host = GameHost::default();
    assert_eq!(host.sandbox_open(format!("{}/../../content", env!("CARGO_MANIFEST_DIR"))), Ok(true));
    host.sandbox_start(Id::of("mossroot"), Id::of("warden"), 1).unwrap();
    for (depth, has_forecast) in [(5, true), (6, false)] {
        host.sandbox_enter_floor(depth, 0).unwrap();
        assert_eq!(host.wax_forecast().unwrap().is_some(), has_forecast);
    }
}

#[test]
fn a_charm_alone_has_the_words_of_each_rank_and_an_unknown_one_is_an_error() {
    let (host, charm) = (crate::opened(false), Id::of("tinderbox"));
    assert_eq!([0, 2, 9].map(|rank| host.charm_card(charm, rank).unwrap().rank), [1, 2, 3]);
    assert_ne!(host.charm_text(charm, 1), host.charm_text(charm, 2));
    assert!(host.charm_card(nobody(), 1).is_err() && host.charm_text(nobody(), 1).is_err());
    assert!(host.adversary(nobody()).is_err() && host.offer().is_err());
}
