//! Adds to lists in TOML. It only inserts text, so comments, spacing and line ends stay as they are.

use std::ops::Range;

use toml_edit::{Array, Document, Item, TomlError, Value, visit::Visit};

/// Adds `entry` to the list at `path`. `None` if there is no such list.
pub fn append(text: &str, path: &[&str], entry: &str) -> Result<Option<String>, TomlError> {
    let document = Document::parse(text)?;
    let item = path.iter().try_fold(document.as_item(), |item, key| item.get(key));
    Ok(item.and_then(Item::as_array).map(|list| with_entry(text, list, entry)))
}

/// Adds `entry` to every list under `key`, however deep.
pub fn append_to_all(text: &str, key: &str, entry: &str) -> Result<String, TomlError> {
    let document = Document::parse(text)?;
    let mut finder = Finder { key, lists: Vec::new() };
    finder.visit_item(document.as_item());
    // From the last, so that the places of the others hold.
    finder.lists.sort_by_key(|list| span_of(list.span()).start);
    Ok(finder.lists.iter().rev().fold(text.into(), |text: String, list| with_entry(&text, list, entry)))
}

struct Finder<'a> {
    key: &'a str,
    lists: Vec<&'a Array>,
}

impl<'a> Visit<'a> for Finder<'a> {
    fn visit_table_like_kv(&mut self, key: &'a str, item: &'a Item) {
        match item.as_array() {
            Some(list) if key == self.key => self.lists.push(list),
            _ => self.visit_item(item),
        }
    }
}

fn with_entry(text: &str, list: &Array, entry: &str) -> String {
    let bracket = span_of(list.span()).end - 1;
    let Some(last) = list.iter().last().map(Value::span).map(span_of) else {
        return [&text[..bracket], entry, &text[bracket..]].concat();
    };
    let Some(line_break) = text[last.end..bracket].rfind('\n') else {
        return [&text[..last.end], ", ", entry, &text[last.end..]].concat();
    };
    let (above, below) = text[last.end..].split_at(line_break + 1);
    let line = &text[text[..last.start].rfind('\n').map_or(0, |at| at + 1)..];
    let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
    let comma = if list.trailing_comma() { "" } else { "," };
    let end = if above.ends_with("\r\n") { ",\r\n" } else { ",\n" };
    [&text[..last.end], comma, above, indent, entry, end, below].concat()
}

fn span_of(span: Option<Range<usize>>) -> Range<usize> {
    span.expect("a parsed document has spans")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_grows_in_its_own_style() {
        for (before, after) in [
            ("a.b = []", "a.b = [9]"),
            ("a = { b = [1, 2] } # two", "a = { b = [1, 2, 9] } # two"),
            ("[a]\nb = [\n  1, # one\n  # 2,\n]\n", "[a]\nb = [\n  1, # one\n  # 2,\n  9,\n]\n"),
            ("\u{feff}[a]\r\nb = [\r\n\t1 # é\r\n]", "\u{feff}[a]\r\nb = [\r\n\t1, # é\r\n\t9,\r\n]"),
        ] {
            assert_eq!(append(before, &["a", "b"], "9").unwrap().as_deref(), Some(after));
        }
        assert_eq!(append("a.c = [1]", &["a", "b"], "9").unwrap(), None);
    }

    #[test]
    fn every_list_under_a_key_grows() {
        let grown = append_to_all("x = [{ k = [1] }, { j = [2] }]\n[y]\nk = [3]", "k", "9").unwrap();
        assert_eq!(grown, "x = [{ k = [1, 9] }, { j = [2] }]\n[y]\nk = [3, 9]");
    }
}
