//! The text of content: each `name`, `gist`, `rule` and `lore`, with the entry's `kind.id` as its context.
//!
//! This reads the TOML itself, so that a fault in the rules does not hold up a translator. `tests/promises/rule_lines.rs`
//! checks that it finds the very messages that the loader asks for.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::{
    Problem,
    catalogue::{Catalogue, MessageDetails, MessageKey},
    files::line_after,
};

/// A placeholder, and the unit that may follow it.
static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("\\{(?<name>[^{}]*)\\}(?:(?<seconds>[ \u{a0}]s\\b)|(?<percent>%))?").expect("it is fixed")
});

pub fn read(catalogue: &mut Catalogue, source: &str) -> Result<(), Problem> {
    let kinds: BTreeMap<String, BTreeMap<String, toml::Table>> = toml::from_str(source).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        Problem::at(line_after(&source.as_bytes()[..start]), error.message())
    })?;
    for (kind, entries) in &kinds {
        for (id, entry) in entries {
            read_entry(catalogue, kind, id, entry);
        }
    }
    Ok(())
}

fn read_entry(catalogue: &mut Catalogue, kind: &str, id: &str, entry: &toml::Table) {
    let field = |name: &str| entry.get(name).and_then(toml::Value::as_str);
    let mut add = |text: &str, plural, notes| {
        let key = MessageKey { context: Some(format!("{kind}.{id}")), text: text.to_owned() };
        catalogue.add(key, MessageDetails { plural, notes, ..MessageDetails::default() });
    };
    // A mastery has only a rule, and goes by its charm's id.
    let name = field("name").unwrap_or(id);
    if let Some(name) = field("name") {
        add(name, None, vec![format!("The name of this {kind}.")]);
    }
    if let Some(gist) = field("gist") {
        add(gist, None, vec![format!("What the card of the {kind} {name:?} says: one short sentence.")]);
    }
    if let Some(lore) = field("lore") {
        add(lore, None, vec![format!("Lore of the {kind} {name:?}: flavour, to translate freely.")]);
    }
    if let Some(rule) = field("rule") {
        let (plural, count) = (field("rule_plural").unwrap_or(rule), field("rule_count"));
        let mut notes = vec![format!("Rule of the {kind} {name:?}: what it does, to translate exactly.")];
        notes.extend(explain_placeholders(plural, count));
        add(&without_seconds(rule), count.map(|_| without_seconds(plural)), notes);
    }
}

/// The game gives a time its unit, in the player's language.
fn without_seconds(line: &str) -> String {
    PLACEHOLDER.replace_all(line, "{${name}}${percent}").into_owned()
}

/// No note gives a value, or tuning one would make the template stale.
fn explain_placeholders(line: &str, count: Option<&str>) -> Vec<String> {
    let mut notes = Vec::new();
    for found in PLACEHOLDER.captures_iter(line) {
        let name = &found["name"];
        let meaning = match (found.name("seconds"), found.name("percent")) {
            (Some(_), _) => "a time that brings its own unit, such as \"1.5 s\"",
            (_, Some(_)) => "a percentage, without the % or a sign",
            _ => number_meaning(name),
        };
        let role = if count == Some(name) { "; it chooses the plural form" } else { "" };
        let note = format!("{{{name}}}: {meaning}{role}.");
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}

fn number_meaning(placeholder: &str) -> &'static str {
    match placeholder.rsplit('.').next().unwrap_or_default() {
        "damage" => "points of damage",
        "health" | "heal" => "points of health",
        "shield" => "points of shield",
        "heat" | "hot" => "points of heat",
        "every" => "how many it takes to set this off once",
        "goal" => "the number to reach",
        _ => "a number",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn template(toml: &str) -> String {
        let mut catalogue = Catalogue::default();
        read(&mut catalogue, toml).unwrap();
        catalogue.template()
    }

    #[test]
    fn each_entry_has_its_own_words_but_not_its_look() {
        let template =
            template("[charm.a]\nname = 'Ash'\nlore = 'Grey.'\n[prop.b]\nname = 'Ash'\nlook = 'fire'");
        assert!(template.contains("#. The name of this charm.\nmsgctxt \"charm.a\"\nmsgid \"Ash\"\n"));
        assert!(template.contains("#. The name of this prop.\nmsgctxt \"prop.b\"\nmsgid \"Ash\"\n"));
        assert!(template.contains("msgctxt \"charm.a\"\nmsgid \"Grey.\"\n") && !template.contains("fire"));
    }

    #[test]
    fn a_rule_loses_its_seconds_and_explains_its_placeholders() {
        let toml = "[charm.a]
            name = 'Ash'
            rule = 'A shade for {lasts} s, {speed}% faster.'
            rule_plural = '{count} shades for {lasts} s, {speed}% faster.'
            rule_count = 'count'";
        let expected = r#"#. Rule of the charm "Ash": what it does, to translate exactly.
#. {count}: a number; it chooses the plural form.
#. {lasts}: a time that brings its own unit, such as "1.5 s".
#. {speed}: a percentage, without the % or a sign.
msgctxt "charm.a"
msgid "A shade for {lasts}, {speed}% faster."
msgid_plural "{count} shades for {lasts}, {speed}% faster."
"#;
        assert!(template(toml).contains(expected), "{}", template(toml));
    }

    #[test]
    fn a_count_alone_gives_other_languages_their_forms() {
        let template = template("[feat.a]\nrule = 'Find {goal} coin.'\nrule_count = 'goal'");
        assert!(template.contains("msgid \"Find {goal} coin.\"\nmsgid_plural \"Find {goal} coin.\"\n"));
    }
}
