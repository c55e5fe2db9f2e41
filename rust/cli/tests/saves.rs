//! `run --record`, `--data-dir` and `--stop-at`, `resume` and `replay`.

use std::{fs, process::Command};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

const RUN: &str = "run --world mossroot --class warden --seed 3 --bot band";

/// The one JSON result, or the complaint with its line wrapping undone.
fn hollowdeep(home: &TempDir, line: &str) -> Result<Value, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowdeep"));
    let output = command.current_dir(home).args(line.split_whitespace()).arg("--json").output().unwrap();
    if output.status.success() {
        return Ok(serde_json::from_slice(&output.stdout).unwrap());
    }
    let message = String::from_utf8(output.stderr).unwrap();
    Err(message.split_whitespace().filter(|word| !["|", "│"].contains(word)).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_suspended_run_resumed_ends_as_the_unbroken_one_and_replays_to_it() {
    let home = &tempdir().unwrap();
    let unbroken = hollowdeep(home, &format!("{RUN} --record whole.hdrun")).unwrap();
    let suspended = hollowdeep(home, &format!("{RUN} --data-dir data --stop-at 700")).unwrap();
    assert_eq!((&suspended["outcome"], &suspended["ticks"]), (&"suspended".into(), &700.into()));
    for line in [&format!("{RUN} --stop-at 700"), "resume --data-dir data", "replay data/current.save"] {
        assert_eq!(hollowdeep(home, line).unwrap(), suspended, "{line}");
    }
    let lines =
        [RUN, "resume --data-dir data --bot band", "replay whole.hdrun", "replay data/run-0000000003.hdrun"];
    for line in lines {
        assert_eq!(hollowdeep(home, line).unwrap(), unbroken, "{line}");
    }
}

#[test]
fn what_cannot_be_done_is_named_and_harms_no_save() {
    let home = &tempdir().unwrap();
    let suspended =
        hollowdeep(home, &format!("{RUN} --data-dir data --stop-at 40 --record cut.hdrun")).unwrap();
    let recording = fs::read(home.path().join("cut.hdrun")).unwrap();
    fs::write(home.path().join("cut.hdrun"), &recording[..recording.len() - 1]).unwrap();
    for (line, cause) in [
        (&*format!("{RUN} --data-dir data"), "a run is suspended"),
        (&format!("{RUN} --count 2 --record two.hdrun"), "one run"),
        ("resume --data-dir nowhere", "there is no save in nowhere"),
        ("resume --data-dir data --bot nobody", "there is no bot"),
        ("replay cut.hdrun", "cut short"),
        ("replay data/lock", "not the right kind"),
        ("replay missing.hdrun", "cannot replay missing.hdrun"),
    ] {
        let complaint = hollowdeep(home, line).unwrap_err();
        assert!(complaint.contains(cause), "{line}: {complaint}");
    }
    assert!(!home.path().join("nowhere").exists());
    assert_eq!(hollowdeep(home, "resume --data-dir data").unwrap(), suspended);
}
