//! The `{{blanks}}` of a template, and what goes in them.

use std::{collections::BTreeMap, fmt::Display};

pub struct Blanks(BTreeMap<String, String>);

impl Blanks {
    /// `{{name}}` always stands inside a TOML string's double quotes.
    pub fn of(id: &str, name: &str) -> Self {
        Self(BTreeMap::new()).with("id", id).with("name", name.replace('\\', r"\\").replace('"', "\\\""))
    }

    pub fn with(mut self, blank: &str, value: impl Display) -> Self {
        self.0.insert(blank.into(), value.to_string());
        self
    }

    /// Fills a blank with a TOML list of ids.
    pub fn with_ids(self, blank: &str, ids: &[impl Display]) -> Self {
        self.with(blank, ids.iter().map(ToString::to_string).collect::<toml_edit::Array>())
    }

    /// What is put in is not read again, so a name may hold anything.
    pub fn fill(&self, template: &str) -> Result<String, String> {
        let mut filled = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once("{{") {
            // In `{{{id}}.damage}`, the first brace is a rule line's own.
            let (brace, after) = after.strip_prefix('{').map_or(("", after), |after| ("{", after));
            let (blank, after) = after.split_once("}}").ok_or("a `{{` is never closed")?;
            filled += before;
            filled += brace;
            filled += self.0.get(blank).ok_or_else(|| format!("there is no blank `{{{{{blank}}}}}`"))?;
            rest = after;
        }
        Ok(filled + rest)
    }
}
