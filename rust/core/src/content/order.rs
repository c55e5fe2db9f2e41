//! The order of worlds and classes, for menus, seed codes and tests.

use alloc::vec::Vec;

use super::{ClassDef, Content, WorldDef};
use crate::id::Id;

impl Content {
    /// A world, then each that must be won before it, back to one that is open from the start.
    pub fn lineage(&self, world: Id<WorldDef>) -> impl Iterator<Item = Id<WorldDef>> {
        // Loading refuses worlds that wait for one another, so this ends.
        core::iter::successors(Some(world), |&world| self[world].after)
    }

    /// In the order that they open, so a world added at the end changes no seed code.
    pub fn worlds_in_order(&self) -> Vec<Id<WorldDef>> {
        let mut worlds: Vec<_> = self.worlds.ids().collect();
        worlds.sort_by_key(|&world| self.lineage(world).count());
        worlds
    }

    /// By each one's `order`.
    pub fn classes_in_order(&self) -> Vec<Id<ClassDef>> {
        let mut classes: Vec<_> = self.classes.ids().collect();
        classes.sort_by_key(|&class| self[class].order);
        classes
    }

    /// Every class in every world, in id order.
    pub fn pairings(&self) -> impl Iterator<Item = (Id<WorldDef>, Id<ClassDef>)> + Clone {
        self.worlds.ids().flat_map(|world| self.classes.ids().map(move |class| (world, class)))
    }
}
