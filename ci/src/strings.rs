//! Gathers every text that a player reads into the gettext template, and brings each language in line.
//!
//! Scripts give the literals of `tr` and `tr_n`, and the last literal of any line that ends in `# gettext`.
//! A second literal in `tr` is a context, for a word that has two senses.
//! Scenes give the text of nodes that translate themselves. Content gives each `name`, `rule` and `lore`.

mod language;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex_lite::{Captures, Regex};
use walkdir::{DirEntry, WalkDir};

use self::language::Language;

const TEMPLATE: &str = "godot/locale/messages.pot";
const HEADER: &str = r#"# Hollowdeep's text. `cargo xtask strings` writes this file.
# docs/languages.md says how to add a language.
msgid ""
msgstr ""
"Project-Id-Version: Hollowdeep\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"#;
/// Folders that no player sees.
const UNSHIPPED: [&str; 3] = [".godot", "tests", "gallery"];
const LITERAL: &str = r#""((?:[^"\\]|\\.)*)""#;

fn pattern(text: &str) -> Regex {
    Regex::new(&text.replace("LITERAL", LITERAL)).expect("the patterns are fixed")
}

static CALL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:a?tr|translate)\(\s*LITERAL(?:,\s*&?LITERAL)?"));
static PLURAL_CALL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:a?tr_n|translate_plural)\(\s*LITERAL,\s*LITERAL"));
static MARKED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?m)LITERAL[^"\n]*# gettext\r?$"#));
static PROPERTY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^(?:(?:\w+_)?text|title|accessibility_(?:name|description)) = LITERAL"));

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    text: String,
    context: Option<String>,
}

#[derive(Default)]
struct Message {
    plural: Option<String>,
    /// Files, without lines, so that the template changes only when the text does.
    places: BTreeSet<String>,
}

/// A translator's part of an entry.
#[derive(Clone)]
struct Answer {
    notes: String,
    is_fuzzy: bool,
    forms: Vec<String>,
}

impl Answer {
    fn blank(message: &Message, plural_forms: usize) -> Self {
        let count = if message.plural.is_some() { plural_forms } else { 1 };
        Self { notes: String::new(), is_fuzzy: false, forms: vec![String::new(); count] }
    }
}

#[derive(Default)]
struct Catalogue(BTreeMap<Key, Message>);

impl Catalogue {
    fn add(&mut self, text: String, context: Option<String>, plural: Option<String>, place: &str) {
        if text.contains(char::is_alphabetic) {
            let message = self.0.entry(Key { text, context }).or_default();
            message.plural = plural.or(message.plural.take());
            message.places.insert(place.to_owned());
        }
    }

    fn read_script(&mut self, source: &str, place: &str) -> Result<()> {
        let second = |found: &Captures| found.get(2).map(|literal| unescape(literal.as_str())).transpose();
        for found in CALL.captures_iter(source).chain(MARKED.captures_iter(source)) {
            self.add(unescape(&found[1])?, second(&found)?, None, place);
        }
        for found in PLURAL_CALL.captures_iter(source) {
            self.add(unescape(&found[1])?, None, second(&found)?, place);
        }
        Ok(())
    }

    fn read_scene(&mut self, source: &str, place: &str) -> Result<()> {
        for node in source.split("\n[node ").filter(|node| !node.contains("auto_translate_mode = 2")) {
            for found in PROPERTY.captures_iter(node) {
                self.add(unescape(&found[1])?, None, None, place);
            }
        }
        Ok(())
    }

    fn read_content(&mut self, source: &str, place: &str) -> Result<()> {
        let kinds: BTreeMap<String, BTreeMap<String, toml::Table>> = toml::from_str(source)?;
        for entry in kinds.values().flat_map(BTreeMap::values) {
            for text in ["name", "rule", "lore"].into_iter().filter_map(|field| entry.get(field)?.as_str()) {
                self.add(text.replace('\r', ""), None, None, place);
            }
        }
        Ok(())
    }

    /// Every entry, grouped by file, with the comments and forms that `answer` gives it.
    fn entries(&self, answer: impl Fn(&Key, &Message) -> Answer) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let mut messages: Vec<_> = self.0.iter().collect();
        messages.sort_by_key(|(_, message)| message.places.first());
        let mut lines = Vec::new();
        for (key, message) in messages {
            let Answer { notes, is_fuzzy, forms } = answer(key, message);
            lines.push(String::new());
            lines.extend(notes.lines().map(|note| format!("# {note}")));
            lines.extend(message.places.iter().map(|place| format!("#: {place}")));
            lines.extend(is_fuzzy.then(|| "#, fuzzy".to_owned()));
            lines.extend(key.context.iter().map(|context| format!("msgctxt {}", quoted(context))));
            lines.push(format!("msgid {}", quoted(&key.text)));
            lines.extend(message.plural.iter().map(|plural| format!("msgid_plural {}", quoted(plural))));
            lines.extend(forms.iter().enumerate().map(|(index, form)| match message.plural {
                Some(_) => format!("msgstr[{index}] {}", quoted(form)),
                None => format!("msgstr {}", quoted(form)),
            }));
        }
        lines.join("\n") + "\n"
    }

    fn template(&self) -> String {
        HEADER.to_owned() + &self.entries(|_, message| Answer::blank(message, 2))
    }
}

