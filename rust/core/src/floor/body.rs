//! How a body moves among walls. Every walk, dash, push and pull goes through here, so none can
//! pass through a wall or end inside one.

use super::{Grid, mask::bit};
use crate::geom::{CELL, Cell, PIXEL, Vec2};

/// Half the side of every body's box. It is under half a cell, so a body fits wherever a cell is open.
pub const HALF_BODY: i32 = 5 * PIXEL;
/// A body that meets a wall is eased round its corner if this much sideways would clear it.
const EASING: i32 = 11 * PIXEL;
/// Longer moves are cut into steps, so that nothing tunnels.
const LONGEST_STEP: i32 = 6 * PIXEL;

/// The first and last cell that a body at `at` overlaps.
#[inline]
pub fn footprint(at: Vec2) -> (Cell, Cell) {
    ((at - Vec2::new(HALF_BODY, HALF_BODY)).cell(), (at + Vec2::new(HALF_BODY - 1, HALF_BODY - 1)).cell())
}

/// How far along one axis a body at `at` can go before the next cell edge on that side.
fn slack(at: i32, sign: i32) -> i32 {
    (-(at * sign + HALF_BODY)).rem_euclid(CELL)
}

impl Grid {
    #[inline]
    pub fn fits(&self, at: Vec2) -> bool {
        let (first, last) = footprint(at);
        first.col >= 0
            && (self.row(first.row).solid | self.row(last.row).solid) & (bit(first.col) | bit(last.col)) == 0
    }

    /// Moves `distance` along one axis, stopping flush against a wall.
    fn advance(&self, from: Vec2, axis: Vec2, distance: i32) -> Vec2 {
        let go = |distance: i32| from + Vec2::new(axis.x * distance, axis.y * distance);
        if self.fits(go(distance)) {
            return go(distance);
        }
        let room = slack(from.x * axis.x + from.y * axis.y, distance.signum());
        go(room.min(distance.abs()) * distance.signum())
    }

    fn step(&self, from: Vec2, offset: Vec2) -> Vec2 {
        if self.fits(from + offset) {
            return from + offset;
        }
        self.advance(self.advance(from, Vec2::new(1, 0), offset.x), Vec2::new(0, 1), offset.y)
    }

    /// Where a body ends if it is moved by `offset`, sliding along any wall that it meets.
    pub fn slide(&self, from: Vec2, offset: Vec2) -> Vec2 {
        let steps = offset.x.abs().max(offset.y.abs()) / LONGEST_STEP + 1;
        if steps == 1 {
            return self.step(from, offset);
        }
        (0..steps)
            .fold(from, |at, done| self.step(at, offset.scaled(done + 1, steps) - offset.scaled(done, steps)))
    }

    /// Like [`Grid::slide`], for a body that walks: it is also eased round corners and into doorways.
    #[inline]
    pub fn walk(&self, from: Vec2, stride: Vec2) -> Vec2 {
        let is_one_step = stride.x.unsigned_abs().max(stride.y.unsigned_abs()) < LONGEST_STEP as u32;
        if is_one_step && self.fits(from + stride) { from + stride } else { self.ease(from, stride) }
    }

    fn ease(&self, from: Vec2, stride: Vec2) -> Vec2 {
        let slid = self.slide(from, stride);
        if slid == from + stride {
            return slid;
        }
        let (ahead, aside) = if stride.x.abs() >= stride.y.abs() {
            (Vec2::new(1, 0), Vec2::new(0, 1))
        } else {
            (Vec2::new(0, 1), Vec2::new(1, 0))
        };
        let along = |axis: Vec2, offset: Vec2| offset.x * axis.x + offset.y * axis.y;
        let (wanted, drift) = (along(ahead, stride), along(aside, stride));
        let lost = wanted.abs() - along(ahead, slid - from).abs();
        if lost == 0 {
            return slid;
        }
        let nudge = Vec2::new(ahead.x * wanted.signum(), ahead.y * wanted.signum());
        let opening = [-1, 1]
            .into_iter()
            // Never against a thumb that is plainly steering the other way.
            .filter(|side| drift * side * 2 > -wanted.abs())
            .map(|side| (side, (-(along(aside, slid) * side - HALF_BODY)).rem_euclid(CELL)))
            .filter(|&(side, shift)| {
                let shifted = slid + Vec2::new(aside.x * side * shift, aside.y * side * shift);
                shift <= EASING && self.fits(shifted) && self.fits(shifted + nudge)
            })
            .min_by_key(|&(_, shift)| shift);
        let Some((side, shift)) = opening else { return slid };
        // Easing spends only the speed that the wall took.
        let spare = (stride.length() - (slid - from).length()).max(0) + (-drift * side).max(0) * 2;
        let eased = self.advance(slid, aside, side * shift.min(spare));
        self.advance(eased, ahead, (spare - shift).clamp(0, lost) * wanted.signum())
    }
}
