//! Encounters: which a floor is dealt, and how they lie in it.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{CORRIDOR_WIDTH, Cast, Floor, arena, corridors::encounter_slack};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::{FloorSeed, Stream},
};

/// Cells on a side.
pub const ENCOUNTER_SIDES: RangeInclusive<i32> = 5..=15;

/// The whole run is dealt from one pack, whichever ways it takes, so that it meets none twice.
pub(super) fn deal(world: &WorldDef, cast: &Cast, place: FloorSeed) -> Vec<Id<EncounterDef>> {
    let mut hand = Vec::new();
    if world.encounters.is_empty() {
        return hand;
    }
    let mut rng = FloorSeed { depth: 0, way: 0, ..place }.stream(Stream::Map);
    let mut pack: Vec<&EncounterChance> =
        world.encounters.iter().filter(|chance| chance.with.is_none_or(|with| cast.has(with))).collect();
    for (floor_def, depth) in world.floors_by_depth().take(place.depth.into()) {
        hand.clear();
        let Layout::Rooms(plan) = &floor_def.layout else { continue };
        for _ in 0..plan.most_encounters() {
            let open = pack.iter().filter(|chance| chance.is_met_at(depth));
            let Some(dealt) = rng.weighted(open.map(|chance| (chance.encounter, chance.weight.0))) else {
                break;
            };
            pack.retain(|chance| chance.encounter != dealt);
            hand.push(dealt);
        }
    }
    hand
}

pub(super) fn stamp_all(floor: &mut Floor, content: &Content, cast: &Cast) {
    for index in 0..floor.rooms.len() {
        let room = &floor.rooms[index];
        if let Some(encounter) = room.encounter {
            let corner = room.rect.corner;
            arena::stamp(floor, content, &content[encounter].drawing, corner, cast);
        }
    }
    if let Some(last) = floor.rooms.last().filter(|room| room.encounter.is_some()).map(|room| room.rect) {
        place_stairs(floor, content, last);
    }
}

/// As near the middle as they can be, on safe ground, and best with room round them for the chest.
fn place_stairs(floor: &mut Floor, content: &Content, room: Rect) {
    floor.stairs = floor.entry;
    let safe = floor.safe_reach(content);
    let is_free = |cell: Cell| room.contains(cell) && safe.has(cell) && floor.is_bare(cell);
    let is_cramped =
        |cell: Cell| !Rect::spanning(cell.offset(-2, -1), cell.offset(1, 1)).cells().all(is_free);
    let spots = room.cells().filter(|&cell| safe.has(cell));
    let best = spots.min_by_key(|&cell| (!is_free(cell), is_cramped(cell), cell.steps(room.middle())));
    floor.stairs = best.expect("an encounter's doorways are safe");
}

/// The cells on the edge of an encounter at `rect` that a corridor may open onto.
pub fn door_cells(rect: Rect) -> impl Iterator<Item = Cell> {
    let about = |middle: i32, size: i32| {
        let reach = encounter_slack(size) + CORRIDOR_WIDTH / 2;
        middle - reach..=middle + reach
    };
    let (cols, rows) = (about(rect.middle().col, rect.cols), about(rect.middle().row, rect.rows));
    let (first, last) = (rect.corner, rect.last());
    rect.cells().filter(move |cell| {
        let is_top_or_bottom = cell.row == first.row || cell.row == last.row;
        let is_left_or_right = cell.col == first.col || cell.col == last.col;
        is_top_or_bottom && cols.contains(&cell.col) || is_left_or_right && rows.contains(&cell.row)
    })
}
