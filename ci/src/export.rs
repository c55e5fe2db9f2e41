//! Packages the game into `dist/`.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use xshell::cmd;

use crate::engine::Sandbox;
use crate::log::Log;
use crate::project::{Profile, Project};
use crate::setup::{self, LINUX_TEMPLATE};

/// The archive's one folder, and the command inside it.
pub const LINUX_FOLDER: &str = "hollowdeep-linux-x86_64";
pub const LAUNCHER: &str = "hollowdeep";
const BINARY: &str = "hollowdeep.x86_64";

pub fn linux_archive(project: &Project) -> PathBuf {
    project.root.join(format!("dist/{LINUX_FOLDER}.tar.gz"))
}

pub fn linux(project: &Project) -> Result<()> {
    ensure!((OS, ARCH) == ("linux", "x86_64"), "the Linux export is built on x86-64 Linux, not {ARCH} {OS}");
    let sh = &project.sh;
    let godot = setup::godot(sh)?;
    let template = setup::linux_template(sh, &godot)?;
    // The editor, which does the exporting, loads the debug extension.
    project.build_bridge(Profile::Debug)?;
    project.import(&godot)?;
    project.build_bridge(Profile::Release)?;

    eprintln!("Exporting");
    let sandbox = Sandbox::new()?;
    let templates = sandbox.path().join("godot/export_templates").join(godot.version.to_string());
    sh.copy_file(&template.binary, sh.create_dir(templates)?.join(LINUX_TEMPLATE))?;
    let staging = TempDir::with_prefix_in(".staging-", sh.create_dir("dist")?)?;
    let package = sh.create_dir(staging.path().join(LINUX_FOLDER))?;
    let binary = package.join(BINARY);
    let log = {
        let _lock = project.lock_imports()?;
        sandbox
            .run_quietly(sandbox.godot(&godot, project).args(["--export-release", "Linux"]).arg(&binary))?
    };
    log.check().and_then(|()| check_contents(&log)).context("the export failed")?;
    let notices = crate::credits::NOTICES.replace("godot/", "Storing File: res://");
    ensure!(log.contains(&notices), "the crates' licences were not packed");

    if let Some(sysroot) = template.sysroot {
        sysroot.bundle(sh, &binary)?;
    }
    let launcher = package.join(LAUNCHER);
    sh.write_file(&launcher, include_str!("../linux-launcher.sh"))?;
    cmd!(sh, "chmod 755 {launcher} {binary}").quiet().run()?;

    let staging = staging.path();
    let packed = staging.join("archive");
    cmd!(sh, "tar --owner=0 --group=0 -czf {packed} -C {staging} {LINUX_FOLDER}").quiet().run()?;
    let archive = linux_archive(project);
    std::fs::rename(packed, &archive)?;
    println!("{} ({} MB)", archive.display(), archive.metadata()?.len() / 1_000_000);
    Ok(())
}

/// Holds the preset's filters to their purpose, by the files that the exporter says it stored.
fn check_contents(log: &Log) -> Result<()> {
    let stored: Vec<_> =
        log.lines.iter().filter_map(|line| Some(line.split_once("Storing File: ")?.1)).collect();
    ensure!(!stored.is_empty(), "the exporter listed no files");
    let strays: Vec<_> = stored.into_iter().filter(|path| is_for_development(path)).collect();
    ensure!(strays.is_empty(), "tests or galleries were packed: {}", strays.join(", "));
    Ok(())
}

fn is_for_development(path: &str) -> bool {
    path.strip_prefix("res://")
        .is_some_and(|path| Path::new(path).starts_with("tests") || path.contains("gallery"))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("savepack | Storing File: res://run/run.gdc", true)]
    #[case("savepack | Storing File: res://tests/runner/runner.gdc", false)]
    #[case("savepack | Storing File: res://ui/gallery.tscn.remap", false)]
    #[case("savepack | Started Packing", false)]
    fn only_the_game_may_be_packed(#[case] line: &str, #[case] passes: bool) {
        let log = Log { lines: vec![line.into()], status: <_>::default() };
        assert_eq!(check_contents(&log).is_ok(), passes);
    }
}
