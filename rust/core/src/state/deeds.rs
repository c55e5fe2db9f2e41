//! What a run counts for feats. No outcome depends on it.

use serde::{Deserialize, Serialize};

use super::{Event, HurtKind, Uid};
use crate::{content::Deed, item::Loot};

const KINDS: usize = Deed::COUNT as usize;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deeds {
    counts: [u32; KINDS],
    /// The hero has taken a blow on this floor.
    is_bloodied: bool,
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
