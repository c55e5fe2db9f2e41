//! Pictures of the real game: contact sheets to judge it by, and those that the README and the stores show.

use std::ffi::OsStr;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::boot::NO_VSYNC;
use crate::engine::{Sandbox, Screen};
use crate::project::{BuildProfile, Project};
use crate::setup;

const SHOTS: &str = "res://tests/shots/shots.gd";
const WAITING_FRAMES: &str = "res://tests/shots/waiting_frames.gd";
const MOST_FILM_BYTES: u64 = 2_000_000;
/// In hundredths of a second, as `FILM_STEP` in godot/tests/shots/shots.gd.
const FILM_STEP: &str = "8";

pub fn sheets(project: &Project, filter: &str) -> Result<()> {
    let folder = project.root.join("dist/shots");
    project.sh.remove_path(&folder)?;
    render(project, &Sandbox::new()?, SHOTS, &["sheets".as_ref(), folder.as_ref(), filter.as_ref()])
}

pub fn waiting_frames(project: &Project, seed: u32) -> Result<()> {
    let folder = project.root.join("dist/waiting-frames");
    project.sh.remove_path(&folder)?;
    render(project, &Sandbox::new()?, WAITING_FRAMES, &[folder.as_ref(), seed.to_string().as_ref()])
}

pub fn publish(project: &Project) -> Result<()> {
    let magick = which::which("magick")
        .or_else(|_| which::which("convert"))
        .context("the animation needs ImageMagick, and neither `magick` nor `convert` is on the PATH")?;
    let sandbox = Sandbox::new()?;
    let folder = sandbox.path().join("film");
    render(project, &sandbox, SHOTS, &["published".as_ref(), project.root.as_ref(), folder.as_ref()])?;

    let mut frames = project.sh.read_dir(folder)?;
    frames.sort();
    let film = project.root.join("docs/images/play.gif");
    cmd!(
        project.sh,
        "{magick} -delay {FILM_STEP} -loop 0 {frames...} +dither +remap -fuzz 3% -layers Optimize {film}"
    )
    .quiet()
    .run()?;
    let bytes = film.metadata()?.len();
    ensure!(bytes <= MOST_FILM_BYTES, "{} has {bytes} bytes, over {MOST_FILM_BYTES}", film.display());
    Ok(())
}

fn render(project: &Project, sandbox: &Sandbox, script: &str, words: &[&OsStr]) -> Result<()> {
    let godot = setup::godot(&project.sh)?;
    project.build_bridge(BuildProfile::Debug)?;
    project.import(&godot)?;
    // A desktop would shrink a window that is taller than its screen.
    let screen = if cfg!(target_os = "linux") { Screen::Virtual } else { Screen::Desktop };
    let mut command = screen.command(&project.sh, &godot.binary)?;
    command.arg("--path").arg(project.godot_dir());
    command.args(["--fixed-fps", "60", "--script", script, "--"]).args(words);
    let mut log = sandbox.run(&mut command)?;
    log.lines.retain(|line| !line.starts_with(NO_VSYNC));
    log.check()
}
