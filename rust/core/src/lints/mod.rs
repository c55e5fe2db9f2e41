//! Checks that look across fields and entries. Each has one job.
//!
//! They build arenas and price trades, so they are the top layer, and [`Content::load`] is here with them.

mod blows;
mod builds;
mod drawings;
mod encounters;
mod forks;
mod graph;
mod ladder;
mod loops;
mod might;
mod shapes;
mod trade;
mod work;
mod world_numbers;

use alloc::{format, string::String, vec::Vec};

use crate::content::{self, *};

impl Content {
    /// Reads and checks files given as (name, text).
    pub fn load(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Self, Faults> {
        let files: Vec<_> = files.iter().map(|(name, text)| (name.as_ref(), text.as_ref())).collect();
        content::load(&files, run)
    }
}

/// `whole` says that every entry was read and no id dangles; checks that follow ids freely need that.
fn run(content: &Content, whole: bool) -> LintFaults {
    let mut found = Vec::new();
    required(content, &mut found);
    let whole = whole && found.is_empty();
    let mut passes = |lint: fn(&Content, &mut LintFaults)| {
        let before = found.len();
        lint(content, &mut found);
        found.len() == before
    };
    passes(shapes::lint);
    passes(builds::lint);
    passes(world_numbers::lint);
    // Blows are followed to their ends, which loops do not have; arenas are built, which needs good glyphs.
    if passes(loops::lint) && whole && passes(work::lint) {
        passes(blows::lint);
    }
    if passes(drawings::glyphs) && whole {
        passes(drawings::arenas);
        passes(encounters::lint);
    }
    if whole {
        passes(forks::lint);
        passes(ladder::lint);
        passes(trade::lint);
    }
    found
}

fn required(content: &Content, found: &mut LintFaults) {
    let statuses = Status::ALL.map(|status| Key::from(status.id()));
    let terrain = Terrain::ALL.map(|terrain| Key::from(terrain.id()));
    let needed: Vec<Key> = [RULES.into(), HAVEN.into()].into_iter().chain(statuses).chain(terrain).collect();
    for &key in needed.iter().filter(|&&key| content.entry(key).is_none()) {
        found.push((key, String::new(), "the game needs this entry, and no file has it".into()));
    }
    for (key, _) in content.entries() {
        if needed.iter().any(|need| need.kind == key.kind) && !needed.contains(&key) {
            found.push((key, String::new(), "the ids of this kind are fixed, and this is not one".into()));
        }
    }
}

/// Every perk: its entry, the prefix of its fields, and whether the hero is the one to have it.
fn perks(content: &Content) -> Vec<(Key, &'static str, &Perk, bool)> {
    let mut all = Vec::new();
    macro_rules! from {
        ($heroic:literal: $($table:ident),*) => {
            $(all.extend(content.$table.iter().map(|(id, def)| (Key::from(id), "", &def.perk, $heroic)));)*
        };
    }
    from!(true: classes, callings, gear, affixes, charms, masteries, blessings, traits);
    from!(false: monsters, veterans, elites);
    for (id, omen) in content.omens.iter() {
        all.extend([(id.into(), "hero.", &omen.hero, true), (id.into(), "monsters.", &omen.monsters, false)]);
    }
    for (id, vow) in content.vows.iter() {
        all.extend([(id.into(), "hero.", &vow.hero, true), (id.into(), "monsters.", &vow.monsters, false)]);
    }
    all
}

/// Every list of effects, with its entry and its field.
fn effect_lists(content: &Content) -> Vec<(Key, String, &[Effect])> {
    let mut lists = Vec::new();
    for (key, prefix, perk, _) in perks(content) {
        for (index, trigger) in perk.triggers.iter().enumerate() {
            lists.push((key, format!("{prefix}triggers[{index}]"), &trigger.effects[..]));
        }
    }
    macro_rules! from {
        ($($table:ident . $list:ident as $field:literal),*) => {
            $(lists.extend(content.$table.iter().map(|(id, def)| (id.into(), $field.into(), &def.$list[..])));)*
        };
    }
    from!(
        attacks.on_hit as "on_hit", attacks.then as "then", shots.on_hit as "on_hit", shots.then as "then",
        zones.effects as "do", abilities.effects as "do", consumables.effects as "do", props.effects as "do",
        choices.effects as "do", rewards.effects as "do", terrain.effects as "do",
        veterans.effects as "do", rooms.first_visit as "first_visit", rooms.on_clear as "on_clear"
    );
    for (id, prop) in content.props.iter() {
        lists.extend(prop.struck.as_ref().map(|struck| (id.into(), "struck".into(), &struck.effects[..])));
    }
    for (id, monster) in content.monsters.iter() {
        lists.extend(monster.boss.as_ref().map(|boss| (id.into(), "boss".into(), &boss.effects[..])));
    }
    lists
}
