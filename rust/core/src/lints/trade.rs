//! No loop of buying, forging, salvaging and selling makes a profit.
//!
//! Value everything at what the peddler pays for it.
//! If no single trade raises that value, no loop can.

use alloc::format;

use crate::{content::*, haven::prices};

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    let pays =
        |stack: Stack| prices::offer(content, content[stack.material].price.0) * u32::from(stack.count.0);
    let fetches = |gear: &GearDef, rarity| {
        let sold = prices::offer(content, prices::of_gear(content, gear, rarity));
        sold.max(pays(gear.salvage_at(rarity)))
    };
    for (id, gear) in content.gear.iter() {
        let (price, back) = (gear.price.0 as u32, fetches(gear, gear.least_rarity()));
        if back > price {
            found.push((
                id.into(),
                "price".into(),
                format!("bought for {price}, it can be turned into {back} coin"),
            ));
        }
    }
    for (id, plan) in content.plans.iter() {
        let spent =
            plan.cost.coin.0 as u32 + plan.cost.materials.iter().map(|&stack| pays(stack)).sum::<u32>();
        let gear = &content[plan.gear];
        let back = fetches(gear, plan.rarity.max(gear.least_rarity()));
        if back > spent {
            let cause =
                format!("its parts would sell for {spent}, and what it makes can be turned into {back} coin");
            found.push((id.into(), "cost".into(), cause));
        }
    }
}
