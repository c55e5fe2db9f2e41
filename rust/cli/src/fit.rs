//! `hollowdeep fit`, and the reading of a table that it wrote.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use hollowdeep_balance::fit::FitScope;
use hollowdeep_bots::heads::scholar::Table;
use hollowdeep_core::content::Content;
use miette::{IntoDiagnostic, Result, WrapErr};

#[derive(clap::Args)]
pub struct FitArgs {
    /// Where to write the table. The built-in one is rust/bots/scholar.txt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Runs of each class and calling in each world, in each of the rounds
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    seeds: u32,
    /// Fit only the terms of this world and its bosses, and keep the rest, so that no other world's runs change
    #[arg(long)]
    world: Option<String>,
    /// Fit only what each charm and school is worth to each calling, so that no plain class's runs change
    #[arg(long, conflicts_with = "world")]
    callings: bool,
}

pub fn run(args: &FitArgs, content: &Arc<Content>) -> Result<()> {
    let scope = match &args.world {
        Some(world) => FitScope::World(content.find(world).into_diagnostic()?),
        None if args.callings => FitScope::Callings,
        None => FitScope::Everything,
    };
    let table = hollowdeep_balance::fit::fit(content, args.seeds, scope, |done, all| {
        eprintln!("round {done} of {all}")
    });
    let written = fs::write(&args.out, table.to_string()).into_diagnostic();
    written.wrap_err_with(|| format!("cannot write {}", args.out.display()))
}

pub fn install(path: &Path) -> Result<()> {
    let table =
        fs::read_to_string(path).into_diagnostic().and_then(|text| Table::parse(&text).into_diagnostic());
    table.map(Table::install).wrap_err_with(|| format!("cannot read the table {}", path.display()))
}
