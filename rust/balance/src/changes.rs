//! What differs between two content folders, entry by entry, however their files were typed.

use std::collections::BTreeSet;

use hollowdeep_core::content::{Content, Key};
use serde::Serialize;
use serde_json::Value;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    New,
    Changed,
    Removed,
    /// Only its words or its look.
    Reworded,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Change {
    pub entry: Key,
    pub change: ChangeKind,
    /// Its file and line.
    pub place: String,
    /// Such as `health: 12 -> 20`.
    pub fields: Vec<String>,
}

pub fn changes(before: &Content, after: &Content) -> Vec<Change> {
    let keys: BTreeSet<_> = before.entries().chain(after.entries()).map(|(key, _)| key).collect();
    let change = |key| {
        let mut fields = Vec::new();
        let (change, entry) = match (before.entry(key), after.entry(key)) {
            (Some(old), Some(new)) => {
                compare("", &before.rule_data(key)?, &after.rule_data(key)?, &mut fields);
                match fields.is_empty() {
                    false => (ChangeKind::Changed, new),
                    true if text_of(old) != text_of(new) => (ChangeKind::Reworded, new),
                    true => return None,
                }
            }
            (Some(old), None) => (ChangeKind::Removed, old),
            (None, new) => (ChangeKind::New, new?),
        };
        Some(Change { entry: key, change, place: format!("{}:{}", entry.file, entry.line), fields })
    };
    keys.into_iter().filter_map(change).collect()
}

/// Without the numbers of its rule line, which move with its attacks'.
fn text_of(entry: &hollowdeep_core::content::Entry) -> [&str; 6] {
    let words = &entry.words;
    [&words.name, &words.rule, &words.rule_plural, &words.gist, &words.lore, &words.look]
}

fn compare(path: &str, old: &Value, new: &Value, found: &mut Vec<String>) {
    match (old, new) {
        _ if old == new => {}
        // A table of one key is a word and its value, and another word is not a change of fields.
        (Value::Object(old), Value::Object(new)) if old.keys().any(|field| new.contains_key(field)) => {
            for field in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
                let [old, new] = [old, new].map(|table| table.get(field).unwrap_or(&Value::Null));
                compare(format!("{path}.{field}").trim_start_matches('.'), old, new, found);
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                compare(&format!("{path}[{index}]"), old, new, found);
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            let mut lost: Vec<_> = old.iter().collect();
            for item in new {
                match lost.iter().position(|&kept| kept == item) {
                    Some(kept) => drop(lost.remove(kept)),
                    None => found.push(format!("{path}: gains {}", as_toml(item))),
                }
            }
            found.extend(lost.into_iter().map(|item| format!("{path}: loses {}", as_toml(item))));
        }
        _ => found.push(format!("{path}: {} -> {}", as_toml(old), as_toml(new))),
    }
}

/// Fields that are empty, zero or false are left out, as a designer would leave them.
fn as_toml(value: &Value) -> String {
    let is_blank = |value: &Value| {
        value.is_null() || *value == 0 || *value == false || value.as_array().is_some_and(Vec::is_empty)
    };
    match value {
        Value::Null => "none".into(),
        Value::Array(items) => format!("[{}]", items.iter().map(as_toml).collect::<Vec<_>>().join(", ")),
        Value::Object(fields) => {
            let typed = fields.iter().filter(|(_, value)| fields.len() == 1 || !is_blank(value));
            let typed: Vec<_> = typed.map(|(field, value)| format!("{field} = {}", as_toml(value))).collect();
            format!("{{ {} }}", typed.join(", "))
        }
        _ => value.to_string(),
    }
}
