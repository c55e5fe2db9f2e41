//! What `campaign` buys between runs.

use hollowdeep_bots::worth;
use hollowdeep_core::{
    content::{ClassDef, Content, Slot, Ware},
    haven::{Deal, Entitlement::Full, Profile},
    id::Id,
    item::Gear,
};

/// What a level of drop odds is taken to add, on the scale of [`worth`].
const WORTH_OF_ODDS: i32 = 2;

/// Spends on whatever gives most for its coin, until nothing that helps can be paid for. What is left goes on a
/// keepsake, and then on the ruin.
pub(super) fn shop(content: &Content, profile: &mut Profile, class: Id<ClassDef>) {
    loop {
        dress(content, profile, class);
        let priced = offers(content, profile, class).into_iter().filter_map(|(deal, gain)| {
            let cost = profile.allows(content, Full, deal).ok().filter(|_| gain > 0)?;
            Some((gain * 10_000 / cost.coin.0.max(1), deal))
        });
        let Some((_, deal)) = priced.max_by_key(|&(value, _)| value) else { break };
        profile.deal(content, Full, deal).expect("it was allowed");
    }
    let supply = profile.supplies.keys().copied().max_by_key(|&id| content[id].price);
    profile.deal(content, Full, Deal::Pack { class, supply }).expect("it is on the shelf");
    let keepsake = profile.stock.iter().position(|ware| matches!(ware, Ware::Keepsake(_)));
    let treats =
        keepsake.map(|place| Deal::Buy(place as u8)).into_iter().chain(content.works.ids().map(Deal::Build));
    for deal in treats {
        // One that is denied changes nothing.
        _ = profile.deal(content, Full, deal);
    }
}

fn worn(profile: &Profile, class: Id<ClassDef>, slot: Slot) -> Option<(u32, Gear)> {
    let tag = profile.kit(class).worn[slot as usize]?;
    Some((tag, *profile.stashed(tag)?))
}

/// What wearing `gear` would add.
fn gain(content: &Content, profile: &Profile, class: Id<ClassDef>, gear: &Gear) -> i32 {
    let slot = content[gear.base].slot;
    let starter = (slot == Slot::Weapon).then(|| Gear::plain(content, content[class].weapon, 0));
    let now = worn(profile, class, slot).map(|(_, gear)| gear).or(starter);
    let gain = worth::of_gear(content, gear) - now.map_or(0, |now| worth::of_gear(content, &now));
    if content[gear.base].suits(class) { gain } else { 0 }
}

/// Wears the best of the stash, and salvages the rest.
fn dress(content: &Content, profile: &mut Profile, class: Id<ClassDef>) {
    for stashed in profile.stash.clone() {
        if gain(content, profile, class, &stashed.gear) > 0 {
            profile.deal(content, Full, Deal::Wear { class, tag: stashed.tag }).expect("it suits the class");
        }
    }
    let kit = profile.kit(class);
    for stashed in profile.stash.clone().iter().filter(|stashed| !kit.worn.contains(&Some(stashed.tag))) {
        profile.deal(content, Full, Deal::Salvage(stashed.tag)).expect("it is in the stash");
    }
}

/// Each deal that could help, with what it would add.
fn offers(content: &Content, profile: &Profile, class: Id<ClassDef>) -> Vec<(Deal, i32)> {
    let adds = |gear: Gear| gain(content, profile, class, &gear);
    let forged =
        content.plans.iter().map(|(id, plan)| (Deal::Forge(id), adds(Gear::plain(content, plan.gear, 0))));
    let pieces = Slot::ALL.into_iter().filter_map(|slot| worn(profile, class, slot));
    let improved =
        pieces.map(|(tag, gear)| (Deal::Improve(tag), adds(Gear { level: gear.level + 1, ..gear })));
    let own = content.traits.iter().filter(|(_, def)| def.class == class);
    let learnt = own.map(|(id, def)| (Deal::Learn(id), worth::of_perk(&def.perk)));
    forged.chain(improved).chain(learnt).chain([(Deal::RaiseOdds(class), WORTH_OF_ODDS)]).collect()
}
