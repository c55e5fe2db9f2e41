//! The run log, through kills, damage and failed writes.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use hollowdeep_core::{codec, haven::Entitlement, run::Command};
use hollowdeep_save::*;
use rayon::prelude::*;
use rstest::rstest;

use crate::{
    damage::spoilt,
    simulated_disk::{SimulatedDisk, Trouble},
    support::*,
};

fn paced(ticks: u32) -> (Arc<SimulatedDisk>, SaveGame) {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    game.flush();
    pace(&mut game, ticks);
    game.flush();
    (disk, game)
}

fn log_of(disk: &SimulatedDisk) -> (String, Vec<u8>) {
    let name = sections(disk).1.log.unwrap().file_name();
    let log = disk.read(&name).unwrap();
    (name, log)
}

fn written(records: &[LogRecord]) -> Vec<u8> {
    let mut log = Vec::new();
    records.iter().for_each(|record| _ = record.write(&mut log));
    log
}

#[rstest]
#[case::power_cut(Trouble::PowerCut)]
#[case::full_disk_then_power_cut(Trouble::Full)]
fn a_crash_at_any_call_leaves_the_whole_run_to_be_watched_and_proved(#[case] trouble: Trouble) {
    let (first_disk, _) = paced(30);
    let crash = |call: usize, seed: u64| {
        let disk = first_disk.rebooted(&mut dice(0));
        let mut game = open(&disk);
        disk.suffer(trouble, call);
        for _ in 0..2 {
            pace(&mut game, 30);
            game.flush();
        }
        game.apply(Command::Abandon).unwrap();
        game.put_away_run();
        drop(game);
        let disk = disk.has_suffered().then(|| disk.rebooted(&mut dice(seed * 1000 + call as u64)))?;
        let mut game = open(&disk);
        assert_eq!(game.take_notices(), [], "call {call}");
        if game.is_running() {
            // Other steps than were lost, so that a record left over from those would show.
            (0..40).for_each(|_| _ = game.apply(STEP).unwrap());
            game.apply(Command::Abandon).unwrap();
        }
        let record = &game.profile().records.history[0];
        let file = game.stored_replay(record).unwrap().unwrap_or_else(|| panic!("call {call}"));
        assert_eq!(ticks_shown(watch_under(&RULES, &file)), [(0, record.ticks)], "call {call}");
        assert_eq!(Recording::from_file(&file).unwrap().first_tick(), 0, "call {call}");
        assert_eq!(replay(&RULES, &file).unwrap().hash(), record.hash, "call {call}");
        Some(())
    };
    let sweep = |seed| (0..).map_while(|call| crash(call, seed)).count();
    let crashes: Vec<_> = (0..if LONG { 48 } else { 1 }).into_par_iter().map(sweep).collect();
    assert!(crashes.iter().all(|&count| count > 30), "{crashes:?}");
}

#[test]
fn a_log_that_is_ahead_of_its_save_shows_only_what_the_save_went_on_to() {
    let (disk, mut game) = paced(30);
    let earlier = disk.read(CURRENT).unwrap();
    pace(&mut game, 90);
    drop(game);
    let disk = with_file(&with_file(&disk, CURRENT, Some(&earlier)), PREVIOUS, None);
    let mut game = open(&disk);
    assert_whole(&game);
    (0..45).for_each(|_| _ = game.apply(STEP).unwrap());
    game.flush();
    assert_whole(&open(&disk.rebooted(&mut dice(0))));
}

#[test]
fn a_save_follows_its_own_records_though_others_of_their_numbers_were_written_later() {
    let (disk, mut game) = paced(30);
    let fork = disk.read(CURRENT).unwrap();
    pace(&mut game, 60);
    drop(game);
    let first_way = disk.read(CURRENT).unwrap();
    let disk = with_file(&disk, CURRENT, Some(&fork));
    let mut game = open(&disk);
    (0..90).for_each(|_| _ = game.apply(STEP).unwrap());
    drop(game);
    assert_whole(&open(&with_file(&disk, CURRENT, Some(&first_way))));
}

