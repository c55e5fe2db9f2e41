//! An export over an earlier one.

use std::{fs, io::ErrorKind};

use hollowdeep_save::MOST_FILE_BYTES;
use hollowdeep_storage::{EXPORT_DRAFT, export, export_to_path};

use crate::{
    REBOOTS, SimulatedDisk, dice,
    simulated_disk::Trouble::{Full, PowerCut},
};

const NAME: &str = "progress.hollowdeep";
const EARLIER: &[u8] = b"the earlier export";
const LATER: &[u8] = &[7; 100_000];

#[test]
fn a_disk_that_fills_at_any_call_leaves_the_earlier_export_and_no_litter() {
    let mut failures = 0;
    for calls in 0..8 {
        let disk = SimulatedDisk::holding(&[(NAME, EARLIER)]);
        disk.suffer(Full, calls);
        let outcome = export(&*disk, NAME, LATER).map_err(|error| error.kind());
        failures += usize::from(outcome == Err(ErrorKind::StorageFull));
        let expected = if outcome.is_ok() { LATER } else { EARLIER };
        assert!(disk.contents() == [(NAME.into(), expected.into())].into(), "{calls}");
    }
    assert_eq!(failures, 2, "the write and the sync");
}

#[test]
fn a_power_cut_at_any_call_leaves_one_export_or_the_other() {
    let mut dice = dice();
    for calls in 0.. {
        let disk = SimulatedDisk::holding(&[(NAME, EARLIER)]);
        disk.suffer(PowerCut, calls);
        _ = export(&*disk, NAME, LATER);
        for _ in 0..REBOOTS {
            let found = &disk.rebooted(&mut dice).contents()[NAME];
            assert!(found == LATER || disk.has_suffered() && found == EARLIER, "{calls}");
        }
        if !disk.has_suffered() {
            return assert!(calls > 0);
        }
    }
}

#[test]
fn a_draft_that_does_not_read_back_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(NAME);
    fs::write(&path, EARLIER).unwrap();
    let too_long_to_read = vec![7; MOST_FILE_BYTES + 2];
    assert_eq!(export_to_path(&path, &too_long_to_read).unwrap_err().kind(), ErrorKind::InvalidData);
    assert_eq!(fs::read(&path).unwrap(), EARLIER);
}

#[test]
fn a_folder_a_protected_file_and_a_missing_place_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let protected = folder.path().join(NAME);
    fs::write(&protected, EARLIER).unwrap();
    let mut permissions = fs::metadata(&protected).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&protected, permissions).unwrap();
    for name in [NAME, "", "missing/file", EXPORT_DRAFT] {
        assert!(export_to_path(&folder.path().join(name), LATER).is_err(), "{name}");
    }
    assert_eq!(fs::read(&protected).unwrap(), EARLIER);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_private_file_stays_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (link, real) = (folder.path().join("link"), folder.path().join("mi progreso (2) 答"));
    fs::write(&real, EARLIER).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&real, &link).unwrap();
    export_to_path(&link, LATER).unwrap();
    assert!(link.is_symlink() && fs::read(&real).unwrap() == LATER);
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
}

/// The test runs itself again under a limit on file size, so that the system really stops the write halfway.
#[cfg(unix)]
#[test]
fn a_real_write_that_runs_out_of_room_leaves_the_earlier_export() {
    use std::{env, process::Command, thread};

    const PATH: &str = "HOLLOWDEEP_LIMITED_EXPORT";
    if let Some(path) = env::var_os(PATH) {
        return assert_eq!(export_to_path(path.as_ref(), LATER).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(NAME);
    fs::write(&path, EARLIER).unwrap();
    let limited = Command::new("sh")
        .args(["-c", r#"trap "" XFSZ; ulimit -f 8; exec "$0" --exact "$1""#])
        .arg(env::current_exe().unwrap())
        .arg(thread::current().name().unwrap())
        .env(PATH, &path)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&limited.stdout).contains("1 passed"), "{limited:?}");
    assert_eq!(fs::read(&path).unwrap(), EARLIER);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
