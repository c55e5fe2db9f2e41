//! Export and import.

use hollowdeep_core::{
    haven::Entitlement,
    progression::Day,
    run::{Command, Ending},
};
use hollowdeep_save::*;

use crate::{
    simulated_disk::{SimulatedDisk, Trouble},
    support::*,
};

fn veteran() -> SaveGame {
    let (_, mut game) = with_loot();
    game.apply(Command::Abandon).unwrap();
    game
}

#[test]
fn progress_crosses_without_the_run_or_the_purchase_and_can_be_undone() {
    let mut bought = veteran();
    bought.start(MOSSROOT, WARDEN, 2).unwrap();
    let disk = SimulatedDisk::new();
    let mut demo = SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Demo, 7).unwrap();
    let before = demo.profile().clone();
    assert_eq!(demo.preview_import(&bought.export()), Ok(ProfileSummary::of(bought.profile())));
    assert_eq!((demo.profile(), latest_backup(&disk)), (&before, None));

    demo.import(&bought.export()).unwrap();
    assert_eq!(demo.entitlement(), Entitlement::Demo);
    assert!(standing(&open(&disk.rebooted(&mut dice(0)))) == (bought.profile().clone(), None));

    demo.import(&latest_backup(&disk).unwrap()).unwrap();
    assert_eq!(demo.profile(), &before);
}

#[test]
fn no_crash_leaves_an_import_without_its_backup() {
    let file = veteran().export();
    for call in 0..16 {
        let disk = SimulatedDisk::new();
        let mut game = open(&disk);
        let before = game.export();
        disk.suffer(Trouble::PowerCut, call);
        game.import(&file).unwrap();
        let disk = disk.rebooted(&mut dice(call as u64));
        let reopened = open(&disk);
        assert!(reopened.export() == before || latest_backup(&disk) == Some(before), "call {call}");
    }
}

#[test]
fn other_files_and_a_live_run_are_refused_and_nothing_changes() {
    let (disk, mut game) = with_loot();
    assert_eq!(game.import(&game.export()), Err(ImportError::RunLive));
    game.apply(Command::Abandon).unwrap();
    let before = disk.contents();
    for file in [Vec::new(), b"dear diary".to_vec(), disk.read(CURRENT).unwrap()] {
        assert_eq!(game.import(&file), Err(FileError::Foreign.into()));
    }
    assert!(disk.contents() == before);
}

#[test]
fn a_daily_that_was_played_here_stays_practice_when_older_progress_is_imported() {
    let disk = SimulatedDisk::new();
    let mut game = open(&disk);
    let older = game.export();
    game.start_daily(Day(9)).unwrap();
    game.apply(Command::Abandon).unwrap();
    let first_attempt = game.profile().records.dailies.clone();
    for _ in 0..2 {
        game.import(&older).unwrap();
    }
    let mut game = open(&disk.rebooted(&mut dice(0)));
    assert_eq!((game.profile().runs, &game.profile().records.dailies), (0, &first_attempt));
    assert!(game.stored_replay(&first_attempt[0]).unwrap().is_some());
    let kinds = [9, 10].map(|day| {
        game.start_daily(Day(day)).unwrap();
        game.apply(Command::Abandon).unwrap();
        game.kind().unwrap()
    });
    assert_eq!(kinds, [RunKind::Practice(Day(9)), RunKind::Daily(Day(10))]);
}

#[test]
fn a_run_from_another_device_is_not_here_and_is_never_mistaken_for_one_that_is() {
    let (device_a, mut device_b) = (veteran(), open(&SimulatedDisk::new()));
    device_b.start(MOSSROOT, WARDEN, 2).unwrap();
    device_b.apply(Command::Abandon).unwrap();
    let (theirs, ours) =
        (&device_a.profile().records.history[0], device_b.profile().records.history[0].clone());
    assert_eq!(theirs.recording, ours.recording);
    device_b.import(&device_a.export()).unwrap();
    assert_eq!(device_b.stored_replay(theirs).unwrap(), None);
    assert!(Recording::from_file(&device_b.stored_replay(&ours).unwrap().unwrap()).unwrap().is_of(&ours));
}

#[test]
fn an_imported_win_is_never_shown_as_a_run_that_was_abandoned_here() {
    let win = |seed| {
        let mut game = open(&SimulatedDisk::new());
        game.set_gentle(true);
        game.start(MOSSROOT, WARDEN, seed).unwrap();
        play_until(&mut game, |_| false);
        (game.run().unwrap().ending() == Some(Ending::Won)).then_some(game)
    };
    let (device_a, mut device_b) = ((1..20).find_map(win).unwrap(), open(&SimulatedDisk::new()));
    device_b.start(MOSSROOT, WARDEN, 2).unwrap();
    device_b.apply(Command::Abandon).unwrap();
    let won = &device_a.profile().records.history[0];
    assert_eq!(won.recording, device_b.profile().records.history[0].recording);
    device_b.import(&device_a.export()).unwrap();
    let shown = device_b.stored_replay(won).unwrap();
    assert_eq!(shown.map(|file| Recording::from_file(&file).unwrap().state.ending), None);
}

#[test]
fn no_run_after_an_import_takes_the_name_of_an_imported_one() {
    let mut game = open(&SimulatedDisk::new());
    game.import(&of_format_1("late.hollowdeep")).unwrap();
    game.start(MOSSROOT, WARDEN, 2).unwrap();
    game.apply(Command::Abandon).unwrap();
    let (latest, imported) = game.profile().records.history.split_last().unwrap();
    assert!(imported.iter().all(|record| record.recording < latest.recording));
}

#[test]
fn a_late_profile_behind_a_fresh_one_is_kept_as_a_backup_whenever_the_power_is_cut() {
    let (fresh, late) = (of_format_1("fresh.save"), of_format_1("late.save"));
    let late_profile = open(&SimulatedDisk::holding(&[(CURRENT, &late)])).profile().clone();
    for call in 0.. {
        let disk = SimulatedDisk::holding(&[(CURRENT, &fresh), (PREVIOUS, &late)]);
        disk.suffer(Trouble::PowerCut, call);
        let notices =
            SaveGame::open(RULES.clone(), disk.clone(), Entitlement::Full, 1).map(|mut it| it.take_notices());
        let (was_cut, disk) = (disk.has_suffered(), disk.rebooted(&mut dice(call as u64)));
        let mut game = open(&disk);
        let backups = names(&disk, "before-import-", ".hollowdeep");
        assert_eq!((game.profile().runs, backups.len()), (0, 1), "call {call}");
        game.import(&disk.read(&backups[0]).unwrap()).unwrap();
        assert!(*game.profile() == late_profile, "call {call}");
        if !was_cut {
            return assert_eq!(
                (notices.unwrap(), game.take_notices()),
                (vec![Notice::OtherProgressKept], vec![])
            );
        }
    }
}

#[test]
fn so_is_a_later_save_of_the_same_profile_and_not_an_earlier_one() {
    let (disk, mut game) = with_loot();
    let earlier = disk.read(CURRENT).unwrap();
    game.apply(Command::Abandon).unwrap();
    let later = disk.read(CURRENT).unwrap();
    let notices = [(&earlier, &later), (&later, &earlier)].map(|(current, previous)| {
        open(&SimulatedDisk::holding(&[(CURRENT, current), (PREVIOUS, previous)])).take_notices()
    });
    assert_eq!(notices, [vec![Notice::OtherProgressKept], vec![]]);
}
