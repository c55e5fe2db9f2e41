//! `hollowdeep resume` and `replay`, and bot runs that are saved or recorded.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use hollowdeep_bots::{Bot, Outcome, by_name, play};
use hollowdeep_core::{
    content::Content,
    haven::Entitlement,
    run::{Ending, Run, Setup},
};
use hollowdeep_save::{CURRENT, Folder, PREVIOUS, Review, Rulebook, SaveGame};
use hollowdeep_storage::export_to_path;
use miette::{Context, IntoDiagnostic, Result, ensure, miette};
use serde::Serialize;

use crate::{
    output::Output,
    run::{BuildReport, RunReport},
};

#[derive(clap::Args)]
pub struct ResumeArgs {
    /// The folder that holds the save
    #[arg(long, value_name = "DIR")]
    data_dir: PathBuf,
    /// Who plays on: band or random. With none, the run is only loaded
    #[arg(long)]
    bot: Option<String>,
    /// Who makes its choices: random, damage, plain (the default) or scholar
    #[arg(long, requires = "bot")]
    head: Option<String>,
    /// Suspend the run again at this tick
    #[arg(long, value_name = "TICK", requires = "bot")]
    stop_at: Option<u32>,
    /// Write the whole run to this file, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A recording, or a save with its log beside it
    file: PathBuf,
}

/// What `run` reports, but from the stored state alone, since today's rules may be unable to hold it.
#[derive(Serialize)]
struct ReplayReport {
    seed: u64,
    outcome: &'static str,
    ticks: u32,
    hash: String,
    depth: u8,
    level: u8,
    cause: Option<String>,
    #[serde(flatten)]
    build: BuildReport,
    /// As far as today's content still has them.
    met: Vec<String>,
    first_tick: u32,
    verified: bool,
    #[serde(skip)]
    proved_from: u32,
}

impl ReplayReport {
    fn of(Review { recording, is_verified, first_tick }: Review, rules: &Rulebook) -> Self {
        let state = &recording.state;
        let today = rules.repaired(state.clone()).map(|state| Run::resume(rules.content().clone(), state));
        Self {
            seed: state.setup.seed,
            outcome: state.ending.map_or(Outcome::Suspended, Outcome::from).name(),
            ticks: state.tick,
            hash: recording.hash.to_string(),
            depth: state.place.depth,
            level: state.hero.level,
            cause: if let Some(Ending::Died(blame)) = state.ending {
                Some(blame.key().to_string())
            } else {
                None
            },
            build: BuildReport::of(state),
            met: today.iter().flat_map(|run| run.view().met()).map(|key| key.to_string()).collect(),
            first_tick,
            verified: is_verified,
            proved_from: recording.first_tick(),
        }
    }

    fn text(&self) -> String {
        let Self {
            seed,
            outcome,
            ticks,
            hash,
            depth,
            level,
            cause,
            build: _,
            met: _,
            first_tick,
            verified,
            proved_from,
        } = self;
        let cause = cause.as_ref().map(|cause| format!(", to {cause}")).unwrap_or_default();
        let proof = match verified {
            true => format!("verified from tick {proved_from}"),
            false => "not verified, since it was made under other rules or content".into(),
        };
        format!(
            "seed {seed}: {outcome} on floor {depth} at level {level} after {ticks} ticks{cause}; hash {hash}\n\
             {proof}; read from tick {first_tick} to the end"
        )
    }
}

/// Plays a run that banks nothing, through the door that the game uses.
pub fn play_kept(
    content: &Arc<Content>,
    setup: Setup,
    bot: &mut dyn Bot,
    stop_at: Option<u32>,
    (data_dir, record): (Option<&Path>, Option<&Path>),
) -> Result<RunReport> {
    let mut game = match data_dir {
        Some(folder) => open(content, folder, setup.seed)?,
        None => SaveGame::new(content.clone(), Entitlement::Full, setup.seed),
    };
    game.start_trial(setup).into_diagnostic().wrap_err("cannot start a run in that folder")?;
    play_on(&mut game, Some(bot), stop_at, record)
}

pub fn resume(args: &ResumeArgs, content: &Arc<Content>, output: Output) -> Result<()> {
    let folder = &args.data_dir;
    let has_save = [CURRENT, PREVIOUS].iter().any(|name| folder.join(name).exists());
    ensure!(has_save, "there is no save in {}", folder.display());
    let mut game = open(content, folder, 0)?;
    let seed =
        game.run().ok_or_else(|| miette!("no run is saved in {}", folder.display()))?.state().setup.seed;
    let mut bot = args
        .bot
        .as_ref()
        .map(|hands| by_name(&crate::run::player(hands, args.head.as_deref()), seed))
        .transpose()
        .into_diagnostic()?;
    let report =
        play_on(&mut game, bot.as_mut().map(|bot| &mut **bot as _), args.stop_at, args.record.as_deref())?;
    output.emit(&report, || report.text())
}

pub fn replay(args: &ReplayArgs, content: &Arc<Content>, output: Output) -> Result<()> {
    let cannot = || format!("cannot replay {}", args.file.display());
    let file = Folder::read_file(&args.file).into_diagnostic().wrap_err_with(cannot)?;
    let folder = Folder::unclaimed(args.file.parent().unwrap_or(Path::new("")));
    let rules = Rulebook::new(content.clone());
    let review = hollowdeep_save::review(&rules, &file, &folder);
    let report = ReplayReport::of(review.into_diagnostic().wrap_err_with(cannot)?, &rules);
    output.emit(&report, || report.text())
}

fn open(content: &Arc<Content>, folder: &Path, seed: u64) -> Result<SaveGame> {
    let mut game = Folder::claim(folder)
        .and_then(|disk| {
            SaveGame::open(Rulebook::new(content.clone()), Arc::new(disk), Entitlement::Full, seed)
        })
        .into_diagnostic()
        .wrap_err_with(|| format!("cannot use {}", folder.display()))?;
    for notice in game.take_notices() {
        eprintln!("note: {notice}");
    }
    Ok(game)
}

fn standing(run: &Run) -> Outcome {
    run.ending().map_or(Outcome::Suspended, Outcome::from)
}

fn play_on(
    game: &mut SaveGame,
    bot: Option<&mut dyn Bot>,
    stop_at: Option<u32>,
    record: Option<&Path>,
) -> Result<RunReport> {
    let mut run = game.run().expect("a run was started or loaded").clone();
    let outcome = match bot {
        Some(bot) => play(&mut run, bot, stop_at, |command, _| {
            game.apply(command).expect("the same run has just allowed it");
        }),
        None => standing(&run),
    };
    game.flush();
    if let Some(failure) = game.write_failure() {
        return Err(failure).into_diagnostic().wrap_err("cannot save");
    }
    if let Some(path) = record
        && let Some(file) = game.own_replay()
    {
        let written = export_to_path(path, &file).into_diagnostic();
        written.wrap_err_with(|| format!("cannot write {}", path.display()))?;
    }
    Ok(RunReport::of(&run, outcome))
}
