//! A format's layout: the shape of each stored type, by name.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    str::FromStr,
};

use hollowdeep_core::codec::{self, DecodeError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

/// The one list that can be too long for a tree. Every format must call it this.
pub(super) const JOURNAL: &str = "Journal";

/// What a type is, to bincode and to the tree. Serde's many ways to say each of these are folded together.
#[derive(Clone)]
pub(super) enum Shape {
    /// `null`.
    Unit,
    Scalar(Scalar),
    Text,
    /// Another type of the layout.
    Named(String),
    /// `null`, or the value.
    Option(Box<Shape>),
    /// An array. So is a map whose keys are not text: one of pairs.
    List(Box<Shape>),
    /// An object, with these values.
    Map(Box<Shape>),
    /// An array.
    Tuple(Vec<Shape>),
    /// An object.
    Struct(Vec<(String, Shape)>),
    /// The variant's name if it holds nothing, and otherwise an object with that one key.
    Enum(BTreeMap<u32, (String, Shape)>),
}

/// A number or a flag.
#[derive(Clone, Copy)]
pub(super) struct Scalar {
    pub decode: fn(&mut &[u8]) -> Result<Value, DecodeError>,
    pub encode: fn(&Value) -> Option<Vec<u8>>,
}

fn scalar<T: Serialize + DeserializeOwned + Into<Value>>() -> Shape {
    Shape::Scalar(Scalar {
        decode: |bytes| codec::decode_front::<T>(bytes).map(Into::into),
        encode: |value| Some(codec::encode(&T::deserialize(value).ok()?)),
    })
}

/// A tree's numbers have 64 bits, so a wider one is held as its digits.
fn wide_scalar<T: Serialize + DeserializeOwned + Display + FromStr>() -> Shape {
    Shape::Scalar(Scalar {
        decode: |bytes| codec::decode_front::<T>(bytes).map(|number| number.to_string().into()),
        encode: |value| Some(codec::encode(&value.as_str()?.parse::<T>().ok()?)),
    })
}

pub(super) struct Layout(BTreeMap<String, Shape>);

impl Layout {
    pub fn parse(json: &str) -> Result<Self, String> {
        let registry: Registry = serde_json::from_str(json).map_err(|error| format!("a layout: {error}"))?;
        let mut shapes = BTreeMap::new();
        for (name, format) in &registry {
            let shape = Shaper(&registry).shape(format).map_err(|cause| format!("{name}: {cause}"))?;
            shapes.insert(name.clone(), shape);
        }
        Ok(Self(shapes))
    }

    pub fn shape(&self, name: &str) -> Result<&Shape, String> {
        self.0.get(name).ok_or_else(|| format!("the layout has no type `{name}`"))
    }

    pub fn journal_entry(&self) -> Result<&Shape, String> {
        match self.shape(JOURNAL)? {
            Shape::List(entry) => Ok(entry),
            _ => Err(format!("`{JOURNAL}` is not a list")),
        }
    }

    /// The type called `name`, and every type that can hold one at any depth.
    pub fn holders_of<'a>(&'a self, name: &'a str) -> BTreeSet<&'a str> {
        let mut holders = BTreeSet::from([name]);
        while let Some((holder, _)) = self
            .0
            .iter()
            .find(|(other, shape)| !holders.contains(other.as_str()) && shape.names_any(&holders))
        {
            holders.insert(holder);
        }
        holders
    }
}

impl Shape {
    pub fn names_any(&self, types: &BTreeSet<&str>) -> bool {
        match self {
            Self::Unit | Self::Scalar(_) | Self::Text => false,
            Self::Named(name) => types.contains(name.as_str()),
            Self::Option(inner) | Self::List(inner) | Self::Map(inner) => inner.names_any(types),
            Self::Tuple(parts) => parts.iter().any(|part| part.names_any(types)),
            Self::Struct(fields) => fields.iter().any(|(_, field)| field.names_any(types)),
            Self::Enum(variants) => variants.values().any(|(_, payload)| payload.names_any(types)),
        }
    }
}

/// The number and the payload of the variant called `name`.
pub(super) fn variant_named<'a>(
    variants: &'a BTreeMap<u32, (String, Shape)>,
    name: &str,
) -> Result<(u32, &'a Shape), String> {
    let found = variants.iter().find(|(_, (known, _))| known == name);
    found
        .map(|(&number, (_, payload))| (number, payload))
        .ok_or_else(|| format!("there is no variant `{name}`"))
}

