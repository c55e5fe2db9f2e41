//! Drawn layouts: whole arenas, and the stamping that set pieces and encounters share with them.

use alloc::vec::Vec;

use super::{Cast, Floor, Gate, Grid, Prop, Room, Spawn, Tile, Trap, furnish};
use crate::{
    content::*,
    geom::{Cell, Rect},
    id::Id,
    rng::{FloorSeed, Stream},
};

/// Drawn monsters take slots from here up, clear of those of packs.
const DRAWN_SLOTS: u16 = 0x8000;

/// The arena that the run with this seed has at a depth, if that is a boss's floor.
pub fn arena_at(world: &WorldDef, place: FloorSeed) -> Option<Id<ArenaDef>> {
    FloorSeed { way: 0, ..place }.stream(Stream::Map).pick(world.floor_at(place.depth)?.arenas()).copied()
}

/// As it is in any world and on any seed, so none of its monsters is an elite.
pub fn from_arena(content: &Content, arena: Id<ArenaDef>) -> Floor {
    build(content, arena, &Cast::default())
}

pub(super) fn build(content: &Content, id: Id<ArenaDef>, cast: &Cast) -> Floor {
    let arena = &content[id];
    let rooms = arena.rooms.iter().map(|room| {
        let corner = Cell::new(room.at[0].into(), room.at[1].into());
        Room::new(room.room, Rect { corner, cols: room.size[0].into(), rows: room.size[1].into() }, false)
    });
    let grid = Grid::of_rock(arena.drawing.rows[0].len() as i32, arena.drawing.rows.len() as i32);
    let mut floor = Floor { arena: Some(id), ..Floor::bare(grid, rooms.collect()) };
    stamp(&mut floor, content, &arena.drawing, Cell::default(), cast);
    if let Some(flag) = arena.gate {
        floor.gates = floor.grid.mask(|row| row.gates()).cells().map(|cell| Gate { cell, flag }).collect();
    }
    for index in 0..floor.rooms.len() {
        furnish::room_feature(&mut floor, content, index);
    }
    floor
}

pub(super) fn stamp(floor: &mut Floor, content: &Content, drawing: &Drawing, corner: Cell, cast: &Cast) {
    for (offset, glyph) in drawing.glyphs() {
        let cell = corner.offset(offset.col, offset.row);
        let mut tile = Tile::Floor;
        match glyph {
            '#' => tile = Tile::Wall,
            'O' => tile = Tile::Pillar,
            '+' => tile = Tile::Gate,
            '?' => tile = Tile::Hidden,
            '<' => floor.entry = cell,
            '>' => floor.stairs = cell,
            '~' => floor.grid.set_terrain(cell, Some(Terrain::Water)),
            '^' => floor.grid.set_terrain(cell, Some(Terrain::Embers)),
            '%' => floor.grid.set_terrain(cell, Some(Terrain::Mire)),
            '&' => floor.grid.set_terrain(cell, Some(Terrain::Tallow)),
            _ => {}
        }
        let mut put_prop = |feature: Feature| {
            floor.props.push(Prop::new(feature, cell));
            tile = if content[feature.prop].solid { Tile::Block } else { Tile::Floor };
        };
        match drawing.legend_entry(glyph) {
            Some(LegendEntry::Prop(prop)) => put_prop(Feature { prop, gives: None }),
            Some(LegendEntry::Feature(feature)) => put_prop(feature),
            Some(LegendEntry::Trap(def)) => floor.traps.push(Trap { def, cell, armed_at: 0 }),
            Some(LegendEntry::Monster(_) | LegendEntry::Foe(_)) | None => {}
        }
        floor.grid.set_tile(cell, tile);
    }
    let foes: Vec<_> = drawing.foes().collect();
    for (place, &(offset, foe @ Foe { monster, wave, elite })) in foes.iter().enumerate() {
        let nth = foes[..place].iter().filter(|(_, before)| *before == foe).count();
        let Some(monster) = cast.player_of(monster, nth) else { continue };
        let cell = corner.offset(offset.col, offset.row);
        let (room, slot) = (floor.room_at(cell), DRAWN_SLOTS + floor.spawns.len() as u16);
        let elite = if elite { cast.elite_at(cell) } else { None };
        floor.spawns.push(Spawn { monster, elite, cell, room, slot, sets: None, wave: wave - 1 });
    }
}
