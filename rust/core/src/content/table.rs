//! One kind's entries, in id order, with a constant-time look-up.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::id::{Id, Name};

const VACANT: u32 = u32::MAX;

#[derive(Debug)]
pub struct Table<T> {
    entries: Vec<(Id<T>, T)>,
    /// Open addressing, so sparse that nearly every id is in its first slot. It is never iterated.
    slots: Vec<u32>,
}

impl<T> Table<T> {
    pub(super) fn new(entries: BTreeMap<Name, T>) -> Self {
        let entries: Vec<_> = entries.into_iter().map(|(name, def)| (Id::new(name), def)).collect();
        let mut slots = vec![VACANT; (entries.len() * 16 + 1).next_power_of_two()];
        let mask = slots.len() - 1;
        for (index, (id, _)) in entries.iter().enumerate() {
            let mut slot = id.name().spread() & mask;
            while slots[slot] != VACANT {
                slot = (slot + 1) & mask;
            }
            slots[slot] = index as u32;
        }
        Self { entries, slots }
    }

    #[inline]
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        let mask = self.slots.len() - 1;
        let mut slot = id.name().spread() & mask;
        loop {
            let (found, def) = self.entries.get(self.slots[slot] as usize)?;
            if *found == id {
                return Some(def);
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
