//! The stored form of everything, and the only module that knows `bincode`.
//! It stores no field names, so the order of fields and variants is the format.

use alloc::{string::ToString, vec::Vec};
use core::fmt;

use bincode::config::{self, Config};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The most that one value may claim while it is decoded.
pub const MOST_BYTES: usize = 16 << 20;

fn format() -> impl Config {
    config::standard().with_limit::<MOST_BYTES>()
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the bytes do not decode: {0}")]
    Malformed(alloc::string::String),
    #[error("{0} bytes are left over after the value")]
    Trailing(usize),
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, format()).expect("stored types have only sized sequences")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    match bincode::serde::borrow_decode_from_slice(bytes, format()) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        Ok((_, used)) => Err(DecodeError::Trailing(bytes.len() - used)),
        Err(error) => Err(DecodeError::Malformed(error.to_string())),
    }
}

/// BLAKE3 of a value's stored form. It prints as hex.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash(pub [u8; 32]);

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
