//! Compiles the bridge for both phones, and runs the rules as ARM64 code. It needs no phone SDK.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use object::BinaryFormat;
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

use crate::gates::GateReport;
use crate::library;
use crate::phone::{android, ios};
use crate::project::{JSON_MESSAGES, Project, artifact, executable};
use crate::setup::{conda, host};

pub const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
/// The workspace's `rust-version`.
const CONDA_RUST: &str = "1.94.0";
/// Of `tests/promises`. Each must match a test.
const ARM_TESTS: &[&str] = &[
    "goldens::the_goldens_hold",
    "kept::a_kept_save_opens",
    "kept::a_kept_export",
    "kept::a_kept_recording",
];
/// Late enough to be among monsters, and too early to have died.
const SUSPEND_AT: &str = "1500";

pub fn run(project: &Project, from_conda: bool) -> Result<()> {
    ensure!((OS, ARCH) == ("linux", "x86_64"), "`cross` runs on x86-64 Linux, not {ARCH} {OS}");
    let sh = &project.sh;
    host::require(sh, &host::ARM64)?;
    let rust = Toolchain::install(sh, from_conda)?;
    let mut report = GateReport::default();
    report.gate("iOS bridge", || rust.compile_bridge(ios::TARGET, BinaryFormat::MachO));
    report.gate("Android bridge", || rust.compile_bridge(android::TARGET, BinaryFormat::Elf));
    let mut messages = String::new();
    let built = report.gate("ARM64 build", || {
        let programs = "-p hollowdeep -p hollowdeep-tests --bin hollowdeep --test promises";
        messages = rust.cargo("build", ARM_LINUX).args(programs.split(' ')).read()?;
        Ok(())
    });
    if built {
        report.gate("ARM64 goldens", || run_tests(sh, &executable(&messages, "promises")?));
        report.gate("travelling saves", || exchange_saves(sh, &executable(&messages, "hollowdeep")?));
    }
    report.finish()
}

struct Toolchain<'a> {
    sh: &'a Shell,
    /// conda-forge's compiler, where rustup cannot add the targets to the usual one.
    conda_rustc: Option<PathBuf>,
}

impl<'a> Toolchain<'a> {
    fn install(sh: &'a Shell, from_conda: bool) -> Result<Self> {
        let targets = [ARM_LINUX, ios::TARGET, android::TARGET];
        if !from_conda && targets.iter().all(|target| host::add_rust_target(sh, target)) {
            return Ok(Self { sh, conda_rustc: None });
        }
        let libraries =
            ["x86_64-unknown-linux-gnu", ARM_LINUX, ios::TARGET].map(|of| format!("rust-std-{of}"));
        let names = ["rust", "rust-src"].into_iter().chain(libraries.iter().map(String::as_str));
        let packages: Vec<_> = names.map(|name| format!("{name}={CONDA_RUST}")).collect();
        let rustc = conda::install(sh, &format!("rust-cross-{CONDA_RUST}"), &packages, "rustc");
        Ok(Self { sh, conda_rustc: Some(rustc.context("cannot install a Rust that has the ARM64 targets")?) })
    }

    /// In the dev profile, whose macros and build scripts the tests have built already, and mostly unoptimised.
    fn cargo(&self, subcommand: &str, target: &str) -> Cmd<'a> {
        let cargo = match &self.conda_rustc {
            None => self.sh.cmd("cargo").arg(subcommand),
            // Android's standard library is built from source. Every build gets the variable that allows
            // it, since build scripts run again when it changes.
            Some(rustc) => (self.sh.cmd(rustc.with_file_name("cargo")).arg(subcommand))
                .args((target == android::TARGET).then_some("-Zbuild-std"))
                .env("RUSTC", rustc)
                .env("RUSTC_BOOTSTRAP", "1"),
        };
        cargo
            .args(["--target", target, JSON_MESSAGES])
            .args(unoptimised())
            // Under emulation, unoptimised rules lose more time than they take to optimise.
            .args((target == ARM_LINUX).then_some("--config=profile.dev.package.hollowdeep-core.opt-level=1"))
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
    }

    /// As a static library, since only the platform's own linker can make the shared one.
    fn compile_bridge(&self, target: &str, format: BinaryFormat) -> Result<()> {
        let build =
            self.cargo("rustc", target).args(["-p", "hollowdeep-bridge", "--crate-type", "staticlib"]);
        let built = artifact(&build.read()?, "libhollowdeep_bridge.a").context("cargo built no library")?;
        library::check_archive(&self.sh.read_binary_file(built)?, format)
    }
}

