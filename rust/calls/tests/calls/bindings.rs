//! The committed GDScript is what the declarations give.

use std::{collections::BTreeMap, fs, path::Path};

use hollowdeep_calls::gdscript;

#[test]
fn the_committed_scripts_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(gdscript::FOLDER);
    let mut committed = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if name.ends_with(".gd") {
            committed.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    let wanted = gdscript::files();
    let stale: Vec<_> = wanted
        .keys()
        .chain(committed.keys())
        .filter(|&name| wanted.get(name) != committed.get(name))
        .collect();
    assert!(stale.is_empty(), "run `cargo xtask bindings`; these are stale: {stale:?}");
}
