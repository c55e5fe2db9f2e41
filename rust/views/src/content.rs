//! What content says of an entry.

use std::collections::BTreeMap;

use hollowdeep_core::{
    content::{Content, Key, PlanDef},
    id::{Id, Name},
};

use crate::wire::Wire;

/// Any entry of the content.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Entry {
    /// Its table in the TOML, such as `monster`.
    pub kind: Name,
    pub id: Name,
}

impl From<Key> for Entry {
    fn from(key: Key) -> Self {
        Self { kind: Name::of(key.kind), id: key.id }
    }
}

/// An entry's words in English, as messages to translate.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Text {
    /// Its kind and id, as `monster.cellar_rat`.
    pub key: String,
    /// The context that they are translated in.
    pub context: String,
    pub name: String,
    pub rule: String,
    /// Empty if the rule has one form.
    pub rule_plural: String,
    /// Chooses between the rule's forms.
    pub count: u32,
    pub lore: String,
    /// Names its art.
    pub look: String,
    /// The digits that fill each placeholder of the rule.
    pub numbers: BTreeMap<String, String>,
    /// The placeholders that are times in seconds.
    pub times: Vec<String>,
}

impl Text {
    /// A plan has the words of its gear.
    pub fn of(content: &Content, key: Key) -> Option<Self> {
        let speaker = match key.kind {
            "plan" => content.get::<PlanDef>(Id::new(key.id))?.gear.into(),
            _ => key,
        };
        let words = content.entry(speaker)?.words.clone();
        Some(Self {
            key: key.to_string(),
            context: speaker.to_string(),
            name: words.name,
            rule: words.rule,
            rule_plural: words.rule_plural,
            count: words.count,
            lore: words.lore,
            look: words.look,
            numbers: words.numbers,
            times: words.times.into_iter().collect(),
        })
    }
}
