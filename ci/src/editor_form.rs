//! Keeps scenes and resources as Godot's editor writes them, so that a small edit there is a small diff.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use crate::engine::Sandbox;
use crate::log::Log;
use crate::project::{BuildProfile, Project, with_plugins};
use crate::setup::{self, Godot};
use crate::workplace::{COPY, in_a_copy};

const PLUGIN: &str = "res://tests/runner/check_editor.cfg";
/// Tells the plugin which files and folders to save, a line for each. With none it saves them all.
const ONLY: &str = "HOLLOWDEEP_SAVE_ONLY";
const SAVED: [&str; 3] = ["tscn", "tres", "godot"];
/// A file learns the uids and node ids that its neighbours were given on the pass before.
const MOST_PASSES: usize = 5;

/// The text of each file that the editor saves, by its path in the Godot project.
type Files = BTreeMap<PathBuf, String>;

/// The editor opens and saves every scene and resource with no error or warning, and changes none.
pub fn check(project: &Project, godot: &Godot) -> Result<()> {
    let mut editor = Editor::on_a_copy(project, godot)?;
    let before = editor.files()?;
    editor.save_all()?.check()?;
    let faults = faults(&before, &editor.files()?);
    ensure!(
        faults.is_empty(),
        "{} file(s) are not as the editor saves them:\n  {}\n`cargo xtask resave` rewrites them. A change \
         that outlasts it is made by a @tool script: have the script undo it before a save, or, if it is \
         meant, save that scene in the editor",
        faults.len(),
        faults.join("\n  ")
    );
    Ok(())
}

/// Rewrites the files under `only`, or all of them, as the editor saves them.
pub fn resave(project: &Project, only: &[PathBuf]) -> Result<()> {
    let only = only.iter().map(|path| in_project(&project.godot_dir(), path)).collect::<Result<Vec<_>>>()?;
    let is_wanted = |path: &Path| only.is_empty() || only.iter().any(|wanted| path.starts_with(wanted));
    let godot = setup::godot(&project.sh)?;
    project.build_bridge(BuildProfile::Debug)?;
    project.import(&godot)?;

    let mut editor = Editor::on_a_copy(project, &godot)?;
    editor.command.env(ONLY, only.iter().map(|path| format!("{}\n", path.display())).collect::<String>());
    let before = editor.files()?;
    // Or what one of them leaks would be written in, and the check would never see it.
    switch_off_tools(&editor.folder, &before)?;
    let after = editor.save_until_settled(&before, is_wanted)?;
    let rewritten = write_back(&project.godot_dir(), &before, &after)?;
    println!("{rewritten} file(s) rewritten");
    project.import(&godot)?;
    if only.is_empty() && rewritten > 0 { check(project, &godot) } else { Ok(()) }
}

/// The headless editor, on a copy of the project.
struct Editor {
    sandbox: Sandbox,
    command: Command,
    folder: PathBuf,
}

impl Editor {
    fn on_a_copy(project: &Project, godot: &Godot) -> Result<Self> {
        let sandbox = Sandbox::new()?;
        // Without the scenes that a person has left open.
        let mut command = in_a_copy(project, godot, &sandbox, &["editor_layout.cfg"])?;
        command.arg("--editor").env_remove(ONLY);
        Ok(Self { folder: sandbox.path().join(COPY), sandbox, command })
    }

    fn files(&self) -> Result<Files> {
        files_in(&self.folder)
    }

    /// The plugin takes itself out of the settings before it saves them.
    fn save_all(&mut self) -> Result<Log> {
        let settings = self.folder.join("project.godot");
        fs::write(&settings, with_plugins(&fs::read_to_string(&settings)?, &[PLUGIN])?)?;
        let log = self.sandbox.run_quietly(&mut self.command)?;
        if !log.contains(" resources saved by the editor") {
            log.check()?;
            bail!("the editor ended before its closing line");
        }
        Ok(log)
    }

    fn save_until_settled(&mut self, before: &Files, is_wanted: impl Fn(&Path) -> bool) -> Result<Files> {
        let mut last = before.clone();
        let mut changed = Vec::new();
        for pass in 1..=MOST_PASSES {
            eprintln!("Saving in the editor, pass {pass}");
            self.save_all()?.check().context("nothing was rewritten, as a file may have been misread")?;
            // The editor saves some files unasked, such as its settings.
            for (path, text) in before.iter().filter(|(path, _)| !is_wanted(path)) {
                fs::write(self.folder.join(path), text)?;
            }
            let saved = self.files()?;
            changed = differences(&last, &saved);
            if changed.is_empty() {
                return Ok(saved);
            }
            last = saved;
        }
        bail!("nothing was rewritten, as these change with every save:\n  {}", changed.join("\n  "))
    }
}

fn in_project(godot_dir: &Path, path: &Path) -> Result<PathBuf> {
    let whole = path.canonicalize().with_context(|| format!("there is no {}", path.display()))?;
    let inside = whole.strip_prefix(godot_dir.canonicalize()?);
    Ok(inside.with_context(|| format!("{} is not in godot/", path.display()))?.to_owned())
}

fn files_in(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(|entry| entry.file_name() != ".godot") {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| SAVED.iter().any(|saved| extension == *saved)) {
            let name = path.strip_prefix(folder)?;
            let text =
                fs::read_to_string(&path).with_context(|| format!("cannot read {}", name.display()))?;
            files.insert(name.to_owned(), text);
        }
    }
    Ok(files)
}

