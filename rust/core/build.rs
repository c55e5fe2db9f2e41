//! Embeds `content/`, so that bots and players get the same bytes.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../content");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut list = String::from("&[\n");
    for (name, text) in hollowdeep_files::read_content(&root)? {
        writeln!(list, "({name:?}, {text:?}),")?;
    }
    list.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("embedded.rs"), list)?;
    Ok(())
}
