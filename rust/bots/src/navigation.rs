//! Finding the way over the known map, a whole row of cells at a time.

use hollowdeep_core::{
    content::Terrain,
    floor::{CORRIDOR_WIDTH, bit, span},
    geom::{Cell, Vec2},
    run::View,
};

/// A route is straightened over at most this many cells.
const LOOK_AHEAD: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// Keeps off traps and harmful terrain, unless the goal is on them.
    Wary,
    /// Crosses traps, which give time to get clear.
    Bold,
    Reckless,
}

/// How far a search goes for each kind of goal, in steps.
#[derive(Debug, Clone, Copy)]
pub struct Range {
    /// No plain goal is worth more than this.
    pub plain: usize,
    /// A prized goal counts as this much nearer.
    pub detour: usize,
}

impl Range {
    pub const ANY: Self = Self { plain: usize::MAX, detour: 0 };

    /// Whether any goal would be in range if nothing stood in the way.
    pub fn may_hold(self, view: View, goals: impl Fn(i32) -> Goals) -> bool {
        let (here, steps) = (view.body().cell, self.plain.min(i16::MAX as usize) as i32);
        (0..view.size().1).any(|row| {
            let (Goals { plain, prized }, aside) = (goals(row), steps - (row - here.row).abs());
            prized != 0 || plain != 0 && plain & span(here.col - aside, here.col + aside) != 0
        })
    }
}

/// The goals in one row.
#[derive(Debug, Clone, Copy, Default)]
pub struct Goals {
    pub plain: u64,
    /// Worth a detour.
    pub prized: u64,
}

#[derive(Debug, Clone, Copy, Default)]
struct Lane {
    /// Goals of either kind.
    wanted: u64,
    prized: u64,
    /// May be walked through.
    free: u64,
    /// Free or a goal, and not reached yet.
    fresh: u64,
    /// Cells reached, by their distance modulo 3: enough to tell nearer from farther.
    reached: [u64; 3],
    /// Cells reached by the latest step.
    wave: u64,
}

/// Filled afresh for each search; kept only for its allocation.
#[derive(Debug, Default)]
pub struct Navigator {
    /// One for each row, with a blank one above and below.
    lanes: Vec<Lane>,
    /// The lanes that the last search wrote to.
    used: core::ops::Range<usize>,
}

/// The kinds of terrain that hurt.
#[derive(Debug, Clone, Copy)]
pub struct Hazards([u64; Terrain::ALL.len()]);

impl Hazards {
    pub fn of(view: View) -> Self {
        Self(Terrain::ALL.map(|terrain| if view.content()[terrain.id()].harmful { !0 } else { 0 }))
    }

    #[inline]
    pub fn terrain(&self, view: View, row: i32) -> u64 {
        view.known_row(row, |cells| cells.terrains(self.0))
    }

    /// The known traps and harmful terrain in a row.
    #[inline]
    pub fn row(&self, view: View, row: i32) -> u64 {
        self.terrain(view, row) | view.traps_in_row(row)
    }
}

#[inline]
pub fn open_row(view: View, row: i32) -> u64 {
    view.known_row(row, |cells| !cells.solid)
}

/// The open cells of a row that lie in the middle of a corridor or a doorway.
pub fn passages(view: View, row: i32) -> u64 {
    let (walls, wall) = (|row| view.known_row(row, |cells| cells.opaque), CORRIDOR_WIDTH / 2 + 1);
    open_row(view, row) & (walls(row) << wall & walls(row) >> wall | walls(row - wall) & walls(row + wall))
}

/// Whether every cell of the box between two corners is among `cells`.
#[inline]
pub fn box_is(one: Cell, other: Cell, cells: impl Fn(i32) -> u64) -> bool {
    let cols = span(one.col.min(other.col), one.col.max(other.col));
    (one.row.min(other.row)..one.row.max(other.row) + 1).all(|row| cells(row) & cols == cols)
}

/// Moves the wave one step through all but the last of `lanes`, and tells whether it came to a goal.
fn spread(lanes: &mut [Lane], phase: usize) -> bool {
    let (mut above, mut met) = (0, 0);
    let Some((mut lane, rest)) = lanes.split_first_mut() else { return false };
    for below in rest {
        let wave = (above | below.wave | lane.wave << 1 | lane.wave >> 1) & lane.fresh;
        above = core::mem::replace(&mut lane.wave, wave);
        lane.fresh ^= wave;
        lane.reached[phase] |= wave;
        met |= wave & lane.wanted;
        lane = below;
    }
    met != 0
}

