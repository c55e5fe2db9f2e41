//! A run that is saved and loaded goes on as if it had not been.

use hollowdeep_bots::{by_name, play};
use hollowdeep_core::{
    geom::TICKS_PER_SECOND,
    run::{Command, Run, Setup},
};
use hollowdeep_save::*;
use rayon::prelude::*;

use crate::{simulated_disk::SimulatedDisk, support::*};

/// Plays a bot's run again, from the save alone wherever `reloads` says. Returns how often that was.
fn play_broken(
    setup: &Setup,
    bot: &str,
    stop_at: Option<u32>,
    reloads: impl Fn(usize, Command) -> bool,
) -> usize {
    let (mut unbroken, mut commands) =
        (Run::start(RULES.content().clone(), setup.clone()).unwrap(), Vec::new());
    play(&mut unbroken, &mut *by_name(bot, setup.seed).unwrap(), stop_at, |command, _| {
        commands.push(command)
    });
    let mut disk = SimulatedDisk::new();
    let (mut game, mut count) = (open(&disk), 0);
    game.start_trial(setup.clone()).unwrap();
    for (nth, &command) in commands.iter().enumerate() {
        game.apply(command).unwrap();
        if reloads(nth, command) || nth + 1 == commands.len() {
            game.flush();
            disk = disk.rebooted(&mut dice(0));
            game = open(&disk);
            assert_eq!(game.take_notices(), [], "{} in {}, command {nth}", setup.class, setup.world);
            count += 1;
        }
    }
    assert_eq!(game.run().unwrap().hash(), unbroken.hash());
    let recording = game.recording().unwrap();
    assert!(recording.journal.commands().eq(commands));
    assert_eq!(replay(&RULES, &recording.to_file()).unwrap().hash(), unbroken.hash());
    count
}

#[test]
fn reloading_after_every_command_ends_on_the_unbroken_hash() {
    let reloads =
        |nth: usize, command| LONG || nth.is_multiple_of(499) || !matches!(command, Command::Step(_));
    let count: usize = setups(1).par_iter().map(|setup| play_broken(setup, "band", None, reloads)).sum();
    println!("{count} reloads");
}

#[test]
fn so_does_a_run_of_commands_that_no_player_would_give() {
    let ticks = if LONG { 1000 } else { 100 };
    setups(2).par_iter().for_each(|setup| _ = play_broken(setup, "random", Some(ticks), |_, _| true));
}

#[test]
fn an_hour_on_one_floor_saves_and_loads() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    pace(&mut game, 3600 * TICKS_PER_SECOND);
    game.flush();
    let mut reopened = open(&disk.rebooted(&mut dice(0)));
    assert_eq!(reopened.take_notices(), []);
    assert!(reopened.is_running() && standing(&reopened) == standing(&game));
    assert!(disk.read(CURRENT).unwrap().len() < 20_000);
    assert_eq!(commands(&reopened).len() as u32, tick(&game));
}
