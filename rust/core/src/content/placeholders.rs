//! Which number a placeholder means. The order of keys, tables and files never decides it.
//!
//! A placeholder is a number's key, after as many qualifiers as it takes to tell that number from others:
//! `{damage}`, `{weapon.damage}`, `{stun.ticks}`. A qualifier is a step of the number's path, or a label.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};

use toml::de::{DeTable, DeValue};

use super::{
    Key,
    check::{Noted, Number},
    load::{EntrySource, resolve},
};
use crate::id::Name;

/// Kinds with no words of their own: their numbers belong to whatever uses them.
const PARTS: [&str; 3] = ["attack", "shot", "zone"];
/// Naming a number takes a look at all the others, so a fault lists only so many.
const MOST_LISTED: usize = 40;

/// The words that say what a table is about: its own, such as `status = "stun"`, and those of its `if`.
pub(super) fn labels(table: &DeTable) -> Vec<String> {
    let mut labels = Vec::new();
    for (key, value) in table {
        if value.get_ref().is_str() || key.get_ref() == "if" {
            add_labels(value.get_ref(), "", &mut labels);
        }
    }
    labels
}

fn add_labels(value: &DeValue, prefix: &str, labels: &mut Vec<String>) {
    match value {
        DeValue::String(word) if word.parse::<Name>().is_ok() => labels.push(format!("{prefix}{word}")),
        DeValue::Array(items) => {
            for item in items {
                add_labels(item.get_ref(), prefix, labels);
            }
        }
        DeValue::Table(table) => {
            for (key, inner) in table {
                if key.get_ref() == "not" {
                    add_labels(inner.get_ref(), &format!("not_{prefix}"), labels);
                } else {
                    labels.push(format!("{prefix}{}", key.get_ref()));
                    add_labels(inner.get_ref(), prefix, labels);
                }
            }
        }
        _ => {}
    }
}

struct Candidate<'a> {
    number: &'a Number,
    /// As a fault gives it: `attack.nip.on_hit[0].damage`.
    path: &'a str,
    /// Of the whole entry, each with the path of its table.
    labels: &'a [Noted<String>],
}

impl<'a> Candidate<'a> {
    /// The kind, the id and each key above the number's own.
    fn steps(&self) -> Vec<&'a str> {
        let mut steps: Vec<_> = self.path.split('.').collect();
        steps.pop();
        steps
    }

    /// The most telling first. None is a place in a list.
    fn qualifiers(&self) -> Vec<&'a str> {
        let encloses = |table: &str| self.path.strip_prefix(table).is_some_and(|rest| rest.starts_with('.'));
        // An entry's own words are its text and art, which must not steer a placeholder.
        let is_nested = |table: &str| table.matches('.').count() > 1;
        let labels = self.labels.iter().filter(|label| is_nested(&label.field) && encloses(&label.field));
        let (steps, mut qualifiers) = (self.steps(), Vec::new());
        let (head, keys) = steps.split_at(2);
        if PARTS.contains(&head[0]) {
            qualifiers.push(head[1]);
        }
        qualifiers.extend(keys.first().filter(|key| !key.ends_with(']')));
        qualifiers.extend(labels.rev().map(|label| label.what.as_str()));
        qualifiers.extend(keys.iter().map(|key| without_place(key)));
        qualifiers.extend(head);
        qualifiers
    }

    fn answers_to(&self, qualifier: &str) -> bool {
        self.qualifiers().contains(&qualifier) || self.steps().contains(&qualifier)
    }

    fn is_directly_under(&self, qualifier: &str) -> bool {
        match self.steps()[..] {
            [kind, id] => qualifier == kind || qualifier == id,
            [.., parent] => qualifier == parent || qualifier == without_place(parent),
            [] => false,
        }
    }
}

/// `do` for `do[1]`.
fn without_place(step: &str) -> &str {
    step.split_once('[').map_or(step, |(key, _)| key)
}

/// An entry's numbers, and those of each part that it names.
#[derive(Default)]
pub(super) struct Numbers<'a> {
    /// In file order, which only the wording of faults may use.
    candidates: Vec<Candidate<'a>>,
}

impl<'a> Numbers<'a> {
    pub fn of(key: Key, sources: &'a BTreeMap<Key, EntrySource>) -> Self {
        let (mut numbers, mut open, mut seen) = (Self::default(), Vec::from([key]), BTreeSet::new());
        while let Some(key) = open.pop() {
            if let Some(source) = sources.get(&key).filter(|_| seen.insert(key)) {
                open.extend(numbers.gather(source).into_iter().rev());
            }
        }
        numbers
    }

