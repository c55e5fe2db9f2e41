//! What a replay that differs is told.

use hollowdeep_core::{
    codec::Hash,
    run::{Command, Run, State, Steer},
};
use hollowdeep_save::*;

use crate::support::*;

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
fn a_replay_that_differs_names_the_first_difference() {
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
        let error = replay(&RULES, &recording.to_file()).unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
    }
}
