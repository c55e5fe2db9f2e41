//! Proof 6: no arena has a safe spot, where a hero can stand, hurt the boss and be all but spared.

use hollowdeep_core::{
    content::{ArenaDef, ClassDef, WorldDef},
    floor::arena_at,
    geom::{Cell, PIXEL, TICKS_PER_SECOND},
    id::Id,
    rng::FloorSeed,
    run::{Command, Event, Run, Setup, Steer, Uid},
};

use crate::{ProofFailure, ProofResult, Trial};

/// Long enough for a boss to cross its arena and use every attack twice.
const STAND: u32 = 30 * TICKS_PER_SECOND;
/// A spot is safe if it costs less than this percent of what the arena's median spot does.
const SAFE: i32 = 20;
/// On the hero and the boss, so that neither falls and the phase stays as it is.
const SHIELD: i32 = 1 << 29;
const SEED: u64 = 1;

struct Fight {
    world: Id<WorldDef>,
    class: Id<ClassDef>,
    depth: u8,
    arena: Id<ArenaDef>,
    enraged: bool,
    /// The lowest that draws the arena.
    seed: u64,
}

/// The run on arriving at the fight's floor.
fn arrive(trial: Trial, fight: &Fight) -> Result<Run, String> {
    let mut run = trial.start(Setup::expected(trial.content, fight.world, fight.class, fight.seed))?;
    while run.view().depth() < fight.depth {
        run.tamper(|state| state.hero.at_stairs = true);
        run.apply(Command::Descend(0)).map_err(|refusal| format!("the way down was refused: {refusal}"))?;
    }
    Ok(run)
}

/// The open cells of the boss's room.
fn spots(run: &Run) -> Vec<Cell> {
    let (content, state) = (run.content(), run.state());
    let waiting = state.floor.spawns.iter().filter(|spawn| content[spawn.monster].boss.is_some());
    let present = state.actors.iter().filter(|actor| actor.derived.is_boss).map(|actor| actor.cell);
    let Some(boss) = waiting.map(|spawn| spawn.cell).chain(present).next() else { return Vec::new() };
    let room = state.floor.room_at(boss).map(|room| state.floor.rooms[usize::from(room)].rect);
    room.unwrap_or(state.floor.grid.bounds()).cells().filter(|&cell| state.floor.grid.is_open(cell)).collect()
}

/// The damage that a hero who keeps to `spot` takes, and the damage that the boss takes.
fn stand(mut run: Run, spot: Cell, enraged: bool) -> (i32, i32) {
    run.tamper(|state| {
        let hero = &mut state.actors[0];
        (hero.at, hero.cell, hero.shield) = (spot.centre(), spot, SHIELD);
        if let Some(room) = state.floor.room_at(spot) {
            state.floor.rooms[usize::from(room)].visited = true;
        }
    });
    let (mut boss, mut taken, mut dealt) = (None, 0, 0);
    while run.ending().is_none() && run.view().tick() < STAND {
        if boss.is_none()
            && let Some(index) = run.state().actors.iter().position(|actor| actor.derived.is_boss)
        {
            boss = Some(run.state().actors[index].uid);
            run.tamper(|state| {
                state.actors[index].shield = SHIELD;
                if let Some(monster) = &mut state.actors[index].monster {
                    monster.enraged = enraged;
                }
            });
        }
        let back = spot.centre() - run.view().body().at;
        let steer = if back.length() > 3 * PIXEL { Steer::along(back) } else { Steer::STAND };
        let command = if run.view().hero().offer.is_empty() { Command::Step(steer) } else { Command::Skip };
        for event in run.apply(command).expect("a run that is not over can go on") {
            match *event {
                Event::Hurt { actor: Uid::HERO, amount, .. } => taken += amount,
                Event::Hurt { actor, amount, .. } if Some(actor) == boss => dealt += amount,
                _ => {}
            }
        }
    }
    (taken, dealt)
}

/// How many spots were tried, and the percent of the median damage that the safest one to fight from costs.
fn search(trial: Trial, fight: &Fight) -> Result<(usize, i32), String> {
    let run = arrive(trial, fight)?;
    let stands: Vec<_> =
        spots(&run).into_iter().map(|at| (stand(run.clone(), at, fight.enraged), at)).collect();
    let mut costs: Vec<i32> = stands.iter().map(|((taken, _), _)| *taken).collect();
    costs.sort_unstable();
    let Some(&((least, _), Cell { col, row })) = stands.iter().filter(|((_, dealt), _)| *dealt > 0).min()
    else {
        return Ok((stands.len(), 100));
    };
    let median = costs[costs.len() / 2];
    match least * 100 / median.max(1) {
        ..SAFE => Err(format!("standing at column {col}, row {row} costs {least} health, against {median}")),
        share => Ok((stands.len(), share)),
    }
}

pub fn arenas(trial: Trial) -> ProofResult {
    let mut fights = Vec::new();
    for (world, class) in trial.content.pairings() {
        for (floor_def, depth) in trial.content[world].floors_by_depth() {
            for &arena in floor_def.arenas() {
                let drawn = |seed| arena_at(&trial.content[world], FloorSeed { seed, depth, way: 0 });
                let seed = (SEED..).find(|&seed| drawn(seed) == Some(arena)).unwrap_or(SEED);
                fights.extend([false, true].map(|enraged| Fight {
                    world,
                    class,
                    depth,
                    arena,
                    enraged,
                    seed,
                }));
            }
        }
    }
    let results = trial.each(&fights, |fight| {
        let phase = if fight.enraged { "enraged" } else { "calm" };
        let subject = format!("arena.{}, {phase}, as {}", fight.arena, fight.class);
        search(trial, fight).map_err(|cause| ProofFailure { subject, seed: Some(fight.seed), cause })
    });
    let sound = || results.iter().flatten();
    let summary = format!(
        "{} stands in {} of {} fights; the safest costs {}% of its arena's median, and under {SAFE}% fails",
        sound().map(|(spots, _)| spots).sum::<usize>(),
        sound().count(),
        fights.len(),
        sound().map(|(_, share)| *share).min().unwrap_or(100),
    );
    ProofResult { summary, failures: results.into_iter().filter_map(Result::err).collect() }
}
