//! Plants faults in the source for a while, and requires the checks to find them. See docs/robustness.md.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::fuzzing::{self, FUZZ_TARGETS, Fuzzers};
use crate::project::Project;

/// For each fuzzer to find its fault.
const FUZZ_SECONDS: &str = "600";

struct Fault {
    file: &'static str,
    sound: &'static str,
    faulty: &'static str,
}

/// Each with the test that must then fail, and words of its complaint.
const IN_INVARIANTS: [(Fault, &str, &str); 3] = [
    (
        Fault {
            file: "rust/core/src/run/view.rs",
            sound: "|pickup| self.knows(pickup.at.cell())",
            faulty: "|pickup| self.knows(pickup.at.cell()) || self.ending().is_none()",
        },
        "movement::the_view_hides_what_is_unseen",
        "[1, 0, 0, 1]",
    ),
    (
        Fault {
            file: "rust/core/src/sim/mod.rs",
            sound: "self.cache.below = None;\n        self.note_lasting_omens();",
            faulty: "self.cache.below = None;",
        },
        "random_play::random_commands_break_nothing",
        "resum",
    ),
    (
        Fault {
            file: "rust/core/src/loot.rs",
            sound: "(dice.shift as i32) < shift",
            faulty: "(dice.shift as i32) >= shift",
        },
        "odds::no_usable_thing_gets_rarer",
        "assertion",
    ),
];

/// Each takes away a guard that no sound file needs, so only a spoilt input can find it.
const IN_READERS: [Fault; 5] = [
    // For `save` and `recording`.
    Fault { file: "rust/save/src/check/run.rs", sound: "bounds.actors()?;", faulty: "_ = bounds.actors();" },
    Fault { file: "rust/save/src/log.rs", sound: " && record.number < self.records", faulty: "" },
    // For `backup`.
    Fault {
        file: "rust/save/src/id_repair/belongings.rs",
        sound: "        self.odds(odds);",
        faulty: "_ = odds;",
    },
    Fault {
        file: "rust/core/src/progression/code.rs",
        sound: ".ok_or(BadCode::UnknownWorld)?",
        faulty: ".unwrap()",
    },
    Fault {
        file: "rust/storage/src/json_file/reading.rs",
        sound: "(discriminant(&value) == discriminant(default))",
        faulty: "(discriminant(&value) == discriminant(default) || value.is_array())",
    },
];

/// Puts a file back as it is dropped.
struct Planted {
    path: PathBuf,
    sound: String,
}

impl Drop for Planted {
    fn drop(&mut self) {
        if let Err(error) = fs::write(&self.path, &self.sound) {
            eprintln!("{} still holds a planted fault: {error}", self.path.display());
        }
    }
}

impl Fault {
    fn spoil(&self, source: &str) -> Result<String> {
        ensure!(source.matches(self.sound).count() == 1, "{} must hold `{}` once", self.file, self.sound);
        Ok(source.replace(self.sound, self.faulty))
    }

    fn plant(&self, root: &Path) -> Result<Planted> {
        let path = root.join(self.file);
        let planted = Planted { sound: fs::read_to_string(&path)?, path };
        fs::write(&planted.path, self.spoil(&planted.sound)?)?;
        Ok(planted)
    }
}

pub fn in_invariants(project: &Project) -> Result<()> {
    let _planted =
        IN_INVARIANTS.iter().map(|(fault, ..)| fault.plant(&project.root)).collect::<Result<Vec<_>>>()?;
    let tests = || cmd!(project.sh, "cargo test -p hollowdeep-tests --test promises");
    tests().arg("--no-run").run()?;
    for (_, test, complaint) in IN_INVARIANTS {
        let said = tests().arg(test).ignore_status().ignore_stderr().read()?;
        ensure!(said.contains(" 1 failed") && said.contains(complaint), "{test} missed its fault:\n{said}");
        println!("{test} found its fault");
    }
    Ok(())
}

pub fn in_readers(project: &Project) -> Result<()> {
    let (seeds, home) = (fuzzing::seed_files(project)?, tempfile::tempdir()?);
    let planted = IN_READERS.iter().map(|fault| fault.plant(&project.root)).collect::<Result<Vec<_>>>()?;
    let fuzzers = Fuzzers::build(project, seeds)?;
    drop(planted);
    for target in FUZZ_TARGETS {
        let began = Instant::now();
        let ran = fuzzers.command(target, home.path(), FUZZ_SECONDS)?.quiet().ignore_status().output()?;
        let said = String::from_utf8_lossy(&ran.stderr);
        ensure!(said.contains("INITED"), "`{}` did not get through its seeds:\n{said}", target.0);
        let panic = said.lines().find(|line| line.contains("panicked at"));
        let panic = panic.with_context(|| format!("`{}` found nothing in {FUZZ_SECONDS} s", target.0))?;
        println!("`{}` found a fault in {} s: {panic}", target.0, began.elapsed().as_secs());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fault_still_has_its_place() {
        let root = Project::locate().unwrap().root;
        for fault in IN_INVARIANTS.iter().map(|(fault, ..)| fault).chain(&IN_READERS) {
            fault.spoil(&fs::read_to_string(root.join(fault.file)).unwrap()).unwrap();
        }
    }

    #[test]
    fn a_file_is_put_back() {
        let root = tempfile::tempdir().unwrap();
        let read = || fs::read_to_string(root.path().join("a.rs")).unwrap();
        fs::write(root.path().join("a.rs"), "a < b").unwrap();
        let planted = Fault { file: "a.rs", sound: "<", faulty: ">" }.plant(root.path()).unwrap();
        assert_eq!(read(), "a > b");
        drop(planted);
        assert_eq!(read(), "a < b");
    }
}
