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
#[inline]
pub fn span(first: i32, last: i32) -> u64 {
    let below = |col: i32| bit(col.clamp(0, MOST_COLS)).wrapping_sub(1);
    below(last + 1) & !below(first)
}

/// Spreads `seeds` sideways through the runs of `open` that hold them.
fn fill_runs(seeds: u64, mut open: u64) -> u64 {
    let mut filled = 0;
    while seeds & open != 0 {
        let rest = open & open.wrapping_add(open & open.wrapping_neg());
        let lowest_run = open ^ rest;
        filled |= if seeds & lowest_run != 0 { lowest_run } else { 0 };
        open = rest;
    }
    filled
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
        let cols = span(first.col, last.col);
        for (row, bits) in self.0.iter_mut().enumerate() {
            *bits &= if (first.row..=last.row).contains(&(row as i32)) { cols } else { 0 };
        }
        self
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(bits, other)| *bits &= !other);
        self
    }

    /// The cells of this set that can be walked to from `start`, with no diagonal steps.
    pub fn flood(&self, start: Cell) -> Self {
        let mut reached = Self::empty(self.0.len() as i32);
        if !self.has(start) {
            return reached;
        }
        let home = start.row as usize;
        reached.0[home] = fill_runs(bit(start.col), self.0[home]);
        // Rows above `row` and below `last` have nothing to gain from their neighbours.
        let (mut row, mut last) = (home.saturating_sub(1), home + 1);
        while row <= last && row < self.0.len() {
            let beside = |row: usize| reached.0.get(row).copied().unwrap_or(0);
            let seeds = (beside(row.wrapping_sub(1)) | beside(row + 1)) & self.0[row] & !reached.0[row];
            if seeds == 0 {
                row += 1;
            } else {
                reached.0[row] |= fill_runs(seeds, self.0[row]);
                (row, last) = (row.saturating_sub(1), last.max(row + 1));
            }
        }
        reached
    }

    /// A cell that cannot be walked to from the rest, if the set is in pieces.
    pub fn stray(&self, start: Cell) -> Option<Cell> {
        let reached = self.flood(start);
        if reached == *self { None } else { self.clone().without(&reached).cells().next() }
    }
}
