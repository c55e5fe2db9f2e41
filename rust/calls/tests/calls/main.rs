//! The calls as a script makes them, with no engine.

mod bindings;
mod builds;
mod casts;
mod codes;
mod device;
mod failures;
mod haven;
#[cfg(debug_assertions)]
mod ladder;
mod quotes;
mod replays;
mod runs;
#[cfg(debug_assertions)]
mod sandbox;
mod story;

use hollowdeep_calls::GameHost;
use hollowdeep_core::id::Id;
use hollowdeep_views::{command::RunCommand, event::RunEvent};

fn opened(is_demo: bool) -> GameHost {
    let mut host = GameHost::default();
    assert_eq!(host.open(String::new(), is_demo, 1), Ok(true));
    host
}

/// A newcomer's first run, handed to `band`.
fn in_a_run(seed: i64) -> GameHost {
    let mut host = opened(false);
    let haven = host.haven(None).unwrap();
    assert_eq!(host.start_run(haven.world, haven.class_id, seed), Ok(None));
    host.hire_bot("band".into()).unwrap();
    host
}

fn play_one(host: &mut GameHost) -> Vec<RunEvent> {
    let choice = host.bot_choice().unwrap();
    host.command(choice).unwrap()
}

fn after_a_run(seed: i64) -> GameHost {
    let mut host = in_a_run(seed);
    while host.is_running().unwrap() {
        play_one(&mut host);
    }
    host
}

fn abandon(host: &mut GameHost) {
    assert!(!host.command(RunCommand::Abandon).unwrap().is_empty());
}

fn nobody<K>() -> Id<K> {
    Id::of("nobody")
}
