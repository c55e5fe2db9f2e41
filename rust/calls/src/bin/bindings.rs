//! Writes the generated scripts, and removes those that are no longer made. `cargo xtask bindings` runs it.

use std::{fs, io, path::Path};

use hollowdeep_calls::gdscript;

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(gdscript::FOLDER);
    let files = gdscript::files();
    fs::create_dir_all(&folder)?;
    for entry in fs::read_dir(&folder)? {
        let entry = entry?;
        if !files.contains_key(entry.file_name().to_string_lossy().trim_end_matches(".uid")) {
            fs::remove_file(entry.path())?;
        }
    }
    for (name, text) in &files {
        fs::write(folder.join(name), text)?;
    }
    println!("{} scripts in {}", files.len(), gdscript::FOLDER);
    Ok(())
}
