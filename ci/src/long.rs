//! The long suite: the checks that take minutes, at full size and built for release.

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::balance;
use crate::breaking;
use crate::gates::{self, Report};
use crate::kills;
use crate::project::{Profile, Project};
use crate::setup;

type Check = fn(&Project) -> Result<()>;

const CHECKS: &[(&str, Check)] = &[
    ("saves", |project| full_size_tests(project, "hollowdeep-save")),
    ("resume time", |project| Ok(cmd!(project.sh, "cargo bench -p hollowdeep-save --bench resume").run()?)),
    ("kills", fifty_kills),
    ("world or bot", balance::world_or_bot),
    ("purchases", balance::each_purchase),
    ("vows", each_vow),
    ("layout", every_wording),
    ("fuzz", breaking::fuzz),
    ("mutants", breaking::mutants),
];

pub fn run(project: &Project, filter: &str) -> Result<()> {
    let names: Vec<_> = CHECKS.iter().map(|(name, _)| *name).collect();
    ensure!(
        names.iter().any(|name| name.contains(filter)),
        "no check has `{filter}` in its name: {}",
        names.join(", ")
    );
    let mut report = Report::default();
    for (name, check) in CHECKS.iter().filter(|(name, _)| name.contains(filter)) {
        report.gate(name, || check(project));
    }
    report.finish()
}

/// A crate's `long` feature turns its sampled tests into exhaustive ones.
fn full_size_tests(project: &Project, package: &str) -> Result<()> {
    Ok(cmd!(project.sh, "cargo test --release -p {package} --features long --tests -- --show-output")
        .run()?)
}

fn each_vow(project: &Project) -> Result<()> {
    Ok(cmd!(
        project.sh,
        "cargo test --release -p hollowdeep-tests fair_vows -- --include-ignored --show-output"
    )
    .run()?)
}

fn every_wording(project: &Project) -> Result<()> {
    gates::engine_test_with(project, "layout/", false, &[("HOLLOWDEEP_LAYOUT", "all")])
}

fn fifty_kills(project: &Project) -> Result<()> {
    let godot = setup::godot(&project.sh)?;
    project.build_bridge(Profile::Debug)?;
    project.import(&godot)?;
    kills::check(project, &godot, 50)
}
