//! An entry's text and art, kept apart from its rules so that neither can change an outcome.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::Serialize;
use toml::de::DeValue;

use super::{
    Key,
    check::Number,
    load::{EntrySource, resolve},
};
use crate::geom::TICKS_PER_SECOND;

/// Kinds with no words of their own: their numbers belong to whatever uses them.
const PARTS: [&str; 3] = ["attack", "shot", "zone"];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Words {
    pub name: String,
    /// With its placeholders still in, as it is translated.
    pub rule: String,
    pub lore: String,
    pub look: String,
    /// What fills each placeholder of `rule`.
    pub numbers: BTreeMap<String, String>,
}

impl Words {
    pub(super) fn read(entry: &DeValue) -> Self {
        let text = |field| entry.get(field).and_then(|value| value.get_ref().as_str()).unwrap_or_default();
        // A file saved on Windows must give the same text, or its translations would not match.
        let [name, rule, lore, look] =
            ["name", "rule", "lore", "look"].map(|field| text(field).replace('\r', ""));
        Self { name, rule, lore, look, numbers: BTreeMap::new() }
    }

    /// The rule line in English, with its numbers in.
    pub fn plain_rule(&self) -> String {
        self.numbers
            .iter()
            .fold(self.rule.clone(), |rule, (key, number)| rule.replace(&format!("{{{key}}}"), number))
    }
}

/// An entry's numbers in file order, then those of each part that it names.
fn gather<'a>(
    key: Key,
    sources: &'a BTreeMap<Key, EntrySource>,
    seen: &mut Vec<Key>,
    numbers: &mut Vec<&'a Number>,
) {
    let Some(source) = sources.get(&key).filter(|_| !seen.contains(&key)) else { return };
    seen.push(key);
    let mut own: Vec<_> = source.found.numbers.iter().collect();
    own.sort_by_key(|noted| noted.offset);
    numbers.extend(own.into_iter().map(|noted| &noted.what));
    let mut parts: Vec<_> = source.found.links.iter().filter(|link| PARTS.contains(&link.what.0)).collect();
    parts.sort_by_key(|link| link.offset);
    for part in parts.into_iter().filter_map(|link| resolve(link.what)) {
        gather(part, sources, seen, numbers);
    }
}

/// Without its sign, since the sentence says "less"; a time in seconds, to a tenth.
fn spell(number: &Number) -> String {
    let size = number.value.unsigned_abs();
    if !number.is_time {
        return size.to_string();
    }
    let second = u64::from(TICKS_PER_SECOND);
    let tenths = size.saturating_mul(10).saturating_add(second / 2) / second;
    if tenths.is_multiple_of(10) {
        (tenths / 10).to_string()
    } else {
        format!("{}.{}", tenths / 10, tenths % 10)
    }
}

/// Finds the number for each placeholder, and returns what is wrong with the rule line.
pub(super) fn fill(words: &mut Words, key: Key, sources: &BTreeMap<Key, EntrySource>) -> Vec<String> {
    let (mut numbers, mut faults) = (Vec::new(), Vec::new());
    gather(key, sources, &mut Vec::new(), &mut numbers);
    for (index, piece) in words.rule.split(['{', '}']).enumerate() {
        if index % 2 == 0 {
            if piece.contains(|letter: char| letter.is_ascii_digit()) {
                faults.push(
                    "has a typed number: use a placeholder such as {damage}, so it follows the data".into(),
                );
            }
            continue;
        }
        let (name, place) = piece.split_once('.').unwrap_or((piece, "1"));
        let nth = place.parse::<usize>().ok().and_then(|place| place.checked_sub(1));
        match nth.and_then(|nth| numbers.iter().filter(|number| number.key == name).nth(nth)) {
            Some(number) => drop(words.numbers.insert(piece.into(), spell(number))),
            None => {
                let known: Vec<_> =
                    numbers.iter().map(|number| format!("{}={}", number.key, number.value)).collect();
                faults.push(format!("no number fills {{{piece}}}; in order there are: {}", known.join(", ")));
            }
        }
    }
    faults
}
