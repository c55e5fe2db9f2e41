//! Generations, the two copies, and the other files of a folder.

use std::{io::ErrorKind, sync::Arc};

use hollowdeep_core::{
    codec,
    haven::{Entitlement, Profile},
    id::Id,
    progression::{Day, SeedCode},
    run::{Command, Setup, Steer},
};
use hollowdeep_save::*;

use crate::{
    simulated_disk::{SimulatedDisk, Trouble},
    support::*,
};

fn started() -> (Arc<SimulatedDisk>, SaveGame) {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    game.flush();
    (disk, game)
}

fn holding(current: &[u8], previous: &[u8]) -> Arc<SimulatedDisk> {
    SimulatedDisk::holding(&[(CURRENT, current), (PREVIOUS, previous)])
}

/// Whether opening the folder tries to write to it.
fn is_written_on_opening(disk: &Arc<SimulatedDisk>) -> bool {
    disk.suffer(Trouble::Full, 0);
    let mut game = open(disk);
    game.save_if_due();
    game.flush();
    game.write_failure().is_some()
}

#[test]
fn the_generation_goes_up_by_one_at_each_turn_and_names_the_recording() {
    let (disk, mut game) = started();
    assert_eq!((stored_generation(&disk), game.kind()), (2, Some(RunKind::Descent)));
    game.apply(STEP).unwrap();
    assert!(!game.apply(Command::Abandon).unwrap().is_empty());
    assert_eq!((stored_generation(&disk), commands(&game)), (3, vec![STEP, Command::Abandon]));
    let recording = game.recording().unwrap();
    assert!(matches!(recording.origin, RecordingOrigin::Start(_)) && recording.beginning(&RULES).is_ok());
    assert_eq!(disk.read("run-0000000003.hdrun").ok(), game.own_replay());
    game.put_away_run();
    game.flush();
    assert_eq!(stored_generation(&disk), 4);
    let before = game.export();
    game.import(&before).unwrap();
    assert_eq!((stored_generation(&disk), latest_backup(&disk)), (5, Some(before)));
}

#[test]
fn a_new_profile_begins_past_the_generations_that_files_are_named_for() {
    for (name, generation) in [
        ("run-0000000041.hdrun", 42),
        ("before-import-0499999999-ab.hollowdeep", 500_000_000),
        ("run-0500000000.hdrun", 1),
    ] {
        let disk = SimulatedDisk::holding(&[(name, b"")]);
        assert_eq!((open(&disk).take_notices(), stored_generation(&disk)), (vec![], generation));
    }
}

#[test]
fn a_sound_folder_is_opened_without_a_write_and_any_other_is_put_right() {
    let (disk, mut game) = started();
    let live = disk.read(CURRENT).unwrap();
    game.apply(Command::Abandon).unwrap();
    game.put_away_run();
    game.flush();
    let idle = disk.read(CURRENT).unwrap();
    assert!(!is_written_on_opening(&holding(&live, &live)) && !is_written_on_opening(&holding(&idle, &idle)));
    assert!(is_written_on_opening(&holding(&idle, &live)), "the copies are in different generations");
    assert!(is_written_on_opening(&holding(&live, &live[..live.len() - 1])));
    assert!(is_written_on_opening(&SimulatedDisk::holding(&[(CURRENT, &idle)])));
}

#[test]
fn a_save_whose_sections_do_not_belong_together_is_kept() {
    let (profile, run) = sections(&started().0);
    let [with_run, without] =
        [true, false].map(|has_run| codec::encode(&StoredProfile { has_run, ..profile.clone() }));
    let [own, other] =
        [0, 1].map(|later| codec::encode(&StoredRun { generation: run.generation + later, ..run.clone() }));
    let set_aside = [Notice::RunSetAside];
    for (sections, has_run, notices) in [
        (vec![with_run.clone(), other], false, &set_aside[..]),
        (vec![with_run.clone()], false, &set_aside),
        (vec![with_run, own.clone(), vec![]], true, &[]),
        (vec![without.clone(), own], false, &[]),
        (vec![without, vec![]], false, &[]),
    ] {
        let file = seal(FileKind::Save, &sections);
        let disk = SimulatedDisk::holding(&[(CURRENT, &file)]);
        let mut game = open(&disk);
        assert_eq!(
            (game.run().is_some(), &game.take_notices()[..], names(&disk, "kept-", "").len()),
            (has_run, notices, 1)
        );
    }
}

