//! The cells of a floor, as bit planes: small to clone and to store, and quick to ask.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use super::mask::{Mask, bit, span};
use crate::{
    content::Terrain,
    geom::{CELL, Cell, Rect, Vec2},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Pillar,
    /// Looks like wall until the hero walks into it.
    Hidden,
    /// Under a solid prop. Sight and shots pass.
    Block,
    /// Shut until its flag is set. Sight passes.
    Gate,
    /// A doorway shut for a fight. Sight passes.
    Seal,
}

impl Tile {
    /// Its bits in the planes `solid`, `opaque`, `first` and `second`.
    const fn code(self) -> [bool; 4] {
        match self {
            Self::Floor => [false, false, false, false],
            Self::Wall => [true, true, false, false],
            Self::Pillar => [true, true, true, false],
            Self::Hidden => [true, true, false, true],
            Self::Block => [true, false, false, false],
            Self::Gate => [true, false, true, false],
            Self::Seal => [true, false, false, true],
        }
    }
}

/// One row of cells. Bit `n` of each plane is column `n`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Stops bodies.
    pub solid: u64,
    /// Stops sight.
    pub opaque: u64,
    first: u64,
    second: u64,
    /// Water is `wet`, embers are `foul`, and mire is both.
    wet: u64,
    foul: u64,
    tallow: u64,
}

const ROCK: Row = Row { solid: !0, opaque: !0, first: 0, second: 0, wet: 0, foul: 0, tallow: 0 };

impl Row {
    /// Stops shots and blows.
    pub fn barred(&self) -> u64 {
        self.opaque | self.first | self.second
    }

    pub fn gates(&self) -> u64 {
        self.first & !self.opaque
    }

    pub fn seals(&self) -> u64 {
        self.second & !self.opaque
    }

    pub fn hidden(&self) -> u64 {
        self.second & self.opaque
    }

    pub fn terrain(&self, terrain: Terrain) -> u64 {
        match terrain {
            Terrain::Water => self.wet & !self.foul,
            Terrain::Embers => self.foul & !self.wet,
            Terrain::Mire => self.wet & self.foul,
            Terrain::Tallow => self.tallow,
        }
    }

    /// The cells of several kinds of terrain. `wanted` is all ones or all zeros for each of [`Terrain::ALL`].
    #[inline]
    pub fn terrains(&self, wanted: [u64; Terrain::ALL.len()]) -> u64 {
        (0..wanted.len()).fold(0, |bits, kind| bits | self.terrain(Terrain::ALL[kind]) & wanted[kind])
    }
}

/// Everything off its edges is wall.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    cols: i32,
    rows: Vec<Row>,
}

fn put(plane: &mut u64, col: i32, on: bool) {
    *plane = if on { *plane | bit(col) } else { *plane & !bit(col) };
}

impl Grid {
    pub fn of_rock(cols: i32, rows: i32) -> Self {
        Self { cols, rows: vec![ROCK; rows as usize] }
    }

    /// A copy in which every cell outside `kept` is bare rock.
    pub fn rock_but_for(&self, kept: &Mask) -> Self {
        let keep = |(row, &kept): (&Row, &u64)| Row {
            solid: row.solid | !kept,
            opaque: row.opaque | !kept,
            first: row.first & kept,
            second: row.second & kept,
            wet: row.wet & kept,
            foul: row.foul & kept,
            tallow: row.tallow & kept,
        };
        Self { cols: self.cols, rows: self.rows.iter().zip(&kept.0).map(keep).collect() }
    }

    pub fn cols(&self) -> i32 {
        self.cols
    }

