//! Packs the goldens' frozen content and one run of each world, so that the shipped copy is never stale.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../tests/goldens");
    println!("cargo::rerun-if-changed={}", folder.display());
    let hashes = fs::read_to_string(folder.join("state_hashes.txt"))?;
    let mut files = hollowdeep_files::read_content(&folder.join("content"))?;
    for name in chosen(&hashes) {
        let lines = hashes.lines().filter(|line| line.split(' ').next() == Some(name));
        let own: Vec<_> = lines.filter_map(|line| line.rsplit(' ').next()).collect();
        let commands = fs::read_to_string(folder.join(format!("runs/{name}.txt")))?;
        files.push((name.into(), format!("{}\n{commands}", own.join(" "))));
    }
    let text: String = files.iter().map(|(name, text)| format!("{name}\0{text}\0")).collect();
    let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9);
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("shipped"), packed)?)
}

/// A won run of each world, with the classes in turn.
fn chosen(hashes: &str) -> Vec<&str> {
    let mut by_world = BTreeMap::<_, Vec<_>>::new();
    for (name, _) in hashes.lines().filter_map(|line| line.split_once(" won ")) {
        if !name.contains("-all_vows-") {
            by_world.entry(name.split('-').next()).or_default().push(name);
        }
    }
    by_world.values().enumerate().map(|(nth, names)| names[nth % names.len()]).collect()
}
