//! Rule lines: which number fills a placeholder, which form is read, and what translators are given.

use std::fs;

use hollowdeep_core::content::{Content, Words};
use hollowdeep_tests::{fixture::Fixture, game, root};
use rstest::rstest;
use toml::{Table, Value};

/// Every number differs, so a line shows which one it was given.
const CHARM: &str = "
stats = { flasks = 1, speed = -12 }
edges = [
    { if = [{ target_has = 'stun' }], damage = 21 },
    { if = [{ not = { target_has = 'stun' } }], damage = 22 },
    { if = [{ own_below = 23 }], damage = 24 },
]
triggers = [
    { on = 'flask', chance = 31, do = [{ when = { chance = 32, do = [{ heal = 33 }, { heal = 34 }] } }] },
    { on = 'dodge', cooldown = 45, do = [{ cast = 'burst' }, { inflict = { status = 'slow', ticks = 60 } }] },
]
[attack.burst]
look = ''
cooldown = 120
on_hit = [{ damage = 41 }, { inflict = { status = 'burn', ticks = 90 } }, { zone = 'ash' }]
[zone.ash]
look = ''
radius = 8
lasts = 150
every = 15
do = [{ damage = 51 }]
";

/// The words of a charm whose rule line, from line 4 on, is `fields`.
fn words(fields: &str) -> Result<Words, String> {
    let mut files = Fixture::new("#### #<># ####").files();
    files.push(("a.toml".into(), format!("[charm.subject]\nname = 'ash'\nlore = ''\n{fields}{CHARM}")));
    let content = Content::load(&files).map_err(|faults| faults.to_string())?;
    Ok(content.entries().find(|(key, _)| key.to_string() == "charm.subject").unwrap().1.words.clone())
}

#[rstest]
#[case::the_only_one("{speed}% slower", "12% slower")]
#[case::by_a_condition("{stun.damage}, {not_stun.damage}, {own_below.damage}", "21, 22, 24")]
#[case::by_a_word_beside_it("{slow.ticks} s, {burn.ticks} s", "2 s, 3 s")]
#[case::by_its_trigger("{dodge.cooldown} s", "1.5 s")]
#[case::by_its_part("{burst.damage}, {ash.damage}, {zone.damage}, {attack.cooldown} s", "41, 51, 51, 4 s")]
#[case::by_the_key_just_above("{triggers.chance}, {when.chance}", "31, 32")]
#[case::by_several("{edges.stun.damage}", "21")]
#[case::by_its_place("{do[1].heal}", "34")]
#[case::by_its_whole_path("{attack.burst.on_hit[0].damage}", "41")]
#[case::with_a_unit_spelt_out("{lasts} seconds", "5 seconds")]
fn a_placeholder_names_its_number(#[case] rule: &str, #[case] read: &str) {
    assert_eq!(words(&format!("rule = '{rule}'")).unwrap().plain_rule(), read);
}

#[rstest]
#[case(
    "rule = '{ticks} s'",
    ":4: charm.subject.rule: {ticks} could be 2 numbers: write {slow.ticks} for the first"
)]
#[case(
    "rule = '{ticks.2} s'",
    ":4: charm.subject.rule: {ticks.2} depends on the order of the file: write {burst.ticks}"
)]
#[case(
    "rule = '{wet.ticks}'",
    "no number fills {wet.ticks}; there are: {slow.ticks} = 60, {burst.ticks} = 90"
)]
#[case("rule = '{ticks.3}'", "no number fills {ticks.3}")]
#[case("rule = '{ash.speed}'", "no number fills {ash.speed}")]
#[case("rule = '{speed'", ":4: charm.subject.rule: has a brace with no partner")]
#[case("rule = 'speed} {flasks}'", "has a brace with no partner")]
#[case("rule = '{speed} s.'", "{speed} is not a time")]
#[case("rule = '{lasts} s or {lasts}'", "write \"{lasts} s\" wherever")]
#[case("rule = 'A'\nrule_plural = '{flasks}'", ":5: charm.subject.rule_plural: needs `rule_count`")]
#[case(
    "rule = '{flasks}'\nrule_count = 'flask'",
    ":5: charm.subject.rule_count: the line has no placeholder `flask`; did you mean `flasks`?"
)]
#[case(
    "rule = '{flasks}'\nrule_plural = 'Some'\nrule_count = 'flasks'",
    "the line has no placeholder `flasks`"
)]
#[case("rule = '{lasts} s'\nrule_count = 'lasts'", ":5: charm.subject.rule_count: a time cannot choose")]
#[case("rule = '{flasks}'\nrule_count = 1", "rule_count: expected text in quotes")]
#[case(
    "rule = '{speed}'\nrule_plural = '{flasks}'\nrule_count = 'flasks'",
    ":5: charm.subject.rule_plural: {speed} must be in both"
)]
#[case(
    "rule = 'A'\nrule_plural = '{flasks} or 2'\nrule_count = 'flasks'",
    ":5: charm.subject.rule_plural: has a typed number"
)]
#[case(
    "rule = '{lasts} s'\nrule_plural = '{flasks} {lasts}'\nrule_count = 'flasks'",
    "write \"{lasts} s\" wherever"
)]
fn a_bad_line_is_told_its_one_cause(#[case] fields: &str, #[case] cause: &str) {
    let told = words(fields).unwrap_err();
    assert!(told.lines().count() == 1 && told.contains(cause), "{told}");
}

