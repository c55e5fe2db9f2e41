//! Proof 5: the first floor can be survived. Best play is the best of several plays by `band`.

use hollowdeep_bots::{Bot, LONGEST_RUN, ScriptedBot};
use hollowdeep_core::{
    content::{ClassDef, Content, Layout, OmenDef, WorldDef},
    floor,
    id::Id,
    rng::FloorSeed,
    run::{Command, Ending, Run, Setup},
};

use crate::{ProofFailure, ProofResult, Trial};

/// Percent of health that the hero must leave with more than.
const HEALTH: i32 = 30;
/// Floors for each world, omen and class: the lowest seeds that draw the omen.
const FLOORS: usize = 8;
/// Plays of one floor, each with other slips. The first that is good enough ends the search.
const PLAYS: u64 = 24;
/// An omen that none of these seeds draws is not on the first floor.
const SEEDS: u64 = 2000;

fn seeds_with(content: &Content, world: Id<WorldDef>, omen: Option<Id<OmenDef>>) -> Vec<u64> {
    let first = |seed| floor::generate(content, world, FloorSeed { seed, depth: 1, way: 0 });
    (1..=SEEDS).filter(|&seed| first(seed).is_some_and(|floor| floor.omen == omen)).take(FLOORS).collect()
}

/// The percent of health, rounded up, that `band` leaves the floor with; or how it failed to.
fn leave(mut run: Run, dice: u64) -> Result<i32, String> {
    let mut band = ScriptedBot::band(dice);
    for _ in 0..LONGEST_RUN {
        let body = run.view().body();
        let health = (body.health * 100 + body.full_health - 1) / body.full_health;
        let command = match run.ending() {
            Some(Ending::Died(blame)) => return Err(format!("died to {}", blame.key())),
            Some(_) => return Ok(health),
            None => band.choose(run.view()),
        };
        if matches!(command, Command::Descend(_)) {
            return Ok(health);
        }
        run.apply(command).map_err(|refusal| format!("was refused a command: {refusal}"))?;
    }
    Err("stalled".into())
}

/// How many plays it took.
fn survive(trial: Trial, world: Id<WorldDef>, class: Id<ClassDef>, seed: u64) -> Result<u64, String> {
    let run = trial.start(Setup::expected(trial.content, world, class, seed))?;
    let mut best = Err(String::new());
    for play in 0..PLAYS {
        match leave(run.clone(), seed * PLAYS + play) {
            Ok(health) if health > HEALTH => return Ok(play + 1),
            Ok(health) => best = Ok(health.max(best.unwrap_or(0))),
            lost => best = best.or(lost),
        }
    }
    Err(match best {
        Ok(health) => format!("the best of {PLAYS} plays left with {health}% health"),
        Err(how) => format!("none of {PLAYS} plays left the floor; the last {how}"),
    })
}

pub fn first_floor(trial: Trial) -> ProofResult {
    let (content, mut jobs, mut failures) = (trial.content, Vec::new(), Vec::new());
    for (world, def) in content.worlds.iter() {
        let has_omen = def.floor_at(1).is_some_and(|first| matches!(first.layout, Layout::Rooms(_)))
            && !def.omens.is_empty();
        let omens = if has_omen { def.omens.iter().copied().map(Some).collect() } else { vec![None] };
        for omen in omens {
            let place = omen.map_or(world.to_string(), |omen| format!("{world} under {omen}"));
            let seeds = seeds_with(content, world, omen);
            if seeds.is_empty() {
                let cause = format!("none of {SEEDS} seeds draws it on floor 1");
                failures.push(ProofFailure { subject: place.clone(), seed: None, cause });
            }
            for class in content.classes.ids() {
                jobs.extend(seeds.iter().map(|&seed| (format!("{place} as {class}"), world, class, seed)));
            }
        }
    }
    let results = trial.each(&jobs, |(subject, world, class, seed)| {
        let failure = |cause| ProofFailure { subject: subject.clone(), seed: Some(*seed), cause };
        survive(trial, *world, *class, *seed).map_err(failure)
    });
    let plays = || results.iter().flatten();
    let summary = format!(
        "{} of {} floors left above {HEALTH}% health; the hardest of those took {} of {PLAYS} plays",
        plays().count(),
        jobs.len(),
        plays().max().unwrap_or(&0)
    );
    failures.extend(results.into_iter().filter_map(Result::err));
    ProofResult { summary, failures }
}