#[test]
fn rolling_back_leaves_nothing_of_what_came_after_the_save() {
    let (disk, mut game) = paced(60);
    (0..10).for_each(|_| _ = game.apply(STEP).unwrap());
    game.roll_back();
    pace(&mut game, 60);
    game.flush();
    assert_whole(&game);
    assert_whole(&open(&disk.rebooted(&mut dice(0))));
}

#[test]
fn a_log_that_cannot_be_written_blocks_no_save_and_is_written_later_unasked() {
    let (disk, mut game) = paced(30);
    disk.suffer(Trouble::NoAppending, 0);
    for _ in 0..3 {
        pace(&mut game, 30);
        game.flush();
        assert!(game.write_failure().is_none());
    }
    assert_whole(&game);
    let behind = open(&disk.rebooted(&mut dice(0)));
    assert!(standing(&behind) == standing(&game) && filmed(&behind)[0].1 < 120);
    disk.mend();
    let began = Instant::now();
    while filmed(&open(&disk.rebooted(&mut dice(0)))) != [(0, 120)] {
        assert!(began.elapsed() < Duration::from_secs(60), "it was never tried again");
        std::thread::sleep(Duration::from_millis(100));
    }
    assert_whole(&open(&disk.rebooted(&mut dice(0))));
}

#[test]
fn any_damage_to_a_log_costs_only_film_and_commands_from_before_it_was_found() {
    let (disk, game) = paced(60);
    let (name, log) = log_of(&disk);
    let is_sampled = |damaged: &Vec<u8>| LONG || blake3::hash(damaged).as_bytes()[0] < 9;
    let tried = spoilt(&log).filter(is_sampled).inspect(|damaged| {
        let mut reopened = open(&with_file(&disk, &name, Some(damaged)));
        assert!(reopened.take_notices().is_empty() && standing(&reopened) == standing(&game));
        pace(&mut reopened, 30);
        reopened.apply(Command::Abandon).unwrap();
        let (file, shown) = (reopened.own_replay().unwrap(), filmed(&reopened));
        assert_eq!(shown.last(), Some(&(60, 90)), "{shown:?}");
        assert_eq!(replay(&RULES, &file).unwrap().hash(), reopened.run().unwrap().hash());
    });
    assert!(tried.count() > 100);
}

#[test]
fn a_lost_record_costs_the_rest_of_its_reel_and_the_commands_before_the_checkpoint() {
    let (disk, _) = paced(4000);
    let (name, log) = log_of(&disk);
    let mut records = LogRecord::all_in(&log);
    records.remove(10);
    let game = open(&with_file(&disk, &name, Some(&written(&records))));
    assert_eq!(filmed(&game), [(0, 270), (3600, 4000)]);
    assert_eq!(game.recording().unwrap().first_tick(), 3600);
}

#[test]
fn a_missing_log_or_another_run_s_gives_a_film_that_begins_where_the_run_was_taken_up() {
    let (disk, _) = paced(60);
    let other_disk = SimulatedDisk::new();
    let mut other = open(&other_disk);
    other.start(MOSSROOT, WARDEN, 2).unwrap();
    pace(&mut other, 90);
    other.flush();
    for log in [None, Some(&*log_of(&other_disk).1)] {
        let mut game = open(&with_file(&disk, &log_of(&disk).0, log));
        pace(&mut game, 30);
        assert_eq!((game.take_notices(), filmed(&game)), (vec![], vec![(60, 90)]));
    }
}

