//! What content says about an id.

use godot::prelude::*;
use hollowdeep_core::content::{Entry, Key};

use crate::{game::Game, variant::to_dictionary};

impl Game {
    fn entry(&self, kind: &GString, id: &GString) -> Option<(Key, &Entry)> {
        let key = Key::parse(&kind.to_string(), &id.to_string())?;
        Some((key, self.content().entry(key)?))
    }
}

#[godot_api(secondary)]
impl Game {
    /// `name`, `rule`, `lore` and `look` in English, and the `numbers` that fill the rule.
    #[func]
    fn words(&self, kind: GString, id: GString) -> VarDictionary {
        to_dictionary(self.entry(&kind, &id).map(|(_, entry)| &entry.words))
    }

    /// An entry's fields as content has them, defaults filled in.
    #[func]
    fn definition(&self, kind: GString, id: GString) -> VarDictionary {
        to_dictionary(self.entry(&kind, &id).and_then(|(key, _)| self.content().rule_data(key)))
    }

    /// Every id of a kind, in id order.
    #[func]
    fn ids(&self, kind: GString) -> PackedStringArray {
        let kind = kind.to_string();
        let keys = self.content().entries().filter(|(key, _)| key.kind == kind);
        keys.map(|(key, _)| GString::from(&key.id.to_string())).collect()
    }
}
