//! What `scholar` has learnt: for each feature of a build, what it adds to speed and to harm.

use std::{
    collections::BTreeMap,
    fmt,
    sync::{Arc, OnceLock},
};

use hollowdeep_core::codec::Hash;

use super::features::{Feature, FeatureKind};

const HEADING: &str = "# Written by `hollowdeep fit`: a feature, its two ids, and what it adds to speed and to harm, in thousandths.\n";

static IN_USE: OnceLock<Arc<Table>> = OnceLock::new();

/// In thousandths: of the logarithm of the pace of killing, and of the usual harm that a fight does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Term {
    pub speed: i32,
    pub harm: i32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    terms: BTreeMap<Feature, Term>,
    digest: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {0} is not a feature, two ids and two whole numbers under a hundred thousand")]
pub struct BadTable(usize);

fn parse_line(line: &str) -> Option<(Feature, Term)> {
    let [kind, one, other, speed, harm] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let kind = FeatureKind::ALL.into_iter().find(|known| known.1 == kind)?.0;
    let number = |text: &str| text.parse().ok().filter(|number: &i32| number.unsigned_abs() < 100_000);
    Some((
        Feature(kind, one.parse().ok()?, other.parse().ok()?),
        Term { speed: number(speed)?, harm: number(harm)? },
    ))
}

impl Table {
    pub fn of(terms: BTreeMap<Feature, Term>) -> Self {
        let table = Self { terms, digest: 0 };
        Self {
            digest: u32::from_le_bytes(*Hash::of(&table.to_string()).0.first_chunk().expect("32 bytes")),
            ..table
        }
    }

    pub fn parse(text: &str) -> Result<Self, BadTable> {
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
        let lines = lines.filter(|(line, _)| !line.starts_with('#') && !line.trim().is_empty());
        lines
            .map(|(line, number)| parse_line(line).ok_or(BadTable(number)))
            .collect::<Result<_, _>>()
            .map(Self::of)
    }

    /// The one that is built in, unless [`Table::install`] came first.
    pub fn in_use() -> Arc<Self> {
        let built_in = || Self::parse(include_str!("../../../scholar.txt")).expect("the fit wrote it");
        IN_USE.get_or_init(|| Arc::new(built_in())).clone()
    }

    /// For the rest of the process. It does nothing once a `scholar` has been made.
    pub fn install(self) {
        IN_USE.get_or_init(|| Arc::new(self));
    }

    pub fn digest(&self) -> u32 {
        self.digest
    }

    pub fn terms(&self) -> impl Iterator<Item = (Feature, Term)> {
        self.terms.iter().map(|(&feature, &term)| (feature, term))
    }

    pub fn term(&self, feature: Feature) -> Option<Term> {
        self.terms.get(&feature).copied()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(HEADING)?;
        for (Feature(kind, one, other), Term { speed, harm }) in &self.terms {
            writeln!(f, "{} {one} {other} {speed} {harm}", FeatureKind::ALL[*kind as usize].1)?;
        }
        Ok(())
    }
}
