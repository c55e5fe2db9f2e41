//! What vows and captives do to a floor once it is generated. They move no wall, prop or monster.

use alloc::vec::Vec;

use super::{Setup, first_floor};
use crate::{
    content::*,
    floor::{self, Floor, Prop},
    geom::{Cell, Rect},
    id::Id,
    rng::{FloorSeed, Stream},
};

/// Rooms key the spawn stream by their index, which is never this.
const CHAMPIONS_KEY: u32 = u32::MAX;

impl Setup {
    /// The floor at `place` as a run with this setup finds it, or `None` past the world's last.
    pub fn generate_floor(&self, content: &Content, place: FloorSeed) -> Option<Floor> {
        let mut floor = floor::generate(content, self.world, place)?;
        let world = &content[self.world];
        if self.newcomer && place.depth == 1 && matches!(world.floor_at(1)?.layout, Layout::Rooms(_)) {
            first_floor::make_plain(&mut floor, content, world);
        }
        for law in self.laws(content) {
            match law {
                Law::Spoils(def) => {
                    // One that opens a gate or holds a reward is spared, so that no vow shuts a way.
                    let plain =
                        floor.props.iter_mut().filter(|prop| prop.sets.is_none() && prop.gives.is_none());
                    plain.filter(|prop| prop.def == def).for_each(|prop| prop.spent = true);
                }
                Law::Champions(count) => crown(&mut floor, content, world, place, count),
                _ => {}
            }
        }
        for captive in self.captives.iter().filter_map(|&person| content[person].captive) {
            if (captive.world, captive.depth.0) == (self.world, place.depth) {
                stand_by_the_stairs(&mut floor, captive.prop);
            }
        }
        Some(floor)
    }
}

/// In their room, as clear of walls and of other things to touch as it allows.
fn stand_by_the_stairs(floor: &mut Floor, prop: Id<PropDef>) {
    let Some(room) = floor.room_at(floor.stairs) else { return };
    let is_free = |&cell: &Cell| floor.is_bare(cell) && floor.spawns.iter().all(|spawn| spawn.cell != cell);
    let crowding = |cell: Cell| {
        let others = floor.props.iter().map(|prop| prop.cell).chain([floor.stairs]);
        let too_near = others.filter(|&other| Rect::around(cell, 2).contains(other)).count();
        let blocked = Rect::around(cell, 1).cells().filter(|&near| !floor.is_bare(near)).count();
        (too_near, blocked, cell.steps(floor.stairs))
    };
    let spot = floor.rooms[usize::from(room)].rect.cells().filter(is_free).min_by_key(|&cell| crowding(cell));
    floor.props.extend(spot.map(|cell| Prop::new(Feature { prop, gives: None }, cell)));
}

fn crown(floor: &mut Floor, content: &Content, world: &WorldDef, place: FloorSeed, count: Several) {
    let mut rng = place.keyed(Stream::Spawn, &[CHAMPIONS_KEY]);
    let mut picks: Vec<usize> = (0..floor.spawns.len()).collect();
    rng.shuffle(&mut picks);
    let mut left = count.0;
    for pick in picks {
        let spawn = floor.spawns[pick];
        let is_led = floor.spawns.iter().any(|other| {
            other.room == spawn.room && (other.elite.is_some() || content[other.monster].boss.is_some())
        });
        if left > 0 && !is_led {
            floor.spawns[pick].elite = rng.pick(&world.elites).copied();
            left -= 1;
        }
    }
}
