//! The generator's own check of a floor, shown drawn flaws. `floors` checks its results from outside.

use std::sync::{Arc, LazyLock};

use hollowdeep_core::{
    content::{Content, Feature, Terrain},
    floor::{Floor, FloorFlaw, Grid, Prop, Room, Spawn, Tile, Trap, from_arena},
    geom::{Cell, Rect},
};
use hollowdeep_tests::{fixture::Fixture, id};
use rstest::rstest;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let trap = |name, senses| format!("[trap.{name}]\nattack = 'wave'\nsenses = {senses}\nrearms = 30\n");
    Fixture::new("#### #<># ####").toml(&(trap("narrow", 10) + &trap("wide", 11))).content()
});

/// Beyond a floor's usual glyphs, `t` and `T` are a narrow trap and a wide one, `L` is a lever and `K` a
/// key's keeper. One room of the kind `room` covers the first row inside the wall.
fn drawn(drawing: &str, room: &str) -> Floor {
    let rows: Vec<_> = drawing.split_whitespace().collect();
    let mut floor = from_arena(&CONTENT, id("fixture"));
    floor.grid = Grid::of_rock(rows[0].len() as i32 + 2, rows.len() as i32 + 2);
    let glyphs = (1..).zip(&rows).flat_map(|(row, line)| {
        (1..).zip(line.chars()).map(move |(col, glyph)| (Cell::new(col, row), glyph))
    });
    for (cell, glyph) in glyphs {
        let tiles = [('#', Tile::Wall), ('?', Tile::Hidden), ('+', Tile::Gate), ('=', Tile::Seal)];
        floor
            .grid
            .set_tile(cell, tiles.iter().find(|tile| tile.0 == glyph).map_or(Tile::Floor, |tile| tile.1));
        let sets = Some(id("open"));
        match glyph {
            '<' => floor.entry = cell,
            '>' => floor.stairs = cell,
            '^' => floor.grid.set_terrain(cell, Some(Terrain::Embers)),
            '~' => floor.grid.set_terrain(cell, Some(Terrain::Water)),
            't' => floor.traps.push(Trap { def: id("narrow"), cell, armed_at: 0 }),
            'T' => floor.traps.push(Trap { def: id("wide"), cell, armed_at: 0 }),
            'L' => {
                floor.props.push(Prop { sets, ..Prop::new(Feature { prop: id("chest"), gives: None }, cell) })
            }
            'K' => floor.spawns.push(Spawn {
                monster: id("rat"),
                elite: None,
                cell,
                room: None,
                slot: 0,
                sets,
                wave: 0,
            }),
            _ => {}
        }
    }
    let rect = Rect { rows: 1, ..floor.grid.bounds().grown(-1) };
    floor.rooms = vec![Room {
        def: id(room),
        rect,
        aside: false,
        visited: false,
        roused: false,
        cleared: false,
        encounter: None,
    }];
    floor
}

#[rstest]
#[case::every_door("<~=+>?.", Ok(()))]
#[case::cut_off("<>#.", Err(FloorFlaw::CutOff(Cell::new(4, 1))))]
#[case::hidden_stairs("<?>", Err(FloorFlaw::NoSafeWay))]
#[case::embers("<^>", Err(FloorFlaw::NoSafeWay))]
#[case::embers_past_a_gate("<+^>", Err(FloorFlaw::NoSafeWay))]
#[case::a_trap_in_the_way("<t>", Err(FloorFlaw::NoSafeWay))]
#[case::room_to_pass_a_trap("<...> ..t..", Ok(()))]
#[case::no_room_to_pass_a_trap("<...> ..T..", Err(FloorFlaw::NoSafeWay))]
#[case::keys_at_hand("<L=K+>", Ok(()))]
#[case::a_lever_behind_its_gate("<+L>", Err(FloorFlaw::KeyOutOfReach(Cell::new(3, 1))))]
#[case::a_keeper_across_harm("<>^K", Err(FloorFlaw::KeyOutOfReach(Cell::new(4, 1))))]
#[case::a_hidden_lever("<>?L", Err(FloorFlaw::KeyOutOfReach(Cell::new(4, 1))))]
fn each_flaw_is_found_and_a_sound_floor_passes(
    #[case] drawing: &str,
    #[case] verdict: Result<(), FloorFlaw>,
) {
    assert_eq!(drawn(drawing, "hall").check(&CONTENT), verdict);
}

#[test]
fn only_a_room_that_seals_must_be_in_one_piece() {
    assert_eq!(drawn("<#> ...", "hall").check(&CONTENT), Ok(()));
    assert_eq!(drawn("<.> ...", "ring").check(&CONTENT), Ok(()));
    assert_eq!(drawn("<#> ...", "ring").check(&CONTENT), Err(FloorFlaw::SplitRoom(Cell::new(3, 1))));
}
