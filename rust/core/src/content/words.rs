//! An entry's text and art, kept apart from its rules so that neither can change an outcome.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};

use serde::Serialize;

/// Each text is a gettext message, whose context is the entry's `kind.id`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Words {
    pub name: String,
    /// With its placeholders still in, and no unit after a time.
    pub rule: String,
    /// Empty unless the line has a count.
    pub rule_plural: String,
    /// Chooses the form of the rule line.
    pub count: u32,
    /// What a charm's card says, with no numbers. It may be empty.
    pub gist: String,
    pub lore: String,
    pub look: String,
    /// What fills each placeholder of the rule line.
    pub numbers: BTreeMap<String, String>,
    /// The placeholders that are seconds, to which each language adds its own unit.
    pub times: BTreeSet<String>,
    /// Of a charm that grows: `count` and `numbers` at each rank from the second.
    pub higher_ranks: Vec<(u32, BTreeMap<String, String>)>,
}

impl Words {
    /// With the numbers of a charm at that rank.
    pub fn at_rank(&self, rank: u8) -> Self {
        let higher = usize::from(rank).checked_sub(2).and_then(|place| self.higher_ranks.get(place));
        let (count, numbers) = higher.cloned().unwrap_or_else(|| (self.count, self.numbers.clone()));
        Self { count, numbers, ..self.clone() }
    }

    /// The rule line in English, with its numbers in.
    pub fn plain_rule(&self) -> String {
        let is_plural = !self.rule_plural.is_empty() && self.count != 1;
        let mut line = if is_plural { self.rule_plural.clone() } else { self.rule.clone() };
        for (name, number) in &self.numbers {
            let unit = if self.times.contains(name) { " s" } else { "" };
            line = line.replace(&format!("{{{name}}}"), &format!("{number}{unit}"));
        }
        line
    }
}