    /// Returns the parts that the entry names.
    fn gather(&mut self, EntrySource { found, .. }: &'a EntrySource) -> Vec<Key> {
        let mut own: Vec<_> = found.numbers.iter().collect();
        own.sort_by_key(|noted| noted.offset);
        for noted in own {
            self.candidates.push(Candidate {
                number: &noted.what,
                path: &noted.field,
                labels: &found.labels,
            });
        }
        let mut parts: Vec<_> = found.links.iter().filter(|link| PARTS.contains(&link.what.0)).collect();
        parts.sort_by_key(|link| link.offset);
        parts.into_iter().filter_map(|link| resolve(link.what)).collect()
    }

    pub fn any_grows_with(&self, word: &String) -> bool {
        self.candidates.iter().any(|candidate| candidate.number.grows_with(core::slice::from_ref(word)))
    }

    /// The one number that fills `placeholder`, or a cause that says what to write instead.
    pub fn find(&self, placeholder: &str) -> Result<&'a Number, String> {
        match self.matches(placeholder)[..] {
            [only] => Ok(only.number),
            [] => Err(self.explain_none(placeholder)),
            ref several => Err(format!(
                "{{{placeholder}}} could be {} numbers: write {{{}}} for the first; there are: {}",
                several.len(),
                self.shortest_name(several[0]),
                self.list(several)
            )),
        }
    }

    fn matches(&self, placeholder: &str) -> Vec<&Candidate<'a>> {
        if let Some(exact) = self.candidates.iter().find(|candidate| candidate.path == placeholder) {
            return Vec::from([exact]);
        }
        let mut qualifiers: Vec<_> = placeholder.split('.').collect();
        let mut matches = self.with_key(qualifiers.pop().unwrap_or_default());
        matches.retain(|candidate| qualifiers.iter().all(|qualifier| candidate.answers_to(qualifier)));
        // Otherwise a trigger's own `chance` could not be told from one in its effects.
        if let Some(last) = qualifiers.last()
            && matches.iter().any(|candidate| candidate.is_directly_under(last))
        {
            matches.retain(|candidate| candidate.is_directly_under(last));
        }
        matches
    }

    fn with_key(&self, key: &str) -> Vec<&Candidate<'a>> {
        self.candidates.iter().filter(|candidate| candidate.number.key == key).collect()
    }

    fn explain_none(&self, placeholder: &str) -> String {
        if let Some((key, place)) = placeholder.split_once('.')
            && let Some(index) = place.parse::<usize>().ok().and_then(|place| place.checked_sub(1))
            && let Some(meant) = self.with_key(key).get(index)
        {
            let name = self.shortest_name(meant);
            return format!(
                "{{{placeholder}}} depends on the order of the file: write {{{name}}} in its place"
            );
        }
        let mut near = self.with_key(placeholder.rsplit('.').next().unwrap_or_default());
        if near.is_empty() {
            near = self.candidates.iter().collect();
        }
        format!("no number fills {{{placeholder}}}; there are: {}", self.list(&near))
    }

    fn list(&self, candidates: &[&Candidate]) -> String {
        let item = |candidate: &&Candidate| {
            format!("{{{}}} = {}", self.shortest_name(candidate), candidate.number.value)
        };
        if candidates.is_empty() {
            "none".into()
        } else {
            let more =
                candidates.get(MOST_LISTED).map(|_| format!("and {} more", candidates.len() - MOST_LISTED));
            candidates.iter().take(MOST_LISTED).map(item).chain(more).collect::<Vec<_>>().join(", ")
        }
    }

    /// A place in a list is the last resort, since it changes when the list does.
    fn shortest_name(&self, candidate: &Candidate) -> String {
        let (key, qualifiers) = (&candidate.number.key, candidate.qualifiers());
        let mut names = Vec::from([key.clone()]);
        names.extend(qualifiers.iter().map(|only| format!("{only}.{key}")));
        for first in &qualifiers {
            names.extend(qualifiers.iter().map(|second| format!("{first}.{second}.{key}")));
        }
        names.extend(candidate.steps().iter().map(|step| format!("{step}.{key}")));
        let means_it =
            |name: &String| matches!(self.matches(name)[..], [only] if only.path == candidate.path);
        names.into_iter().find(means_it).unwrap_or_else(|| candidate.path.to_string())
    }
}
