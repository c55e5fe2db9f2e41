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
    fn words(&mut self, kind: GString, id: GString) -> VarDictionary {
        self.read(|this| to_dictionary(parse(&kind, &id).and_then(|key| words_of(this.content(), key))))
    }

    /// The words of all built-in content by `kind.id`, for scenes that run with no game open.
    #[func]
    fn built_in_words() -> VarDictionary {
        let content = hollowdeep_content::load().expect("the built-in content has no faults");
        let all = content.entries().map(|(key, _)| (key.to_string(), words_of(&content, key)));
        to_dictionary(all.collect::<BTreeMap<_, _>>())
    }

    /// An entry's fields as content has them, defaults filled in.
    #[func]
    fn definition(&mut self, kind: GString, id: GString) -> VarDictionary {
        self.read(|this| to_dictionary(parse(&kind, &id).and_then(|key| this.content().rule_data(key))))
    }

    /// The hero, and the monsters and allies that the run on show can come to, so that their art is loaded ahead.
    #[func]
    fn possible_figures(&mut self) -> PackedStringArray {
        self.read(|this| {
            let (view, content) = (this.view(), this.content());
            let is_foreign = |class: Option<_>| class.is_some_and(|class| class != view.class());
            let charms = content.charms.iter().filter(|(_, charm)| !is_foreign(charm.class));
            let roots =
                [view.world().into(), view.class().into()].into_iter().chain(charms.map(|(id, _)| id.into()));
            let reached = content.reach(roots, |key| !matches!(key.kind, "world" | "class"));
            let monsters = reached.iter().filter(|key| key.kind == "monster");
            let ids = monsters.map(|key| key.id).chain([view.class().name()]);
            ids.map(|id| GString::from(&id.to_string())).collect()
        })
    }

    /// Every id of a kind, in id order.
    #[func]
    fn ids(&mut self, kind: GString) -> PackedStringArray {
        self.read(|this| {
            let kind = kind.to_string();
            let keys = this.content().entries().filter(|(key, _)| key.kind == kind);
            keys.map(|(key, _)| GString::from(&key.id.to_string())).collect()
        })
    }
}
