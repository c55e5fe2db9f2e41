//! All that one run can show, so that its art can be loaded ahead, and no more.

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::*,
    floor::{self, Floor},
    id::{Id, Name},
    rng::FloorSeed,
    run::Setup,
};

use crate::ladder::veterans_among;

pub struct Cast {
    world: Id<WorldDef>,
    class: Id<ClassDef>,
    reached: BTreeSet<Key>,
}

impl Cast {
    /// With no seed, of any run in the world. `floor` adds what is on it, since the sandbox can lay any.
    pub fn of(content: &Content, setup: &Setup, seed: Option<u64>, floor: Option<&Floor>) -> Self {
        let Setup { world, class, .. } = *setup;
        let undrawn = seed.map(|seed| undrawn(&content[world], seed)).unwrap_or_default();
        // What these place is up to the draw. What anything else summons comes whatever was drawn.
        let is_cast = |key: &Key| matches!(key.kind, "encounter" | "set_piece");
        let placed = content.reach([world.into()], |key| is_cast(&key) && !undrawn.contains(&key));
        let named = placed.iter().filter_map(|&key| content.entry(key)).flat_map(|entry| &entry.links);
        let is_followed = |key: Key| !matches!(key.kind, "world" | "class");
        let drawn = named.copied().filter(|key| is_followed(*key) && !is_cast(key) && !undrawn.contains(key));
        let taught = content[world].first_fights.iter().map(|fight| Key::from(fight.monster));
        let charms = content.charms.iter().filter(|(_, charm)| charm.is_for(class));
        let charms = charms.flat_map(|(id, _)| [Key::from(id), id.mastery().into()]);
        let laid = floor.into_iter().flat_map(on_floor);
        let captives = setup.captives.iter().filter_map(|&person| Some(content[person].captive?.prop.into()));
        let terms = setup.vows.iter().map(|&vow| Key::from(vow)).chain(setup.calling.map(Key::from));
        let roots = drawn.chain(taught).chain(charms).chain(laid).chain(captives).chain(terms);
        let mut reached = content.reach(roots.chain([class.into()]), is_followed);
        let monsters = content.monsters.ids().filter(|&id| reached.contains(&id.into()));
        let veterans = veterans_among(content, setup, monsters);
        reached.append(&mut content.reach(veterans.into_iter().map(Key::from), is_followed));
        Self { world, class, reached }
    }

    fn all(&self, kind: &'static str) -> impl Iterator<Item = Name> {
        self.reached.iter().filter(move |key| key.kind == kind).map(|key| key.id)
    }

    /// Monsters and allies, and then the hero.
    pub fn figures(&self) -> Vec<Name> {
        self.all("monster").chain([self.class.name()]).collect()
    }

    /// Props, and then traps.
    pub fn props(&self) -> Vec<Name> {
        self.all("prop").chain(self.all("trap")).collect()
    }

    /// The world, and then its acts.
    pub fn places(&self) -> Vec<Name> {
        [self.world.name()].into_iter().chain(self.all("act")).collect()
    }
}

/// The world's monsters, encounters and arenas that the run with this seed lacks.
fn undrawn(world: &WorldDef, seed: u64) -> BTreeSet<Key> {
    let roster = floor::roster(world, seed);
    let lacks = |monster: Id<MonsterDef>| roster.iter().all(|pack| pack.monster != monster);
    let monsters = world.monsters.iter().map(|pack| pack.monster).filter(|&monster| lacks(monster));
    let encounters = world.encounters.iter().filter(|chance| chance.with.is_some_and(lacks));
    let met: Vec<_> = world
        .floors_by_depth()
        .filter_map(|(_, depth)| floor::arena_at(world, FloorSeed { seed, depth, way: 0 }))
        .collect();
    let arenas = world.floors.iter().flat_map(FloorDef::arenas).filter(|&arena| !met.contains(arena));
    let encounters = encounters.map(|chance| Key::from(chance.encounter));
    monsters.map(Key::from).chain(encounters).chain(arenas.map(|&arena| Key::from(arena))).collect()
}

fn on_floor(floor: &Floor) -> impl Iterator<Item = Key> {
    let monsters = floor.spawns.iter().map(|spawn| Key::from(spawn.monster));
    let props = floor.props.iter().map(|prop| Key::from(prop.def));
    let traps = floor.traps.iter().map(|trap| Key::from(trap.def));
    monsters.chain(props).chain(traps).chain(floor.arena.map(Key::from))
}
