//! Repairing a floor so that it can still be finished. A foe, a room or a key is never simply taken away,
//! since a seal or a gate may be waiting on it.

use hollowdeep_core::{
    content::{ArenaDef, MOST_ATTACKS, MonsterDef, WorldDef},
    floor::{Floor, Gate, Grid, Prop, Room, Spawn, Tile, Trap, from_arena},
    id::Id,
    run::{Actor, Doing, Monster, Side, Strike},
};

use super::{IdRepair, IfGone::Forget, Stranded};

/// Where the floor lies in today's content.
#[derive(Clone, Copy)]
pub(super) struct Whereabouts<'a> {
    world: &'a WorldDef,
    arena: Option<Id<ArenaDef>>,
}

impl<'a> Whereabouts<'a> {
    /// A floor whose arena is not one of its depth's is taken for the first of them.
    pub fn of(world: &'a WorldDef, depth: u8, stored: Option<Id<ArenaDef>>) -> Result<Self, Stranded> {
        let arenas = world.floor_at(depth).ok_or(Stranded)?.arenas();
        Ok(Self { world, arena: stored.filter(|arena| arenas.contains(arena)).or(arenas.first().copied()) })
    }
}

impl IdRepair<'_> {
    pub(super) fn floor(&mut self, here: Whereabouts, floor: &mut Floor) -> Result<(), Stranded> {
        let Floor {
            grid,
            seen: _,
            rooms,
            entry: _,
            stairs: _,
            gates,
            props,
            traps,
            spawns,
            omen,
            reward,
            arena,
        } = floor;
        *arena = here.arena;
        self.keep_some(Forget, omen);
        self.keep_some(Forget, reward);
        traps.retain_mut(|Trap { def, cell: _, armed_at: _ }| self.keep(def));
        for Room { def, rect: _, aside: _, visited: _, roused: _, cleared: _, encounter } in rooms {
            self.keep_some(Forget, encounter);
            if !self.keep(def) {
                *def = here.world.exit;
            }
        }
        if let Some(arena_flag) = here.arena.and_then(|arena| self.content[arena].gate) {
            for Gate { cell: _, flag } in gates {
                *flag = arena_flag;
            }
        }
        props.retain_mut(|prop| self.prop(here, grid, prop));
        for Spawn { monster, elite, cell: _, room, slot, sets: _, wave: _ } in spawns {
            self.keep_some(Forget, elite);
            if !self.keep(monster) {
                *monster = self.stand_in(here, *room, Some(*slot))?;
            }
        }
        Ok(())
    }

    fn prop(&mut self, here: Whereabouts, grid: &mut Grid, prop: &mut Prop) -> bool {
        let Prop { def, cell, gives, sets, spent, withheld: _, sold: _, rearms_at } = prop;
        self.keep_some(Forget, gives);
        if self.keep(def) {
            return true;
        }
        *rearms_at = None;
        if grid.tile(*cell) == Tile::Block {
            grid.set_tile(*cell, Tile::Floor);
        }
        *def = here.world.chest;
        !*spent && (gives.is_some() || sets.is_some())
    }

    pub(super) fn actors(
        &mut self,
        here: Whereabouts,
        actors: &mut Vec<Actor>,
        strikes: &mut Vec<Strike>,
    ) -> Result<(), Stranded> {
        // Nothing waits on an ally.
        actors.retain_mut(|actor| match &mut actor.monster {
            Some(ally) if actor.side == Side::Hero => self.keep(&mut ally.def),
            _ => true,
        });
        for actor in actors {
            self.actor(here, actor, strikes)?;
        }
        Ok(())
    }

    fn actor(
        &mut self,
        here: Whereabouts,
        actor: &mut Actor,
        strikes: &mut Vec<Strike>,
    ) -> Result<(), Stranded> {
        let Actor {
            uid,
            side: _,
            at: _,
            facing: _,
            heading: _,
            stride: _,
            walked_at: _,
            shove: _,
            health: _,
            full_health: _,
            shield: _,
            statuses: _,
            doing,
            target: _,
            cell: _,
            terrain: _,
            sheltered: _,
            monster,
            extra_stacks: _,
            derived: _,
        } = actor;
        let Some(Monster {
            def,
            elite,
            room,
            slot,
            sets: _,
            fades_at: _,
            enraged: _,
            ready_at,
            power: _,
            stolen: _,
            growth: _,
        }) = monster
        else {
            return Ok(());
        };
        self.keep_some(Forget, elite);
        let was = *def;
        if !self.keep(def) {
            *def = self.stand_in(here, *room, *slot)?;
            *ready_at = [0; MOST_ATTACKS];
        }
        if let Doing::Windup { attack, began: _, lands: _ } = *doing
            && (*def != was || usize::from(attack) >= self.content[was].attacks.len())
        {
            *doing = Doing::Ready;
            strikes.retain(|strike| !(strike.bound && strike.source.actor == Some(*uid)));
        }
        Ok(())
    }

    /// A boss is followed by whoever now has its place in the arena; any other foe by the world's first.
    fn stand_in(
        &self,
        here: Whereabouts,
        room: Option<u8>,
        slot: Option<u16>,
    ) -> Result<Id<MonsterDef>, Stranded> {
        let (Some(arena), Some(slot)) = (here.arena, slot) else {
            return here.world.monsters.first().map(|pack| pack.monster).ok_or(Stranded);
        };
        let placed = from_arena(self.content, arena).spawns;
        let heir = placed.iter().find(|spawn| (spawn.room, spawn.slot) == (room, slot));
        heir.map(|spawn| spawn.monster).ok_or(Stranded)
    }
}
