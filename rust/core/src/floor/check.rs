//! The first promise: no floor traps you.

use super::{Floor, Mask};
use crate::{
    content::{Content, Terrain},
    geom::{Cell, Rect},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FloorFlaw {
    #[error("the floor at {} cannot be reached from the entry", .0.in_words())]
    CutOff(Cell),
    #[error("the way to the stairs is hidden, or forces damage")]
    NoSafeWay,
    #[error("what opens a gate, at {}, is behind a door or across harm", .0.in_words())]
    KeyOutOfReach(Cell),
    #[error("a room that seals is in pieces, at {}", .0.in_words())]
    SplitRoom(Cell),
}

impl FloorFlaw {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::CutOff(cell) | Self::KeyOutOfReach(cell) | Self::SplitRoom(cell) => Some(cell),
            Self::NoSafeWay => None,
        }
    }
}

impl Floor {
    /// Cells that hurt or spring a trap.
    pub fn harmful(&self, content: &Content) -> Mask {
        let hurts = Terrain::ALL.map(|terrain| if content[terrain.id()].harmful { !0 } else { 0 });
        let mut harm = self.grid.mask(|row| row.terrains(hurts));
        for trap in &self.traps {
            // A body in the middle of the next cell is 16 pixels off, and needs room to waver.
            let reach = i32::from(content[trap.def].senses.0 > 10);
            Rect::around(trap.cell, reach).cells().for_each(|cell| harm.insert(cell));
        }
        harm
    }

    /// Where the hero can walk from the entry unharmed, with every door still shut.
    pub fn safe_reach(&self, content: &Content) -> Mask {
        self.grid.mask(|row| !row.solid | row.seals()).without(&self.harmful(content)).flood(self.entry)
    }

    pub fn check(&self, content: &Content) -> Result<(), FloorFlaw> {
        self.check_joined()?;
        self.check_ways(content, &self.safe_reach(content))?;
        self.check_sealing_rooms(content)
    }

    pub(super) fn check_joined(&self) -> Result<(), FloorFlaw> {
        let walkable = self.grid.mask(|row| !row.solid | row.seals() | row.gates() | row.hidden());
        walkable.stray(self.entry).map_or(Ok(()), |cell| Err(FloorFlaw::CutOff(cell)))
    }

    /// All that terrain and traps can spoil. `safe` is [`Floor::safe_reach`].
    pub(super) fn check_ways(&self, content: &Content, safe: &Mask) -> Result<(), FloorFlaw> {
        let past_gates = || {
            let unhidden = self.grid.mask(|row| !row.solid | row.seals() | row.gates());
            unhidden.without(&self.harmful(content)).flood(self.entry)
        };
        if !safe.has(self.stairs) && !past_gates().has(self.stairs) {
            return Err(FloorFlaw::NoSafeWay);
        }
        let levers = self.props.iter().filter(|prop| prop.sets.is_some()).map(|prop| prop.cell);
        let keepers = self.spawns.iter().filter(|spawn| spawn.sets.is_some()).map(|spawn| spawn.cell);
        levers
            .chain(keepers)
            .find(|&cell| !safe.has(cell))
            .map_or(Ok(()), |cell| Err(FloorFlaw::KeyOutOfReach(cell)))
    }

    pub(super) fn check_sealing_rooms(&self, content: &Content) -> Result<(), FloorFlaw> {
        for room in self.rooms.iter().filter(|room| content[room.def].seals) {
            let inside = self.grid.mask(|row| !row.solid).within(room.rect);
            if let Some(cell) = inside.cells().next().and_then(|start| inside.stray(start)) {
                return Err(FloorFlaw::SplitRoom(cell));
            }
        }
        Ok(())
    }
}
