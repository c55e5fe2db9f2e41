//! The outside of every file: a header that never changes shape, then sections that are damaged apart.

use std::borrow::Cow;

use hollowdeep_core::{RULES_VERSION, codec};
use serde::de::DeserializeOwned;

use crate::{
    fault::ReadError,
    formats::{FORMAT, Upgrade},
};

/// No larger file is written or read.
pub const MOST_FILE_BYTES: usize = 8 << 20;

const MOST_SECTIONS: usize = 2;

/// In the present format. It is owned if the file is in an older one.
pub type Section<'a> = Result<Cow<'a, [u8]>, ReadError>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    /// A profile, then a run if there is one.
    Save,
    Recording,
    /// An exported profile.
    Progress,
}

impl FileKind {
    fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::Save => b"HDEEPSAV",
            Self::Recording => b"HDEEPRUN",
            Self::Progress => b"HDEEPPRO",
        }
    }
}

pub fn seal(kind: FileKind, sections: &[Vec<u8>]) -> Vec<u8> {
    let mut file = [&kind.magic()[..], &FORMAT.to_le_bytes(), &RULES_VERSION.to_le_bytes()].concat();
    file.extend(blake3::hash(&file).as_bytes());
    for section in sections {
        file.extend(u32::try_from(section.len()).unwrap_or(u32::MAX).to_le_bytes());
        file.extend(blake3::hash(section).as_bytes());
        file.extend(section);
    }
    file
}

/// The sections, each sound or not. The header has its own checksum, so damage never passes for a newer version.
pub fn unseal(kind: FileKind, file: &[u8]) -> Result<Vec<Section<'_>>, ReadError> {
    let mut rest = file.strip_prefix(kind.magic()).ok_or(ReadError::Foreign)?;
    let (format, rules) = (number(&mut rest)?, number(&mut rest)?);
    let header = &file[..file.len() - rest.len()];
    verify(header, take(&mut rest, blake3::OUT_LEN)?)?;
    if rules > RULES_VERSION {
        return Err(ReadError::Newer);
    }
    let upgrade = Upgrade::from_format(format)?;
    if file.len() > MOST_FILE_BYTES {
        return Err(ReadError::damaged("it is too large"));
    }
    let mut sections = Vec::new();
    while !rest.is_empty() && sections.len() < MOST_SECTIONS {
        sections.push(section(&mut rest).and_then(|stored| upgrade.apply(kind, sections.len(), stored)));
    }
    if !rest.is_empty() {
        sections.push(Err(ReadError::damaged("bytes follow its end")));
    }
    Ok(sections)
}

/// The value in a file of one section.
pub(crate) fn open_single<T: DeserializeOwned>(kind: FileKind, file: &[u8]) -> Result<T, ReadError> {
    match &unseal(kind, file)?[..] {
        [only] => decode(&only.clone()?),
        _ => Err(ReadError::damaged("it is cut short or runs on")),
    }
}

pub(crate) fn decode<T: DeserializeOwned>(section: &[u8]) -> Result<T, ReadError> {
    codec::decode(section).map_err(ReadError::damaged)
}

fn section<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], ReadError> {
    let length = number(rest)?;
    let (checksum, payload) = (take(rest, blake3::OUT_LEN)?, take(rest, length as usize)?);
    verify(payload, checksum).map(|()| payload)
}

fn verify(bytes: &[u8], checksum: &[u8]) -> Result<(), ReadError> {
    if blake3::hash(bytes) == *checksum { Ok(()) } else { Err(ReadError::damaged("a checksum is wrong")) }
}

fn number(rest: &mut &[u8]) -> Result<u32, ReadError> {
    Ok(u32::from_le_bytes(take(rest, 4)?.try_into().expect("four bytes were taken")))
}

fn take<'a>(rest: &mut &'a [u8], count: usize) -> Result<&'a [u8], ReadError> {
    let (taken, left) =
        std::mem::take(rest).split_at_checked(count).ok_or(ReadError::damaged("it is cut short"))?;
    *rest = left;
    Ok(taken)
}
