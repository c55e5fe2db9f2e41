//! Power cuts and full disks at every storage call.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use hollowdeep_core::{
    codec::Hash,
    haven::{Deal, Entitlement, Profile},
    run::Command,
};
use hollowdeep_save::*;
use rayon::prelude::*;
use rstest::rstest;

use crate::{
    simulated_disk::{SimulatedDisk, Trouble},
    support::*,
};

/// Each makes one save.
const EVENING: [fn(&mut SaveGame); 9] = [
    |game| _ = game.apply(STEP).unwrap(),
    |game| _ = game.apply(STEP).unwrap(),
    |game| _ = game.apply(Command::Abandon).unwrap(),
    |game| game.put_away_run(),
    |game| game.deal(Deal::Pack { class: WARDEN, supply: None }).unwrap(),
    |game| game.start(MOSSROOT, WARDEN, 2).unwrap(),
    |game| _ = game.apply(STEP).unwrap(),
    |game| _ = game.apply(Command::Abandon).unwrap(),
    |game| game.import(&game.export()).unwrap(),
];

type Standing = (Profile, Option<Hash>);

/// A descent of a few ticks with coin to bank. Each ending packs the run's film, so a longer one is slow.
fn with_a_purse() -> Arc<SimulatedDisk> {
    let mut state = opening();
    state.hero.purse.coin = 20;
    let ((profile, run), fingerprint) = (stored(state.clone()), RULES.fingerprint(&state));
    let file = save_file(&profile, &StoredRun { recording: midway(state, fingerprint), ..run });
    let disk = SimulatedDisk::holding(&[(CURRENT, &file)]);
    let mut game = open(&disk);
    pace(&mut game, 4);
    game.flush();
    disk
}

/// Where the game stands before each act of the evening, and after the last.
fn unbroken(disk: &SimulatedDisk) -> Vec<Standing> {
    let mut game = open(&disk.rebooted(&mut dice(0)));
    let mut standings = vec![standing(&game)];
    for act in EVENING {
        act(&mut game);
        standings.push(standing(&game));
    }
    assert!(standings[2].0.purse.coin < standings[3].0.purse.coin, "there is loot to bank");
    standings
}

/// Returns how many acts were saved before one failed.
fn spend_evening(game: &mut SaveGame) -> usize {
    let is_saved = |act: &&fn(&mut SaveGame)| {
        act(game);
        game.flush();
        game.write_failure().is_none()
    };
    EVENING.iter().take_while(is_saved).count()
}

/// Every disk that a crash while opening could leave.
fn crashed_while_opening(disk: &SimulatedDisk, seed: u64) -> Vec<Arc<SimulatedDisk>> {
    let attempt = |call| {
        let disk = disk.rebooted(&mut dice(0));
        disk.suffer(Trouble::PowerCut, call);
        drop(SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Full, 1));
        disk.has_suffered().then(|| disk.rebooted(&mut dice(seed * 1000 + call as u64)))
    };
    (0..).map_while(attempt).collect()
}

#[rstest]
#[case::power_cut(Trouble::PowerCut)]
#[case::full_disk_then_power_cut(Trouble::Full)]
fn a_crash_at_any_call_leaves_the_old_state_or_the_new_and_banks_once(#[case] trouble: Trouble) {
    let first_disk = if LONG { with_loot().0 } else { with_a_purse() };
    let standings = unbroken(&first_disk);
    let crash = |call: usize, seed: u64| {
        let disk = first_disk.rebooted(&mut dice(0));
        let mut game = open(&disk);
        disk.suffer(trouble, call);
        let saved = spend_evening(&mut game);
        drop(game);
        let crashed = (saved < EVENING.len()).then(|| disk.rebooted(&mut dice(seed * 1000 + call as u64)))?;
        let mut disks = crashed_while_opening(&crashed, seed);
        disks.push(crashed);
        for (disk, nth) in disks.iter().zip(1_usize..) {
            let mut game = open(disk);
            let place = format!("call {call}, seed {seed}, after {saved} acts");
            let done = (saved..=saved + 1).find(|&done| standings[done] == standing(&game)).expect(&place);
            assert_eq!(game.take_notices(), [], "{place}");
            let previous = disk.read(PREVIOUS).unwrap();
            let fallen_back = open(&SimulatedDisk::holding(&[(CURRENT, b"?"), (PREVIOUS, &previous)]));
            assert_eq!(
                fallen_back.profile().runs,
                game.profile().runs,
                "falling back undoes an ending: {place}"
            );
            // The quick suite goes on from one of them, and each call in turn picks another.
            if LONG || (nth + call).is_multiple_of(disks.len()) {
                EVENING[done..].iter().for_each(|act| act(&mut game));
                assert!(standing(&game) == standings[EVENING.len()], "{place}");
            }
        }
        Some(disks.len())
    };
    let sweep = |seed| (0..).map_while(|call| crash(call, seed)).collect::<Vec<_>>();
    let crashes: Vec<_> = (0..if LONG { 24 } else { 1 }).into_par_iter().flat_map(sweep).collect();
    assert!(crashes.len() > 5 * EVENING.len());
    println!("{} crashes, {} recoveries", crashes.len(), crashes.iter().sum::<usize>());
}

#[test]
fn a_crash_while_recovering_from_damage_loses_neither_the_run_nor_the_damaged_bytes() {
    let (disk, game) = with_loot();
    let sound = disk.read(CURRENT).unwrap();
    for place in [0, 100, sound.len() - 1] {
        let mut damaged = sound.clone();
        damaged[place] ^= 1;
        for (current, previous) in [(&damaged, &sound), (&sound, &damaged)] {
            let disk = SimulatedDisk::holding(&[(CURRENT, current), (PREVIOUS, previous)]);
            for disk in (0..4).flat_map(|seed| crashed_while_opening(&disk, seed)) {
                assert!(standing(&open(&disk)) == standing(&game), "byte {place}");
                assert!(disk.holds(&damaged), "byte {place}");
            }
        }
    }
}

#[rstest]
fn a_failed_write_is_reported_and_tried_again_unasked(#[values(STEP, Command::Abandon)] command: Command) {
    let (disk, mut game) = with_loot();
    disk.suffer(Trouble::Full, 0);
    game.apply(command).unwrap();
    game.flush();
    assert_eq!(game.write_failure().unwrap().kind(), std::io::ErrorKind::StorageFull);
    disk.mend();
    let began = Instant::now();
    while game.write_failure().is_some() {
        assert!(began.elapsed() < Duration::from_secs(60), "it was never tried again");
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(standing(&open(&disk.rebooted(&mut dice(0)))) == standing(&game));
}

#[test]
fn a_full_disk_still_opens_and_overwrites_nothing_that_it_could_not_keep() {
    let (disk, game) = with_loot();
    let sound = disk.read(CURRENT).unwrap();
    let cut = &sound[..sound.len() - 1];
    let disk = SimulatedDisk::holding(&[(CURRENT, cut), (PREVIOUS, &sound)]);
    disk.suffer(Trouble::Full, 0);
    let reopened = open(&disk);
    assert!(standing(&reopened) == standing(&game));
    assert!(reopened.write_failure().is_some() && disk.holds(cut));
}
