//! Moves the game's own files out of a folder that others can write to, once.
//!
//! They are gathered by renames in a folder beside their new home, and that folder is then renamed. So each
//! file is whole in one place at every moment, and the home exists only once it is complete.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

/// The starts of the names that are moved.
const MOVED: [&str; 7] =
    ["current.save", "previous.save", "settings.json", "before-import-", "kept-", "unreadable-", "film-"];
/// Drafts and the lock mean nothing later. A note of the purchase that lay in the open could be anybody's,
/// so it is not carried over, and the store is asked.
const DROPPED: [&str; 7] = [
    "lock",
    "draft.tmp",
    "run-draft.tmp",
    "film-draft.tmp",
    "unlock.json",
    "unlock.json.good",
    "unlock.json.new",
];

/// Once `home` exists, `shared` is never looked at again. After an error it can be tried again.
pub fn move_home(shared: &Path, home: &Path) -> io::Result<()> {
    move_home_by_steps(shared, home, || Ok(()))
}

/// `before_step` precedes each change to the disk, so that a test can stop there.
pub fn move_home_by_steps(
    shared: &Path,
    home: &Path,
    mut before_step: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    if home.try_exists()? {
        return Ok(());
    }
    let gathering = home.with_added_extension("moving");
    before_step()?;
    fs::create_dir_all(&gathering)?;
    // Or a power cut could take the folder, and what was renamed into it. The system made those above.
    gathering.ancestors().skip(1).take(2).try_for_each(sync_names)?;
    for name in files_in(shared)? {
        let (from, to) = (shared.join(&name), gathering.join(&name));
        if DROPPED.contains(&name.as_str()) {
            before_step()?;
            fs::remove_file(from)?;
        // If one of that name is gathered, this one came after a move that was cut short.
        } else if is_moved(&name) && !to.try_exists()? {
            before_step()?;
            fs::rename(from, to)?;
        }
    }
    sync_names(&gathering)?;
    sync_names(shared)?;
    before_step()?;
    fs::rename(&gathering, home)?;
    home.parent().map_or(Ok(()), sync_names)
}

fn is_moved(name: &str) -> bool {
    let is_of_a_run = name.strip_prefix("run-").is_some_and(|rest| {
        let is_numbered = |number: &str| number.len() == 10 && number.bytes().all(|b| b.is_ascii_digit());
        rest.ends_with(".log") || rest.strip_suffix(".hdrun").is_some_and(is_numbered)
    });
    is_of_a_run || MOVED.iter().any(|start| name.starts_with(start))
}

/// No links: one would lead from the new home back into the open.
fn files_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            names.extend(entry.file_name().into_string());
        }
    }
    names.sort();
    Ok(names)
}

fn sync_names(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder, and journals its renames.
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
