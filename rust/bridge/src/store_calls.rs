//! The one unlock: whether it is owned, and what it adds.

use std::collections::{BTreeMap, BTreeSet};

use godot::prelude::*;
use hollowdeep_core::{
    content::{ClassDef, Content, Key, MonsterDef, WorldDef},
    haven::Entitlement,
    id::Id,
};
use serde_json::json;

use crate::{game::Game, variant::to_dictionary};

fn bosses_of(content: &Content, world: Id<WorldDef>) -> Vec<Id<MonsterDef>> {
    let reached = content.reach([Key::from(world)], |key| key.kind != "world");
    let is_boss = |id: &Id<MonsterDef>| content[*id].boss.is_some() && reached.contains(&Key::from(*id));
    content.monsters.ids().filter(is_boss).collect()
}

#[godot_api(secondary)]
impl Game {
    /// For a purchase or a refund. It decides what may be started; a run under way does not feel it.
    #[func]
    fn set_unlocked(&mut self, unlocked: bool) {
        self.change(|this| {
            this.game_mut().set_entitlement(if unlocked { Entitlement::Full } else { Entitlement::Demo })
        });
    }

    /// What the demo lacks: `worlds` (an `id` and its greatest `boss`), `classes`, and `counts` by kind.
    #[func]
    fn unlock_adds(&mut self) -> VarDictionary {
        self.read(|this| {
            let content = this.content();
            let (free, worlds): (Vec<_>, Vec<_>) =
                content.worlds_in_order().into_iter().partition(|&id| content[id].demo);
            let is_locked = |class: Id<ClassDef>| !content[class].demo;
            let classes: Vec<_> =
                content.classes_in_order().into_iter().filter(|&id| is_locked(id)).collect();
            let added = |of: &dyn Fn(Id<WorldDef>) -> Vec<Id<MonsterDef>>| {
                let [locked, free] =
                    [&worlds, &free].map(|ids| ids.iter().flat_map(|&id| of(id)).collect::<BTreeSet<_>>());
                locked.difference(&free).count()
            };
            let card = |&id: &Id<WorldDef>| {
                let boss = bosses_of(content, id).into_iter().max_by_key(|&boss| content[boss].health.0);
                json!({ "id": id, "boss": boss })
            };
            let charms = content.charms.iter().filter(|(_, charm)| charm.class.is_some_and(is_locked));
            let weapons = content.gear.iter().filter_map(|(_, gear)| gear.weapon.as_ref());
            to_dictionary(json!({
                "worlds": worlds.iter().map(card).collect::<Vec<_>>(),
                "classes": classes,
                "counts": {
                    "bosses": added(&|id| bosses_of(content, id)),
                    "monsters": added(&|id| content[id].monsters.iter().map(|pack| pack.monster).collect()),
                    "weapons": weapons.filter(|weapon| is_locked(weapon.class)).count(),
                    "charms": charms.count(),
                },
            }))
        })
    }

    /// How much content there is, by kind.
    #[func]
    fn content_counts(&mut self) -> VarDictionary {
        self.read(|this| to_dictionary(this.content().counts().into_iter().collect::<BTreeMap<_, _>>()))
    }
}
