//! Statuses that stack, fade and spread.

use hollowdeep_core::content::Status;
use hollowdeep_tests::{fixture::Fixture, play::Play};

/// Burning deals 2 a pulse, and 1 for each further stack, up to 6. The ability gives the nearest foe `stacks`.
fn burning(drawing: &str, stacks: u8, fades: u8) -> Fixture {
    let inflict = format!("{{ inflict = {{ status = 'burn', ticks = 40, stacks = {stacks} }} }}");
    Fixture::new(drawing)
        .class("pilgrim")
        .edit(
            "damage = 2, every = 10",
            &format!("damage = 2, every = 10, stacks = 6, per_stack = 50, fades = {fades}"),
        )
        .ability(&format!("{{ pick = {{ within = 60, do = [{inflict}] }} }}"))
}

const ALONE: &str = "####### #<.d.># #######";

fn stacks(play: &Play) -> Vec<u32> {
    play.state().actors[1..].iter().map(|foe| foe.stacks(Status::Burn)).collect()
}

#[test]
fn stacks_add_up_to_the_most_and_each_adds_its_share_of_damage() {
    let mut play = burning(ALONE, 4, 0).start();
    play.wait(10);
    assert_eq!([0; 2].map(|_| stacks(play.ability().wait(10))), [[4], [6]]);
    assert_eq!(play.hurts_of_foes(), [[5, 7]]);
    assert_eq!(play.run.view().figures().nth(1).unwrap().stacks, 6);
}

#[test]
fn with_no_stacks_it_is_only_lengthened() {
    let mut play = burning(ALONE, 0, 0).start();
    assert_eq!(stacks(play.wait(10).ability().ability()), [1]);
}

#[test]
fn each_pulse_wears_a_share_off_and_the_end_takes_the_rest() {
    let mut play = burning(ALONE, 6, 50).start();
    play.wait(10).ability();
    assert_eq!([0; 4].map(|_| stacks(play.wait(10))[0]), [3, 2, 1, 0]);
    assert_eq!(play.hurts_of_foes(), [[7, 4, 3, 2]]);
}

#[test]
fn water_puts_out_every_stack() {
    let soak = "[charm.pail]\ntriggers = [{ on = 'ability', every = 2, do = [{ pick = { within = 60, do = [{ inflict = { status = 'wet', ticks = 1 } }] } }] }]";
    let mut play = burning(ALONE, 2, 0).toml(soak).start();
    assert_eq!(stacks(play.charm("pail").wait(10).ability().ability()), [0]);
    assert_eq!(stacks(play.wait(2).ability()), [2]);
}

#[test]
fn the_dead_pass_on_their_stacks_even_if_the_last_pulse_killed_them() {
    let pyre = "[charm.pyre]
                triggers = [{ on = 'kill', if = [{ target_has = 'burn' }], do = [{ spread = { status = 'burn', within = 40, ticks = 40 } }] }]";
    let fixture = burning("########### #<.d.d...d# #........># ###########", 3, 0).toml(pyre);
    // Each pulse deals 4, and the fourth is on the tick that the burning ends.
    for health in [4, 16] {
        let mut play = fixture.start();
        play.charm("pyre").wait(10).tamper(|state| state.actors[1].health = health).ability();
        assert_eq!(stacks(play.until(|state| state.actors.len() == 3)), [3, 0], "from {health} health");
    }
}
