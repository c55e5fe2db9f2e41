//! Reads a content folder. It stands apart from the core, which does no I/O, and is small enough for a build script.

use std::{
    fmt, fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

#[derive(thiserror::Error)]
pub enum FolderError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} is a link to something that is not there", .0.display())]
    Dangling(PathBuf),
    #[error("{}:{line}: this is not UTF-8; save the file again with that encoding (it looks like {guess})", path.display())]
    NotUtf8 { path: PathBuf, line: usize, guess: &'static str },
    #[error("{} is empty: put its entries back, or delete it", .0.display())]
    Emptied(PathBuf),
    #[error(
        "{} is not read, since its name does not end in .toml: rename it, and keep it as plain text. \
         Your system may be hiding the end of its name",
        .0.display()
    )]
    Misnamed(PathBuf),
    #[error("{} holds no .toml file", .0.display())]
    Empty(PathBuf),
}

/// A build script that fails shows this form, so it is the message too.
impl fmt::Debug for FolderError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Every `.toml` file under `root` as (relative name, text), in name order.
/// Names that start with a dot are passed over: editors and macOS leave copies there.
pub fn read_content(root: &Path) -> Result<Vec<(String, String)>, FolderError> {
    let is_hidden =
        |path: &Path| path != root && path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !is_hidden(entry.path())) {
        let entry = match entry.map_err(|error| (error.path().unwrap_or(root).to_owned(), error)) {
            Ok(entry) => entry,
            // Emacs marks an open file with a link to nothing, which fails before it can be filtered.
            Err((path, _)) if is_hidden(&path) => continue,
            Err((path, _)) if path.is_symlink() && !path.exists() => return Err(FolderError::Dangling(path)),
            Err((path, error)) => return Err(FolderError::Unreadable { path, cause: error.into() }),
        };
        let path = entry.path();
        if entry.file_type().is_file() && path.extension().is_some_and(|e| e.eq_ignore_ascii_case("toml")) {
            let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/");
            files.push((name, read_text(path)?));
        } else if entry.file_type().is_file() && is_misnamed(path) {
            return Err(FolderError::Misnamed(path.into()));
        }
    }
    if files.is_empty() { Err(FolderError::Empty(root.into())) } else { Ok(files) }
}

/// Whether a file with another ending was meant as content. Backups have endings of their own, and are let be.
fn is_misnamed(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    match ending.trim() {
        "toml" | "tml" | "tom" | "tmol" => true,
        "" | "txt" | "text" | "rtf" | "doc" | "docx" | "odt" | "ini" | "cfg" => {
            stem.ends_with(".toml") || has_an_entry(path)
        }
        _ => false,
    }
}

/// Whether a line begins like `[kind.id]`, in any encoding.
fn has_an_entry(path: &Path) -> bool {
    let bytes = fs::read(path).unwrap_or_default();
    let text: String = bytes.into_iter().filter(|byte| (1..128).contains(byte)).map(char::from).collect();
    let is_id = |word: &str| {
        !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    };
    let mut heads =
        text.lines().filter_map(|line| line.trim().strip_prefix('[')?.split_once(']')?.0.split_once('.'));
    heads.any(|(kind, id)| is_id(kind) && is_id(id))
}

fn read_text(path: &Path) -> Result<String, FolderError> {
    let bytes = fs::read(path).map_err(|cause| FolderError::Unreadable { path: path.into(), cause })?;
    let text = String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let guess =
            if error.as_bytes().contains(&0) { "UTF-16, which Notepad calls Unicode" } else { "ANSI" };
        FolderError::NotUtf8 { path: path.into(), line: sound.split(|&byte| byte == b'\n').count(), guess }
    })?;
    // A crash in mid-save can leave zeroes.
    let is_blank = text.chars().all(|letter| letter.is_whitespace() || ['\0', '\u{feff}'].contains(&letter));
    if is_blank { Err(FolderError::Emptied(path.into())) } else { Ok(text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_toml_in_subfolders_and_passes_over_stray_copies() {
        let dir = tempfile::tempdir().unwrap();
        fs::create_dir(dir.path().join("my world")).unwrap();
        for name in ["my world/rats.toml", "a.toml", "a.toml~", "a.toml.bak", "._a.toml", ".#a.toml"] {
            fs::write(dir.path().join(name), "[page.a]").unwrap();
        }
        let names: Vec<_> = read_content(dir.path()).unwrap().into_iter().map(|file| file.0).collect();
        assert_eq!(names, ["a.toml", "my world/rats.toml"]);
    }

    #[test]
    fn names_the_cause_of_an_empty_folder_or_a_file_that_is_not_utf8() {
        let dir = tempfile::tempdir().unwrap();
        assert!(read_content(dir.path()).unwrap_err().to_string().contains("no .toml file"));
        fs::write(dir.path().join("latin.toml"), b"name = \"caf\xe9\"").unwrap();
        let message = read_content(dir.path()).unwrap_err().to_string();
        assert!(message.contains("latin.toml") && message.contains("UTF-8"), "{message}");
    }
}
