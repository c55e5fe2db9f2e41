//! Builds `content/` into a release or a phone's library. Any other build does not look at the folder, so an edit
//! there compiles nothing.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    // A phone has no checkout to read, whatever the profile.
    let is_phone = matches!(&*env::var("CARGO_CFG_TARGET_OS")?, "android" | "ios");
    let mut list = String::from("&[\n");
    if is_phone || env::var("PROFILE")? == "release" {
        let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../content");
        println!("cargo::rerun-if-changed={}", folder.display());
        for (name, text) in hollowdeep_files::read_content(&folder)? {
            writeln!(list, "({name:?}, {text:?}),")?;
        }
    }
    list.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("embedded.rs"), list)?;
    Ok(())
}
