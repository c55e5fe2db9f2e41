//! Fuzzing and mutation testing. See docs/robustness.md.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::project::{JSON_MESSAGES, Project, executable};
use crate::setup::cache::DownloadCache;

const FUZZ_MANIFEST: &str = "--manifest-path=fuzz/Cargo.toml";
/// Each with the most bytes of an input.
const FUZZ_TARGETS: [(&str, u32); 6] = [
    ("save", 1 << 17),
    ("recording", 1 << 18),
    ("log", 1 << 17),
    ("backup", 1 << 17),
    ("code", 96),
    ("settings", 4096),
];
/// What cargo-fuzz passes when there is no sanitizer. They need no nightly compiler.
const COVERAGE_FLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table";
const FUZZ_LIMITS: &str = "-timeout=20 -cross_over=0 -len_control=0 -print_final_stats=1";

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

/// They are outside the workspace, so its lints pass them by.
pub fn lint_fuzzers(project: &Project) -> Result<()> {
    cmd!(project.sh, "cargo fmt {FUZZ_MANIFEST} --check").run()?;
    let clippy = cmd!(project.sh, "cargo clippy {FUZZ_MANIFEST} --no-default-features --target-dir target");
    Ok(clippy.args(["--", "-D", "warnings"]).run()?)
}

pub fn fuzz(project: &Project) -> Result<()> {
    let (sh, home) = (&project.sh, project.root.join("target/fuzz"));
    let seconds = sh.var("HOLLOWDEEP_FUZZ_SECONDS").unwrap_or("600".into());
    // With a target named, the flags pass build scripts and macros by.
    let build = cmd!(sh, "cargo build {FUZZ_MANIFEST} --release --target host-tuple --target-dir {home}");
    let built = build.arg(JSON_MESSAGES).env("RUSTFLAGS", COVERAGE_FLAGS).read()?;
    let seeds = seed_files(project, &home.join("seeds"))?;
    let findings = sh.create_dir(home.join("findings"))?;
    for (target, most_bytes) in FUZZ_TARGETS {
        sh.cmd(executable(&built, target)?)
            .args(FUZZ_LIMITS.split(' '))
            .args([format!("-max_total_time={seconds}"), format!("-max_len={most_bytes}")])
            .arg(format!("-artifact_prefix={}-", findings.join(target).display()))
            .arg(sh.create_dir(home.join("corpus").join(target))?)
            // Codes and settings are seeded by the target itself.
            .args((!matches!(target, "code" | "settings")).then_some(&seeds))
            .run()
            .with_context(|| format!("`{target}` has a finding in {}", findings.display()))?;
    }
    Ok(())
}

/// The kept files, and a save, a log and a recording of each world and class as the rules now play them.
fn seed_files(project: &Project, seeds: &Path) -> Result<PathBuf> {
    let sh = &project.sh;
    let program = executable(&cmd!(sh, "cargo build -p hollowdeep {JSON_MESSAGES}").read()?, "hollowdeep")?;
    sh.remove_path(seeds)?;
    let stems = |folder: &str| -> Result<Vec<_>> {
        Ok(sh.read_dir(folder)?.iter().filter_map(|path| Some(path.file_stem()?.to_owned())).collect())
    };
    let (worlds, classes) = (stems("content/worlds")?, stems("content/classes")?);
    let pairs = worlds.iter().flat_map(|world| classes.iter().map(move |class| (world, class)));
    for (nth, (world, class)) in pairs.enumerate() {
        let (data, stop_at) = (seeds.join(nth.to_string()), (200 + nth * 1100).to_string());
        cmd!(sh, "{program} run --world {world} --class {class} --seed 1 --bot band --stop-at {stop_at}")
            .args(["--data-dir".as_ref(), &*data, "--record".as_ref(), &data.join("run.hdrun")])
            .quiet()
            .run()?;
    }
    for format in stems("tests/kept")? {
        let (files, copies) = (sh.read_dir(Path::new("tests/kept").join(&format))?, seeds.join(format));
        sh.create_dir(&copies)?;
        for file in files.iter().filter(|file| file.extension().is_some_and(|kind| kind != "txt")) {
            sh.copy_file(file, &copies)?;
        }
    }
    Ok(seeds.into())
}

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
