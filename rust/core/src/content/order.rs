//! The order of worlds, classes and schools, for menus and tests.

use alloc::vec::Vec;

use super::{ClassDef, Content, SchoolDef, WorldDef};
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

    /// Every class in every world, in id order.
    pub fn pairings(&self) -> impl Iterator<Item = (Id<WorldDef>, Id<ClassDef>)> + Clone {
        self.worlds.ids().flat_map(|world| self.classes.ids().map(move |class| (world, class)))
    }
}
