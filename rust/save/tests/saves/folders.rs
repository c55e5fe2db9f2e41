//! The real disk.

use std::{fs, path::Path, sync::Arc};

use hollowdeep_core::{haven::Entitlement, run::Command};
use hollowdeep_save::*;

use crate::{simulated_disk::SimulatedDisk, support::*};

fn open_folder(path: &Path) -> Result<SaveGame, OpenError> {
    SaveGame::open(RULES.clone(), Arc::new(Folder::claim(path)?), Entitlement::Full, 1)
}

#[test]
fn a_second_copy_of_the_game_is_refused_until_the_first_has_gone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("mis partidas ñ");
    let mut first = open_folder(&path).unwrap();
    first.start(MOSSROOT, WARDEN, 1).unwrap();
    assert!(matches!(open_folder(&path), Err(OpenError::InUse)));
    let before = standing(&first);
    drop(first);
    assert!(standing(&open_folder(&path).unwrap()) == before);
}

#[test]
fn a_save_that_the_system_will_not_read_is_not_taken_for_no_save() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join(CURRENT)).unwrap();
    assert!(matches!(open_folder(home.path()), Err(OpenError::Unreadable(_))));
    assert!(!home.path().join(PREVIOUS).exists());
}

#[test]
fn an_oversized_file_is_set_aside_whole() {
    let (home, size) = (tempfile::tempdir().unwrap(), 4 * MOST_FILE_BYTES as u64);
    fs::File::create(home.path().join(CURRENT)).unwrap().set_len(size).unwrap();
    assert_eq!(open_folder(home.path()).unwrap().take_notices(), [Notice::ProfileSetAside]);
    assert!(fs::read_dir(home.path()).unwrap().any(|file| file.unwrap().metadata().unwrap().len() == size));
}

#[test]
fn on_android_no_film_lies_where_it_is_backed_up_and_recordings_of_format_1_are_still_found() {
    let home = tempfile::tempdir().unwrap();
    let (files, no_backup) = (home.path().join("files"), home.path().join("no_backup"));
    let open_folder = || {
        let folder = Arc::new(Folder::claim_as_on_android(&files).unwrap());
        SaveGame::open(RULES.clone(), folder, Entitlement::Full, 1).unwrap()
    };
    let names = |folder: &Path| -> Vec<_> {
        let names =
            fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.starts_with("run-")).collect()
    };
    let won = open(&SimulatedDisk::holding(&[(CURRENT, &of_format_1("ended.save"))]));
    let (won, old) = (won.profile().records.history.last().unwrap(), of_format_1("won.hdrun"));
    let old_name = format!("run-{:010}.hdrun", won.recording);
    fs::create_dir(&files).unwrap();
    fs::write(files.join(CURRENT), of_format_1("ended.save")).unwrap();
    fs::write(files.join(&old_name), &old).unwrap();

    let mut game = open_folder();
    for runs in 1..=100 {
        assert!(game.stored_replay(won).unwrap().as_ref() == Some(&old));
        game.start(MOSSROOT, WARDEN, 1).unwrap();
        game.apply(Command::Abandon).unwrap();
        game.flush();
        assert_eq!(names(&no_backup).len(), runs + 1, "the recordings, and one log");
        assert_eq!(names(&files), Vec::from_iter((runs < 100).then(|| old_name.clone())));
    }
    game.start(MOSSROOT, WARDEN, 1).unwrap();
    pace(&mut game, 30);
    drop(game);
    assert_whole(&open_folder());

    // As on a new phone, restored from the backup.
    fs::remove_dir_all(&no_backup).unwrap();
    let mut game = open_folder();
    assert_eq!((game.take_notices(), tick(&game)), (vec![], 30));
}
