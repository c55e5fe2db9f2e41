//! `run --record`, `--data-dir` and `--stop-at`, `resume`, `replay` and `inspect`.

use std::{
    fs,
    process::{Command, Stdio},
};

use hollowdeep_save::{FORMAT, FileKind, MOST_FILE_BYTES, seal_as};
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
    for line in [&format!("{RUN} --stop-at 700"), "resume --data-dir data"] {
        assert_eq!(hollowdeep(home, line).unwrap(), suspended, "{line}");
    }
    assert_eq!(hollowdeep(home, "replay data/current.save").unwrap(), as_replayed(&suspended, 0, true));
    for line in [RUN, "resume --data-dir data --bot band"] {
        assert_eq!(hollowdeep(home, line).unwrap(), unbroken, "{line}");
    }
    for line in ["replay whole.hdrun", "replay data/run-0000000003.hdrun"] {
        assert_eq!(hollowdeep(home, line).unwrap(), as_replayed(&unbroken, 0, true), "{line}");
    }
}

fn as_replayed(report: &Value, first_tick: u32, verified: bool) -> Value {
    let mut report = report.clone();
    (report["first_tick"], report["verified"]) = (first_tick.into(), verified.into());
    report
}

/// A folder named `later`, in which the Warden has more health.
fn write_later_content(home: &TempDir) {
    for (name, text) in hollowdeep_content::files().unwrap() {
        let path = home.path().join("later").join(&name);
        let text = if name.contains("classes") { text.replace("\nhealth = ", "\nhealth = 1") } else { text };
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

#[test]
fn under_other_rules_a_film_is_read_to_its_end_and_a_save_s_is_in_the_log_beside_it() {
    let home = &tempdir().unwrap();
    write_later_content(home);
    let run = hollowdeep(home, &format!("{RUN} --data-dir data --stop-at 2000 --record run.hdrun")).unwrap();
    for file in ["run.hdrun", "data/current.save"] {
        let replayed = hollowdeep(home, &format!("replay {file} --content later")).unwrap();
        assert_eq!(replayed, as_replayed(&run, 0, false), "{file}");
    }
    fs::copy(home.path().join("data/current.save"), home.path().join("alone.save")).unwrap();
    assert!(hollowdeep(home, "replay alone.save").unwrap()["first_tick"].as_u64() > Some(0));
    assert!(hollowdeep(home, "replay alone.save --content later").unwrap_err().contains("its film is lost"));

    let line = "resume --data-dir data --bot band --stop-at 2100 --record spanning.hdrun --content later";
    let spanning = hollowdeep(home, line).unwrap();
    let replayed = hollowdeep(home, "replay spanning.hdrun --content later").unwrap();
    assert_eq!(replayed, as_replayed(&spanning, 0, true));
}

#[test]
fn so_is_a_run_of_format_1() {
    let home = &with_kept_files();
    write_later_content(home);
    let replayed = hollowdeep(home, "replay choice-open.save --content later").unwrap();
    let stored = hollowdeep(home, "inspect choice-open.save").unwrap();
    assert_eq!(replayed["ticks"], stored["run"]["recording"]["state"]["tick"]);
    assert_eq!((&replayed["first_tick"], &replayed["verified"]), (&0.into(), &false.into()));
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

fn with_kept_files() -> TempDir {
    let home = tempdir().unwrap();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/kept/format-1")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    home
}

#[test]
fn inspect_prints_each_kind_of_file_in_today_s_form_whatever_its_format() {
    let home = &with_kept_files();
    let inspect = |file: &str| hollowdeep(home, &format!("inspect {file}")).unwrap();
    let (save, export, recording) = (inspect("late.save"), inspect("late.hollowdeep"), inspect("won.hdrun"));
    assert_eq!([&save["kind"], &export["kind"], &recording["kind"]], ["save", "progress", "recording"]);
    assert_eq!((&save["format"], &save["profile"]), (&1.into(), &export["profile"]));
    assert!(save["profile"]["stash"].as_array().unwrap().len() >= 100);
    assert_eq!(recording["recording"]["state"]["ending"], "won");
    assert!(recording["recording"]["state"]["deeds"]["counts"]["coin"].as_u64() > Some(0));
    assert_eq!(inspect("fresh.save")["run"], Value::Null);

    let played = hollowdeep(home, &format!("{RUN} --data-dir data --stop-at 40 --record new.hdrun")).unwrap();
    let save = inspect("data/current.save");
    let log = inspect(&format!("data/run-{:.16}.log", save["run"]["log"]["run"].as_str().unwrap()));
    assert_eq!(save["run"]["log"]["records"], log["records"].as_array().unwrap().len());
    assert_eq!(inspect("new.hdrun")["film"]["last_tick"], 40);
    assert_eq!(recording["film"]["has_unfilmed_start"], true);
    assert_eq!((&save["format"], &save["run"]["recording"]["hash"]), (&FORMAT.into(), &played["hash"]));
}

#[test]
fn inspect_indents_the_same_tree_without_json_and_minds_no_closed_pipe() {
    let home = &with_kept_files();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowdeep"));
    command.current_dir(home).args(["inspect", "late.save"]);
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(text.lines().count() > 1000);
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), hollowdeep(home, "inspect late.save").unwrap());

    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn inspect_says_why_it_cannot_read_a_file() {
    let home = &with_kept_files();
    let save = fs::read(home.path().join("mid-boss.save")).unwrap();
    let (mut flipped, mut huge) = (save.clone(), save.clone());
    *flipped.last_mut().unwrap() ^= 1;
    huge.resize(MOST_FILE_BYTES + 1, 0);
    for (file, cause) in [
        (Vec::new(), "not the right kind"),
        (b"dear diary".to_vec(), "not the right kind"),
        (save[..save.len() - 1].to_vec(), "damaged: it is cut short"),
        (flipped, "damaged: a checksum is wrong"),
        ([&save[..], &[0]].concat(), "damaged: its sections do not belong together"),
        (seal_as(FORMAT + 1, FileKind::Save, &[]), "newer version"),
        (huge, "too large, at over 8 MiB"),
    ] {
        fs::write(home.path().join("odd"), file).unwrap();
        let complaint = hollowdeep(home, "inspect odd").unwrap_err();
        assert!(complaint.contains("cannot inspect odd") && complaint.contains(cause), "{complaint}");
    }
    assert!(hollowdeep(home, "inspect missing").unwrap_err().contains("cannot inspect missing"));
}
