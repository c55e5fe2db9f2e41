//! The form in which views cross the bridge, and the description that their GDScript is written from.
//!
//! A struct is a list of its fields in order, with no names to send or look up. An enum is a number from 1.
//! One whose variants have fields, a union, is a list that starts with that number.

mod basic;

use hollowdeep_core::id::Name;
pub use hollowdeep_wire_macros::Wire;

pub use self::basic::{Bytes, CellRect, Point, pixels};

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f32),
    /// A String to the script. A fight sends the same few thousands of times, so the bridge keeps them.
    Id(Name),
    Text(String),
    Point(f32, f32),
    Cell(i32, i32),
    Rect([i32; 4]),
    Bytes(Vec<u8>),
    List(Vec<Value>),
    Map(Vec<(Value, Value)>),
}

pub trait Wire: Sized {
    fn describe() -> Type;

    fn into_value(self) -> Value;

    fn from_value(value: &Value) -> Result<Self, Mismatch>;

    /// What an `Option` of this sends for `None`.
    fn none() -> Value {
        Value::Nil
    }
}

/// A script sent something that the type cannot be read from.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{given} is not a {wanted}")]
pub struct Mismatch {
    wanted: &'static str,
    given: String,
}

impl Mismatch {
    pub fn of<T>(value: &Value) -> Self {
        Self { wanted: std::any::type_name::<T>(), given: format!("{value:?}").chars().take(60).collect() }
    }
}

pub fn items(value: &Value) -> Result<&[Value], Mismatch> {
    match value {
        Value::List(items) => Ok(items),
        _ => Err(Mismatch::of::<Vec<Value>>(value)),
    }
}

#[derive(Debug, Clone)]
pub enum Type {
    Nothing,
    Bool,
    Int,
    Float,
    /// With its kind of content, if it is always the same.
    Id(Option<&'static str>),
    Text,
    Point,
    Cell,
    Rect,
    Bytes,
    List(Box<Type>),
    Map(Box<Type>, Box<Type>),
    Optional(Box<Type>),
    Declared(fn() -> Declaration),
}

#[derive(Debug, Clone)]
pub struct Declaration {
    pub module: &'static str,
    pub name: &'static str,
    pub docs: &'static [&'static str],
    pub members: Members,
}

#[derive(Debug, Clone)]
pub enum Members {
    Struct(Vec<Field>),
    Enum(Vec<Variant>),
    Union(Vec<Variant>),
}

#[derive(Debug, Clone)]
pub struct Field {
    pub name: &'static str,
    pub docs: &'static [&'static str],
    pub ty: Type,
}

impl Field {
    pub fn of<T: Wire>(name: &'static str, docs: &'static [&'static str]) -> Self {
        Self { name, docs, ty: T::describe() }
    }
}

#[derive(Debug, Clone)]
pub struct Variant {
    pub name: &'static str,
    pub docs: &'static [&'static str],
    pub fields: Vec<Field>,
}