/// serde-reflection's registry, as it writes itself in JSON. That crate traces layouts, and is not shipped.
type Registry = BTreeMap<String, Format>;
/// One entry: a field or a variant.
type Member = BTreeMap<String, Format>;

/// Of a type, a variant or a field. Floats, characters and byte strings are never stored, and do not parse.
#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE", rename_all_fields = "UPPERCASE")]
enum Format {
    #[serde(alias = "UNITSTRUCT")]
    Unit,
    Bool,
    I8,
    I16,
    I32,
    I64,
    I128,
    U8,
    U16,
    U32,
    U64,
    U128,
    Str,
    TypeName(String),
    #[serde(alias = "NEWTYPESTRUCT")]
    NewType(Box<Format>),
    Option(Box<Format>),
    Seq(Box<Format>),
    Map {
        key: Box<Format>,
        value: Box<Format>,
    },
    #[serde(alias = "TUPLESTRUCT")]
    Tuple(Vec<Format>),
    TupleArray {
        content: Box<Format>,
        size: usize,
    },
    Struct(Vec<Member>),
    Enum(BTreeMap<u32, Member>),
}

/// Folds a registry's formats into shapes.
struct Shaper<'a>(&'a Registry);

impl Shaper<'_> {
    fn shape(&self, format: &Format) -> Result<Shape, String> {
        Ok(match format {
            Format::Unit => Shape::Unit,
            Format::Bool => scalar::<bool>(),
            Format::I8 => scalar::<i8>(),
            Format::I16 => scalar::<i16>(),
            Format::I32 => scalar::<i32>(),
            Format::I64 => scalar::<i64>(),
            Format::I128 => wide_scalar::<i128>(),
            Format::U8 => scalar::<u8>(),
            Format::U16 => scalar::<u16>(),
            Format::U32 => scalar::<u32>(),
            Format::U64 => scalar::<u64>(),
            Format::U128 => wide_scalar::<u128>(),
            Format::Str => Shape::Text,
            Format::TypeName(name) if self.0.contains_key(name) => Shape::Named(name.clone()),
            Format::TypeName(name) => return Err(format!("the layout has no type `{name}`")),
            Format::NewType(inner) => self.shape(inner)?,
            Format::Option(inner) if matches!(self.unwrapped(inner), Format::Option(_) | Format::Unit) => {
                return Err("a tree cannot tell `None` from a `Some` that holds nothing".into());
            }
            Format::Option(inner) => Shape::Option(self.shape(inner)?.into()),
            Format::Seq(item) => Shape::List(self.shape(item)?.into()),
            Format::Map { key, value } if matches!(self.unwrapped(key), Format::Str) => {
                Shape::Map(self.shape(value)?.into())
            }
            Format::Map { key, value } => {
                Shape::List(Shape::Tuple(vec![self.shape(key)?, self.shape(value)?]).into())
            }
            Format::Tuple(parts) => {
                Shape::Tuple(parts.iter().map(|part| self.shape(part)).collect::<Result<_, _>>()?)
            }
            Format::TupleArray { content, size } => Shape::Tuple(vec![self.shape(content)?; *size]),
            Format::Struct(fields) => {
                Shape::Struct(fields.iter().map(|field| self.member(field)).collect::<Result<_, _>>()?)
            }
            Format::Enum(variants) => {
                let mut shapes = BTreeMap::new();
                for (&number, variant) in variants {
                    shapes.insert(number, self.member(variant)?);
                }
                Shape::Enum(shapes)
            }
        })
    }

    fn member(&self, member: &Member) -> Result<(String, Shape), String> {
        let (name, format) = member.first_key_value().ok_or("a member has no name")?;
        Ok((name.clone(), self.shape(format)?))
    }

    /// Looks through newtypes, which leave no mark in the bytes or the tree.
    fn unwrapped<'f>(&'f self, format: &'f Format) -> &'f Format {
        match format {
            Format::TypeName(name) => self.0.get(name).map_or(format, |named| self.unwrapped(named)),
            Format::NewType(inner) => self.unwrapped(inner),
            _ => format,
        }
    }
}
