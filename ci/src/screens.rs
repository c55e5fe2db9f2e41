//! The screens' sample data, and the checks that the editor shows them as they are in play.

use std::fs;

use anyhow::{Result, ensure};

use crate::engine::Sandbox;
use crate::project::{BuildProfile, Project, with_plugins};
use crate::setup::{self, Godot};
use crate::workplace::{COPY, LIBRARY, in_a_copy};

const RECORDER: &str = "res://bridge/recording/recorder.gd";
const PLUGIN: &str = "res://tests/preview/check_previews.cfg";

pub fn record_samples(project: &Project) -> Result<()> {
    let godot = setup::godot(&project.sh)?;
    project.build_bridge(BuildProfile::Debug)?;
    project.import(&godot)?;
    let sandbox = Sandbox::new()?;
    sandbox.run(sandbox.godot(&godot, project).args(["--script", RECORDER]))?.check()
}

pub fn look_as_in_play(project: &Project, godot: &Godot) -> Result<()> {
    check_previews(project, godot, &[])
}

/// With no library and nothing imported, and with no error from the editor's first moment.
pub fn look_as_in_play_on_a_fresh_clone(project: &Project, godot: &Godot) -> Result<()> {
    check_previews(project, godot, &[&LIBRARY[..], &[".godot"]].concat())
}

fn check_previews(project: &Project, godot: &Godot, left_out: &[&str]) -> Result<()> {
    let sandbox = Sandbox::new()?;
    let mut command = in_a_copy(project, godot, &sandbox, left_out)?;
    let settings = sandbox.path().join(COPY).join("project.godot");
    fs::write(&settings, with_plugins(&fs::read_to_string(&settings)?, &[PLUGIN])?)?;
    let log = sandbox.run_quietly(command.arg("--editor"))?;
    log.check()?;
    ensure!(log.contains(" scenes look in the editor as in play"), "the check ended before its closing line");
    Ok(())
}
