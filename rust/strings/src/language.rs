//! One language's `.po` file, and what is wrong with it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, slice,
    sync::LazyLock,
};

use regex_lite::Regex;
use rspolib::{POEntry, POFile};

use crate::{
    Problem,
    catalogue::{Catalogue, MessageDetails, MessageKey},
    po_reader,
};

static PLURAL_RULE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^nplurals=([1-9]);plural=([^;]+)").expect("it is fixed"));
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

pub struct Language {
    pub file: POFile,
    pub plural_forms: usize,
    /// As in English. In Russian the first form is for 21 too, and in Japanese for every number.
    first_form_means_one: bool,
}

impl Language {
    pub fn parse(source: &str) -> Result<Self, Problem> {
        let file = po_reader::parse(source)?;
        let rule =
            file.metadata.get("Plural-Forms").map_or(String::new(), |rule| rule.replace([' ', '(', ')'], ""));
        let Some(rule) = PLURAL_RULE.captures(&rule).filter(|_| file.metadata.contains_key("Language"))
        else {
            let example = r#""Language: fr\n" and "Plural-Forms: nplurals=2; plural=(n > 1);\n""#;
            return Err(Problem::at(1, format!("its header needs lines such as {example}")));
        };
        let first_form_means_one = &rule[2] == "n!=1" || rule[2].starts_with("n==1?0:");
        Ok(Self { plural_forms: rule[1].parse().expect("it is a digit"), first_form_means_one, file })
    }

    pub fn flaws(&self, catalogue: &Catalogue) -> Vec<(Flaw, MessageKey)> {
        let mut entries: BTreeMap<_, _> = self.living().map(|entry| (MessageKey::of(entry), entry)).collect();
        let mut flaws = Vec::new();
        for (key, message) in &catalogue.0 {
            let flaw = entries.remove(key).map_or(Some(Flaw::Missing), |entry| self.flaw(entry, message));
            flaws.extend(flaw.map(|flaw| (flaw, key.clone())));
        }
        flaws.extend(entries.into_keys().map(|key| (Flaw::Stale, key)));
        flaws
    }

    /// The finished translations that the game would show wrongly.
    pub fn garbled(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for entry in self.living().filter(|entry| !entry.fuzzy()) {
            let as_written =
                MessageDetails { plural: entry.msgid_plural.clone(), ..MessageDetails::default() };
            if let Some(flaw @ (Flaw::Placeholders | Flaw::PluralForms)) = self.flaw(entry, &as_written) {
                problems.push(Problem::at(entry.linenum, format!("{}: {flaw}", MessageKey::of(entry))));
            }
        }
        problems
    }

    fn living(&self) -> impl Iterator<Item = &POEntry> {
        self.file.entries.iter().filter(|entry| !entry.obsolete)
    }

    fn flaw(&self, entry: &POEntry, message: &MessageDetails) -> Option<Flaw> {
        let forms_wanted = if message.plural.is_some() { self.plural_forms } else { 1 };
        if forms_of(entry).iter().any(|form| form.trim().is_empty()) {
            Some(Flaw::Missing)
        } else if entry.msgid_plural != message.plural || forms_of(entry).len() != forms_wanted {
            Some(Flaw::PluralForms)
        } else if entry.fuzzy() {
            Some(Flaw::Fuzzy)
        } else if !self.keeps_placeholders(entry) {
            Some(Flaw::Placeholders)
        } else {
            None
        }
    }

    /// Where the English singular leaves out its count ("a foe"), so may a form that is only for one.
    fn keeps_placeholders(&self, entry: &POEntry) -> bool {
        let of_singular = placeholders(&entry.msgid);
        let of_plural = placeholders(entry.msgid_plural.as_ref().unwrap_or(&entry.msgid));
        forms_of(entry).iter().enumerate().all(|(index, form)| {
            let found = placeholders(form);
            found == of_plural || (index == 0 && self.first_form_means_one && found == of_singular)
        })
    }
}

/// Its translation, or one for each plural form.
pub fn forms_of(entry: &POEntry) -> &[String] {
    entry.msgstr.as_ref().map_or(&entry.msgstr_plural, slice::from_ref)
}

/// A stray brace counts as one.
fn placeholders(text: &str) -> BTreeSet<&str> {
    PLACEHOLDER.find_iter(text).map(|found| found.as_str()).collect()
}

#[cfg(test)]
pub mod tests {
    use rstest::rstest;

    use super::*;
    use crate::scripts;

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
        language.flaws(&catalogue).into_iter().map(|(flaw, key)| (flaw, key.text)).collect()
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
        assert!(error.cause.contains("Plural-Forms"));
    }
}
