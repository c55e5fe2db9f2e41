//! Builds, seeds and runs the fuzzers. See docs/robustness.md.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::project::{JSON_MESSAGES, Project, executable};

const HOME: &str = "target/fuzz";
const FUZZ_MANIFEST: &str = "--manifest-path=fuzz/Cargo.toml";
/// Each with the most bytes of an input.
pub const FUZZ_TARGETS: [(&str, u32); 6] = [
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

/// They are outside the workspace, so its lints pass them by.
pub fn lint_fuzzers(project: &Project) -> Result<()> {
    cmd!(project.sh, "cargo fmt {FUZZ_MANIFEST} --check").run()?;
    let clippy = cmd!(project.sh, "cargo clippy {FUZZ_MANIFEST} --no-default-features --target-dir target");
    Ok(clippy.args(["--", "-D", "warnings"]).run()?)
}

pub fn fuzz(project: &Project) -> Result<()> {
    let home = project.root.join(HOME);
    let fuzzers = Fuzzers::build(project, seed_files(project)?)?;
    let seconds = project.sh.var("HOLLOWDEEP_FUZZ_SECONDS").unwrap_or("600".into());
    for target in FUZZ_TARGETS {
        let fuzzed = fuzzers.command(target, &home, &seconds)?.run();
        fuzzed.with_context(|| format!("`{}` has a finding in {HOME}/findings", target.0))?;
    }
    Ok(())
}

pub struct Fuzzers<'a> {
    sh: &'a Shell,
    /// What cargo said of the programs.
    built: String,
    seeds: PathBuf,
}

impl<'a> Fuzzers<'a> {
    pub fn build(project: &'a Project, seeds: PathBuf) -> Result<Self> {
        let sh = &project.sh;
        // With a target named, the flags pass build scripts and macros by.
        let build = cmd!(sh, "cargo build {FUZZ_MANIFEST} --release --target host-tuple --target-dir {HOME}");
        Ok(Self { sh, built: build.arg(JSON_MESSAGES).env("RUSTFLAGS", COVERAGE_FLAGS).read()?, seeds })
    }

    /// It keeps its corpus and its findings under `home`.
    pub fn command(&self, (target, most_bytes): (&str, u32), home: &Path, seconds: &str) -> Result<Cmd<'a>> {
        let findings = self.sh.create_dir(home.join("findings"))?;
        let command = self.sh.cmd(executable(&self.built, target)?).args(FUZZ_LIMITS.split(' '));
        Ok(command
            .args([format!("-max_total_time={seconds}"), format!("-max_len={most_bytes}")])
            .arg(format!("-artifact_prefix={}-", findings.join(target).display()))
            .arg(self.sh.create_dir(home.join("corpus").join(target))?)
            // Codes and settings are seeded by the target itself.
            .args((!matches!(target, "code" | "settings")).then_some(&self.seeds)))
    }
}

/// The kept files, and a save, a log and a recording of each world and class as the rules now play them.
pub fn seed_files(project: &Project) -> Result<PathBuf> {
    let (sh, seeds) = (&project.sh, &project.root.join(HOME).join("seeds"));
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
