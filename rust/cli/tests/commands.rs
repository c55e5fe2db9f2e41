//! `content`, `floor` and `run`, as a designer types them.

use std::{fs, path::Path, process::Command};

use rstest::rstest;
use serde_json::Value;

struct Ran {
    succeeded: bool,
    out: String,
    /// With its line wrapping undone.
    message: String,
}

fn hollowdeep(line: &str, folder: Option<&Path>, threads: u32) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowdeep"));
    command.args(line.split_whitespace()).env("RAYON_NUM_THREADS", threads.to_string());
    if let Some(folder) = folder {
        command.arg("--content").arg(folder);
    }
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    let words: Vec<_> = message.split_whitespace().filter(|word| !["|", "│"].contains(word)).collect();
    Ran {
        succeeded: output.status.success(),
        out: String::from_utf8(output.stdout).unwrap(),
        message: words.join(" "),
    }
}

fn records(line: &str, threads: u32) -> Vec<Value> {
    let ran = hollowdeep(&format!("{line} --json"), None, threads);
    assert!(ran.succeeded, "{}", ran.message);
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_content_folder_checks_and_counts_as_the_copy_built_in() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    let ran = hollowdeep("content check", Some(&folder), 1);
    assert!(ran.succeeded && ran.out.contains("no faults"), "{}", ran.message);
    let counts = &records("content stats", 1)[0];
    assert_eq!((&counts["classes"], &counts["worlds"]), (&4.into(), &4.into()));
    assert_eq!(["monsters", "bosses", "encounters", "events"].map(|kind| &counts[kind]), [44, 14, 66, 32]);
    assert_eq!(["rungs", "callings", "pages"].map(|kind| &counts[kind]), [12, 8, 48]);
    assert!(counts["lines"].as_u64() >= Some(300));
    let from_folder = hollowdeep("content stats --json", Some(&folder), 1).out;
    assert_eq!(&serde_json::from_str::<Value>(&from_folder).unwrap(), counts);
}

#[test]
fn floors_mark_their_entry_and_stairs() {
    let floors = records("floor --world cinderhall --seed 7 --floor 2 --way 1 --count 3", 1);
    assert_eq!(floors.iter().map(|floor| &floor["seed"]).collect::<Vec<_>>(), [7, 8, 9]);
    for floor in &floors {
        for (key, glyph) in [("entry", '<'), ("stairs", '>')] {
            let [col, row]: [usize; 2] = serde_json::from_value(floor[key].clone()).unwrap();
            assert_eq!(floor["rows"][row].as_str().unwrap().chars().nth(col), Some(glyph));
            assert!(floor["walkable"].as_str().unwrap().contains(glyph));
        }
    }
}

#[test]
fn runs_come_in_seed_order_and_the_same_on_any_number_of_cores() {
    let line = "run --world mossroot --class emberwright --bot band --seed 3 --count 6";
    let runs = records(line, 3);
    assert_eq!(runs, records(line, 1));
    assert_eq!(runs.iter().map(|run| &run["seed"]).collect::<Vec<_>>(), [3, 4, 5, 6, 7, 8]);
    assert_ne!(runs[0]["hash"], runs[1]["hash"]);
    for run in &runs {
        assert!(run["outcome"] == "won" || run["outcome"] == "died", "{run}");
        assert_eq!(run["cause"].is_string(), run["outcome"] == "died", "{run}");
        assert!(["ticks", "depth", "level"].iter().all(|&key| run[key].as_u64() > Some(0)), "{run}");
    }
}

#[test]
fn a_run_lists_what_it_has_met() {
    let line = "run --world mossroot --class warden --bot steady --seed 1";
    let met = |line: &str| serde_json::from_value::<Vec<String>>(records(line, 1)[0]["met"].clone()).unwrap();
    assert_eq!(met(&format!("{line} --stop-at 1")), [""; 0]);
    let met = met(line);
    let of_kind = |kind: &str| met.iter().filter(|key| key.starts_with(kind)).count();
    let counts = ["monster.", "encounter.", "prop."].map(of_kind);
    assert!(counts.iter().all(|&count| count > 0) && counts.iter().sum::<usize>() == met.len(), "{met:?}");
    assert!(met.contains(&"monster.cellar_rat".into()), "{met:?}");
    // Neither what is only summoned, nor a prop that is no event.
    assert!(!met.iter().any(|key| ["monster.vine_shoot", "prop.cask"].contains(&&**key)), "{met:?}");
}

#[test]
fn a_head_makes_the_choices_and_the_report_tells_the_build() {
    let line = "run --world mossroot --class warden --bot steady --seed 1 --stop-at 6000";
    let with = |head: &str| records(&format!("{line} --head {head}"), 1).remove(0);
    let runs = ["plain", "random", "damage", "scholar"].map(with);
    assert_eq!(runs[0], records(line, 1)[0]);
    assert_ne!(runs[0]["hash"], runs[1]["hash"]);
    for run in &runs {
        let numbers = |key: &str| serde_json::from_value::<Vec<u64>>(run[key].clone()).unwrap();
        assert!(run["wax"].is_u64() && run["fight_ticks"].as_u64() < run["ticks"].as_u64(), "{run}");
        assert_eq!(run["fight_ticks"], numbers("fight_ticks_by_floor").iter().sum::<u64>(), "{run}");
        assert_eq!(run["depth"], numbers("damage_per_second").len(), "{run}");
        assert_eq!(run["charms"].as_array().unwrap().len(), numbers("ranks").len(), "{run}");
        assert!(numbers("ranks").iter().all(|rank| (1..=3).contains(rank)), "{run}");
    }
}

