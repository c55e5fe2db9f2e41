//! Between the wire's values and the engine's.

use std::{cell::RefCell, collections::BTreeMap};

use godot::prelude::*;
use hollowdeep_core::id::Name;
use hollowdeep_views::wire::Value;

thread_local! {
    static IDS: RefCell<BTreeMap<Name, Variant>> = RefCell::default();
}

/// Call it while the engine can still free them.
pub fn forget_ids() {
    IDS.take();
}

pub fn from_value(value: Value) -> Variant {
    match value {
        Value::Nil => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Int(number) => number.to_variant(),
        Value::Float(number) => number.to_variant(),
        Value::Id(id) => {
            IDS.with_borrow_mut(|ids| ids.entry(id).or_insert_with(|| id.to_string().to_variant()).clone())
        }
        Value::Text(text) => text.to_variant(),
        Value::Point(x, y) => Vector2::new(x, y).to_variant(),
        Value::Cell(col, row) => Vector2i::new(col, row).to_variant(),
        Value::Rect([x, y, width, height]) => Rect2i::from_components(x, y, width, height).to_variant(),
        Value::Bytes(bytes) => PackedByteArray::from(bytes).to_variant(),
        Value::List(items) => {
            let items: Vec<_> = items.into_iter().map(from_value).collect();
            VarArray::from(items.as_slice()).to_variant()
        }
        Value::Map(pairs) => {
            let mut dictionary = VarDictionary::new();
            for (key, value) in pairs {
                dictionary.set(&from_value(key), &from_value(value));
            }
            dictionary.to_variant()
        }
    }
}

/// What no call takes becomes its text, which the call then refuses by name.
pub fn to_value(variant: &Variant) -> Value {
    match variant.get_type() {
        VariantType::NIL => Value::Nil,
        VariantType::BOOL => Value::Bool(variant.to()),
        VariantType::INT => Value::Int(variant.to()),
        VariantType::FLOAT => Value::Float(variant.to()),
        VariantType::VECTOR2 => {
            let point: Vector2 = variant.to();
            Value::Point(point.x, point.y)
        }
        VariantType::VECTOR2I => {
            let cell: Vector2i = variant.to();
            Value::Cell(cell.x, cell.y)
        }
        VariantType::PACKED_BYTE_ARRAY => Value::Bytes(variant.to::<PackedByteArray>().to_vec()),
        VariantType::ARRAY => {
            Value::List(variant.to::<AnyArray>().iter_shared().map(|item| to_value(&item)).collect())
        }
        _ => Value::Text(variant.to_string()),
    }
}
