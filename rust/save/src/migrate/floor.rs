//! Mending a floor so that it can still be finished. A foe, a room or a key is never simply taken away,
//! since a seal or a gate may be waiting on it.

use hollowdeep_core::{
    content::{Layout, MOST_ATTACKS, MonsterDef},
    floor::{Floor, Tile, from_arena},
    id::Id,
    run::{Doing, Side, State},
};

use super::{Mender, Stranded};

impl Mender<'_> {
    pub(super) fn floor(&mut self, state: &mut State) -> Result<(), Stranded> {
        let (content, State { setup, place, floor, actors, strikes, .. }) = (self.content, state);
        let Floor { grid, seen: _, rooms, entry: _, stairs: _, gates, props, traps, spawns, omen, reward } =
            floor;
        let world = &content[setup.world];
        let arena = match world.floor_at(place.depth).ok_or(Stranded)?.layout {
            Layout::Arena(arena) => Some(arena),
            Layout::Rooms(_) => None,
        };
        // A boss is followed by whoever now has its place in the arena; any other foe by the world's first.
        let stand_in = |room: Option<u8>, slot: Option<u16>| -> Result<Id<MonsterDef>, Stranded> {
            let Some(arena) = arena.filter(|_| slot.is_some()) else {
                return world.monsters.first().map(|pack| pack.monster).ok_or(Stranded);
            };
            let placed = from_arena(content, arena).spawns;
            let heir = placed.iter().find(|spawn| (spawn.room, Some(spawn.slot)) == (room, slot));
            heir.map(|spawn| spawn.monster).ok_or(Stranded)
        };

        self.keep_some(omen);
        self.keep_some(reward);
        traps.retain_mut(|trap| self.keep(&mut trap.def));
        for room in rooms {
            if !self.keep(&mut room.def) {
                room.def = world.exit;
            }
        }
        if let Some(flag) = arena.and_then(|arena| content[arena].gate) {
            gates.iter_mut().for_each(|gate| gate.flag = flag);
        }
        props.retain_mut(|prop| {
            self.keep_some(&mut prop.gives);
            if self.keep(&mut prop.def) {
                return true;
            }
            if grid.tile(prop.cell) == Tile::Block {
                grid.set_tile(prop.cell, Tile::Floor);
            }
            prop.def = world.chest;
            !prop.spent && (prop.gives.is_some() || prop.sets.is_some())
        });
        for spawn in spawns {
            self.keep_some(&mut spawn.elite);
            if !self.keep(&mut spawn.monster) {
                spawn.monster = stand_in(spawn.room, Some(spawn.slot))?;
            }
        }

        actors.retain_mut(|actor| {
            actor.side != Side::Hero || actor.monster.as_mut().is_none_or(|ally| self.keep(&mut ally.def))
        });
        for actor in actors {
            let Some(monster) = &mut actor.monster else { continue };
            self.keep_some(&mut monster.elite);
            let was = monster.def;
            if !self.keep(&mut monster.def) {
                monster.def = stand_in(monster.room, monster.slot)?;
                monster.ready_at = [0; MOST_ATTACKS];
            }
            let is_lost = |attack| monster.def != was || usize::from(attack) >= content[was].attacks.len();
            if matches!(actor.doing, Doing::Windup { attack, .. } if is_lost(attack)) {
                actor.doing = Doing::Ready;
                strikes.retain(|strike| !(strike.bound && strike.source.actor == Some(actor.uid)));
            }
        }
        Ok(())
    }
}
