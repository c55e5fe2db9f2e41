//! From a tree to bytes, through a layout. The tree must fit it exactly, which is what holds a step to account.

use hollowdeep_core::codec;
use serde_json::{Map, Value};

use super::layout::{JOURNAL, Layout, Shape, variant_named};

/// The entries of a journal, gathered a piece at a time.
#[derive(Default)]
pub(super) struct EncodedJournal {
    entries: usize,
    bytes: Vec<u8>,
}

impl EncodedJournal {
    pub fn append(&mut self, layout: &Layout, piece: &Value) -> Result<(), String> {
        let mut encoder = Encoder { layout, journal: &Self::default(), bytes: Vec::new() };
        for entry in piece.as_array().ok_or_else(|| misfit(piece))? {
            encoder.value(layout.journal_entry()?, entry).map_err(within(JOURNAL))?;
            self.entries += 1;
        }
        self.bytes.extend(encoder.bytes);
        Ok(())
    }
}

/// `journal` takes the place of the tree's empty one.
pub(super) fn section(
    layout: &Layout,
    root: &str,
    value: &Value,
    journal: &EncodedJournal,
) -> Result<Vec<u8>, String> {
    let mut encoder = Encoder { layout, journal, bytes: Vec::new() };
    encoder.value(layout.shape(root)?, value).map_err(within(root))?;
    Ok(encoder.bytes)
}

struct Encoder<'a> {
    layout: &'a Layout,
    journal: &'a EncodedJournal,
    bytes: Vec<u8>,
}

fn misfit(value: &Value) -> String {
    format!("{:.60} does not fit the layout", value.to_string())
}

fn within(name: &str) -> impl Fn(String) -> String {
    move |cause| format!("{name}: {cause}")
}

impl Encoder<'_> {
    fn value(&mut self, shape: &Shape, value: &Value) -> Result<(), String> {
        match (shape, value) {
            (Shape::Named(name), Value::Array(entries)) if name == JOURNAL => {
                if !entries.is_empty() {
                    return Err("a step is given the journal apart, and cannot add to it here".into());
                }
                self.put(&(self.journal.entries as u64));
                self.bytes.extend(&self.journal.bytes);
            }
            (Shape::Named(name), _) => self.value(self.layout.shape(name)?, value)?,
            (Shape::Unit, Value::Null) => {}
            (Shape::Scalar(scalar), _) => {
                self.bytes.extend((scalar.encode)(value).ok_or_else(|| misfit(value))?)
            }
            (Shape::Text, Value::String(text)) => self.put(text),
            (Shape::Option(_), Value::Null) => self.put(&false),
            (Shape::Option(inner), _) => {
                self.put(&true);
                self.value(inner, value)?;
            }
            (Shape::List(item), Value::Array(items)) => {
                self.put(&(items.len() as u64));
                for each in items {
                    self.value(item, each)?;
                }
            }
            // A tree keeps its keys in the order of their text, as the game's maps do.
            (Shape::Map(item), Value::Object(map)) => {
                self.put(&(map.len() as u64));
                for (key, each) in map {
                    self.put(key);
                    self.value(item, each).map_err(within(key))?;
                }
            }
            (Shape::Tuple(parts), Value::Array(items)) if parts.len() == items.len() => {
                for (part, each) in parts.iter().zip(items) {
                    self.value(part, each)?;
                }
            }
            (Shape::Struct(fields), Value::Object(map)) => self.fields(fields, map)?,
            (Shape::Enum(variants), Value::String(name)) => match variant_named(variants, name)? {
                (number, Shape::Unit) => self.put(&number),
                _ => return Err(format!("the variant `{name}` must hold a value")),
            },
            (Shape::Enum(variants), Value::Object(map)) if map.len() == 1 => {
                for (name, held) in map {
                    let (number, payload) = variant_named(variants, name)?;
                    self.put(&number);
                    self.value(payload, held).map_err(within(name))?;
                }
            }
            _ => return Err(misfit(value)),
        }
        Ok(())
    }

    fn fields(&mut self, fields: &[(String, Shape)], map: &Map<String, Value>) -> Result<(), String> {
        for (name, field) in fields {
            let value = map.get(name).ok_or_else(|| format!("the field `{name}` is missing"))?;
            self.value(field, value).map_err(within(name))?;
        }
        match map.keys().find(|&key| !fields.iter().any(|(name, _)| name == key)) {
            Some(extra) => Err(format!("the field `{extra}` would be lost")),
            None => Ok(()),
        }
    }

    fn put(&mut self, value: &impl serde::Serialize) {
        self.bytes.extend(codec::encode(value));
    }
}
