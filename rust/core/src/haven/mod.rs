//! The Haven: what a player keeps between runs, and all that can be done with it.

mod banking;
mod deals;
mod descents;
mod ladder;
mod peddler;
pub mod prices;
mod story;
mod sway;
mod talk;
mod unlocks;

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

pub use self::{
    banking::{Gains, Haul},
    deals::Deal,
    story::Story,
    sway::Leaning,
    talk::Talk,
    unlocks::{Goal, Unlocks},
};
pub use crate::entitlement::{Denial, Entitlement};
use crate::{
    content::*,
    id::Id,
    item::{Gear, MOST_HELD, Purse},
    progression::{Feats, Records},
    rng::{FloorSeed, Stream},
    state::{Codex, Setup},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stashed {
    pub tag: u32,
    pub gear: Gear,
}

/// One class's loadout and odds, and how it next goes down.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// Tags in the stash, by [`Slot`].
    pub worn: [Option<u32>; 3],
    /// One is taken from the supplies at the start of each run, while they last.
    pub supply: Option<Id<ConsumableDef>>,
    pub odds: u8,
    pub rung: u8,
    pub calling: Option<Id<CallingDef>>,
    /// What it has asked of the bones.
    pub leanings: BTreeMap<Id<SchoolDef>, Leaning>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Of the craft stream: the peddler's stock and the smith's affixes.
    pub seed: u64,
    pub purse: Purse,
    /// In order of tag.
    pub stash: Vec<Stashed>,
    /// No count is zero.
    pub supplies: BTreeMap<Id<ConsumableDef>, u32>,
    pub kits: BTreeMap<Id<ClassDef>, Kit>,
    pub traits: BTreeSet<Id<TraitDef>>,
    pub codex: Codex,
    /// Wins, by world.
    pub wins: BTreeMap<Id<WorldDef>, u32>,
    /// Runs ended.
    pub runs: u32,
    /// What the peddler has left until the next run that gets anywhere ends.
    pub stock: Vec<Ware>,
    pub next_tag: u32,
    /// What the gate last opened on.
    pub last: Option<(Id<WorldDef>, Id<ClassDef>)>,
    /// Sworn for each descent, until they are taken back.
    pub vows: BTreeSet<Id<VowDef>>,
    pub feats: Feats,
    pub records: Records,
    pub unlocks: Unlocks,
    pub story: Story,
    pub talk: Talk,
    /// For the next descent: one charm, as often as its rank.
    pub keepsake: Vec<Id<CharmDef>>,
    /// New stocks that have been paid for, which keys the next.
    pub restocks: u32,
}

impl Profile {
    pub fn new(content: &Content, seed: u64, entitlement: Entitlement) -> Self {
        let mut profile = Self {
            seed,
            purse: Purse::default(),
            stash: Vec::new(),
            supplies: BTreeMap::new(),
            kits: BTreeMap::new(),
            traits: BTreeSet::new(),
            codex: Codex::default(),
            wins: BTreeMap::new(),
            runs: 0,
            stock: Vec::new(),
            next_tag: 1,
            last: None,
            vows: BTreeSet::new(),
            feats: Feats::default(),
            records: Records::default(),
            unlocks: Unlocks::default(),
            story: Story::default(),
            talk: Talk::default(),
            keepsake: Vec::new(),
            restocks: 0,
        };
        profile.restock(content, entitlement);
        profile
    }

    pub fn kit(&self, class: Id<ClassDef>) -> Kit {
        self.kits.get(&class).cloned().unwrap_or_default()
    }

    pub fn stashed(&self, tag: u32) -> Option<&Gear> {
        self.stash.binary_search_by_key(&tag, |stashed| stashed.tag).ok().map(|place| &self.stash[place].gear)
    }

    pub fn knows(&self, content: &Content, plan: Id<PlanDef>) -> bool {
        content.get(plan).is_some_and(|def| def.known) || self.purse.plans.contains(&plan)
    }

    pub fn allows_world(
        &self,
        content: &Content,
        entitlement: Entitlement,
        world: Id<WorldDef>,
    ) -> Result<(), Denial> {
        entitlement.covers(content.get(world).ok_or(Denial::Unknown)?.demo)?;
        if self.has_reached(content, world) { Ok(()) } else { Err(Denial::WorldShut) }
    }

    fn has_reached(&self, content: &Content, world: Id<WorldDef>) -> bool {
        content[world].after.is_none_or(|before| self.wins.contains_key(&before))
            && self.worlds_to_climb(content, world).next().is_none()
    }

    /// Opens the gate: takes the class's supply and the keepsake from the shelf, and returns the run's setup.
    pub fn embark(
        &mut self,
        content: &Content,
        entitlement: Entitlement,
        (world, class): (Id<WorldDef>, Id<ClassDef>),
        seed: u64,
    ) -> Result<Setup, Denial> {
        let mut setup = self.loadout(content, entitlement, (world, class), seed)?;
        setup.supplies.extend(self.kit(class).supply.filter(|&supply| take(&mut self.supplies, supply, 1)));
        setup.newcomer = self.records.bests.iter().all(|best| best.depth <= 1);
        setup.captives = self.captives_in(content, world);
        // One that the calling bars is kept for another descent.
        if self.keepsake.first().is_some_and(|&charm| setup.may_hold(content, charm)) {
            setup.keepsake = core::mem::take(&mut self.keepsake);
        }
        self.last = Some((world, class));
        self.records.begin(content, world);
        Ok(setup)
    }

    /// A run in the class's own gear, traits and calling, on its rung and under the vows that are sworn.
    fn loadout(
        &self,
        content: &Content,
        entitlement: Entitlement,
        (world, class): (Id<WorldDef>, Id<ClassDef>),
        seed: u64,
    ) -> Result<Setup, Denial> {
        entitlement.allows_class(content, class)?;
        self.allows_world(content, entitlement, world)?;
        let kit = self.kit(class);
        let setup = Setup {
            gear: kit.worn.iter().flatten().filter_map(|&tag| self.stashed(tag)).copied().collect(),
            traits: self.traits.iter().copied().filter(|&id| content[id].class == class).collect(),
            odds: kit.odds,
            vows: self.vows.iter().copied().collect(),
            calling: kit.calling,
            pool: self.pool(content, class),
            ..Setup::fresh(world, class, seed)
        };
        Ok(setup.on_rung(content, self.chosen_rung(content, entitlement, class)))
    }

    fn add_to_stash(&mut self, gear: Gear) {
        self.stash.push(Stashed { tag: self.next_tag, gear });
        self.next_tag += 1;
        self.codex.gear.insert(gear.base);
    }

    fn add_supply(&mut self, supply: Id<ConsumableDef>) {
        count_up(self.supplies.entry(supply).or_default(), 1);
        self.codex.consumables.insert(supply);
    }

    fn craft_stream(&self, key: [u32; 2]) -> crate::rng::Rng {
        FloorSeed { seed: self.seed, depth: 0, way: 0 }.keyed(Stream::Craft, &key)
    }
}

/// A tally stops at the most that a save may hold, so the game never writes one that it would refuse.
fn count_up(tally: &mut u32, by: u32) {
    *tally = tally.saturating_add(by).min(MOST_HELD);
}

/// Takes `count` from a tally that keeps no zeroes, if it has that many.
fn take<K: Ord>(tally: &mut BTreeMap<K, u32>, key: K, count: u32) -> bool {
    match tally.get(&key).and_then(|held| held.checked_sub(count)) {
        Some(0) => tally.remove(&key).is_some(),
        Some(left) => tally.insert(key, left).is_some(),
        None => false,
    }
}
