//! The checks. All of them run even when one fails, so that one run shows everything that is wrong.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::thread::JoinHandle;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::editor_form;
use crate::engine::Sandbox;
use crate::fuzzing;
use crate::kills;
use crate::monkey;
use crate::project::{BuildProfile, COMMAND_VARIABLE, EDITOR_FEATURE, JSON_MESSAGES, Project, artifact};
use crate::setup::{self, Godot, gdtoolkit, host};
use crate::workplace;

/// Engines that share the in-engine tests.
const ENGINE_SHARDS: usize = 2;
/// The bridge goes apart, or its features would merge with the others' and build the bindings again.
const CARGO_TESTS: [&str; 4] = ["test", "--workspace", "--exclude", "hollowdeep-bridge"];

pub fn test(project: &Project) -> Result<()> {
    let godot = setup::godot(&project.sh)?;
    let mut report = GateReport::default();
    let runnable = lints(project, &godot, &mut report);
    report
        .gate("cargo tests", || Ok(project.sh.cmd("cargo").args(CARGO_TESTS).arg("--no-fail-fast").run()?));
    report.gate("proofs", || Ok(project.sh.cmd(tested_command(project)?).arg("prove").run()?));
    report.gate("in-engine tests", || {
        ensure!(runnable, "not run, since the extension did not build");
        run_engine_tests(project, &godot, &tested_command(project)?, "", false, &[])
    });
    report.gate("kills", || {
        ensure!(runnable, "not run, since the extension did not build");
        kills::check(project, &godot, 3)
    });
    report.gate("monkey", || {
        ensure!(runnable, "not run, since the extension did not build");
        monkey::short(project, &godot)
    });
    report.finish()
}

/// The `hollowdeep` that the cargo tests ran. Built alone it has other features, so the core would be compiled again.
fn tested_command(project: &Project) -> Result<PathBuf> {
    let messages =
        project.sh.cmd("cargo").args(CARGO_TESTS).args(["--no-run", "--quiet", JSON_MESSAGES]).read()?;
    artifact(&messages, &format!("hollowdeep{EXE_SUFFIX}")).context("cargo built no hollowdeep")
}

pub fn lint(project: &Project) -> Result<()> {
    let godot = setup::godot(&project.sh)?;
    let mut report = GateReport::default();
    lints(project, &godot, &mut report);
    report.finish()
}

pub fn engine_test(project: &Project, filter: &str, verbose: bool) -> Result<()> {
    engine_test_with(project, filter, verbose, &[])
}

/// The tests can read `env`.
pub fn engine_test_with(project: &Project, filter: &str, verbose: bool, env: &[(&str, &str)]) -> Result<()> {
    let godot = setup::godot(&project.sh)?;
    project.build_bridge(BuildProfile::Debug)?;
    let mut report = GateReport::default();
    report.gate("import", || project.import(&godot));
    report.gate("in-engine tests", || {
        run_engine_tests(project, &godot, &project.build_command()?, filter, verbose, env)
    });
    report.finish()
}

/// Returns whether the engine has a current extension to load.
fn lints(project: &Project, godot: &Godot, report: &mut GateReport) -> bool {
    let sh = &project.sh;
    report.gate("rustfmt", || {
        host::require_cargo_tool(sh, "fmt", "rustfmt")?;
        Ok(cmd!(sh, "cargo fmt --all --check").run()?)
    });
    // They use one core each, as do the engine's checks below, so they run beside those.
    let gdformat = start_gdtoolkit(project, "gdformat", &["--check", "godot"]);
    let gdlint = start_gdtoolkit(project, "gdlint", &["godot"]);
    report.gate("clippy", || {
        host::require_cargo_tool(sh, "clippy", "clippy")?;
        Ok(cmd!(sh, "cargo clippy --workspace --all-targets {EDITOR_FEATURE} --keep-going -- -D warnings")
            .run()?)
    });
    report.gate("fuzz lints", || fuzzing::lint_fuzzers(project));
    let built = report.gate("extension", || project.build_bridge(BuildProfile::Debug));
    if built {
        report.gate("import", || project.import(godot));
        report.gate("script check", || check_scripts(project, godot));
        report.gate("editor", || editor_form::check(project, godot));
        report.gate("no library", || workplace::scenes_need_no_library(project, godot));
    }
    report.gate("gdformat", || finish_gdtoolkit(gdformat?));
    report.gate("gdlint", || finish_gdtoolkit(gdlint?));
    built
}

type RunningTool = JoinHandle<std::io::Result<Output>>;

fn start_gdtoolkit(project: &Project, tool: &str, args: &[&str]) -> Result<RunningTool> {
    let mut command = Command::new(gdtoolkit::install(&project.sh)?.join(tool));
    command.args(args).current_dir(&project.root);
    Ok(std::thread::spawn(move || command.output()))
}

