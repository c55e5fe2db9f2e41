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
    /// What a charm's card says. If it is empty, the card has the rule.
    pub gist: String,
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
        Self::at_rank(content, key, 1)
    }

    /// With the numbers of a charm at that rank.
    pub fn at_rank(content: &Content, key: Key, rank: u8) -> Option<Self> {
        let speaker = match key.kind {
            "plan" => content.get::<PlanDef>(Id::new(key.id))?.gear.into(),
            _ => key,
        };
        let words = content.entry(speaker)?.words.at_rank(rank);
        Some(Self {
            key: key.to_string(),
            context: speaker.to_string(),
            name: words.name,
            rule: words.rule,
            rule_plural: words.rule_plural,
            count: words.count,
            gist: words.gist,
            lore: words.lore,
            look: words.look,
            numbers: words.numbers,
            times: words.times.into_iter().collect(),
        })
    }
}
