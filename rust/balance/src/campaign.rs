//! `campaign`: one class, from a fresh profile through the Haven to the last boss. `band` plays the runs.

use std::sync::Arc;

use hollowdeep_bots::{ScriptedBot, play, worth};
use hollowdeep_core::{
    codec::Hash,
    content::{ClassDef, Content, Slot},
    haven::{Deal, Entitlement::Full, Profile},
    id::Id,
    item::Gear,
    run::{Run, Setup},
};
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;
/// It gives up after this many.
pub const MOST_RUNS: u32 = 100;
/// What a level of drop odds is taken to add, on the scale of [`worth`].
const WORTH_OF_ODDS: i32 = 2;

/// One world of a campaign.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignLeg {
    pub world: String,
    pub runs: u32,
    pub won: bool,
    /// What was brought on first arriving: each piece of gear with its level, traits, and drop odds.
    pub gear: Vec<(String, u8)>,
    pub traits: Vec<String>,
    pub odds: u8,
}

impl CampaignLeg {
    fn begun_with(setup: &Setup) -> Self {
        Self {
            world: setup.world.to_string(),
            runs: 0,
            won: false,
            gear: setup.gear.iter().map(|gear| (gear.base.to_string(), gear.level)).collect(),
            traits: setup.traits.iter().map(Id::to_string).collect(),
            odds: setup.odds,
        }
    }
}

pub fn campaign(content: &Arc<Content>, class: Id<ClassDef>, seed: u64) -> Vec<CampaignLeg> {
    let (mut profile, mut legs) = (Profile::new(content, seed, Full), Vec::<CampaignLeg>::new());
    while profile.runs < MOST_RUNS {
        let is_next =
            |&id: &_| !profile.wins.contains_key(&id) && profile.allows_world(content, Full, id).is_ok();
        let Some(world) = content.worlds.ids().find(is_next) else { break };
        shop(content, &mut profile, class);
        let run_seed =
            u64::from_le_bytes(*Hash::of(&(seed, profile.runs)).0.first_chunk().expect("32 bytes"));
        let setup = profile.embark(content, Full, (world, class), run_seed).expect("the world is open");
        if legs.last().is_none_or(|leg| leg.won) {
            legs.push(CampaignLeg::begun_with(&setup));
        }
        let mut run = Run::start(content.clone(), setup).expect("the Haven gives only fit setups");
        play(&mut run, &mut ScriptedBot::band(run_seed), None, |_, _| {});
        profile.conclude(content, Full, (hollowdeep_core::progression::Mode::Descent, run.state()), 0);
        let leg = legs.last_mut().expect("a leg was begun");
        (leg.runs, leg.won) = (leg.runs + 1, profile.wins.contains_key(&world));
    }
    legs
}

/// Spends on whatever gives most for its coin, until nothing that helps can be paid for.
fn shop(content: &Content, profile: &mut Profile, class: Id<ClassDef>) {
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