#[test]
fn falling_back_is_told_for_a_profile_alone_and_for_a_run_alone() {
    let idle = SimulatedDisk::new();
    drop(open(&idle));
    for sound in [idle, started().0].map(|disk| disk.read(CURRENT).unwrap()) {
        let disk = holding(&sound[..sound.len() - 1], &sound);
        assert_eq!(open(&disk).take_notices(), [Notice::FellBack]);
    }
}

#[test]
fn the_previous_copy_is_the_save_before_and_a_wrong_checksum_leads_to_it() {
    let (disk, mut game) = started();
    let before = disk.read(CURRENT).unwrap();
    assert!(disk.read(PREVIOUS).unwrap() == before, "a new generation goes into both copies");
    game.apply(STEP).unwrap();
    game.flush();
    assert!(disk.read(PREVIOUS).unwrap() == before);
    let mut current = disk.read(CURRENT).unwrap();
    current[16] ^= 1;
    assert_eq!(open(&holding(&current, &before)).take_notices(), [Notice::FellBack]);
}

#[test]
fn an_update_keeps_the_old_file_only_if_it_changed_something() {
    let mut changed = opening();
    changed.hero.quick = Some(Id::of("gone"));
    for (state, kept) in [(opening(), 0), (changed, 1)] {
        let (profile, mut run) = stored(state);
        // So that the replay does not arrive.
        let RecordingOrigin::Midway(checkpoint) = &mut run.recording.origin else {
            panic!("it is stored so")
        };
        checkpoint.hero.purse.coin += 1;
        let disk = SimulatedDisk::holding(&[(CURRENT, &save_file(&profile, &run))]);
        assert_eq!(
            (open(&disk).take_notices(), names(&disk, "kept-", "").len()),
            (vec![Notice::Updated], kept)
        );
    }
}

#[test]
fn a_recording_that_a_kill_prevented_is_written_on_opening() {
    let (disk, mut game) = started();
    game.apply(STEP).unwrap();
    game.flush();
    drop(open(&disk.rebooted(&mut dice(0))));
    assert_eq!(names(&disk, "run-", ".hdrun"), [""; 0]);
    game.apply(Command::Abandon).unwrap();
    let (file, name) = (game.own_replay().unwrap(), "run-0000000003.hdrun");
    for left in [None, Some(&file[..file.len() / 2])] {
        let disk = with_file(&disk, name, left);
        drop(open(&disk));
        assert!(disk.read(name).unwrap() == file);
    }
}

#[test]
fn a_checkpoint_is_taken_on_each_floor_and_after_each_minute() {
    let mut state = opening();
    state.hero.at_stairs = true;
    let (profile, run) = stored(state);
    let disk = SimulatedDisk::holding(&[(CURRENT, &save_file(&profile, &run))]);
    let mut game = open(&disk);
    let mut commands_after = |command, times| {
        (0..times).for_each(|_| _ = game.apply(command).unwrap());
        game.flush();
        sections(&disk).1.recording.journal.count()
    };
    let stand = Command::Step(Steer::STAND);
    assert_eq!(commands_after(Command::Descend(0), 1), 0);
    assert_eq!(commands_after(stand, MOST_SINCE_CHECKPOINT - 1), u64::from(MOST_SINCE_CHECKPOINT) - 1);
    assert_eq!(commands_after(stand, 1), 0);
}

#[test]
fn the_commands_begin_again_only_past_their_limit_and_the_film_goes_on() {
    let (disk, _) = with_loot();
    let (profile, mut run) = sections(&disk);
    run.log.as_mut().unwrap().commands = MOST_COMMANDS - 1;
    let disk = with_file(&disk, CURRENT, Some(&save_file(&profile, &run)));
    let mut game = open(&disk);
    game.apply(STEP).unwrap();
    assert_eq!(game.recording().unwrap().first_tick(), 0);
    pace(&mut game, 3);
    game.flush();
    let mut reopened = open(&disk.rebooted(&mut dice(0)));
    assert_eq!((reopened.take_notices(), commands(&reopened).len()), (vec![], 2));
    assert_eq!(filmed(&reopened), [(0, tick(&game))]);
}

