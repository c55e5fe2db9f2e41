//! Rough values of gear, charms and ways down, read from their rules. One point is about 1% more damage.

#![deny(clippy::wildcard_enum_match_arm)]

use hollowdeep_core::{
    content::*,
    id::Id,
    item::Gear,
    run::{View, Way},
};

/// No guess at a trigger is trusted beyond this.
const MOST_FOR_A_TRIGGER: i32 = 30;

fn of_stats(stats: &Stats) -> i32 {
    // Every field is named, so that a new stat must be given a worth.
    let Stats {
        health,
        damage,
        armour,
        haste,
        speed,
        crit,
        crit_power,
        reach,
        recharge,
        healing,
        flasks,
        pierce,
        shots,
        linger,
        affliction,
        fervour,
        allies,
        ally_power,
        sight,
        greed,
        stride,
        gutter,
    } = *stats;
    let tenths = [
        (health, 13),
        (damage, 10),
        (armour, 14),
        (haste, 9),
        (speed, 6),
        (crit, 7),
        (crit_power, 1),
        (reach, 4),
        (recharge, 3),
        (healing, 5),
        (flasks, 220),
        (pierce, 60),
        (shots, 250),
        (linger, 1),
        (affliction, 1),
        (fervour, 4),
        (allies, 60),
        (ally_power, 2),
        (sight, 10),
        // Coin does nothing for the run that finds it.
        (greed, 0),
        (stride, 1),
        (gutter, -10),
    ];
    tenths.into_iter().map(|(bonus, each)| bonus.0 * each).sum::<i32>() / 10
}

/// In points of damage dealt.
fn of_effects(effects: &[Effect]) -> i32 {
    let mut worth = 0;
    Effect::walk(effects, &mut |does, _| {
        worth += match does.harm {
            Some(Harm::Points(amount)) => amount.0,
            Some(Harm::Weapon(percent) | Harm::Strike(percent)) => percent.0 / 10,
            None => 0,
        };
        worth += match does.restores {
            Some(Restoration::Health(amount)) => amount.0 * 10,
            Some(Restoration::ShareOfHealth(share)) => share.0 * 8,
            Some(Restoration::Shield(amount)) => amount.0 * 5,
            Some(Restoration::Draughts(draughts)) => i32::from(draughts.0) * 300,
            Some(Restoration::AbilityCharge(_)) => 6,
            Some(Restoration::Wax(ticks)) => ticks.0 as i32,
            Some(Restoration::Cure(_)) | None => 0,
        };
        worth += match does.spawns {
            Some(Spawned::Monsters(_, count)) => i32::from(count.0) * 25,
            Some(Spawned::Attack(_) | Spawned::Shots(..) | Spawned::Zone(_)) => 15,
            None => 0,
        };
        if does.inflicts.is_some() {
            worth += 6;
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
        Moment::Slam | Moment::Tread | Moment::Spend | Moment::Cleared | Moment::Overheat => 4,
        Moment::Flask | Moment::Floor | Moment::Wake | Moment::Crash | Moment::Death => 1,
        Moment::FriendLost | Moment::PropStruck => 0,
    };
    let share = trigger.chance.0 / i32::from(trigger.every.0) / (1 + trigger.conditions.len() as i32);
    (of_effects(&trigger.effects) * times_in_a_hundred_strikes * share / 1000).min(MOST_FOR_A_TRIGGER)
}

/// All but its stats.
fn of_rules(perk: &Perk) -> i32 {
    let edges: i32 =
        perk.edges.iter().map(|edge| edge.damage.0 + edge.more.0 + edge.crit.0 + edge.armour.0).sum();
    edges * 2 / 5 + perk.triggers.iter().map(of_trigger).sum::<i32>()
}

pub fn of_perk(perk: &Perk) -> i32 {
    of_stats(&perk.stats) + of_rules(perk)
}

/// About 100 for a starting weapon.
fn of_weapon(content: &Content, weapon: &WeaponDef) -> i32 {
    let attack = &content[weapon.attack];
    let shots = attack.then.iter().find_map(|effect| match effect.traits().spawns? {
        Spawned::Shots(_, count) => Some(i32::from(count.0)),
        Spawned::Attack(_) | Spawned::Zone(_) | Spawned::Monsters(..) => None,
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
        Prize::Nothing | Prize::Coin(_) | Prize::Material(_) | Prize::Plan(_) => 0,
    };
    prizes.map(worth).max().unwrap_or(0)
}

pub fn of_way(view: View, way: &Way) -> i32 {
    let content = view.content();
    let mut reward = 0;
    if let Some(id) = way.reward {
        Effect::walk(&content[id].effects, &mut |does, _| {
            reward = reward.max(match does.gives {
                Some(Gift::CharmOffer | Gift::RareOffer(_) | Gift::Rank) => 18,
                Some(Gift::Blessing(blessing)) => of_perk(&content[blessing].perk),
                Some(Gift::Arms) => content[view.world()].arms.map_or(0, |table| of_loot(content, table)),
                Some(Gift::Loot(table)) => of_loot(content, table),
                Some(Gift::Page(_) | Gift::Experience(_) | Gift::Map) | None => 0,
            });
        });
    }
    reward - 2 * way.elites as i32
}
