//! Content as saves see it: the fingerprint of the rules that one run can reach.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use hollowdeep_core::{
    RULES_VERSION,
    codec::Hash,
    content::{ClassDef, Content, GearDef, Key, RULES},
    id::{Id, IdKind},
    run::State,
};
use serde_json::{Value, json};

use crate::{migrate, retired::Retired};

/// Fields that only the Haven and the menus read.
const OUTSIDE_RUNS: &[(&str, &[&str])] = &[
    ("class", &["order", "demo"]),
    ("consumable", &["price"]),
    ("gear", &["price"]),
    ("material", &["price"]),
    ("plan", &["gear", "cost", "rarity", "known"]),
    ("trait", &["cost", "after"]),
    ("vow", &["order"]),
    ("world", &["after", "demo", "expected", "pages"]),
];

/// What one entry means to a run.
struct Digest {
    hash: Hash,
    links: Vec<Key>,
}

pub struct Rulebook {
    content: Arc<Content>,
    pub(crate) retired: Retired,
    digests: BTreeMap<Key, Digest>,
}

impl Rulebook {
    pub fn new(content: Arc<Content>) -> Arc<Self> {
        Self::with_retired(content, Retired::embedded())
    }

    pub fn with_retired(content: Arc<Content>, retired: Retired) -> Arc<Self> {
        let digest = |key, links: &BTreeSet<Key>| {
            let mut data = content.rule_data(key).unwrap_or_default();
            let unread = OUTSIDE_RUNS.iter().filter(|(kind, _)| *kind == key.kind).flat_map(|entry| entry.1);
            if let Value::Object(fields) = &mut data {
                unread.for_each(|&field| drop(fields.remove(field)));
            }
            let text = data.to_string();
            let links = links.iter().copied().filter(|link| text.contains(&format!("\"{}\"", link.id)));
            Digest { hash: Hash::of(&text), links: links.collect() }
        };
        let digests = content.entries().map(|(key, entry)| (key, digest(key, &entry.links))).collect();
        Arc::new(Self { content, retired, digests })
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// Covers the rules version and every entry that play from `state` could read.
    pub fn fingerprint(&self, state: &State) -> Hash {
        let (content, class) = (&*self.content, state.setup.class);
        // These are drawn from their whole tables, or named by the code, so no link leads to them.
        let mut open: Vec<Key> = vec![RULES.into()];
        open.extend(content.statuses.ids().map(Key::from));
        open.extend(content.terrain.ids().map(Key::from));
        open.extend(content.affixes.ids().map(Key::from));
        let offered = content.charms.iter().filter(|(_, charm)| charm.class.is_none_or(|own| own == class));
        open.extend(offered.map(|(id, _)| Key::from(id)));
        open.extend(migrate::named_by(self, state));
        let mut reached = BTreeMap::new();
        while let Some(key) = open.pop() {
            reached.entry(key).or_insert_with(|| {
                let digest = self.digests.get(&key)?;
                if let Some(cargo) = self.as_cargo(key, class) {
                    return Some(cargo);
                }
                // A link to a class or a charm only compares ids.
                open.extend(digest.links.iter().filter(|link| !["class", "charm"].contains(&link.kind)));
                Some(digest.hash)
            });
        }
        Hash::of(&(RULES_VERSION, reached))
    }

    /// Another class's weapon can be found, carried and salvaged, but never swung.
    fn as_cargo(&self, key: Key, class: Id<ClassDef>) -> Option<Hash> {
        let gear = self.content.gear.get(Id::new(key.id)).filter(|_| key.kind == GearDef::KEY)?;
        (!gear.suits(class)).then(|| Hash::of(&json!([gear.slot, gear.relic, gear.salvage]).to_string()))
    }
}
