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
    /// All that it is under: its rung's, those sworn besides, or a daily's twist.
    pub vows: Vec<Id<VowDef>>,
    /// The easier mode.
    pub gentle: bool,
    /// The player has yet to get below a first floor, which is therefore a plain one.
    pub newcomer: bool,
    pub rung: u8,
    pub calling: Option<Id<CallingDef>>,
    pub pool: Pool,
    /// The picks that it begins with: one charm, as often as its rank.
    pub keepsake: Vec<Id<CharmDef>>,
    /// Those of its world's who have yet to be rescued.
    pub captives: Vec<Id<PersonDef>>,
}

/// What a run may draw. The default is all that there is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub shut_schools: Vec<Id<SchoolDef>>,
    pub shut_charms: Vec<Id<CharmDef>>,
    /// Always drawn, and in the first offer.
    pub favoured: Vec<Id<SchoolDef>>,
}

impl Pool {
    /// All that there is for the class, but what the unlocks that are not `is_open` give.
    pub fn with(content: &Content, class: Id<ClassDef>, is_open: impl Fn(Id<UnlockDef>) -> bool) -> Self {
        let mut pool = Self::default();
        for (_, unlock) in content.unlocks.iter().filter(|&(id, _)| !is_open(id)) {
            match unlock.gives {
                Opening::School(school) => pool.shut_schools.push(school),
                Opening::Charm(charm) if content[charm].is_for(class) => pool.shut_charms.push(charm),
                _ => {}
            }
        }
        pool
    }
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
            rung: 0,
            calling: None,
            pool: Pool::default(),
            keepsake: Vec::new(),
            captives: Vec::new(),
        }
    }

    /// On a rung, whose vows come before any that it has besides.
    pub fn on_rung(mut self, content: &Content, rung: u8) -> Self {
        let mut vows = content.vows_of_rung(rung);
        self.vows.retain(|vow| !vows.contains(vow));
        vows.append(&mut self.vows);
        Self { rung, vows, ..self }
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
        let Self {
            seed: _,
            world,
            class,
            gear,
            supplies,
            traits,
            odds: _,
            vows,
            gentle: _,
            newcomer: _,
            rung: _,
            calling,
            pool: Pool { shut_schools, shut_charms, favoured },
            keepsake,
            captives,
        } = self;
        let mut keys: Vec<Key> = alloc::vec![(*world).into(), (*class).into()];
        for Gear { base, rarity: _, affixes, level: _ } in gear {
            keys.push((*base).into());
            keys.extend(affixes.iter().flatten().map(|&id| Key::from(id)));
        }
        keys.extend(supplies.iter().map(|&id| Key::from(id)));
        keys.extend(traits.iter().map(|&id| Key::from(id)));
        keys.extend(vows.iter().map(|&id| Key::from(id)));
        keys.extend(calling.map(Key::from));
        keys.extend(shut_schools.iter().chain(favoured).map(|&id| Key::from(id)));
        keys.extend(shut_charms.iter().chain(keepsake).map(|&id| Key::from(id)));
        keys.extend(captives.iter().map(|&id| Key::from(id)));
        keys
    }

    /// Whether it could be offered the charm, or bring it, as far as its class, calling and unlocks go.
    pub fn may_hold(&self, content: &Content, charm: Id<CharmDef>) -> bool {
        content[charm].is_for(self.class)
            && !self.pool.shut_charms.contains(&charm)
            && self.calling.is_none_or(|calling| !content[calling].bars.contains(&charm))
    }

    fn has_fit_keepsake(&self, content: &Content) -> bool {
        self.keepsake.first().is_none_or(|&charm| {
            self.keepsake.iter().all(|&pick| pick == charm)
                && self.keepsake.len() <= content.top_rank(charm).into()
                && content[charm].takes_slot()
        })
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
            && usize::from(self.odds) <= rules.odds.len()
            && self.rung <= content.top_rung()
            && self.calling.is_none_or(|id| content[id].class == self.class)
            && self.has_fit_keepsake(content);
        if fits { Ok(()) } else { Err(BadSetup::Unfit) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    #[error("content has no {0}")]
    Unknown(Key),
    #[error(
        "the class cannot bring that gear, those supplies, traits, odds or vows, or that rung, calling or keepsake"
    )]
    Unfit,
}
