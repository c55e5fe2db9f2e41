//! What changes when one piece of gear takes another's place.

use alloc::vec::Vec;

use super::Gear;
use crate::content::*;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    /// What each stat gains, or loses if it is negative.
    pub stats: Stats,
    /// The same for a weapon's damage a second.
    pub tenths_per_second: i64,
    /// The gear and affixes that go, of those that do more than add to stats.
    pub rules_lost: Vec<Key>,
    pub rules_gained: Vec<Key>,
}

/// The parts of a piece that stats cannot tell of: a weapon's way of striking, an edge or a trigger.
fn rules_of(content: &Content, gear: &Gear) -> Vec<Key> {
    let has_rules = |perk: &Perk| !perk.edges.is_empty() || !perk.triggers.is_empty();
    let def = &content[gear.base];
    let base = (def.weapon.is_some() || has_rules(&def.perk)).then(|| gear.base.into());
    let affixes = gear.affixes.into_iter().flatten().filter(|&affix| has_rules(&content[affix].perk));
    base.into_iter().chain(affixes.map(Key::from)).collect()
}

impl Difference {
    /// Of wearing `gear` in the place of `worn`, which is `None` for an empty slot.
    pub fn between(content: &Content, worn: Option<&Gear>, gear: &Gear) -> Self {
        let mut stats = gear.stats(content);
        stats += &worn.map(|worn| worn.stats(content)).unwrap_or_default().times(-1);
        let rate = |gear: &Gear| gear.damage_per_second(content).unwrap_or(0);
        let had = worn.map(|worn| rules_of(content, worn)).unwrap_or_default();
        let has = rules_of(content, gear);
        Self {
            stats,
            tenths_per_second: rate(gear) - worn.map_or(0, rate),
            rules_lost: had.iter().copied().filter(|rule| !has.contains(rule)).collect(),
            rules_gained: has.iter().copied().filter(|rule| !had.contains(rule)).collect(),
        }
    }

    /// Something is gained and nothing is lost. Any trade is left to the player's judgement.
    pub fn is_better(&self) -> bool {
        let changes = || self.stats.each().map(|(_, change)| change.into()).chain([self.tenths_per_second]);
        let gains = !self.rules_gained.is_empty() || changes().any(|change| change > 0);
        gains && self.rules_lost.is_empty() && changes().all(|change| change >= 0)
    }
}
