//! The order of worlds, classes, rungs and the like, for menus and tests.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

impl Content {
    /// A world, then each that must be won before it, back to one that is open from the start.
    pub fn lineage(&self, world: Id<WorldDef>) -> impl Iterator<Item = Id<WorldDef>> {
        // Loading refuses worlds that wait for one another, so this ends.
        core::iter::successors(Some(world), |&world| self[world].after)
    }

    /// In the order that they open. A new world that waits for none comes after all that were there before it.
    pub fn worlds_in_order(&self) -> Vec<Id<WorldDef>> {
        let mut worlds: Vec<_> = self.worlds.ids().collect();
        worlds.sort_by_key(|&world| {
            let root = self.lineage(world).last().unwrap_or(world);
            (self[root].number, self.lineage(world).count(), self[world].number)
        });
        worlds
    }

    /// The world that a seed code means by `number`.
    pub fn world_numbered(&self, number: u8) -> Option<Id<WorldDef>> {
        self.worlds.iter().find(|(_, world)| world.number == number).map(|(id, _)| id)
    }

    /// By each one's `order`.
    pub fn classes_in_order(&self) -> Vec<Id<ClassDef>> {
        let mut classes: Vec<_> = self.classes.ids().collect();
        classes.sort_by_key(|&class| self[class].order);
        classes
    }

    /// By each one's `order`.
    pub fn schools_in_order(&self) -> Vec<Id<SchoolDef>> {
        let mut schools: Vec<_> = self.schools.ids().collect();
        schools.sort_by_key(|&school| self[school].order);
        schools
    }

    /// The class's own, by each one's `order`.
    pub fn callings_of(&self, class: Id<ClassDef>) -> Vec<Id<CallingDef>> {
        let mut callings: Vec<_> = self.callings.ids().filter(|&id| self[id].class == class).collect();
        callings.sort_by_key(|&calling| self[calling].order);
        callings
    }

    /// By each one's `order`.
    pub fn vows_for(&self, usage: VowUse) -> Vec<Id<VowDef>> {
        let mut vows: Vec<_> = self.vows.ids().filter(|&id| self[id].usage == usage).collect();
        vows.sort_by_key(|&vow| self[vow].order);
        vows
    }

    /// By each one's `order`.
    pub fn unlocks_in_order(&self) -> Vec<Id<UnlockDef>> {
        let mut unlocks: Vec<_> = self.unlocks.ids().collect();
        unlocks.sort_by_key(|&unlock| self[unlock].order);
        unlocks
    }

    /// By each one's `order`.
    pub fn people_in_order(&self) -> Vec<Id<PersonDef>> {
        let mut people: Vec<_> = self.people.ids().collect();
        people.sort_by_key(|&person| self[person].order);
        people
    }

    /// Rung 0 is the game without the ladder, and has no entry.
    pub fn rung_numbered(&self, number: u8) -> Option<Id<RungDef>> {
        self.rungs.iter().find(|(_, rung)| rung.number.0 == number).map(|(id, _)| id)
    }

    pub fn top_rung(&self) -> u8 {
        self.rungs.iter().map(|(_, rung)| rung.number.0).max().unwrap_or(0)
    }

    /// Its whole stack, from the first rung's up.
    pub fn vows_of_rung(&self, number: u8) -> Vec<Id<VowDef>> {
        let rungs = (1..=number).filter_map(|number| self.rung_numbered(number));
        rungs.flat_map(|rung| &self[rung].adds).copied().collect()
    }

    /// Every class in every world, in id order.
    pub fn pairings(&self) -> impl Iterator<Item = (Id<WorldDef>, Id<ClassDef>)> + Clone {
        self.worlds.ids().flat_map(|world| self.classes.ids().map(move |class| (world, class)))
    }
}
