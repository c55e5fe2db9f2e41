//! Walking distances to one goal, worked out only as far as anyone has asked.

use alloc::vec::Vec;

use super::{Grid, MOST_COLS};
use crate::geom::Cell;

const UNREACHED: u16 = u16::MAX;

/// Its answers depend only on the goal and the grid, never on what was asked before.
#[derive(Debug, Clone, Default)]
pub struct FlowField {
    goal: Option<Cell>,
    steps: Vec<u16>,
    /// Cells in order of distance; those from `settled` on have not yet been spread from.
    queue: Vec<u16>,
    settled: usize,
}

fn index(cell: Cell) -> usize {
    (cell.row * MOST_COLS + cell.col) as usize
}

impl FlowField {
    /// Call when the grid has changed.
    pub fn forget(&mut self) {
        self.goal = None;
    }

    fn aim(&mut self, grid: &Grid, goal: Cell) {
        self.queue.drain(..).for_each(|cell| self.steps[usize::from(cell)] = UNREACHED);
        self.steps.resize((grid.rows() * MOST_COLS) as usize, UNREACHED);
        self.steps[index(goal)] = 0;
        self.queue.push(index(goal) as u16);
        (self.goal, self.settled) = (Some(goal), 0);
    }

    /// Steps on foot from `from` to `goal`, if that is at most `most`.
    pub fn distance(&mut self, grid: &Grid, from: Cell, goal: Cell, most: u16) -> Option<u16> {
        if self.goal != Some(goal) {
            self.aim(grid, goal);
        }
        while self.steps[index(from)] == UNREACHED {
            let next = *self.queue.get(self.settled)?;
            let steps = self.steps[usize::from(next)];
            if steps >= most {
                return None;
            }
            self.settled += 1;
            for side in Cell::new(i32::from(next) % MOST_COLS, i32::from(next) / MOST_COLS).sides() {
                if grid.is_open(side) && self.steps[index(side)] == UNREACHED {
                    self.steps[index(side)] = steps + 1;
                    self.queue.push(index(side) as u16);
                }
            }
        }
        Some(self.steps[index(from)]).filter(|&steps| steps <= most)
    }

    /// The neighbour to walk to next. A diagonal never cuts a corner.
    pub fn next(&mut self, grid: &Grid, from: Cell, goal: Cell, most: u16) -> Option<Cell> {
        let here = self.distance(grid, from, goal, most)?;
        let ways = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        let open = ways
            .into_iter()
            .map(|(cols, rows)| from.offset(cols, rows))
            .filter(|&to| grid.is_clear(from, to));
        open.map(|to| (self.steps[index(to)], to))
            .filter(|step| step.0 < here)
            .min_by_key(|step| step.0)
            .map(|step| step.1)
    }
}