impl Navigator {
    /// The point to walk at for the nearest goal, with the first of `cares` that finds one.
    pub fn toward(
        &mut self,
        view: View,
        cares: &[Care],
        range: Range,
        goals: impl Fn(i32) -> Goals,
    ) -> Option<Vec2> {
        let (goal, steps) = cares.iter().find_map(|&care| {
            let is_new = care == cares[0] || care == Care::Reckless || self.met_a_trap(view);
            is_new.then(|| self.search(view, care, range, &goals))?
        })?;
        Some(self.first_leg(view.body().cell, goal, steps).centre())
    }

    /// The point to walk at for one cell, by a harmless way if there is one.
    pub fn toward_cell(&mut self, view: View, cell: Cell) -> Option<Vec2> {
        let goals = |row| Goals { plain: if row == cell.row { bit(cell.col) } else { 0 }, prized: 0 };
        self.toward(view, &[Care::Wary, Care::Bold, Care::Reckless], Range::ANY, goals)
    }

    /// Whether a bolder search could go any other way than the last.
    fn met_a_trap(&self, view: View) -> bool {
        self.used.clone().any(|index| view.traps_in_row(index as i32 - 1) != 0)
    }

    /// Spreads out from the hero. Rows are read only as the wave comes to them.
    fn search(
        &mut self,
        view: View,
        care: Care,
        range: Range,
        goals: impl Fn(i32) -> Goals,
    ) -> Option<(Cell, usize)> {
        let (start, rows, hazards) = (view.body().cell, view.size().1 as usize, Hazards::of(view));
        let read = |index: usize| {
            let row = index as i32 - 1;
            let (open, goals) = (open_row(view, row), goals(row));
            let free = open
                & !match care {
                    Care::Wary => hazards.row(view, row),
                    Care::Bold => hazards.terrain(view, row),
                    Care::Reckless => 0,
                };
            let wanted = goals.plain | goals.prized;
            Lane { wanted, prized: goals.prized, free, fresh: free | wanted, ..Lane::default() }
        };
        let lanes = &mut self.lanes;
        let (home, here) = (start.row as usize + 1, bit(start.col));
        lanes[core::mem::replace(&mut self.used, home..home + 1)].fill(Lane::default());
        lanes.resize(rows + 2, Lane::default());
        let lane = read(home);
        lanes[home] = Lane {
            free: lane.free | here,
            fresh: lane.fresh & !here,
            reached: [here, 0, 0],
            wave: here,
            ..lane
        };
        if lane.wanted & here != 0 {
            return Some((start, 0));
        }
        let (mut top, mut bottom) = (home, home);
        let mut nearest_plain = None;
        for steps in 1.. {
            let (first, last) = ((top - 1).max(1), (bottom + 1).min(rows));
            if first < self.used.start {
                (lanes[first], self.used.start) = (read(first), first);
            }
            if last >= self.used.end {
                (lanes[last], self.used.end) = (read(last), last + 1);
            }
            if spread(&mut lanes[first..last + 2], steps % 3) {
                let found = |kind: fn(&Lane) -> u64| {
                    (first..last + 1).find_map(|index| {
                        let bits = lanes[index].wave & kind(&lanes[index]);
                        (bits != 0)
                            .then(|| (Cell::new(bits.trailing_zeros() as i32, index as i32 - 1), steps))
                    })
                };
                if let Some(prize) = found(|lane| lane.prized) {
                    return Some(prize);
                }
                if nearest_plain.is_none() && steps <= range.plain {
                    nearest_plain = found(|lane| lane.wanted);
                }
            }
            let (stirred, is_moving) = (&lanes[first..last + 1], |lane: &Lane| lane.wave != 0);
            let Some(highest) = stirred.iter().position(is_moving) else { break };
            (top, bottom) = (first + highest, first + stirred.iter().rposition(is_moving).unwrap_or(highest));
            let is_over = match nearest_plain {
                Some((_, found_at)) => steps >= found_at + range.detour,
                None => steps == range.plain && (0..rows as i32).all(|row| goals(row).prized == 0),
            };
            if is_over {
                break;
            }
        }
        nearest_plain
    }

    /// Walks back from the goal, and returns the farthest cell on the way that can be walked at straight.
    fn first_leg(&self, start: Cell, goal: Cell, steps: usize) -> Cell {
        let lane = |row: i32| &self.lanes[(row + 1) as usize];
        let mut cell = goal;
        for left in (1..steps).rev() {
            if left < LOOK_AHEAD && box_is(start, cell, |row| lane(row).free) {
                break;
            }
            let mut straightest = (i32::MAX, cell);
            for side in cell.sides() {
                if lane(side.row).reached[left % 3] & bit(side.col) != 0 {
                    let (cols, rows) = (side.col - start.col, side.row - start.row);
                    if cols * cols + rows * rows < straightest.0 {
                        straightest = (cols * cols + rows * rows, side);
                    }
                }
            }
            cell = straightest.1;
        }
        cell
    }
}
