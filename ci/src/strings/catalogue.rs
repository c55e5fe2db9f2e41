//! The messages that have been gathered, and the template that they make.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::io::BufWriter;

use anyhow::Result;
use polib::catalog::Catalog;
use polib::metadata::CatalogMetadata;

const PREFACE: [&str; 2] = [
    "Hollowdeep's text. `cargo xtask strings` writes this file.",
    "docs/languages.md says how to add a language.",
];
const HEADER: &str = "Project-Id-Version: Hollowdeep
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit";

/// Its order is the template's, so an entry's texts stay together and moving a file moves nothing.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MessageKey {
    pub context: Option<String>,
    pub text: String,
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

    pub fn template(&self) -> Result<String> {
        let mut template = Catalog::new(CatalogMetadata::parse(HEADER)?);
        template.preheader = PREFACE.map(String::from).into();
        for (key, message) in &self.0 {
            let mut entry = polib::message::Message::build_singular();
            if let Some(plural) = &message.plural {
                entry = polib::message::Message::build_plural();
                entry.with_msgid_plural(plural.clone()).with_msgstr_plural(vec![String::new(); 2]);
            }
            entry.with_msgctxt(key.context.clone().unwrap_or_default()).with_msgid(key.text.clone());
            entry.with_extracted_comments(message.notes.join("\n"));
            entry.with_source(Vec::from_iter(message.files.iter().map(String::as_str)).join(" "));
            template.append_or_update(entry.done());
        }
        print(&template)
    }
}

pub fn print(template: &Catalog) -> Result<String> {
    let mut printed = BufWriter::new(Vec::new());
    polib::po_file::write(template, &mut printed)?;
    // The library always writes a plural rule, which a new language would inherit unawares.
    let rule = format!("\"Plural-Forms: {}\\n\"\n", template.metadata.plural_rules.dump());
    Ok(String::from_utf8(printed.into_inner()?)?.replacen(&rule, "", 1))
}
