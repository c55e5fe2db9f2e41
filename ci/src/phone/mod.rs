//! The real phone builds. Each works on a copy of the project in `dist/`, so that plugins, templates and
//! signing never touch the checkout.

pub mod android;
mod billing;
pub mod ios;
mod ios_app;
mod store_kit;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::engine::Sandbox;
use crate::project::{BuildProfile, JSON_MESSAGES, Project, artifact};
use crate::setup::{Godot, host};

/// Made by the engine or by a build, or for development only.
const LEFT_BEHIND: [&str; 4] = [".godot", "android", "bin/release", "tests"];
const PRESETS: &str = "export_presets.cfg";

/// Everything that a build lacks, so that one attempt shows it all.
#[derive(Default)]
struct Missing(Vec<String>);

impl Missing {
    fn unless(&mut self, is_there: bool, what: &str, remedy: &str) {
        if !is_there {
            self.0.push(format!("\n  - {what}\n      {remedy}"));
        }
    }

    /// The Rust target is added only for a machine that has the rest.
    fn finish(mut self, sh: &Shell, target: &str) -> Result<()> {
        let is_ready = self.0.is_empty();
        let has_target =
            if is_ready { host::add_rust_target(sh, target) } else { host::has_rust_target(sh, target) };
        self.unless(has_target, &format!("Rust's target {target}"), &format!("rustup target add {target}"));
        ensure!(self.0.is_empty(), "this machine lacks (see docs/release.md):{}", self.0.concat());
        Ok(())
    }
}

fn variable(sh: &Shell, name: &str) -> Option<String> {
    sh.var(name).ok().filter(|value| !value.is_empty())
}

/// Returns the release library. `flags` are the compiler's.
fn build_library(
    sh: &Shell,
    target: &str,
    name: &str,
    env: &[(&str, &str)],
    flags: &[&str],
) -> Result<PathBuf> {
    eprintln!("Building the extension for {target}");
    let build = cmd!(sh, "cargo rustc -p hollowdeep-bridge --release --target {target} {JSON_MESSAGES}");
    let build = build.arg("--").args(flags).envs(env.iter().copied());
    artifact(&build.read()?, name).with_context(|| format!("cargo built no {name}"))
}

/// A fresh copy of the Godot project in `dist/PLATFORM/godot`, with the phone's library in place.
fn stage(project: &Project, platform: &str, library: &Path, template: &Path) -> Result<Project> {
    // The editor, which does the exporting, loads the host's debug extension.
    project.build_bridge(BuildProfile::Debug)?;
    let sh = &project.sh;
    let staged = Project::at(project.root.join("dist").join(platform))?;
    sh.remove_path(&staged.root)?;
    copy_folder(sh, &project.godot_dir(), &staged.godot_dir(), &LEFT_BEHIND)?;
    crate::export::copy_text_data(sh, template, &staged.godot_dir())?;
    sh.copy_file(library, sh.create_dir(staged.godot_dir().join("bin").join(platform))?)?;
    Ok(staged)
}

fn copy_folder(sh: &Shell, source: &Path, target: &Path, except: &[&str]) -> Result<()> {
    let is_wanted = |path: &Path| !except.iter().any(|name| path == source.join(name));
    for entry in WalkDir::new(source).into_iter().filter_entry(|entry| is_wanted(entry.path())) {
        let entry = entry?;
        let copy = target.join(entry.path().strip_prefix(source)?);
        if entry.file_type().is_dir() {
            sh.create_dir(copy)?;
        } else {
            sh.copy_file(entry.path(), copy)?;
        }
    }
    Ok(())
}

/// Sets options, written as `key=value`, of a staged preset.
fn set_options(staged: &Project, preset: &str, options: &[String]) -> Result<()> {
    let path = staged.godot_dir().join(PRESETS);
    Ok(staged.sh.write_file(&path, with_options(&staged.sh.read_file(&path)?, preset, options)?)?)
}

fn with_options(presets: &str, preset: &str, options: &[String]) -> Result<String> {
    let heading = presets.split_once(&format!("\nname={preset:?}\n")).and_then(|(_, after)| {
        after.lines().find(|line| line.starts_with("[preset.") && line.ends_with(".options]"))
    });
    // The engine merges a repeated section, and the later value wins.
    let heading = heading.with_context(|| format!("{PRESETS} has no preset named {preset}"))?;
    Ok(format!("{presets}\n{heading}\n\n{}\n", options.join("\n")))
}

fn export(
    staged: &Project,
    godot: &Godot,
    preset: &str,
    output: &Path,
    flags: &[&str],
    env: &[(String, String)],
) -> Result<()> {
    let sandbox = Sandbox::new()?;
    let mut command = sandbox.godot(godot, staged);
    command.args(flags).args(["--export-release", preset]).arg(output).envs(env.iter().cloned());
    let mut log = sandbox.run_patiently(&mut command)?;
    // The platforms' tools warn about much that is not ours. The result is inspected instead.
    log.lines.retain(|line| !line.contains("WARNING:"));
    log.check().with_context(|| format!("cannot export {preset}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_go_to_the_named_preset() {
        let presets = include_str!("../../../godot/export_presets.cfg");
        for (preset, index) in [("Android", 1), ("Android bundle", 2), ("iOS", 3)] {
            let edited = with_options(presets, preset, &["a=1".into()]).unwrap();
            assert_eq!(edited.strip_prefix(presets).unwrap(), format!("\n[preset.{index}.options]\n\na=1\n"));
        }
        assert!(with_options(presets, "Web", &[]).is_err());
    }

    #[test]
    fn the_godot_project_holds_no_link_which_windows_would_check_out_as_text() {
        let folder = Project::locate().unwrap().godot_dir().canonicalize().unwrap();
        let entries = WalkDir::new(folder).into_iter().filter_entry(|entry| entry.file_name() != ".godot");
        let links: Vec<_> = entries.flatten().filter(walkdir::DirEntry::path_is_symlink).collect();
        assert!(links.is_empty(), "{links:?}");
    }

    #[test]
    fn the_workflow_signs_only_for_tags_and_names_no_retired_runner() {
        let workflow = include_str!("../../../.github/workflows/ci.yml");
        let has_key: Vec<_> = workflow.lines().filter(|line| line.trim().starts_with("SIGNS:")).collect();
        assert_eq!(has_key.len(), 2);
        assert!(has_key.iter().all(|line| line.contains("github.ref_type == 'tag' &&")), "{has_key:?}");
        for step in workflow.split("\n      - ").filter(|step| step.contains("secrets.")) {
            let (step, _next_job) = step.split_once("\n\n").unwrap_or((step, ""));
            assert!(!step.contains("secrets.") || step.contains("if: env.SIGNS == 'true'"), "{step}");
        }
        assert!(!workflow.contains("ubuntu-22.04"));
    }

    #[test]
    fn libraries_are_staged_where_the_extension_looks() {
        let extension = include_str!("../../../godot/hollowdeep.gdextension");
        for (platform, name) in [("android", android::LIBRARY), ("ios", ios::LIBRARY)] {
            assert!(extension.contains(&format!("{platform}.arm64 = \"res://bin/{platform}/{name}\"")));
        }
    }
}
