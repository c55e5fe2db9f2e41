//! `changes`, in a made-up kit.

use std::{fs, path::Path, process::Command};

fn hollowdeep(kit: &Path, args: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hollowdeep")).current_dir(kit).args(args).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn it_lists_what_is_new_changed_or_deleted_and_nothing_that_was_only_saved_again() {
    let kit = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = kit.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    for name in ["content/a.toml", "content/b.toml", "godot/c.tres"] {
        write(name, "first");
    }
    let (passed, said) = hollowdeep(kit.path(), &["changes"]);
    assert!(!passed && said.contains("only a kit"), "{said}");
    assert!(hollowdeep(kit.path(), &["changes", "--begin"]).0);

    write("content/a.toml", "second");
    fs::remove_file(kit.path().join("content/b.toml")).unwrap();
    for name in ["godot/c.tres", "godot/art/d é.png", "godot/.godot/cache", "content/.DS_Store"] {
        write(name, "first");
    }
    assert!(!hollowdeep(kit.path(), &["changes", "--begin"]).0);
    let listed = "changed  content/a.toml\ndeleted  content/b.toml\nnew      godot/art/d é.png\n";
    assert_eq!(
        hollowdeep(kit.path(), &["changes"]).1,
        format!("{listed}Files that differ from the kit as it came: 3\n")
    );
}
