//! Rooms and corridors are in scale with the figures, and a doorway is only ever a doorway.

use hollowdeep_core::{
    content::Layout,
    floor::{self, CORRIDOR_WIDTH, Floor, Tile},
    geom::{Cell, Rect},
    progression::SeedCode,
    rng::FloorSeed,
};
use hollowdeep_tests::{catalogue, game};

/// A 1080 by 2400 phone shows this many cells across, and a room has a wall on each side.
const SCREEN_COLS: i32 = 17;
const SEEDS: u64 = if cfg!(feature = "long") { 1500 } else { 65 };

fn is_dug(floor: &Floor, cell: Cell) -> bool {
    floor.grid.tile(cell) != Tile::Wall
}

/// The most cells in a row that are open along one of a room's walls, corners included.
fn widest_doorway(floor: &Floor, room: Rect) -> i32 {
    let Rect { corner, cols, rows } = room.grown(1);
    let walls = [
        (corner, 1, 0, cols),
        (corner, 0, 1, rows),
        (corner.offset(0, rows - 1), 1, 0, cols),
        (corner.offset(cols - 1, 0), 0, 1, rows),
    ];
    let widest = |(start, across, down, length): (Cell, i32, i32, i32)| {
        let open: Vec<bool> =
            (0..length).map(|step| is_dug(floor, start.offset(across * step, down * step))).collect();
        open.split(|&is_open| !is_open).map(<[bool]>::len).max().unwrap_or(0) as i32
    };
    walls.into_iter().map(widest).max().unwrap_or(0)
}

fn floors_of_rooms() -> impl Iterator<Item = (String, Floor)> {
    game().worlds.iter().flat_map(|(world, def)| {
        let places = (0..SEEDS).flat_map(|seed| catalogue::places(def, seed));
        let of_rooms =
            places.filter(|place| matches!(def.floor_at(place.depth).unwrap().layout, Layout::Rooms(_)));
        of_rooms
            .map(move |place| (format!("{world} {place:?}"), floor::generate(game(), world, place).unwrap()))
    })
}

#[test]
fn no_corridor_runs_along_a_room_or_is_too_narrow_for_a_figure() {
    let mut loops = 0;
    for (name, floor) in floors_of_rooms() {
        assert!(floor.rooms.iter().all(|room| widest_doorway(&floor, room.rect) == CORRIDOR_WIDTH), "{name}");
        let is_wide = |cell: Cell| {
            Rect::around(cell, 1)
                .cells()
                .any(|middle| Rect::around(middle, 1).cells().all(|near| is_dug(&floor, near)))
        };
        let mut corridors = floor.grid.mask(|row| !row.solid);
        floor.rooms.iter().flat_map(|room| room.rect.cells()).for_each(|cell| corridors.remove(cell));
        assert!(corridors.cells().all(is_wide), "{name}");
        let rims = floor.rooms.iter().flat_map(|room| room.rect.rim());
        let doorways = rims.filter(|&cell| is_dug(&floor, cell)).count() / CORRIDOR_WIDTH as usize;
        loops += usize::from(doorways > 2 * (floor.rooms.len() - 1));
    }
    // Of a seed's 24 floors. No loop leads round an encounter or a fork, so most have none.
    assert!(loops as u64 > SEEDS * 5, "only {loops} floors have a loop");
}

#[test]
fn nor_on_the_floor_where_a_seal_was_once_eleven_cells_long() {
    let SeedCode { world, seed } = SeedCode::read(game(), "007D4-X3YJF").unwrap();
    for way in 0..2 {
        let floor = floor::generate(game(), world, FloorSeed { seed, depth: 2, way }).unwrap();
        assert!(floor.rooms.iter().all(|room| widest_doorway(&floor, room.rect) == CORRIDOR_WIDTH));
    }
}

#[test]
fn a_room_with_monsters_fills_most_of_a_phone_s_width_and_fits_in_it() {
    for (id, room) in game().rooms.iter().filter(|(_, room)| room.packs.0 > 0 || room.seals) {
        let walled = [room.smallest, room.largest].map(|cols| i32::from(cols) + 2);
        assert!(walled[0] * 4 >= SCREEN_COLS * 3 && walled[1] <= SCREEN_COLS, "{id}");
    }
}
