//! `prove`, as a designer types it.

use std::{fs, process::Command};

use serde_json::Value;

/// Whether `prove ceilings` succeeds on the game's content with `extra` added, and its one line.
fn ceilings(extra: &str) -> (bool, Value) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        hollowdeep_content::files().unwrap().into_iter().chain([("extra.toml".into(), extra.into())])
    {
        fs::write(folder.path().join(name.replace('/', "_")), text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowdeep"));
    let output =
        command.args(["prove", "ceilings", "--json", "--content"]).arg(folder.path()).output().unwrap();
    (output.status.success(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn one_proof_runs_alone_and_a_no_fails_the_command() {
    let (succeeded, line) = ceilings("[page.extra]\nname = \"Extra\"\nlore = \"Unread.\"\n");
    assert!(succeeded && line["proof"] == "ceilings" && line["holds"] == true, "{line}");
    let (succeeded, line) = ceilings("[plan.lost]\ngear = \"padded_coat\"\ncost = { coin = 900 }\n");
    assert!(!succeeded && line["holds"] == false, "{line}");
    assert_eq!(line["failures"][0]["subject"], "plan.lost");
}
