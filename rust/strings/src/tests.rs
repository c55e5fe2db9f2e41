//! Whole renewals and checks, on the game's own files and on small folders.

use std::fs;

use rstest::rstest;
use tempfile::TempDir;

use super::*;
use crate::language::tests::{SCRIPT, SOUND, flaws};

const SPANISH: &str = "godot/locale/es.po";

struct Project(TempDir);

impl Project {
    fn of(files: &[(&str, &[u8])]) -> Self {
        let root = tempfile::tempdir().unwrap();
        for (name, bytes) in [("content/a.toml", &b""[..])].iter().chain(files) {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self(root)
    }

    fn speaking(file: impl AsRef<[u8]>, script: &str) -> Self {
        Self::of(&[(SPANISH, file.as_ref()), ("godot/a.gd", script.as_bytes())])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn renew(&self) -> Result<Vec<Renewed>, FileFault> {
        renew(&self.path("content"), &self.path("godot"))
    }

    fn template(&self) -> String {
        gather(&self.path("content"), &self.path("godot")).unwrap().template()
    }
}

fn renewed(file: &str, script: &str) -> String {
    let project = Project::speaking(file, script);
    project.renew().unwrap();
    fs::read_to_string(project.path(SPANISH)).unwrap()
}

#[test]
fn the_template_is_current_and_every_language_is_whole() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let godot = root.join("godot");
    let catalogue = gather(&root.join("content"), &godot).unwrap();
    let is_current = files::read_text(&godot.join(TEMPLATE)).unwrap() == catalogue.template();
    assert!(is_current, "{TEMPLATE} is stale: run `cargo xtask strings`");
    let paths = files::languages(&godot).unwrap();
    assert!(!paths.is_empty());
    for path in paths {
        let language = read_language(&path).unwrap();
        assert_eq!(language.flaws(&catalogue), [], "{}: see docs/languages.md", path.display());
        let merged = po_writer::print(&merge::merge(language, &catalogue).0.file);
        assert!(merged == files::read_text(&path).unwrap(), "{}: run `cargo xtask strings`", path.display());
    }
}

#[test]
fn folders_line_ends_and_unshipped_files_leave_no_trace() {
    let (script, toml) = ("const A := \"Bag\"  # gettext: a noun\n", "[page.a]\nlore = '''\nOne\ntwo'''\n");
    let plain =
        Project::of(&[("godot/a.gd", script.as_bytes()), ("content/a.toml", toml.as_bytes())]).template();
    assert!(plain.contains("msgid \"Bag\"") && plain.contains("\"One\\n\"\n\"two\""), "{plain}");
    let from_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    let moved = Project::of(&[
        ("godot/screens/tests/a.gd", &from_windows(script)),
        ("content/pages/b.TOML", &from_windows(toml)),
        ("content/._b.toml", b"\0"),
        ("godot/tests/b.gd", b"tr(\"No\")"),
        ("godot/sandbox/b.gd", b"tr(\"No\")"),
        ("godot/addons/workshop/b.gd", b"tr(\"No\")"),
        ("godot/tools/gallery/b.gd", b"tr(\"No\")"),
        ("godot/tools/attack_gallery.gd", b"tr(\"No\")"),
    ]);
    assert_eq!(moved.template(), plain);
}

#[test]
fn a_sound_file_merges_to_itself_however_it_was_saved() {
    for saved in
        [SOUND.into(), format!("\u{feff}{}", SOUND.replace('\n', " \r\n")), SOUND.replace("\n\n", "\n")]
    {
        assert!(check(&Project::speaking(&saved, SCRIPT).path("godot")).unwrap().is_empty());
        assert_eq!(renewed(&saved, SCRIPT), SOUND);
    }
}

#[test]
fn merging_adds_blanks_drops_the_stale_and_doubts_what_was_reworded() {
    let script = r#"[tr("Bag"), tr("Quiver"), tr("Heals {heal} more."), tr_n("{n} rat", "{n} big rats", n)]"#;
    let merged = renewed(SOUND, script);
    let reworded =
        "#, fuzzy\n#| msgid \"Heals {heal}.\"\nmsgid \"Heals {heal} more.\"\nmsgstr \"Cura {heal}.\"";
    assert!(merged.contains(reworded), "{merged}");
    let expected = [(Flaw::Fuzzy, "Heals {heal} more."), (Flaw::Missing, "Quiver"), (Flaw::Fuzzy, "{n} rat")];
    assert_eq!(flaws(&merged, script), expected.map(|(flaw, text)| (flaw, text.to_owned())));
    assert!(!merged.contains("Guardar"));
    assert_eq!(renewed(&merged, script), merged, "a second renewal keeps the doubts");
    let dropped = Project::speaking(SOUND, script).renew().unwrap().remove(0).dropped;
    assert_eq!(
        dropped,
        [(MessageKey { context: Some("verb".into()), text: "Bag".into() }, "Guardar".into())]
    );
}

#[test]
fn a_translators_header_and_an_entry_that_was_commented_out_are_kept() {
    let file = SOUND.replace("\n\n# Keep", "\n\"X-Generator: Poedit 3.4\\n\"\n\n# Keep");
    let hidden =
        file.replace("msgid \"Heals", "#~ msgid \"Heals").replace("msgstr \"Cura", "#~ msgstr \"Cura");
    assert_eq!(renewed(&hidden, SCRIPT), file);
}

#[test]
fn a_header_alone_becomes_a_language_with_as_many_forms_as_it_has() {
    let header =
        SOUND.split("\n\n").next().unwrap().replace("nplurals=2; plural=(n != 1)", "nplurals=3; plural=n%3");
    let merged = renewed(&header, r#"tr_n("One quiver", "Quivers", n)"#);
    assert!(merged.ends_with("msgstr[0] \"\"\nmsgstr[1] \"\"\nmsgstr[2] \"\"\n"), "{merged}");
}

fn utf16(mark: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("{mark}{SOUND}").encode_utf16().flat_map(bytes_of).collect()
}

fn planted(sound: &str, planted: &str) -> Vec<u8> {
    SOUND.replace(sound, planted).into_bytes()
}

#[rstest]
#[case(SOUND.replace("Bolsa", "Zurrón").chars().map(|letter| letter as u8).collect(), 11, "ANSI")]
#[case(utf16("\u{feff}", u16::to_le_bytes), 1, "UTF-16")]
#[case(utf16("\u{feff}", u16::to_be_bytes), 1, "UTF-16")]
#[case(utf16("", u16::to_le_bytes), 1, "UTF-16")]
#[case(planted("\"Bolsa\"", "\"Bolsa"), 11, "quote")]
#[case(planted("\"Bolsa\"", "“Bolsa”"), 11, "straight quote")]
#[case(planted("\"Bolsa\"", "\"La \"bolsa\"\""), 11, "quote")]
#[case(planted("ratas\"", "ratas"), 21, "quote")]
#[case(planted("msgstr \"Bolsa\"", "Bolsa"), 11, "a line starts with")]
#[case(planted("msgstr \"Bolsa\"", "msgstr \"Bolsa\"\nmsgstr \"Saco\""), 12, "out of place")]
#[case(planted("msgstr \"Bolsa\"", ""), 13, "out of place")]
#[case(planted("msgstr \"Guardar\"\n", ""), 25, "ends before")]
#[case(planted("msgctxt \"verb\"\n", ""), 24, "twice")]
#[case(planted("Plural-Forms", "Other"), 1, "Plural-Forms")]
#[case(Vec::new(), 1, "header")]
fn a_broken_file_is_named_with_its_cause_and_left_alone(
    #[case] file: Vec<u8>,
    #[case] line: usize,
    #[case] cause: &str,
) {
    let project = Project::speaking(&file, SCRIPT);
    for fault in [project.renew().err().unwrap(), check(&project.path("godot")).unwrap().remove(0)] {
        assert!(fault.path.ends_with("es.po") && fault.problem.cause.contains(cause), "{fault}");
        assert_eq!(fault.problem.line, line, "{fault}");
    }
    assert_eq!(fs::read(project.path(SPANISH)).unwrap(), file);
    assert!(!project.path("godot").join(TEMPLATE).exists());
}

#[test]
fn content_that_cannot_be_read_costs_no_translation() {
    let project = Project::of(&[(SPANISH, SOUND.as_bytes()), ("content/b.toml", b"[page.a]\nname = 'Ash")]);
    let fault = project.renew().err().unwrap();
    assert!(fault.path.ends_with("b.toml") && fault.problem.line == 2, "{fault}");
    assert_eq!(fs::read_to_string(project.path(SPANISH)).unwrap(), SOUND);
}

#[test]
fn the_check_finds_a_wrong_placeholder_and_lets_a_blank_pass() {
    let file = SOUND.replace("Cura {heal}", "Cura {cura}").replace("Bolsa", "");
    let faults = check(&Project::speaking(file, SCRIPT).path("godot")).unwrap();
    let problems: Vec<_> = faults.into_iter().map(|fault| fault.problem).collect();
    assert_eq!(problems, [Problem::at(14, "\"Heals {heal}.\": its placeholders differ")]);
}
