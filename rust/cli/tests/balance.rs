//! `hollowdeep balance`, as a designer uses it.

use std::{fs, path::Path, process::Command};

/// Whether it passed, and all that it printed, for three of the Warden's runs in Mossroot.
fn balance(folder: &Path, more: &[&str]) -> (bool, String) {
    let narrow = "balance --parts bands --world mossroot --class warden --seeds 3".split(' ');
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowdeep"));
    let output = command.current_dir(folder).args(narrow).args(more).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_sample_is_no_pass_and_its_report_compares_two_folders() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in hollowdeep_content::files().unwrap() {
        let path = folder.path().join("<frail>").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace("\nflask_heals = ", "\nflask_heals = 5 # ")).unwrap();
    }
    let (passed, said) = balance(folder.path(), &["--report", "report.html", "--against", "<frail>"]);
    assert!(!passed && said.contains("undecided"), "{said}");
    let page = fs::read_to_string(folder.path().join("report.html")).unwrap();
    assert!(page.contains("<g class=\"series0\">") && page.contains("<g class=\"series1\">"));
    assert!(page.contains("&lt;frail&gt;") && page.contains("mossroot warden"));
    assert!(!["src=", "href=", "url(", "NaN"].iter().any(|outside| page.contains(outside)));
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
    balance(folder.path(), &["--summary", "summary.jsonl"]);
    let mut tally: serde_json::Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    tally["ends"] = "SSS".into();
    fs::write(&path, tally.to_string()).unwrap();
    let (passed, said) = balance(folder.path(), &["--summary", "summary.jsonl", "--audit", "a commit"]);
    assert!(!passed && said.contains("RULES_VERSION") && said.contains("`S"), "{said}");
}
