//! Which floors a world's seeds give, as a number small enough for a seed code.
//!
//! It is worked out, so nobody has to remember it. The data that floors are drawn from shows an edit to content,
//! however rarely it matters, and some whole floors show a change to the generator.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{
    codec::{self, Hash},
    content::*,
    floor::{self, Floor},
    id::Id,
    rng::FloorSeed,
};

const SAMPLE_SEEDS: u64 = 4;

/// Editions are only the same or not: they have no order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition(pub u16);

impl Edition {
    /// Of the first release, whose codes name no edition. No floors of today are of it.
    pub const FIRST: Self = Self(0);
    /// As many as two letters of a code can tell apart.
    pub const COUNT: u16 = 1024;

    /// It generates some dozens of floors, so it is not for every frame.
    pub fn of(content: &Content, world: Id<WorldDef>) -> Self {
        Self(1 + (Self::digest(content, world) % u64::from(Self::COUNT - 1)) as u16)
    }

    fn digest(content: &Content, world: Id<WorldDef>) -> u64 {
        let mut bytes = Vec::new();
        write_makings(&mut bytes, content, &content[world]);
        for (def, depth) in content[world].floors_by_depth() {
            let seeds = if def.arenas().len() == 1 { 1 } else { SAMPLE_SEEDS };
            for seed in 0..seeds {
                let place = FloorSeed { seed, depth, way: seed as u8 % def.ways() };
                if let Some(floor) = floor::generate(content, world, place) {
                    write_floor(&mut bytes, &floor);
                }
            }
        }
        let Hash(hash) = Hash::of(&bytes);
        u64::from_le_bytes(core::array::from_fn(|place| hash[place]))
    }
}

fn write(bytes: &mut Vec<u8>, value: impl Serialize) {
    bytes.extend(codec::encode(&value));
}

/// What the generator reads. Fields go one by one, so that a new field which moves no floor moves no edition.
fn write_makings(bytes: &mut Vec<u8>, content: &Content, world: &WorldDef) {
    write(bytes, (&world.elites, &world.omens, &world.rewards, world.chest, content.rules().crowd.wave));
    for floor in &world.floors {
        if let Layout::Rooms(plan) = &floor.layout {
            let counts =
                [plan.packs, plan.elites, plan.side_rooms, plan.priced_rooms, plan.set_pieces, plan.traps];
            write(bytes, (plan.rooms, plan.kinds, counts, plan.by_the_entry));
            if !world.encounters.is_empty() {
                write(bytes, plan.most_encounters());
            }
            if !plan.forks.is_empty() || plan.event || plan.ends_in_encounter {
                write(bytes, (&plan.forks, plan.event, plan.ends_in_encounter));
            }
        }
    }
    for event in &world.events {
        write(bytes, event);
    }
    write_room(bytes, content, world.entry);
    write_room(bytes, content, world.exit);
    for chance in &world.rooms {
        write(bytes, (chance.weight, chance.once, chance.from));
        write_room(bytes, content, chance.room);
    }
    for chance in &world.encounters {
        let EncounterDef { drawing, room } = &content[chance.encounter];
        write(bytes, (chance.weight, chance.from, chance.to, &drawing.rows, &drawing.legend, room));
    }
    for side in world.side_rooms.iter().chain(&world.priced_rooms) {
        write(bytes, side.door);
        write_room(bytes, content, side.room);
    }
    for pack in &world.monsters {
        let def = &content[pack.monster];
        write(bytes, (pack.monster, pack.weight, pack.count, pack.from, def.home, def.ambush.is_some()));
    }
    for patches in &world.terrain {
        write(bytes, (patches.terrain, patches.count, patches.size, content[patches.terrain.id()].harmful));
    }
    for &piece in &world.set_pieces {
        let drawing = &content[piece].drawing;
        write(bytes, (&drawing.rows, &drawing.legend));
    }
    write(bytes, &world.traps);
}

fn write_room(bytes: &mut Vec<u8>, content: &Content, room: Id<RoomDef>) {
    let def = &content[room];
    let feature = def.feature.map(|feature| (feature.prop, feature.gives));
    write(
        bytes,
        (
            room,
            def.shape,
            def.smallest,
            def.largest,
            def.packs,
            def.sheltered,
            def.seals,
            feature,
            def.elites,
        ),
    );
}

fn write_floor(bytes: &mut Vec<u8>, floor: &Floor) {
    write(bytes, (floor.glyph_rows(), floor.omen, floor.reward));
    for prop in &floor.props {
        write(bytes, (prop.def, prop.cell, prop.gives));
    }
    for trap in &floor.traps {
        write(bytes, (trap.def, trap.cell));
    }
    for spawn in &floor.spawns {
        write(bytes, (spawn.monster, spawn.elite, spawn.cell));
    }
}
