//! When saves happen, and what the end of a run leaves.

use std::time::Duration;

use hollowdeep_core::{
    geom::TICKS_PER_SECOND,
    haven::Entitlement,
    run::{Command, Setup},
};
use hollowdeep_save::*;

use crate::{simulated_disk::SimulatedDisk, support::*};

/// Dropping a game finishes the writes that it has asked for, and asks for no more.
fn saved_unasked(game: SaveGame, disk: &SimulatedDisk) -> SaveGame {
    drop(game);
    open(&disk.rebooted(&mut dice(0)))
}

#[test]
fn play_is_saved_every_second_of_ticks() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    (0..TICKS_PER_SECOND + 5).for_each(|_| _ = game.apply(STEP).unwrap());
    assert_eq!(saved_unasked(game, &disk).run().unwrap().state().tick, TICKS_PER_SECOND);
}

#[test]
fn the_last_ticks_before_the_world_waits_are_saved_a_second_later() {
    let (disk, mut game) = with_loot();
    game.apply(STEP).unwrap();
    std::thread::sleep(Duration::from_secs(1));
    game.save_if_due();
    let before = standing(&game);
    assert!(standing(&saved_unasked(game, &disk)) == before);
}

#[test]
fn a_game_that_waits_is_not_saved_again_and_again() {
    let (disk, mut game) = with_loot();
    let before = disk.contents();
    std::thread::sleep(Duration::from_secs(1));
    game.save_if_due();
    drop(game);
    assert!(disk.contents() == before);
}

#[test]
fn a_choice_is_saved_as_it_opens_and_as_it_is_made() {
    let (disk, mut game) = with_loot();
    for command in foresee(game.run().unwrap(), None).0 {
        if game.run().unwrap().state().hero.offer.is_empty() {
            game.apply(command).unwrap();
        }
    }
    let offer = game.run().unwrap().state().hero.offer.clone();
    drop(game);
    let mut game = open(&disk);
    assert_eq!(game.run().unwrap().state().hero.offer, offer);
    game.apply(Command::Charm(1)).unwrap();
    assert_eq!(saved_unasked(game, &disk).run().unwrap().state().hero.charms.last(), Some(&offer[1]));
}

#[test]
fn an_ending_is_durable_before_it_is_shown_and_stays_until_it_is_put_away() {
    let (disk, mut game) = with_loot();
    for command in foresee(game.run().unwrap(), None).0 {
        game.apply(command).unwrap();
    }
    let disk = disk.rebooted(&mut dice(0));
    let mut reopened = open(&disk);
    assert!(
        game.haul().is_some() && reopened.haul() == game.haul() && standing(&reopened) == standing(&game)
    );
    reopened.put_away_run();
    assert!(standing(&saved_unasked(reopened, &disk)) == (game.profile().clone(), None));
}

#[test]
fn a_live_run_is_neither_started_over_nor_put_away() {
    let (_, mut game) = with_loot();
    let before = standing(&game);
    assert_eq!(game.start(MOSSROOT, WARDEN, 2), Err(StartError::RunLive));
    assert_eq!(game.start_trial(Setup::fresh(MOSSROOT, WARDEN, 2)), Err(StartError::RunLive));
    game.put_away_run();
    assert!(standing(&game) == before);
}

#[test]
fn a_trial_banks_nothing_even_after_a_reload() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    let before = game.profile().clone();
    game.start_trial(setups(1).remove(0)).unwrap();
    let mut game = saved_unasked(game, &disk);
    play_until(&mut game, |_| false);
    assert_eq!((game.profile(), game.haul()), (&before, Some(&Default::default())));
}

#[test]
fn each_finished_run_leaves_a_recording_and_the_last_hundred_are_kept() {
    let disk = SimulatedDisk::holding(&[("run-favourite.hdrun", b"the player's own")]);
    let mut game = open(&disk);
    for seed in 0..103 {
        game.start(MOSSROOT, WARDEN, seed).unwrap();
        game.apply(Command::Abandon).unwrap();
    }
    game.flush();
    let recorded =
        disk.contents().into_iter().filter(|(name, _)| name.starts_with("run-0") && name.ends_with(".hdrun"));
    let seeds: Vec<_> = recorded.map(|(_, file)| replay(&RULES, &file).unwrap().state().setup.seed).collect();
    assert_eq!(seeds, Vec::from_iter(3..103));
    assert!(disk.holds(b"the player's own"));
}

#[test]
fn a_recording_is_of_its_own_line_in_the_history_and_no_other() {
    let disk = SimulatedDisk::new();
    for seed in 0..2 {
        let mut game = open(&disk);
        game.start(MOSSROOT, WARDEN, seed).unwrap();
        drop(game);
        open(&disk).apply(Command::Abandon).unwrap();
    }
    let game = open(&disk);
    let history = &game.profile().records.history;
    let matches = history.iter().map(|record| {
        let recording = Recording::from_file(&game.stored_replay(record).unwrap().unwrap()).unwrap();
        history.iter().map(|other| recording.is_of(other)).collect::<Vec<_>>()
    });
    assert!(matches.eq([[true, false], [false, true]]));
}

#[test]
fn buying_the_unlock_in_the_middle_of_a_run_changes_nothing_in_it() {
    let disk = SimulatedDisk::new();
    let mut game = SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Demo, 1).unwrap();
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    let (_, unbroken, _) = foresee(game.run().unwrap(), None);
    play_until(&mut game, |run| run.state().tick >= 300);
    game.set_entitlement(Entitlement::Full);
    play_until(&mut game, |run| run.state().tick >= 600);
    let mut game = saved_unasked(game, &disk);
    assert_eq!(game.take_notices(), []);
    play_until(&mut game, |_| false);
    assert_eq!(game.run().unwrap().hash(), unbroken.hash());
}

#[test]
fn rolling_back_goes_to_the_last_save_and_what_came_after_is_never_written() {
    let (disk, mut game) = with_loot();
    let before = standing(&game);
    game.apply(STEP).unwrap();
    game.roll_back();
    assert_eq!(game.take_notices(), [Notice::RolledBack]);
    game.flush();
    assert!(standing(&game) == before && standing(&open(&disk.rebooted(&mut dice(0)))) == before);
    game.apply(STEP).unwrap();
    game.flush();
    assert_eq!(saved_unasked(game, &disk).take_notices(), [], "play after it still verifies");
}
