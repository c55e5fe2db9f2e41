//! The core's modules form layers, so there is no circle among them. Its `lib.rs` lists a layer to a paragraph.

use std::collections::{BTreeMap, BTreeSet};

use hollowdeep_tests::sources;
use rstest::rstest;

fn layers(lib: &str) -> BTreeMap<&str, usize> {
    let mut layers = BTreeMap::new();
    for (layer, paragraph) in lib.split("\n\n").enumerate() {
        for line in paragraph.lines() {
            if let Some(module) = line.trim_start_matches("pub ").strip_prefix("mod ") {
                layers.insert(module.trim_end_matches(';'), layer);
            }
        }
    }
    layers
}

/// The first name of each path in `tree`, which is what follows `crate::`: one path, or a group in braces.
fn first_names(tree: &str) -> Vec<&str> {
    let name_at = |start: usize| {
        let rest = tree[start..].trim_start();
        rest.split(|letter: char| !letter.is_alphanumeric() && !"_*".contains(letter)).next().unwrap()
    };
    if !tree.starts_with('{') {
        return vec![name_at(0)];
    }
    let (mut names, mut depth) = (Vec::new(), 0);
    for (at, letter) in tree.char_indices() {
        match letter {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        match (depth, letter) {
            (0, _) => break,
            (1, '{' | ',') => names.push(name_at(at + 1)),
            _ => {}
        }
    }
    names
}

/// What a file names at the crate's root, by `crate::` or by enough of `super::`.
fn named_at_root(path: &str, source: &str) -> BTreeSet<String> {
    let code: Vec<_> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let depth = path.trim_end_matches("/mod.rs").split('/').count();
    let code = code.join("\n").replace(&"super::".repeat(depth), "crate::");
    code.split("crate::").skip(1).flat_map(first_names).map(String::from).collect()
}

fn upward_uses(files: &[(String, String)]) -> Vec<String> {
    let layers = layers(&files.iter().find(|(path, _)| path == "lib.rs").unwrap().1);
    let mut found = Vec::new();
    for (path, source) in files.iter().filter(|(path, _)| path != "lib.rs") {
        let own = path.split(['/', '.']).next().unwrap();
        for used in named_at_root(path, source) {
            let is_upward = used != own && layers.get(&*used).is_some_and(|&layer| layer >= layers[own]);
            if is_upward || used == "*" {
                found.push(format!("{path} uses {used}"));
            }
        }
    }
    found
}

#[test]
fn each_module_of_the_core_uses_only_lower_layers() {
    assert_eq!(upward_uses(&sources("rust/core/src")), [""; 0]);
}

#[rstest]
#[case("sim/hero.rs", "use crate::run::View;", "run")]
#[case("progression/feats.rs", "use crate::{\n    content::{Key, Stats},\n    haven::Profile,\n};", "haven")]
#[case("content/mod.rs", "use super::floor;", "floor")]
#[case("floor/grid.rs", "fn of(setup: &super::super::state::Setup) {}", "state")]
#[case("item.rs", "use crate::floor::Floor;", "floor")]
#[case("rng.rs", "use super::*;", "*")]
fn a_planted_use_of_the_same_or_a_higher_layer_is_found(
    #[case] file: &str,
    #[case] line: &str,
    #[case] used: &str,
) {
    let mut files = sources("rust/core/src");
    files.iter_mut().find(|(path, _)| path == file).unwrap().1 += line;
    assert_eq!(upward_uses(&files), [format!("{file} uses {used}")]);
}
