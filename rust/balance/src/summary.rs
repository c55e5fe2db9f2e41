//! What has been played, by fingerprint. Its text has one cell a line, so that a diff shows which moved.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::campaign::Pace;
use crate::{BalanceCell, RunResult, drafts::Drafts};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub label: String,
    pub fingerprint: String,
    /// One [`RunResult::end`] for each seed of the row, from its first.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ends: String,
    /// One [`RunResult::check`] for each.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub checks: String,
    /// This and the next are kept only for the runs that bands are judged on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seconds: Vec<u16>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub causes: BTreeMap<String, usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drafts: Option<Drafts>,
    /// Of an experiment: the ticks that each pair took, with its subject and without.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub campaigns: Vec<Pace>,
}

impl Tally {
    pub fn add(&mut self, record: RunResult, in_detail: bool) {
        self.ends.push(record.end);
        self.checks.push(record.check);
        if in_detail {
            self.seconds.push(record.seconds);
            if let Some(cause) = record.cause {
                *self.causes.entry(cause).or_default() += 1;
            }
        }
        if let Some(drafts) = &record.drafts {
            self.drafts.get_or_insert_default().add(drafts);
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadSummary {
    line: usize,
    cause: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct BalanceSummary {
    tallies: BTreeMap<String, Tally>,
}

impl BalanceSummary {
    pub fn parse(text: &str) -> Result<Self, BadSummary> {
        let read = |(text, line)| match serde_json::from_str::<Tally>(text) {
            Ok(tally)
                if tally.ends.len() == tally.checks.len() && tally.seconds.len() <= tally.ends.len() =>
            {
                Ok((tally.fingerprint.clone(), tally))
            }
            Ok(_) => Err(BadSummary {
                line,
                cause: "`ends`, `checks` and `seconds` do not match in length".into(),
            }),
            Err(error) => Err(BadSummary { line, cause: error.to_string() }),
        };
        Ok(Self { tallies: text.lines().zip(1..).map(read).collect::<Result<_, _>>()? })
    }

    pub fn text(&self) -> String {
        let mut tallies: Vec<_> = self.tallies.values().collect();
        tallies.sort_by_key(|tally| &tally.label);
        tallies.into_iter().map(|tally| serde_json::to_string(tally).expect("plain data") + "\n").collect()
    }

    pub(crate) fn get(&self, fingerprint: &str) -> Option<&Tally> {
        self.tallies.get(fingerprint)
    }

    pub(crate) fn entry(&mut self, fingerprint: &str, label: &str) -> &mut Tally {
        let blank = || Tally { label: label.into(), fingerprint: fingerprint.into(), ..Tally::default() };
        self.tallies.entry(fingerprint.into()).or_insert_with(blank)
    }

    /// How the first `most` runs of a cell ended, as far as they have been played.
    pub(crate) fn ends(&self, cell: &BalanceCell, most: usize) -> &[u8] {
        let ends = self.get(&cell.fingerprint).map_or(&[][..], |tally| tally.ends.as_bytes());
        &ends[..ends.len().min(most)]
    }

    pub(crate) fn keep_only(&mut self, fingerprints: &BTreeSet<&str>) {
        self.tallies.retain(|fingerprint, _| fingerprints.contains(fingerprint.as_str()));
    }
}

/// How far a run got: 0 for a stall, its depth for a death, and more than any depth for a win.
pub fn progress(end: u8) -> u32 {
    match end {
        b'W' => u32::MAX,
        b'S' => 0,
        depth => char::from(depth).to_digit(36).unwrap_or(0),
    }
}

pub fn wins(ends: &[u8]) -> usize {
    ends.iter().filter(|&&end| end == b'W').count()
}
