//! docs/fields.md is what the schema says, and the schema explains everything.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use hollowdeep_core::content::schema;
use serde_json::{Value, json};

fn committed() -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/fields.md"))
        .unwrap()
        .replace('\r', "")
}

#[test]
fn the_committed_reference_is_current() {
    let written =
        Command::new(env!("CARGO_BIN_EXE_hollowdeep")).args(["content", "fields"]).output().unwrap();
    assert!(
        written.stdout == committed().as_bytes(),
        "run `cargo run -p hollowdeep -- content fields > docs/fields.md`"
    );
}

/// Whatever in a table or a choice of words has no description.
fn unexplained(path: &str, of: &Value) -> Vec<String> {
    let lacks =
        |path: String, of: &Value| of["description"].as_str().is_none_or(str::is_empty).then_some(path);
    let fields = |path: &str, table: &Value| {
        let fields = table["properties"].as_object().into_iter().flatten();
        fields.filter_map(|(name, field)| lacks(format!("{path}.{name}"), field)).collect::<Vec<_>>()
    };
    let mut found = Vec::from_iter(lacks(path.into(), of));
    found.extend(fields(path, of));
    // Words with no description are gathered in an `enum`.
    found.extend(of.get("enum").map(|words| format!("{path} {words}")));
    for variant in of["oneOf"].as_array().into_iter().flatten() {
        let word = [&variant["const"], &variant["required"][0], &variant["enum"]]
            .into_iter()
            .find(|word| !word.is_null());
        let path = format!("{path} {}", word.unwrap());
        found.extend(
            variant["properties"]
                .as_object()
                .into_iter()
                .flatten()
                .flat_map(|(_, value)| fields(&path, value)),
        );
        found.extend(lacks(path, variant));
    }
    found
}

fn all_unexplained(schema: &Value) -> Vec<String> {
    let kinds = schema["properties"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, of)| (name, &of["additionalProperties"]));
    let others = schema["definitions"].as_object().unwrap().iter().filter(|(_, of)| of.get("x-id").is_none());
    kinds.chain(others).flat_map(|(name, of)| unexplained(name, of)).collect()
}

#[test]
fn every_kind_table_field_and_word_is_explained() {
    let mut schema = schema();
    assert_eq!(all_unexplained(&schema), [""; 0], "write a `///` comment in rust/core/src/content/defs");
    schema["properties"]["monster"]["additionalProperties"]["properties"]["girth"] = json!({});
    schema["definitions"]["Shape"]["oneOf"][1]["properties"]["ring"]["properties"]["gap"] = json!({});
    schema["definitions"]["Gait"]["oneOf"][0] = json!({ "enum": ["hop"] });
    assert_eq!(all_unexplained(&schema), ["monster.girth", r#"Gait ["hop"]"#, r#"Shape "ring".gap"#]);
}

/// A kind with no comment of its own takes that of the perk or the drawing that is flattened into it.
#[test]
fn no_kind_borrows_its_description() {
    let schema = schema();
    let mut seen = BTreeSet::from([schema["definitions"]["Perk"]["description"].to_string()]);
    for (kind, of) in schema["properties"].as_object().unwrap() {
        assert!(seen.insert(of["additionalProperties"]["description"].to_string()), "{kind}");
    }
}

#[test]
fn a_field_is_given_with_its_unit_range_and_default() {
    let page = committed();
    for row in [
        "| `windup` | ticks, 0 to 18000 | `0` |",
        "| `chance` | percent, 0 to 100 | `100` |",
        "| `wave` | 1 to 4 | `1` |",
        "| `chain` | 1 to 8 | `3` |",
        "| `senses` | pixels, 0 to 20 | required |",
        "| `gait` | [gait](#gait) | `\"chase\"` |",
        "| `attacks` | list (0 to 8) of [attack](#attackid) id | required |",
        "| `space` | pixels, 0 to 400 | none |",
        "| ↳ `power` | percent, 0 to 5000 | `100` |",
    ] {
        assert!(page.contains(row), "{row}");
    }
}

#[test]
fn every_link_in_the_reference_has_one_heading() {
    let page = committed();
    let anchor =
        |heading: &str| heading.trim().to_lowercase().replace(['`', '[', ']', '.'], "").replace(' ', "-");
    let headings: Vec<_> = page
        .lines()
        .filter(|line| line.starts_with('#'))
        .map(|line| anchor(line.trim_start_matches('#')))
        .collect();
    for link in page.split("](#").skip(1).map(|rest| rest.split(')').next().unwrap()) {
        assert_eq!(headings.iter().filter(|&heading| heading == link).count(), 1, "{link}");
    }
}
