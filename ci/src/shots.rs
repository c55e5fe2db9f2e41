//! Pictures of the real game: contact sheets to judge it by, and those that the README and the stores show.

use std::ffi::OsStr;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::boot::NO_VSYNC;
use crate::engine::{Sandbox, Screen};
use crate::log::Log;
use crate::project::Project;
use crate::setup::{Godot, host};

const SHOTS: &str = "res://tests/shots/shots.gd";
const WAITING_FRAMES: &str = "res://tests/shots/waiting_frames.gd";
const MOST_FILM_BYTES: u64 = 2_000_000;
/// In hundredths of a second, as `FILM_STEP` in godot/tests/shots/shots.gd.
const FILM_STEP: &str = "8";

pub fn sheets(project: &Project, language: &str, filter: &str) -> Result<()> {
    let folder = project.root.join("dist/shots");
    project.sh.remove_path(&folder)?;
    render(
        project,
        &Sandbox::new()?,
        SHOTS,
        &["sheets".as_ref(), folder.as_ref(), language.as_ref(), filter.as_ref()],
    )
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
    let godot = crate::long::ready_engine(project)?;
    draw(project, &godot, sandbox, &["--script", script], words).map(drop)
}

/// Runs a script that draws, with `words` as its arguments. Returns its clean log.
pub fn draw(
    project: &Project,
    godot: &Godot,
    sandbox: &Sandbox,
    flags: &[&str],
    words: &[&OsStr],
) -> Result<Log> {
    // A desktop would shrink a window that is taller than its screen.
    let screen = if cfg!(target_os = "linux") { Screen::Virtual } else { Screen::Desktop };
    host::require_chinese_font(&project.sh)?;
    let mut command = screen.command(&project.sh, &godot.binary)?;
    command.arg("--path").arg(project.godot_dir());
    command.args(["--fixed-fps", "60"]).args(flags).arg("--").args(words);
    let mut log = sandbox.run(&mut command)?;
    log.lines.retain(|line| !line.starts_with(NO_VSYNC));
    log.check().map(|()| log)
}

#[cfg(test)]
mod tests {
    use image::{ColorType, GenericImageView};
    use rstest::rstest;

    use super::*;

    /// The stores refuse any other size, an icon with no alpha channel, and anything else with one.
    #[rstest]
    #[case("play/feature_graphic.png", (1024, 500), ColorType::Rgb8)]
    #[case("play/icon.png", (512, 512), ColorType::Rgba8)]
    #[case("play/screenshots/1.png", (1080, 1920), ColorType::Rgb8)]
    #[case("app_store/screenshots/1.png", (1290, 2796), ColorType::Rgb8)]
    #[case("app_store/ipad_screenshots/1.png", (2064, 2752), ColorType::Rgb8)]
    #[case("app_store/purchase_review.png", (1290, 2796), ColorType::Rgb8)]
    fn a_stores_picture_has_its_format(
        #[case] name: &str,
        #[case] size: (u32, u32),
        #[case] kind: ColorType,
    ) {
        let path = Project::locate().unwrap().root.join("store").join(name);
        let picture = image::open(&path).unwrap();
        assert_eq!((picture.dimensions(), picture.color()), (size, kind));
        // The header's bit depth and colour type: a palette would be read as RGB too.
        let bytes = std::fs::read(path).unwrap();
        assert_eq!(bytes[24..26], [8, if kind.has_alpha() { 6 } else { 2 }]);
        assert!(bytes.len() <= 1_000_000);
        assert!(picture.pixels().any(|(.., pixel)| pixel != picture.get_pixel(0, 0)), "it is blank");
    }
}
