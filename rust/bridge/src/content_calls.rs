//! What content says about an id.

use std::collections::BTreeMap;

use godot::prelude::*;
use hollowdeep_core::content::{Content, Key, PlanDef, Words};

use crate::{game::Game, variant::to_dictionary};

fn parse(kind: &GString, id: &GString) -> Option<Key> {
    Key::parse(&kind.to_string(), &id.to_string())
}

/// A plan has the words of its gear.
fn words_of(content: &Content, key: Key) -> Option<&Words> {
    let plan = (key.kind == "plan").then(|| content.get::<PlanDef>(hollowdeep_core::id::Id::new(key.id)));
    content.entry(plan.flatten().map_or(key, |plan| plan.gear.into())).map(|entry| &entry.words)
}

#[godot_api(secondary)]
impl Game {
    /// `name`, `rule`, `lore` and `look` in English, and the `numbers` that fill the rule.
    #[func]
    fn words(&self, kind: GString, id: GString) -> VarDictionary {
        to_dictionary(parse(&kind, &id).and_then(|key| words_of(self.content(), key)))
    }

    /// The words of all built-in content by `kind.id`, for scenes that run with no game open.
    #[func]
    fn built_in_words() -> VarDictionary {
        let content = Content::embedded().expect("the built-in content has no faults");
        let all = content.entries().map(|(key, _)| (key.to_string(), words_of(&content, key)));
        to_dictionary(all.collect::<BTreeMap<_, _>>())
    }

    /// An entry's fields as content has them, defaults filled in.
    #[func]
    fn definition(&self, kind: GString, id: GString) -> VarDictionary {
        to_dictionary(parse(&kind, &id).and_then(|key| self.content().rule_data(key)))
    }

    /// Every id of a kind, in id order.
    #[func]
    fn ids(&self, kind: GString) -> PackedStringArray {
        let kind = kind.to_string();
        let keys = self.content().entries().filter(|(key, _)| key.kind == kind);
        keys.map(|(key, _)| GString::from(&key.id.to_string())).collect()
    }
}
