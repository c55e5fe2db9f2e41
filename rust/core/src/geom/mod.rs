//! Integer geometry: points in 256ths of a pixel, cells of 16 pixels, and the shapes that attacks cover.

mod tables;

use core::ops::{Add, AddAssign, Neg, Sub};

use serde::{Deserialize, Serialize};

use self::tables::square_root;
pub use self::tables::{cosine, sine};

/// Units to a pixel.
pub const PIXEL: i32 = 256;
/// Units to a cell: a power of two.
pub const CELL: i32 = 16 * PIXEL;
/// The length of a direction.
pub const UNIT: i32 = 1024;
pub const TICKS_PER_SECOND: u32 = 30;

/// A point, an offset, or a direction of length [`UNIT`]. `y` grows downward.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vec2 {
    pub x: i32,
    pub y: i32,
}

impl Vec2 {
    pub const ZERO: Self = Self::new(0, 0);
    pub const UP: Self = Self::new(0, -UNIT);
    pub const RIGHT: Self = Self::new(UNIT, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    #[inline]
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    #[inline]
    pub fn length_squared(self) -> i64 {
        self.dot(self)
    }

    #[inline]
    pub fn length(self) -> i32 {
        square_root(self.length_squared() as u64) as i32
    }

    #[inline]
    pub fn within(self, other: Self, distance: i32) -> bool {
        (self - other).length_squared() <= i64::from(distance) * i64::from(distance)
    }

    /// The same way with length [`UNIT`]; `None` for zero.
    #[inline]
    pub fn direction(self) -> Option<Self> {
        // A very short offset is enlarged first, since its length rounds too coarsely.
        let long =
            if self.within(Self::ZERO, PIXEL) { Self::new(self.x * UNIT, self.y * UNIT) } else { self };
        let length = long.length();
        (length > 0).then(|| long.scaled(UNIT, length))
    }

    #[inline]
    pub fn scaled(self, by: i32, over: i32) -> Self {
        let scale = |part: i32| (i64::from(part) * i64::from(by) / i64::from(over)) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// The offset that goes `distance` along this direction.
    #[inline]
    pub fn times(self, distance: i32) -> Self {
        self.scaled(distance, UNIT)
    }

    /// A quarter turn clockwise on the screen.
    pub fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn turned(self, degrees: i32) -> Self {
        if degrees == 0 { self } else { self.times(cosine(degrees)) + self.across().times(sine(degrees)) }
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.x >> CELL.ilog2(), self.y >> CELL.ilog2())
    }
}

impl Add for Vec2 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub col: i32,
    pub row: i32,
}

impl Cell {
    /// As a person counts, from 1.
    pub fn in_words(self) -> alloc::string::String {
        alloc::format!("row {}, column {}", self.row + 1, self.col + 1)
    }

    pub const fn new(col: i32, row: i32) -> Self {
        Self { col, row }
    }

    #[inline]
    pub fn centre(self) -> Vec2 {
        Vec2::new(self.col * CELL + CELL / 2, self.row * CELL + CELL / 2)
    }

    #[inline]
    pub fn offset(self, cols: i32, rows: i32) -> Self {
        Self::new(self.col + cols, self.row + rows)
    }

    pub fn sides(self) -> [Self; 4] {
        [self.offset(0, -1), self.offset(-1, 0), self.offset(1, 0), self.offset(0, 1)]
    }

    /// Steps between two cells with no diagonals and no walls.
    #[inline]
    pub fn steps(self, other: Self) -> i32 {
        (self.col - other.col).abs() + (self.row - other.row).abs()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub corner: Cell,
    pub cols: i32,
    pub rows: i32,
}

impl Rect {
    pub fn around(cell: Cell, reach: i32) -> Self {
        Self { corner: cell, cols: 1, rows: 1 }.grown(reach)
    }

    pub fn grown(self, by: i32) -> Self {
        Self { corner: self.corner.offset(-by, -by), cols: self.cols + 2 * by, rows: self.rows + 2 * by }
    }

    #[inline]
    pub fn last(self) -> Cell {
        self.corner.offset(self.cols - 1, self.rows - 1)
    }

    pub fn middle(self) -> Cell {
        self.corner.offset(self.cols / 2, self.rows / 2)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (self.corner.col..=self.last().col).contains(&cell.col)
            && (self.corner.row..=self.last().row).contains(&cell.row)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.corner.col <= other.last().col
            && other.corner.col <= self.last().col
            && self.corner.row <= other.last().row
            && other.corner.row <= self.last().row
    }

