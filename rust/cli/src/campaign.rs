//! `hollowdeep campaign`.

use std::{path::PathBuf, sync::Arc};

use hollowdeep_balance::campaign::{Campaign, CampaignRun};
use hollowdeep_core::content::{ClassDef, Content};
use miette::{IntoDiagnostic, Result, WrapErr};

use crate::output::Output;

const MOST_RUNS: i64 = 10_000;

#[derive(clap::Args)]
pub struct CampaignArgs {
    #[arg(long)]
    class: String,
    /// The profile's seed, from which every run's follows
    #[arg(long)]
    seed: u64,
    /// Play just so many runs, whether that stops short of the credits or goes on up the ladder
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=MOST_RUNS))]
    runs: Option<u32>,
    /// Write the profile as it then stands to this file, which the game can import
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
}

fn text(played: &CampaignRun) -> String {
    let CampaignRun { run, world, rung, outcome, unlocked, credits, depth, .. } = played;
    let earned =
        if unlocked.is_empty() { String::new() } else { format!("; earned {}", unlocked.join(", ")) };
    let credits = if *credits { "; the credits" } else { "" };
    format!("run {run}: {world}, rung {rung}: {outcome} on floor {depth}{earned}{credits}")
}

pub fn run(args: &CampaignArgs, content: &Arc<Content>, output: Output) -> Result<()> {
    let class = content.find::<ClassDef>(&args.class).into_diagnostic()?;
    let mut campaign = Campaign::new(content, class, args.seed);
    let tell = |played| output.emit(&played, || text(&played));
    match args.runs {
        Some(runs) => campaign.by_ref().take(runs as usize).try_for_each(tell)?,
        None => campaign.to_the_credits().try_for_each(tell)?,
    }
    let Some(file) = &args.export else { return Ok(()) };
    hollowdeep_storage::export_to_path(file, &hollowdeep_save::export(&campaign.profile))
        .into_diagnostic()
        .wrap_err_with(|| format!("cannot write {}", file.display()))
}
