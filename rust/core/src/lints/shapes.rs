//! Fields that must agree with one another.

use alloc::{format, vec::Vec};

use super::perks;
use crate::content::*;

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let mut unless = |fine: bool, key: Key, field: &str, cause: &str| {
        if !fine {
            found.push((key, field.into(), cause.into()));
        }
    };
    for (id, gear) in content.gear.iter() {
        let agrees = (gear.slot == Slot::Weapon) == gear.weapon.is_some();
        unless(agrees, id.into(), "slot", "gear has a `weapon` table if and only if its slot is weapon");
        let rises = gear.per_level.each().all(|(_, bonus)| bonus >= 0);
        unless(rises, id.into(), "per_level", "a level may not lower a stat: no upgrade leaves you weaker");
    }
    for (id, learnt) in content.traits.iter() {
        let rises = learnt.perk.stats.each().all(|(_, bonus)| bonus >= 0);
        unless(rises, id.into(), "stats", "a trait may not lower a stat: no upgrade leaves you weaker");
        let mut chain = core::iter::successors(learnt.after, |&before| content.get(before)?.after).take(100);
        let open =
            chain.all(|before| before != id && content.get(before).is_none_or(|b| b.class == learnt.class));
        unless(open, id.into(), "after", "must lead back, within its class, to a trait that needs none");
    }
    for (id, class) in content.classes.iter() {
        let armed = content.get(class.weapon).is_none_or(|gear| gear.weapon.is_some() && gear.suits(id));
        unless(armed, id.into(), "weapon", "must be a weapon of this class");
        unless(class.health.0 > 0, id.into(), "health", "must be at least 1");
        unless(class.speed.0 > 0, id.into(), "speed", "must be at least 1");
    }
    for (id, attack) in content.attacks.iter() {
        let is_line = matches!(attack.shape, Some(Shape::Line { .. })) && attack.at == Aim::Own;
        unless(!attack.charge || is_line, id.into(), "charge", "needs a line shape laid at the attacker");
        unless(attack.min_range <= attack.range, id.into(), "min_range", "is more than `range`");
        let hollow = matches!(attack.shape, Some(Shape::Ring { inner, outer }) if inner >= outer);
        unless(!hollow, id.into(), "shape", "a ring's `inner` must be less than its `outer`");
    }
    for (id, shot) in content.shots.iter() {
        unless(shot.speed.0 > 0, id.into(), "speed", "must be at least 1, or the shot never ends");
    }
    for (id, monster) in content.monsters.iter() {
        unless(monster.health.0 > 0, id.into(), "health", "must be at least 1");
        unless(
            monster.poses_as.is_none() || monster.ambush.is_some(),
            id.into(),
            "poses_as",
            "needs `ambush`",
        );
    }
    for (id, prop) in content.props.iter() {
        let is_plain = prop.choices.is_empty() && prop.effects.is_empty();
        let cause = "a prop that acts or is `inert` can have no `choices` or `do`";
        unless(is_plain || prop.struck.is_none() && !prop.inert, id.into(), "", cause);
        unless(
            !prop.breaks || prop.rearms.is_none(),
            id.into(),
            "rearms",
            "a prop that `breaks` is gone for good",
        );
    }
    for (id, act) in content.acts.iter() {
        let is_flat = act.strewn.iter().filter_map(|&prop| content.get(prop)).all(|prop| !prop.solid);
        unless(is_flat, id.into(), "strewn", "may not be solid; use a set piece for a solid prop");
    }
    for (id, room) in content.rooms.iter() {
        unless(room.smallest <= room.largest, id.into(), "smallest", "is more than `largest`");
        let solid = room.feature.and_then(|feature| content.get(feature.prop)).is_some_and(|prop| prop.solid);
        unless(
            !solid,
            id.into(),
            "feature",
            "must be a prop that can be touched; use a set piece for a solid one",
        );
    }
    for (id, world) in content.worlds.iter() {
        let met_first = world.monsters.iter().any(|pack| pack.from.0 == 1);
        unless(met_first, id.into(), "monsters", "at least one must be met from depth 1");
        for (_, depth) in world.floors_by_depth().filter(|(def, _)| met_first && !def.is_arena()) {
            let role_of = |pack: &Pack| {
                world.monsters.iter().filter(|other| other.role() == pack.role()).collect::<Vec<_>>()
            };
            let is_manned =
                world.monsters.iter().any(|pack| role_of(pack).iter().all(|it| it.is_met_at(depth)));
            unless(
                is_manned,
                id.into(),
                "monsters",
                &format!("a run could have none to meet at depth {depth}"),
            );
        }
        for (index, pack) in world.monsters.iter().enumerate().filter(|(_, pack)| pack.instead_of.is_some()) {
            let is_lead = |lead: &Pack| lead.instead_of.is_none() && Some(lead.monster) == pack.instead_of;
            let cause = "`instead_of` must name another of the world's monsters, which has none itself";
            let is_paired = pack.instead_of != Some(pack.monster) && world.monsters.iter().any(is_lead);
            unless(is_paired, id.into(), &format!("monsters[{index}]"), cause);
        }
        unless(
            world.rooms.iter().any(|room| !room.once && room.from.0 <= 2 && room.depth.is_none()),
            id.into(),
            "rooms",
            "at least one must not be `once`, and must have no `from` above 2 and no `depth`",
        );
        let mut chain = core::iter::successors(world.after, |&before| content.get(before)?.after).take(100);
        unless(chain.all(|before| before != id), id.into(), "after", "loops: the world could never open");
        let calm = content.get(world.entry).is_none_or(|room| room.sheltered && room.packs.0 == 0);
        unless(calm, id.into(), "entry", "must be a sheltered room with no packs");
    }
    if let (Some(rules), Some(haven)) = (content.get(RULES), content.get(HAVEN)) {
        let rises = [rules.plain_odds].iter().chain(&rules.odds).is_sorted();
        unless(rises, RULES.into(), "odds", "may not fall: no upgrade leaves you weaker");
        unless(
            rules.odds.len() == haven.odds.len(),
            HAVEN.into(),
            "odds",
            "needs one cost for each of the rules' odds",
        );
    }
    for (key, prefix, perk, _) in perks(content) {
        for (index, trigger) in perk.triggers.iter().enumerate() {
            let paced = trigger.on != Moment::Pulse || trigger.cooldown.0 > 0;
            unless(paced, key, &format!("{prefix}triggers[{index}]"), "a pulse needs a cooldown");
        }
    }
}
