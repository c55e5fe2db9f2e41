//! Any blow that can take a large share of a fresh hero's health must be telegraphed.

use alloc::format;

use super::might;
use crate::{content::*, id::Id};

/// A blow from inside `effect`, at the most that a tally can make of it.
fn scaled(blow: i32, effect: &Effect) -> i32 {
    effect.traits().power.map_or(blow, |power| percent_of(blow, power.0))
}

/// The most that one list of effects deals to its target.
fn direct(effects: &[Effect]) -> i32 {
    let of_effect = |effect: &Effect| match (effect.traits().harm, effect.traits().nested) {
        (Some(Harm::Points(amount)), _) => amount.0,
        (_, Some((Nesting::OnOwner, _))) => 0,
        (_, Some((_, inner))) => scaled(direct(inner), effect),
        (Some(Harm::Weapon(_) | Harm::Strike(_)) | None, None) => 0,
    };
    effects.iter().map(of_effect).fold(0, i32::saturating_add)
}

/// The heaviest blow with no telegraph among what `effects` set going.
fn unseen(content: &Content, effects: &[Effect]) -> i32 {
    let mut most = 0;
    for effect in effects {
        let does = effect.traits();
        let nested = does.nested.map_or(0, |(_, inner)| unseen(content, inner));
        most = most.max(scaled(nested, effect)).max(match does.spawns {
            Some(Spawned::Attack(attack)) => of_attack(content, attack),
            Some(Spawned::Shots(shot, _)) => {
                sudden(content, &content[shot].on_hit).max(unseen(content, &content[shot].then))
            }
            Some(Spawned::Zone(zone)) => sudden(content, &content[zone].effects),
            // Every monster is weighed by itself.
            Some(Spawned::Monsters(..)) | None => 0,
        });
    }
    most
}

fn sudden(content: &Content, effects: &[Effect]) -> i32 {
    direct(effects).max(unseen(content, effects))
}

fn of_attack(content: &Content, id: Id<AttackDef>) -> i32 {
    let attack = &content[id];
    let telegraphed = attack.shape.is_some() && attack.windup.0 > 0;
    let blow = if telegraphed { unseen(content, &attack.on_hit) } else { sudden(content, &attack.on_hit) };
    blow.max(sudden(content, &attack.then))
}

fn of_perk(content: &Content, perk: &Perk) -> i32 {
    perk.triggers.iter().map(|trigger| sudden(content, &trigger.effects)).max().unwrap_or(0)
}

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let Some(frailest) = content.classes.iter().map(|(_, class)| class.health.0).min() else { return };
    let share = content.rules().telegraph_above.0;
    let strongest = might::of_entries(content);
    let mut weigh = |key: Key, field: &str, blow: i32| {
        let Some(might) = strongest.get(&key) else { return };
        let worst = percent_of(blow, might.percent);
        if i64::from(worst) * 100 > i64::from(frailest * share) {
            let cause = format!(
                "a blow with no telegraph can deal {worst} at its strongest, over {share}% of a fresh hero's \
                 {frailest} health: give it a shape and a wind-up, or less damage. It is written as {blow}, \
                 and scaled by {}",
                might.causes.join(", ")
            );
            found.push((key, field.into(), cause));
        }
    };
    for (id, monster) in content.monsters.iter() {
        for (index, &attack) in monster.attacks.iter().enumerate() {
            weigh(id.into(), &format!("attacks[{index}]"), of_attack(content, attack));
        }
        weigh(id.into(), "triggers", of_perk(content, &monster.perk));
        weigh(id.into(), "boss", monster.boss.as_ref().map_or(0, |boss| sudden(content, &boss.effects)));
    }
    for (id, veteran) in content.veterans.iter() {
        for (index, &attack) in veteran.attacks.iter().enumerate() {
            weigh(id.into(), &format!("attacks[{index}]"), of_attack(content, attack));
        }
        weigh(id.into(), "", of_perk(content, &veteran.perk).max(sudden(content, &veteran.effects)));
    }
    for (id, elite) in content.elites.iter() {
        weigh(id.into(), "triggers", of_perk(content, &elite.perk));
    }
    for (id, trap) in content.traps.iter() {
        weigh(id.into(), "attack", of_attack(content, trap.attack));
    }
    for (id, prop) in content.props.iter() {
        weigh(id.into(), "struck", prop.struck.as_ref().map_or(0, |struck| unseen(content, &struck.effects)));
    }
    for (id, omen) in content.omens.iter() {
        weigh(id.into(), "", of_perk(content, &omen.hero).max(of_perk(content, &omen.monsters)));
    }
    for (id, vow) in content.vows.iter() {
        weigh(id.into(), "", of_perk(content, &vow.hero).max(of_perk(content, &vow.monsters)));
    }
}
