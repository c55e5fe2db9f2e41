//! Recordings played back for the eye, and what a replay that differs is told.

use hollowdeep_core::{
    codec::Hash,
    run::{Command, Run, State, Steer},
};
use hollowdeep_save::*;

use crate::support::*;

fn watch(recording: &Recording) -> Result<Playback, ReplayError> {
    match ReplayVerifier::new(&RULES, &recording.to_file())?.advance(10_000)? {
        Verification::Verified(playback) => Ok(playback),
        Verification::Unfinished(_) => panic!("the recording is shorter than that"),
    }
}

/// From the stairs at tick 10: down them, and then `steps` of standing.
fn descent(steps: u32) -> Recording {
    let mut first = State { tick: 10, ..opening() };
    first.hero.at_stairs = true;
    let mut run = Run::resume(RULES.content().clone(), first.clone());
    let journal = Journal(vec![(Command::Descend(0), 1), (Command::Step(Steer::STAND), steps)]);
    journal.commands().for_each(|command| _ = run.apply(command).unwrap());
    let fingerprint = RULES.fingerprint(&first);
    Recording { journal, state: run.state().clone(), hash: run.hash(), ..midway(first, fingerprint) }
}

#[test]
fn a_recording_is_verified_in_pieces_and_then_watched_from_its_beginning() {
    let recording = descent(7);
    let verifier = ReplayVerifier::new(&RULES, &recording.to_file()).unwrap();
    let Ok(Verification::Unfinished(verifier)) = verifier.advance(2) else {
        panic!("two commands are not all")
    };
    assert_eq!(verifier.progress(), 0.25);
    let Ok(Verification::Verified(mut playback)) = verifier.advance(6) else { panic!("eight are") };
    assert_eq!((playback.floors(), playback.last_tick()), (&[(1, 10), (2, 10)][..], 17));
    assert!(!playback.step().is_empty() && playback.run().view().depth() == 2 && !playback.is_over());
    (0..8).for_each(|_| _ = playback.step());
    assert!(playback.is_over() && playback.run().hash() == recording.hash);
}

#[test]
fn a_seek_lands_on_its_tick_in_either_direction() {
    let mut playback = watch(&descent(2000)).unwrap();
    for (asked, tick) in [(1900, 1900), (12, 12), (10, 10), (0, 10), (9999, 2010)] {
        playback.seek(asked);
        assert_eq!((playback.run().view().tick(), playback.run().view().depth()), (tick, 2));
    }
}

#[test]
fn a_replay_that_differs_is_not_shown_and_names_the_first_difference() {
    type Change = fn(&mut State);
    let changes: [(Change, &str); 3] = [
        (|state| state.actors[0].shield = 3, "state.actors[0].shield: stored 3, replayed 0"),
        (
            |state| state.hero.charms.extend(RULES.content().charms.ids().take(2)),
            "state.hero.charms: 2 stored, 0 replayed",
        ),
        (
            |state| _ = state.codex.monsters.insert(monster("any").def, 1),
            "state.codex.monsters: stored {\"any\":1",
        ),
    ];
    for (change, told) in changes {
        let mut recording = descent(1);
        change(&mut recording.state);
        recording.hash = Hash::of(&recording.state);
        assert!(matches!(watch(&recording), Err(ReplayError::Diverged(_))));
        let error = replay(&RULES, &recording.to_file()).unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
    }
}
