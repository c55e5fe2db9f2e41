//! Between the core's types and the engine's, by way of their serde form.
//!
//! Going out, a point becomes a `Vector2` in pixels, a cell a `Vector2i`, and a field named
//! `direction` or `facing` a unit `Vector2`. An area becomes one flat Dictionary in pixels: `shape`
//! (`ring`, `cone` or `line`), `origin`, `direction`, and that shape's sizes.

use std::{cell::RefCell, collections::HashMap};

use godot::prelude::*;
use hollowdeep_core::geom::PIXEL;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

thread_local! {
    /// A fight sends the same few field names thousands of times a second.
    static NAMES: RefCell<HashMap<String, Variant>> = RefCell::default();
}

/// Call it while the engine can still free them.
pub fn forget_names() {
    NAMES.take();
}

fn set_field(dictionary: &mut VarDictionary, name: &str, value: &Variant) {
    NAMES.with_borrow_mut(|names| match names.get(name) {
        Some(known) => dictionary.set(known, value),
        None => dictionary.set(&*names.entry(name.into()).or_insert(name.to_variant()), value),
    });
}

pub fn pixels(units: i32) -> f32 {
    units as f32 / PIXEL as f32
}

pub fn to_variant(value: impl Serialize) -> Variant {
    convert(&serde_json::to_value(value).expect("the core's types have text keys"))
}

/// `null`, for something that is not there, becomes an empty Dictionary.
pub fn to_dictionary(value: impl Serialize) -> VarDictionary {
    to_variant(value).try_to().unwrap_or_default()
}

pub fn to_array(value: impl Serialize) -> VarArray {
    to_variant(value).try_to().unwrap_or_default()
}

pub fn convert_each(values: impl Iterator<Item = Value>) -> VarArray {
    values.map(|value| convert(&value)).collect()
}

/// A refusal or denial by name, and "" for success.
pub fn to_reason<T>(result: Result<T, impl Serialize>) -> GString {
    result.err().map(|reason| to_variant(reason).to()).unwrap_or_default()
}

/// As `to_variant`, without the copy that serialising makes. For what is asked on every tick.
pub fn convert(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or(0.0).to_variant(), Variant::from)
        }
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(convert).collect::<VarArray>().to_variant(),
        Value::Object(fields) => convert_object(fields),
    }
}

fn convert_object(fields: &Map<String, Value>) -> Variant {
    let pair = |first, second| {
        let number = |key| fields.get(key)?.as_i64().map(|number| number as i32);
        (fields.len() == 2).then(|| number(first).zip(number(second))).flatten()
    };
    if let Some((x, y)) = pair("x", "y") {
        return Vector2::new(pixels(x), pixels(y)).to_variant();
    }
    if let Some((col, row)) = pair("col", "row") {
        return Vector2i::new(col, row).to_variant();
    }
    let mut dictionary = VarDictionary::new();
    for (key, value) in fields {
        match (key.as_str(), value.as_object().and_then(|form| form.iter().next())) {
            ("direction" | "facing", Some(_)) => {
                let unit = convert(value).to::<Vector2>().normalized_or_zero();
                set_field(&mut dictionary, key, &unit.to_variant());
            }
            ("form", Some((shape, sizes))) => {
                dictionary.set("shape", shape.as_str());
                for (size, number) in sizes.as_object().into_iter().flatten() {
                    let number = number.as_i64().unwrap_or(0) as i32;
                    dictionary
                        .set(size.as_str(), if size == "degrees" { number as f32 } else { pixels(number) });
                }
            }
            _ => set_field(&mut dictionary, key, &convert(value)),
        }
    }
    dictionary.to_variant()
}

/// A command or a deal as scripts write it: `"flask"`, or `{"equip": 7}`.
pub fn from_variant<T: DeserializeOwned>(variant: &Variant) -> Result<T, String> {
    serde_json::from_value(to_value(variant)).map_err(|error| format!("{variant}: {error}"))
}

fn to_value(variant: &Variant) -> Value {
    match variant.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => variant.to::<bool>().into(),
        VariantType::INT => variant.to::<i64>().into(),
        VariantType::ARRAY => variant.to::<AnyArray>().iter_shared().map(|item| to_value(&item)).collect(),
        VariantType::DICTIONARY => {
            let fields = variant.to::<AnyDictionary>();
            fields.iter_shared().map(|(key, value)| (key.to_string(), to_value(&value))).collect()
        }
        _ => variant.to_string().into(),
    }
}
