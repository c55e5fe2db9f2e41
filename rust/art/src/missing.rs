//! The needs that no file meets, each with what may have been meant.

use std::collections::BTreeSet;

use crate::{ArtFolder, Lack, Need, Place, needs::NO_LOOK};

/// The most letters that a slip changes in one name.
const MOST_SLIPS: usize = 2;

pub(crate) fn find(needs: &[Need], folder: &ArtFolder) -> Vec<Lack> {
    let wanted: BTreeSet<_> = needs.iter().flat_map(Need::paths).collect();
    let spare: Vec<_> = folder.paths.difference(&wanted).map(String::as_str).collect();
    let mut lacks = Vec::new();
    for need in needs {
        let (place, cause) = match &folder.sources(need)[..] {
            [] => (place_of(need), absence(need, folder, &spare)),
            [only] if only.ends_with(".sheet") && !folder.paths.contains(&format!("{}.png", need.stem)) => {
                (Place::File(only.clone(), 1), format!("its picture is missing: godot/{}.png", need.stem))
            }
            [_] => continue,
            rivals => {
                let names: Vec<_> = rivals.iter().map(|path| split_folder(path).1).collect();
                let cause = format!("{} are sources for one id; keep only one", names.join(" and "));
                (Place::File(rivals[0].clone(), 1), cause)
            }
        };
        lacks.push(Lack { place, cause });
    }
    lacks
}

fn place_of(need: &Need) -> Place {
    match need.owner {
        Some(key) if need.is_look => Place::Look(key),
        Some(key) => Place::Entry(key),
        None => Place::File(format!("{}.{}", need.stem, need.extensions[0]), 1),
    }
}

fn absence(need: &Need, folder: &ArtFolder, spare: &[&str]) -> String {
    let (parent, name) = split_folder(&need.stem);
    let others = need.extensions[1..].join(" or .");
    let others = if others.is_empty() { others } else { format!(" (or .{others})") };
    let file = format!("godot/{}.{}{others}", need.stem, need.extensions[0]);
    let hint = if let Some(path) = misnamed(need, spare) {
        format!("; did you mean godot/{path}? Then rename it")
    } else if need.extensions.contains(&"sheet") && folder.paths.contains(&format!("{}.png", need.stem)) {
        format!("; {name}.png needs a {name}.sheet beside it that names its clips")
    } else if need.is_look {
        other_looks(need, folder)
    } else {
        String::new()
    };
    if need.is_look {
        format!("the look `{name}` has no art in godot/{parent}{hint}")
    } else {
        format!("its {} is missing: {file}{hint}", need.role)
    }
}

/// A file that nothing needs, and that is this one but for a slip or a doubled extension.
fn misnamed<'a>(need: &Need, spare: &[&'a str]) -> Option<&'a str> {
    let mut scored = Vec::new();
    for extension in need.extensions {
        let wanted = format!("{}.{extension}", need.stem);
        for &path in spare {
            let found = path.to_lowercase();
            let is_doubled = [extension, "txt"].iter().any(|end| found == format!("{wanted}.{end}"));
            if is_doubled {
                return Some(path);
            }
            if found.ends_with(&format!(".{extension}")) {
                scored.extend(slips_in_path(&wanted, &found).map(|slips| (slips, path)));
            }
        }
    }
    scored.into_iter().min().map(|(_, path)| path)
}

/// `None` unless each folder and the file are near.
fn slips_in_path(wanted: &str, found: &str) -> Option<usize> {
    if wanted.split('/').count() != found.split('/').count() {
        return None;
    }
    wanted.split('/').zip(found.split('/')).map(|(one, other)| slips(one, other)).sum()
}

fn slips(one: &str, other: &str) -> Option<usize> {
    Some(strsim::osa_distance(one, other)).filter(|&slips| slips <= MOST_SLIPS)
}

fn other_looks(need: &Need, folder: &ArtFolder) -> String {
    let (parent, typed) = split_folder(&need.stem);
    let files = folder.paths.iter().filter_map(|path| path.strip_prefix(parent)?.rsplit_once('.'));
    let mut looks: BTreeSet<_> =
        files.filter(|(_, end)| need.extensions.contains(end)).map(|file| file.0).collect();
    looks.extend(need.owner.filter(|key| key.kind == "attack").map(|_| NO_LOOK));
    match nearest(typed, looks.iter().copied()) {
        Some(look) => format!("; did you mean `{look}`?"),
        None => format!("; there are: {}", Vec::from_iter(looks).join(", ")),
    }
}

pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    known.filter_map(|name| Some((slips(&typed, name)?, name))).min().map(|(_, name)| name)
}

/// The folder keeps its last slash.
fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
