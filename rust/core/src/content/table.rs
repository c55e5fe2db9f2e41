//! One kind's entries, in id order, with a constant-time look-up.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::id::{Id, Name};

#[derive(Debug)]
pub struct Table<T> {
    entries: Vec<(Id<T>, T)>,
    /// Open addressing, so sparse that nearly every id is in its first slot. It is never iterated.
    slots: Vec<(Option<Name>, u32)>,
}

impl<T> Table<T> {
    pub(super) fn new(entries: BTreeMap<Name, T>) -> Self {
        let entries: Vec<_> = entries.into_iter().map(|(name, def)| (Id::new(name), def)).collect();
        let mut slots = vec![(None, 0); (entries.len() * 8 + 1).next_power_of_two()];
        let mask = slots.len() - 1;
        for (index, (id, _)) in entries.iter().enumerate() {
            let mut slot = id.name().spread() & mask;
            while slots[slot].0.is_some() {
                slot = (slot + 1) & mask;
            }
            slots[slot] = (Some(id.name()), index as u32);
        }
        Self { entries, slots }
    }

    #[inline]
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        let mask = self.slots.len() - 1;
        let mut slot = id.name().spread() & mask;
        loop {
            let (found, index) = self.slots[slot];
            if found? == id.name() {
                return Some(&self.entries[index as usize].1);
            }
            slot = (slot + 1) & mask;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        self.entries.iter().map(|(id, def)| (*id, def))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<T>> + Clone {
        self.entries.iter().map(|entry| entry.0)
    }
}
