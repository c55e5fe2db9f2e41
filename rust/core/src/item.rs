//! Things that are carried: gear with its rolls, consumables, and the purse.

mod difference;

use alloc::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::difference::Difference;
use crate::{content::*, geom::TICKS_PER_SECOND, id::Id, rng::Rng};

/// How far a weapon's shots and casts are followed. Content may chain them in a ring.
const DEEPEST_CHAIN: u8 = 4;

/// The copies of an attack that cannot miss the foe that the first is laid on.
fn sure_copies(content: &Content, attack: &AttackDef) -> i64 {
    let smallest_foe = content.monsters.iter().map(|(_, monster)| monster.radius.units()).min().unwrap_or(0);
    match attack.shape {
        Some(Shape::Circle(radius))
            if attack.march.units() == 0 && attack.scatter.units() <= radius.units() + smallest_foe =>
        {
            attack.count.0.into()
        }
        _ => 1,
    }
}

/// The percent of a weapon's damage that these effects deal to one foe whom all of them hit, while their
/// conditions hold.
fn weapon_share(content: &Content, effects: [&[Effect]; 2], depth: u8) -> i64 {
    let Some(deeper) = depth.checked_sub(1) else { return 0 };
    let share = |effect: &Effect| {
        let does = effect.traits();
        let own = match does.harm {
            Some(Harm::Weapon(percent)) => i64::from(percent.0),
            Some(Harm::Points(_) | Harm::Strike(_)) | None => 0,
        };
        let nested = match does.nested {
            Some((Nesting::Maybe(chance), inner)) => {
                weapon_share(content, [inner, &[]], depth) * i64::from(chance.0) / 100
            }
            Some((Nesting::OnOwner | Nesting::OneOf | Nesting::Elsewhere(_), _)) | None => 0,
        };
        own + nested
            + match does.spawns {
                Some(Spawned::Attack(id)) => {
                    sure_copies(content, &content[id])
                        * weapon_share(content, [&content[id].on_hit, &content[id].then], deeper)
                }
                Some(Spawned::Shots(id, count)) => {
                    i64::from(count.0)
                        * weapon_share(content, [&content[id].on_hit, &content[id].then], deeper)
                }
                // These may never touch the foe.
                Some(Spawned::Zone(_) | Spawned::Monsters(..)) | None => 0,
            }
    };
    effects.into_iter().flatten().map(share).sum()
}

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

    /// In tenths: a weapon's blows on one foe, from a hero who stands still and has no other bonus.
    pub fn damage_per_second(&self, content: &Content) -> Option<i64> {
        let weapon = content[self.base].weapon.as_ref()?;
        let (attack, mut stats) = (&content[weapon.attack], self.stats(content));
        stats += &content.rules().hero_stats;
        let crits = stats.crit.0.clamp(0, 100) * stats.crit_power.0 / 100;
        let percents = [(100 + stats.damage.0).max(10), stats.strike_rate(), 100 + crits];
        let blow =
            i64::from(weapon.damage.0) * weapon_share(content, [&attack.on_hit, &attack.then], DEEPEST_CHAIN);
        let hundredths = percents.into_iter().fold(blow, |amount, percent| amount * i64::from(percent) / 100);
        Some(
            hundredths * i64::from(TICKS_PER_SECOND)
                / i64::from(attack.windup.0 + attack.recover.0).max(1)
                / 10,
        )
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
pub enum ItemOrigin {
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
    pub origin: ItemOrigin,
}

impl Item {
    pub fn gear(&self) -> Option<&Gear> {
        match &self.thing {
            Thing::Gear(gear) => Some(gear),
            Thing::Consumable(_) => None,
        }
    }

    /// What it would break into in a run. A starting weapon is free every run, so it breaks into nothing.
    pub fn salvage(&self, content: &Content) -> Option<Stack> {
        self.gear().filter(|_| self.origin == ItemOrigin::Found).map(|gear| gear.salvage(content))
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
