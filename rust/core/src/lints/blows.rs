//! Any blow that can take a large share of a fresh hero's health must be telegraphed.

use alloc::{collections::BTreeMap, format};

use crate::{content::*, id::Id};

/// The most that one list of effects deals to its target.
fn direct(effects: &[Effect]) -> i32 {
    let mut total = 0;
    Effect::walk(effects, &mut |does, own| match does.harm {
        Some(Harm::Points(amount)) if !own => total += amount.0,
        Some(Harm::Points(_) | Harm::Weapon(_) | Harm::Strike(_)) | None => {}
    });
    total
}

/// The heaviest blow with no telegraph among what `effects` set going.
fn unseen(content: &Content, effects: &[Effect]) -> i32 {
    let mut most = 0;
    Effect::walk(effects, &mut |does, _| {
        most = most.max(match does.spawns {
            Some(Spawned::Attack(attack)) => of_attack(content, attack),
            Some(Spawned::Shots(shot, _)) => {
                sudden(content, &content[shot].on_hit).max(unseen(content, &content[shot].then))
            }
            Some(Spawned::Zone(zone)) => sudden(content, &content[zone].effects),
            // Every monster is weighed by itself.
            Some(Spawned::Monsters(..)) | None => 0,
        });
    });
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

/// The highest `damage` percent at which each entry is met, elites' and omens' bonuses included.
fn strongest(content: &Content) -> BTreeMap<Key, i32> {
    let mut strongest = BTreeMap::new();
    for (id, world) in content.worlds.iter() {
        let elite = world.elites.iter().map(|&elite| content[elite].perk.stats.damage.0).max();
        let elite = elite.map_or(0, |bonus| bonus + content.rules().elite_stats.damage.0);
        let omen = world.omens.iter().map(|&omen| content[omen].monsters.stats.damage.0).max().unwrap_or(0);
        let deepest = world.floors.iter().map(|floor_def| floor_def.damage.0).max().unwrap_or(0);
        let roots = content.vows.ids().map(Key::from).chain([id.into()]);
        for key in content.reach(roots, |key| key.kind != "world" && key.kind != "loot") {
            let boss = content.get(Id::<MonsterDef>::new(key.id)).and_then(|monster| monster.boss.as_ref());
            let bonus = boss.map_or(elite.max(0) + omen.max(0), |boss| boss.stats.damage.0.max(0));
            let most = strongest.entry(key).or_insert(0);
            *most = percent_of(deepest, 100 + bonus).max(*most);
        }
    }
    strongest
}

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let Some(frailest) = content.classes.iter().map(|(_, class)| class.health.0).min() else { return };
    let share = content.rules().telegraph_above.0;
    let strongest = strongest(content);
    let mut weigh = |key: Key, field: &str, blow: i32| {
        let worst = percent_of(blow, strongest.get(&key).copied().unwrap_or(0));
        if i64::from(worst) * 100 > i64::from(frailest * share) {
            let cause = format!(
                "a blow with no telegraph can deal {worst} at its strongest, over {share}% of a fresh hero's \
                 {frailest} health: give it a shape and a wind-up, or less damage"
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
    for (id, elite) in content.elites.iter() {
        weigh(id.into(), "triggers", of_perk(content, &elite.perk));
    }
    for (id, trap) in content.traps.iter() {
        weigh(id.into(), "attack", of_attack(content, trap.attack));
    }
    for (id, omen) in content.omens.iter() {
        weigh(id.into(), "", of_perk(content, &omen.hero).max(of_perk(content, &omen.monsters)));
    }
    for (id, vow) in content.vows.iter() {
        weigh(id.into(), "", of_perk(content, &vow.hero).max(of_perk(content, &vow.monsters)));
    }
}
