//! What dealt a run's damage and where its wax went, for the forecast and the end screen.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Blame;
use crate::geom::TICKS_PER_SECOND;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// From the top, as far as the run has come.
    pub floors: Vec<FloorLedger>,
    /// Damage to foes, by what dealt it.
    pub dealt: Vec<(Blame, u32)>,
}

/// All but `dealt` are ticks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloorLedger {
    /// In which a foe hunted the hero.
    pub fighting: u32,
    /// Of those, the ones with no wax.
    pub dark: u32,
    pub burnt: u32,
    /// On offers and choices.
    pub spent: u32,
    /// From anywhere but the stairs.
    pub found: u32,
    /// Damage to foes, as its numbers were shown: a last blow counts whole.
    pub dealt: u32,
}

impl FloorLedger {
    pub fn damage_per_second(&self) -> u32 {
        let rate = u64::from(self.dealt) * u64::from(TICKS_PER_SECOND) / u64::from(self.fighting.max(1));
        rate.try_into().unwrap_or(u32::MAX)
    }

    /// The wax that its fights took, or would have if there had been enough.
    pub fn cost(&self) -> u32 {
        if self.burnt + self.dark == 0 { self.fighting } else { self.burnt + self.dark }
    }
}

impl Ledger {
    pub fn floor(&self, depth: u8) -> FloorLedger {
        self.floors.get(usize::from(depth) - 1).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn floor_mut(&mut self, depth: u8) -> &mut FloorLedger {
        if self.floors.len() < depth.into() {
            self.floors.resize(depth.into(), FloorLedger::default());
        }
        &mut self.floors[usize::from(depth) - 1]
    }

    pub fn fight_ticks(&self) -> u32 {
        self.floors.iter().fold(0, |sum, floor| sum.saturating_add(floor.fighting))
    }

    pub(crate) fn credit(&mut self, depth: u8, dealer: Blame, amount: u32) {
        let floor = self.floor_mut(depth);
        floor.dealt = floor.dealt.saturating_add(amount);
        match self.dealt.iter_mut().find(|(known, _)| *known == dealer) {
            Some((_, sum)) => *sum = sum.saturating_add(amount),
            None => self.dealt.push((dealer, amount)),
        }
    }
}
