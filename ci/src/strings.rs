//! Gathers every text that a player reads into the gettext template.
//!
//! Scripts give the literals of `tr` and `tr_n`, and the last literal of any line that ends in `# gettext`.
//! Scenes give the text of nodes that translate themselves. Content gives each `name`, `rule` and `lore`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex_lite::Regex;
use walkdir::{DirEntry, WalkDir};

const TEMPLATE: &str = "godot/locale/messages.pot";
const HEADER: &str = r#"# Hollowdeep's text. `cargo xtask strings` writes this file.
# To add a language: msginit it to godot/locale/LANGUAGE.po, and list that under
# Project Settings > Localization. Keep each {placeholder} as it is.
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

static CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:a?tr|translate)\(\s*LITERAL"));
static PLURAL_CALL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:a?tr_n|translate_plural)\(\s*LITERAL,\s*LITERAL"));
static MARKED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?m)LITERAL[^"\n]*# gettext\r?$"#));
static PROPERTY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^(?:(?:\w+_)?text|title|accessibility_(?:name|description)) = LITERAL"));

#[derive(Default)]
struct Message {
    plural: Option<String>,
    /// Files, without lines, so that the template changes only when the text does.
    places: BTreeSet<String>,
}

#[derive(Default)]
struct Catalogue(BTreeMap<String, Message>);

impl Catalogue {
    fn add(&mut self, text: String, plural: Option<String>, place: &str) {
        if text.contains(char::is_alphabetic) {
            let message = self.0.entry(text).or_default();
            message.plural = plural.or(message.plural.take());
            message.places.insert(place.to_owned());
        }
    }

    fn read_script(&mut self, source: &str, place: &str) -> Result<()> {
        for found in [&CALL, &PLURAL_CALL, &MARKED].into_iter().flat_map(|form| form.captures_iter(source)) {
            let plural = found.get(2).map(|plural| unescape(plural.as_str())).transpose()?;
            self.add(unescape(&found[1])?, plural, place);
        }
        Ok(())
    }

    fn read_scene(&mut self, source: &str, place: &str) -> Result<()> {
        for node in source.split("\n[node ").filter(|node| !node.contains("auto_translate_mode = 2")) {
            for found in PROPERTY.captures_iter(node) {
                self.add(unescape(&found[1])?, None, place);
            }
        }
        Ok(())
    }

    fn read_content(&mut self, source: &str, place: &str) -> Result<()> {
        let kinds: BTreeMap<String, BTreeMap<String, toml::Table>> = toml::from_str(source)?;
        for entry in kinds.values().flat_map(BTreeMap::values) {
            for text in ["name", "rule", "lore"].into_iter().filter_map(|field| entry.get(field)?.as_str()) {
                self.add(text.replace('\r', ""), None, place);
            }
        }
        Ok(())
    }

    fn template(&self) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let mut messages: Vec<_> = self.0.iter().collect();
        messages.sort_by_key(|(_, message)| message.places.first());
        let entries = messages.into_iter().map(|(text, message)| {
            let places: String = message.places.iter().map(|place| format!("#: {place}\n")).collect();
            let blanks = match &message.plural {
                Some(plural) => format!("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"", quoted(plural)),
                None => "msgstr \"\"".to_owned(),
            };
            format!("\n{places}msgid {}\n{blanks}\n", quoted(text))
        });
        HEADER.to_owned() + &entries.collect::<String>()
    }
}

/// The engine's escapes are JSON's, but a scene may break a line inside a text.
fn unescape(literal: &str) -> Result<String> {
    let json = format!("\"{}\"", literal.replace('\r', "").replace('\n', "\\n").replace("\\'", "'"));
    serde_json::from_str(&json).with_context(|| format!("cannot read the text {json}"))
}

fn gather(root: &Path) -> Result<String> {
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
    Ok(catalogue.template())
}

pub fn write(root: &Path) -> Result<()> {
    fs::write(root.join(TEMPLATE), gather(root)?).with_context(|| format!("cannot write {TEMPLATE}"))?;
    println!("Wrote {TEMPLATE}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(catalogue: &Catalogue) -> Vec<&str> {
        catalogue.0.keys().map(String::as_str).collect()
    }

    #[test]
    fn the_template_is_current() {
        let root = crate::project::Project::locate().unwrap().root;
        let kept = fs::read_to_string(root.join(TEMPLATE)).unwrap().replace('\r', "");
        assert!(kept == gather(&root).unwrap(), "{TEMPLATE} is stale: run `cargo xtask strings`");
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
