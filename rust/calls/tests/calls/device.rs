//! The library's part of the device check. The in-engine tests see it pass and fail.

use std::{fs, thread, time::Duration};

use hollowdeep_calls::CallError;

use crate::opened;

#[test]
fn a_game_with_saves_neither_checks_nor_takes_up_the_fight() {
    let (folder, mut host) = (tempfile::tempdir().unwrap(), opened(true));
    let path = folder.path().display().to_string();
    host.start_device_check(path.clone()).unwrap();
    assert_eq!(host.open_saves(path.clone()), Ok(true));
    while host.device_checks().unwrap().boss.is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(host.device_checks().unwrap().boss.unwrap().fault, "");
    assert_eq!(host.take_up_boss_fight(), Err(CallError::Missing("boss fight".into())));
    assert!(host.start_device_check(path).unwrap_err().to_string().contains("a game that has saves"));
    assert_eq!(host.is_running(), Ok(false));
}

#[test]
fn a_check_that_is_dropped_leaves_nothing_not_even_what_a_kill_left() {
    let (folder, mut host) = (tempfile::tempdir().unwrap(), opened(true).spectator());
    fs::create_dir(folder.path().join("device-check")).unwrap();
    fs::write(folder.path().join("device-check/current.save"), "torn").unwrap();
    host.start_device_check(folder.path().display().to_string()).unwrap();
    drop(host);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
