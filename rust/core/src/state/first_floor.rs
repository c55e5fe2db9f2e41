//! A newcomer's first floor: the same walls, with nothing on it that surprises, and one idea to a room.

use alloc::vec::Vec;

use crate::{content::*, floor::Floor};

pub(super) fn make_plain(floor: &mut Floor, content: &Content, world: &WorldDef) {
    floor.omen = None;
    floor.traps.clear();
    let (rooms, last) = (&floor.rooms, floor.room_at(floor.stairs));
    let is_bait = |room: u8| content[rooms[usize::from(room)].def].seals && Some(room) != last;
    floor.spawns.retain(|spawn| content[spawn.monster].ambush.is_none() && !spawn.room.is_some_and(is_bait));

    let mut fought: Vec<u8> = floor.spawns.iter().filter_map(|spawn| spawn.room).collect();
    fought.sort_unstable();
    fought.dedup();
    fought.retain(|&room| Some(room) != last);
    for (room, fight) in fought.into_iter().zip(&world.first_fights) {
        let replaced: Vec<_> = floor.spawns.extract_if(.., |spawn| spawn.room == Some(room)).collect();
        for mut spawn in replaced.into_iter().take(fight.count.0.into()) {
            (spawn.monster, spawn.elite, spawn.sets, spawn.wave) = (fight.monster, None, None, 0);
            floor.spawns.push(spawn);
        }
    }
    for flag in floor.flags_that_nothing_sets(content) {
        floor.remove_gates(flag);
    }
}
