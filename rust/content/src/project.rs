//! Finds the project that the command is used in: a checkout, or the kit.

use std::{
    env,
    path::{Path, PathBuf},
};

/// The nearest folder that holds `content/` and `godot/`, from the current one upwards, else from the program's own.
pub fn project_root() -> Option<PathBuf> {
    [env::current_dir(), env::current_exe()].iter().flatten().find_map(|start| root_above(start))
}

fn root_above(start: &Path) -> Option<PathBuf> {
    let is_root = |folder: &&Path| folder.join("content").is_dir() && folder.join("godot").is_dir();
    start.ancestors().find(is_root).map(Path::to_owned)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_root_is_the_nearest_folder_with_both() {
        let outer = tempfile::tempdir().unwrap();
        let kit = outer.path().join("my kit");
        for folder in ["content", "godot", "my kit/content", "my kit/godot/tests/content"] {
            fs::create_dir_all(outer.path().join(folder)).unwrap();
        }
        assert_eq!(root_above(&kit.join("godot/tests/content")), Some(kit.clone()));
        assert_eq!(root_above(&kit.join("hollowdeep")), Some(kit.clone()));
        fs::remove_dir(kit.join("content")).unwrap();
        assert_eq!(root_above(&kit).as_deref(), Some(outer.path()));
    }
}
