//! The fingerprint of the rules that one run can reach. Saves and balance cells both go by it.
//!
//! Every field of an entry is in it, but for those that their definition marks
//! `#[schemars(extend("x-fingerprint" = false))]`: what only the Haven, the menus or a run's setup read.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::ToString,
    vec::Vec,
};

use serde_json::Value;

use crate::{
    RULES_VERSION,
    codec::Hash,
    content::{self, CharmDef, ClassDef, Content, Entry, GearDef, Key, Law, MonsterDef, RULES, VeteranDef},
    id::{Id, IdKind},
    state::Setup,
};

const MARK: &str = "x-fingerprint";

/// What one entry means to a run.
struct Digest {
    hash: Hash,
    links: BTreeSet<Key>,
}

/// Of one content set.
pub struct Fingerprints(BTreeMap<Key, Digest>);

impl Fingerprints {
    pub fn new(content: &Content) -> Self {
        let schema = content::schema();
        Self(content.entries().map(|(key, entry)| (key, digest(content, &schema, key, entry))).collect())
    }

    /// Covers the rules version and every entry that a run from `setup` could read.
    /// `held` is whatever else a run that is under way names.
    pub fn of_run(&self, content: &Content, setup: &Setup, held: impl IntoIterator<Item = Key>) -> Hash {
        let unlisted = (setup.easy_mode(content), setup.hardening(content));
        Hash::of(&(RULES_VERSION, self.reached(content, setup, held), unlisted))
    }

    /// The entries that [`Self::of_run`] covers, each with its hash.
    pub fn reached(
        &self,
        content: &Content,
        setup: &Setup,
        held: impl IntoIterator<Item = Key>,
    ) -> BTreeMap<Key, Hash> {
        let mut open = unlinked(content, setup.class);
        open.extend(setup.keys());
        open.extend(held);
        let has_veterans = setup.laws(content).any(|law| matches!(law, Law::Veterans(_) | Law::ThirdPhases));
        let mut reached = BTreeMap::new();
        while let Some(key) = open.pop() {
            if reached.contains_key(&key) {
                continue;
            }
            let Some(digest) = self.0.get(&key) else { continue };
            if let Some(cargo) = as_cargo(content, key, setup.class) {
                reached.insert(key, cargo);
                continue;
            }
            reached.insert(key, digest.hash);
            if has_veterans && key.kind == MonsterDef::KEY {
                open.push(Key { kind: VeteranDef::KEY, ..key });
            }
            // A link to a class or a charm only compares ids.
            open.extend(
                digest.links.iter().filter(|link| ![ClassDef::KEY, CharmDef::KEY].contains(&link.kind)),
            );
        }
        reached
    }
}

fn digest(content: &Content, schema: &Value, key: Key, entry: &Entry) -> Digest {
    let fields = &schema["properties"][key.kind]["additionalProperties"]["properties"];
    let is_read = |field: &str| fields[field][MARK] != false;
    let mut data = content.rule_data(key).unwrap_or_default();
    if let Value::Object(data) = &mut data {
        data.retain(|field, _| is_read(field));
    }
    let read_links = entry.links_by_field.iter().filter(|(field, _)| is_read(field));
    Digest { hash: Hash::of(&data.to_string()), links: read_links.map(|&(_, link)| link).collect() }
}

/// What is drawn from its whole table, or named by the code, so that no link leads to it.
fn unlinked(content: &Content, class: Id<ClassDef>) -> Vec<Key> {
    let mut keys = Vec::from([RULES.into()]);
    keys.extend(content.statuses.ids().map(Key::from));
    keys.extend(content.terrain.ids().map(Key::from));
    keys.extend(content.affixes.ids().map(Key::from));
    keys.extend(content.schools.ids().map(Key::from));
    for (id, _) in content.charms.iter().filter(|(_, charm)| charm.is_for(class)) {
        keys.extend([Key::from(id), id.mastery().into()]);
    }
    keys
}

/// Another class's weapon can be found, carried and salvaged, but never swung.
fn as_cargo(content: &Content, key: Key, class: Id<ClassDef>) -> Option<Hash> {
    if key.kind != GearDef::KEY {
        return None;
    }
    let gear = content.gear.get(Id::new(key.id))?;
    let GearDef { slot, weapon: _, school: _, relic, per_level: _, price: _, salvage, perk: _ } = gear;
    if gear.suits(class) { None } else { Some(Hash::of(&(slot, relic, salvage))) }
}
