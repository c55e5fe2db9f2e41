//! `content check` and `strings`, in a folder that is laid out as the kit.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;

const COMMAND: &str = env!("CARGO_BIN_EXE_hollowdeep");

/// The game's content and words, and an empty file for each of its pictures and sounds.
struct Kit(TempDir);

impl Kit {
    fn new() -> Self {
        let kit = Self(TempDir::with_prefix("my kit").unwrap());
        for (name, text) in hollowdeep_content::files().unwrap() {
            kit.write(&format!("content/{name}"), text);
        }
        let godot = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot");
        for name in ["sound/events.json", "locale/es.po"] {
            kit.write(&format!("godot/{name}"), fs::read(godot.join(name)).unwrap());
        }
        for sound in fs::read_dir(godot.join("sound/effects")).unwrap() {
            kit.write(&format!("godot/sound/effects/{}", sound.unwrap().file_name().display()), "");
        }
        for need in hollowdeep_art::needs(&hollowdeep_content::load().unwrap()) {
            kit.write(&format!("godot/{}", need.paths().next().unwrap()), "");
        }
        kit
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// From a folder within it, with no other program to call. Returns its success and all that it said, unwrapped.
    fn run(&self, line: &str) -> (bool, String) {
        let mut command = Command::new(COMMAND);
        let ran =
            command.args(line.split(' ')).current_dir(self.path("content")).env("PATH", "").output().unwrap();
        let said = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
        let words: Vec<_> = said.split_whitespace().filter(|word| !["|", "│"].contains(word)).collect();
        (ran.status.success(), words.join(" "))
    }
}

#[test]
fn the_check_takes_the_folder_that_it_is_in_and_says_what_it_checked() {
    let kit = Kit::new();
    let name = kit.0.path().file_name().unwrap().to_str().unwrap();
    let (passed, said) = kit.run("content check");
    assert!(
        passed && said.matches(name).count() == 2 && said.contains("No art or sound is missing"),
        "{said}"
    );

    kit.write("content/new.toml", "[shot.new]\nspeed = 100\nrange = 100\nradius = 3\nlook = 'arow'\n");
    kit.write("godot/locale/fr.po", b"msgid \"\"\nmsgstr \"\xe9\"");
    let (passed, said) = kit.run("content check");
    assert!(
        !passed && said.contains("new.toml:5: shot.new.look:") && said.contains("did you mean `arrow`"),
        "{said}"
    );
    assert!(said.contains("godot/locale/fr.po:2:") && said.contains("ANSI"), "{said}");
    assert!(kit.run("content art").1.contains("shot.new: godot/effects/shots/arow.tres fly fly_hostile"));

    fs::remove_dir_all(kit.path("godot")).unwrap();
    let (passed, said) = kit.run("content check --content .");
    assert!(passed && said.contains("were not checked"), "{said}");
    let (passed, said) = kit.run("strings --content .");
    assert!(!passed && said.contains("no godot/"), "{said}");
}

#[test]
fn every_command_takes_that_folder() {
    let kit = Kit::new();
    kit.write("content/new.toml", "[material.tin]\nshine = 4\n");
    let (passed, said) = kit.run("floor --world mossroot --seed 1 --floor 1");
    assert!(!passed && said.contains("new.toml:2"), "{said}");
}

#[test]
fn strings_are_renewed_with_no_other_program() {
    let kit = Kit::new();
    kit.write("godot/new.gd", "tr(\"Zzyzx\")");
    let (passed, said) = kit.run("strings");
    assert!(
        passed && said.contains("untranslated: \"Zzyzx\"") && said.contains("dropped: \"Close\""),
        "{said}"
    );
    assert!(fs::read_to_string(kit.path("godot/locale/messages.pot")).unwrap().contains("Zzyzx"));
    kit.write("godot/locale/es.po", b"\xff\xfem\0");
    let (passed, said) = kit.run("strings");
    assert!(!passed && said.contains("UTF-16"), "{said}");
}

#[test]
fn faults_end_quietly_when_their_reader_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), "[material.tin]\nshine = 4\n").unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(COMMAND);
    command.args(["content", "check", "--content"]).arg(folder.path()).stdout(Stdio::null()).stderr(writer);
    assert_eq!(command.status().unwrap().code(), Some(1));
}
