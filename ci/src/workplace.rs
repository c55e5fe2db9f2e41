//! Checks that the project is fit to work on in the editor, with or without the Rust library.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::engine::Sandbox;
use crate::project::Project;
use crate::setup::Godot;

/// The copy's folder, in its sandbox.
pub const COPY: &str = "project";
pub const LIBRARY: [&str; 3] = ["bin", "hollowdeep.gdextension", "extension_list.cfg"];

/// With no library, every scene runs alone and shows something, and the game says how to get one.
pub fn scenes_need_no_library(project: &Project, godot: &Godot) -> Result<()> {
    let sandbox = Sandbox::new()?;
    let mut command = in_a_copy(project, godot, &sandbox, &LIBRARY)?;
    command.args(["--fixed-fps", "20", "--script", "res://tests/runner/check_bare_scenes.gd"]);
    let log = sandbox.run_quietly(&mut command)?;
    log.check()?;
    ensure!(log.contains(" scenes run with no library"), "the check ended before its closing line");
    Ok(())
}

/// Headless Godot, on a copy of the imported project.
pub fn in_a_copy(project: &Project, godot: &Godot, sandbox: &Sandbox, left_out: &[&str]) -> Result<Command> {
    let _lock = project.lock_imports()?;
    let (source, copy) = (project.godot_dir(), sandbox.path().join(COPY));
    let is_left_out =
        |name: &std::ffi::OsStr| name == "import.lock" || left_out.iter().any(|out| name == *out);
    for entry in WalkDir::new(&source).into_iter().filter_entry(|entry| !is_left_out(entry.file_name())) {
        let entry = entry?;
        let target = copy.join(entry.path().strip_prefix(&source)?);
        if entry.file_type().is_dir() {
            fs::create_dir(target)?;
        } else {
            fs::copy(entry.path(), target)?;
        }
    }
    let mut command = Command::new(&godot.binary);
    command.args(["--headless", "--path"]).arg(copy);
    Ok(command)
}