/// Cargo's arguments for the quickest build of the crates that the dev profile optimises.
pub fn unoptimised() -> [String; 5] {
    ["core", "bots", "proofs", "balance", "save"]
        .map(|name| format!("--config=profile.dev.package.hollowdeep-{name}.opt-level=0"))
}

fn emulated<'a>(sh: &'a Shell, program: &Path) -> Cmd<'a> {
    cmd!(sh, "qemu-aarch64 -L /usr/aarch64-linux-gnu {program}")
}

fn run_tests(sh: &Shell, tests: &Path) -> Result<()> {
    let listed = emulated(sh, tests).arg("--list").read()?;
    for filter in ARM_TESTS {
        ensure!(listed.contains(filter), "there is no test named {filter}");
    }
    Ok(emulated(sh, tests).args(ARM_TESTS).run()?)
}

fn exchange_saves(sh: &Shell, arm_program: &Path) -> Result<()> {
    let native = executable(&cmd!(sh, "cargo build -p hollowdeep {JSON_MESSAGES}").read()?, "hollowdeep")?;
    let (x86, arm) = (|| sh.cmd(&native), || emulated(sh, arm_program));
    hand_over(&x86, &arm, "mossroot", "warden").context("from x86-64 to ARM64")?;
    hand_over(&arm, &x86, "cinderhall", "emberwright").context("from ARM64 to x86-64")
}

/// One machine suspends a run. The other must load the same state, and finish the run in a way that the
/// first can replay.
fn hand_over<'a>(
    writer: &dyn Fn() -> Cmd<'a>,
    reader: &dyn Fn() -> Cmd<'a>,
    world: &str,
    class: &str,
) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (data, recording) = (folder.path().join("data"), folder.path().join("run.hdrun"));
    let start = ["run", "--world", world, "--class", class, "--seed", "1", "--bot", "band"];
    let suspended = report(writer().args(start).args(["--stop-at", SUSPEND_AT, "--data-dir"]).arg(&data))?;
    ensure!(suspended["outcome"] == "suspended", "the run ended before it could be saved: {suspended}");
    let resume = || reader().args(["resume", "--data-dir"]).arg(&data);
    let loaded = report(resume())?;
    ensure!(loaded == suspended, "{suspended} was loaded as {loaded}");
    let finished = report(resume().args(["--bot", "band", "--record"]).arg(&recording))?;
    ensure!(has_ended(&finished), "the run did not end: {finished}");
    let replayed = report(writer().arg("replay").arg(&recording))?;
    let mut expected = finished.clone();
    (expected["first_tick"], expected["verified"]) = (0.into(), true.into());
    ensure!(replayed == expected, "{finished} was replayed as {replayed}");
    println!("{finished}");
    Ok(())
}

pub fn has_ended(report: &Value) -> bool {
    ["won", "died"].iter().any(|outcome| report["outcome"] == *outcome)
}

/// What `hollowdeep` says of a run. A note fails it: that is how a save that replays differently is told.
pub fn report(command: Cmd) -> Result<Value> {
    let output = command.arg("--json").ignore_status().output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success() && complaint.is_empty(), "{}: {complaint}", output.status);
    Ok(serde_json::from_slice(&output.stdout)?)
}
