//! What the hero's picks add up to: ranks, slots, schools, and what feeds what.

use alloc::vec::Vec;

use super::{Hero, PerkId, Setup};
use crate::{content::*, id::Id, item::Item};

impl Hero {
    /// The charms held that have a higher rank.
    pub fn rankable(&self, content: &Content) -> impl Iterator<Item = Id<CharmDef>> {
        self.held().filter(|&(id, rank)| rank < content.top_rank(id)).map(|(id, _)| id)
    }

    /// 0 for one that is not held.
    pub fn rank_of(&self, charm: Id<CharmDef>) -> u8 {
        self.charms.iter().filter(|&&held| held == charm).count().min(TOP_RANK.into()) as u8
    }

    /// Each charm once, with its rank, in the order first taken.
    pub fn held(&self) -> impl Iterator<Item = (Id<CharmDef>, u8)> + Clone {
        let firsts = self.charms.iter().enumerate().filter(|&(place, id)| !self.charms[..place].contains(id));
        firsts.map(|(_, &id)| (id, self.rank_of(id)))
    }

    /// Those that take a slot.
    pub fn slotted<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (Id<CharmDef>, u8)> + Clone {
        self.held().filter(|&(id, _)| content[id].takes_slot())
    }

    /// Whether taking the charm would need a slot that is not there.
    pub fn must_replace_for(&self, content: &Content, setup: &Setup, charm: Id<CharmDef>) -> bool {
        content[charm].takes_slot()
            && !self.charms.contains(&charm)
            && self.slotted(content).count() >= setup.slots(content).into()
    }

    pub fn picks_in(&self, content: &Content, school: Id<SchoolDef>) -> u8 {
        self.charms.iter().filter(|&&id| content[id].school == Some(school)).count() as u8
    }

    /// The school with the most picks. Of equals, the one picked from first.
    pub fn largest_school(&self, content: &Content) -> Option<Id<SchoolDef>> {
        let schools = self.charms.iter().filter_map(|&id| content[id].school);
        schools.rev().max_by_key(|&school| self.picks_in(content, school))
    }

    pub fn has_school(&self, school: Id<SchoolDef>) -> bool {
        self.schools.is_empty() || self.schools.contains(&school)
    }

    pub fn stored(&self, keyword: Id<KeywordDef>) -> u8 {
        self.counters.iter().find(|counter| counter.0 == keyword).map_or(0, |counter| counter.1)
    }

    /// Where the hero's perks come from, each with its rank, in the order that their triggers run.
    pub fn perks<'a>(&'a self, content: &'a Content, setup: &'a Setup) -> impl Iterator<Item = (PerkId, u8)> {
        let worn = self.worn.iter().flatten().filter_map(Item::gear).flat_map(|gear| {
            let affixes = gear.affixes.iter().flatten().map(|&id| PerkId::Affix(id));
            [PerkId::Gear(gear.base)].into_iter().chain(affixes)
        });
        let charms = self.held().flat_map(|(id, rank)| {
            let is_mastered = rank == TOP_RANK && content.get(id.mastery()).is_some();
            [(PerkId::Charm(id), rank)].into_iter().chain(is_mastered.then_some((PerkId::Mastery(id), 1)))
        });
        let before = [PerkId::Class(setup.class)].into_iter().chain(setup.calling.map(PerkId::Calling));
        let before = before.chain(setup.traits.iter().map(|&id| PerkId::Trait(id)));
        let after = self.blessings.iter().map(|&id| PerkId::Blessing(id));
        let after = after.chain(setup.vows.iter().map(|&id| PerkId::VowOnHero(id)));
        before.chain(worn).map(|id| (id, 1)).chain(charms).chain(after.map(|id| (id, 1)))
    }

    /// The keywords that something held gives.
    pub fn keywords(&self, content: &Content, setup: &Setup) -> Vec<Id<KeywordDef>> {
        let mut given: Vec<_> =
            self.perks(content, setup).flat_map(|(id, _)| &id.perk(content).gives).copied().collect();
        given.sort_unstable();
        given.dedup();
        given
    }

    /// Takes a charm, or its next rank. One that it replaces leaves it its rank.
    pub fn pick(&mut self, content: &Content, charm: Id<CharmDef>, replaced: Option<Id<CharmDef>>) {
        let Some(replaced) = replaced else { return self.charms.push(charm) };
        let mut ranks = content.top_rank(charm);
        self.charms.retain_mut(|held| {
            if *held != replaced {
                return true;
            }
            *held = charm;
            ranks.checked_sub(1).inspect(|&left| ranks = left).is_some()
        });
    }
}
