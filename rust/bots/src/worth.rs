//! Rough values of gear, charms and ways down, read from their rules. One point is about 1% more damage.

use hollowdeep_core::{
    content::{Content, Effect, LootDef, Moment, Perk, Prize, Stats, Trigger, WeaponDef},
    id::Id,
    item::Gear,
    run::{View, Way},
};

/// No guess at a trigger is trusted beyond this.
const MOST_FOR_A_TRIGGER: i32 = 30;

fn of_stats(stats: &Stats) -> i32 {
    let tenths = [
        (stats.health, 13),
        (stats.damage, 10),
        (stats.armour, 14),
        (stats.haste, 9),
        (stats.speed, 6),
        (stats.crit, 7),
        (stats.crit_power, 1),
        (stats.reach, 4),
        (stats.recharge, 3),
        (stats.healing, 5),
        (stats.flasks, 220),
        (stats.pierce, 60),
        (stats.shots, 250),
        (stats.linger, 1),
        (stats.affliction, 1),
        (stats.fervour, 4),
        (stats.allies, 60),
        (stats.ally_power, 2),
        (stats.sight, 10),
    ];
    tenths.into_iter().map(|(bonus, each)| bonus.0 * each).sum::<i32>() / 10
}

/// In points of damage dealt.
fn of_effects(effects: &[Effect]) -> i32 {
    let mut worth = 0;
    Effect::walk(effects, false, &mut |effect, _| {
        worth += match *effect {
            Effect::Damage(amount) => amount.0,
            Effect::Weapon(percent) => percent.0 / 10,
            Effect::Heal(amount) => amount.0 * 10,
            Effect::Shield(amount) => amount.0 * 5,
            Effect::Mend(share) => share.0 * 8,
            Effect::Refill(draughts) => i32::from(draughts.0) * 300,
            Effect::Summon { count, .. } => i32::from(count.0) * 25,
            Effect::Cast(_) | Effect::Shoot { .. } | Effect::Zone(_) => 15,
            Effect::Inflict { .. } | Effect::Recharge(_) => 6,
            _ => 0,
        }
    });
    worth
}

fn of_trigger(trigger: &Trigger) -> i32 {
    let times_in_a_hundred_strikes = match trigger.on {
        Moment::Strike | Moment::Hit => 100,
        Moment::AllyHit => 50,
        Moment::Kill | Moment::Dodge => 30,
        Moment::Pulse => 2000 / trigger.cooldown.0.max(20) as i32,
        Moment::Ability | Moment::Hurt | Moment::Crit | Moment::AllyLost | Moment::Block => 10,
        Moment::Cleared | Moment::Overheat => 4,
        _ => 1,
    };
    let share = trigger.chance.0 / i32::from(trigger.every.0) / (1 + trigger.conditions.len() as i32);
    (of_effects(&trigger.effects) * times_in_a_hundred_strikes * share / 1000).min(MOST_FOR_A_TRIGGER)
}

/// All but its stats.
fn of_rules(perk: &Perk) -> i32 {
    let edges: i32 = perk.edges.iter().map(|edge| edge.damage.0 + edge.crit.0 + edge.armour.0).sum();
    edges * 2 / 5 + perk.triggers.iter().map(of_trigger).sum::<i32>()
}

pub fn of_perk(perk: &Perk) -> i32 {
    of_stats(&perk.stats) + of_rules(perk)
}

/// About 100 for a starting weapon.
fn of_weapon(content: &Content, weapon: &WeaponDef) -> i32 {
    let attack = &content[weapon.attack];
    let shots = attack.then.iter().find_map(|effect| match effect {
        Effect::Shoot { count, .. } => Some(i32::from(count.0)),
        _ => None,
    });
    // Not every shot of a fan finds its mark.
    let hits = 100 + (shots.unwrap_or(1) - 1) * 70;
    let pace = weapon.damage.0 * hits * 2 / (attack.windup.0 + attack.recover.0).max(1) as i32;
    pace + attack.range.0 / 4 + i32::from(attack.shape.is_some()) * 10 + of_effects(&attack.on_hit) / 2
}

pub fn of_gear(content: &Content, gear: &Gear) -> i32 {
    let def = &content[gear.base];
    let affixes: i32 = gear.affixes.iter().flatten().map(|&affix| of_rules(&content[affix].perk)).sum();
    let weapon = def.weapon.as_ref().map_or(0, |weapon| of_weapon(content, weapon));
    of_stats(&gear.stats(content)) + of_rules(&def.perk) + affixes + weapon
}

/// What its best prize adds to this run.
fn of_loot(content: &Content, table: Id<LootDef>) -> i32 {
    let table = &content[table];
    let prizes = table.always.iter().chain(table.one_of.iter().map(|chance| &chance.prize));
    let worth = |prize: &Prize| match *prize {
        Prize::Gear(_) | Prize::ForClass(_) => 12,
        Prize::Consumable(_) => 8,
        Prize::Table(inner) => of_loot(content, inner),
        _ => 0,
    };
    prizes.map(worth).max().unwrap_or(0)
}

pub fn of_way(view: View, way: &Way) -> i32 {
    let content = view.content();
    let mut reward = 0;
    for id in way.reward.iter() {
        Effect::walk(&content[*id].effects, false, &mut |effect, _| {
            reward = reward.max(match *effect {
                Effect::Charm => 18,
                Effect::Bless(blessing) => of_perk(&content[blessing].perk),
                Effect::Drop(table) => of_loot(content, table),
                _ => 0,
            });
        });
    }
    reward - 2 * way.elites as i32
}
