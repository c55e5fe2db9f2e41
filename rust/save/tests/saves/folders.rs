//! The real disk.

use std::{fs, path::Path, sync::Arc};

use hollowdeep_core::haven::Entitlement;
use hollowdeep_save::*;

use crate::support::*;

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
