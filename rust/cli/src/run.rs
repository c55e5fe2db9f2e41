//! `hollowdeep run`.

use std::{path::PathBuf, sync::Arc};

use hollowdeep_balance::kits;
use hollowdeep_bots::{Outcome, by_name, play};
use hollowdeep_core::{
    content::{CallingDef, ClassDef, Content, WorldDef},
    progression::{BadCode, FoundCode, SeedCode},
    run::{Ending, Run, Setup, State},
};
use miette::{IntoDiagnostic, Result, bail, ensure};
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    output::{Output, Seeds, progress},
    saves,
};

/// Runs are played this many at a time, so that results come out in seed order while the work goes on.
const BATCH: usize = 64;
const MOST_SEEDS: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct RunArgs {
    #[arg(long, required_unless_present = "code")]
    world: Option<String>,
    #[arg(long)]
    class: String,
    /// The first seed
    #[arg(long, required_unless_present = "code")]
    seed: Option<u64>,
    /// A seed code, or any text that holds one, in place of --world and --seed
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["world", "seed"], allow_hyphen_values = true)]
    code: Option<String>,
    /// How many seeds, counting up from the first
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=MOST_SEEDS))]
    count: u64,
    /// Who plays, such as band or planner. docs/balance.md lists them
    #[arg(long)]
    bot: String,
    /// Who makes the choices that are not footwork: random, damage, plain (the default) or scholar
    #[arg(long)]
    head: Option<String>,
    /// Play on this rung of the ladder
    #[arg(long, value_name = "N", default_value_t = 0)]
    rung: u8,
    /// Play in one of the class's callings
    #[arg(long, value_name = "ID")]
    calling: Option<String>,
    /// What is brought from the Haven
    #[arg(long, value_enum, default_value_t = Kit::Expected)]
    kit: Kit,
    /// Suspend the run at this tick
    #[arg(long, value_name = "TICK")]
    stop_at: Option<u32>,
    /// Save to this folder as the game does, for `resume`. The run banks nothing
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write the run to this file, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kit {
    /// What the world expects, with every school and charm
    Expected,
    /// Nothing, with only the schools and charms of a fresh profile
    Fresh,
    /// All that can be bought, with every school and charm
    All,
}

#[derive(Serialize)]
pub struct RunReport {
    seed: u64,
    outcome: &'static str,
    ticks: u32,
    hash: String,
    depth: u8,
    level: u8,
    /// What killed the hero.
    cause: Option<String>,
    #[serde(flatten)]
    build: BuildReport,
    /// Monsters, bosses, encounters and events, each as `kind.id`.
    met: Vec<String>,
}

#[derive(Serialize)]
pub struct BuildReport {
    /// Ticks in which a foe hunted the hero.
    fight_ticks: u32,
    /// Ticks left.
    wax: u32,
    /// Each once, and in the same order their ranks.
    charms: Vec<String>,
    ranks: Vec<u8>,
    /// By floor.
    damage_per_second: Vec<u32>,
    fight_ticks_by_floor: Vec<u32>,
}

impl BuildReport {
    pub fn of(state: &State) -> Self {
        let floors = || (1..=state.place.depth).map(|depth| state.ledger.floor(depth));
        Self {
            fight_ticks: state.ledger.fight_ticks(),
            wax: state.candle.wax,
            charms: state.hero.held().map(|(id, _)| id.to_string()).collect(),
            ranks: state.hero.held().map(|(_, rank)| rank).collect(),
            damage_per_second: floors().map(|floor| floor.damage_per_second()).collect(),
            fight_ticks_by_floor: floors().map(|floor| floor.fighting).collect(),
        }
    }
}

impl RunReport {
    pub fn of(run: &Run, outcome: Outcome) -> Self {
        let view = run.view();
        Self {
            seed: run.state().setup.seed,
            outcome: outcome.name(),
            ticks: view.tick(),
            hash: run.hash().to_string(),
            depth: view.depth(),
            level: view.hero().level,
            cause: match run.ending() {
                Some(Ending::Died(blame)) => Some(blame.key().to_string()),
                _ => None,
            },
            build: BuildReport::of(run.state()),
            met: view.met().iter().map(ToString::to_string).collect(),
        }
    }

