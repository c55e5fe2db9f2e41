//! The run log: a run's footage and commands, appended as it goes, apart from the save.
//!
//! Bytes are only ever added. Each record names its run and the checksum of the record before, and the save
//! names the last. So what a kill, a retry or a fall back has left in the file is simply passed over.

use std::collections::BTreeMap;

use hollowdeep_core::codec::{self, Hash};
use serde::{Deserialize, Serialize};

/// Of a longer log only the end is read. It is some fifteen hours of play.
pub const MOST_LOG_BYTES: usize = 64 << 20;

const MAGIC: &[u8; 8] = b"HDEEPLOG";

/// What a save knows of its log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogMark {
    /// Tells this run's log from any other.
    pub run: Hash,
    pub records: u32,
    /// The checksum of the last of them.
    pub last: Hash,
    /// Since the last record that has an origin.
    pub commands: u32,
    /// Of the format 1 save that holds the start of the run, and is kept beside it.
    pub unfilmed_start: Option<Hash>,
}

/// Its own shape never changes. What a format can change is held as bytes, with that format's number.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogRecord {
    pub run: Hash,
    pub number: u32,
    pub previous: Hash,
    pub format: u32,
    /// A `Recording`, if the commands that prove the run begin anew here.
    pub origin: Option<Vec<u8>>,
    /// A `Journal`.
    pub commands: Vec<u8>,
    pub footage: Vec<u8>,
}

impl LogMark {
    pub fn file_name(&self) -> String {
        format!("run-{:.16}.log", self.run)
    }

    /// The records that led to this mark, oldest first, with `None` wherever some are lost.
    pub(crate) fn follow(&self, log: &[u8]) -> Vec<Option<LogRecord>> {
        let mut by_number: BTreeMap<u32, Vec<(Hash, LogRecord)>> = BTreeMap::new();
        for (checksum, record) in sound_records(log) {
            if record.run == self.run && record.number < self.records {
                by_number.entry(record.number).or_default().push((checksum, record));
            }
        }
        let (mut chain, mut later) = (Vec::new(), Some((self.records, self.last)));
        for (number, same) in by_number.into_iter().rev() {
            // Before a gap there is no checksum to go by, and the last one written is the likeliest.
            let wanted = later.filter(|&(next, _)| next == number + 1).map(|(_, checksum)| checksum);
            let found = same.into_iter().rfind(|(checksum, _)| wanted.is_none_or(|own| own == *checksum));
            if wanted.is_none() || found.is_none() {
                chain.push(None);
            }
            later = found.as_ref().map(|(_, record)| (number, record.previous));
            chain.extend(found.map(|(_, record)| Some(record)));
        }
        chain.reverse();
        chain
    }
}

impl LogRecord {
    /// Adds it to `log`, and returns its checksum.
    pub fn write(&self, log: &mut Vec<u8>) -> Hash {
        let body = codec::encode(self);
        let checksum = Hash(blake3::hash(&body).into());
        log.extend([MAGIC, &(body.len() as u32).to_le_bytes()[..], &checksum.0, &body].concat());
        checksum
    }

    /// All that are sound, as they lie.
    pub fn all_in(log: &[u8]) -> Vec<Self> {
        sound_records(log).into_iter().map(|(_, record)| record).collect()
    }

    pub fn begins(file: &[u8]) -> bool {
        file.starts_with(MAGIC)
    }
}

fn sound_records(log: &[u8]) -> Vec<(Hash, LogRecord)> {
    // Forged records could each claim all the rest, and be checked for ever.
    let (mut records, mut rest, mut patience) = (Vec::new(), log, 16 * log.len());
    while let Some(start) = rest.windows(MAGIC.len()).position(|bytes| bytes == MAGIC) {
        rest = &rest[start + MAGIC.len()..];
        let Some((checksum, body, after)) = split_record(rest) else { continue };
        let Some(left) = patience.checked_sub(body.len()) else { break };
        patience = left;
        // The length of a torn record reaches into the next, so only a sound one is stepped over.
        if blake3::hash(body) == checksum.0 {
            records.extend(codec::decode(body).ok().map(|record| (checksum, record)));
            rest = after;
        }
    }
    records
}

fn split_record(bytes: &[u8]) -> Option<(Hash, &[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (checksum, rest) = rest.split_first_chunk()?;
    let (body, after) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((Hash(*checksum), body, after))
}
