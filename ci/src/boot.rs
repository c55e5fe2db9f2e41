//! Starts an export as a player would get it: unpacked far from the checkout.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::engine::{Sandbox, Screen};
use crate::export::{LAUNCHER, LINUX_FOLDER};
use crate::project::Project;

const FRAMES: &str = "180";
/// The bindings print this as they start. An extension that was left out of the pack raises no error.
const EXTENSION_GREETING: &str = "Initialize godot-rust";
/// Xvfb has no refresh to wait for, and the engine always says so.
pub const NO_VSYNC: &str = "WARNING: Could not set V-Sync mode";

pub fn linux(project: &Project, archive: &Path, screen: Screen, game_args: &[OsString]) -> Result<()> {
    let archive = std::path::absolute(archive)?;
    ensure!(archive.is_file(), "there is no {}; `cargo xtask export linux` makes it", archive.display());
    let sandbox = Sandbox::new()?;
    let home = sandbox.path();
    cmd!(project.sh, "tar -xzf {archive} -C {home}").run()?;

    let mut game = screen.command(&project.sh, &home.join(LINUX_FOLDER).join(LAUNCHER))?;
    // Cargo points the loader at the build folder, which a player does not have.
    game.current_dir(home).env_remove("LD_LIBRARY_PATH");
    game.args(["--fixed-fps", "60", "--quit-after", FRAMES, "--", "--data-dir"]);
    game.arg(project.sh.create_dir(home.join("data"))?).args(game_args);
    let mut log = sandbox.run(&mut game)?;
    if screen == Screen::Virtual {
        log.lines.retain(|line| !line.starts_with(NO_VSYNC));
    }
    log.check().context("the export does not boot cleanly")?;
    ensure!(log.contains(EXTENSION_GREETING), "the export started without its extension");
    println!("The export boots.");
    Ok(())
}