#[rstest]
#[case("damage", &["21", "22", "24", "41", "51"])]
#[case("chance", &["31", "32"])]
#[case("heal", &["33", "34"])]
#[case("cooldown", &["1.5", "4"])]
fn the_name_offered_for_a_position_gives_that_number(#[case] key: &str, #[case] in_file_order: &[&str]) {
    for (index, number) in in_file_order.iter().enumerate() {
        let told = words(&format!("rule = '{{{key}.{}}}'", index + 1)).unwrap_err();
        let offered = told.split_once("write ").unwrap().1.split_once(" in its place").unwrap().0;
        assert_eq!(words(&format!("rule = '{offered}'")).unwrap().plain_rule(), *number, "{told}");
    }
}

#[rstest]
#[case("flasks", 1, "A shade for 5 s.")]
#[case("speed", 12, "12 shades for 5 s.")]
fn the_count_chooses_the_form(#[case] count: &str, #[case] number: u32, #[case] read: &str) {
    let plural = format!("rule_plural = '{{{count}}} shades for {{lasts}} s.'\nrule_count = '{count}'");
    let words = words(&format!("rule = 'A shade for {{lasts}} s.'\n{plural}")).unwrap();
    assert_eq!((words.count, words.plain_rule().as_str()), (number, read));
    assert_eq!(words.rule, "A shade for {lasts}.");
    assert_eq!(words.rule_plural, format!("{{{count}}} shades for {{lasts}}."));
    assert_eq!(Vec::from_iter(words.times), ["lasts"]);
}

#[test]
fn a_count_alone_makes_one_form_serve_as_both() {
    let words = words("rule = '{speed} coin'\nrule_count = 'speed'").unwrap();
    assert_eq!((words.rule_plural.as_str(), words.count), ("{speed} coin", 12));
}

/// `value` as inline TOML with its keys sorted, or else with its keys and the tables of its lists reversed.
fn retyped(value: &Value, backwards: bool) -> String {
    let (mut items, [open, close]): (Vec<_>, _) = match value {
        Value::Table(table) => {
            let pairs = table.iter().map(|(key, inner)| format!("{key:?} = {}", retyped(inner, backwards)));
            (pairs.collect(), ['{', '}'])
        }
        Value::Array(list) if list.iter().any(Value::is_table) => {
            (list.iter().map(|item| retyped(item, backwards)).collect(), ['[', ']'])
        }
        _ => return serde_json::to_string(value).unwrap(),
    };
    if backwards {
        items.reverse();
    }
    format!("{open}{}{close}", items.join(", "))
}

#[rstest]
fn every_rule_line_reads_the_same_with_keys_and_tables_reordered(#[values(false, true)] backwards: bool) {
    let mut files = hollowdeep_content::files().unwrap();
    for (_, text) in &mut files {
        let kinds: Table = toml::from_str(text).unwrap();
        text.clear();
        for (kind, entries) in &kinds {
            // The lists of these two are ladders, which the lints want in order.
            let is_ordered = ["world", "haven"].contains(&kind.as_str());
            *text += &format!("{kind} = {}\n", retyped(entries, backwards && !is_ordered));
        }
    }
    let reordered = Content::load(&files).unwrap_or_else(|faults| panic!("{faults}"));
    for (key, entry) in game().entries() {
        assert_eq!(reordered.entry(key).unwrap().words, entry.words, "{key}");
    }
}

/// `cargo xtask strings` reads the TOML by itself. A message that it spelt otherwise would stay in English.
#[test]
fn the_template_has_every_message_that_the_game_looks_up() {
    let template = fs::read_to_string(root().join("godot/locale/messages.pot")).unwrap();
    let unfolded = template.replace('\r', "").replace("\"\n\"", "");
    let quoted = |text: &str| serde_json::to_string(text).unwrap();
    for (key, entry) in game().entries() {
        let Words { name, rule, rule_plural, lore, .. } = &entry.words;
        for (text, plural) in [(name, ""), (rule, rule_plural), (lore, "")] {
            let next =
                if plural.is_empty() { "msgstr".into() } else { format!("msgid_plural {}", quoted(plural)) };
            let message = format!("msgctxt \"{key}\"\nmsgid {}\n{next}", quoted(text));
            assert!(
                text.is_empty() || unfolded.contains(&message),
                "run `cargo xtask strings` for:\n{message}"
            );
        }
    }
}
