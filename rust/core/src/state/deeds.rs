//! What a run counts for feats. No outcome depends on it.

use serde::{Deserialize, Serialize};

use super::{Event, HurtKind, Uid};
use crate::{
    content::{
        Deed,
        named_set::{load_numbers, store_numbers},
    },
    item::Loot,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deeds {
    #[serde(serialize_with = "store_numbers::<Deed, _>", deserialize_with = "load_numbers::<Deed, _, _>")]
    counts: [u32; Deed::ALL.len()],
    /// The hero has taken a blow on this floor.
    is_bloodied: bool,
}

// Derived, it would stop compiling at the thirty-third deed.
impl Default for Deeds {
    fn default() -> Self {
        Self { counts: [0; _], is_bloodied: false }
    }
}

impl Deeds {
    pub fn of(&self, deed: Deed) -> u32 {
        self.counts[deed as usize]
    }

    pub(crate) fn add(&mut self, deed: Deed, count: u32) {
        self.counts[deed as usize] = self.of(deed).saturating_add(count);
    }

    pub(crate) fn witness(&mut self, event: &Event) {
        let deed = match *event {
            Event::Dodged => Deed::Dodges,
            Event::Blocked { actor: Uid::HERO, .. } => Deed::Blocks,
            Event::AbilityUsed => Deed::Abilities,
            Event::Overheated => Deed::Overheats,
            Event::Drank => Deed::Draughts,
            Event::Used { .. } => Deed::Uses,
            Event::Salvaged { .. } => Deed::Salvages,
            Event::PassageFound { .. } => Deed::Passages,
            Event::GateOpened { .. } => Deed::Gates,
            Event::Hurt { kind: HurtKind::Critical, .. } => Deed::Crits,
            Event::Died { boss: true, .. } if !self.is_bloodied => Deed::CleanBosses,
            Event::Took { loot: Loot::Coin(coin), .. } => return self.add(Deed::Coin, coin),
            Event::Hurt { actor: Uid::HERO, kind: HurtKind::Blow, .. } => {
                self.is_bloodied = true;
                return;
            }
            Event::FloorEntered { depth: 2.. } => {
                let was_clean = !core::mem::take(&mut self.is_bloodied);
                return self.add(Deed::CleanFloors, was_clean.into());
            }
            _ => return,
        };
        self.add(deed, 1);
    }
}
