//! The messages that have been gathered, and the template that they make.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use rspolib::{POEntry, POFile};

use crate::po_writer;

const PREFACE: &str = "Hollowdeep's text. `hollowdeep strings` writes this file.
docs/languages.md says how to add a language.";
const HEADER: [(&str, &str); 4] = [
    ("Project-Id-Version", "Hollowdeep"),
    ("MIME-Version", "1.0"),
    ("Content-Type", "text/plain; charset=UTF-8"),
    ("Content-Transfer-Encoding", "8bit"),
];

/// Its order is the template's, so an entry's texts stay together and moving a file moves nothing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MessageKey {
    pub context: Option<String>,
    pub text: String,
}

impl MessageKey {
    pub(crate) fn of(entry: &POEntry) -> Self {
        Self { context: entry.msgctxt.clone(), text: entry.msgid.clone() }
    }
}

impl fmt::Display for MessageKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.context {
            Some(context) => write!(out, "{:?} ({context})", self.text),
            None => write!(out, "{:?}", self.text),
        }
    }
}

#[derive(Default)]
pub struct MessageDetails {
    pub plural: Option<String>,
    /// Lines of help for the translator.
    pub notes: Vec<String>,
    /// Names without folders or lines, so that the template changes only when the text does.
    pub files: BTreeSet<String>,
}

impl MessageDetails {
    /// With no translation.
    pub fn entry(&self, key: &MessageKey, plural_forms: usize) -> POEntry {
        POEntry {
            comment: Some(self.notes.join("\n")),
            occurrences: self.files.iter().map(|file| (file.clone(), String::new())).collect(),
            msgctxt: key.context.clone(),
            msgid: key.text.clone(),
            msgid_plural: self.plural.clone(),
            msgstr: self.plural.is_none().then(String::new),
            msgstr_plural: vec![String::new(); if self.plural.is_some() { plural_forms } else { 0 }],
            ..POEntry::default()
        }
    }
}

#[derive(Default)]
pub struct Catalogue(pub BTreeMap<MessageKey, MessageDetails>);

impl Catalogue {
    /// A text that is met again adds to what is known of it.
    pub fn add(&mut self, key: MessageKey, message: MessageDetails) {
        if key.text.contains(char::is_alphabetic) {
            let known = self.0.entry(key).or_default();
            known.plural = message.plural.or(known.plural.take());
            known.notes.extend(message.notes);
            known.files.extend(message.files);
        }
    }

    pub fn template(&self) -> String {
        let mut template = POFile::new("".into());
        template.header = Some(PREFACE.into());
        template.metadata = HEADER.map(|(name, value)| (name.into(), value.into())).into();
        template.entries = self.0.iter().map(|(key, details)| details.entry(key, 2)).collect();
        po_writer::print(&template)
    }
}
