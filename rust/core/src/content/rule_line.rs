//! Reads an entry's words as they are typed, and checks and fills its rule line.

use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};

use toml::de::DeValue;

use super::{
    TOP_RANK, Words,
    check::{Number, hint},
    placeholders::Numbers,
};
use crate::geom::TICKS_PER_SECOND;

/// (field, cause)
type LineFaults = Vec<(&'static str, String)>;

/// An entry's words before its placeholders are looked up.
pub(super) struct TypedWords {
    words: Words,
    rule_count: Option<String>,
    /// The keys of the numbers that a charm's rank multiplies.
    grows: Vec<String>,
}

/// An entry's numbers at one rank.
struct Ranked<'a> {
    numbers: &'a Numbers<'a>,
    grows: &'a [String],
    rank: u8,
}

impl Ranked<'_> {
    fn find(&self, placeholder: &str) -> Result<Number, String> {
        let number = self.numbers.find(placeholder)?;
        let times = if number.grows_with(self.grows) { self.rank } else { 1 };
        Ok(Number { key: number.key.clone(), value: number.value.saturating_mul(times.into()), ..*number })
    }
}

/// One form of a rule line.
#[derive(Default)]
struct LineForm<'a> {
    /// What translators see.
    message: String,
    /// The placeholders with " s" after them.
    times: BTreeSet<&'a str>,
    others: BTreeSet<&'a str>,
}

impl TypedWords {
    pub fn read(entry: &DeValue) -> Self {
        // A file saved on Windows must give the same text, or its translations would not match.
        let text = |field| Some(entry.get(field)?.get_ref().as_str()?.replace('\r', ""));
        let [name, rule, rule_plural, gist, lore, look] =
            ["name", "rule", "rule_plural", "gist", "lore", "look"]
                .map(|field| text(field).unwrap_or_default());
        let words = Words { name, rule, rule_plural, gist, lore, look, ..Words::default() };
        let listed = entry.get("grows").and_then(|grows| grows.get_ref().as_array());
        let grows = listed.into_iter().flatten().filter_map(|word| word.get_ref().as_str().map(String::from));
        Self { words, rule_count: text("rule_count"), grows: grows.collect() }
    }

    /// Attacks, shots and zones have none, so a long chain of them is not walked from each of its links.
    pub fn has_numbers(&self) -> bool {
        !self.words.rule.is_empty() || !self.words.rule_plural.is_empty() || !self.grows.is_empty()
    }

    pub fn fill(&self, numbers: &Numbers) -> (Words, LineFaults) {
        let at_rank = |rank| self.fill_at(&Ranked { numbers, grows: &self.grows, rank });
        let (mut words, mut faults) = at_rank(1);
        if !self.grows.is_empty() {
            let higher = (2..=TOP_RANK).map(|rank| at_rank(rank).0);
            words.higher_ranks = higher.map(|words| (words.count, words.numbers)).collect();
        }
        if let Some(word) = self.grows.iter().find(|&word| !numbers.any_grows_with(word)) {
            faults.push(("grows", format!("it has no number under `{word}`, so a rank would add nothing")));
        }
        if words.gist.contains(|letter: char| letter.is_ascii_digit() || "{}".contains(letter)) {
            faults.push(("gist", "has a number or a placeholder: those belong in `rule`".into()));
        }
        (words, faults)
    }

    fn fill_at(&self, numbers: &Ranked) -> (Words, LineFaults) {
        let (mut words, mut faults) = (self.words.clone(), LineFaults::new());
        let singular = LineForm::parse(&self.words.rule, "rule", &mut faults);
        let plural = LineForm::parse(&self.words.rule_plural, "rule_plural", &mut faults);
        singular.fill("rule", numbers, &mut words, &mut faults);
        plural.fill("rule_plural", numbers, &mut words, &mut faults);
        words.rule.clone_from(&singular.message);

        let has_plural = !plural.message.is_empty();
        let Some(count) = &self.rule_count else {
            if has_plural {
                let cause = "needs `rule_count`, the placeholder whose number chooses the form";
                faults.push(("rule_plural", cause.into()));
            }
            return (words, faults);
        };
        let plural = if has_plural { &plural } else { &singular };
        words.rule_plural.clone_from(&plural.message);
        match plural.count(count, numbers) {
            Ok(number) => words.count = number,
            Err(cause) => faults.push(("rule_count", cause)),
        }
        // The singular may say "a foe" in place of its count.
        for name in singular.names().symmetric_difference(&plural.names()).filter(|&name| name != count) {
            faults.push(("rule_plural", format!("{{{name}}} must be in both `rule` and `rule_plural`")));
        }
        (words, faults)
    }
}

