//! One language's `.po` file, and what is wrong with it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fmt, fs};

use anyhow::{Result, ensure};
use regex_lite::Regex;

use super::catalogue::{Catalogue, MessageDetails, MessageKey};

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{[^{}]*\}|[{}]").expect("it is fixed"));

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

struct Translation {
    /// The English plural that it answers.
    plural: Option<String>,
    is_fuzzy: bool,
    forms: Vec<String>,
}

pub struct Language {
    plural_forms: usize,
    /// As in English. In Russian the first form is for 21 too, and in Japanese for every number.
    first_form_means_one: bool,
    translations: BTreeMap<MessageKey, Translation>,
}

pub fn files(root: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join("godot/locale"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "po") {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

impl Language {
    pub fn parse(source: &str) -> Result<Self> {
        let header = source.split("\n\n").next().unwrap_or_default();
        ensure!(
            header.contains("\"Language: ") && header.contains("\"Plural-Forms: "),
            "its header needs `Language` and `Plural-Forms`, before the first blank line"
        );
        let file = polib::po_file::parse_from_reader(source.as_bytes())?;
        let mut translations = BTreeMap::new();
        for entry in file.messages() {
            let key =
                MessageKey { text: entry.msgid().to_owned(), context: entry.msgctxt().map(str::to_owned) };
            let forms = match entry.msgstr_plural() {
                Ok(forms) => forms.clone(),
                Err(_) => vec![entry.msgstr()?.to_owned()],
            };
            let plural = entry.msgid_plural().ok().map(str::to_owned);
            translations.insert(key, Translation { plural, is_fuzzy: entry.is_fuzzy(), forms });
        }
        let rules = &file.metadata.plural_rules;
        let choice = rules.expr.replace([' ', '(', ')'], "");
        let first_form_means_one = choice == "n!=1" || choice.starts_with("n==1?0:");
        Ok(Self { plural_forms: rules.nplurals, first_form_means_one, translations })
    }

    pub fn flaws<'a>(&'a self, catalogue: &'a Catalogue) -> Vec<(Flaw, &'a MessageKey)> {
        let stale = self.translations.keys().filter(|key| !catalogue.0.contains_key(key));
        let current = catalogue.0.iter().filter_map(|(key, message)| Some((self.flaw(key, message)?, key)));
        current.chain(stale.map(|key| (Flaw::Stale, key))).collect()
    }

    fn flaw(&self, key: &MessageKey, message: &MessageDetails) -> Option<Flaw> {
        let Some(translation) = self.translations.get(key) else { return Some(Flaw::Missing) };
        let forms_wanted = if message.plural.is_some() { self.plural_forms } else { 1 };
        if translation.forms.iter().any(|form| form.trim().is_empty()) {
            Some(Flaw::Missing)
        } else if translation.plural != message.plural || translation.forms.len() != forms_wanted {
            Some(Flaw::PluralForms)
        } else if translation.is_fuzzy {
            Some(Flaw::Fuzzy)
        } else if !self.keeps_placeholders(key, translation) {
            Some(Flaw::Placeholders)
        } else {
            None
        }
    }

    /// Where the English singular leaves out its count ("a foe"), so may a form that is only for one.
    fn keeps_placeholders(&self, key: &MessageKey, translation: &Translation) -> bool {
        let of_singular = placeholders(&key.text);
        let of_plural = placeholders(translation.plural.as_ref().unwrap_or(&key.text));
        translation.forms.iter().enumerate().all(|(index, form)| {
            let found = placeholders(form);
            found == of_plural || (index == 0 && self.first_form_means_one && found == of_singular)
        })
    }
}

/// A stray brace counts as one.
fn placeholders(text: &str) -> BTreeSet<&str> {
    PLACEHOLDER.find_iter(text).map(|found| found.as_str()).collect()
}

#[cfg(test)]
pub mod tests {
    use rstest::rstest;

    use super::super::{gather, read_text, scripts};
    use super::*;

    pub const SCRIPT: &str =
        r#"[tr("Bag"), tr("Bag", "verb"), tr("Heals {heal}."), tr_n("{n} rat", "{n} rats", n)]"#;
    pub const SOUND: &str = r#"# By a model.
msgid ""
msgstr ""
"Language: es\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

# Keep it short.
#: a.gd
msgid "Bag"
msgstr "Bolsa"

#: a.gd
msgid "Heals {heal}."
msgstr "Cura {heal}."

#: a.gd
msgid "{n} rat"
msgid_plural "{n} rats"
msgstr[0] "{n} rata"
msgstr[1] "{n} ratas"

#: a.gd
msgctxt "verb"
msgid "Bag"
msgstr "Guardar"
"#;

    pub fn catalogue(script: &str) -> Catalogue {
        let mut catalogue = Catalogue::default();
        scripts::read_script(&mut catalogue, script, "a.gd").unwrap();
        catalogue
    }

    pub fn flaws(file: &str, script: &str) -> Vec<(Flaw, String)> {
        let (language, catalogue) = (Language::parse(file).unwrap(), catalogue(script));
        language.flaws(&catalogue).into_iter().map(|(flaw, key)| (flaw, key.text.clone())).collect()
    }

    #[test]
    fn every_language_is_whole() {
        let root = crate::project::Project::locate().unwrap().root;
        let (catalogue, files) = (gather(&root).unwrap(), files(&root).unwrap());
        assert!(!files.is_empty());
        for path in files {
            let language = Language::parse(&read_text(&path).unwrap()).unwrap();
            assert_eq!(language.flaws(&catalogue), [], "{}: see docs/languages.md", path.display());
        }
    }

    #[test]
    fn a_sound_file_has_no_flaw() {
        assert_eq!(flaws(SOUND, SCRIPT), []);
    }

    #[rstest]
    #[case("\"Bolsa\"", "\"\"", Flaw::Missing, "Bag")]
    #[case("\n#: a.gd\nmsgctxt \"verb\"\nmsgid \"Bag\"\nmsgstr \"Guardar\"\n", "", Flaw::Missing, "Bag")]
    #[case("\"{n} ratas\"", "\"\"", Flaw::Missing, "{n} rat")]
    #[case("msgid \"Heals", "#, fuzzy\nmsgid \"Heals", Flaw::Fuzzy, "Heals {heal}.")]
    #[case("\"Bolsa\"\n", "\"Bolsa\"\n\nmsgid \"Old\"\nmsgstr \"Viejo\"\n", Flaw::Stale, "Old")]
    #[case("Cura {heal}", "Cura {cura}", Flaw::Placeholders, "Heals {heal}.")]
    #[case("Cura {heal}", "Cura {heal}}", Flaw::Placeholders, "Heals {heal}.")]
    #[case("{n} ratas", "ratas", Flaw::Placeholders, "{n} rat")]
    #[case("\"{n} rata\"", "\"Una rata\"", Flaw::Placeholders, "{n} rat")]
    #[case("msgstr[1] \"{n} ratas\"\n", "", Flaw::PluralForms, "{n} rat")]
    #[case("nplurals=2", "nplurals=3", Flaw::PluralForms, "{n} rat")]
    #[case("{n} rats", "{n} mice", Flaw::PluralForms, "{n} rat")]
    fn a_planted_flaw_is_found(
        #[case] sound: &str,
        #[case] planted: &str,
        #[case] flaw: Flaw,
        #[case] text: &str,
    ) {
        assert_eq!(flaws(&SOUND.replace(sound, planted), SCRIPT), [(flaw, text.to_owned())]);
    }

    const JAPANESE: &str = "nplurals=1; plural=0;";
    const POLISH: &str =
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
    const RUSSIAN: &str = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";

    #[rstest]
    #[case(JAPANESE, &["{n}匹のネズミ"], None)]
    #[case(JAPANESE, &["ネズミ"], Some(Flaw::Placeholders))]
    #[case(POLISH, &["Szczur", "{n} szczury", "{n} szczurów"], None)]
    #[case(POLISH, &["Szczur", "{n} szczury", "Szczurów"], Some(Flaw::Placeholders))]
    #[case(RUSSIAN, &["{n} крыса", "{n} крысы", "{n} крыс"], None)]
    #[case(RUSSIAN, &["Крыса", "{n} крысы", "{n} крыс"], Some(Flaw::Placeholders))]
    fn a_language_has_its_own_forms_and_only_that_for_one_may_lack_the_count(
        #[case] rule: &str,
        #[case] forms: &[&str],
        #[case] flaw: Option<Flaw>,
    ) {
        let mut file =
            format!("msgid \"\"\nmsgstr \"\"\n\"Language: xx\\n\"\n\"Plural-Forms: {rule}\\n\"\n\n");
        file += "msgid \"A rat\"\nmsgid_plural \"{n} rats\"\n";
        for (index, form) in forms.iter().enumerate() {
            file += &format!("msgstr[{index}] \"{form}\"\n");
        }
        let found = flaws(&file, r#"tr_n("A rat", "{n} rats", n)"#);
        assert_eq!(found.first().map(|found| found.0), flaw);
    }

    #[test]
    fn a_file_without_plural_rules_is_refused() {
        let error = Language::parse(&SOUND.replace("Plural-Forms", "Other")).err().unwrap();
        assert!(error.to_string().contains("Plural-Forms"));
    }
}
