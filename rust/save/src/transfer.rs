//! Progress as a file to carry to another device. It holds the profile alone: no run, and no purchase.

use hollowdeep_core::{codec, haven::Profile};
use serde::Serialize;

use crate::{
    check::{self, MOST_COUNT, ensure},
    envelope::{FileKind, open_single, seal},
    fault::ReadError,
    migrate,
    rulebook::Rulebook,
};

/// Enough of a profile to tell it from another.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub runs: u32,
    pub wins: u32,
    pub coin: u32,
    pub gear: usize,
    pub traits: usize,
}

impl Summary {
    pub fn of(profile: &Profile) -> Self {
        Self {
            runs: profile.runs,
            wins: profile.wins.values().fold(0, |sum, &wins| sum.saturating_add(wins)),
            coin: profile.purse.coin,
            gear: profile.stash.len(),
            traits: profile.traits.len(),
        }
    }
}

pub(crate) fn to_file(profile: &Profile) -> Vec<u8> {
    seal(FileKind::Progress, &[codec::encode(profile)])
}

pub(crate) fn from_file(rules: &Rulebook, file: &[u8]) -> Result<Profile, ReadError> {
    let mut profile: Profile = open_single(FileKind::Progress, file)?;
    check::profile(&profile)?;
    // Tags cannot stop at a limit as tallies do, so an import must leave room to play on.
    ensure(profile.next_tag <= MOST_COUNT / 2, "the next tag")?;
    migrate::profile(rules, &mut profile);
    Ok(profile)
}
