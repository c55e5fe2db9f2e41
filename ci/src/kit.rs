//! The kit: the project, the library and `hollowdeep`, for someone who has only Godot. See docs/workshop.md.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;
use xshell::cmd;

use crate::engine::Sandbox;
use crate::project::{self, BuildProfile, JSON_MESSAGES, Project};
use crate::setup::{self, Godot};

/// As git names paths.
const CARRIED: [&str; 7] = [
    "content",
    "docs",
    "godot",
    "templates",
    "tests/world_numbers.txt",
    ":!godot/tests",
    ":!godot/export_presets.cfg",
];
/// Written last, so anything newer is somebody's work.
const STAMP: &str = "version.txt";

fn folder(project: &Project) -> PathBuf {
    project.root.join(format!("dist/hollowdeep-kit-{OS}"))
}

fn command_in(kit: &Path) -> PathBuf {
    kit.join(format!("hollowdeep{EXE_SUFFIX}"))
}

pub fn export(project: &Project) -> Result<()> {
    let (sh, delivered) = (&project.sh, folder(project));
    ensure_untouched(&delivered)?;
    let godot = setup::godot(sh)?;
    let staging = TempDir::with_prefix_in(".staging-", sh.create_dir("dist")?)?;
    let kit = sh.create_dir(staging.path().join("kit"))?;
    copy_sources(project, &kit)?;
    add_library(project, &kit)?;
    add_command(project, &kit)?;
    let (inside, command) = (Project::at(kit.clone())?, command_in(&kit));
    cmd!(inside.sh, "{command} balance --keep-baseline").quiet().read()?;
    // Already imported, it opens at once and with a quiet log.
    inside.import(&godot)?;
    sh.remove_path(kit.join("godot/.godot/editor"))?;
    cmd!(inside.sh, "{command} changes --begin").quiet().run()?;
    sh.write_file(kit.join("README.md"), include_str!("../kit-readme.md"))?;
    sh.write_file(kit.join(STAMP), cmd!(sh, "git describe --always --dirty").quiet().read()? + "\n")?;

    check_away_from_home(project, &godot, &kit).context("the kit does not work outside the checkout")?;
    sh.remove_path(&delivered)?;
    fs::rename(&kit, &delivered).with_context(|| format!("cannot write {}", delivered.display()))?;
    println!("{}", delivered.display());
    Ok(())
}

/// An earlier kit is replaced only if nobody has worked in it.
fn ensure_untouched(kit: &Path) -> Result<()> {
    if !kit.exists() {
        return Ok(());
    }
    let advice = || format!("move or delete {}, which may hold somebody's work", kit.display());
    let made = kit.join(STAMP).metadata().and_then(|stamp| stamp.modified()).with_context(advice)?;
    for entry in WalkDir::new(kit).into_iter().filter_entry(|entry| entry.file_name() != ".godot") {
        let entry = entry?;
        let is_newer = entry.file_type().is_file() && entry.metadata()?.modified()? > made;
        ensure!(!is_newer, "{} has been edited: {}", entry.path().display(), advice());
    }
    Ok(())
}

fn copy_sources(project: &Project, kit: &Path) -> Result<()> {
    let listed = cmd!(project.sh, "git ls-files -z --cached --others --exclude-standard -- {CARRIED...}");
    for name in listed.quiet().read()?.split_terminator('\0') {
        // Git also lists what has been deleted since the last commit.
        if project.sh.path_exists(name) {
            copy(&project.root.join(name), &kit.join(name))?;
        }
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().context("a file has no folder")?)?;
    fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(())
}

/// The development library, since a release has no sandbox, importer or painter.
fn add_library(project: &Project, kit: &Path) -> Result<()> {
    project.build_bridge(BuildProfile::Debug)?;
    let name = format!("godot/bin/debug/{DLL_PREFIX}hollowdeep_bridge{DLL_SUFFIX}");
    let library = kit.join(&name);
    copy(&project.root.join(name), &library)?;
    project.sh.write_file(kit.join("godot/bin/.gdignore"), "")?;
    // Windows keeps its symbols in another file.
    if OS != "windows" {
        cmd!(project.sh, "strip -S {library}").quiet().run()?;
    }
    Ok(())
}

fn add_command(project: &Project, kit: &Path) -> Result<()> {
    eprintln!("Building hollowdeep");
    let messages = cmd!(project.sh, "cargo build --release -p hollowdeep {JSON_MESSAGES}").quiet().read()?;
    copy(&project::executable(&messages, "hollowdeep")?, &command_in(kit))
}

/// A copy elsewhere, with no cargo on its path, must make a monster and play it from its own content.
fn check_away_from_home(project: &Project, godot: &Godot, kit: &Path) -> Result<()> {
    eprintln!("Trying the kit outside the checkout");
    let elsewhere = TempDir::with_prefix("my kit ")?;
    for entry in WalkDir::new(kit) {
        let entry = entry?;
        if entry.file_type().is_file() {
            copy(entry.path(), &elsewhere.path().join(entry.path().strip_prefix(kit)?))?;
        }
    }
    let (away, command) = (Project::at(elsewhere.path().to_owned())?, command_in(elsewhere.path()));
    for arguments in ["new monster kit_trial --world mossroot", "content check", "strings"] {
        let arguments = arguments.split(' ');
        cmd!(away.sh, "{command} {arguments...}").env("PATH", "").quiet().read()?;
    }
    away.import(godot)?;
    let sandbox = Sandbox::new()?;
    let script = project.root.join("godot/tests/runner/kit_trial.gd");
    let log = sandbox.run_quietly(sandbox.godot(godot, &away).arg("--script").arg(script))?;
    log.check()?;
    ensure!(log.contains("Raised kit_trial"), "the sandbox did not raise the new monster");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    fn write_aged(path: &Path, seconds: u64) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::File::create(path)
            .unwrap()
            .set_modified(SystemTime::now() - Duration::from_secs(seconds))
            .unwrap();
    }

    #[test]
    fn a_kit_that_was_worked_in_is_not_replaced() {
        let home = tempfile::tempdir().unwrap();
        let kit = home.path().join("kit");
        ensure_untouched(&kit).unwrap();
        write_aged(&kit.join("content/rules.toml"), 30);
        assert!(ensure_untouched(&kit).is_err());
        write_aged(&kit.join(STAMP), 20);
        write_aged(&kit.join("godot/.godot/editor/cache"), 10);
        ensure_untouched(&kit).unwrap();
        write_aged(&kit.join("content/rules.toml"), 10);
        assert!(ensure_untouched(&kit).unwrap_err().to_string().contains("rules.toml has been edited"));
    }
}
