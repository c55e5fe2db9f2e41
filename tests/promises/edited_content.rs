//! Content as editors really save it loads the same, or is told the cause.
//! `--content` and the core's build script both read a folder with `read_content`.

use std::{fs, path::PathBuf};

use hollowdeep_core::content::{Content, Key, Words};
use hollowdeep_files::read_content;
use hollowdeep_tests::fixture::Fixture;
use rstest::rstest;
use tempfile::TempDir;

const NAME: &str = "mis páginas.toml";
const PAGE: &str = "[page.letter]\nname = \"Canción\"\nlore = \"\"\"\nAñoranza,\nde ayer.\"\"\"\n";

struct ContentCopy {
    _home: TempDir,
    path: PathBuf,
}

impl ContentCopy {
    fn with_page(page: &[u8]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let folder = Self { path: home.path().join("My Mods/mi contenido (2)"), _home: home };
        fs::create_dir_all(&folder.path).unwrap();
        Fixture::new("#### #<># ####")
            .files()
            .iter()
            .for_each(|(name, text)| folder.put(name, text.as_bytes()));
        folder.put(NAME, page);
        folder
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        fs::write(self.path.join(name), bytes).unwrap();
    }

    /// In the form that a build script prints, which must be as clear as the command's.
    fn load(&self) -> Result<Vec<(Key, u32, Words)>, String> {
        let files = read_content(&self.path).map_err(|error| format!("{error:?}"))?;
        let content = Content::load(&files).map_err(|faults| faults.to_string())?;
        Ok(content.entries().map(|(key, entry)| (key, entry.line, entry.words.clone())).collect())
    }

    fn assert_loads_the_same(&self) {
        let loaded = self.load().unwrap();
        assert!(loaded == Self::with_page(PAGE.as_bytes()).load().unwrap());
        let words = format!("{:?}", loaded.iter().find(|entry| entry.0.to_string() == "page.letter"));
        assert!(words.contains("Canción") && words.contains("Añoranza,\\nde ayer."), "{words}");
    }
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    ContentCopy::with_page(format!("\u{feff}{}", PAGE.replace('\n', "\r\n")).as_bytes())
        .assert_loads_the_same();
}

fn utf16(order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{PAGE}").encode_utf16().flat_map(order).collect()
}

#[rstest]
fn a_file_that_would_not_be_read_is_named(
    #[values("zz.toml.txt", "ZZ.TOML.TXT", "zz.toml.rtf", "zz.txt", "zz", "zz.tml")] name: &str,
    #[values(PAGE.into(), utf16(u16::to_le_bytes))] page: Vec<u8>,
) {
    let folder = ContentCopy::with_page(PAGE.as_bytes());
    folder.put(name, &page);
    let told = folder.load().unwrap_err();
    assert!(told.contains(&format!("{name} is not read, since its name does not end in .toml")), "{told}");
}

#[test]
fn an_ending_in_capitals_is_read_and_notes_are_let_be() {
    let folder = ContentCopy::with_page(b"# Moved.");
    folder.put("MOVED.TOML", PAGE.as_bytes());
    folder.put("notes.txt", b"[to do] More rats.");
    folder.put("README.md", PAGE.as_bytes());
    folder.assert_loads_the_same();
}

#[rstest]
fn an_emptied_file_is_named(#[values("", "\r\n", "\u{feff}", "\0\0\0")] left: &str) {
    let told = ContentCopy::with_page(left.as_bytes()).load().unwrap_err();
    assert!(told.ends_with(&format!("{NAME} is empty: put its entries back, or delete it")), "{told}");
}

