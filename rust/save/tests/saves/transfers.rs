//! Export and import.

use hollowdeep_core::{haven::Entitlement, run::Command};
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
    assert_eq!((demo.profile(), demo.latest_backup().unwrap()), (&before, None));

    demo.import(&bought.export()).unwrap();
    assert_eq!(demo.entitlement(), Entitlement::Demo);
    assert!(standing(&open(&disk.rebooted(&mut dice(0)))) == (bought.profile().clone(), None));

    demo.import(&demo.latest_backup().unwrap().unwrap()).unwrap();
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
        let reopened = open(&disk.rebooted(&mut dice(call as u64)));
        assert!(
            reopened.export() == before || reopened.latest_backup().unwrap() == Some(before),
            "call {call}"
        );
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