    pub fn text(&self) -> String {
        let Self { seed, outcome, ticks, hash, depth, level, cause, build: _, met: _ } = self;
        let cause = cause.as_ref().map(|cause| format!(", to {cause}")).unwrap_or_default();
        format!(
            "seed {seed}: {outcome} on floor {depth} at level {level} after {ticks} ticks{cause}; hash {hash}"
        )
    }
}

/// The name that [`by_name`] knows them by.
pub fn player(hands: &str, head: Option<&str>) -> String {
    head.map_or(hands.into(), |head| format!("{hands}+{head}"))
}

/// Reads `text` as the game's seed sheet does.
fn read_code(content: &Content, text: &str) -> Result<SeedCode> {
    let found = match FoundCode::in_text(content, text) {
        Ok(found) => found,
        Err(BadCode::Several) => {
            let codes = SeedCode::all_in(content, text);
            let count = if codes.len() == 2 { "two".into() } else { codes.len().to_string() };
            bail!("--code: there are {count} codes here; give one of them:\n{}", codes.join("\n"))
        }
        Err(fault) => bail!("--code: {fault}"),
    };
    if found.floors_may_differ(content) {
        let (code, world) = (found.spell(content), found.code.world);
        eprintln!("warning: {code} is from another version of {world}, so its floors may differ");
    }
    Ok(found.code)
}

fn first_seed(args: &RunArgs, content: &Content) -> Result<SeedCode> {
    match (&args.code, &args.world, args.seed) {
        (Some(text), ..) => read_code(content, text),
        (None, Some(world), Some(seed)) => {
            Ok(SeedCode { world: content.find::<WorldDef>(world).into_diagnostic()?, seed })
        }
        _ => bail!("give --code, or both --world and --seed"),
    }
}

/// That of the first seed.
fn setup(args: &RunArgs, content: &Content) -> Result<Setup> {
    let SeedCode { world, seed } = first_seed(args, content)?;
    let class = content.find::<ClassDef>(&args.class).into_diagnostic()?;
    let expected = Setup::expected(content, world, class, seed);
    let mut setup = match args.kit {
        Kit::Expected => expected,
        Kit::Fresh => kits::with_unlocks(content, &Setup::fresh(world, class, seed), 0),
        Kit::All => kits::everything(content, &expected),
    };
    if let Some(text) = &args.calling {
        let calling = content.find::<CallingDef>(text).into_diagnostic()?;
        let owner = content[calling].class;
        ensure!(owner == class, "--calling: {calling} is a calling of the {owner}, not of the {class}");
        setup.calling = Some(calling);
    }
    ensure!(args.rung <= content.top_rung(), "--rung: the ladder has rungs 0 to {}", content.top_rung());
    Ok(setup.on_rung(content, args.rung))
}

pub fn run(args: &RunArgs, content: &Arc<Content>, output: Output) -> Result<()> {
    let first = setup(args, content)?;
    let seeds = Seeds { seed: first.seed, count: args.count }.range()?;
    let kept_in = (args.data_dir.as_deref(), args.record.as_deref());
    let is_kept = kept_in != (None, None);
    ensure!(!is_kept || args.count == 1, "--record and --data-dir hold one run; leave out --count");
    let bar = progress(args.count);
    let player = player(&args.bot, args.head.as_deref());
    let play_seed = |seed| {
        let mut bot = by_name(&player, seed).into_diagnostic()?;
        let setup = Setup { seed, ..first.clone() };
        if is_kept {
            return saves::play_kept(content, setup, &mut *bot, args.stop_at, kept_in);
        }
        let mut run = Run::start(content.clone(), setup).into_diagnostic()?;
        let outcome = play(&mut run, &mut *bot, args.stop_at, |_, _| {});
        bar.inc(1);
        Ok(RunReport::of(&run, outcome))
    };
    for first in seeds.clone().step_by(BATCH) {
        let last = first.saturating_add(BATCH as u64 - 1).min(*seeds.end());
        for report in (first..=last).into_par_iter().map(play_seed).collect::<Result<Vec<_>>>()? {
            bar.suspend(|| output.emit(&report, || report.text()))?;
        }
    }
    bar.finish_and_clear();
    Ok(())
}
