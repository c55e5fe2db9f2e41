//! A run that is saved and loaded goes on as if it had not been.

use hollowdeep_bots::{by_name, play};
use hollowdeep_core::{
    geom::TICKS_PER_SECOND,
    run::{Command, Run, Setup, Steer},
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
    assert_eq!(replay(&RULES, &game.recording().unwrap().to_file()).unwrap().hash(), unbroken.hash());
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
    // Pacing on the spot, so that no two steps in a row are stored as one.
    for tick in 0..3600 * TICKS_PER_SECOND {
        game.apply(Command::Step(Steer(if tick % 2 == 0 { 20 } else { -20 }, 0))).unwrap();
    }
    game.flush();
    let mut reopened = open(&disk.rebooted(&mut dice(0)));
    assert_eq!(reopened.take_notices(), []);
    assert!(reopened.is_running() && standing(&reopened) == standing(&game));
    assert!(disk.read(CURRENT).unwrap().len() < MOST_FILE_BYTES / 10);
}

#[test]
fn a_run_longer_than_a_recording_may_be_goes_on_from_a_new_origin() {
    let (disk, _) = with_loot();
    let (profile, mut run) = sections(&disk);
    let padding = MOST_COMMANDS - run.recording.journal.count() as u32;
    run.recording.journal.0.insert(0, (Command::Quick(0), padding));
    run.checkpoint.after += padding;
    let disk = SimulatedDisk::holding(&[(CURRENT, &save_file(&profile, &run))]);
    let mut game = open(&disk);
    game.apply(STEP).unwrap();
    game.flush();
    let mut reopened = open(&disk.rebooted(&mut dice(0)));
    assert_eq!(reopened.take_notices(), []);
    assert!(reopened.commands().is_empty() && standing(&reopened) == standing(&game));
}
