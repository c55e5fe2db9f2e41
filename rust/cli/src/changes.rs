//! `hollowdeep changes`: the files that differ from the kit as it came, which are those to hand in.

use std::{collections::BTreeMap, fs, path::Path};

use miette::{IntoDiagnostic, Result, WrapErr, ensure};
use serde_json::json;
use walkdir::WalkDir;

use crate::output::Output;

/// A hash of each file as it came.
const LISTING: &str = "files.json";
const WATCHED: [&str; 4] = ["content", "godot", "templates", "tests"];

#[derive(clap::Args)]
pub struct ChangesArgs {
    /// Write the listing that later changes are told from. Making a kit does this
    #[arg(long, hide = true)]
    begin: bool,
}

pub fn run(args: &ChangesArgs, root: &Path, output: Output) -> Result<()> {
    let listing = root.join(LISTING);
    if args.begin {
        ensure!(!listing.exists(), "{} is there already", listing.display());
        let text = serde_json::to_string_pretty(&hashes(root)?).into_diagnostic()?;
        return fs::write(listing, text).into_diagnostic();
    }
    ensure!(listing.exists(), "only a kit knows its files as they came. In a checkout, use `git status`");
    let read = fs::read(&listing).into_diagnostic();
    let before: BTreeMap<String, String> = read
        .and_then(|bytes| serde_json::from_slice(&bytes).into_diagnostic())
        .wrap_err_with(|| format!("cannot read {}", listing.display()))?;
    let now = hashes(root)?;
    let mut changes = BTreeMap::new();
    for (path, hash) in &now {
        match before.get(path) {
            None => changes.insert(path, "new"),
            Some(earlier) if earlier != hash => changes.insert(path, "changed"),
            Some(_) => None,
        };
    }
    changes.extend(before.keys().filter(|path| !now.contains_key(*path)).map(|path| (path, "deleted")));
    output.emit(&json!(changes), || {
        let lines: String = changes.iter().map(|(path, change)| format!("{change:8} {path}\n")).collect();
        format!("{lines}Files that differ from the kit as it came: {}", changes.len())
    })
}

/// By path from the root. Hidden files are the editor's cache, and the system's litter.
fn hashes(root: &Path) -> Result<BTreeMap<String, String>> {
    let mut hashes = BTreeMap::new();
    for folder in WATCHED.map(|name| root.join(name)).into_iter().filter(|folder| folder.exists()) {
        let is_work = |entry: &walkdir::DirEntry| {
            !entry.file_name().to_string_lossy().starts_with('.') && entry.path() != root.join("godot/bin")
        };
        for entry in WalkDir::new(folder).into_iter().filter_entry(is_work) {
            let path = entry.into_diagnostic()?.into_path();
            if path.is_file() {
                let bytes = fs::read(&path).into_diagnostic().wrap_err_with(|| path.display().to_string())?;
                let name = path.strip_prefix(root).into_diagnostic()?.to_string_lossy().replace('\\', "/");
                hashes.insert(name, blake3::hash(&bytes).to_string());
            }
        }
    }
    Ok(hashes)
}
