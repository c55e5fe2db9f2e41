//! Things that are carried: gear with its rolls, consumables, and the purse.

use alloc::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{content::*, id::Id, rng::Rng};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    pub base: Id<GearDef>,
    pub rarity: Rarity,
    pub affixes: [Option<Id<AffixDef>>; 2],
    pub level: u8,
}

impl Gear {
    /// With no affix.
    pub fn plain(content: &Content, base: Id<GearDef>, level: u8) -> Self {
        Self { base, rarity: content[base].least_rarity(), affixes: [None; 2], level }
    }

    /// With as many different affixes as its rarity gives.
    pub fn roll(content: &Content, base: Id<GearDef>, rarity: Rarity, level: u8, rng: &mut Rng) -> Self {
        let def = &content[base];
        let mut gear = Self { rarity: rarity.max(def.least_rarity()), ..Self::plain(content, base, level) };
        for place in 0..gear.rarity.affixes() {
            let fits =
                |id, affix: &AffixDef| affix.slots.contains(&def.slot) && !gear.affixes.contains(&Some(id));
            let open = content.affixes.iter().filter(|&(id, affix)| fits(id, affix));
            gear.affixes[place] = rng.weighted(open.map(|(id, _)| (id, 1)));
        }
        gear
    }

    /// Its own stats, with those of its level and affixes.
    pub fn stats(&self, content: &Content) -> Stats {
        let def = &content[self.base];
        let mut stats = def.per_level.times(self.level.into());
        stats += &def.perk.stats;
        self.affixes.iter().flatten().for_each(|&affix| stats += &content[affix].perk.stats);
        stats
    }

    pub fn salvage(&self, content: &Content) -> Stack {
        content[self.base].salvage_at(self.rarity)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Gear(Gear),
    Consumable(Id<ConsumableDef>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Kept only by leaving alive.
    Found,
    /// The class's own weapon: free, and never banked.
    Starter,
    /// Gear from the stash: never lost, so it cannot be dropped or salvaged.
    Brought,
}

/// One thing in a run. Commands name it by its tag, which no other thing in the run shares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub tag: u32,
    pub thing: Thing,
    pub origin: Origin,
}

impl Item {
    pub fn gear(&self) -> Option<&Gear> {
        match &self.thing {
            Thing::Gear(gear) => Some(gear),
            Thing::Consumable(_) => None,
        }
    }

    pub fn consumable(&self) -> Option<Id<ConsumableDef>> {
        match self.thing {
            Thing::Gear(_) => None,
            Thing::Consumable(id) => Some(id),
        }
    }
}

/// What takes no room.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    pub coin: u32,
    /// No count is zero.
    pub materials: BTreeMap<Id<MaterialDef>, u32>,
    pub plans: BTreeSet<Id<PlanDef>>,
}

/// No purse holds more of anything, so sums cannot overflow.
pub const MOST_HELD: u32 = 999_999_999;

impl Purse {
    pub fn count(&self, material: Id<MaterialDef>) -> u32 {
        self.materials.get(&material).copied().unwrap_or(0)
    }

    pub fn add_coin(&mut self, coin: u32) {
        self.coin = self.coin.saturating_add(coin).min(MOST_HELD);
    }

    pub fn add_material(&mut self, material: Id<MaterialDef>, count: u32) {
        if count > 0 {
            self.materials.insert(material, self.count(material).saturating_add(count).min(MOST_HELD));
        }
    }

    pub fn add_stack(&mut self, stack: Stack) {
        self.add_material(stack.material, stack.count.0.into());
    }
}

/// What a loot table gives, and what lies on the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loot<T = Item> {
    Coin(u32),
    Material(Stack),
    Plan(Id<PlanDef>),
    Item(T),
}
