//! Moving out of the shared folder, killed before each step.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use hollowdeep_core::{haven::Entitlement, run::Command};
use hollowdeep_save::{Folder, SaveGame};
use hollowdeep_storage::{move_home, move_home_by_steps};
use tempfile::TempDir;

type Files = BTreeMap<String, Vec<u8>>;

const THE_PLAYERS: [&str; 3] = ["notes.txt", "progress.hollowdeep", "run.hdrun"];

struct Phone {
    _root: TempDir,
    shared: PathBuf,
    home: PathBuf,
}

impl Phone {
    fn holding(files: &Files) -> Self {
        let root = tempfile::tempdir().unwrap();
        let (shared, home) = (root.path().join("Documents"), root.path().join("Library/Support/Game"));
        fs::create_dir(&shared).unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(shared.join(name), bytes).unwrap());
        Self { _root: root, shared, home }
    }

    /// Whether it finished within so many steps.
    fn move_for(&self, mut steps: usize) -> bool {
        let step = || steps.checked_sub(1).map(|left| steps = left).ok_or(io::Error::other("killed"));
        move_home_by_steps(&self.shared, &self.home, step).is_ok()
    }
}

fn files(folder: &Path) -> Files {
    let read =
        |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
    fs::read_dir(folder).map(|entries| entries.flatten().map(read).collect()).unwrap_or_default()
}

/// What a real game leaves after a finished run and an import, in the middle of another run.
fn of_the_game() -> Files {
    let (folder, content) = (tempfile::tempdir().unwrap(), Arc::new(hollowdeep_content::load().unwrap()));
    let (world, class) = (content.worlds_in_order()[0], content.classes_in_order()[0]);
    let rules = SaveGame::new(content, Entitlement::Full, 1).rules().clone();
    let disk = Arc::new(Folder::claim(folder.path()).unwrap());
    let mut game = SaveGame::open(rules, disk, Entitlement::Full, 1).unwrap();
    game.start(world, class, 1).unwrap();
    game.apply(Command::Abandon).unwrap();
    game.import(&game.export()).unwrap();
    game.start(world, class, 2).unwrap();
    game.flush();
    drop(game);
    let mut found = files(folder.path());
    assert!(found.remove("lock").is_some() && found.len() >= 5, "{:?}", found.keys());
    found.extend(named(&[
        "settings.json",
        "settings.json.good",
        "kept-0.save",
        "unreadable-1-settings.json",
    ]));
    found
}

fn named(names: &[&str]) -> Files {
    names.iter().map(|&name| (name.into(), name.into())).collect()
}

#[test]
fn a_kill_before_any_step_loses_nothing_and_what_comes_after_it_replaces_nothing() {
    let ours = of_the_game();
    let mut all = named(&["lock", "draft.tmp", "unlock.json", "unlock.json.good"]);
    all.extend(ours.clone().into_iter().chain(named(&THE_PLAYERS)));
    for steps in 0.. {
        let phone = Phone::holding(&all);
        if phone.move_for(steps) {
            assert!(steps > ours.len());
            assert_eq!((files(&phone.home), files(&phone.shared)), (ours, named(&THE_PLAYERS)));
            return;
        }
        assert!(!phone.home.exists(), "after {steps} steps");
        let gone: Vec<_> = all.keys().filter(|&name| !phone.shared.join(name).exists()).collect();
        gone.iter().for_each(|name| fs::write(phone.shared.join(name), "dropped in").unwrap());
        move_home(&phone.shared, &phone.home).unwrap();
        assert!(files(&phone.home) == ours, "after {steps} steps");
    }
}

#[test]
fn once_there_is_a_home_nothing_is_taken_in_or_removed() {
    let phone = Phone::holding(&Files::new());
    move_home(&phone.shared, &phone.home).unwrap();
    let dropped = named(&["current.save", "settings.json", "unlock.json"]);
    dropped.iter().for_each(|(name, bytes)| fs::write(phone.shared.join(name), bytes).unwrap());
    move_home(&phone.shared, &phone.home).unwrap();
    assert_eq!((files(&phone.home), files(&phone.shared)), (Files::new(), dropped));
}

#[cfg(unix)]
#[test]
fn a_link_or_a_folder_is_not_taken_for_a_save() {
    let phone = Phone::holding(&named(&["notes.txt"]));
    std::os::unix::fs::symlink(phone.shared.join("notes.txt"), phone.shared.join("current.save")).unwrap();
    fs::create_dir(phone.shared.join("previous.save")).unwrap();
    move_home(&phone.shared, &phone.home).unwrap();
    assert_eq!(fs::read_dir(&phone.home).unwrap().count(), 0);
}
