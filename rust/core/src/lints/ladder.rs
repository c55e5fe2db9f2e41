//! Rungs, veterans, unlocks and captives whose fields do not agree.

use alloc::{format, vec::Vec};

use crate::content::*;

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let mut unless = |fine: bool, key: Key, field: &str, cause: &str| {
        if !fine {
            found.push((key, field.into(), cause.into()));
        }
    };
    for (id, rung) in content.rungs.iter() {
        let number = rung.number.0;
        unless(
            content.rung_numbered(number) == Some(id),
            id.into(),
            "number",
            "another rung has this number",
        );
        let below = content.rung_numbered(number - 1).map(|below| &content[below]);
        unless(number == 1 || below.is_some(), id.into(), "number", "there is no rung just below it");
        unless(
            !rung.demo || below.is_none_or(|below| below.demo),
            id.into(),
            "demo",
            "the rung below is not",
        );
        let stack = content.vows_of_rung(number);
        let is_once = |vow| stack.iter().filter(|&other| other == vow).count() == 1;
        unless(rung.adds.iter().all(is_once), id.into(), "adds", "a vow may stand only once on the ladder");
    }
    for (id, veteran) in content.veterans.iter() {
        let Some(monster) = content.get(id.monster()) else {
            unless(false, id.into(), "", "needs a monster with the same id");
            continue;
        };
        let has_room = monster.attacks.len() + veteran.attacks.len() <= MOST_ATTACKS;
        unless(has_room, id.into(), "attacks", &format!("with its own, it may have {MOST_ATTACKS}"));
        let is_third = |boss: &BossDef| veteran.below.is_some_and(|below| below < boss.enrages_below);
        let cause = "a boss needs this, and under its `enrages_below`";
        unless(monster.boss.as_ref().is_none_or(is_third), id.into(), "below", cause);
        let has_phase = veteran.below.is_some() || !veteran.effects.is_empty();
        unless(monster.boss.is_some() || !has_phase, id.into(), "", "only a boss has `below` and `do`");
    }
    let mut given = Vec::new();
    for (id, unlock) in content.unlocks.iter() {
        unless(!given.contains(&unlock.gives), id.into(), "gives", "another unlock gives this");
        given.push(unlock.gives);
        let is_on_ladder = !matches!(unlock.by, Milestone::Won { rung, .. } if rung.0 > content.top_rung());
        unless(is_on_ladder, id.into(), "by", "the ladder has no such rung");
    }
    for (id, world) in content.worlds.iter() {
        unless(
            world.after_rung.0 <= content.top_rung(),
            id.into(),
            "after_rung",
            "the ladder has no such rung",
        );
    }
    for (id, captive) in content.people.iter().filter_map(|(id, person)| Some((id, person.captive?))) {
        let floor = content[captive.world].floor_at(captive.depth.0);
        unless(floor.is_some_and(|def| !def.is_arena()), id.into(), "captive", "needs a floor of rooms");
        let prop = &content[captive.prop];
        let frees =
            prop.is_used_by_touch() && Effect::any(&prop.effects, |does| does.sets == Some(id.flag()));
        let cause = format!("its prop must be one to touch, with `{{ flag = \"{id}\" }}` in its `do`");
        unless(frees, id.into(), "captive", &cause);
    }
}
