//! Which cells are drawn dark, dim or lit.

use std::iter;

use hollowdeep_core::{
    floor::{Floor, Grid, Mask, Tile, span},
    geom::Cell,
    run::Run,
};

/// How many cells across a pocket of unseen floor may be.
const WIDEST_POCKET: i32 = 3;

/// Row by row: 0 unknown, 1 remembered, 2 in sight.
pub fn sight(run: &Run) -> Vec<u8> {
    count_layers(run, &[&run.state().floor.seen, &in_sight(run)])
}

/// As [`sight`], but small pockets and the shadows within visited rooms count as remembered: drawn black,
/// they would look like pits.
pub fn fog(run: &Run) -> Vec<u8> {
    count_layers(run, &[&drawn(&run.state().floor), &in_sight(run)])
}

/// Both at once: 0 unknown, 1 unknown but drawn as if remembered, 2 remembered, 3 in sight.
pub fn light(run: &Run) -> Vec<u8> {
    let floor = &run.state().floor;
    count_layers(run, &[&drawn(floor), &floor.seen, &in_sight(run)])
}

/// For each cell, how many of the layers hold it.
fn count_layers(run: &Run, layers: &[&Mask]) -> Vec<u8> {
    let (cols, rows) = run.view().size();
    let mut counts = vec![0; (cols * rows) as usize];
    for (row, counts) in (0..).zip(counts.chunks_mut(cols as usize)) {
        for layer in layers {
            for col in columns(layer.row(row) & span(0, cols - 1)) {
                counts[col as usize] += 1;
            }
        }
    }
    counts
}

fn columns(mut bits: u64) -> impl Iterator<Item = i32> {
    iter::from_fn(move || {
        let col = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
        bits &= bits - 1;
        Some(col)
    })
}

fn in_sight(run: &Run) -> Mask {
    let mut seen = Mask::empty(run.view().size().1);
    run.view().sight().remember(&run.state().floor.grid, &mut seen);
    seen
}

/// The known cells, their pockets, and the floor and pillars of every room that the hero has stood in.
fn drawn(floor: &Floor) -> Mask {
    let mut drawn = floor.seen.clone();
    // A pocket has known cells on either side.
    for (row, bits) in (0..).zip(&mut drawn.0).filter(|(_, bits)| **bits != 0) {
        *bits |= pockets(&floor.grid, &floor.seen, row);
    }
    for rect in floor.rooms.iter().filter(|room| room.visited).map(|room| room.rect) {
        for row in rect.corner.row..=rect.last().row {
            for col in columns(span(rect.corner.col, rect.last().col) & !drawn.row(row)) {
                if !matches!(floor.grid.tile(Cell::new(col, row)), Tile::Wall | Tile::Hidden) {
                    drawn.insert(Cell::new(col, row));
                }
            }
        }
    }
    drawn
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
        if hemmed == 0 {
            break;
        }
    }
    hemmed & reachable
}