#[test]
fn the_largest_file_is_read_and_a_larger_one_is_not() {
    let empty = seal(FileKind::Progress, &[vec![]]).len();
    let of_size = |size: usize| seal(FileKind::Progress, &[vec![0; size - empty]]);
    assert_eq!(MOST_FILE_BYTES, 8 * 1024 * 1024);
    assert!(unseal(FileKind::Progress, &of_size(MOST_FILE_BYTES)).is_ok());
    assert!(unseal(FileKind::Progress, &of_size(MOST_FILE_BYTES + 1)).is_err());
}

#[test]
fn the_largest_file_can_be_kept_and_no_file_has_a_third_section() {
    let mut file = seal(FileKind::Save, &[]);
    file.resize(MOST_FILE_BYTES, 0);
    let disk = SimulatedDisk::holding(&[(CURRENT, &file)]);
    assert!(open(&disk).write_failure().is_none() && disk.holds(&file));
    let file = seal(FileKind::Save, &[vec![], vec![], vec![]]);
    assert!(
        unseal(FileKind::Save, &file).unwrap().sections.iter().map(Result::is_ok).eq([true, true, false])
    );
}

#[test]
fn a_file_from_a_newer_version_says_so_and_one_from_older_rules_is_read() {
    let (_, mut game) = started();
    game.apply(Command::Abandon).unwrap();
    let renumbered = |mut file: Vec<u8>, at: usize, by: i8| {
        file[at] = file[at].wrapping_add_signed(by);
        let checksum = blake3::hash(&file[..16]);
        file[16..48].copy_from_slice(checksum.as_bytes());
        file
    };
    for at in [8, 12] {
        let recording = renumbered(game.recording().unwrap().to_file(), at, 1);
        assert_eq!(replay(&RULES, &recording).unwrap_err(), FileError::Newer.into());
        assert_eq!(game.import(&renumbered(game.export(), at, 1)), Err(FileError::Newer.into()));
    }
    assert_eq!(game.import(&renumbered(game.export(), 12, -1)), Ok(()));
}

#[test]
fn the_terms_of_a_run_reach_it() {
    let disk = SimulatedDisk::new();
    let mut game = SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Demo, 1).unwrap();
    game.set_entitlement(Entitlement::Full);
    assert_eq!(game.entitlement(), Entitlement::Full);
    let mut veteran = Profile::new(RULES.content(), 1, Entitlement::Full);
    veteran.wins.insert(MOSSROOT, 1);
    game.import(&seal(FileKind::Progress, &[codec::encode(&veteran)])).unwrap();
    let vow = RULES.content().vows_for(hollowdeep_core::content::VowUse::Stone)[0];
    game.swear(vow, true).unwrap();
    game.set_gentle(true);
    let starts: [fn(&mut SaveGame) -> _; 4] = [
        |game| game.start_daily(Day(9)),
        |game| game.start_daily(Day(9)),
        |game| game.start_seeded(SeedCode { world: MOSSROOT, seed: 4 }, WARDEN),
        |game| game.start_trial(Setup::fresh(MOSSROOT, WARDEN, 4)),
    ];
    let terms = starts.map(|start| {
        start(&mut game).unwrap();
        game.apply(Command::Abandon).unwrap();
        let setup = &game.run().unwrap().state().setup;
        (game.kind().unwrap(), setup.gentle, setup.stone_vows(RULES.content()))
    });
    let expected =
        [(RunKind::Daily(Day(9)), true, 0), (RunKind::Practice(Day(9)), true, 0), (RunKind::Seeded, true, 1)];
    assert_eq!((&terms[..3], terms[3]), (&expected[..], (RunKind::Trial, false, 0)));
}

#[test]
fn a_real_folder_lists_syncs_and_removes_and_reports_what_it_cannot() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::claim(&home.path().join("data")).unwrap();
    folder.write("large", &vec![0; MOST_FILE_BYTES + 9]).unwrap();
    assert_eq!(folder.read("large").unwrap().len(), MOST_FILE_BYTES + 1);
    folder.remove("large").unwrap();
    assert_eq!(folder.list().unwrap(), ["lock"]);
    assert_eq!(folder.sync("large").unwrap_err().kind(), ErrorKind::NotFound);
    if cfg!(unix) {
        drop(home);
        assert_eq!(folder.sync_names().unwrap_err().kind(), ErrorKind::NotFound);
    }
}