#[rstest]
#[case("look = “bite”", "column 8 has a curly quote")]
#[case("look = \"bite”", "column 13 has a curly quote")]
#[case("look = ‘bite’", "column 8 has a curly quote")]
#[case("look\u{a0}= 'bite'", "column 5 has a no-break space")]
#[case("\u{a0}\u{a0}windup = 3", "column 1 has a no-break space")]
#[case("windup = 3\u{200b}", "column 11 has an invisible mark")]
#[case("then = [{ dash = –9 }]", "column 18 has a long dash")]
#[case("then = [{ cast = 'bite\u{a0}' }]", "has a no-break space")]
#[case("at = 'own\u{a0}'", "has a no-break space")]
#[case("windup = 0.8", "for 0.8 s write 24")]
#[case("windup = 1.25", "for 1.25 s write 38")]
#[case("windup = 2.0", "for 2.0 s write 60; for ticks, leave out the point")]
#[case("windup = .8", "`.8` is not a whole number")]
#[case("windup = 0.8s", "for 0.8 s write 24")]
#[case("then = [{ wax = 2 seconds }]", "for 2 s write 60")]
#[case("windup = 0,8", "`0,8` has a comma")]
#[case("windup = '24'", "leave out the quotes")]
#[case("range = 1.5", "for 1.5 cells write 24")]
#[case("then = [{ mend = 0.35 }]", "for 35% write 35")]
#[case("then = [{ mend = 35% }]", "with no `%` after it")]
#[case("then = [{ damage = 2.6 }]", "the nearest is 3")]
#[case("then = { damage = 2 }", "put it between [ and ]")]
#[case("=======", "merge conflict")]
#[case("charge = True # “so”", "invalid boolean")]
fn a_slip_of_typing_is_told_its_line_and_cause(#[case] line: &str, #[case] cause: &str) {
    let look = if line.starts_with("look") { "" } else { "look = '“é”'" };
    let shape = "shape.line = { length = 9, width = 9 }";
    let page = format!("\u{feff}[attack.a]\r\n{line}\r\n{look}\r\n{shape}\r\n");
    let told = ContentCopy::with_page(page.as_bytes()).load().unwrap_err();
    assert!(
        told.starts_with(&format!("{NAME}:2: ")) && told.contains(cause) && told.lines().count() == 1,
        "{told}"
    );
}

#[test]
fn rich_text_is_told_to_be_saved_plain() {
    let told = ContentCopy::with_page(b"{\\rtf1\\ansi\n[page.a]\\\n}").load().unwrap_err();
    assert!(told.trim_end().ends_with("this is rich text; save the file again as plain text"), "{told}");
}

#[rstest]
#[case::latin_1(PAGE.chars().map(|letter| letter as u8).collect(), 2)]
#[case::utf16_le(utf16(u16::to_le_bytes), 1)]
#[case::bare_utf16(b"[page.a]".iter().flat_map(|&byte| [byte, 0]).collect(), 1)]
#[case::utf16_be(utf16(u16::to_be_bytes), 1)]
fn another_encoding_is_told_its_file_line_and_cure(#[case] page: Vec<u8>, #[case] line: u32) {
    let told = ContentCopy::with_page(&page).load().unwrap_err();
    assert!(told.contains(&format!("{NAME}:{line}: ")) && told.lines().count() == 1, "{told}");
    assert!(told.contains("this is not UTF-8; save the file again"), "{told}");
}

#[test]
fn backups_and_the_litter_of_systems_are_passed_over() {
    let folder = ContentCopy::with_page(PAGE.as_bytes());
    for backup in ["x.toml~", "#x.toml#", "x.toml.bak", "x.toml.orig", ".#x.toml"] {
        folder.put(backup, PAGE.as_bytes());
    }
    for litter in ["x.toml.swp", ".x.toml.swp", "._x.toml", ".DS_Store", "Thumbs.db"] {
        folder.put(litter, b"\0\x05\x16\x07\xff");
    }
    fs::create_dir(folder.path.join(".history")).unwrap();
    folder.put(".history/x.toml", PAGE.as_bytes());
    folder.assert_loads_the_same();
}

/// It could as well be a new file, so it is not passed over.
#[rstest]
fn a_copy_is_named_beside_its_original(
    #[values("mis páginas copy.toml", "mis páginas (1).toml")] copy: &str,
) {
    let folder = ContentCopy::with_page(PAGE.as_bytes());
    folder.put(copy, PAGE.as_bytes());
    let told = folder.load().unwrap_err();
    assert!([NAME, copy, "duplicate id"].iter().all(|part| told.contains(part)), "{told}");
}

#[cfg(unix)]
#[test]
fn the_lock_of_emacs_is_passed_over_and_any_other_dangling_link_is_named() {
    let folder = ContentCopy::with_page(PAGE.as_bytes());
    let link = |name| std::os::unix::fs::symlink("nobody@nowhere.1234", folder.path.join(name)).unwrap();
    link(".#base.toml");
    folder.assert_loads_the_same();
    link("moved.toml");
    let told = folder.load().unwrap_err();
    assert!(told.ends_with("moved.toml is a link to something that is not there"), "{told}");
}
