//! Builds `content/` into a release or a phone's library. Any other build does not look at the folder, so an edit
//! there compiles nothing.

mod embedding;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut listing = String::from("&[]");
    if embedding::is_embedded(&env::var("PROFILE")?, &env::var("CARGO_CFG_TARGET_OS")?) {
        let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../content");
        println!("cargo::rerun-if-changed={}", folder.display());
        listing = embedding::listing(&folder)?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("embedded.rs"), listing)?)
}
