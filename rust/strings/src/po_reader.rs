//! Reads a `.po` file. The library trusts each line's form and order, and would drop letters or panic, so those
//! are checked first.

use std::{collections::BTreeSet, sync::LazyLock};

use regex_lite::Regex;
use rspolib::POFile;

use crate::Problem;

static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^"(?:[^"\\]|\\["\\nrt])*"$"#).expect("it is fixed"));

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Comment,
    Context,
    Id,
    PluralId,
    Text,
    /// With its index.
    Form(usize),
}

/// Each entry's `linenum` is that of its `msgid`.
pub fn parse(source: &str) -> Result<POFile, Problem> {
    let id_lines = check_lines(source)?;
    let mut file = rspolib::pofile(source).map_err(|error| Problem::at(1, error))?;
    let mut seen = BTreeSet::new();
    for (entry, &line) in file.entries.iter_mut().rev().zip(id_lines.iter().rev()) {
        entry.linenum = line;
    }
    for entry in file.entries.iter().filter(|entry| !entry.obsolete) {
        if !seen.insert((&entry.msgctxt, &entry.msgid)) {
            return Err(Problem::at(entry.linenum, format!("{:?} is here twice; keep one", entry.msgid)));
        }
    }
    Ok(file)
}

/// Returns the number of each `msgid` line.
fn check_lines(source: &str) -> Result<Vec<usize>, Problem> {
    let (mut last, mut id_lines) = (Line::Comment, Vec::new());
    for (number, line) in (1..).zip(source.lines()) {
        let line = line.trim();
        let line = line.strip_prefix("#~ ").unwrap_or(line).trim_start();
        if line.is_empty() {
            continue;
        }
        let kind = kind_of(line).map_err(|cause| Problem::at(number, cause))?;
        if !may_follow(last, kind) {
            let order = "msgctxt, msgid, msgid_plural, then msgstr or msgstr[0], msgstr[1] and so on";
            return Err(Problem::at(number, format!("this line is out of place: an entry's go {order}")));
        }
        id_lines.extend((kind == Some(Line::Id)).then_some(number));
        last = kind.unwrap_or(last);
    }
    if may_follow(last, Some(Line::Comment)) {
        Ok(id_lines)
    } else {
        Err(Problem::at(source.lines().count(), "the file ends before this entry's msgstr"))
    }
}

/// `None` for a line that carries on the text above it.
fn kind_of(line: &str) -> Result<Option<Line>, &'static str> {
    if let Some(previous) = line.strip_prefix("#| ") {
        return kind_of(previous).map(|_| Some(Line::Comment));
    }
    let (word, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let form = word.strip_prefix("msgstr[").and_then(|index| index.strip_suffix(']')?.parse().ok());
    let (kind, text) = match (word, form) {
        ("#" | "#." | "#:" | "#," | "#~|", _) => return Ok(Some(Line::Comment)),
        _ if word.starts_with('#') => return Err("a comment needs a space after its #"),
        _ if word.starts_with('"') => (None, line),
        ("msgctxt", _) => (Some(Line::Context), rest),
        ("msgid", _) => (Some(Line::Id), rest),
        ("msgid_plural", _) => (Some(Line::PluralId), rest),
        ("msgstr", _) => (Some(Line::Text), rest),
        (_, Some(index)) => (Some(Line::Form(index)), rest),
        _ => {
            return Err(
                "a line starts with #, a quote, or msgctxt, msgid, msgid_plural or msgstr and a space",
            );
        }
    };
    if QUOTED.is_match(text.trim_start()) {
        Ok(kind)
    } else {
        Err(
            r#"a text needs a straight quote (") at each end; inside it, write \" for a quote and \\ for a backslash"#,
        )
    }
}

fn may_follow(last: Line, next: Option<Line>) -> bool {
    let is_between_entries = matches!(last, Line::Comment | Line::Text | Line::Form(_));
    match next {
        None => last != Line::Comment,
        Some(Line::Comment | Line::Context) => is_between_entries,
        Some(Line::Id) => is_between_entries || last == Line::Context,
        Some(Line::PluralId | Line::Text) => last == Line::Id,
        Some(Line::Form(0)) => last == Line::PluralId,
        Some(Line::Form(index)) => last == Line::Form(index - 1),
    }
}
