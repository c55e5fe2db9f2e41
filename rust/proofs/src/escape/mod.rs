//! Proof 4: every telegraph can be escaped.
//!
//! For each place, an estimate picks the hardest of all the ways that the attack can be laid over it.
//! That one is then played in the simulation, under everything that can hinder the hero there.

mod flight;
mod threats;
mod venues;

use hollowdeep_core::{
    content::*,
    geom::{PIXEL, TICKS_PER_SECOND, Vec2},
    id::Id,
    rng::FloorSeed,
    run::*,
};

use self::{
    flight::Flight,
    threats::{Anchor, Caster, Threats},
    venues::Venue,
};
use crate::{ProofFailure, ProofResult, Trial};

/// What a person needs to notice a telegraph.
pub const MARGIN_MS: u32 = 250;
/// A tick that no trial lasts until.
const NEVER: u32 = 1_000_000;
/// How long the hero has still to be held when a telegraph begins.
const HELD: u32 = 20;

#[derive(Debug, Clone, Copy)]
enum Hindrance {
    None,
    /// On all bare floor.
    Flood(Terrain),
    /// On all bare floor but the hero's cell, so that the hero is not slowed when the telegraph begins.
    Shore(Terrain),
    Status(Status),
}

/// One way to lay an attack.
#[derive(Debug, Clone, Copy)]
struct Lay {
    origin: Vec2,
    degrees: i32,
    /// Of the dice that scatter its copies.
    seed: u64,
}

struct Case {
    hero: Vec2,
    lay: Lay,
    /// By the estimate.
    ticks: i32,
    heading: Vec2,
}

struct Job<'a> {
    world: Id<WorldDef>,
    class: Id<ClassDef>,
    depth: u8,
    venue: &'a Venue,
    attack: Id<AttackDef>,
    caster: Caster,
    hindrances: Vec<Hindrance>,
    omens: Vec<Option<Id<OmenDef>>>,
}

/// Whether an effect starts something that is proved by itself.
fn attacks(does: &EffectTraits) -> bool {
    match does.spawns {
        Some(Spawned::Attack(_) | Spawned::Shots(..) | Spawned::Monsters(..)) => true,
        Some(Spawned::Zone(_)) | None => false,
    }
}

/// Whether an effect can get in a walker's way, other than by an attack.
fn hinders(does: &EffectTraits) -> bool {
    does.spills.is_some() || does.inflicts.is_some() || does.spawns.is_some() && !attacks(does)
}

/// Whether an omen can change the hero's pace or a shape's size, other than by an attack of its own.
fn bears_on_flight(omen: &OmenDef) -> bool {
    let mut triggers = omen.hero.triggers.iter().chain(&omen.monsters.triggers);
    omen.hero.stats.speed.0 != 0
        || omen.monsters.stats.reach.0 != 0
        || triggers.any(|trigger| trigger.on == Moment::Pulse && Effect::any(&trigger.effects, hinders))
}

fn hindrances(content: &Content, threats: &Threats) -> Vec<Hindrance> {
    let slow = threats.terrain.iter().filter(|terrain| content[terrain.id()].stats.speed.0 < 0);
    let hinders = |status: &&Status| {
        matches!(status, Status::Root | Status::Stun) || content[status.id()].stats.speed.0 < 0
    };
    ([Hindrance::None].into_iter())
        .chain(slow.flat_map(|&terrain| [Hindrance::Flood(terrain), Hindrance::Shore(terrain)]))
        .chain(threats.statuses.iter().filter(hinders).map(|&status| Hindrance::Status(status)))
        .collect()
}

/// The hero stands for `margin_ms`, rounded up to whole ticks, before the first step.
pub fn escapes(trial: Trial, margin_ms: u32) -> ProofResult {
    let content = &**trial.content;
    let pace = |class: &ClassDef| class.speed.0 * (100 + class.perk.stats.speed.0);
    let (class, _) =
        content.classes.iter().min_by_key(|(_, class)| pace(class)).expect("content has a class");
    let fixtures = venues::fixtures();
    let arenas: Vec<_> = content.arenas.ids().map(|id| (id, venues::arena(content, id))).collect();
    let mut jobs = Vec::new();
    for (world, def) in content.worlds.iter() {
        let mut setup = Setup::fresh(world, class, 1);
        (trial.alter)(&mut setup);
        let rooms = def.floors_by_depth().find(|(floor_def, _)| !floor_def.is_arena());
        let rooms = rooms.map(|(_, depth)| {
            (depth, Threats::in_rooms(content, def), Vec::from_iter(&fixtures), &def.omens[..])
        });
        let lairs = def
            .floors_by_depth()
            .flat_map(|(floor_def, depth)| floor_def.arenas().iter().map(move |&id| (id, depth)));
        let lairs = lairs.map(|(arena, depth)| {
            let venue = arenas.iter().filter(|(id, _)| *id == arena).map(|(_, venue)| venue);
            (depth, Threats::in_arena(content, def, arena), venue.collect(), &[][..])
        });
        for (depth, threats, venues, omens) in rooms.into_iter().chain(lairs) {
            let threats = threats.under(content, &setup);
            let bearing = omens.iter().copied().filter(|&omen| bears_on_flight(&content[omen]));
            let omens: Vec<_> = [None].into_iter().chain(bearing.map(Some)).collect();
            for (attack, caster) in threats.telegraphs(content) {
                for &venue in venues.iter().filter(|venue| venue.has_traps || caster.anchor != Anchor::Trap) {
                    let omens = if caster.omen.is_some() { vec![caster.omen] } else { omens.clone() };
                    jobs.push(Job {
                        world,
                        class,
                        depth,
                        venue,
                        attack,
                        caster,
                        hindrances: hindrances(content, &threats),
                        omens,
                    });
                }
            }
        }
    }
    let margin = margin_ms.saturating_mul(TICKS_PER_SECOND).div_ceil(1000);
    let results = trial.each(&jobs, |job| job.prove(trial, margin));
    let attacks: std::collections::BTreeSet<_> = jobs.iter().map(|job| job.attack).collect();
    let flights: usize = results.iter().flatten().sum();
    ProofResult {
        summary: format!("{} attacks, {flights} escapes simulated, {margin_ms} ms to spare", attacks.len()),
        failures: results.into_iter().filter_map(Result::err).collect(),
    }
}

