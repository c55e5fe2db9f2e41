//! Walks one entry against the schema, noting every fault, id and number with its place in the file.
//!
//! Serde would stop at the first fault and forget the line; this goes on.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde_json::Value;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{placeholders, slips};
use crate::id::Name;

/// Something noticed at a byte offset, under a dotted field path.
pub struct Noted<T> {
    pub offset: usize,
    pub field: String,
    pub what: T,
}

pub struct Number {
    /// The nearest key above it.
    pub key: String,
    pub value: i64,
    pub is_time: bool,
    pub is_stat: bool,
}

impl Number {
    /// Whether it is among the numbers that a charm's `grows` names.
    pub fn grows_with(&self, grows: &[String]) -> bool {
        grows.iter().any(|word| word == if self.is_stat { "stats" } else { &self.key })
    }
}

#[derive(Default)]
pub struct SchemaNotes<'s> {
    pub faults: Vec<Noted<String>>,
    /// (kind, id)
    pub links: Vec<Noted<(&'s str, Name)>>,
    pub numbers: Vec<Noted<Number>>,
    pub fields: Vec<Noted<()>>,
    /// Words by which a placeholder can name the numbers of a table.
    pub labels: Vec<Noted<String>>,
}

pub struct Checker<'s> {
    pub root: &'s Value,
    pub found: SchemaNotes<'s>,
}

/// "did you mean", or else the choices.
pub fn hint<S: AsRef<str>>(typed: &str, known: &[S]) -> String {
    if let Some(slip) = slips::of_word(typed) {
        return format!("; {slip}");
    }
    let scored = known.iter().map(|name| (edits(typed, name.as_ref()), name.as_ref()));
    match scored.min() {
        Some((edits, nearest)) if edits <= 2 => format!("; did you mean `{nearest}`?"),
        Some(_) if known.len() <= 32 => {
            format!("; expected one of: {}", known.iter().map(S::as_ref).collect::<Vec<_>>().join(", "))
        }
        _ => String::new(),
    }
}

