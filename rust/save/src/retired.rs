//! `retired.toml`: what stands in for ids that content no longer has.

use std::collections::BTreeMap;

use hollowdeep_core::{
    content::{Content, Key},
    id::Name,
};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Retired {
    /// By `kind.id`.
    pub replaced: BTreeMap<String, Name>,
    /// By `kind.id`.
    pub refunded: BTreeMap<String, u32>,
    /// By kind.
    pub usual_refund: BTreeMap<String, u32>,
}

impl Retired {
    pub fn embedded() -> Self {
        toml::from_str(include_str!("../retired.toml")).expect("a test reads retired.toml")
    }

    /// The id itself while content has it; otherwise its replacement, or that one's.
    pub(crate) fn heir(&self, content: &Content, key: Key) -> Option<Name> {
        let mut heir = key;
        for _ in 0..=self.replaced.len() {
            if content.entry(heir).is_some() {
                return Some(heir.id);
            }
            heir.id = *self.replaced.get(&heir.to_string())?;
        }
        None
    }

    pub(crate) fn refund(&self, key: Key) -> u32 {
        self.refunded.get(&key.to_string()).or(self.usual_refund.get(key.kind)).copied().unwrap_or(0)
    }

    /// Lines that would never do what they say.
    pub fn faults(&self, content: &Content) -> Vec<String> {
        let fault = |line: &String| match line.split_once('.').and_then(|(kind, id)| Key::parse(kind, id)) {
            None => Some(format!("`{line}` is not a kind and an id")),
            Some(key) if content.entry(key).is_some() => Some(format!("`{line}` is still in content")),
            Some(key) if self.replaced.contains_key(line) && self.heir(content, key).is_none() => {
                Some(format!("`{line}` is replaced by nothing that content has"))
            }
            Some(_) => None,
        };
        self.replaced.keys().chain(self.refunded.keys()).filter_map(fault).collect()
    }
}
