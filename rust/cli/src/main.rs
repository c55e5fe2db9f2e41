//! `hollowdeep`, the designer's command.

mod balance;
mod content;
mod floor;
mod output;
mod prove;
mod run;
mod saves;

use std::{path::PathBuf, sync::Arc};

use clap::{Parser, Subcommand};
use miette::Result;

use crate::output::Output;

#[derive(Parser)]
#[command(version, about = "Checks Hollowdeep's content, draws its floors and lets bots play it")]
struct Cli {
    /// Read content from this folder instead of the copy built in
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check or count the content
    #[command(subcommand)]
    Content(content::Command),
    /// Draw floors
    Floor(floor::Args),
    /// Let a bot play, in the gear that the world expects
    Run(run::Args),
    /// Prove that the content is fair
    Prove(prove::Args),
    /// Judge the gates and bands, and report how the content plays
    Balance(balance::Args),
    /// Load a suspended run and, with a bot, play on
    Resume(saves::ResumeArgs),
    /// Verify a recording
    Replay(saves::ReplayArgs),
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let output = Output { json: cli.json };
    let load = || content::load(cli.content.as_deref(), output).map(Arc::new);
    match cli.command {
        Command::Content(command) => content::run(command, load, output),
        Command::Floor(args) => floor::run(&args, &*load()?, output),
        Command::Run(args) => run::run(&args, &load()?, output),
        Command::Prove(args) => prove::run(&args, &load()?, output),
        Command::Balance(args) => balance::run(&args, &load()?, output),
        Command::Resume(args) => saves::resume(&args, &load()?, output),
        Command::Replay(args) => saves::replay(&args, &load()?, output),
    }
}
