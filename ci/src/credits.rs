//! Gathers the licences of the crates that ship in the bridge, for the game's credits.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use xshell::cmd;

use crate::project::Project;

pub const NOTICES: &str = "godot/screens/settings/crates.json";
/// The licences that the game may ship under, best first, each with a phrase of its text.
const ACCEPTED: [(&str, &str); 3] = [
    ("MIT", "Permission is hereby granted"),
    ("Apache-2.0", "TERMS AND CONDITIONS FOR USE"),
    ("MPL-2.0", "Mozilla Public License Version 2.0"),
];
/// Some crates carry no licence file. These texts name no holder, so the game shows the engine's copy.
const IN_THE_ENGINE: [&str; 2] = ["Apache-2.0", "MPL-2.0"];

pub fn write(project: &Project) -> Result<()> {
    project.sh.write_file(NOTICES, notices(project)?)?;
    println!("{NOTICES}");
    Ok(())
}

fn notices(project: &Project) -> Result<String> {
    // `cargo metadata` merges the whole workspace's features, so the tree decides what ships.
    let tree = "tree --locked -p hollowdeep-bridge --edges normal,no-proc-macro --target all --prefix none";
    let tree = cmd!(project.sh, "cargo").args(tree.split(' ')).read()?;
    let shipped: BTreeSet<_> = tree.lines().filter_map(name_and_version).collect();
    let metadata = cmd!(project.sh, "cargo metadata --locked --format-version 1").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut groups = BTreeMap::<_, Vec<Value>>::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let (name, version) = (field("name"), field("version"));
        if package["source"].is_null() || !shipped.contains(&(name, version)) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).parent().context("a manifest has no folder")?;
        let terms = terms(field("license"), folder).with_context(|| format!("cannot credit {name}"))?;
        let source = field("repository");
        let entry = json!({ "name": name, "version": version, "source": source, "copyright": terms.holders });
        groups.entry((terms.licence, terms.text)).or_default().push(entry);
    }
    let group = |((licence, text), crates)| json!({ "licence": licence, "text": text, "crates": crates });
    Ok(format!("{:#}\n", Value::Array(groups.into_iter().map(group).collect())))
}

fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split(' ');
    Some((words.next()?, words.next()?.strip_prefix('v')?))
}

#[derive(Debug)]
struct Terms {
    licence: &'static str,
    holders: BTreeSet<String>,
    /// Without its title, holders and line breaks, so that crates can share one copy.
    text: String,
}

fn terms(expression: &str, folder: &Path) -> Result<Terms> {
    ensure!(!expression.contains(" AND "), "`{expression}` needs more than one notice");
    let offered: Vec<_> = expression.split('/').flat_map(|part| part.split(" OR ")).map(str::trim).collect();
    let Some((licence, phrase)) = ACCEPTED.into_iter().find(|(licence, _)| offered.contains(licence)) else {
        bail!("`{expression}` is not among the accepted licences");
    };
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with("licen") && entry.path().is_file() {
            files.insert(name, fs::read_to_string(entry.path())?);
        }
    }
    if let Some(text) = files.into_values().find(|text| text.contains(phrase)) {
        return Ok(Terms { licence, holders: holders(&text), text: body(&text) });
    }
    let Some(licence) = IN_THE_ENGINE.into_iter().find(|licence| offered.contains(licence)) else {
        bail!("it has no file with the text of {licence}");
    };
    let holders = holders(&fs::read_to_string(folder.join("src/lib.rs"))?);
    Ok(Terms { licence, holders, text: String::new() })
}

fn holder(line: &str) -> Option<&str> {
    let line = line.trim_matches([' ', '\t', '*', '/']);
    // Apache's appendix has a form to fill in.
    (line.starts_with("Copyright ") && !line.contains("yyyy")).then_some(line)
}

fn holders(text: &str) -> BTreeSet<String> {
    text.lines().filter_map(holder).map(str::to_owned).collect()
}

fn body(text: &str) -> String {
    let is_title = |line: &str| line.contains("MIT License");
    let lines: Vec<_> =
        text.lines().map(str::trim).filter(|line| holder(line).is_none() && !is_title(line)).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_notices_are_current() {
        let project = Project::locate().unwrap();
        let committed = project.sh.read_file(NOTICES).unwrap().replace("\r\n", "\n");
        assert!(committed == notices(&project).unwrap(), "run `cargo xtask credits`");
    }

    #[test]
    fn a_notice_is_parted_into_holders_and_text() {
        let folder = tempfile::tempdir().unwrap();
        let text = "MIT License\n\nCopyright (c) A\n\nPermission is hereby granted,\n  free.\n\nAs is.\n";
        fs::write(folder.path().join("LICENSE-MIT"), text).unwrap();
        let terms = terms("Unlicense/MIT", folder.path()).unwrap();
        assert_eq!(Vec::from_iter(terms.holders), ["Copyright (c) A"]);
        assert_eq!(terms.text, "Permission is hereby granted, free.\n\nAs is.");
    }

    #[test]
    fn a_crate_that_cannot_be_credited_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        for (expression, why) in [("GPL-3.0", "accepted"), ("MIT AND Zlib", "more than"), ("MIT", "no file")]
        {
            assert!(terms(expression, folder.path()).unwrap_err().to_string().contains(why), "{expression}");
        }
    }
}
