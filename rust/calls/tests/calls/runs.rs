//! What a run shows, over a whole run of a bot.

use std::fmt::Debug;

use hollowdeep_core::geom::Cell;
use hollowdeep_views::{
    command::{Refusal, RunCommand},
    event::RunEvent,
    run::Outcome,
    stage::LootKind,
    wire::{Point, Wire},
};

use crate::{abandon, after_a_run, in_a_run, play_one};

fn crosses_whole<T: Wire + Clone + PartialEq + Debug>(view: T) {
    assert_eq!(T::from_value(&view.clone().into_value()), Ok(view));
}

#[test]
fn every_view_of_a_run_crosses_the_wire_whole() {
    let mut host = in_a_run(3);
    while host.is_running().unwrap() {
        crosses_whole(host.bot_choice().unwrap());
        let events = play_one(&mut host);
        if !events.is_empty() {
            crosses_whole(host.frame().unwrap());
            crosses_whole(events);
            crosses_whole(host.status().unwrap());
            crosses_whole(host.ways().unwrap());
            crosses_whole(host.offer().unwrap());
            crosses_whole(host.bargain().unwrap());
            crosses_whole(host.wax_forecast().unwrap());
        }
    }
    crosses_whole(host.bag().unwrap());
    crosses_whole(host.build().unwrap());
    crosses_whole(host.floor_map().unwrap());
    crosses_whole(host.ending().unwrap());
    crosses_whole(host.book().unwrap());
    crosses_whole(host.goods(None).unwrap());
}

#[test]
fn the_fog_hides_nothing_known_and_lights_only_what_is_seen() {
    let mut host = in_a_run(3);
    let mut filled_in = 0;
    for tick in 0..3000 {
        play_one(&mut host);
        if tick % 20 != 0 {
            continue;
        }
        let (fog, sight, map) =
            (host.fog().unwrap().0, host.probe_sight().unwrap().0, host.floor_map().unwrap());
        let [left, top, width, height] = map.known.0;
        for (index, (&shown, &known)) in fog.iter().zip(&sight).enumerate() {
            assert!(shown == known || (shown, known) == (1, 0));
            filled_in += usize::from(shown != known);
            assert_eq!(map.cells.0[index] > 0, known > 0);
            let cell = Cell::new(index as i32 % map.size.col, index as i32 / map.size.col);
            let is_boxed =
                (left..left + width).contains(&cell.col) && (top..top + height).contains(&cell.row);
            assert!(is_boxed || known == 0);
        }
    }
    assert!(filled_in > 0, "no shadow behind a pillar was ever lifted");
}

#[test]
fn gear_is_called_wearable_exactly_when_the_rules_would_let_it_be_worn() {
    let mut seen = [0; 2];
    for seed in 1..=4 {
        let mut host = in_a_run(seed);
        while host.is_running().unwrap() {
            for event in play_one(&mut host) {
                let RunEvent::Took { loot, .. } = event else { continue };
                if loot.kind == LootKind::Gear && host.status().unwrap().offer.is_empty() {
                    let refusal = host.refusal(RunCommand::Equip { tag: loot.tag.unwrap() }).unwrap();
                    assert_eq!(loot.is_wearable, refusal != Some(Refusal::OtherClass), "{loot:?}");
                    seen[usize::from(loot.is_wearable)] += 1;
                }
            }
        }
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn a_refused_command_has_a_reason_and_no_events() {
    let mut host = in_a_run(1);
    let before = host.probe_hash();
    assert_eq!(host.refusal(RunCommand::Flask), Ok(Some(Refusal::Unhurt)));
    assert_eq!(host.command(RunCommand::Flask), Ok(Vec::new()));
    assert_eq!(host.probe_hash(), before);
    abandon(&mut host);
    assert_eq!(host.ending().unwrap().outcome, Outcome::Abandoned);
}

#[test]
fn a_tilt_past_the_rim_is_full_speed_the_same_way() {
    assert_eq!(RunCommand::step(Point(3.0, -4.0)), RunCommand::Step { x: 60, y: -80 });
    assert_eq!(RunCommand::step(Point(0.25, 0.0)), RunCommand::Step { x: 25, y: 0 });
}

#[test]
fn a_spectator_ends_on_the_frame_that_the_run_ended_on() {
    let host = after_a_run(2);
    let mut spectator = host.spectator();
    assert_eq!(spectator.open_replay(host.own_replay().unwrap()), Ok(None));
    spectator.replay_seek(spectator.replay_outline().unwrap().last_tick).unwrap();
    while !spectator.is_replay_over().unwrap() {
        spectator.replay_step().unwrap();
    }
    let seen = |host: &hollowdeep_calls::GameHost| {
        let (frame, status) = (host.frame().unwrap(), host.status().unwrap());
        let figures: Vec<_> = frame.figures.iter().map(|it| (it.uid, it.id, it.health)).collect();
        (frame.tick, figures, status.has_ended, host.floor_rows(), host.fog(), host.props(), host.setting())
    };
    assert_eq!(seen(&spectator), seen(&host));
    assert_eq!(spectator.replay_step(), Ok(Vec::new()));
}
