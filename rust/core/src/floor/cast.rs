//! Who is in a run: which of a world's monsters it has drawn, and who plays the parts of a drawing.

use alloc::vec::Vec;

use crate::{
    content::*,
    geom::Cell,
    id::Id,
    rng::{FloorSeed, Stream},
};

/// The packs of the run with this seed: one monster of each role, whichever ways it takes.
pub fn roster(world: &WorldDef, seed: u64) -> Vec<&Pack> {
    let mut rng = FloorSeed { seed, depth: 0, way: 0 }.stream(Stream::Spawn);
    let mut absent = Vec::new();
    for lead in world.monsters.iter().filter(|pack| pack.instead_of.is_none()) {
        let rivals = world.monsters.iter().filter(|pack| pack.instead_of == Some(lead.monster));
        let mut rivals: Vec<_> = rivals.map(|pack| pack.monster).collect();
        if !rivals.is_empty() {
            rivals.push(lead.monster);
            rivals.swap_remove(rng.below(rivals.len() as u32) as usize);
            absent.extend(rivals);
        }
    }
    world.monsters.iter().filter(|pack| !absent.contains(&pack.monster)).collect()
}

#[derive(Default)]
pub(super) struct Cast<'a> {
    /// With none, no drawn monster is an elite.
    setting: Option<(&'a WorldDef, FloorSeed)>,
    /// With none, every monster is as drawn.
    roster: Vec<&'a Pack>,
}

impl<'a> Cast<'a> {
    pub fn of(world: &'a WorldDef, place: FloorSeed) -> Self {
        Self { setting: Some((world, place)), roster: roster(world, place.seed) }
    }

    /// It keeps the world's elites.
    pub fn without_stand_ins(self) -> Self {
        Self { roster: Vec::new(), ..self }
    }

    pub fn has(&self, monster: Id<MonsterDef>) -> bool {
        self.roster.iter().any(|pack| pack.monster == monster)
    }

    /// Each is keyed by its cell, so that it moves nothing else.
    pub fn elite_at(&self, cell: Cell) -> Option<Id<EliteDef>> {
        let (world, place) = self.setting?;
        place.keyed(Stream::Spawn, &[cell.col as u32, cell.row as u32]).pick(&world.elites).copied()
    }

    /// Who plays the `nth` of a drawing's monsters of one kind. A stand-in that comes in smaller packs is the
    /// tougher, so it takes only that share of the places.
    pub fn player_of(&self, drawn: Id<MonsterDef>, nth: usize) -> Option<Id<MonsterDef>> {
        let part =
            self.setting.and_then(|(world, _)| world.monsters.iter().find(|pack| pack.monster == drawn));
        let stand_in = part.and_then(|part| self.roster.iter().find(|pack| pack.role() == part.role()));
        let Some((part, stand_in)) = part.zip(stand_in).filter(|_| !self.has(drawn)) else {
            return Some(drawn);
        };
        let (many, few) = (usize::from(part.count.0), usize::from(stand_in.count.0));
        (nth * few % many < few).then_some(stand_in.monster)
    }
}