#[test]
fn a_panic_in_the_recorder_costs_a_second_of_film_and_nothing_else() {
    let mut rules = Rulebook::new(RULES.content().clone());
    Arc::get_mut(&mut rules).unwrap().shoot = |recorder, run| {
        assert_ne!(run.state().tick, 40, "planted");
        recorder.shoot(run);
    };
    let disk = SimulatedDisk::new();
    let mut game = open_under(&rules, &disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    pace(&mut game, 90);
    game.flush();
    let game = open(&disk.rebooted(&mut dice(0)));
    assert_eq!((filmed(&game), commands(&game).len()), (vec![(0, 30), (61, 90)], 90));
}

#[test]
fn a_log_may_outgrow_the_limit_of_other_files() {
    let (disk, game) = paced(30);
    drop(game);
    let home = tempfile::tempdir().unwrap();
    let open_folder = || {
        SaveGame::open(RULES.clone(), Arc::new(Folder::claim(home.path()).unwrap()), Entitlement::Full, 1)
            .unwrap()
    };
    disk.append(&log_of(&disk).0, &vec![0; MOST_FILE_BYTES]).unwrap();
    disk.contents().iter().for_each(|(name, bytes)| std::fs::write(home.path().join(name), bytes).unwrap());
    pace(&mut open_folder(), 60);
    assert_eq!(tick(&open_folder()), 90);
    assert_whole(&open_folder());
}

#[test]
fn forged_records_that_each_claim_the_rest_of_the_log_are_given_up_on() {
    let (_, sound) = log_of(&paced(0).0);
    let mut log = Vec::new();
    for _ in 0..50_000 {
        log.extend([&sound[..8], &(2_u32 << 20).to_le_bytes(), &[0; 32]].concat());
    }
    log.resize(6 << 20, 0);
    assert_eq!(LogRecord::all_in(&[&sound[..], &log, &sound].concat()), LogRecord::all_in(&sound));
}

#[test]
fn commands_logged_in_an_older_format_go_through_its_step() {
    let (disk, game) = paced(MOST_SINCE_CHECKPOINT + 30);
    let ((name, log), (profile, run)) = (log_of(&disk), sections(&disk));
    let in_format = |format: u32| {
        let (mut log, records, mut mark) = (Vec::new(), LogRecord::all_in(&log), run.log.unwrap());
        mark.last = records[0].write(&mut log);
        for record in &records[1..] {
            mark.last = LogRecord { format, previous: mark.last, ..record.clone() }.write(&mut log);
        }
        let save = save_file(&profile, &StoredRun { log: Some(mark), ..run.clone() });
        with_file(&with_file(&disk, CURRENT, Some(&save)), &name, Some(&log))
    };
    let failing = Migration { step: |tree| tree.each("Steer", |_| Err("planted".into())), ..MIGRATIONS[0] };
    let failing = Rulebook::with(RULES.content().clone(), Retired::embedded(), vec![failing].leak());
    assert_eq!(codec::encode(&open(&in_format(1)).recording()), codec::encode(&game.recording()));
    for game in [open_under(&failing, &in_format(1)), open(&in_format(0)), open(&in_format(FORMAT + 1))] {
        assert_eq!(commands(&game).len(), 30);
    }
}

#[test]
fn a_log_is_removed_once_its_run_has_a_recording_and_the_save_has_let_go_of_it() {
    let (disk, mut game) = paced(30);
    disk.write("run-notes.log", b"the player's own").unwrap();
    let logs = |game: &mut SaveGame| {
        game.flush();
        names(&disk, "run-", ".log").len() - 1
    };
    game.apply(Command::Abandon).unwrap();
    assert_eq!(logs(&mut game), 1);
    game.start(MOSSROOT, WARDEN, 2).unwrap();
    assert_eq!(logs(&mut game), 1);
    game.apply(Command::Abandon).unwrap();
    game.put_away_run();
    assert_eq!((logs(&mut game), names(&disk, "run-", ".hdrun").len()), (0, 2));
}

#[test]
fn the_bytes_written_grow_in_proportion_to_the_run() {
    let (disk, mut game) = paced(0);
    let minutes = [(); 12].map(|()| {
        let before = disk.bytes_written();
        for _ in 0..60 {
            pace(&mut game, 30);
            // So that no save is passed over for a later one.
            game.flush();
        }
        disk.bytes_written() - before
    });
    println!("bytes written in each minute: {minutes:?}; the log: {}", log_of(&disk).1.len());
    assert!(minutes[2..].iter().all(|&bytes| bytes < minutes[1] * 102 / 100), "{minutes:?}");
}
