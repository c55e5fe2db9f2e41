//! What things cost and fetch.

use alloc::vec::Vec;

use crate::{
    content::*,
    id::Id,
    item::{Gear, Purse},
};

/// One part of a cost, beside what is held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Price {
    /// None for coin.
    pub material: Option<Id<MaterialDef>>,
    pub need: u32,
    pub have: u32,
}

impl Price {
    pub fn lacking(self) -> u32 {
        self.need.saturating_sub(self.have)
    }
}

/// Coin first, and each material once.
pub fn itemised(cost: &Cost, purse: &Purse) -> Vec<Price> {
    let mut prices = Vec::from([Price { material: None, need: cost.coin.0 as u32, have: purse.coin }]);
    for stack in &cost.materials {
        let (material, need) = (Some(stack.material), stack.count.0.into());
        match prices.iter_mut().find(|price| price.material == material) {
            Some(price) => price.need += need,
            None => prices.push(Price { material, need, have: purse.count(stack.material) }),
        }
    }
    prices.retain(|price| price.need > 0);
    prices
}

/// What the peddler pays for something of this price, rounded down.
pub fn offer(content: &Content, price: i32) -> u32 {
    (i64::from(price) * i64::from(content.haven().buys_at.0) / 100) as u32
}

/// Levels add nothing, so improving gear is never a way to make coin.
pub fn of_gear(content: &Content, gear: &GearDef, rarity: Rarity) -> i32 {
    let steps = (rarity as i32 - gear.least_rarity() as i32).max(0);
    percent_of(gear.price.0, 100 + steps * content.haven().rarity_price.0)
}

/// At its first rank.
pub fn of_keepsake(content: &Content) -> u32 {
    content.haven().keepsake_prices.first().map_or(0, |price| price.0 as u32)
}

pub fn of_ware(content: &Content, ware: Ware) -> Cost {
    let coin = match ware {
        Ware::Gear(id) => content[id].price.0,
        Ware::Consumable(id) => content[id].price.0,
        Ware::Material(stack) => content[stack.material].price.0 * i32::from(stack.count.0),
        Ware::Plan(id) => content[content[id].gear].price.0,
        Ware::Keepsake(_) => of_keepsake(content) as i32,
    };
    Cost { coin: Amount(coin), materials: Vec::new() }
}

/// `None` at the highest level.
pub fn of_improving(content: &Content, gear: &Gear) -> Option<Cost> {
    let step = content.haven().improvements.get(usize::from(gear.level))?;
    let stack = Stack { material: content[gear.base].salvage.material, count: Several(step.material.0) };
    Some(Cost { coin: step.coin, materials: (step.material.0 > 0).then_some(stack).into_iter().collect() })
}