impl Job<'_> {
    /// How many escapes were played; or the hardest case that has none.
    fn prove(&self, trial: Trial, margin: u32) -> Result<usize, ProofFailure> {
        let subject = format!("attack.{} in {} of {}", self.attack, self.venue.name, self.world);
        let failure = |seed, cause| ProofFailure { subject: subject.clone(), seed, cause };
        let staged = self.staged(trial).map_err(|cause| failure(None, cause))?;
        let (cases, mut flights) = (self.hardest_cases(&staged), 0);
        for &omen in &self.omens {
            for &hindrance in &self.hindrances {
                let ground = self.hindered(&staged, omen, hindrance);
                for case in &cases {
                    let run = self.laid(&ground, case.hero, case.lay, hindrance);
                    let laid = run.state().strikes.clone();
                    flights += 1;
                    if !laid.is_empty() && !Flight::new(run, &laid).escapes(margin, case.heading) {
                        let run = self.laid(&ground, case.hero, case.lay, hindrance);
                        let cause = explain(Flight::new(run, &laid), &laid, case, margin, hindrance, omen);
                        return Err(failure(Some(case.lay.seed), cause));
                    }
                }
            }
        }
        Ok(flights)
    }

    /// The slowest class with nothing brought, who does not strike, and a caster who does nothing else.
    fn staged(&self, trial: Trial) -> Result<Run, String> {
        let mut run = trial.start(Setup::fresh(self.world, self.class, 1))?;
        run.tamper(|state| {
            (state.place.depth, state.sealed) = (self.depth, self.venue.sealed);
            state.floor = self.venue.floor.clone();
            state.floor.spawns.clear();
            (state.hero.busy_until, state.hero.offers_due) = (NEVER, 0);
            state.hero.offer.clear();
            state.strikes.clear();
            let Caster { elite, is_veteran, .. } = self.caster;
            let monster = Monster { elite, is_veteran, ..Monster::new(self.caster.monster, None) };
            let mut caster = Actor::new(Uid(state.next_uid), Side::Monster, Vec2::ZERO, Some(monster));
            caster.doing = Doing::Recovering { until: NEVER };
            state.next_uid += 1;
            state.actors.truncate(1);
            state.actors.push(caster);
            for actor in &mut state.actors {
                let at = self.venue.places[0];
                (actor.at, actor.cell, actor.terrain) = (at, at.cell(), None);
                (actor.shield, actor.sheltered) = (NEVER as i32, false);
            }
        });
        Ok(run)
    }

    fn hindered(&self, staged: &Run, omen: Option<Id<OmenDef>>, hindrance: Hindrance) -> Run {
        let (mut run, content) = (staged.clone(), staged.content());
        run.tamper(|state| {
            state.floor.omen = omen;
            match hindrance {
                Hindrance::None => {}
                Hindrance::Flood(terrain) | Hindrance::Shore(terrain) => {
                    for cell in
                        state.floor.grid.bounds().cells().filter(|&cell| self.venue.floor.is_bare(cell))
                    {
                        state.floor.grid.set_terrain(cell, Some(terrain));
                    }
                }
                Hindrance::Status(status) => {
                    let holds = matches!(status, Status::Root | Status::Stun);
                    state.actors[0].statuses[status as usize] = if holds { HELD } else { NEVER };
                }
            }
        });
        // Pulses that spill ground go on. Those that attack are proved by themselves, so they rest.
        let mut memos = Vec::new();
        for (index, actor) in staged.state().actors.iter().enumerate() {
            for perk in run.probe().perks(index) {
                let triggers = perk.perk(content).triggers.iter().zip(0..);
                let resting = triggers.filter(|(trigger, _)| Effect::any(&trigger.effects, attacks));
                memos.extend(resting.map(|(_, trigger)| TriggerMemo {
                    owner: actor.uid,
                    perk,
                    trigger,
                    count: 0,
                    ready_at: NEVER,
                }));
            }
        }
        run.tamper(|state| state.memos = memos);
        run
    }

    fn laid(&self, ground: &Run, hero: Vec2, lay: Lay, hindrance: Hindrance) -> Run {
        let mut run = ground.clone();
        run.tamper(|state| {
            if let Hindrance::Shore(_) = hindrance {
                state.floor.grid.set_terrain(hero.cell(), self.venue.floor.grid.terrain(hero.cell()));
            }
            for (actor, at) in state.actors.iter_mut().zip([hero, lay.origin]) {
                (actor.at, actor.cell) = (at, at.cell());
            }
            state.actors[0].terrain = state.floor.grid.terrain(hero.cell());
            if ground.content()[self.attack].scatter.0 > 0 {
                state.streams = Streams::at(FloorSeed { seed: lay.seed, ..state.place });
            }
        });
        run.probe().cast(self.attack, 1, Vec2::RIGHT.turned(lay.degrees), self.caster.wild);
        run
    }

    fn lays(&self, attack: &AttackDef) -> Vec<Lay> {
        let venue = self.venue;
        let posts = venue.floor.spawns.iter().filter(|spawn| spawn.monster == self.caster.monster);
        let mut origins: Vec<Vec2> = match self.caster.anchor {
            Anchor::Post => posts.map(|spawn| spawn.cell.centre()).collect(),
            Anchor::Trap => venue.origins.iter().map(|origin| origin.cell().centre()).collect(),
            Anchor::Anywhere | Anchor::Hero => venue.origins.clone(),
        };
        origins.dedup();
        let is_round = matches!(attack.shape, Some(Shape::Circle(_) | Shape::Ring { .. }));
        let step = match origins.len() {
            _ if is_round && attack.count.0 == 1 => 360,
            ..=16 => 5,
            _ => 15,
        };
        let all = origins
            .into_iter()
            .flat_map(|origin| (0..360).step_by(step).map(move |degrees| (origin, degrees)));
        all.zip(1..).map(|((origin, degrees), seed)| Lay { origin, degrees, seed }).collect()
    }

    /// For each place that the attack can cover, the lay that takes longest to get clear of. Hardest first.
    fn hardest_cases(&self, staged: &Run) -> Vec<Case> {
        let (grid, pace) = (&self.venue.floor.grid, staged.view().body().derived.pace);
        let mut strides: Vec<Vec2> = flight::headings().map(|heading| heading.times(pace)).collect();
        let is_on_hero = self.caster.anchor == Anchor::Hero;
        let places = if is_on_hero { &self.venue.origins } else { &self.venue.places };
        let mut hardest: Vec<Option<Case>> = places.iter().map(|_| None).collect();
        for lay in self.lays(&staged.content()[self.attack]) {
            let run = self.laid(staged, self.venue.places[0], lay, Hindrance::None);
            let strikes = &run.state().strikes;
            for (&hero, case) in places.iter().zip(&mut hardest) {
                let is_covered = || strikes.iter().any(|strike| strike.area.covers(hero, 0));
                let is_threatened = if is_on_hero { hero == lay.origin } else { is_covered() };
                if is_threatened {
                    let known = case.as_ref().map_or(-1, |case| case.ticks);
                    let ticks = flight::quickest(grid, strikes, hero, &mut strides, known);
                    if ticks > known {
                        *case = Some(Case { hero, lay, ticks, heading: strides[0] });
                    }
                }
            }
        }
        let mut cases: Vec<Case> = hardest.into_iter().flatten().collect();
        cases.sort_by_key(|case| -case.ticks);
        cases
    }
}

fn explain(
    flight: Flight,
    laid: &[Strike],
    case: &Case,
    margin: u32,
    hindrance: Hindrance,
    omen: Option<Id<OmenDef>>,
) -> String {
    let windup = laid[0].lands - laid[0].began;
    let short =
        (1..=margin.min(windup)).find(|less| flight.clone().escapes(margin.min(windup) - less, case.heading));
    let short = short.map_or("there is no way out even at once".into(), |less| {
        format!("its wind-up of {windup} ticks is {} too short", less + margin.saturating_sub(windup))
    });
    let hindrance = match hindrance {
        Hindrance::None => "unhindered".into(),
        Hindrance::Flood(terrain) => format!("in {}", terrain.id()),
        Hindrance::Shore(terrain) => format!("on a dry cell amid {}", terrain.id()),
        Hindrance::Status(status) => format!("with {}", status.id()),
    };
    let omen = omen.map(|omen| format!(" under {omen}")).unwrap_or_default();
    let [hero, origin] =
        [case.hero, case.lay.origin].map(|at| format!("({}, {})", at.x / PIXEL, at.y / PIXEL));
    format!(
        "{short}: hero at {hero} px, {hindrance}{omen}; laid at {origin} px toward {} degrees",
        case.lay.degrees
    )
}
