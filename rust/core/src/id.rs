//! Stable ids. An id is its own text packed into two words, so it is `Copy` and quick to look up,
//! yet stored as a string: no content that is added or removed can change what a stored id means.

use alloc::{borrow::Cow, format, string::String};
use core::{cmp::Ordering, fmt, marker::PhantomData, num::NonZeroU64, str::FromStr};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// In ASCII order, after a blank that pads short names, so names sort as their text does.
const LETTERS: &[u8; 38] = b" 0123456789_abcdefghijklmnopqrstuvwxyz";
const PER_WORD: usize = 12;
const LONGEST: usize = 2 * PER_WORD;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not an id: use 1 to 24 of a-z, 0-9 and _")]
pub struct BadName(String);

/// The text of an id, of no particular kind.
// Two fields and not an array, which would be passed in memory. An `Option` of it is no larger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(NonZeroU64, u64);

impl Name {
    const fn pack(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        if bytes.is_empty() || bytes.len() > LONGEST {
            return None;
        }
        let mut words = [0; 2];
        let mut at = 0;
        while at < LONGEST {
            let digit = match if at < bytes.len() { Some(bytes[at]) } else { None } {
                None => 0,
                Some(byte @ b'0'..=b'9') => byte - b'0' + 1,
                Some(b'_') => 11,
                Some(byte @ b'a'..=b'z') => byte - b'a' + 12,
                Some(_) => return None,
            };
            words[at / PER_WORD] = words[at / PER_WORD] * LETTERS.len() as u64 + digit as u64;
            at += 1;
        }
        Some(Self(NonZeroU64::new(words[0]).expect("the first letter is no blank"), words[1]))
    }

    /// For names written in code. Panics on one that is not an id.
    pub const fn of(text: &str) -> Self {
        Self::pack(text).expect("an id is 1 to 24 of a-z, 0-9 and _")
    }

    fn spell<R>(self, read: impl FnOnce(&str) -> R) -> R {
        let mut letters = [0; LONGEST];
        for (chunk, mut word) in letters.chunks_mut(PER_WORD).zip([self.0.get(), self.1]) {
            for letter in chunk.iter_mut().rev() {
                *letter = LETTERS[(word % LETTERS.len() as u64) as usize];
                word /= LETTERS.len() as u64;
            }
        }
        read(core::str::from_utf8(&letters).expect("the letters are ASCII").trim_end())
    }

    #[inline]
    pub(crate) fn spread(self) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        ((self.0.get() ^ self.1 >> 1).wrapping_mul(ODD) >> 44) as usize
    }
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        Self::pack(text).ok_or_else(|| BadName(text.chars().take(40).collect()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spell(|text| f.pad(text))
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.spell(|text| serializer.serialize_str(text))
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(NameVisitor)
    }
}

/// Reads the text in place, so that a bad length allocates nothing.
struct NameVisitor;

impl de::Visitor<'_> for NameVisitor {
    type Value = Name;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an id")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Name, E> {
        text.parse().map_err(E::custom)
    }
}

/// Something that has ids. `KEY` is its table in a content file: `[monster.cellar_rat]`.
pub trait IdKind {
    const KEY: &'static str;
}

/// The id of one `K`.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<K> {
    name: Name,
    #[serde(skip)]
    kind: PhantomData<fn() -> K>,
}

impl<K> Id<K> {
    pub const fn new(name: Name) -> Self {
        Self { name, kind: PhantomData }
    }

    /// For ids written in code. Panics on one that is not an id.
    pub const fn of(text: &str) -> Self {
        Self::new(Name::of(text))
    }

    pub const fn name(self) -> Name {
        self.name
    }
}

impl<K> FromStr for Id<K> {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        text.parse().map(Self::new)
    }
}

// By hand, since a derive would ask the same of `K`.
impl<K> Copy for Id<K> {}

impl<K> Clone for Id<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Eq for Id<K> {}

impl<K> PartialEq for Id<K> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<K> Ord for Id<K> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name.cmp(&other.name)
    }
}

impl<K> PartialOrd for Id<K> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K> fmt::Display for Id<K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.name, f)
    }
}

impl<K> fmt::Debug for Id<K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.name, f)
    }
}

impl<K: IdKind> JsonSchema for Id<K> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}_id", K::KEY).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": "^[a-z0-9_]{1,24}$", "x-id": K::KEY })
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use rstest::rstest;

    use super::*;

    #[test]
    fn names_read_back_and_sort_as_their_text() {
        let texts = ["0", "_", "a", "a1", "a_b", "ab", "drowned_hamlet", "zzzzzzzzzzzzzzzzzzzzzzzz"];
        assert_eq!(texts.map(|text| Name::of(text).to_string()), texts);
        assert!(texts.map(Name::of).is_sorted());
    }

    #[rstest]
    #[case("")]
    #[case("Rat")]
    #[case("cellar rat")]
    #[case("ratón")]
    #[case("zzzzzzzzzzzzzzzzzzzzzzzzz")]
    fn other_text_is_refused(#[case] text: &str) {
        assert!(text.parse::<Name>().is_err());
    }
}
