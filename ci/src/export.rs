//! Packages the game into `dist/`.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use xshell::{Shell, cmd};

use crate::engine::Sandbox;
use crate::log::Log;
use crate::project::{BuildProfile, Project};
use crate::setup::{self, Godot, LINUX_TEMPLATE, TEXT_DATA};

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
/// Debian's engine takes that data from the system's ICU. So its editor has none to pack, and its template needs none.
const NO_TEXT_DATA: &str = "WARNING: Export: Missing text server data";
/// Counted for a pack that lacks it. The engine's manual says about 4 MB.
const TEXT_DATA_BYTES: u64 = 5_000_000;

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
    sh.copy_file(&template.binary, sh.create_dir(&templates)?.join(LINUX_TEMPLATE))?;
    copy_text_data(sh, &template.binary, &templates)?;
    let staging = TempDir::with_prefix_in(".staging-", sh.create_dir("dist")?)?;
    let package = sh.create_dir(staging.path().join(LINUX_FOLDER))?;
    let binary = package.join(BINARY);
    let mut log = {
        let _lock = project.lock_imports()?;
        sandbox
            .run_quietly(sandbox.godot(&godot, project).args(["--export-release", "Linux"]).arg(&binary))?
    };
    if template.sysroot.is_some() {
        excuse_missing_text_data(&mut log);
    }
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
        let total = phone_pack(project, &godot, preset, &pack)? + library_bytes;
        let size = format!(
            "{} with the text data and the stripped library, of {}",
            megabytes(total),
            megabytes(MOST_PHONE_BYTES)
        );
        ensure!(total <= MOST_PHONE_BYTES, "the {preset} pack is too large: {size}");
        deliver(project, &pack)?;
        println!("  {size}");
    }
    Ok(())
}

/// Returns its size on a phone.
pub fn phone_pack(project: &Project, godot: &Godot, preset: &str, pack: &Path) -> Result<u64> {
    let (sandbox, _lock) = (Sandbox::new()?, project.lock_imports()?);
    let mut log =
        sandbox.run_quietly(sandbox.godot(godot, project).args(["--export-pack", preset]).arg(pack))?;
    let still_to_come = text_data_to_come(&log);
    excuse_missing_text_data(&mut log);
    log.check().and_then(|()| check_contents(&log)).with_context(|| format!("cannot pack {preset}"))?;
    Ok(pack.metadata()?.len() + still_to_come?)
}

/// The exporter's closing warning goes too. Any other cause of it has a line of its own.
fn excuse_missing_text_data(log: &mut Log) {
    log.lines.retain(|line| !line.starts_with(NO_TEXT_DATA) && !line.ends_with(" completed with warnings."));
}

fn text_data_to_come(log: &Log) -> Result<u64> {
    if log.contains(NO_TEXT_DATA) {
        return Ok(TEXT_DATA_BYTES);
    }
    ensure!(
        log.contains(" text server data"),
        "the pack would have no {TEXT_DATA}, without which Chinese has no line breaks; turn on \
         internationalization/locale/include_text_server_data"
    );
    Ok(0)
}

/// Puts the data that came with `template`, if any did, in a `folder` where the exporter looks.
pub fn copy_text_data(sh: &Shell, template: &Path, folder: &Path) -> Result<()> {
    let data = template.with_file_name(TEXT_DATA);
    if data.is_file() {
        sh.copy_file(data, folder)?;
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
    #[case("Export: Using editor embedded text server data, text display might be broken", Some(0))]
    #[case("WARNING: Export: Missing text server data, text display might be broken!", Some(TEXT_DATA_BYTES))]
    #[case("savepack | Started Packing", None)]
    fn the_text_data_is_packed_or_else_counted(#[case] line: &str, #[case] bytes: Option<u64>) {
        let log = Log { lines: vec![line.into()], status: <_>::default() };
        assert_eq!(text_data_to_come(&log).ok(), bytes);
    }

    #[test]
    fn no_other_warning_is_excused_with_the_text_data() {
        for (warning, passes) in [(NO_TEXT_DATA, true), ("WARNING: Export: No icon", false)] {
            let closing = "WARNING: Project export for preset \"Android\" completed with warnings.";
            let mut log = Log { lines: vec![warning.into(), closing.into()], status: <_>::default() };
            excuse_missing_text_data(&mut log);
            assert_eq!(log.check().is_ok(), passes);
        }
    }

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
