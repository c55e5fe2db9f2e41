//! Gathers every text that a player reads into the gettext template, and brings each language in line.

mod catalogue;
mod content;
mod files;
mod language;
mod merge;
mod po_reader;
mod po_writer;
mod scripts;

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use self::{catalogue::Catalogue, language::Language};
pub use self::{catalogue::MessageKey, language::Flaw};

/// In `godot/`.
pub const TEMPLATE: &str = "locale/messages.pot";
/// The folders of `godot/` whose text no player reads.
const UNSHIPPED: [&str; 3] = ["addons", "sandbox", "tests"];

/// What is wrong with a file, and where.
#[derive(Debug, thiserror::Error)]
#[error("{}:{}: {}", path.display(), problem.line, problem.cause)]
pub struct FileFault {
    pub path: PathBuf,
    pub problem: Problem,
}

#[derive(Debug, PartialEq)]
pub struct Problem {
    pub line: usize,
    pub cause: String,
}

impl Problem {
    fn at(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }

    fn in_file(self, path: &Path) -> FileFault {
        FileFault { path: path.to_owned(), problem: self }
    }
}

/// One language, after a renewal.
pub struct Renewed {
    pub path: PathBuf,
    /// What needs a translator.
    pub flaws: Vec<(Flaw, MessageKey)>,
    /// The translations of text that is gone.
    pub dropped: Vec<(MessageKey, String)>,
}

/// Rewrites the template and each language. If any file cannot be read, none is written.
pub fn renew(content: &Path, godot: &Path) -> Result<Vec<Renewed>, FileFault> {
    let catalogue = gather(content, godot)?;
    let mut texts = vec![(godot.join(TEMPLATE), catalogue.template())];
    let mut renewed = Vec::new();
    for path in files::languages(godot)? {
        let old = read_language(&path)?;
        let (merged, dropped) = merge::merge(old, &catalogue);
        texts.push((path.clone(), po_writer::print(&merged.file)));
        renewed.push(Renewed { path, flaws: merged.flaws(&catalogue), dropped });
    }
    for (path, text) in texts {
        files::replace(&path, &text)?;
    }
    Ok(renewed)
}

/// What the game would show wrongly, in every language. Text that is yet to be translated is no fault.
pub fn check(godot: &Path) -> Result<Vec<FileFault>, FileFault> {
    let mut faults = Vec::new();
    for path in files::languages(godot)? {
        match read_language(&path) {
            Ok(language) => faults.extend(language.garbled().into_iter().map(|found| found.in_file(&path))),
            Err(fault) => faults.push(fault),
        }
    }
    Ok(faults)
}

fn read_language(path: &Path) -> Result<Language, FileFault> {
    Language::parse(&files::read_text(path)?).map_err(|problem| problem.in_file(path))
}

fn gather(content: &Path, godot: &Path) -> Result<Catalogue, FileFault> {
    let ships = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_unshipped = UNSHIPPED.iter().any(|folder| entry.path() == godot.join(folder));
        entry.depth() == 0 || (!is_unshipped && !name.starts_with('.') && !name.contains("gallery"))
    };
    let mut catalogue = Catalogue::default();
    for (folder, is_content) in [(content, true), (godot, false)] {
        for entry in WalkDir::new(folder).follow_links(is_content).into_iter().filter_entry(ships) {
            let entry = match entry {
                Ok(entry) => entry,
                // Emacs marks an open file with a link to nothing, which fails before it can be filtered.
                Err(error) if error.path().is_some_and(files::is_hidden) => continue,
                Err(error) => return Err(Problem::at(1, &error).in_file(error.path().unwrap_or(folder))),
            };
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            let read = match (is_content, extension.to_str()) {
                (true, Some("toml")) => content::read(&mut catalogue, &files::read_text(path)?),
                (false, Some("gd")) => scripts::read_script(&mut catalogue, &files::read_text(path)?, &name),
                (false, Some("tscn")) => scripts::read_scene(&mut catalogue, &files::read_text(path)?, &name),
                _ => continue,
            };
            read.map_err(|problem| problem.in_file(path))?;
        }
    }
    Ok(catalogue)
}

#[cfg(test)]
mod tests;
