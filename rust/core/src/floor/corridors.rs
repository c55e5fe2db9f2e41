//! Corridors: one or two straight legs that meet each of their rooms squarely, and keep clear of all else.

use core::ops::RangeInclusive;

use super::{Grid, Room, Tile};
use crate::{
    content::*,
    geom::{Cell, Rect},
    rng::Rng,
};

/// Cells across any corridor or doorway: the widest ordinary figure, with room to pass it.
pub const CORRIDOR_WIDTH: i32 = 3;
/// Rock between a corridor and anything that it passes.
const CLEARANCE: i32 = 2;

/// Each leg runs from the bend to the middle line of a room.
#[derive(Clone, Copy)]
pub(super) struct Corridor([Rect; 2]);

/// The columns and rows on which the middle of a doorway may lie.
fn lanes(content: &Content, room: &Room) -> (RangeInclusive<i32>, RangeInclusive<i32>) {
    let is_square = !matches!(content[room.def].shape, RoomShape::Round | RoomShape::Cave | RoomShape::Cross);
    let about = |middle: i32, size: i32| {
        let slack = match room.encounter {
            Some(_) => encounter_slack(size),
            None if is_square => (size - 7).max(0) / 2,
            None => (size - 1) / 6,
        };
        middle - slack..=middle + slack
    };
    let middle = room.rect.middle();
    (about(middle.col, room.rect.cols), about(middle.row, room.rect.rows))
}

/// How far a doorway may lie from the middle of an encounter's side. Little, so that the rest is free to draw.
pub(super) fn encounter_slack(size: i32) -> i32 {
    (size - 1) / 8
}

/// All of `range`, beginning anywhere in it.
fn in_any_order(range: &RangeInclusive<i32>, rng: &mut Rng) -> impl Iterator<Item = i32> + Clone + use<> {
    let (first, last) = (*range.start(), *range.end());
    let start = rng.between(first, last);
    (start..=last).chain(first..start)
}

impl Corridor {
    /// Up or down from `upright`, and then across to `level`.
    pub fn through(bend: Cell, upright: Rect, level: Rect) -> Self {
        let ends = [Cell::new(bend.col, upright.middle().row), Cell::new(level.middle().col, bend.row)];
        Self(ends.map(|end| Rect::spanning(bend, end).grown(CORRIDOR_WIDTH / 2)))
    }

    /// From the middle of `lower`'s top, straight into the middle of `upper` or round into that of its side.
    pub fn up_from(lower: Rect, upper: Rect) -> Option<Self> {
        let bend = Cell::new(lower.middle().col, upper.middle().row);
        let corridor = Self::through(bend, lower, upper);
        (bend == upper.middle() || !corridor.0[0].overlaps(upper.grown(CLEARANCE))).then_some(corridor)
    }

    /// A way between two of `rooms` that touches no other, and none of `laid`. A straight one is preferred.
    pub fn between(
        content: &Content,
        (rooms, laid): (&[Room], &[Self]),
        mut ends: [usize; 2],
        rng: &mut Rng,
    ) -> Option<Self> {
        rng.shuffle(&mut ends);
        let mut bent = None;
        for [upright, level] in [ends, [ends[1], ends[0]]].map(|ends| ends.map(|end| &rooms[end])) {
            let ((cols, upright_rows), (level_cols, rows)) = (lanes(content, upright), lanes(content, level));
            let rows = in_any_order(&rows, rng);
            for bend in
                in_any_order(&cols, rng).flat_map(|col| rows.clone().map(move |row| Cell::new(col, row)))
            {
                let is_straight = level_cols.contains(&bend.col) || upright_rows.contains(&bend.row);
                let corridor = Self::through(bend, upright.rect, level.rect);
                let bends_in_rock = || {
                    let [first, second] = corridor.0;
                    !first.overlaps(level.rect.grown(CLEARANCE))
                        && !second.overlaps(upright.rect.grown(CLEARANCE))
                };
                let is_wanted = is_straight || bent.is_none() && bends_in_rock();
                if !is_wanted || !corridor.is_clear(rooms, laid, [upright.rect, level.rect]) {
                    continue;
                }
                if is_straight {
                    return Some(corridor);
                }
                bent = Some(corridor);
            }
        }
        bent
    }

    fn is_clear(self, rooms: &[Room], laid: &[Self], ends: [Rect; 2]) -> bool {
        let is_indoors =
            |part: Rect| ends.iter().any(|end| end.contains(part.corner) && end.contains(part.last()));
        let meets = |other: Rect| {
            self.0
                .iter()
                .filter_map(|leg| leg.shared_with(other.grown(CLEARANCE)))
                .any(|part| !is_indoors(part))
        };
        rooms.iter().all(|room| ends.contains(&room.rect) || !self.passes(room.rect))
            && !laid.iter().flat_map(|other| other.0).any(meets)
    }

    /// Whether it comes too near to `room`.
    pub fn passes(self, room: Rect) -> bool {
        self.0.iter().any(|leg| leg.overlaps(room.grown(CLEARANCE)))
    }

    pub fn moved_down(self, rows: i32) -> Self {
        Self(self.0.map(|leg| Rect { corner: leg.corner.offset(0, rows), ..leg }))
    }

    pub fn carve(self, grid: &mut Grid) {
        for cell in self.0.into_iter().flat_map(Rect::cells) {
            grid.set_tile(cell, Tile::Floor);
        }
    }
}
