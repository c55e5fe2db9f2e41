//! The stored form of everything, and the only module that knows `bincode`.
//! It stores no field names, so the order of fields and variants is the format.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use bincode::config::{self, Config};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeOwned},
};

/// The most that one value may claim while it is decoded.
pub const MOST_BYTES: usize = 16 << 20;

fn format() -> impl Config {
    config::standard().with_limit::<MOST_BYTES>()
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the bytes do not decode: {0}")]
    Malformed(String),
    #[error("{0} bytes are left over after the value")]
    Trailing(usize),
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, format()).expect("stored types have only sized sequences")
}

pub fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, DecodeError> {
    let value = decode_front(&mut bytes)?;
    if bytes.is_empty() { Ok(value) } else { Err(DecodeError::Trailing(bytes.len())) }
}

/// Takes one value off the front of `bytes`.
pub fn decode_front<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, DecodeError> {
    let (value, used) = bincode::serde::borrow_decode_from_slice(bytes, format())
        .map_err(|error| DecodeError::Malformed(error.to_string()))?;
    *bytes = &bytes[used..];
    Ok(value)
}

/// BLAKE3 of a value's stored form. It prints as hex, in JSON too.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash(
    #[serde(serialize_with = "bytes_or_hex", deserialize_with = "from_bytes_or_hex")] pub [u8; 32],
);

fn bytes_or_hex<S: Serializer>(bytes: &[u8; 32], serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(&Hash(*bytes))
    } else {
        bytes.serialize(serializer)
    }
}

fn from_bytes_or_hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[u8; 32], D::Error> {
    if !deserializer.is_human_readable() {
        return Deserialize::deserialize(deserializer);
    }
    blake3::Hash::from_hex(String::deserialize(deserializer)?).map(Into::into).map_err(de::Error::custom)
}

impl Hash {
    pub fn of(value: &impl Serialize) -> Self {
        Self(*blake3::hash(&encode(value)).as_bytes())
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&blake3::Hash::from_bytes(self.0).to_hex())
    }
}

impl fmt::Debug for Hash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
