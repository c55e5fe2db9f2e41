//! Reads an entry's words as they are typed, and checks and fills its rule line.

use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};

use toml::de::DeValue;

use super::{
    Words,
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
        let [name, rule, rule_plural, lore, look] =
            ["name", "rule", "rule_plural", "lore", "look"].map(|field| text(field).unwrap_or_default());
        let words = Words { name, rule, rule_plural, lore, look, ..Words::default() };
        Self { words, rule_count: text("rule_count") }
    }

    pub fn fill(&self, numbers: &Numbers) -> (Words, LineFaults) {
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

    fn fill(&self, field: &'static str, numbers: &Numbers, words: &mut Words, faults: &mut LineFaults) {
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
            words.numbers.insert(name.into(), digits(number));
            if has_unit {
                words.times.insert(name.into());
            }
        }
    }

    fn count(&self, name: &str, numbers: &Numbers) -> Result<u32, String> {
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
