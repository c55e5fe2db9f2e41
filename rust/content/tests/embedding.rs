//! A release carries exactly the folder's content, a development build carries none, and neither is ever stale.

#[path = "../embedding.rs"]
mod embedding;

use std::{fs, path::Path, process::Command, sync::Arc};

use hollowdeep_content::ContentSource;

#[test]
fn releases_and_phones_embed() {
    for os in ["linux", "macos", "windows", "android", "ios"] {
        assert!(embedding::is_embedded("release", os));
        assert_eq!(embedding::is_embedded("debug", os), ["android", "ios"].contains(&os));
    }
}

#[test]
fn only_a_development_build_reads_the_checkout() {
    assert_eq!(matches!(ContentSource::of_game(), ContentSource::Folder(_)), cfg!(debug_assertions));
}

/// Compiles the listing into a program of its own, since a release of the whole core takes minutes.
#[test]
fn the_listing_compiles_to_the_folders_files() {
    let (folder, scratch) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content"), tempfile::tempdir().unwrap());
    let program = r#"
        const EMBEDDED: &[(&str, &str)] = include!("embedded.rs");
        fn main() { for (name, text) in EMBEDDED { print!("{name}\0{text}\0") } }"#;
    fs::write(scratch.path().join("embedded.rs"), embedding::listing(&folder).unwrap()).unwrap();
    fs::write(scratch.path().join("print.rs"), program).unwrap();
    let compiled = Command::new("rustc").args(["--edition=2024", "print.rs"]).current_dir(&scratch).status();
    assert!(compiled.unwrap().success());
    let printed = Command::new(scratch.path().join("print")).output().unwrap().stdout;
    let files = hollowdeep_content::files().unwrap();
    assert!(
        printed
            == files.iter().map(|(name, text)| format!("{name}\0{text}\0")).collect::<String>().as_bytes()
    );
}

#[test]
fn content_is_shared_only_while_its_files_are_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in hollowdeep_content::files().unwrap() {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let source = ContentSource::Folder(folder.path().into());
    let first = source.shared().unwrap();
    assert!(Arc::ptr_eq(&first, &source.shared().unwrap()));
    fs::write(folder.path().join("broken.toml"), "[material.tin]\nshine = 4\n").unwrap();
    assert!(source.shared().is_err());
}
