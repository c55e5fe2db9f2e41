//! `hollowdeep`, the designer's command.

// In place of the standard macros, which panic when a pipe is closed, as by `2>&1 | head`.
#[macro_use]
extern crate anstream;

mod balance;
mod campaign;
mod changes;
mod content;
mod fields;
mod fit;
mod floor;
mod inspect;
mod make;
mod new;
mod output;
mod prove;
mod run;
mod saves;
mod strings;

use std::{path::PathBuf, sync::Arc};

use clap::{Parser, Subcommand};
use hollowdeep_content::ContentSource;
use miette::Result;

use crate::output::Output;

#[derive(Parser)]
#[command(version, about = "Checks Hollowdeep's content, draws its floors and lets bots play it")]
struct Cli {
    /// Read content from this folder instead of the project's content/
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Give the scholar head this table from `fit`, instead of the built-in one
    #[arg(long, global = true, value_name = "FILE")]
    scholar: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: CliCommand,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Check or count the content
    #[command(subcommand)]
    Content(content::ContentCommand),
    /// Gather the game's text for translators, and bring each translation in line
    Strings,
    /// Start a monster, boss, prop, charm, class or world from the templates
    New(new::NewArgs),
    /// Make the fonts or the frames from their sources
    #[command(subcommand)]
    Make(make::MakeCommand),
    /// List the files that differ from the kit as it came
    Changes(changes::ChangesArgs),
    /// Draw floors
    Floor(floor::FloorArgs),
    /// Let a bot play a run
    Run(run::RunArgs),
    /// Let a bot play a fresh profile to the credits, with a line for each run
    Campaign(campaign::CampaignArgs),
    /// Prove that the content is fair
    Prove(prove::ProveArgs),
    /// Learn what an edit did (--against), or judge the gates and bands
    Balance(balance::BalanceArgs),
    /// Fit the scholar head's table to the content, on tuning seeds
    Fit(fit::FitArgs),
    /// Load a suspended run and, with a bot, play on
    Resume(saves::ResumeArgs),
    /// Verify a recording
    Replay(saves::ReplayArgs),
    /// Print a save, a recording or exported progress as JSON
    Inspect(inspect::Args),
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let output = Output { json: cli.json };
    let root = project(cli.content.is_some());
    let source = cli.content.map_or_else(ContentSource::of_project, ContentSource::Folder);
    let load = || content::load(&source, output).map(Arc::new);
    if let Some(table) = &cli.scholar {
        fit::install(table)?;
    }
    match cli.command {
        CliCommand::Content(command) => content::run(command, &source, output),
        CliCommand::Strings => strings::run(&source, output),
        CliCommand::New(args) => new::run(&args, &root?, output),
        CliCommand::Make(command) => make::run(command, &root?, output),
        CliCommand::Changes(args) => changes::run(&args, &root?, output),
        CliCommand::Floor(args) => floor::run(&args, &*load()?, output),
        CliCommand::Run(args) => run::run(&args, &load()?, output),
        CliCommand::Campaign(args) => campaign::run(&args, &load()?, output),
        CliCommand::Prove(args) => prove::run(&args, &load()?, output),
        CliCommand::Balance(args) => balance::run(&args, &source, output),
        CliCommand::Fit(args) => fit::run(&args, &load()?),
        CliCommand::Resume(args) => saves::resume(&args, &load()?, output),
        CliCommand::Replay(args) => saves::replay(&args, &load()?, output),
        CliCommand::Inspect(args) => inspect::run(&args, output),
    }
}

/// The root of the project that `new`, `make` and `changes` work in.
fn project(has_other_content: bool) -> Result<PathBuf> {
    miette::ensure!(
        !has_other_content,
        "this works on art too, so it takes no --content: run it inside the project"
    );
    hollowdeep_content::project_root().ok_or_else(|| {
        miette::miette!("run this inside a project: the folder that holds content/ and godot/")
    })
}
