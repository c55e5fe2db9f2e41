//! Proof 7: the Candle traps nobody. With only the stairs' grant, careful play with a fair build gets down alive.

use hollowdeep_bots::{Bot, Head, LONGEST_RUN, Mind, ScriptedBot, by_name, play_coached};
use hollowdeep_core::{
    content::{ClassDef, WorldDef},
    geom::TICKS_PER_SECOND,
    id::Id,
    run::{Candle, Command, Ending, Hero, Run, Setup},
};

use crate::{ProofFailure, ProofResult, Trial};

/// Runs of `scholar` that a median build is taken from.
const DRAFTS: u64 = 11;
/// Floors that it is tried on at each depth: other seeds than those that it was drafted on.
const FLOORS: u64 = 4;
const FIRST_FLOOR_SEED: u64 = 1001;

/// For each depth: the hero on coming to it, and the ticks that its fights then took.
fn draft(trial: Trial, (world, class): (Id<WorldDef>, Id<ClassDef>), seed: u64) -> Vec<(u32, Hero)> {
    let Ok(mut run) = trial.start(Setup::expected(trial.content, world, class, seed)) else {
        return Vec::new();
    };
    let mut arrivals = vec![run.view().hero().clone()];
    play_coached(&mut run, &mut ScriptedBot::steady(Mind::new(Head::Scholar, seed), true, seed), |run| {
        if usize::from(run.view().depth()) > arrivals.len() {
            arrivals.push(run.view().hero().clone());
        }
        true
    });
    arrivals
        .into_iter()
        .zip(1..)
        .map(|(hero, depth)| (run.view().ledger().floor(depth).cost(), hero))
        .collect()
}

/// A run on a floor of another seed, with that hero's build, whole, and with nothing in the candle but the grant.
fn transplant(trial: Trial, setup: Setup, depth: u8, build: &Hero) -> Result<Run, String> {
    let mut run = trial.start(setup)?;
    if depth > 1 {
        run.probe().enter_floor(depth, 0);
    }
    let wax = run.view().grant(depth);
    run.tamper(|state| {
        let Hero { worn, level, experience, charms, blessings, schools, .. } = build.clone();
        state.hero = Hero { worn, level, experience, charms, blessings, schools, ..state.hero.clone() };
        state.next_uid += state.hero.items().map(|item| item.tag).max().unwrap_or(0);
        state.candle = Candle { wax, ..state.candle };
    });
    run.probe().restore_hero();
    Ok(run)
}

/// The ticks that it spent in the dark.
fn get_down(mut run: Run, bot: &mut dyn Bot) -> Result<u32, String> {
    let depth = run.view().depth();
    for _ in 0..LONGEST_RUN {
        let dark = run.view().ledger().floor(depth).dark;
        let command = match run.ending() {
            Some(Ending::Died(blame)) => {
                return Err(format!(
                    "died to {}, after {} s of the dark",
                    blame.key(),
                    dark / TICKS_PER_SECOND
                ));
            }
            Some(_) => return Ok(dark),
            None => bot.choose(run.view()),
        };
        if matches!(command, Command::Descend(_)) {
            return Ok(dark);
        }
        run.apply(command).map_err(|refusal| format!("was refused a command: {refusal}"))?;
    }
    Err("stalled".into())
}

pub fn candle(trial: Trial) -> ProofResult {
    let content = trial.content;
    let drafting: Vec<_> =
        content.pairings().flat_map(|pairing| (1..=DRAFTS).map(move |seed| (pairing, seed))).collect();
    let drafts = trial.each(&drafting, |&(pairing, seed)| draft(trial, pairing, seed));
    let (mut jobs, mut failures) = (Vec::new(), Vec::new());
    for ((world, class), runs) in content.pairings().zip(drafts.chunks(DRAFTS as usize)) {
        for (_, depth) in content[world].floors_by_depth() {
            let subject = format!("{world} floor {depth} as {class}");
            let mut builds: Vec<_> = runs.iter().filter_map(|run| run.get(usize::from(depth) - 1)).collect();
            builds.sort_by_key(|build| build.0);
            let Some((_, median)) = builds.get(builds.len() / 2) else {
                failures.push(ProofFailure { subject, seed: None, cause: "no draft came this far".into() });
                continue;
            };
            let setups =
                (0..FLOORS).map(|nth| Setup::expected(content, world, class, FIRST_FLOOR_SEED + nth));
            jobs.extend(setups.map(|setup| (subject.clone(), setup, depth, median)));
        }
    }
    let results = trial.each(&jobs, |(subject, setup, depth, build)| {
        let mut careful = by_name("careful+scholar", setup.seed).expect("a known bot");
        let dark =
            transplant(trial, setup.clone(), *depth, build).and_then(|run| get_down(run, &mut *careful));
        dark.map_err(|cause| ProofFailure { subject: subject.clone(), seed: Some(setup.seed), cause })
    });
    let darks = || results.iter().flatten();
    let summary = format!(
        "{} of {} floors left alive on the grant alone; {} went dark, the longest for {} s",
        darks().count(),
        jobs.len(),
        darks().filter(|&&dark| dark > 0).count(),
        darks().max().unwrap_or(&0) / TICKS_PER_SECOND
    );
    failures.extend(results.into_iter().filter_map(Result::err));
    ProofResult { summary, failures }
}
