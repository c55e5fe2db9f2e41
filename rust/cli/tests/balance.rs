//! `hollowdeep balance`, as a designer uses it.

use std::{fs, path::Path, process::Command};

/// Whether it passed, and all that it printed, for three of the Warden's runs in Mossroot.
fn balance(folder: &Path, more: &[&str]) -> (bool, String) {
    let narrow = "balance --parts bands --world mossroot --class warden --seeds 3".split(' ');
    hollowdeep(folder, &narrow.chain(more.iter().copied()).collect::<Vec<_>>())
}

fn hollowdeep(folder: &Path, args: &[&str]) -> (bool, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_hollowdeep")).current_dir(folder).args(args).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn copy_content(to: &Path, edit: impl Fn(String) -> String) {
    for (name, text) in hollowdeep_content::files().unwrap() {
        let path = to.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, edit(text)).unwrap();
    }
}

#[test]
fn a_sample_is_neither_an_error_nor_a_pass_and_its_report_compares_two_folders() {
    let folder = tempfile::tempdir().unwrap();
    copy_content(&folder.path().join("<frail>"), |text| {
        text.replace("\nflask_heals = ", "\nflask_heals = 5 # ")
    });
    let (passed, said) = balance(folder.path(), &["--report", "report.html", "--against", "<frail>"]);
    assert!(passed && said.contains("This is a sample") && said.contains("flask_heals: 5 -> "), "{said}");
    let page = fs::read_to_string(folder.path().join("report.html")).unwrap();
    assert!(!["holds", "FAILS", "undecided"].iter().any(|verdict| said.contains(&format!("\n{verdict}"))));
    assert!(page.contains("<g class=\"series0\">") && page.contains("<g class=\"series1\">"));
    assert!(page.contains("&lt;frail&gt;") && !page.contains("<frail>") && page.contains("mossroot warden"));
    assert!(page.contains("What each monster costs in mossroot") && page.contains("Runs won, %"));
    assert!(!["src=", "href=", "url(", "NaN"].iter().any(|outside| page.contains(outside)));
}

#[test]
fn a_run_that_is_stopped_is_still_an_error() {
    let (passed, said) = hollowdeep(Path::new("."), &["balance", "--parts", "bands", "--minutes", "0"]);
    assert!(!passed && said.contains("undecided"), "{said}");
}

#[test]
fn a_designer_keeps_a_baseline_learns_what_an_edit_did_and_keeps_another() {
    let kit = tempfile::tempdir().unwrap();
    let run = |args: &str| {
        hollowdeep(kit.path(), &format!("--content content balance {args}").split(' ').collect::<Vec<_>>())
    };
    fs::create_dir(kit.path().join("godot")).unwrap();
    copy_content(&kit.path().join("content"), |text| text);
    let (passed, said) = run("--against");
    assert!(!passed && said.contains("--keep-baseline"), "{said}");
    assert!(run("--keep-baseline").0);

    copy_content(&kit.path().join("content"), |text| {
        text.replace("[monster.puffcap]", "[monster.puffcap]\nflies = true")
    });
    let (passed, said) = run("--against --class warden --seeds 1");
    let wanted = ["flies: false -> true", "What it did in mossroot", "Damage that each costs", "In short"];
    assert!(passed && wanted.iter().all(|part| said.contains(part)), "{said}");
    assert!(!["cinderhall", "NaN", "inf", "REAL\n"].iter().any(|part| said.contains(part)), "{said}");

    assert!(said.contains("mossroot: NO CLEAR CHANGE"), "{said}");

    assert!(run("--keep-baseline").0 && run("--against").1.contains("none was played"));
    let monsters = |folder: &str| {
        fs::read_to_string(kit.path().join(folder).join("worlds/mossroot/monsters.toml")).unwrap()
    };
    assert!(monsters("baseline") == monsters("content") && monsters("baseline-1") != monsters("content"));
}

#[test]
fn a_large_edit_gets_a_plain_verdict() {
    let folder = tempfile::tempdir().unwrap();
    copy_content(&folder.path().join("before"), |text| text);
    copy_content(&folder.path().join("after"), |text| {
        text.replace("[monster.cellar_rat]", "[monster.cellar_rat]\nstats = { health = 1000, armour = 75 }")
    });
    let args = "--content after balance --against before --world mossroot --class warden --seeds 40";
    let (passed, said) = hollowdeep(folder.path(), &args.split(' ').collect::<Vec<_>>());
    assert!(passed && said.contains(" HARDER\n") && said.contains("OUTSIDE the 25 to 45%"), "{said}");
}

#[test]
fn a_damaged_summary_is_named_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("summary.jsonl"), "<<<<<<< HEAD\n").unwrap();
    let (passed, said) = balance(folder.path(), &["--summary", "summary.jsonl"]);
    assert!(!passed && said.contains("summary.jsonl") && said.contains("line 1"), "{said}");
    assert_eq!(fs::read_to_string(folder.path().join("summary.jsonl")).unwrap(), "<<<<<<< HEAD\n");
}

#[test]
fn an_audit_refuses_a_summary_that_was_edited() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("summary.jsonl");
    let (_, said) = balance(folder.path(), &["--summary", "summary.jsonl"]);
    assert!(said.contains("What each monster costs in mossroot, over 3 runs"), "{said}");
    let mut tally: serde_json::Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    tally["ends"] = "SSS".into();
    fs::write(&path, tally.to_string()).unwrap();
    let (passed, said) = balance(folder.path(), &["--summary", "summary.jsonl", "--audit", "a commit"]);
    assert!(!passed && said.contains("RULES_VERSION") && said.contains("`S"), "{said}");
}
