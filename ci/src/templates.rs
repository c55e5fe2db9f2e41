//! Starts one of each kind with `hollowdeep new` in a copy of the project, and has the real game judge them.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use anyhow::Result;
use walkdir::WalkDir;
use xshell::cmd;

use crate::engine::Sandbox;
use crate::gates;
use crate::project::{JSON_MESSAGES, Project, executable};
use crate::setup::Godot;

const STARTS: [&str; 6] = [
    "world new_caves",
    "monster new_hound --world new_caves",
    "prop new_urn --world new_caves",
    "boss new_king",
    "charm new_token",
    "class new_monk",
];
/// In-engine tests that go through every id of the content.
const JUDGES: [&str; 4] = ["content/art", "stage/piles", "quieter_than_any_monster", "every_boss_is_met"];
const PLAY: &str =
    "--fixed-fps 60 --quit-after 1800 -- --sandbox --world new_caves --class new_monk --autoplay band";

pub fn check(project: &Project, godot: &Godot) -> Result<()> {
    let messages = cmd!(project.sh, "cargo build -p hollowdeep {JSON_MESSAGES}").read()?;
    let built = executable(&messages, "hollowdeep")?;
    let sandbox = Sandbox::new()?;
    let copy = copy_of(project, &sandbox)?;
    // Where the kit has it, and so where the art audit looks.
    let hollowdeep = copy.root.join(format!("hollowdeep{EXE_SUFFIX}"));
    fs::copy(built, &hollowdeep)?;
    for start in STARTS {
        cmd!(copy.sh, "{hollowdeep} new").args(start.split(' ')).ignore_stdout().run()?;
    }
    cmd!(copy.sh, "{hollowdeep} content check").run()?;
    cmd!(copy.sh, "{hollowdeep} prove telegraphs arenas first-floor").run()?;
    copy.import(godot)?;
    for filter in JUDGES {
        gates::run_engine_tests(&copy, godot, &copy.build_command()?, filter, false, &[])?;
    }
    sandbox.run(sandbox.godot(godot, &copy).args(PLAY.split(' ')))?.check()
}

fn copy_of(project: &Project, sandbox: &Sandbox) -> Result<Project> {
    let _lock = project.lock_imports()?;
    let root = sandbox.path().join("project");
    for entry in
        ["content", "godot", "templates"].iter().flat_map(|part| WalkDir::new(project.root.join(part)))
    {
        let entry = entry?;
        let target = root.join(entry.path().strip_prefix(&project.root)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.file_name() != "import.lock" {
            fs::copy(entry.path(), target)?;
        }
    }
    Project::at(root)
}
