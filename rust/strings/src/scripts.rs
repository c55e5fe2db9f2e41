//! The text of scripts and scenes.
//!
//! Scripts give the literals of `tr` and `tr_n`, and the last literal of any line that ends in `# gettext`.
//! A further literal in a call, or whatever follows `# gettext:`, is a context, for a word with two senses.
//! Scenes give the text of nodes that translate themselves. Godot 4.6 gives such text no context.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::{
    Problem,
    catalogue::{Catalogue, MessageDetails, MessageKey},
    files::line_after,
};

static CALL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:a?tr|translate)\(\s*<text>(?:,\s*&?<context>)?"));
static PLURAL_CALL: LazyLock<Regex> = LazyLock::new(|| {
    let count = r#"(?:[^,"()]|\([^()]*\))+"#;
    pattern(&format!(r"\b(?:a?tr_n|translate_plural)\(\s*<text>,\s*<plural>(?:,{count},\s*&?<context>)?"))
});
static MARKED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?m)<text>[^"\n]*# gettext(?:: *(?<remark>.*\S))? *$"#));
static PROPERTY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^(?:(?:\w+_)?text|title|accessibility_(?:name|description)) = <text>"));

/// `<text>`, `<plural>` and `<context>` each stand for a string literal, captured under that name.
fn pattern(text: &str) -> Regex {
    let mut text = text.to_owned();
    for name in ["<text>", "<plural>", "<context>"] {
        text = text.replace(name, &format!(r#""(?{name}(?:[^"\\]|\\.)*)""#));
    }
    Regex::new(&text).expect("the patterns are fixed")
}

pub fn read_script(catalogue: &mut Catalogue, source: &str, file: &str) -> Result<(), Problem> {
    for pattern in [&CALL, &PLURAL_CALL, &MARKED] {
        for found in pattern.captures_iter(source) {
            add(catalogue, &found, file).map_err(|cause| problem_at(source, &found[0], cause))?;
        }
    }
    Ok(())
}

pub fn read_scene(catalogue: &mut Catalogue, source: &str, file: &str) -> Result<(), Problem> {
    for node in source.split("\n[node ").filter(|node| !node.contains("auto_translate_mode = 2")) {
        for found in PROPERTY.captures_iter(node) {
            add(catalogue, &found, file).map_err(|cause| problem_at(source, &found[0], cause))?;
        }
    }
    Ok(())
}

fn problem_at(source: &str, text: &str, cause: String) -> Problem {
    Problem::at(line_after(source.split(text).next().unwrap_or_default().as_bytes()), cause)
}

fn add(catalogue: &mut Catalogue, found: &Captures, file: &str) -> Result<(), String> {
    let literal = |name| found.name(name).map(|literal| unescape(literal.as_str())).transpose();
    let remark = found.name("remark").map(|remark| remark.as_str().to_owned());
    let key = MessageKey { context: literal("context")?.or(remark), text: unescape(&found["text"])? };
    let message =
        MessageDetails { plural: literal("plural")?, notes: Vec::new(), files: [file.to_owned()].into() };
    catalogue.add(key, message);
    Ok(())
}

/// The engine's escapes are JSON's, but a scene may break a line inside a text.
fn unescape(literal: &str) -> Result<String, String> {
    let json = format!("\"{}\"", literal.replace('\n', "\\n").replace("\\'", "'"));
    serde_json::from_str(&json).map_err(|_| format!("cannot read the text {json}"))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn texts(catalogue: &Catalogue) -> Vec<&str> {
        catalogue.0.keys().map(|key| key.text.as_str()).collect()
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
        read_script(&mut catalogue, script, "a.gd").unwrap();
        assert_eq!(texts(&catalogue), ["Equip", "Say \"when\".", "{count} rat"]);
        let template = catalogue.template();
        assert!(template.contains("#: a.gd\nmsgid \"Say \\\"when\\\".\"\nmsgstr \"\"\n"));
        assert!(template.contains("msgid \"{count} rat\"\nmsgid_plural \"{count} rats\"\nmsgstr[0] \"\"\n"));
        assert!(!template.contains("Plural-Forms"));
    }

    #[rstest]
    #[case(r#"tr("Gate", "on the map")"#)]
    #[case(r#"tr_n("Gate", "Gates", maxi(1, count), &"on the map")"#)]
    #[case(r#""gate": "Gate",  # gettext: on the map"#)]
    #[case(r#"const GATE := "Gate"  # gettext:on the map "#)]
    fn a_context_makes_an_entry_of_its_own(#[case] line: &str) {
        let script = format!("show(tr_n(\"Gate\", \"Gates\", count), \"no context\")\n{line}\n");
        let mut catalogue = Catalogue::default();
        read_script(&mut catalogue, &script, "a.gd").unwrap();
        let keys: Vec<_> = catalogue.0.keys().map(MessageKey::to_string).collect();
        assert_eq!(keys, ["\"Gate\"", "\"Gate\" (on the map)"]);
        assert!(catalogue.template().contains("msgctxt \"on the map\"\nmsgid \"Gate\"\n"));
    }

    #[test]
    fn a_scene_gives_the_words_that_it_translates() {
        let scene = "[gd_scene]\n[node name=\"A\"]\ntext = \"Two\nlines\"\ntooltip_text = \"12\"\n\
            [node name=\"B\"]\nauto_translate_mode = 2\ntext = \"Sample\"\n[node name=\"C\"]\ntitle = \"Bag\"\n";
        let mut catalogue = Catalogue::default();
        read_scene(&mut catalogue, scene, "a.tscn").unwrap();
        assert_eq!(texts(&catalogue), ["Bag", "Two\nlines"]);
    }
}
