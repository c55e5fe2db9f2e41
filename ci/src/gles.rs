//! Draws every screen on OpenGL ES, which phones use, and compares each picture with the desktop's.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{Rgb, RgbImage};
use walkdir::WalkDir;

use crate::engine::Sandbox;
use crate::log::Log;
use crate::project::Project;
use crate::{long, shots};

const SCRIPT: &str = "res://tests/shots/driver_pictures.gd";
const DESKTOP: &str = "opengl3";
const PHONE: &str = "opengl3_es";
/// Drivers may round a blend either way.
const ROUNDING: u8 = 2;
/// A picture that the script draws with a shader spoilt on the phone's driver alone.
const PLANTED: &str = "planted.png";
const MARK: Rgb<u8> = Rgb([255, 0, 255]);

pub fn compare(project: &Project, filter: &str) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "only on Linux does Godot have both OpenGL and OpenGL ES");
    let godot = long::ready_engine(project)?;
    let folder = project.root.join("dist/gles");
    project.sh.remove_path(&folder)?;
    let draw = |driver: &str| {
        let flags = ["--rendering-driver", driver, "--script", SCRIPT];
        let words = [folder.join(driver).into_os_string(), filter.into()];
        let log = shots::draw(project, &godot, &Sandbox::new()?, &flags, &[&words[0], &words[1]])?;
        check_driver(&log, driver).map(|()| log)
    };
    let log = draw(PHONE)?;
    draw(DESKTOP)?;
    let pictures = compare_folders(&folder)?;
    let shaders = if filter.is_empty() { shaders_in(&project.godot_dir())? } else { BTreeSet::new() };
    check_shaders(&log, &shaders)?;
    println!("{pictures} pictures are the same on OpenGL ES, and {} shaders show in them", drawn(&log).len());
    Ok(())
}

/// Where it cannot start the driver asked for, the engine takes the other.
fn check_driver(log: &Log, driver: &str) -> Result<()> {
    let said =
        log.lines.iter().find_map(|line| line.strip_prefix("driver ")).context("no driver was named")?;
    ensure!(
        said.starts_with(&format!("{driver}: ")) && said.contains("OpenGL ES") == (driver == PHONE),
        "the engine was asked for {driver}, and drew with {said}"
    );
    Ok(())
}

fn shaders_in(godot: &Path) -> Result<BTreeSet<String>> {
    let mut shaders = BTreeSet::new();
    for entry in WalkDir::new(godot).into_iter().filter_entry(|entry| entry.file_name() != ".godot") {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "gdshader") {
            shaders.insert(format!("res://{}", path.strip_prefix(godot)?.display()));
        }
    }
    ensure!(!shaders.is_empty(), "there are no shaders in {}", godot.display());
    Ok(shaders)
}

fn drawn(log: &Log) -> BTreeSet<String> {
    log.lines
        .iter()
        .filter_map(|line| Some(line.strip_prefix("shader ")?.split_once(" shows in ")?.0.into()))
        .collect()
}

fn check_shaders(log: &Log, shaders: &BTreeSet<String>) -> Result<()> {
    let unseen: Vec<_> = shaders.difference(&drawn(log)).cloned().collect();
    ensure!(unseen.is_empty(), "no picture shows {}; stage each in {SCRIPT}", unseen.join(", "));
    Ok(())
}

/// Returns how many pictures there are. Each that differs is written to `differences`, marked where it does.
fn compare_folders(folder: &Path) -> Result<usize> {
    let mut names = BTreeSet::new();
    for driver in [DESKTOP, PHONE] {
        for entry in folder.join(driver).read_dir()? {
            names.insert(entry?.file_name().to_string_lossy().into_owned());
        }
    }
    let (mut faults, mut found_planted) = (String::new(), false);
    for name in &names {
        let open = |driver| {
            image::open(folder.join(driver).join(name)).with_context(|| format!("{driver} drew no {name}"))
        };
        let (desktop, mut phone) = (open(DESKTOP)?.into_rgb8(), open(PHONE)?.into_rgb8());
        ensure!(desktop.dimensions() == phone.dimensions(), "{name} has two sizes");
        let differing = mark_differences(&desktop, &mut phone);
        if name == PLANTED {
            found_planted = differing > 0;
        } else if differing > 0 {
            std::fs::create_dir_all(folder.join("differences"))?;
            phone.save(folder.join("differences").join(name))?;
            faults += &format!("\n  {name}: {differing} pixels");
        }
    }
    ensure!(
        faults.is_empty(),
        "OpenGL ES draws these differently (see {}):{faults}",
        folder.join("differences").display()
    );
    ensure!(found_planted, "the difference planted in {PLANTED} was not found");
    Ok(names.len() - 1)
}

