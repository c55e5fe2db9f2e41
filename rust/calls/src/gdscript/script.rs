//! The text of one script, laid out as gdformat would.

use heck::ToSnakeCase;

/// As in `gdformatrc`, where a tab counts as four.
const COLUMNS: usize = 110;
const WARNING: &str = "# Written by `cargo xtask bindings`. Do not edit.";

pub struct Script {
    pub class: String,
    text: String,
}

impl Script {
    pub fn new(class: &str, docs: &[&str]) -> Self {
        Self::after("", class, docs)
    }

    /// `preamble` is whole lines that must come first.
    pub fn after(preamble: &str, class: &str, docs: &[&str]) -> Self {
        let text = format!("{preamble}{WARNING}\nclass_name {class}\nextends RefCounted\n");
        let mut script = Self { class: class.into(), text };
        script.docs(0, docs);
        script
    }

    pub fn line(&mut self, depth: usize, line: impl AsRef<str>) {
        self.text += &format!("{}{}\n", "\t".repeat(depth), line.as_ref());
    }

    pub fn blank(&mut self, lines: usize) {
        self.text += &"\n".repeat(lines);
    }

    pub fn docs(&mut self, depth: usize, docs: &[&str]) {
        for line in docs {
            self.line(depth, format!("## {}", line.trim()).trim_end());
        }
    }

    /// Items between brackets, one to a line if they do not fit on one.
    pub fn bracketed(&mut self, depth: usize, opening: &str, items: &[String], closing: &str) {
        let line = format!("{opening}{}{closing}", items.join(", "));
        if depth * 4 + line.len() <= COLUMNS {
            return self.line(depth, line);
        }
        self.line(depth, opening);
        for item in items {
            self.line(depth + 1, format!("{item},"));
        }
        self.line(depth, closing);
    }

    /// The file's name and text.
    pub fn finish(self) -> (String, String) {
        (format!("{}.gd", self.class.to_snake_case()), self.text)
    }
}
