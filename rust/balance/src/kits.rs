//! What can be bought or unlocked, as pairs of kits from before and after.

use hollowdeep_bots::worth;
use hollowdeep_core::{
    content::{Content, Opening, Slot, TraitDef, UnlockDef, WorldDef},
    id::Id,
    item::Gear,
    run::{Pool, Setup},
};

pub struct Purchase {
    pub name: String,
    pub before: Setup,
    pub after: Setup,
    /// It cannot be taken off again.
    pub binds: bool,
}

fn unlearnt<'a>(content: &'a Content, kit: &'a Setup) -> impl Iterator<Item = Id<TraitDef>> + 'a {
    content.traits.ids().filter(|id| content[*id].class == kit.class && !kit.traits.contains(id))
}

/// With a trait, and any that must come before it.
fn learning(content: &Content, kit: &Setup, last: Option<Id<TraitDef>>) -> Setup {
    let mut kit = kit.clone();
    for id in std::iter::successors(last, |&id| content[id].after).take(content.traits.ids().count()) {
        if !kit.traits.contains(&id) {
            kit.traits.push(id);
        }
    }
    kit
}

fn wearing(content: &Content, kit: &Setup, slot: Slot, piece: Option<Gear>) -> Setup {
    let others = kit.gear.iter().copied().filter(|gear| content[gear.base].slot != slot);
    Setup { gear: others.chain(piece).collect(), ..kit.clone() }
}

fn forgeable<'a>(content: &'a Content, kit: &'a Setup) -> impl Iterator<Item = Gear> + 'a {
    let suited = content.plans.iter().filter(|(_, plan)| content[plan.gear].suits(kit.class));
    suited.map(|(_, plan)| Gear::plain(content, plan.gear, 0))
}

/// The unlocks that widen a run's pool, in their order, which is about that in which they are earned.
fn widening_unlocks(content: &Content) -> Vec<Id<UnlockDef>> {
    let mut unlocks = content.unlocks_in_order();
    unlocks.retain(|&id| matches!(content[id].gives, Opening::School(_) | Opening::Charm(_)));
    unlocks
}

/// With the first `opened` of those. With none, it has a fresh profile's pool.
pub fn with_unlocks(content: &Content, kit: &Setup, opened: usize) -> Setup {
    let open = &widening_unlocks(content)[..opened];
    Setup { pool: Pool::with(content, kit.class, |id| open.contains(&id)), ..kit.clone() }
}

/// Two counts for [`with_unlocks`], and the world to compare them in.
#[derive(Clone, Copy)]
pub struct Widening {
    pub world: Id<WorldDef>,
    pub before: usize,
    pub after: usize,
}

/// A stage of the campaign for each world, with an equal share of the unlocks. Then all against none, so that small
/// costs cannot add up unseen.
pub fn widenings(content: &Content) -> Vec<Widening> {
    let (worlds, all) = (content.worlds_in_order(), widening_unlocks(content).len());
    let by = |stage: usize| all * stage / worlds.len();
    let stages = worlds.iter().enumerate().map(|(stage, &world)| Widening {
        world,
        before: by(stage),
        after: by(stage + 1),
    });
    stages
        .chain([Widening { world: worlds[0], before: 0, after: all }])
        .filter(|it| it.before < it.after)
        .collect()
}

/// Every trait, the top odds, and in each slot the best of what is forged or expected, fully improved.
pub fn everything(content: &Content, expected: &Setup) -> Setup {
    let mut everything = Setup { odds: content.rules().odds.len() as u8, ..expected.clone() };
    everything.traits.extend(unlearnt(content, expected));
    let level = content.haven().improvements.len() as u8;
    for slot in Slot::ALL {
        let owned = forgeable(content, expected).chain(expected.gear.iter().copied());
        let improved =
            owned.filter(|gear| content[gear.base].slot == slot).map(|gear| Gear { level, ..gear });
        everything =
            wearing(content, &everything, slot, improved.max_by_key(|gear| worth::of_gear(content, gear)));
    }
    everything
}

/// The three that every commit answers for, each on top of the world's expected gear.
pub fn bundles(content: &Content, expected: &Setup) -> [Purchase; 3] {
    let top_odds = content.rules().odds.len() as u8;
    let cheapest = unlearnt(content, expected).min_by_key(|&id| content[id].cost.coin);
    let modest = Setup { odds: expected.odds.max(top_odds.min(2)), ..learning(content, expected, cheapest) };
    let kits = [
        ("odds 2 and the cheapest trait", modest),
        ("odds 3", Setup { odds: top_odds, ..expected.clone() }),
        ("everything", everything(content, expected)),
    ];
    kits.map(|(name, after)| Purchase { name: name.into(), before: expected.clone(), after, binds: true })
}

/// Each trait, each level of odds, and each level of forged gear against the one before it, or against none.
pub fn singles(content: &Content, expected: &Setup) -> Vec<Purchase> {
    let mut purchases = Vec::new();
    let mut add = |name, before, after, binds| purchases.push(Purchase { name, before, after, binds });
    for (id, def) in content.traits.iter().filter(|(_, def)| def.class == expected.class) {
        let mut before = learning(content, expected, def.after);
        before.traits.retain(|&owned| owned != id);
        add(id.to_string(), before.clone(), learning(content, &before, Some(id)), true);
    }
    for odds in 1..=content.rules().odds.len() as u8 {
        let with = |odds| Setup { odds, ..expected.clone() };
        add(format!("odds {odds} over {}", odds - 1), with(odds - 1), with(odds), true);
    }
    for gear in forgeable(content, expected) {
        let slot = content[gear.base].slot;
        let at =
            |level: Option<u8>| wearing(content, expected, slot, level.map(|level| Gear { level, ..gear }));
        for level in 0..=content.haven().improvements.len() as u8 {
            add(format!("{} at level {level}", gear.base), at(level.checked_sub(1)), at(Some(level)), false);
        }
    }
    purchases
}
