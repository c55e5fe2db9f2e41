//! Mutation testing. See docs/robustness.md.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::project::Project;
use crate::setup::cache::DownloadCache;

const CARGO_MUTANTS: &str = "27.1.0";
const FAIL_FAST: &str = "-- -Zunstable-options --fail-fast";
/// Allows that flag. Set by a runner, the variable rebuilds nothing.
const UNSTABLE_TEST_FLAGS: &str = "--config=target.'cfg(unix)'.runner='env RUSTC_BOOTSTRAP=1'";

struct Group {
    files: &'static str,
    package: &'static str,
    test: &'static str,
    /// Whether the package's unit tests are run too.
    has_unit_tests: bool,
    /// The crates that each mutant rebuilds, which are therefore not optimised.
    rebuilt: &'static [&'static str],
    /// Filters of tests, quickest first. Only what survives one round meets the next.
    rounds: &'static [&'static str],
}

const GROUPS: [Group; 2] = [
    Group {
        files: "rust/save/src/**",
        package: "hollowdeep-save",
        test: "saves",
        has_unit_tests: true,
        rebuilt: &["save"],
        rounds: &[
            "bookkeeping:: bounds:: folders:: id_repair:: migrating:: migration:: old_films:: transfers:: viewing::",
            "crashes::a_f damage::a_ forged::a_replay forged::absurd films::a_ logs:: playing:: round_trips::a_run updates:: \
             --skip random --skip hundred",
            "",
        ],
    },
    Group {
        files: "rust/core/src/{haven/banking,floor/check}.rs",
        package: "hollowdeep-tests",
        test: "promises",
        has_unit_tests: false,
        rebuilt: &["core", "bots", "proofs", "balance", "save", "tests"],
        rounds: &["banking:: floor_checks::"],
    },
];

pub fn mutants(project: &Project) -> Result<()> {
    let sh = &project.sh;
    let (program, mut missed) = (cargo_mutants(sh)?, String::new());
    for Group { files, package, test, has_unit_tests, rebuilt, rounds } in GROUPS {
        let home = sh.create_dir(project.root.join("target/mutants").join(test))?;
        let unoptimised = |name| format!("--config=profile.dev.package.hollowdeep-{name}.opt-level=0");
        let mut cargo_args: Vec<_> = rebuilt.iter().map(unoptimised).collect();
        cargo_args.extend([format!("--test={test}"), UNSTABLE_TEST_FLAGS.into()]);
        if has_unit_tests {
            cargo_args.push("--lib".into());
        }
        for (nth, filters) in rounds.iter().enumerate() {
            let tests: Vec<_> = FAIL_FAST.split(' ').chain(filters.split_whitespace()).collect();
            // The tool's own baseline would test the mutated package, which may not hold these tests.
            let baseline = || cmd!(sh, "cargo test -p {package}").args(&cargo_args);
            baseline().arg("--no-run").run()?;
            let began = Instant::now();
            baseline().args(&tests).run()?;
            let timeout = (20 + 2 * began.elapsed().as_secs()).to_string();
            let mutants = cmd!(sh, "{program} mutants --in-place --workspace --baseline=skip --file {files}")
                .args(["--test-package", package, "--timeout", &timeout, "--output"])
                .arg(&home)
                .args((nth > 0).then_some("--iterate"))
                .args(cargo_args.iter().map(|arg| format!("--cargo-arg={arg}")))
                .arg("--")
                .args(&tests);
            let status = Command::from(mutants).status()?;
            // 2 is for a survivor. 3 is for a mutant that hangs, which counts as caught.
            ensure!(matches!(status.code(), Some(0 | 2 | 3)), "cargo-mutants failed: {status}");
        }
        missed += &sh.read_file(home.join("mutants.out/missed.txt"))?;
    }
    ensure!(missed.is_empty(), "no test notices these:\n{missed}");
    Ok(())
}

/// The one on PATH, else the cache's.
fn cargo_mutants(sh: &Shell) -> Result<PathBuf> {
    let program = |dir: &Path| dir.join("bin/cargo-mutants");
    let works = |dir: &Path| Ok(sh.cmd(program(dir)).args(["mutants", "--version"]).read().map(drop)?);
    let install = |dir: &Path| {
        Ok(cmd!(sh, "cargo install --debug --locked cargo-mutants@{CARGO_MUTANTS} --root {dir}").run()?)
    };
    which::which("cargo-mutants").or_else(|_| {
        Ok(program(&DownloadCache::locate(sh)?.ensure(
            &format!("cargo-mutants-{CARGO_MUTANTS}"),
            works,
            install,
        )?))
    })
}
