//! Brings a language in line with the game's text.

use std::{collections::BTreeMap, mem};

use rspolib::POEntry;

use crate::{
    catalogue::{Catalogue, MessageKey},
    language::{Language, forms_of},
};

/// How alike two texts must be, from 0 to 1, for one to pass as the other reworded.
const LEAST_LIKENESS: f64 = 0.6;

/// New text comes in blank, and stale text goes. Reworded text keeps its translation, marked fuzzy.
/// Also returns the translations that found no place.
pub fn merge(mut language: Language, catalogue: &Catalogue) -> (Language, Vec<(MessageKey, String)>) {
    let mut entries = mem::take(&mut language.file.entries);
    // An entry that another tool has commented out counts only if it has no living twin.
    entries.sort_by_key(|entry| !entry.obsolete);
    let old: BTreeMap<_, _> = entries.iter().map(|entry| (MessageKey::of(entry), entry)).collect();
    let mut unplaced = old.clone();
    for (key, details) in &catalogue.0 {
        let mut entry = details.entry(key, language.plural_forms);
        if let Some(source) = old.get(key).copied().or_else(|| most_like(key, &entries)) {
            unplaced.remove(&MessageKey::of(source));
            inherit(&mut entry, source);
        }
        language.file.entries.push(entry);
    }
    let dropped = unplaced.into_iter().filter(|(_, entry)| is_begun(entry));
    (language, dropped.map(|(key, entry)| (key, forms_of(entry).join(" / "))).collect())
}

fn is_begun(entry: &POEntry) -> bool {
    forms_of(entry).iter().any(|form| !form.is_empty())
}

/// Of those that are like enough, one of the same context comes first.
fn most_like<'a>(key: &MessageKey, entries: &'a [POEntry]) -> Option<&'a POEntry> {
    let begun = entries.iter().filter(|entry| is_begun(entry));
    let scored = begun.map(|entry| (strsim::sorensen_dice(&key.text, &entry.msgid), entry));
    let rank = |&(likeness, entry): &(f64, &POEntry)| (entry.msgctxt == key.context, likeness.to_bits());
    scored.filter(|&(likeness, _)| likeness >= LEAST_LIKENESS).max_by_key(rank).map(|(_, entry)| entry)
}

fn inherit(entry: &mut POEntry, source: &POEntry) {
    entry.tcomment = source.tcomment.clone();
    if !is_begun(source) {
        return;
    }
    let forms = forms_of(source);
    match (&entry.msgid_plural, &source.msgid_plural) {
        (None, _) => entry.msgstr = Some(forms[0].clone()),
        (Some(_), None) => entry.msgstr_plural.fill(forms[0].clone()),
        (Some(_), Some(_)) => entry.msgstr_plural = forms.to_vec(),
    }
    let english = |of: &POEntry| (of.msgctxt.clone(), Some(of.msgid.clone()), of.msgid_plural.clone());
    // What the translation was made for, which a second rewording does not change.
    let previous = if source.fuzzy() && source.previous_msgid.is_some() {
        (source.previous_msgctxt.clone(), source.previous_msgid.clone(), source.previous_msgid_plural.clone())
    } else if english(entry) != english(source) {
        english(source)
    } else {
        (None, None, None)
    };
    if source.fuzzy() || previous.1.is_some() {
        entry.flags = vec!["fuzzy".into()];
    }
    (entry.previous_msgctxt, entry.previous_msgid, entry.previous_msgid_plural) = previous;
}