fn finish_gdtoolkit(tool: RunningTool) -> Result<()> {
    let output = tool.join().expect("running a tool does not panic")?;
    print!("{}{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    ensure!(output.status.success(), "it ended with {}", output.status);
    Ok(())
}

fn check_scripts(project: &Project, godot: &Godot) -> Result<()> {
    let sandbox = Sandbox::new()?;
    let mut command = sandbox.godot(godot, project);
    let log = sandbox.run_quietly(command.args(["--script", "res://tests/runner/check_scripts.gd"]))?;
    log.check()?;
    let closing = log.lines.iter().find(|line| line.ends_with(" files checked"));
    println!("{}", closing.context("the check ended before its closing line")?);
    Ok(())
}

pub fn run_engine_tests(
    project: &Project,
    godot: &Godot,
    hollowdeep: &Path,
    filter: &str,
    verbose: bool,
    env: &[(&str, &str)],
) -> Result<()> {
    // A filter picks few tests, and their output is easier to read from one engine.
    let shards = if filter.is_empty() { ENGINE_SHARDS } else { 1 };
    if filter.is_empty() || ["locale", "layout"].iter().any(|folder| filter.contains(folder)) {
        host::require_chinese_font(&project.sh)?;
    }
    run_in_shards(shards, |sandbox| {
        let mut command = sandbox.godot(godot, project);
        // A fixed rate makes each frame a sixtieth of a game second, with no waiting between frames.
        command.args(["--fixed-fps", "60", "--script", "res://tests/runner/runner.gd"]);
        command.args(verbose.then_some("--verbose")).envs(env.iter().copied());
        command.env("HOLLOWDEEP_TEST_FILTER", filter).env(COMMAND_VARIABLE, hollowdeep);
        command
    })
}

/// Runs the shards at once, each in a home of its own, and tells the faults of them all.
fn run_in_shards(shards: usize, runner: impl Fn(&Sandbox) -> Command) -> Result<()> {
    let mut engines = Vec::new();
    for shard in 1..=shards {
        let sandbox = Sandbox::new()?;
        let mut command = runner(&sandbox);
        command.env("HOLLOWDEEP_TEST_SHARD", format!("{shard}/{shards}"));
        engines.push(std::thread::spawn(move || sandbox.run(&mut command)?.check_tests()));
    }
    let outcomes = engines.into_iter().map(|engine| engine.join().expect("running an engine does not panic"));
    let faults: Vec<_> = outcomes.filter_map(Result::err).map(|fault| format!("{fault:#}")).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

#[derive(Default)]
pub struct GateReport {
    rows: Vec<String>,
    failed: Vec<&'static str>,
}

impl GateReport {
    pub fn gate(&mut self, name: &'static str, check: impl FnOnce() -> Result<()>) -> bool {
        eprintln!("\n== {name}");
        let began = Instant::now();
        let outcome = check();
        if let Err(error) = &outcome {
            eprintln!("{name}: {error:#}");
            self.failed.push(name);
        }
        let verdict = if outcome.is_ok() { "ok" } else { "FAILED" };
        self.rows.push(format!("{verdict:<7}{name:<16}{:>6.1} s", began.elapsed().as_secs_f32()));
        outcome.is_ok()
    }

    pub fn finish(self) -> Result<()> {
        eprintln!("\n{}", self.rows.join("\n"));
        ensure!(self.failed.is_empty(), "failed: {}", self.failed.join(", "));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_pass_does_not_hide_a_failure() {
        let mut report = GateReport::default();
        assert!(!report.gate("first", || anyhow::bail!("planted")));
        assert!(report.gate("second", || Ok(())));
        assert_eq!(report.finish().unwrap_err().to_string(), "failed: first");
    }

    #[cfg(unix)]
    fn in_two_shards(script: &str) -> Result<()> {
        let meeting = tempfile::tempdir().unwrap();
        run_in_shards(2, |sandbox| {
            let mut command = Command::new("sh");
            command.args(["-c", script]).env("OWN_HOME", sandbox.path()).current_dir(meeting.path());
            command
        })
    }

    #[test]
    #[cfg(unix)]
    fn shards_run_at_once_in_homes_of_their_own() {
        let meet = r#"
            echo "$OWN_HOME" > "draft$$" && mv "draft$$" "${HOLLOWDEEP_TEST_SHARD%/2}"
            for _ in $(seq 600); do [ -e 1 ] && [ -e 2 ] && break; sleep 0.05; done
            [ -e 1 ] && [ -e 2 ] && [ "$(cat 1)" != "$(cat 2)" ] && echo "1 passed, 0 failed""#;
        in_two_shards(meet).unwrap();
    }

    #[test]
    #[cfg(unix)]
    fn the_faults_of_every_shard_are_told_and_one_is_enough_to_fail() {
        let both = in_two_shards(r#"echo "FAIL  in $HOLLOWDEEP_TEST_SHARD"; echo "0 passed, 1 failed""#);
        assert_eq!(both.unwrap_err().to_string(), "1 failed:\n  in 1/2\n1 failed:\n  in 2/2");
        let second = in_two_shards(r#"[ "$HOLLOWDEEP_TEST_SHARD" = 1/2 ] && echo "1 passed, 0 failed""#);
        assert!(second.unwrap_err().to_string().contains("before its closing line"));
    }
}
