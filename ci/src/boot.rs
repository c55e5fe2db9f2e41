//! Plays an export as a player would get it: unpacked far from the checkout.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::engine::{Sandbox, Screen};
use crate::export::{LAUNCHER, LINUX_FOLDER, PACK};
use crate::project::Project;

const DRIVER: &str = "tests/release/driver.gd";
/// Xvfb has no refresh to wait for, and the engine always says so.
pub const NO_VSYNC: &str = "WARNING: Could not set V-Sync mode";

/// With `phone_pack`, that takes the place of the archive's own data, and the game is told it is on a phone.
pub fn play(project: &Project, archive: &Path, phone_pack: Option<&Path>, screen: Screen) -> Result<()> {
    let (sh, archive) = (&project.sh, std::path::absolute(archive)?);
    ensure!(archive.is_file(), "there is no {}; `cargo xtask export linux` makes it", archive.display());
    let sandbox = Sandbox::new()?;
    let (home, package) = (sandbox.path(), sandbox.path().join(LINUX_FOLDER));
    cmd!(sh, "tar -xzf {archive} -C {home}").quiet().run()?;
    if let Some(pack) = phone_pack {
        ensure!(pack.is_file(), "there is no {}; `cargo xtask export packs` makes it", pack.display());
        sh.copy_file(std::path::absolute(pack)?, package.join(PACK))?;
    }
    let game = |screen: Screen| -> Result<Command> {
        let mut game = screen.command(sh, &package.join(LAUNCHER))?;
        // Cargo points the loader at the build folder, which a player does not have.
        game.current_dir(home).env_remove("LD_LIBRARY_PATH").args(["--fixed-fps", "60"]);
        Ok(game)
    };

    let flagged = ["--quit-after", "5", "--", "--autoplay", "band"];
    let refusal = sandbox.run_quietly(game(Screen::Headless)?.args(flagged))?;
    ensure!(
        !refusal.status.success() && refusal.contains("--autoplay works only in a development build"),
        "the export did not refuse a development flag:\n{}",
        refusal.lines.join("\n")
    );

    let driver = home.join("driver.gd");
    sh.copy_file(project.godot_dir().join(DRIVER), &driver)?;
    let (features, edition) = if phone_pack.is_some() { ("mobile", "demo") } else { ("", "game") };
    let overrides = format!("_custom_features={features:?}\n[autoload]\nDriver={driver:?}\n");
    sh.write_file(package.join("override.cfg"), overrides)?;
    // Should the driver not load, nothing else would end the game.
    let mut log = sandbox.run_quietly(game(screen)?.args(["--quit-after", "70000"]))?;
    log.lines.retain(|line| !is_container_slip(line));
    log.lines.iter().filter(|line| line.starts_with("driver: ")).for_each(|line| println!("{line}"));
    if screen == Screen::Virtual {
        log.lines.retain(|line| !line.starts_with(NO_VSYNC));
    }
    log.check().context("the export does not play cleanly")?;
    for line in [&format!("driver: won in the release {edition},"), "driver: reached the Haven"] {
        ensure!(log.contains(line), "the export never printed `{line}`");
    }
    Ok(())
}

/// Debian's release template prints this whenever a child leaves a container: it fails to undo two
/// connections of its own. A script's callable has a name, so no mistake of the game's reads the same.
pub fn is_container_slip(line: &str) -> bool {
    let is_about = |signal| line.ends_with(&format!("Signal: '{signal}', callable: ''."));
    line.starts_with("ERROR: Attempt to disconnect a nonexistent connection from ")
        && ["size_flags_changed", "visibility_changed"].into_iter().any(is_about)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_engines_own_slip_is_excused() {
        let line =
            |end| format!("ERROR: Attempt to disconnect a nonexistent connection from 'A'. Signal: {end}.");
        assert!(is_container_slip(&line("'visibility_changed', callable: ''")));
        assert!(!is_container_slip(&line("'visibility_changed', callable: 'Control(hud.gd)::_fit'")));
        assert!(!is_container_slip(&line("'pressed', callable: ''")));
    }
}
