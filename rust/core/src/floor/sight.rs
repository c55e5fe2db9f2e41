//! What can be seen from a cell: a disc, less a ready-made shadow for each wall in it.

use super::{Grid, Mask, span};
use crate::geom::{Cell, Rect};

const FARTHEST: i32 = 9;
const SIDE: usize = 2 * FARTHEST as usize + 1;
const FULL_ROW: u32 = (1 << SIDE) - 1;

/// One bit a cell, about the viewer. The spare row rounds it up for vector instructions.
type Window = [u32; SIDE + 1];

/// A window with three rows to a word, so that one is laid over another in few steps.
type Packed = [u64; (SIDE + 1).div_ceil(3)];

/// For a wall at each offset, the cells whose centres it hides from the viewer's centre.
static SHADOWS: [[Packed; SIDE]; SIDE] = {
    let mut shadows = [[[0; _]; SIDE]; SIDE];
    let mut wall = 0;
    while wall < SIDE * SIDE {
        let (wall_x, wall_y) = ((wall % SIDE) as i32 - FARTHEST, (wall / SIDE) as i32 - FARTHEST);
        let mut cell = 0;
        while cell < SIDE * SIDE {
            let (x, y) = ((cell % SIDE) as i32 - FARTHEST, (cell / SIDE) as i32 - FARTHEST);
            let between = wall_x * (x - wall_x) >= 0 && wall_y * (y - wall_y) >= 0;
            if cell != wall && between && 2 * (x * wall_y - y * wall_x).abs() < x.abs() + y.abs() {
                shadows[wall / SIDE][wall % SIDE][cell / (3 * SIDE)] |= 1 << (cell % (3 * SIDE));
            }
            cell += 1;
        }
        wall += 1;
    }
    shadows
};

static DISCS: [Window; FARTHEST as usize + 1] = {
    let mut discs = [[0; SIDE + 1]; FARTHEST as usize + 1];
    let mut index = 0;
    while index < discs.len() * SIDE * SIDE {
        let (radius, cell) = ((index / (SIDE * SIDE)) as i32, index % (SIDE * SIDE));
        let (x, y) = ((cell % SIDE) as i32 - FARTHEST, (cell / SIDE) as i32 - FARTHEST);
        if x * x + y * y <= radius * radius + radius {
            discs[radius as usize][cell / SIDE] |= 1 << (cell % SIDE);
        }
        index += 1;
    }
    discs
};

/// Each cell that is in `cells` or touches one that is.
#[inline]
fn widened(cells: &Window) -> Window {
    let wide = cells.map(|row| row | row << 1 | row >> 1);
    core::array::from_fn(|row| wide[row] | wide[row.saturating_sub(1)] | wide[(row + 1).min(SIDE)])
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sight {
    corner: Cell,
    window: Window,
    /// A room and its walls, seen whole whatever stands in the way.
    lit: Option<Rect>,
}

impl Sight {
    pub fn from(grid: &Grid, viewer: Cell, radius: i32) -> Self {
        let corner = viewer.offset(-FARTHEST, -FARTHEST);
        let disc = &DISCS[radius.clamp(2, FARTHEST) as usize];
        let (left, right) = ((-corner.col).max(0), corner.col.max(0));
        let clear: Window = core::array::from_fn(|row| {
            (!grid.row(corner.row + row as i32).opaque << left >> right) as u32 & FULL_ROW & disc[row]
        });
        let near_clear = widened(&clear);
        let mut dark = Packed::default();
        for row in 0..SIDE {
            // Rock that touches no clear cell hides nothing more than the rock before it.
            let mut walls = near_clear[row] & !clear[row] & disc[row];
            while walls != 0 {
                let shadow = &SHADOWS[row][walls.trailing_zeros() as usize];
                dark = core::array::from_fn(|word| dark[word] | shadow[word]);
                walls &= walls - 1;
            }
        }
        let seen: Window =
            core::array::from_fn(|row| clear[row] & !(dark[row / 3] >> (row % 3 * SIDE)) as u32);
        let near_seen = widened(&seen);
        Self {
            corner,
            lit: None,
            window: core::array::from_fn(|row| seen[row] | near_seen[row] & !clear[row] & disc[row]),
        }
    }

    pub fn with_lit(self, lit: Option<Rect>) -> Self {
        Self { lit, ..self }
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        let bits = self.window.get((cell.row - self.corner.row) as usize).copied().unwrap_or(0);
        bits.checked_shr((cell.col - self.corner.col) as u32).is_some_and(|bits| bits & 1 != 0)
            || self.lit.is_some_and(|lit| lit.contains(cell))
    }

    pub fn remember(&self, grid: &Grid, seen: &mut Mask) {
        if let Some(lit) = self.lit {
            let (inside, cols) = (lit.grown(-1), span(lit.corner.col, lit.last().col));
            let clear = |row: i32| {
                let is_inside = (inside.corner.row..=inside.last().row).contains(&row);
                if is_inside { !grid.row(row).opaque & span(inside.corner.col, inside.last().col) } else { 0 }
            };
            // Rock that faces no floor stays unknown, so that a round room is round on the map.
            for (known, row) in
                seen.0.iter_mut().zip(0..).skip(lit.corner.row as usize).take(lit.rows as usize)
            {
                let near = clear(row - 1) | clear(row) | clear(row + 1);
                *known |= (near | near << 1 | near >> 1) & cols;
            }
        }
        for (&bits, row) in self.window.iter().zip(self.corner.row..) {
            if let Some(known) = seen.0.get_mut(row as usize) {
                *known |= (u128::from(bits) << (self.corner.col + FARTHEST) >> FARTHEST) as u64;
            }
        }
    }
}
