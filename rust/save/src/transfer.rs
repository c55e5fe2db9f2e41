//! Progress as a file to carry to another device. It holds the profile alone: no run, and no purchase.

use hollowdeep_core::{
    codec,
    haven::Profile,
    progression::{KEPT_DAILIES, Mode},
};
use serde::Serialize;

use crate::{
    check::{self, MOST_COUNT, ensure},
    envelope::{FileKind, seal, unseal},
    errors::FileError,
    id_repair,
    reading::Section,
    rulebook::Rulebook,
};

/// Enough of a profile to tell it from another.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct ProfileSummary {
    pub runs: u32,
    pub wins: u32,
    pub coin: u32,
    pub gear: usize,
    pub traits: usize,
}

impl ProfileSummary {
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

impl Section for Profile {
    const TYPE_NAME: &str = "Profile";

    fn check(&self) -> Result<(), FileError> {
        check::profile(self)
    }
}

pub fn to_file(profile: &Profile) -> Vec<u8> {
    seal(FileKind::Progress, &[codec::encode(profile)])
}

pub(crate) fn from_file(rules: &Rulebook, file: &[u8]) -> Result<Profile, FileError> {
    let mut profile: Profile = unseal(FileKind::Progress, file)?.read_only_section(rules.migrations)?;
    // Tags cannot stop at a limit as tallies do, so an import must leave room to play on.
    ensure(profile.next_tag <= MOST_COUNT / 2, "the next tag")?;
    id_repair::profile(rules, &mut profile);
    Ok(profile)
}

/// The day's first attempt has been made on this device, whatever progress is brought to it.
pub(crate) fn keep_latest_daily(here: &Profile, imported: &mut Profile) {
    let Some(latest) = here.records.dailies.last() else { return };
    if matches!(latest.mode, Mode::Daily(day) if imported.records.daily(day).is_none()) {
        let dailies = &mut imported.records.dailies;
        dailies.push(latest.clone());
        dailies.drain(..dailies.len().saturating_sub(KEPT_DAILIES));
    }
}

/// The last generation that one of its records names.
pub(crate) fn last_recording(profile: &Profile) -> u32 {
    let named = profile.records.history.iter().chain(&profile.records.dailies).map(|record| record.recording);
    named.filter(|&generation| generation < MOST_COUNT / 2).max().unwrap_or(0)
}
