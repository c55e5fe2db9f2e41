//! One language's `.po` file: what is wrong with it, and the same file in line with the template.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::{Answer, Catalogue, Key, Message};

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| super::pattern(r"\{[^{}]*\}|[{}]"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Missing,
    Fuzzy,
    Stale,
    Placeholders,
    PluralForms,
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Missing => "untranslated",
            Self::Fuzzy => "marked fuzzy",
            Self::Stale => "no longer in the game",
            Self::Placeholders => "its placeholders differ",
            Self::PluralForms => "its plural forms do not fit",
        })
    }
}

pub struct Language {
    /// The opening comments and the header entry, as they were written.
    header: String,
    plural_forms: usize,
    /// Each with the English plural that it answers.
    answers: BTreeMap<Key, (Option<String>, Answer)>,
}

impl Language {
    pub fn all(root: &Path) -> Result<Vec<(PathBuf, Self)>> {
        let mut found = Vec::new();
        for entry in fs::read_dir(root.join("godot/locale"))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "po") {
                let language = Self::parse(&fs::read_to_string(&path)?);
                found.push((
                    path.clone(),
                    language.with_context(|| format!("cannot read {}", path.display()))?,
                ));
            }
        }
        Ok(found)
    }

    fn parse(source: &str) -> Result<Self> {
        let source = source.replace('\r', "");
        let header = source.split("\n\n").next().unwrap_or_default().trim_end().to_owned() + "\n";
        ensure!(
            header.contains("\"Language: ") && header.contains("\"Plural-Forms: "),
            "its header needs `Language` and `Plural-Forms`, before the first blank line"
        );
        let file = polib::po_file::parse_from_reader(source.as_bytes())?;
        let mut answers = BTreeMap::new();
        for entry in file.messages() {
            let key = Key { text: entry.msgid().to_owned(), context: entry.msgctxt().map(str::to_owned) };
            let forms = match entry.msgstr_plural() {
                Ok(forms) => forms.clone(),
                Err(_) => vec![entry.msgstr()?.to_owned()],
            };
            let answer =
                Answer { notes: entry.translator_comments().to_owned(), is_fuzzy: entry.is_fuzzy(), forms };
            answers.insert(key, (entry.msgid_plural().ok().map(str::to_owned), answer));
        }
        Ok(Self { header, plural_forms: file.metadata.plural_rules.nplurals, answers })
    }

    /// New text comes in blank and stale text goes. An entry whose English plural changed turns fuzzy.
    pub(super) fn merged(&self, catalogue: &Catalogue) -> String {
        let entries = catalogue.entries(|key, message| {
            let blank = Answer::blank(message, self.plural_forms);
            let Some((plural, answer)) = self.answers.get(key) else { return blank };
            let mut answer = answer.clone();
            answer.is_fuzzy |= *plural != message.plural;
            answer.forms.resize(blank.forms.len(), String::new());
            answer
        });
        self.header.clone() + &entries
    }

    pub(super) fn flaws<'a>(&'a self, catalogue: &'a Catalogue) -> Vec<(Flaw, &'a str)> {
        let stale =
            self.answers.keys().filter(|key| !catalogue.0.contains_key(key)).map(|key| (Flaw::Stale, key));
        let current = catalogue.0.iter().filter_map(|(key, message)| Some((self.flaw(key, message)?, key)));
        current.chain(stale).map(|(flaw, key)| (flaw, key.text.as_str())).collect()
    }

    fn flaw(&self, key: &Key, message: &Message) -> Option<Flaw> {
        let Some((plural, answer)) = self.answers.get(key) else { return Some(Flaw::Missing) };
        let wanted = placeholders(plural.as_ref().unwrap_or(&key.text));
        if answer.forms.iter().any(|form| form.trim().is_empty()) {
            Some(Flaw::Missing)
        } else if *plural != message.plural
            || answer.forms.len() != Answer::blank(message, self.plural_forms).forms.len()
        {
            Some(Flaw::PluralForms)
        } else if answer.is_fuzzy {
            Some(Flaw::Fuzzy)
        } else {
            answer.forms.iter().any(|form| placeholders(form) != wanted).then_some(Flaw::Placeholders)
        }
    }
}