#[test]
fn a_fitted_table_can_be_given_to_the_scholar() {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("table.txt");
    let fitted = hollowdeep(&format!("fit --seeds 1 --out {}", table.display()), None, 2);
    assert!(fitted.succeeded && !fs::read_to_string(&table).unwrap().is_empty(), "{}", fitted.message);
    let line = format!(
        "run --world mossroot --class warden --bot steady --head scholar --seed 1 --stop-at 3000 --scholar {}",
        table.display()
    );
    assert_eq!(records(&line, 1)[0]["seed"], 1);
    fs::write(&table, "no such table").unwrap();
    let refused = hollowdeep(&line, None, 1);
    assert!(!refused.succeeded && refused.message.contains("cannot read the table"), "{}", refused.message);
}

#[test]
fn fitting_the_callings_keeps_every_other_term() {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("table.txt");
    let fitted = hollowdeep(&format!("fit --callings --seeds 1 --out {}", table.display()), None, 2);
    assert!(fitted.succeeded, "{}", fitted.message);
    let fitted = fs::read_to_string(&table).unwrap();
    let [new, old] = [&*fitted, include_str!("../../bots/scholar.txt")]
        .map(|text| text.lines().partition::<Vec<_>, _>(|line| line.starts_with("calling")));
    assert!(!new.0.is_empty() && new.0 != old.0);
    assert_eq!(new.1, old.1);
}

#[rstest]
#[case("floor --world mosroot --seed 1 --floor 1", &["mosroot", "mossroot"])]
#[case("floor --world mossroot --seed 1 --floor 0", &["floors 1 to 6, not 0"])]
#[case("floor --world mossroot --seed 1 --floor 7", &["floors 1 to 6, not 7"])]
#[case("floor --world mossroot --seed 1 --floor 1 --way 2", &["--way"])]
#[case("floor --world mossroot --seed many --floor 1", &["--seed", "many"])]
#[case("floor --world mossroot --seed 18446744073709551615 --floor 1 --count 2", &["past the last seed"])]
#[case("run --world moon --class warden --seed 1 --bot band", &["moon", "mossroot"])]
#[case("run --world mossroot --class Wizard! --seed 1 --bot band", &["Wizard!", "warden"])]
#[case("run --world mossroot --class warden --seed 1 --bot bland", &["bland", "band", "random"])]
#[case("run --world mossroot --class warden --seed 1 --bot band --count 0", &["--count"])]
#[case("run --world mossroot --class warden --seed 1", &["--bot"])]
#[case("run --world mossroot --class warden --seed 1 --bot band --head wise", &["wise", "scholar"])]
#[case("run --world mossroot --class warden --seed 1 --bot random --head plain", &["takes no head"])]
#[case("fit --seeds 0 --out table.txt", &["--seeds"])]
#[case("content check --content no_such_folder", &["no_such_folder"])]
#[case("content chek", &["chek", "check"])]
fn bad_input_fails_and_names_the_cause(#[case] line: &str, #[case] words: &[&str]) {
    let ran = hollowdeep(line, None, 1);
    assert!(!ran.succeeded && ran.out.is_empty(), "{}", ran.out);
    assert!(words.iter().all(|word| ran.message.contains(word)), "{}", ran.message);
}

#[rstest]
fn bad_content_is_named_by_file_line_and_field(
    #[values(
        "content check",
        "floor --world mossroot --seed 1 --floor 1",
        "run --world mossroot --class warden --seed 1 --bot band"
    )]
    line: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("stuff.toml"), "[material.tin]\nprice = 3\nshine = 4\n").unwrap();
    let ran = hollowdeep(line, Some(folder.path()), 1);
    assert!(!ran.succeeded);
    assert!(ran.message.contains("stuff.toml:3") && ran.message.contains("shine"), "{}", ran.message);
}

#[test]
fn a_folder_with_no_content_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let ran = hollowdeep("content check", Some(folder.path()), 1);
    assert!(!ran.succeeded && ran.message.to_lowercase().contains("toml"), "{}", ran.message);
}

#[test]
fn a_run_takes_a_rung_a_calling_and_a_kit_and_names_one_that_it_cannot() {
    let run = |terms: &str| {
        format!("run --world mossroot --class warden --seed 1 --bot band --stop-at 300 {terms}")
    };
    let terms = ["", "--kit expected --rung 0", "--rung 12", "--calling wall", "--kit fresh", "--kit all"];
    let mut hashes = terms.map(|terms| records(run(terms).trim(), 1)[0]["hash"].to_string()).to_vec();
    assert_eq!(hashes.remove(0), hashes[0]);
    hashes.sort();
    hashes.dedup();
    assert_eq!(hashes.len(), 5);
    for (terms, cause) in
        [("--rung 13", "rungs 0 to 12"), ("--calling mourner", "bellkeeper"), ("--calling wal", "wall")]
    {
        let ran = hollowdeep(&run(terms), None, 1);
        assert!(!ran.succeeded && ran.message.contains(cause), "{}", ran.message);
    }
}

#[test]
fn a_campaign_has_a_line_for_each_run() {
    let runs = records("campaign --class emberwright --seed 1 --runs 2", 1);
    assert_eq!(runs.iter().map(|run| &run["run"]).collect::<Vec<_>>(), [1, 2]);
    let first = &runs[0];
    assert_eq!(
        (&first["world"], &first["rung"], &first["credits"]),
        (&"mossroot".into(), &0.into(), &false.into())
    );
    assert!(first["outcome"].is_string() && first["unlocked"][0] == "keepsakes");
}
