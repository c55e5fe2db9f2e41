//! What a run starts from.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{content::*, id::Id, item::Gear};

/// All that decides a run, besides its commands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub world: Id<WorldDef>,
    pub class: Id<ClassDef>,
    /// Brought from the Haven: at most one for each slot.
    pub gear: Vec<Gear>,
    pub supplies: Vec<Id<ConsumableDef>>,
    pub traits: Vec<Id<TraitDef>>,
    pub odds: u8,
    pub vows: Vec<Id<VowDef>>,
    /// The easier mode.
    pub gentle: bool,
    /// The player has yet to get below a first floor, which is therefore a plain one.
    pub newcomer: bool,
}

impl Setup {
    /// With nothing brought.
    pub fn fresh(world: Id<WorldDef>, class: Id<ClassDef>, seed: u64) -> Self {
        Self {
            seed,
            world,
            class,
            gear: Vec::new(),
            supplies: Vec::new(),
            traits: Vec::new(),
            odds: 0,
            vows: Vec::new(),
            gentle: false,
            newcomer: false,
        }
    }

    /// In the world's expected gear.
    pub fn expected(content: &Content, world: Id<WorldDef>, class: Id<ClassDef>, seed: u64) -> Self {
        let expected = &content[world].expected;
        let first_for =
            |slot| expected.gear.iter().find(|&&id| content[id].slot == slot && content[id].suits(class));
        let gear =
            Slot::ALL.into_iter().filter_map(first_for).map(|&id| Gear::plain(content, id, expected.level.0));
        Self {
            gear: gear.collect(),
            traits: expected.traits.iter().copied().filter(|&id| content[id].class == class).collect(),
            odds: expected.odds.0,
            ..Self::fresh(world, class, seed)
        }
    }

    /// Every entry that this names.
    pub fn keys(&self) -> Vec<Key> {
        let Self { seed: _, world, class, gear, supplies, traits, odds: _, vows, gentle: _, newcomer: _ } =
            self;
        let mut keys: Vec<Key> = alloc::vec![(*world).into(), (*class).into()];
        for Gear { base, rarity: _, affixes, level: _ } in gear {
            keys.push((*base).into());
            keys.extend(affixes.iter().flatten().map(|&id| Key::from(id)));
        }
        keys.extend(supplies.iter().map(|&id| Key::from(id)));
        keys.extend(traits.iter().map(|&id| Key::from(id)));
        keys.extend(vows.iter().map(|&id| Key::from(id)));
        keys
    }

    /// Whether content has all that this names, and the class can use it.
    pub fn check(&self, content: &Content) -> Result<(), BadSetup> {
        if let Some(key) = self.keys().into_iter().find(|&key| content.entry(key).is_none()) {
            return Err(BadSetup::Unknown(key));
        }
        let rules = content.rules();
        let in_slot = |slot| self.gear.iter().filter(|gear| content[gear.base].slot == slot).count();
        let fits = Slot::ALL.into_iter().all(|slot| in_slot(slot) <= 1)
            && self.gear.iter().all(|gear| content[gear.base].suits(self.class))
            && self.traits.iter().all(|&id| content[id].class == self.class)
            && self.traits.iter().enumerate().all(|(place, id)| !self.traits[..place].contains(id))
            && self.vows.iter().enumerate().all(|(place, id)| !self.vows[..place].contains(id))
            && self.supplies.len() <= rules.bag.0.into()
            && usize::from(self.odds) <= rules.odds.len();
        if fits { Ok(()) } else { Err(BadSetup::Unfit) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    #[error("content has no {0}")]
    Unknown(Key),
    #[error("the class cannot bring that gear, those supplies, those traits, those odds or those vows")]
    Unfit,
}
