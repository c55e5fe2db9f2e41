//! `tests/kept`: for each frozen format, its layout and files from real play, which every later version must open.

mod career;
pub mod describe;
pub mod layout;
pub mod layout_text;

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use crate::root;

pub const LAYOUT: &str = "layout.txt";
pub const SAVES: [&str; 6] =
    ["fresh.save", "mid-floor.save", "mid-boss.save", "choice-open.save", "ended.save", "late.save"];
pub const EXPORT: &str = "late.hollowdeep";
pub const RECORDING: &str = "won.hdrun";

pub fn folder(format: u32) -> PathBuf {
    root().join(format!("tests/kept/format-{format}"))
}

/// The name of the file that says what `file` holds.
pub fn description_of(file: &str) -> String {
    format!("{file}.txt")
}

/// Refuses a folder that exists: players hold files of that format.
pub fn write(folder: &Path) -> Result<(), Box<dyn Error>> {
    if folder.exists() {
        let advice = "To change what is stored, add a format as docs/saves.md says";
        return Err(format!("{} is frozen. {advice}.", folder.display()).into());
    }
    let (layout, files) = (layout_text::of(&layout::of_stored_types()?), career::live()?);
    fs::create_dir_all(folder)?;
    fs::write(folder.join(LAYOUT), layout)?;
    for (name, kept) in files {
        fs::write(folder.join(name), kept.bytes)?;
        fs::write(folder.join(description_of(name)), kept.description.join("\n") + "\n")?;
    }
    Ok(())
}
