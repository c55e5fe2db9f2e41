//! The long suite: the checks that take minutes, at full size and built for release.

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::balance;
use crate::gates::{self, GateReport};
use crate::kills;
use crate::monkey;
use crate::project::{BuildProfile, Project};
use crate::screens;
use crate::setup::{self, Godot};
use crate::{fuzzing, mutants, planting};

type LongCheck = fn(&Project) -> Result<()>;

const CHECKS: &[(&str, LongCheck)] = &[
    ("saves", |project| full_size_tests(project, "hollowdeep-save")),
    ("resume time", |project| Ok(cmd!(project.sh, "cargo bench -p hollowdeep-save --bench resume").run()?)),
    ("film time", |project| Ok(cmd!(project.sh, "cargo bench -p hollowdeep-save --bench films").run()?)),
    ("replays", whole_replays),
    ("kills", |project| kills::check(project, &ready_engine(project)?, 50)),
    ("world or bot", balance::world_or_bot),
    ("purchases", balance::each_purchase),
    ("long game", balance::long_game),
    ("planted odds", |project| full_size_tests(project, "hollowdeep-balance")),
    ("vows", |project| full_size_promises(project, "fair_vows")),
    ("floors", |project| full_size_promises(project, "no_floor_traps_you")),
    ("variety", |project| full_size_promises(project, "variety")),
    ("corridors", |project| full_size_promises(project, "floor_scale")),
    ("random play", |project| full_size_promises(project, "random_play")),
    ("wild builds", |project| full_size_promises(project, "no_wild_build")),
    ("bots", |project| full_size_tests(project, "hollowdeep-bots")),
    ("whole runs", |project| full_size_promises(project, "whole_runs")),
    ("release build", |project| full_size_promises(project, "release_build")),
    ("layout", every_wording),
    ("arm64", crate::arm64::play),
    ("gles", |project| crate::gles::compare(project, "")),
    ("previews", |project| screens::look_as_in_play(project, &ready_engine(project)?)),
    ("fresh clone", |project| screens::look_as_in_play_on_a_fresh_clone(project, &ready_engine(project)?)),
    ("templates", |project| crate::templates::check(project, &ready_engine(project)?)),
    ("monkey", |project| monkey::long(project, &ready_engine(project)?)),
    ("fuzz", fuzzing::fuzz),
    ("planted invariants", planting::in_invariants),
    ("planted readers", planting::in_readers),
    ("mutants", mutants::mutants),
];

pub fn run(project: &Project, filter: &str) -> Result<()> {
    let names: Vec<_> = CHECKS.iter().map(|(name, _)| *name).collect();
    ensure!(
        names.iter().any(|name| name.contains(filter)),
        "no check has `{filter}` in its name: {}",
        names.join(", ")
    );
    let mut report = GateReport::default();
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

fn full_size_promises(project: &Project, filter: &str) -> Result<()> {
    Ok(cmd!(
        project.sh,
        "cargo test --release -p hollowdeep-tests --features long --test promises {filter} -- --show-output"
    )
    .run()?)
}

fn every_wording(project: &Project) -> Result<()> {
    gates::engine_test_with(project, "layout/", false, &[("HOLLOWDEEP_LAYOUT", "all")])
}

fn whole_replays(project: &Project) -> Result<()> {
    gates::engine_test_with(project, "replay/", false, &[("HOLLOWDEEP_REPLAYS", "whole")])
}

pub fn ready_engine(project: &Project) -> Result<Godot> {
    let godot = setup::godot(&project.sh)?;
    project.build_bridge(BuildProfile::Debug)?;
    project.import(&godot)?;
    Ok(godot)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_check() {
        let names: Vec<_> = CHECKS.iter().map(|(name, _)| format!("`{name}`")).collect();
        assert!(include_str!("../../docs/setup.md").contains(&names.join(", ")), "{}", names.join(", "));
    }
}
