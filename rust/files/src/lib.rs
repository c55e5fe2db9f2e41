//! Reads a content folder. It stands apart from the core, which does no I/O but embeds the same files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} holds no .toml file", .0.display())]
    Empty(PathBuf),
}

/// Every `.toml` file under `root` as (relative name, text), in name order.
/// Names that start with a dot are passed over: editors and macOS leave copies there.
pub fn read_content(root: &Path) -> Result<Vec<(String, String)>, ReadError> {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|e| e.depth() == 0 || !e.file_name().to_string_lossy().starts_with('.')) {
        let entry = entry.map_err(|error| ReadError::Unreadable {
            path: error.path().unwrap_or(root).into(),
            cause: error.into(),
        })?;
        let path = entry.path();
        if entry.file_type().is_file() && path.extension().is_some_and(|e| e.eq_ignore_ascii_case("toml")) {
            let text = fs::read_to_string(path)
                .map_err(|cause| ReadError::Unreadable { path: path.into(), cause })?;
            let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/");
            files.push((name, text));
        }
    }
    if files.is_empty() { Err(ReadError::Empty(root.into())) } else { Ok(files) }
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
