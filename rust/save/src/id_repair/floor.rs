//! Repairing a floor so that it can still be finished. A foe, a room or a key is never simply taken away,
//! since a seal or a gate may be waiting on it.

use hollowdeep_core::{
    content::{ArenaDef, ChoiceDef, Flag, MOST_ATTACKS, MonsterDef, WorldDef},
    floor::{Floor, Gate, Grid, Prop, Room, Spawn, Tile, Trap, from_arena},
    geom::Rect,
    id::Id,
    run::{Actor, Doing, Monster, Side, Strike},
};

use super::{IdRepair, IfGone::Forget, Stranded};

/// Where the floor lies in today's content.
#[derive(Clone, Copy)]
pub(super) struct Whereabouts<'a> {
    world: &'a WorldDef,
    arena: Option<Id<ArenaDef>>,
    /// What its gates now wait for. A boss who has left the arena still opens them by the stored flag.
    gate: Option<Id<Flag>>,
}

impl IdRepair<'_> {
    /// A floor whose arena is not one of its depth's is taken for the one that has its boss, or else the first.
    pub(super) fn whereabouts<'w>(
        &self,
        world: &'w WorldDef,
        depth: u8,
        floor: &Floor,
        actors: &[Actor],
    ) -> Result<Whereabouts<'w>, Stranded> {
        let (content, arenas) = (self.content, world.floor_at(depth).ok_or(Stranded)?.arenas());
        let in_play = actors.iter().filter_map(|actor| actor.monster).filter(|it| it.slot.is_some());
        let placed = floor.spawns.iter().map(|spawn| spawn.monster).chain(in_play.map(|it| it.def));
        let mut heirs =
            placed.filter_map(|id| self.retired.heir(content, id.into())).map(Id::<MonsterDef>::new);
        let boss = heirs.find(|&id| content[id].boss.is_some());
        let has_boss = |&arena: &Id<ArenaDef>| {
            boss.is_none_or(|boss| content[arena].drawing.foes().any(|(_, foe)| foe.monster == boss))
        };
        let stored = floor.arena.filter(|arena| arenas.contains(arena));
        let arena = stored.or_else(|| arenas.iter().copied().find(has_boss)).or(arenas.first().copied());
        Ok(Whereabouts { world, arena, gate: arena.filter(has_boss).and_then(|arena| content[arena].gate) })
    }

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
        for Room { def, rect: _, aside: _, visited: _, roused: _, cleared: _, encounter } in rooms.iter_mut()
        {
            self.keep_some(Forget, encounter);
            if !self.keep(def) {
                *def = here.world.exit;
            }
        }
        if let Some(arena_flag) = here.gate {
            for Gate { cell: _, flag } in gates.iter_mut() {
                *flag = arena_flag;
            }
        }
        props.retain_mut(|prop| self.prop(here, grid, prop));
        for prop in props.iter_mut().filter(|prop| !prop.spent) {
            match rooms
                .iter()
                .find(|room| Some(room.def) == here.world.fork && room.rect.middle() == prop.cell)
            {
                Some(fork) => self.sign_doors(prop, fork.rect, gates),
                None => self.restock(prop),
            }
        }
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

    /// A prop's bits go by place in its `choices`, which may have moved. So a signpost is read off its gates, and
    /// never takes a price for a door that is not there.
    fn sign_doors(&self, post: &mut Prop, fork: Rect, gates: &mut [Gate]) {
        let mut doors = Vec::new();
        for gate in gates.iter_mut().filter(|gate| fork.grown(1).contains(gate.cell)) {
            let signed = Id::<ChoiceDef>::new(gate.flag.name());
            if let Some(door) = self.retired.heir(self.content, signed.into()).map(Id::<ChoiceDef>::new) {
                gate.flag = door.flag();
                doors.push(door);
            }
        }
        let all = Prop { withheld: 0, ..*post }.stock(self.content);
        post.withheld = all.filter(|(choice, _)| !doors.contains(choice)).map(|(_, bit)| bit).sum();
        post.spent = post.stock(self.content).next().is_none();
    }

    /// Wares that have been added to the list do not swell a stall that is already laid out.
    fn restock(&self, prop: &mut Prop) {
        if let Some(most) = self.content[prop.def].stocks {
            prop.withheld |= prop.stock(self.content).skip(most.0.into()).map(|(_, bit)| bit).sum::<u32>();
        }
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
            is_veteran,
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
        *is_veteran &= self.content.get(def.veteran()).is_some();
        if *is_veteran {
            self.met.insert(def.veteran().into());
        }
        let now = Monster { is_veteran: *is_veteran, ..Monster::new(*def, None) };
        if let Doing::Windup { attack, began: _, lands: _ } = *doing
            && (now.def != was || now.attack(self.content, attack).is_none())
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
