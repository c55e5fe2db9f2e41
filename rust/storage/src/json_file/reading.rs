//! From the bytes of a file, as an editor may have saved them, to values of the right kinds.

use std::mem::discriminant;

use serde_json::Value;

use super::{Damage, MOST_JSON_BYTES, Object};

/// Comments and trailing commas are allowed.
pub fn parse(bytes: &[u8]) -> Result<Object, Damage> {
    if bytes.len() > MOST_JSON_BYTES {
        return Err(Damage::TooLarge);
    }
    let text = str::from_utf8(bytes).map_err(|_| Damage::NotUtf8)?.trim_start_matches('\u{feff}');
    serde_json_lenient::from_str_lenient(text).map_err(|error| {
        if error.is_eof() { Damage::CutShort } else { Damage::Malformed { line: error.line() } }
    })
}

/// Lays `stored` over `values`, and returns the keys that it holds the wrong kind of value for.
pub fn overlay(values: &mut Object, stored: Object, defaults: &Object) -> Vec<String> {
    let mut refused = Vec::new();
    for (key, value) in stored {
        let taken = match defaults.get(&key) {
            Some(default) => of_same_kind(value, default),
            None => Some(value),
        };
        match taken {
            Some(value) => _ = values.insert(key, value),
            None => refused.push(key),
        }
    }
    refused
}

/// A number or a switch may be typed in quotes.
fn of_same_kind(value: Value, default: &Value) -> Option<Value> {
    let value = match (value, default) {
        (Value::String(text), Value::Bool(_) | Value::Number(_)) => {
            serde_json_lenient::from_str(&text.to_lowercase()).ok()?
        }
        (value, _) => value,
    };
    (discriminant(&value) == discriminant(default)).then_some(value)
}
