//! From bytes to a tree, through a layout, in bounded memory.
//!
//! `serde_reflection::json_converter` can do this with bincode, but has no limit, and a tree is some 200 times
//! the size of a journal's bytes: the longest that players may hold would take a gigabyte.

use hollowdeep_core::codec::{self, DecodeError};
use serde_json::{Map, Value};

use super::layout::{JOURNAL, Layout, Shape};
use crate::recording::MOST_COMMANDS;

/// Of a section, its journal apart. A run has a few thousand, and each piece in the stash has nine.
pub const MOST_TREE_VALUES: usize = 250_000;
const MOST_DEPTH: usize = 64;
const ENTRIES_IN_A_PIECE: usize = 4096;

pub(super) enum Undecoded {
    Malformed(String),
    TooLarge,
}

impl From<DecodeError> for Undecoded {
    fn from(error: DecodeError) -> Self {
        Self::Malformed(error.to_string())
    }
}

impl From<String> for Undecoded {
    fn from(cause: String) -> Self {
        Self::Malformed(cause)
    }
}

pub(super) struct Decoded<'a> {
    /// Its journal, if it has one, is left empty.
    pub value: Value,
    pub journal_pieces: Vec<JournalPiece<'a>>,
}

/// Some entries of a journal, known to decode.
pub(super) struct JournalPiece<'a> {
    entries: usize,
    bytes: &'a [u8],
}

impl JournalPiece<'_> {
    pub fn decode(&self, layout: &Layout) -> Result<Value, Undecoded> {
        Decoder::new(layout, self.bytes).list(layout.journal_entry()?, self.entries)
    }
}

pub(super) fn section<'a>(layout: &Layout, root: &Shape, bytes: &'a [u8]) -> Result<Decoded<'a>, Undecoded> {
    let mut decoder = Decoder::new(layout, bytes);
    let value = decoder.value(root)?;
    match decoder.rest.len() {
        0 => Ok(Decoded { value, journal_pieces: decoder.journal_pieces }),
        left => Err(DecodeError::Trailing(left).into()),
    }
}

struct Decoder<'l, 'a> {
    layout: &'l Layout,
    rest: &'a [u8],
    values_left: usize,
    depth: usize,
    journal_pieces: Vec<JournalPiece<'a>>,
}

impl<'l, 'a> Decoder<'l, 'a> {
    fn new(layout: &'l Layout, bytes: &'a [u8]) -> Self {
        Self { layout, rest: bytes, values_left: MOST_TREE_VALUES, depth: 0, journal_pieces: Vec::new() }
    }

    fn value(&mut self, shape: &Shape) -> Result<Value, Undecoded> {
        let value = match shape {
            Shape::Named(name) if name == JOURNAL => return self.journal(),
            Shape::Named(name) => return self.named(name),
            Shape::Option(inner) => match codec::decode_front(&mut self.rest)? {
                true => return self.value(inner),
                false => Value::Null,
            },
            Shape::Unit => Value::Null,
            Shape::Scalar(scalar) => (scalar.decode)(&mut self.rest)?,
            Shape::Text => self.text()?.into(),
            Shape::List(item) => {
                let length = self.length()?;
                self.list(item, length)?
            }
            Shape::Map(item) => {
                let mut map = Map::new();
                for _ in 0..self.length()? {
                    map.insert(self.text()?.into(), self.value(item)?);
                }
                map.into()
            }
            Shape::Tuple(parts) => parts.iter().map(|part| self.value(part)).collect::<Result<_, _>>()?,
            Shape::Struct(fields) => {
                let mut map = Map::new();
                for (name, field) in fields {
                    map.insert(name.clone(), self.value(field)?);
                }
                map.into()
            }
            Shape::Enum(variants) => {
                let number: u32 = codec::decode_front(&mut self.rest)?;
                match variants.get(&number).ok_or_else(|| format!("there is no variant {number}"))? {
                    (name, Shape::Unit) => name.as_str().into(),
                    (name, payload) => Value::from_iter([(name.clone(), self.value(payload)?)]),
                }
            }
        };
        self.values_left = self.values_left.checked_sub(1).ok_or(Undecoded::TooLarge)?;
        Ok(value)
    }

    fn named(&mut self, name: &str) -> Result<Value, Undecoded> {
        if self.depth == MOST_DEPTH {
            return Err(Undecoded::Malformed("it is nested too deeply".into()));
        }
        self.depth += 1;
        let value = self.value(self.layout.shape(name)?);
        self.depth -= 1;
        value
    }

    fn list(&mut self, item: &Shape, length: usize) -> Result<Value, Undecoded> {
        (0..length).map(|_| self.value(item)).collect()
    }

    /// Finds where the journal's pieces lie, and keeps none of their values.
    fn journal(&mut self) -> Result<Value, Undecoded> {
        let (entry, mut left) = (self.layout.journal_entry()?, self.length()?);
        if left > MOST_COMMANDS as usize {
            return Err(Undecoded::Malformed("the number of commands cannot be right".into()));
        }
        while left > 0 {
            let (entries, mut piece) = (left.min(ENTRIES_IN_A_PIECE), Self::new(self.layout, self.rest));
            for _ in 0..entries {
                piece.value(entry)?;
            }
            let (bytes, rest) = self.rest.split_at(self.rest.len() - piece.rest.len());
            self.journal_pieces.push(JournalPiece { entries, bytes });
            self.rest = rest;
            left -= entries;
        }
        Ok(Value::Array(Vec::new()))
    }

    fn text(&mut self) -> Result<&'a str, DecodeError> {
        codec::decode_front(&mut self.rest)
    }

    /// Each item takes a byte at least.
    fn length(&mut self) -> Result<usize, Undecoded> {
        let length: u64 = codec::decode_front(&mut self.rest)?;
        if length > self.rest.len() as u64 {
            return Err(Undecoded::Malformed(format!("a list of {length} runs past the end")));
        }
        Ok(length as usize)
    }
}
