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
