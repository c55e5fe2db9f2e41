//! Proof 3: every plan and upgrade can be had, and those offered in the demo can be had within it.
//!
//! Runs can be repeated, so a price can be met if each thing in it has a ceiling above zero.

use hollowdeep_core::{
    content::*,
    haven::{Entitlement, prices},
    id::Id,
    item::Gear,
};
use serde::Serialize;

use crate::{
    ProofFailure, ProofResult,
    yields::{self, Good, Yield, is_usable},
};

/// The most of a material that one run of a world, and the visit to the Haven after it, can give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Ceiling {
    pub world: Id<WorldDef>,
    pub material: Id<MaterialDef>,
    /// Dropped, or salvaged from dropped gear.
    pub found: u64,
    /// From one stock of the peddler's, gear salvaged included.
    pub bought: u64,
    /// By forging with the rest and salvaging what is made.
    pub crafted: u64,
}

/// The best stock for each good.
fn peddler(content: &Content, entitlement: Entitlement, open: &[Id<WorldDef>]) -> Yield {
    let (haven, mut wares) = (content.haven(), Vec::new());
    for &ware in
        haven.shelves.iter().filter(|shelf| open.contains(&shelf.world)).flat_map(|shelf| &shelf.wares)
    {
        if !wares.contains(&ware) {
            wares.push(ware);
        }
    }
    let usable = |gear| is_usable(content, entitlement, gear);
    let gives = |ware| match ware {
        Ware::Material(stack) => Yield::of_stack(stack),
        Ware::Gear(gear) if usable(gear) => Yield::of_gear(content, gear, Rarity::Common),
        Ware::Plan(plan) if usable(content[plan].gear) => Yield::of(Good::Plan(plan), 1),
        _ => Yield::default(),
    };
    let gifts: Vec<Yield> = wares.into_iter().map(gives).collect();
    Yield::all(Yield::all(gifts.clone()).0.into_keys().map(|good| {
        let mut counts: Vec<u64> = gifts.iter().map(|gift| gift.count(good)).collect();
        counts.sort();
        Yield::of(good, counts.iter().rev().take(haven.stock.0.into()).sum())
    }))
}

fn price(cost: &Cost) -> Yield {
    let stacks = cost.materials.iter().map(|&stack| Yield::of_stack(stack));
    Yield::all(stacks.chain([Yield::of(Good::Coin, cost.coin.0 as u64)]))
}

fn knows(content: &Content, have: &Yield, plan: Id<PlanDef>) -> bool {
    content[plan].known || have.count(Good::Plan(plan)) > 0
}

/// What forging and salvaging can add to `have`. With `hoard`, there have been any number of runs.
fn smith(content: &Content, entitlement: Entitlement, have: &Yield, hoard: bool) -> Yield {
    let plans = content.plans.iter();
    let plans =
        plans.filter(|&(id, plan)| knows(content, have, id) && is_usable(content, entitlement, plan.gear));
    Yield::all(plans.map(|(_, plan)| {
        let (price, made) = (price(&plan.cost), Yield::of_gear(content, plan.gear, plan.rarity));
        let affords = |(&good, &each): (&Good, &u64)| have.count(good) / if hoard { 1 } else { each };
        let gain =
            made.0.iter().map(|(&good, count)| Yield::of(good, count.saturating_sub(price.count(good))));
        Yield::all(gain).times(price.0.iter().map(affords).min().unwrap_or(1))
    }))
}

/// Everything that can be had, in any number of runs.
fn attainable(content: &Content, entitlement: Entitlement) -> Yield {
    let is_open =
        |&world: &_| entitlement == Entitlement::Full || content.lineage(world).all(|id| content[id].demo);
    let open: Vec<_> = content.worlds.ids().filter(is_open).collect();
    let mut have =
        Yield::all(open.iter().map(|&world| yields::of_world(content, entitlement, &content[world])));
    let fetches = |good: &Good| match *good {
        Good::Material(id) => prices::offer(content, content[id].price.0) > 0,
        Good::Gear(id) => prices::offer(content, content[id].price.0) > 0,
        Good::Coin | Good::Plan(_) => *good == Good::Coin,
    };
    if have.0.keys().any(fetches) {
        have = Yield::all([have, Yield::of(Good::Coin, 1), peddler(content, entitlement, &open)]);
    }
    loop {
        let (kinds, forged) = (have.0.len(), smith(content, entitlement, &have, true));
        have = Yield::best([have, forged]);
        if have.0.len() == kinds {
            return have;
        }
    }
}

/// What the Haven offers, with its price.
fn offers(content: &Content, entitlement: Entitlement, have: &Yield) -> Vec<(String, Yield)> {
    let mut offers = Vec::new();
    for (id, plan) in content.plans.iter().filter(|(_, plan)| is_usable(content, entitlement, plan.gear)) {
        if entitlement == Entitlement::Full || knows(content, have, id) {
            let itself = Yield::of(Good::Plan(id), (!plan.known).into());
            offers.push((Key::from(id).to_string(), Yield::all([price(&plan.cost), itself])));
        }
    }
    let traits =
        content.traits.iter().filter(|(_, def)| entitlement.allows_class(content, def.class).is_ok());
    offers.extend(traits.map(|(id, def)| (Key::from(id).to_string(), price(&def.cost))));
    let odds = content.haven().odds.iter().zip(1..);
    offers.extend(odds.map(|(cost, level)| (format!("drop odds {level}"), price(cost))));
    for id in content.gear.ids().filter(|&id| have.count(Good::Gear(id)) > 0) {
        let costs = (0..).map_while(|level| prices::of_improving(content, &Gear::plain(content, id, level)));
        offers.push((format!("improving gear.{id}"), Yield::all(costs.map(|cost| price(&cost)))));
    }
    offers
}

pub fn ceilings(content: &Content) -> (ProofResult, Vec<Ceiling>) {
    let (mut failures, mut counts) = (Vec::new(), Vec::new());
    for (entitlement, within) in [(Entitlement::Full, "the full game"), (Entitlement::Demo, "the demo")] {
        let have = attainable(content, entitlement);
        let offers = offers(content, entitlement, &have);
        counts.push(format!("{} plans and upgrades priced in {within}", offers.len()));
        for (subject, price) in offers {
            for good in price.0.into_keys().filter(|&good| have.count(good) == 0) {
                let lacks = match good {
                    Good::Coin => "coin".into(),
                    Good::Material(id) => Key::from(id).to_string(),
                    Good::Plan(_) | Good::Gear(_) => "it".into(),
                };
                let cause = format!("nothing in {within} gives {lacks}");
                failures.push(ProofFailure { subject: subject.clone(), seed: None, cause });
            }
        }
    }
    let mut table = Vec::new();
    for (world, def) in content.worlds.iter() {
        let found = yields::of_world(content, Entitlement::Full, def);
        let bought = peddler(content, Entitlement::Full, &content.lineage(world).collect::<Vec<_>>());
        let crafted = smith(content, Entitlement::Full, &Yield::all([found.clone(), bought.clone()]), false);
        table.extend(content.materials.ids().map(|material| {
            let [found, bought, crafted] =
                [&found, &bought, &crafted].map(|by| by.count(Good::Material(material)));
            Ceiling { world, material, found, bought, crafted }
        }));
    }
    (ProofResult { summary: counts.join(", "), failures }, table)
}