impl<'a> LineForm<'a> {
    fn parse(line: &'a str, field: &'static str, faults: &mut LineFaults) -> Self {
        let (mut form, mut rest, mut prose) = (Self::default(), line, String::new());
        while let Some((before, opened)) = rest.split_once('{') {
            let Some((name, after)) = opened.split_once('}').filter(|(name, _)| !name.contains('{')) else {
                break;
            };
            prose += before;
            form.message += &format!("{before}{{{name}}}");
            let after_unit = strip_seconds(after);
            match after_unit {
                Some(_) => form.times.insert(name),
                None => form.others.insert(name),
            };
            rest = after_unit.unwrap_or(after);
        }
        prose += rest;
        form.message += rest;
        if prose.contains(['{', '}']) {
            faults.push((field, "has a brace with no partner: a placeholder is written {damage}".into()));
        } else if prose.contains(|letter: char| letter.is_ascii_digit()) {
            let cause = "has a typed number: use a placeholder such as {damage}, so it follows the data";
            faults.push((field, cause.into()));
        }
        form
    }

    fn names(&self) -> BTreeSet<&'a str> {
        &self.times | &self.others
    }

    fn fill(&self, field: &'static str, numbers: &Ranked, words: &mut Words, faults: &mut LineFaults) {
        for name in self.names() {
            let number = match numbers.find(name) {
                Ok(number) => number,
                Err(cause) => {
                    faults.push((field, cause));
                    continue;
                }
            };
            let has_unit = self.times.contains(name);
            let had_unit = words.numbers.contains_key(name).then(|| words.times.contains(name));
            if has_unit && !number.is_time {
                faults.push((field, format!("{{{name}}} is not a time, so \" s\" may not follow it")));
            } else if (has_unit && self.others.contains(name)) || had_unit == Some(!has_unit) {
                faults.push((field, format!("write \"{{{name}}} s\" wherever this time appears")));
            }
            words.numbers.insert(name.into(), digits(&number));
            if has_unit {
                words.times.insert(name.into());
            }
        }
    }

    fn count(&self, name: &str, numbers: &Ranked) -> Result<u32, String> {
        let names = Vec::from_iter(self.names());
        if !names.contains(&name) {
            return Err(format!("the line has no placeholder `{name}`{}", hint(name, &names)));
        }
        match numbers.find(name) {
            Ok(number) if number.is_time => Err("a time cannot choose the form: it may be a fraction".into()),
            Ok(number) => Ok(u32::try_from(number.value.unsigned_abs()).unwrap_or(u32::MAX)),
            // The line itself has been told.
            Err(_) => Ok(0),
        }
    }
}

/// What follows a leading " s", unless that begins a word.
fn strip_seconds(text: &str) -> Option<&str> {
    let after = text.strip_prefix([' ', '\u{a0}'])?.strip_prefix('s')?;
    (!after.starts_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '_')).then_some(after)
}

/// Without its sign, since the sentence says "less"; a time in seconds, to a tenth.
fn digits(number: &Number) -> String {
    let size = number.value.unsigned_abs();
    if !number.is_time {
        return size.to_string();
    }
    let second = u64::from(TICKS_PER_SECOND);
    let tenths = size.saturating_mul(10).saturating_add(second / 2) / second;
    if tenths.is_multiple_of(10) {
        (tenths / 10).to_string()
    } else {
        format!("{}.{}", tenths / 10, tenths % 10)
    }
}