    /// The smallest that holds both cells.
    pub fn spanning(one: Cell, other: Cell) -> Self {
        let corner = Cell::new(one.col.min(other.col), one.row.min(other.row));
        Self { corner, cols: (one.col - other.col).abs() + 1, rows: (one.row - other.row).abs() + 1 }
    }

    /// The cells that both have.
    pub fn shared_with(self, other: Self) -> Option<Self> {
        let first = Cell::new(self.corner.col.max(other.corner.col), self.corner.row.max(other.corner.row));
        let last = Cell::new(self.last().col.min(other.last().col), self.last().row.min(other.last().row));
        self.overlaps(other).then(|| Self::spanning(first, last))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.corner.offset(col, row)))
    }

    /// The cells just outside.
    pub fn rim(self) -> impl Iterator<Item = Cell> + Clone {
        self.grown(1).cells().filter(move |&cell| !self.contains(cell))
    }
}

/// A shape on the ground, in units. The game draws exactly this, and [`Area::covers`] decides the hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub origin: Vec2,
    pub direction: Vec2,
    pub form: Form,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// A circle when `inner` is 0.
    Ring {
        inner: i32,
        outer: i32,
    },
    Cone {
        radius: i32,
        degrees: i32,
    },
    Line {
        length: i32,
        width: i32,
    },
}

impl Area {
    /// Whether `point`, or anything within about `margin` of it, is inside.
    #[inline(always)]
    pub fn covers(&self, point: Vec2, margin: i32) -> bool {
        let offset = point - self.origin;
        match self.form {
            Form::Ring { inner, outer } => {
                point.within(self.origin, outer + margin)
                    && (inner <= margin || !point.within(self.origin, inner - margin))
            }
            Form::Cone { radius, degrees } => {
                if !point.within(self.origin, radius + margin) {
                    return false;
                }
                let along = self.direction.dot(offset);
                let aside = self.direction.cross(offset).abs();
                // Distance past the nearer edge, times UNIT squared.
                let past = aside * i64::from(cosine(degrees / 2)) - along * i64::from(sine(degrees / 2));
                let slack = if along > 0 || degrees >= 180 { margin } else { 0 };
                past <= i64::from(slack) * i64::from(UNIT * UNIT) || point.within(self.origin, margin)
            }
            Form::Line { length, width } => {
                let along = (self.direction.dot(offset) / i64::from(UNIT)) as i32;
                let aside = (self.direction.cross(offset).abs() / i64::from(UNIT)) as i32;
                (-margin..=length + margin).contains(&along) && aside <= width / 2 + margin
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const RING: Form = Form::Ring { inner: 10 * PIXEL, outer: 30 * PIXEL };
    const CONE: Form = Form::Cone { radius: 30 * PIXEL, degrees: 90 };
    const WIDE: Form = Form::Cone { radius: 30 * PIXEL, degrees: 270 };
    const LINE: Form = Form::Line { length: 40 * PIXEL, width: 10 * PIXEL };

    #[rstest]
    #[case(RING, 9, 0, false)]
    #[case(RING, 0, 11, true)]
    #[case(RING, -30, 0, true)]
    #[case(RING, 22, 22, false)]
    #[case(CONE, 20, 19, true)]
    #[case(CONE, 19, -20, false)]
    #[case(CONE, 31, 0, false)]
    #[case(CONE, -5, 0, false)]
    #[case(WIDE, -10, 11, true)]
    #[case(WIDE, -11, 10, false)]
    #[case(LINE, 40, 5, true)]
    #[case(LINE, 41, 0, false)]
    #[case(LINE, 20, -6, false)]
    #[case(LINE, -1, 0, false)]
    fn shapes_cover_their_inside_only(#[case] form: Form, #[case] x: i32, #[case] y: i32, #[case] hit: bool) {
        let area = Area { origin: Vec2::ZERO, direction: Vec2::RIGHT, form };
        assert_eq!(area.covers(Vec2::new(x * PIXEL, y * PIXEL), 0), hit);
    }

    #[test]
    fn the_shortest_offsets_have_true_directions() {
        for (x, y) in [(1, 1), (-1, 2), (3, -2), (200, 200)] {
            let direction = Vec2::new(x, y).direction().unwrap();
            assert!((direction.length() - UNIT).abs() <= 4, "{direction:?}");
        }
    }

    #[test]
    fn turning_keeps_length() {
        assert_eq!(Vec2::RIGHT.turned(-90), Vec2::UP);
        for degrees in -360..360 {
            assert!((Vec2::RIGHT.turned(degrees).length() - UNIT).abs() <= 4, "{degrees}");
        }
    }
}