    pub fn rows(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn bounds(&self) -> Rect {
        Rect { corner: Cell::default(), cols: self.cols, rows: self.rows() }
    }

    #[inline]
    pub fn row(&self, row: i32) -> &Row {
        self.rows.get(row as usize).unwrap_or(&ROCK)
    }

    pub fn mask(&self, plane: impl Fn(&Row) -> u64) -> Mask {
        Mask(self.rows.iter().map(plane).collect())
    }

    /// An open cell of `rect` that cannot be walked to from `start` without leaving `rect`.
    pub(super) fn stray_within(&self, rect: Rect, start: Cell) -> Option<Cell> {
        let (top, cols) = (rect.corner.row, span(rect.corner.col, rect.last().col));
        let open = Mask((top..top + rect.rows).map(|row| !self.row(row).solid & cols).collect());
        open.stray(start.offset(0, -top)).map(|cell| cell.offset(0, top))
    }

    /// Whether the two differ in terrain at most.
    pub(super) fn has_tiles_of(&self, other: &Self) -> bool {
        let tiles = |row: &Row| (row.solid, row.opaque, row.first, row.second);
        self.rows.iter().map(tiles).eq(other.rows.iter().map(tiles))
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        !self.row(cell.row).solid & bit(cell.col) != 0
    }

    /// The open cell of `rect` that is nearest its middle.
    pub fn nearest_open(&self, rect: Rect) -> Cell {
        let middle = rect.middle();
        if self.is_open(middle) {
            return middle;
        }
        rect.cells()
            .filter(|&cell| self.is_open(cell))
            .min_by_key(|cell| cell.steps(middle))
            .unwrap_or(middle)
    }

    #[inline]
    pub fn stops_shots(&self, cell: Cell) -> bool {
        !self.row(cell.row).barred() & bit(cell.col) == 0
    }

    /// Whether no cell of the box between two corners is solid.
    pub fn is_clear(&self, one: Cell, other: Cell) -> bool {
        self.is_free_of(|row| row.solid, one, other)
    }

    #[inline]
    fn is_free_of(&self, plane: impl Fn(&Row) -> u64, one: Cell, other: Cell) -> bool {
        let (left, right) = (one.col.min(other.col), one.col.max(other.col));
        let rows = self.rows.get(one.row.min(other.row) as usize..=one.row.max(other.row) as usize);
        let met = rows.map_or(!0, |rows| rows.iter().fold(0, |met, row| met | plane(row)));
        left >= 0 && right < self.cols && met & span(left, right) == 0
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        let row = self.row(cell.row);
        let code = [row.solid, row.opaque, row.first, row.second].map(|plane| plane & bit(cell.col) != 0);
        let tiles = [Tile::Floor, Tile::Pillar, Tile::Hidden, Tile::Block, Tile::Gate, Tile::Seal];
        let found = tiles.into_iter().find(|tile| tile.code() == code);
        found.filter(|_| bit(cell.col) != 0).unwrap_or(Tile::Wall)
    }

    #[inline]
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        let row = &mut self.rows[cell.row as usize];
        let planes = [&mut row.solid, &mut row.opaque, &mut row.first, &mut row.second];
        planes.into_iter().zip(tile.code()).for_each(|(plane, on)| put(plane, cell.col, on));
    }

    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        let (row, col) = (self.row(cell.row), bit(cell.col));
        match (row.wet & col != 0, row.foul & col != 0) {
            (false, false) => (row.tallow & col != 0).then_some(Terrain::Tallow),
            (true, false) => Some(Terrain::Water),
            (false, true) => Some(Terrain::Embers),
            (true, true) => Some(Terrain::Mire),
        }
    }

    pub fn set_terrain(&mut self, cell: Cell, terrain: Option<Terrain>) {
        let row = &mut self.rows[cell.row as usize];
        put(&mut row.wet, cell.col, matches!(terrain, Some(Terrain::Water | Terrain::Mire)));
        put(&mut row.foul, cell.col, matches!(terrain, Some(Terrain::Embers | Terrain::Mire)));
        put(&mut row.tallow, cell.col, terrain == Some(Terrain::Tallow));
    }

    /// Whether a shot could fly straight from one point to the other.
    pub fn has_line(&self, from: Vec2, to: Vec2) -> bool {
        let (mut cell, end, line) = (from.cell(), to.cell(), to - from);
        if self.is_free_of(Row::barred, cell, end) {
            return true;
        }
        let (step_col, step_row) = ((end.col - cell.col).signum(), (end.row - cell.row).signum());
        let corner = cell.centre() + Vec2::new(step_col * CELL / 2, step_row * CELL / 2) - from;
        let (run, rise) = (i64::from(line.x.abs()), i64::from(line.y.abs()));
        // Negative while the line meets the next column before the next row.
        let mut lead = i64::from(corner.x.abs()) * rise - i64::from(corner.y.abs()) * run;
        while cell != end {
            if cell.row == end.row || (cell.col != end.col && lead < 0) {
                cell.col += step_col;
                lead += rise * i64::from(CELL);
            } else {
                cell.row += step_row;
                lead -= run * i64::from(CELL);
            }
            if self.stops_shots(cell) {
                return false;
            }
        }
        true
    }
}
