//! The JSON Schema of a content file. Editors complete from it, and the loader checks against it.

use alloc::{string::ToString, vec::Vec};

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::KINDS;

/// A kind, a word that its entries may leave out, and its help.
const OPTIONAL_WORDS: [(&str, &str, &str); 5] = [
    (
        "charm",
        "gist",
        "What its card says: one short sentence, with no numbers. If left out, the card has the rule line.",
    ),
    ("choice", "lore", "What the player reads once it is taken."),
    ("choice", "look", "The name of its icon, which choices may share. If left out, its id."),
    ("encounter", "lore", "A line of flavour."),
    ("veteran", "name", "Of a boss's third phase, which is announced by it."),
];

fn word_help(field: &str) -> &'static str {
    match field {
        "name" => "What the player reads.",
        "rule" => {
            "What it does, plainly. Numbers come from the data: {damage}, or {weapon.damage} if there are several."
        }
        "rule_plural" => "The rule line when the number that `rule_count` names is not 1.",
        "rule_count" => {
            "The placeholder whose number chooses between the singular and the plural, without braces."
        }
        "lore" => "A line of flavour.",
        _ => "The name of the art that shows it.",
    }
}

pub fn schema() -> Value {
    let mut generator = SchemaSettings::draft07().into_generator();
    let mut kinds = Map::new();
    for &(key, words, rules) in KINDS {
        let mut entry = rules(&mut generator).to_value();
        let mut required: Vec<Value> = entry["required"].as_array().cloned().unwrap_or_default();
        let mut fields = entry["properties"].as_object().cloned().unwrap_or_default();
        for &word in words {
            fields.insert(word.into(), json!({ "type": "string", "description": word_help(word) }));
            required.push(word.into());
        }
        if words.contains(&"rule") {
            for word in ["rule_plural", "rule_count"] {
                fields.insert(word.into(), json!({ "type": "string", "description": word_help(word) }));
            }
        }
        for (_, word, help) in OPTIONAL_WORDS.iter().filter(|optional| optional.0 == key) {
            fields.insert(word.to_string(), json!({ "type": "string", "description": help }));
        }
        entry["required"] = required.into();
        entry["properties"] = fields.into();
        kinds.insert(key.to_string(), json!({ "type": "object", "additionalProperties": entry }));
    }
    let mut root = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Hollowdeep content",
        "type": "object",
        "properties": kinds,
        "definitions": generator.take_definitions(false),
    });
    close(&mut root);
    root
}

/// Forbids unknown fields in every table that lists its fields.
fn close(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            if fields.contains_key("properties") {
                fields.insert("additionalProperties".into(), false.into());
            }
            fields.retain(|key, value| key != "default" || is_worth_telling(value));
            fields.values_mut().for_each(close);
        }
        Value::Array(items) => items.iter_mut().for_each(close),
        _ => {}
    }
}

/// Of a default. A table's would list all its fields, each of which has a default of its own.
fn is_worth_telling(default: &Value) -> bool {
    default.is_string() || *default == true || default.as_i64().is_some_and(|number| number != 0)
}
