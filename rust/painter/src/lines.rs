//! Gives a file back what `toml_edit` does not keep: its byte-order mark, each line's ending, and the order
//! of dotted keys.

use diffy::{DiffOptions, Line};

const BOM: &str = "\u{feff}";

/// With no byte-order mark, and every line ended by a line feed.
pub fn plain(text: &str) -> String {
    text.trim_start_matches(BOM).lines().flat_map(|line| [line, "\n"]).collect()
}

/// `original` with the edit made. `before` and `after` are how `toml_edit` prints it without the edit and with.
pub fn carry_over(original: &str, before: &str, after: &str) -> String {
    let old = plain(original);
    // These conflict only where the edit is itself among dotted keys that the printing has gathered.
    let new = diffy::merge(before, &old, after).unwrap_or_else(|_| after.into());

    let body = original.trim_start_matches(BOM);
    let ending = if body.matches("\r\n").count() * 2 > body.matches('\n').count() { "\r\n" } else { "\n" };
    let is_unended = !body.is_empty() && !body.ends_with('\n');
    let ended = format!("{body}{}", if is_unended { ending } else { "" });
    let mut kept = ended.split_inclusive('\n');
    let mut text = String::from(&original[..original.len() - body.len()]);
    // With this much context, one hunk holds the whole file.
    let patch = DiffOptions::new().set_context_len(old.len()).create_patch(&old, &new);
    for line in patch.hunks().iter().flat_map(|hunk| hunk.lines()) {
        match line {
            Line::Context(_) => text.extend(kept.next()),
            Line::Delete(_) => _ = kept.next(),
            Line::Insert(line) => text.push_str(&line.replace('\n', ending)),
        }
    }
    text.extend(kept);
    if is_unended {
        text.truncate(text.trim_end_matches(['\r', '\n']).len());
    }
    text
}
