//! Lays out a `.po` file as gettext's `--no-wrap` does, with each message on one line where a search can find it.
//! The library's own writer breaks long messages, and trims their ends.

use rspolib::{POEntry, POFile, escaping::escape, po_metadata_entry_to_string};

/// Of a line of file names.
const WIDTH: usize = 79;

pub fn print(file: &POFile) -> String {
    let mut out = comment("#", file.header.as_deref());
    out += &po_metadata_entry_to_string(&file.metadata_as_entry(), file.metadata_is_fuzzy);
    for entry in &file.entries {
        out += "\n";
        out += &print_entry(entry);
    }
    out
}

fn print_entry(entry: &POEntry) -> String {
    let flags = entry.flags.join(", ");
    let mut parts = vec![
        comment("#", entry.tcomment.as_deref()),
        comment("#.", entry.comment.as_deref()),
        comment("#:", Some(&file_names(entry))),
        comment("#,", Some(&flags)),
        field("#| ", "msgctxt", &entry.previous_msgctxt),
        field("#| ", "msgid", &entry.previous_msgid),
        field("#| ", "msgid_plural", &entry.previous_msgid_plural),
        field("", "msgctxt", &entry.msgctxt),
        quoted("", "msgid", &entry.msgid),
        field("", "msgid_plural", &entry.msgid_plural),
        field("", "msgstr", &entry.msgstr),
    ];
    for (index, form) in entry.msgstr_plural.iter().enumerate() {
        parts.push(quoted("", &format!("msgstr[{index}]"), form));
    }
    parts.concat()
}

fn comment(mark: &str, text: Option<&str>) -> String {
    let lines = text.unwrap_or_default().lines();
    lines.map(|line| format!("{mark} {line}").trim_end().to_owned() + "\n").collect()
}

fn file_names(entry: &POEntry) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (name, _) in &entry.occurrences {
        match lines.last_mut() {
            Some(line) if "#: ".len() + line.len() + 1 + name.len() <= WIDTH => *line += &format!(" {name}"),
            _ => lines.push(name.clone()),
        }
    }
    lines.join("\n")
}

fn field(prefix: &str, name: &str, text: &Option<String>) -> String {
    text.as_ref().map(|text| quoted(prefix, name, text)).unwrap_or_default()
}

/// A text of several lines starts below its name.
fn quoted(prefix: &str, name: &str, text: &str) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    if lines.len() <= 1 {
        return format!("{prefix}{name} \"{}\"\n", escape(text));
    }
    let below: String = lines.iter().map(|line| format!("{prefix}\"{}\"\n", escape(line))).collect();
    format!("{prefix}{name} \"\"\n{below}")
}
