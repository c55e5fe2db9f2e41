//! Packages the game into `dist/`.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use xshell::cmd;

use crate::engine::Sandbox;
use crate::log::Log;
use crate::project::{BuildProfile, Project};
use crate::setup::{self, LINUX_TEMPLATE};

/// The archive's one folder, and the command inside it.
pub const LINUX_FOLDER: &str = "hollowdeep-linux-x86_64";
pub const LAUNCHER: &str = "hollowdeep";
pub const PACK: &str = "hollowdeep.pck";
const BINARY: &str = "hollowdeep.x86_64";
const UNSHIPPED: [&str; 7] = [
    "tests",
    "sandbox",
    "addons/room_painter",
    "addons/sprite_import",
    "addons/workshop",
    "addons/screen_preview",
    "bridge/recording",
];
/// For a phone's pack and library together. The engine comes on top.
pub const MOST_PHONE_BYTES: u64 = 35_000_000;

pub fn linux_archive(project: &Project) -> PathBuf {
    project.root.join(format!("dist/{LINUX_FOLDER}.tar.gz"))
}

pub fn linux(project: &Project) -> Result<()> {
    ensure!((OS, ARCH) == ("linux", "x86_64"), "the Linux export is built on x86-64 Linux, not {ARCH} {OS}");
    let sh = &project.sh;
    let godot = setup::godot(sh)?;
    let template = setup::linux_template(sh, &godot)?;
    // The editor, which does the exporting, loads the debug extension.
    project.build_bridge(BuildProfile::Debug)?;
    project.import(&godot)?;
    project.build_bridge(BuildProfile::Release)?;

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
    let packed = staging.join(format!("{LINUX_FOLDER}.tar.gz"));
    cmd!(sh, "tar --owner=0 --group=0 -czf {packed} -C {staging} {LINUX_FOLDER}").quiet().run()?;
    deliver(project, &packed)
}

/// The data of both phone builds, which takes no SDK or template to make.
pub fn packs(project: &Project) -> Result<()> {
    let sh = &project.sh;
    let godot = setup::godot(sh)?;
    project.build_bridge(BuildProfile::Debug)?;
    project.import(&godot)?;
    project.build_bridge(BuildProfile::Release)?;
    let staging = TempDir::with_prefix_in(".staging-", sh.create_dir("dist")?)?;
    // The host's library stands in for the phone's, which only its SDK can link.
    let library = format!("godot/bin/release/{DLL_PREFIX}hollowdeep_bridge{DLL_SUFFIX}");
    let stripped = staging.path().join("library");
    let level = if OS == "macos" { "-x" } else { "-s" };
    cmd!(sh, "strip {level} -o {stripped} {library}").quiet().run()?;
    let library_bytes = stripped.metadata()?.len();

    for preset in ["Android", "iOS"] {
        let pack = staging.path().join(format!("hollowdeep-{}.pck", preset.to_lowercase()));
        let (sandbox, _lock) = (Sandbox::new()?, project.lock_imports()?);
        let log =
            sandbox.run_quietly(sandbox.godot(&godot, project).args(["--export-pack", preset]).arg(&pack))?;
        log.check().and_then(|()| check_contents(&log)).with_context(|| format!("cannot pack {preset}"))?;
        let total = pack.metadata()?.len() + library_bytes;
        let size =
            format!("{} with the stripped library, of {}", megabytes(total), megabytes(MOST_PHONE_BYTES));
        ensure!(total <= MOST_PHONE_BYTES, "the {preset} pack is too large: {size}");
        deliver(project, &pack)?;
        println!("  {size}");
    }
    Ok(())
}

/// Moves a finished package into `dist/`.
pub fn deliver(project: &Project, package: &Path) -> Result<()> {
    let delivered = project.root.join("dist").join(package.file_name().context("the package has no name")?);
    std::fs::rename(package, &delivered).with_context(|| format!("cannot move {}", package.display()))?;
    println!("{} ({})", delivered.display(), megabytes(delivered.metadata()?.len()));
    Ok(())
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

/// Holds the preset's filters to their purpose, by the files that the exporter says it stored.
fn check_contents(log: &Log) -> Result<()> {
    let stored: Vec<_> =
        log.lines.iter().filter_map(|line| Some(line.split_once("Storing File: ")?.1)).collect();
    ensure!(!stored.is_empty(), "the exporter listed no files");
    let strays: Vec<_> = stored.into_iter().filter(|path| is_for_development(path)).collect();
    ensure!(strays.is_empty(), "files for development were packed: {}", strays.join(", "));
    Ok(())
}

fn is_for_development(path: &str) -> bool {
    path.strip_prefix("res://").is_some_and(|path| {
        UNSHIPPED.iter().any(|folder| Path::new(path).starts_with(folder)) || path.contains("gallery")
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("savepack | Storing File: res://run/run.gdc", true)]
    #[case("savepack | Storing File: res://tests/runner/runner.gdc", false)]
    #[case("savepack | Storing File: res://sandbox/panel/picker.gdc", false)]
    #[case("savepack | Storing File: res://ui/gallery.tscn.remap", false)]
    #[case("savepack | Storing File: res://addons/sprite_import/importer.gdc", false)]
    #[case("savepack | Storing File: res://props/pew/pew.aseprite.import", true)]
    #[case("savepack | Started Packing", false)]
    fn only_the_game_may_be_packed(#[case] line: &str, #[case] passes: bool) {
        let log = Log { lines: vec![line.into()], status: <_>::default() };
        assert_eq!(check_contents(&log).is_ok(), passes);
    }
}