/// Takes `@tool` from each script that one of the game's scenes names.
fn switch_off_tools(folder: &Path, files: &Files) -> Result<()> {
    let scenes = files.iter().filter(|(path, _)| path.extension().is_some_and(|ending| ending == "tscn"));
    let named = scenes.flat_map(|(_, text)| text.split("path=\"res://").skip(1));
    for script in named.filter_map(|rest| rest.split('"').next()) {
        // A plugin's own scenes have to go on working.
        if script.ends_with(".gd") && !script.starts_with("addons/") {
            let path = folder.join(script);
            let source = fs::read_to_string(&path).with_context(|| format!("cannot read {script}"))?;
            let is_tool = |line: &&str| line.trim_start_matches('\u{feff}').starts_with("@tool");
            fs::write(path, source.split_inclusive('\n').filter(|line| !is_tool(line)).collect::<String>())?;
        }
    }
    Ok(())
}

fn faults(before: &Files, after: &Files) -> Vec<String> {
    let mut faults = differences(before, after);
    // With no window the editor does not know a uniform's default, and with one it would write that here.
    for (path, text) in after {
        let is_unset = |line: &&str| line.starts_with("shader_parameter/") && line.ends_with(" = null");
        if let Some(line) = text.lines().find(is_unset) {
            faults.push(format!("godot/{}: give `{line}` a value, or save it in the editor", path.display()));
        }
    }
    faults
}

/// Each file that differs, with the first line that does.
fn differences(before: &Files, after: &Files) -> Vec<String> {
    let changed = after.iter().filter(|&(path, text)| before.get(path) != Some(text));
    let describe = |(path, text): (&PathBuf, &String)| {
        let old = before.get(path).map_or("", String::as_str);
        let same = old.split('\n').zip(text.split('\n')).take_while(|(old, new)| old == new).count();
        let line = |text: &str| text.split('\n').nth(same).unwrap_or("").escape_debug().to_string();
        let (old, new) = (line(old).replace("\\\"", "\""), line(text).replace("\\\"", "\""));
        format!("godot/{}:{}: `{old}` is saved as `{new}`", path.display(), same + 1)
    };
    changed.map(describe).collect()
}

/// Writes all or nothing, since the files name each other's ids. Returns how many.
fn write_back(folder: &Path, before: &Files, after: &Files) -> Result<usize> {
    let changed: Vec<_> = after.iter().filter(|&(path, text)| before.get(path) != Some(text)).collect();
    for (path, _) in &changed {
        ensure!(
            fs::read_to_string(folder.join(path)).ok().as_ref() == before.get(*path),
            "nothing was rewritten, as godot/{} was edited meanwhile; run this again",
            path.display()
        );
    }
    for (path, text) in &changed {
        fs::write(folder.join(path), text)?;
    }
    Ok(changed.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(listed: &[(&str, &str)]) -> Files {
        listed.iter().map(|&(path, text)| (path.into(), text.to_owned())).collect()
    }

    fn folder_of(files: &Files) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    #[test]
    fn each_file_that_differs_is_named_with_its_first_difference() {
        let before = files(&[("a.tscn", "x\ntext = \"\"\n"), ("b.tres", "y\n"), ("c.tres", "z\r\n")]);
        let after = files(&[("a.tscn", "x\ntext = \"Smith\"\n"), ("b.tres", "y\n"), ("c.tres", "z\n")]);
        assert_eq!(
            faults(&before, &after),
            [
                "godot/a.tscn:2: `text = \"\"` is saved as `text = \"Smith\"`",
                "godot/c.tres:1: `z\\r` is saved as `z`"
            ]
        );
    }

    #[test]
    fn a_uniform_that_a_window_would_fill_in_is_a_fault() {
        let same = files(&[("a.tres", "shader_parameter/lift = null\n")]);
        assert!(faults(&same, &same)[0].contains("shader_parameter/lift"));
    }

    #[test]
    fn a_file_that_was_edited_meanwhile_stops_every_write() {
        let (before, after) =
            (files(&[("a.tres", "1"), ("b.tres", "1")]), files(&[("a.tres", "2"), ("b.tres", "2")]));
        let edited = files(&[("a.tres", "1"), ("b.tres", "mine")]);
        let folder = folder_of(&edited);
        assert!(write_back(folder.path(), &before, &after).unwrap_err().to_string().contains("b.tres"));
        assert_eq!(files_in(folder.path()).unwrap(), edited);

        let folder = folder_of(&before);
        assert_eq!(write_back(folder.path(), &before, &after).unwrap(), 2);
        assert_eq!(files_in(folder.path()).unwrap(), after);
    }

    #[test]
    fn only_the_tools_of_the_games_scenes_are_switched_off() {
        let tool = "@tool\nextends Node\n";
        let scene = "path=\"res://row.gd\"\npath=\"res://addons/dock.gd\"";
        let folder = folder_of(&files(&[
            ("a.tscn", scene),
            ("row.gd", tool),
            ("addons/dock.gd", tool),
            ("art.gd", tool),
        ]));
        switch_off_tools(folder.path(), &files_in(folder.path()).unwrap()).unwrap();
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(["row.gd", "addons/dock.gd", "art.gd"].map(read), ["extends Node\n", tool, tool]);
    }
}