/// The engine's escapes are JSON's, but a scene may break a line inside a text.
fn unescape(literal: &str) -> Result<String> {
    let json = format!("\"{}\"", literal.replace('\r', "").replace('\n', "\\n").replace("\\'", "'"));
    serde_json::from_str(&json).with_context(|| format!("cannot read the text {json}"))
}

fn gather(root: &Path) -> Result<Catalogue> {
    let mut catalogue = Catalogue::default();
    let ships = |entry: &DirEntry| !UNSHIPPED.iter().any(|name| entry.file_name() == *name);
    for folder in ["content", "godot"] {
        for entry in WalkDir::new(root.join(folder)).into_iter().filter_entry(ships) {
            let path = entry?.into_path();
            let read = match (folder, path.extension().and_then(|extension| extension.to_str())) {
                ("content", Some("toml")) => Catalogue::read_content,
                ("godot", Some("gd")) => Catalogue::read_script,
                ("godot", Some("tscn")) => Catalogue::read_scene,
                _ => continue,
            };
            let place = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            read(&mut catalogue, &fs::read_to_string(&path)?, &place).with_context(|| place.clone())?;
        }
    }
    Ok(catalogue)
}

pub fn write(root: &Path) -> Result<()> {
    let catalogue = gather(root)?;
    fs::write(root.join(TEMPLATE), catalogue.template())
        .with_context(|| format!("cannot write {TEMPLATE}"))?;
    println!("Wrote {TEMPLATE}");
    for (path, language) in Language::all(root)? {
        let merged = language.merged(&catalogue);
        fs::write(&path, merged).with_context(|| format!("cannot write {}", path.display()))?;
        println!("Wrote {}", path.display());
        for (flaw, text) in language.flaws(&catalogue) {
            println!("  {flaw}: {text:?}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(catalogue: &Catalogue) -> Vec<&str> {
        catalogue.0.keys().map(|key| key.text.as_str()).collect()
    }

    #[test]
    fn the_template_is_current() {
        let root = crate::project::Project::locate().unwrap().root;
        let kept = fs::read_to_string(root.join(TEMPLATE)).unwrap().replace('\r', "");
        assert!(kept == gather(&root).unwrap().template(), "{TEMPLATE} is stale: run `cargo xtask strings`");
    }

    #[test]
    fn a_script_gives_its_calls_and_marked_lines_alone() {
        let script = r#"
            const VERBS := {
                "equip": "Equip",  # gettext
            }
            label.text = tr(
                "Say \"when\"."
            ) + str("no") + tr(variable)
            tr_n("{count} rat", "{count} rats", count)
        "#;
        let mut catalogue = Catalogue::default();
        catalogue.read_script(script, "a.gd").unwrap();
        assert_eq!(texts(&catalogue), ["Equip", "Say \"when\".", "{count} rat"]);
        let template = catalogue.template();
        assert!(template.contains("#: a.gd\nmsgid \"Say \\\"when\\\".\"\nmsgstr \"\"\n"));
        assert!(template.contains("msgid \"{count} rat\"\nmsgid_plural \"{count} rats\"\nmsgstr[0] \"\"\n"));
    }

    #[test]
    fn a_context_makes_an_entry_of_its_own() {
        let mut catalogue = Catalogue::default();
        catalogue.read_script(r#"[tr("Gate"), tr("Gate", "on the map")]"#, "a.gd").unwrap();
        assert_eq!(texts(&catalogue), ["Gate", "Gate"]);
        assert!(catalogue.template().contains("msgctxt \"on the map\"\nmsgid \"Gate\"\n"));
    }

    #[test]
    fn a_scene_gives_the_words_that_it_translates() {
        let scene = "[gd_scene]\n[node name=\"A\"]\ntext = \"Two\nlines\"\ntooltip_text = \"12\"\n\
            [node name=\"B\"]\nauto_translate_mode = 2\ntext = \"Sample\"\n[node name=\"C\"]\ntitle = \"Bag\"\n";
        let mut catalogue = Catalogue::default();
        catalogue.read_scene(scene, "a.tscn").unwrap();
        assert_eq!(texts(&catalogue), ["Bag", "Two\nlines"]);
    }

    #[test]
    fn content_gives_its_words_but_not_its_looks() {
        let mut catalogue = Catalogue::default();
        let toml = "[charm.a]\nname = 'Ash'\nrule = 'Deals {damage}.'\nlook = 'fire'\n";
        catalogue.read_content(toml, "a.toml").unwrap();
        assert_eq!(texts(&catalogue), ["Ash", "Deals {damage}."]);
    }
}
