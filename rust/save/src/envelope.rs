//! The outside of every file: a header that never changes shape, then sections that are damaged apart.

use hollowdeep_core::RULES_VERSION;

use crate::{errors::FileError, migration::FORMAT};

/// No larger file is written or read.
pub const MOST_FILE_BYTES: usize = 8 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    /// A profile, then a run if there is one.
    Save,
    /// The commands, the film, and the start of the run if that has yet to be filmed.
    Recording,
    /// An exported profile.
    Progress,
}

impl FileKind {
    /// What the file's first bytes say that it is.
    pub fn of(file: &[u8]) -> Result<Self, FileError> {
        let kinds = [Self::Save, Self::Recording, Self::Progress];
        kinds.into_iter().find(|kind| file.starts_with(kind.magic())).ok_or(FileError::Foreign)
    }

    fn most_sections(self) -> usize {
        if self == Self::Recording { 3 } else { 2 }
    }

    fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::Save => b"HDEEPSAV",
            Self::Recording => b"HDEEPRUN",
            Self::Progress => b"HDEEPPRO",
        }
    }
}

/// A file whose header is sound, and is not from a newer version.
#[derive(Debug)]
pub struct Envelope<'a> {
    pub format: u32,
    pub rules_version: u32,
    /// As they are stored, each sound or not.
    pub sections: Vec<Result<&'a [u8], FileError>>,
}

pub fn seal(kind: FileKind, sections: &[Vec<u8>]) -> Vec<u8> {
    seal_as(FORMAT, kind, sections)
}

/// The game writes only the present format. Tests and fuzzers forge the others.
pub fn seal_as(format: u32, kind: FileKind, sections: &[Vec<u8>]) -> Vec<u8> {
    let mut file = [&kind.magic()[..], &format.to_le_bytes(), &RULES_VERSION.to_le_bytes()].concat();
    file.extend(blake3::hash(&file).as_bytes());
    for section in sections {
        file.extend(u32::try_from(section.len()).unwrap_or(u32::MAX).to_le_bytes());
        file.extend(blake3::hash(section).as_bytes());
        file.extend(section);
    }
    file
}

/// The header has its own checksum, so damage never passes for a newer version.
pub fn unseal(kind: FileKind, file: &[u8]) -> Result<Envelope<'_>, FileError> {
    let mut rest = file.strip_prefix(kind.magic()).ok_or(FileError::Foreign)?;
    let (format, rules_version) = (number(&mut rest)?, number(&mut rest)?);
    let header = &file[..file.len() - rest.len()];
    verify(header, take(&mut rest, blake3::OUT_LEN)?)?;
    if format > FORMAT || rules_version > RULES_VERSION {
        return Err(FileError::Newer);
    }
    if format == 0 {
        return Err(FileError::damaged("there is no format 0"));
    }
    if file.len() > MOST_FILE_BYTES {
        return Err(FileError::damaged(format!("it is too large, at over {} MiB", MOST_FILE_BYTES >> 20)));
    }
    let mut sections = Vec::new();
    while !rest.is_empty() && sections.len() < kind.most_sections() {
        sections.push(section(&mut rest));
    }
    if !rest.is_empty() {
        sections.push(Err(FileError::damaged("bytes follow its end")));
    }
    Ok(Envelope { format, rules_version, sections })
}

fn section<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], FileError> {
    let length = number(rest)?;
    let (checksum, payload) = (take(rest, blake3::OUT_LEN)?, take(rest, length as usize)?);
    verify(payload, checksum).map(|()| payload)
}

fn verify(bytes: &[u8], checksum: &[u8]) -> Result<(), FileError> {
    if blake3::hash(bytes) == *checksum { Ok(()) } else { Err(FileError::damaged("a checksum is wrong")) }
}

fn number(rest: &mut &[u8]) -> Result<u32, FileError> {
    Ok(u32::from_le_bytes(take(rest, 4)?.try_into().expect("four bytes were taken")))
}

fn take<'a>(rest: &mut &'a [u8], count: usize) -> Result<&'a [u8], FileError> {
    let (taken, left) =
        std::mem::take(rest).split_at_checked(count).ok_or(FileError::damaged("it is cut short"))?;
    *rest = left;
    Ok(taken)
}