fn edits(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (done, letter) in from.bytes().take(40).enumerate() {
        let mut diagonal = core::mem::replace(&mut row[0], done + 1);
        for (at, other) in to.bytes().enumerate() {
            let best = (diagonal + usize::from(letter != other)).min(row[at] + 1).min(row[at + 1] + 1);
            diagonal = core::mem::replace(&mut row[at + 1], best);
        }
    }
    row[to.len()]
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

impl<'s> Checker<'s> {
    fn fault(&mut self, offset: usize, field: &str, what: String) {
        self.found.faults.push(Noted { offset, field: field.into(), what });
    }

    /// Follows references, and looks through an option, since TOML has no null.
    fn resolve(&self, mut schema: &'s Value) -> &'s Value {
        loop {
            schema = match (schema["$ref"].as_str(), schema.get("anyOf").or(schema.get("allOf"))) {
                (Some(pointer), _) => &self.root["definitions"][pointer.trim_start_matches("#/definitions/")],
                (_, Some(choices)) => &choices[0],
                _ => return schema,
            };
        }
    }

    pub fn check(&mut self, value: &Spanned<DeValue>, outer: &'s Value, field: &str) {
        let (schema, offset) = (self.resolve(outer), value.span().start);
        self.found.fields.push(Noted { offset, field: field.into(), what: () });
        if schema.get("oneOf").is_some() || schema.get("enum").is_some() {
            return self.check_choice(value, schema, field);
        }
        let wanted = schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or_default();
        match (wanted, value.get_ref()) {
            ("boolean", DeValue::Boolean(_)) => {}
            ("string", DeValue::String(text)) => match (schema["x-id"].as_str(), text.parse()) {
                (Some(kind), Ok(id)) => {
                    self.found.links.push(Noted { offset, field: field.into(), what: (kind, id) });
                }
                (Some(_), Err(bad)) => {
                    self.fault(offset, field, slips::of_word(text).unwrap_or_else(|| format!("{bad}")))
                }
                (None, _) => {}
            },
            ("integer", DeValue::Integer(integer)) => {
                let bound = |key| outer[key].as_i64().or(schema[key].as_i64()).unwrap_or_default();
                let (low, high) = (bound("minimum"), bound("maximum"));
                let parsed = i64::from_str_radix(integer.as_str(), integer.radix());
                if !parsed.as_ref().is_ok_and(|number| (low..=high).contains(number)) {
                    self.fault(offset, field, format!("{integer} is out of range: use {low} to {high}"));
                }
                let key = field.rsplit('.').next().and_then(|last| last.split('[').next()).unwrap_or(field);
                let is_time = matches!(schema["x-unit"].as_str(), Some("Ticks" | "Period"));
                let is_stat = field.rsplit('.').nth(1) == Some("stats");
                let what = Number { key: key.into(), value: parsed.unwrap_or_default(), is_time, is_stat };
                self.found.numbers.push(Noted { offset, field: field.into(), what });
            }
            ("array", DeValue::Array(items)) => {
                let count = items.len() as u64;
                if let Some(least) = schema["minItems"].as_u64().filter(|&least| count < least) {
                    self.fault(offset, field, format!("has {count} items, and needs at least {least}"));
                }
                if let Some(most) = schema["maxItems"].as_u64().filter(|&most| count > most) {
                    self.fault(offset, field, format!("has {count} items, and may have at most {most}"));
                }
                for (index, item) in items.iter().enumerate() {
                    self.check(item, &schema["items"], &format!("{field}[{index}]"));
                }
            }
            ("object", DeValue::Table(table)) => self.check_table(table, offset, schema, field),
            (_, found) => {
                let advice = match (wanted, found) {
                    ("integer", DeValue::Float(number)) => {
                        slips::of_fraction(number.as_str(), schema["x-unit"].as_str().unwrap_or_default())
                    }
                    ("integer", DeValue::String(text)) if text.parse::<i64>().is_ok() => {
                        Some("leave out the quotes".into())
                    }
                    ("array", _) => Some("put it between [ and ]".into()),
                    _ => None,
                };
                let advice = advice.map(|advice| format!(": {advice}")).unwrap_or_default();
                let wanted = match wanted {
                    "object" => "a table",
                    "array" => "a list",
                    "integer" => "a whole number",
                    "boolean" => "true or false",
                    _ => "text in quotes",
                };
                self.fault(offset, field, format!("expected {wanted}, found {}{advice}", found.type_str()));
            }
        }
    }

    fn check_table(&mut self, table: &DeTable, offset: usize, schema: &'s Value, field: &str) {
        for what in placeholders::labels(table) {
            self.found.labels.push(Noted { offset, field: field.into(), what });
        }
        for (key, value) in table {
            let path = format!("{field}.{}", key.get_ref());
            match schema["properties"].as_object() {
                None => self.check(value, &schema["additionalProperties"], &path),
                Some(known) => match known.get(key.get_ref().as_ref()) {
                    Some(inner) => self.check(value, inner, &path),
                    None => {
                        let hint = hint(key.get_ref(), &known.keys().collect::<Vec<_>>());
                        self.fault(key.span().start, &path, format!("unknown field{hint}"));
                    }
                },
            }
        }
        for name in list(&schema["required"]).filter_map(Value::as_str) {
            if !table.contains_key(name) {
                self.fault(offset, &format!("{field}.{name}"), "missing field".into());
            }
        }
    }

    /// An enum: a bare word, or a table of one key.
    fn check_choice(&mut self, value: &Spanned<DeValue>, schema: &'s Value, field: &str) {
        let offset = value.span().start;
        let variants = || list(&schema["oneOf"]).chain([schema]);
        let words: Vec<&str> = variants()
            .flat_map(|variant| list(&variant["enum"]).chain([&variant["const"]]))
            .filter_map(Value::as_str)
            .collect();
        let tables: Vec<(&String, &Value)> =
            variants().filter_map(|variant| variant["properties"].as_object()).flatten().collect();
        let (typed, inner) = match value.get_ref() {
            DeValue::String(word) => (word, None),
            DeValue::Table(table) => match (table.iter().next(), table.len()) {
                (Some((key, inner)), 1) => (key.get_ref(), Some(inner)),
                (_, keys) => return self.fault(offset, field, format!("expected one key, found {keys}")),
            },
            found => {
                return self.fault(
                    offset,
                    field,
                    format!("expected a word or a table, found {}", found.type_str()),
                );
            }
        };
        let is_word = words.contains(&typed.as_ref());
        match (inner, tables.iter().find(|(name, _)| *name == typed)) {
            (None, _) if is_word => {}
            (Some(inner), Some((name, schema))) => self.check(inner, schema, &format!("{field}.{name}")),
            (None, Some(_)) => self.fault(offset, field, format!("needs a value: write {{ {typed} = ... }}")),
            (Some(_), None) if is_word => {
                self.fault(offset, field, format!("takes no value: write \"{typed}\""))
            }
            _ => {
                let mut known: Vec<String> = words.iter().map(ToString::to_string).collect();
                known.extend(tables.iter().map(|(name, _)| name.to_string()));
                self.fault(offset, field, format!("unknown choice `{typed}`{}", hint(typed, &known)));
            }
        }
    }
}
