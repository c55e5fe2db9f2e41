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
    #[error("{}:{line}: this is not UTF-8; save the file again with that encoding", path.display())]
    NotUtf8 { path: PathBuf, line: usize },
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
        }
    }
    if files.is_empty() { Err(FolderError::Empty(root.into())) } else { Ok(files) }
}

fn read_text(path: &Path) -> Result<String, FolderError> {
    let bytes = fs::read(path).map_err(|cause| FolderError::Unreadable { path: path.into(), cause })?;
    String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        FolderError::NotUtf8 { path: path.into(), line: sound.split(|&byte| byte == b'\n').count() }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_toml_in_subfolders_and_passes_over_stray_copies() {
        let dir = tempfile::tempdir().unwrap();
        fs::create_dir(dir.path().join("my world")).unwrap();
        for name in ["my world/rats.toml", "a.toml", "a.toml~", "a.toml.bak", "._a.toml", ".#a.toml"] {
            fs::write(dir.path().join(name), "").unwrap();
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
