//! What a step is given: stored values as JSON, and ways to reach all those of one type.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::layout::{Layout, Shape, variant_named};

/// The error says what was wrong, for whoever must mend the step.
pub type StepResult = Result<(), String>;

/// One section of a file, or a piece of its journal. A step is run on each, and edits whatever it finds there.
///
/// Types and fields go by their names in the old layout. That layout is how values are found, so edit what
/// lies inside a field before renaming or reshaping the field.
pub struct Tree<'a> {
    layout: &'a Layout,
    root: &'a str,
    value: &'a mut Value,
}

impl<'a> Tree<'a> {
    pub(super) fn new(layout: &'a Layout, root: &'a str, value: &'a mut Value) -> Self {
        Self { layout, root, value }
    }

    /// Edits every value of the type called `name`, wherever it lies, but for the keys of maps.
    pub fn each(&mut self, name: &str, mut edit: impl FnMut(&mut Value) -> StepResult) -> StepResult {
        self.layout.shape(name)?;
        let holders = self.layout.holders_of(name);
        Search { layout: self.layout, sought: name, holders, edit: &mut edit }.named(self.root, self.value)
    }

    pub fn add_field(&mut self, name: &str, field: &str, value: impl Into<Value>) -> StepResult {
        let value = value.into();
        self.each_struct(name, |fields| insert(fields, field, value.clone()))
    }

    pub fn edit_field(
        &mut self,
        name: &str,
        field: &str,
        mut edit: impl FnMut(Value) -> Result<Value, String>,
    ) -> StepResult {
        self.each_struct(name, |fields| {
            let edited = edit(remove(fields, field)?)?;
            insert(fields, field, edited)
        })
    }

    pub fn rename_field(&mut self, name: &str, old: &str, new: &str) -> StepResult {
        self.each_struct(name, |fields| {
            let value = remove(fields, old)?;
            insert(fields, new, value)
        })
    }

    pub fn remove_field(&mut self, name: &str, field: &str) -> StepResult {
        self.each_struct(name, |fields| remove(fields, field).map(drop))
    }

    /// The variants of an enum, in their stored order.
    pub fn variants(&self, name: &str) -> Result<Vec<String>, String> {
        match self.layout.shape(name)? {
            Shape::Enum(variants) => Ok(variants.values().map(|(variant, _)| variant.clone()).collect()),
            _ => Err(format!("`{name}` is not an enum")),
        }
    }

    fn each_struct(
        &mut self,
        name: &str,
        mut edit: impl FnMut(&mut Map<String, Value>) -> StepResult,
    ) -> StepResult {
        self.each(name, |value| {
            let fields = value.as_object_mut().ok_or_else(|| format!("`{name}` has no fields"))?;
            edit(fields).map_err(|cause| format!("{name}: {cause}"))
        })
    }
}

fn insert(fields: &mut Map<String, Value>, field: &str, value: Value) -> StepResult {
    match fields.insert(field.into(), value) {
        Some(_) => Err(format!("there is a field `{field}` already")),
        None => Ok(()),
    }
}

fn remove(fields: &mut Map<String, Value>, field: &str) -> Result<Value, String> {
    fields.remove(field).ok_or_else(|| format!("there is no field `{field}`"))
}

/// A walk of a tree beside its layout, down only those branches that can hold the type sought.
struct Search<'a> {
    layout: &'a Layout,
    sought: &'a str,
    holders: BTreeSet<&'a str>,
    edit: &'a mut dyn FnMut(&mut Value) -> StepResult,
}

impl Search<'_> {
    fn named(&mut self, name: &str, value: &mut Value) -> StepResult {
        self.inside(self.layout.shape(name)?, value)?;
        if name == self.sought { (self.edit)(value) } else { Ok(()) }
    }

    fn inside(&mut self, shape: &Shape, value: &mut Value) -> StepResult {
        if !shape.names_any(&self.holders) {
            return Ok(());
        }
        match (shape, value) {
            (Shape::Named(name), value) => self.named(name, value),
            (Shape::Option(_), Value::Null) | (Shape::Enum(_), Value::String(_)) => Ok(()),
            (Shape::Option(inner), value) => self.inside(inner, value),
            (Shape::List(item), Value::Array(items)) => {
                items.iter_mut().try_for_each(|each| self.inside(item, each))
            }
            (Shape::Map(item), Value::Object(map)) => {
                map.values_mut().try_for_each(|each| self.inside(item, each))
            }
            (Shape::Tuple(parts), Value::Array(items)) => {
                parts.iter().zip(items).try_for_each(|(part, each)| self.inside(part, each))
            }
            (Shape::Struct(fields), Value::Object(map)) => {
                for (name, field) in fields {
                    match map.get_mut(name) {
                        Some(value) => self.inside(field, value)?,
                        None if field.names_any(&self.holders) => return Err(self.lost_at(name)),
                        None => {}
                    }
                }
                Ok(())
            }
            (Shape::Enum(variants), Value::Object(map)) => {
                for (name, held) in map {
                    self.inside(variant_named(variants, name)?.1, held)?;
                }
                Ok(())
            }
            (_, value) => Err(self.lost_at(&format!("{:.60}", value.to_string()))),
        }
    }

    /// To pass over it would leave some values unedited, in silence.
    fn lost_at(&self, place: &str) -> String {
        format!("`{}` cannot be sought in `{place}`, which is not as the layout says", self.sought)
    }
}