/// A stray brace counts as one.
fn placeholders(text: &str) -> BTreeSet<&str> {
    PLACEHOLDER.find_iter(text).map(|found| found.as_str()).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const SCRIPT: &str =
        r#"[tr("Bag"), tr("Bag", "verb"), tr("Heals {heal}."), tr_n("{n} rat", "{n} rats", n)]"#;
    const SOUND: &str = r#"# By a model.
msgid ""
msgstr ""
"Language: es\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

# Keep it short.
#: a.gd
msgid "Bag"
msgstr "Bolsa"

#: a.gd
msgctxt "verb"
msgid "Bag"
msgstr "Guardar"

#: a.gd
msgid "Heals {heal}."
msgstr "Cura {heal}."

#: a.gd
msgid "{n} rat"
msgid_plural "{n} rats"
msgstr[0] "{n} rata"
msgstr[1] "{n} ratas"
"#;

    fn catalogue(script: &str) -> Catalogue {
        let mut catalogue = Catalogue::default();
        catalogue.read_script(script, "a.gd").unwrap();
        catalogue
    }

    #[test]
    fn every_language_is_whole() {
        let root = crate::project::Project::locate().unwrap().root;
        let catalogue = super::super::gather(&root).unwrap();
        let languages = Language::all(&root).unwrap();
        assert!(!languages.is_empty());
        for (path, language) in languages {
            assert_eq!(language.flaws(&catalogue), [], "{}: see docs/languages.md", path.display());
        }
    }

    #[test]
    fn a_sound_file_has_no_flaw_and_merges_to_itself() {
        let language = Language::parse(SOUND).unwrap();
        assert_eq!(language.flaws(&catalogue(SCRIPT)), []);
        assert_eq!(language.merged(&catalogue(SCRIPT)), SOUND);
    }

    #[rstest]
    #[case("\"Bolsa\"", "\"\"", Flaw::Missing, "Bag")]
    #[case("#: a.gd\nmsgctxt \"verb\"\nmsgid \"Bag\"\nmsgstr \"Guardar\"\n\n", "", Flaw::Missing, "Bag")]
    #[case("\"{n} ratas\"", "\"\"", Flaw::Missing, "{n} rat")]
    #[case("msgid \"Heals", "#, fuzzy\nmsgid \"Heals", Flaw::Fuzzy, "Heals {heal}.")]
    #[case("\"Bolsa\"\n", "\"Bolsa\"\n\nmsgid \"Old\"\nmsgstr \"Viejo\"\n", Flaw::Stale, "Old")]
    #[case("Cura {heal}", "Cura {cura}", Flaw::Placeholders, "Heals {heal}.")]
    #[case("Cura {heal}", "Cura {heal}}", Flaw::Placeholders, "Heals {heal}.")]
    #[case("{n} ratas", "ratas", Flaw::Placeholders, "{n} rat")]
    #[case("msgstr[1] \"{n} ratas\"\n", "", Flaw::PluralForms, "{n} rat")]
    #[case("nplurals=2", "nplurals=3", Flaw::PluralForms, "{n} rat")]
    #[case("{n} rats", "{n} mice", Flaw::PluralForms, "{n} rat")]
    fn a_planted_flaw_is_found(
        #[case] sound: &str,
        #[case] planted: &str,
        #[case] flaw: Flaw,
        #[case] text: &str,
    ) {
        let language = Language::parse(&SOUND.replace(sound, planted)).unwrap();
        assert_eq!(language.flaws(&catalogue(SCRIPT)), [(flaw, text)]);
    }

    #[test]
    fn merging_adds_blanks_drops_the_stale_and_doubts_a_changed_plural() {
        let changed = catalogue(r#"[tr("Bag"), tr("Map"), tr_n("{n} rat", "{n} big rats", n)]"#);
        let merged = Language::parse(SOUND).unwrap().merged(&changed);
        assert!(merged.contains("msgid \"Map\"\nmsgstr \"\"\n"));
        let flaws = [(Flaw::Missing, "Map"), (Flaw::Fuzzy, "{n} rat")];
        assert_eq!(Language::parse(&merged).unwrap().flaws(&changed), flaws);
    }

    #[test]
    fn a_file_without_plural_rules_is_refused() {
        let error = Language::parse(&SOUND.replace("Plural-Forms", "Other")).err().unwrap();
        assert!(error.to_string().contains("Plural-Forms"));
    }
}
