//! `hollowdeep new`.

use std::{fmt::Write, path::Path};

use hollowdeep_starter::{Kind, Request, Started};
use miette::{IntoDiagnostic, Result};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Args)]
pub struct NewArgs {
    kind: KindArg,
    /// Small letters, digits and _, such as damp_hound. Saves keep it, so it is for ever
    id: String,
    /// The world that it lives in [default: the first]. For a world, the one that it follows [default: the last]
    #[arg(long)]
    world: Option<String>,
    /// What players read [default: the id, such as "Damp Hound"]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum KindArg {
    Monster,
    Boss,
    Prop,
    Charm,
    Class,
    World,
}

pub fn run(args: &NewArgs, root: &Path, output: Output) -> Result<()> {
    let kind = match args.kind {
        KindArg::Monster => Kind::Monster,
        KindArg::Boss => Kind::Boss,
        KindArg::Prop => Kind::Prop,
        KindArg::Charm => Kind::Charm,
        KindArg::Class => Kind::Class,
        KindArg::World => Kind::World,
    };
    let request = Request { kind, id: &args.id, world: args.world.as_deref(), name: args.name.as_deref() };
    let started = hollowdeep_starter::start(root, &request).into_diagnostic()?;
    let paint: Vec<_> =
        started.pictures.iter().map(|it| json!({ "path": it.path, "guide": it.guide })).collect();
    let value = json!({
        "created": started.created, "edited": started.edited, "paint": paint, "next": started.next_steps,
    });
    output.emit(&value, || told(&args.id, root, &started).expect("a string grows"))
}

fn told(id: &str, root: &Path, started: &Started) -> Result<String, std::fmt::Error> {
    let mut text = format!("Started {id} in {}\n\nEdit:\n", root.display());
    for path in started.created.iter().filter(|path| path.ends_with(".toml")) {
        writeln!(text, "  {path}")?;
    }
    writeln!(text, "\nPaint:")?;
    for pictures in started.pictures.chunk_by(|one, next| one.guide == next.guide) {
        for picture in pictures {
            writeln!(text, "  {}", picture.path)?;
        }
        writeln!(text, "      guide: {}", pictures[0].guide)?;
    }
    if !started.edited.is_empty() {
        writeln!(text, "\nIt was added to lists in:\n  {}", started.edited.join("\n  "))?;
    }
    writeln!(text, "\nNext:")?;
    for step in &started.next_steps {
        writeln!(text, "  {step}")?;
    }
    write!(
        text,
        "  Check content and art after any edit, and renew the strings after changing its words (docs/checking.md)."
    )?;
    Ok(text)
}
