//! Which cells are drawn dark, dim or lit.

use hollowdeep_core::{
    floor::{Floor, Grid, Mask, Tile, bit},
    geom::Cell,
    run::{Run, View},
};

/// How many cells across a pocket of unseen floor may be.
const WIDEST_POCKET: i32 = 3;

/// Row by row: 0 unknown, 1 remembered, 2 in sight.
pub fn sight(view: View) -> Vec<u8> {
    levels(view, |row| view.known().row(row))
}

/// As [`sight`], but small pockets and the shadows within visited rooms count as remembered: drawn black,
/// they would look like pits.
pub fn fog(run: &Run) -> Vec<u8> {
    let floor = &run.state().floor;
    let rooms = with_visited_rooms(floor);
    levels(run.view(), |row| rooms.row(row) | pockets(&floor.grid, &floor.seen, row))
}

fn levels(view: View, remembered: impl Fn(i32) -> u64) -> Vec<u8> {
    let (cols, rows) = view.size();
    let mut levels = Vec::with_capacity((cols * rows) as usize);
    for row in 0..rows {
        let shown = remembered(row);
        let level = |col| u8::from(shown & bit(col) != 0) + u8::from(view.sees(Cell::new(col, row)));
        levels.extend((0..cols).map(level));
    }
    levels
}

/// The unknown floor of a row that known cells hem in on all four sides, such as lies behind a pillar.
fn pockets(grid: &Grid, known: &Mask, row: i32) -> u64 {
    let (mut hemmed, mut reachable) = (!known.row(row) & !grid.row(row).solid, 0);
    for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let (mut walking, mut stopped) = (!0, 0);
        for step in 1..=WIDEST_POCKET {
            let shifted = |bits: u64| if across < 0 { bits << step } else { bits >> (across * step) };
            let (seen, open) =
                (shifted(known.row(row + down * step)), shifted(!grid.row(row + down * step).solid));
            stopped |= walking & seen;
            reachable |= walking & seen & open;
            walking &= open & !seen;
        }
        hemmed &= stopped;
    }
    hemmed & reachable
}

/// The known cells, with the floor and pillars of every room that the hero has stood in.
fn with_visited_rooms(floor: &Floor) -> Mask {
    let mut shown = floor.seen.clone();
    let cells = floor.rooms.iter().filter(|room| room.visited).flat_map(|room| room.rect.cells());
    let is_inside = |&cell: &Cell| !matches!(floor.grid.tile(cell), Tile::Wall | Tile::Hidden);
    cells.filter(|&cell| !floor.seen.has(cell)).filter(is_inside).for_each(|cell| shown.insert(cell));
    shown
}
