//! The checkout, and the steps that make its Godot project runnable.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use tempfile::NamedTempFile;
use xshell::{Shell, cmd};

use crate::engine::Sandbox;
use crate::setup::{Godot, cache};

/// Has cargo say what it built, while its errors stay readable.
pub const JSON_MESSAGES: &str = "--message-format=json-render-diagnostics";

/// The editor loads the debug extension, so that one alone reads Aseprite files.
pub const EDITOR_FEATURE: &str = "--features=hollowdeep-bridge/editor";

/// Tells the Workshop plugin where the command is, since cargo can be told to build elsewhere.
pub const COMMAND_VARIABLE: &str = "HOLLOWDEEP_COMMAND";

pub struct Project {
    pub root: PathBuf,
    /// Runs commands in `root`.
    pub sh: Shell,
}

#[derive(Clone, Copy)]
pub enum BuildProfile {
    Debug,
    Release,
}

impl Project {
    pub fn locate() -> Result<Self> {
        // Cargo sets this at run time too, which stays right when checkouts share a target folder.
        let manifest_dir = std::env::var_os("CARGO_MANIFEST_DIR");
        let manifest_dir = PathBuf::from(manifest_dir.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
        Self::at(manifest_dir.parent().context("the xtask crate is not inside a checkout")?.to_owned())
    }

    pub fn at(root: PathBuf) -> Result<Self> {
        let sh = Shell::new()?;
        sh.change_dir(&root);
        Ok(Self { root, sh })
    }

    pub fn godot_dir(&self) -> PathBuf {
        self.root.join("godot")
    }

    /// Builds the extension and puts it where `hollowdeep.gdextension` looks.
    pub fn build_bridge(&self, profile: BuildProfile) -> Result<()> {
        let (cargo_profile, folder) = match profile {
            BuildProfile::Debug => ("dev", "debug"),
            BuildProfile::Release => ("release", "release"),
        };
        eprintln!("Building the {folder} extension");
        let messages =
            cmd!(self.sh, "cargo build -p hollowdeep-bridge --profile {cargo_profile} {JSON_MESSAGES}")
                .args(matches!(profile, BuildProfile::Debug).then_some(EDITOR_FEATURE))
                .read()
                .context("the extension does not build")?;
        let name = format!("{DLL_PREFIX}hollowdeep_bridge{DLL_SUFFIX}");
        let built = artifact(&messages, &name).with_context(|| format!("cargo built no {name}"))?;
        let bin = self.godot_dir().join("bin");
        self.sh.write_file(bin.join(".gdignore"), "")?;
        replace(&built, &self.sh.create_dir(bin.join(folder))?.join(name))
    }

    /// Builds `hollowdeep`, which the Workshop plugin and the art's tests run.
    pub fn build_command(&self) -> Result<PathBuf> {
        let messages = cmd!(self.sh, "cargo build -p hollowdeep {JSON_MESSAGES}").read();
        executable(&messages.context("the command does not build")?, "hollowdeep")
    }

    /// Held while the editor writes to `.godot/`.
    pub fn lock_imports(&self) -> Result<File> {
        cache::lock(&self.sh.create_dir(self.godot_dir().join(".godot"))?.join("import.lock"))
    }

    /// Imports assets and registers class names. The debug extension must be in place.
    pub fn import(&self, godot: &Godot) -> Result<()> {
        let _lock = self.lock_imports()?;
        eprintln!("Importing assets");
        // The first import aborts if it is the one to discover the extension.
        let extensions = self.godot_dir().join(".godot/extension_list.cfg");
        if fs::read(&extensions).unwrap_or_default().is_empty() {
            self.sh.write_file(extensions, "res://hollowdeep.gdextension\n")?;
        }
        let sandbox = Sandbox::new()?;
        let import = || sandbox.run_quietly(sandbox.godot(godot, self).arg("--import"));
        let mut log = import()?;
        // The editor loads the theme and scripts before importing what they use, and complains on that
        // pass only. A failed import is also told only once, so it earns no second pass.
        if log.status.success() && log.check().is_err() && !log.contains("Error importing") {
            log = import()?;
        }
        log.check().context("the import failed")
    }
}

/// The text of a `project.godot`, with more editor plugins after its own.
pub fn with_plugins(settings: &str, plugins: &[&str]) -> Result<String> {
    let (before, section) = settings.split_once("[editor_plugins]").context("the project has no plugins")?;
    let (listed, after) = section.split_once(')').context("the project's list of plugins has no end")?;
    let added: String = plugins.iter().map(|plugin| format!(", {plugin:?}")).collect();
    Ok(format!("{before}[editor_plugins]{listed}{added}){after}"))
}

pub fn artifact(cargo_messages: &str, name: &str) -> Option<PathBuf> {
    cargo_messages.lines().find_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str).map(PathBuf::from);
        files.find(|file| file.ends_with(name))
    })
}

/// The program or test that cargo built for the target `name`.
pub fn executable(cargo_messages: &str, name: &str) -> Result<PathBuf> {
    let messages = cargo_messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let mut named = messages.filter(|message| message["target"]["name"] == name);
    let path = named.find_map(|message| message["executable"].as_str().map(PathBuf::from));
    path.with_context(|| format!("cargo built no {name}"))
}

/// By rename: a running engine has the old library mapped, and crashes if it is written over.
fn replace(source: &Path, target: &Path) -> Result<()> {
    let bytes = fs::read(source).with_context(|| format!("cannot read {}", source.display()))?;
    if fs::read(target).is_ok_and(|present| present == bytes) {
        return Ok(());
    }
    let staged = NamedTempFile::new_in(target.parent().context("the library has no folder")?)?;
    fs::copy(source, staged.path())?;
    staged.persist(target).with_context(|| format!("cannot replace {}", target.display()))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_library_in_use_keeps_its_bytes_when_replaced() {
        let dir = tempfile::tempdir().unwrap();
        let (new, installed) = (dir.path().join("new"), dir.path().join("installed"));
        fs::write(&new, "new").unwrap();
        fs::write(&installed, "old").unwrap();
        let in_use = File::open(&installed).unwrap();
        replace(&new, &installed).unwrap();
        assert_eq!(std::io::read_to_string(in_use).unwrap(), "old");
        assert_eq!(fs::read_to_string(installed).unwrap(), "new");
    }

    #[test]
    fn an_added_plugin_leaves_the_importer_on() {
        let settings = with_plugins(include_str!("../../godot/project.godot"), &["res://a.cfg"]).unwrap();
        assert!(settings.contains("\"res://addons/sprite_import/plugin.cfg\", "));
        assert!(settings.contains("plugin.cfg\", \"res://a.cfg\")\n"));
    }

    #[test]
    fn the_library_is_picked_out_of_cargos_messages() {
        let messages = r#"{"reason":"build-script-executed"}
            {"filenames":["/t/libmacros.so"]}
            {"filenames":["/t/libgame.so.dwp","/t/libgame.so"]}"#;
        assert_eq!(artifact(messages, "libgame.so"), Some("/t/libgame.so".into()));
        assert_eq!(artifact(messages, "libother.so"), None);
    }
}
