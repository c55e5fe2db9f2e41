//! A set of cells, one word to a row, so that floods and sight work on whole rows at once.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::geom::{Cell, Rect};

pub const MOST_COLS: i32 = 64;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mask(pub Vec<u64>);

/// The bit of a column; none if it is off the floor.
pub fn bit(col: i32) -> u64 {
    1_u64.checked_shl(col as u32).unwrap_or(0)
}

/// The bits from column `first` to `last`.
pub fn span(first: i32, last: i32) -> u64 {
    let below = |col: i32| bit(col.clamp(0, MOST_COLS)).wrapping_sub(1);
    below(last + 1) & !below(first)
}

/// Spreads `seeds` sideways through the runs of `open` that hold them.
fn fill_runs(seeds: u64, open: u64) -> u64 {
    let upward = |seeds: u64, open: u64| (open.wrapping_add(seeds) ^ open) & open | seeds;
    upward(seeds, open) | upward(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}

impl Mask {
    pub fn empty(rows: i32) -> Self {
        Self(vec![0; rows as usize])
    }

    pub fn row(&self, row: i32) -> u64 {
        self.0.get(row as usize).copied().unwrap_or(0)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.row(cell.row) & bit(cell.col) != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        if let Some(row) = self.0.get_mut(cell.row as usize) {
            *row |= bit(cell.col);
        }
    }

    pub fn remove(&mut self, cell: Cell) {
        if let Some(row) = self.0.get_mut(cell.row as usize) {
            *row &= !bit(cell.col);
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.0.iter().zip(0..).flat_map(|(&bits, row)| {
            let rest = core::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            rest.take_while(|&bits| bits != 0).map(move |bits| Cell::new(bits.trailing_zeros() as i32, row))
        })
    }

    pub fn within(mut self, rect: Rect) -> Self {
        let (first, last) = (rect.corner, rect.last());
        for (bits, row) in self.0.iter_mut().zip(0..) {
            *bits &= if (first.row..=last.row).contains(&row) { span(first.col, last.col) } else { 0 };
        }
        self
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(bits, other)| *bits &= !other);
        self
    }

    /// The cells of this set that can be walked to from `start`, with no diagonal steps.
    pub fn flood(&self, start: Cell) -> Self {
        let rows = self.0.len() as i32;
        let mut reached = Self::empty(rows);
        reached.insert(start);
        let mut grew = true;
        while grew {
            grew = false;
            for row in (0..rows).rev().chain(0..rows) {
                let (open, had) = (self.row(row), reached.row(row));
                let seeds = (had | reached.row(row - 1) | reached.row(row + 1)) & open;
                if seeds != had || row == start.row {
                    reached.0[row as usize] = fill_runs(seeds, open);
                    grew |= reached.row(row) != had;
                }
            }
        }
        reached
    }

    /// A cell that cannot be walked to from the rest, if the set is in pieces.
    pub fn stray(&self, start: Cell) -> Option<Cell> {
        self.clone().without(&self.flood(start)).cells().next()
    }
}
