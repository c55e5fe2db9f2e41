//! What the one unlock adds.

use std::collections::BTreeSet;

use hollowdeep_core::{content::*, id::Id};

use crate::wire::Wire;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct LockedWorld {
    pub id: Id<WorldDef>,
    /// Its greatest.
    pub boss: Option<Id<MonsterDef>>,
    /// The story ends there.
    pub has_ending: bool,
}

/// What the demo lacks.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Additions {
    pub worlds: Vec<LockedWorld>,
    pub classes: Vec<Id<ClassDef>>,
    pub bosses: usize,
    pub monsters: usize,
    pub weapons: usize,
    pub charms: usize,
    /// Of those classes.
    pub callings: usize,
    /// How many the demo has, and the full game.
    pub free_rungs: usize,
    pub rungs: usize,
}

fn bosses_of(content: &Content, world: Id<WorldDef>) -> Vec<Id<MonsterDef>> {
    let reached = content.reach([Key::from(world)], |key| key.kind != "world");
    let is_boss = |id: &Id<MonsterDef>| content[*id].boss.is_some() && reached.contains(&Key::from(*id));
    content.monsters.ids().filter(is_boss).collect()
}

fn monsters_of(content: &Content, world: Id<WorldDef>) -> Vec<Id<MonsterDef>> {
    content.monsters_of(&content[world]).into_iter().collect()
}

impl Additions {
    pub fn of(content: &Content) -> Self {
        let (free, locked): (Vec<_>, Vec<_>) =
            content.worlds_in_order().into_iter().partition(|&id| content[id].demo);
        let is_locked = |class: Id<ClassDef>| !content[class].demo;
        let added = |of: fn(&Content, Id<WorldDef>) -> Vec<Id<MonsterDef>>| {
            let all =
                |ids: &[Id<WorldDef>]| ids.iter().flat_map(|&id| of(content, id)).collect::<BTreeSet<_>>();
            all(&locked).difference(&all(&free)).count()
        };
        let world = |&id: &Id<WorldDef>| {
            let boss = bosses_of(content, id).into_iter().max_by_key(|&boss| content[boss].health.0);
            LockedWorld { id, boss, has_ending: content.epilogues.iter().any(|(_, def)| def.world == id) }
        };
        let weapons = content.gear.iter().filter_map(|(_, gear)| gear.weapon.as_ref());
        Self {
            worlds: locked.iter().map(world).collect(),
            classes: content.classes_in_order().into_iter().filter(|&id| is_locked(id)).collect(),
            bosses: added(bosses_of),
            monsters: added(monsters_of),
            weapons: weapons.filter(|weapon| is_locked(weapon.class)).count(),
            charms: content.charms.iter().filter(|(_, charm)| charm.class.is_some_and(is_locked)).count(),
            callings: content.callings.iter().filter(|(_, calling)| is_locked(calling.class)).count(),
            free_rungs: content.rungs.iter().filter(|(_, rung)| rung.demo).count(),
            rungs: content.top_rung().into(),
        }
    }
}