/// Returns how many pixels it marked.
fn mark_differences(desktop: &RgbImage, phone: &mut RgbImage) -> usize {
    let differs = |a: &Rgb<u8>, b: &Rgb<u8>| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > ROUNDING);
    let mut count = 0;
    for (_, pixel) in desktop.pixels().zip(phone.pixels_mut()).filter(|(a, b)| differs(a, b)) {
        *pixel = MARK;
        count += 1;
    }
    count
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn log(text: &str) -> Log {
        Log { lines: text.lines().map(str::to_owned).collect(), status: <_>::default() }
    }

    #[rstest]
    #[case("driver opengl3_es: OpenGL ES 3.2 Mesa", PHONE, true)]
    #[case("driver opengl3: 4.5 (Core Profile) Mesa", DESKTOP, true)]
    #[case("driver opengl3: 4.5 (Core Profile) Mesa", PHONE, false)]
    #[case("driver opengl3_es: 4.5 (Core Profile) Mesa", PHONE, false)]
    #[case("driver opengl3_es: OpenGL ES 3.2 Mesa", DESKTOP, false)]
    #[case("", PHONE, false)]
    fn a_driver_that_fell_back_is_refused(#[case] line: &str, #[case] asked: &str, #[case] passes: bool) {
        assert_eq!(check_driver(&log(line), asked).is_ok(), passes);
    }

    #[test]
    fn a_shader_that_no_picture_shows_is_named() {
        let shaders = ["res://a.gdshader", "res://b.gdshader"].map(String::from).into();
        let one = "shader res://a.gdshader shows in title";
        assert!(
            check_shaders(&log(one), &shaders).unwrap_err().to_string().contains("shows res://b.gdshader;")
        );
        check_shaders(&log(&format!("{one}\nshader res://b.gdshader shows in haven")), &shaders).unwrap();
    }

    #[rstest]
    #[case(Some(ROUNDING), 9, None)]
    #[case(Some(ROUNDING + 1), 9, Some("title.png: 1 pixels"))]
    #[case(None, 9, Some("opengl3_es drew no title.png"))]
    #[case(Some(0), 0, Some("was not found"))]
    fn one_wrong_pixel_fails(#[case] title: Option<u8>, #[case] planted: u8, #[case] reason: Option<&str>) {
        let folder = tempfile::tempdir().unwrap();
        for (driver, name, green) in [
            (DESKTOP, "title.png", Some(0)),
            (DESKTOP, PLANTED, Some(0)),
            (PHONE, "title.png", title),
            (PHONE, PLANTED, Some(planted)),
        ] {
            std::fs::create_dir_all(folder.path().join(driver)).unwrap();
            let Some(green) = green else { continue };
            let mut picture = RgbImage::new(8, 8);
            picture.put_pixel(3, 5, Rgb([0, green, 0]));
            picture.save(folder.path().join(driver).join(name)).unwrap();
        }
        match (compare_folders(folder.path()), reason) {
            (outcome, None) => assert_eq!(outcome.unwrap(), 1),
            (outcome, Some(reason)) => assert!(outcome.unwrap_err().to_string().contains(reason)),
        }
    }

    /// Godot's canvas shaders are highp unless they say otherwise. Half floats cannot hold a late time or a
    /// far position, and the software renderer need not show that.
    #[test]
    fn no_shader_lowers_its_precision() {
        let godot = Project::locate().unwrap().godot_dir();
        let files =
            WalkDir::new(godot).into_iter().filter_entry(|entry| entry.file_name() != ".godot").flatten();
        let shaders: Vec<_> =
            files.filter(|file| file.file_name().to_string_lossy().contains(".gdshader")).collect();
        assert!(!shaders.is_empty());
        for shader in shaders {
            let code = std::fs::read_to_string(shader.path()).unwrap();
            assert!(!code.contains("mediump") && !code.contains("lowp"), "{}", shader.path().display());
        }
    }
}
