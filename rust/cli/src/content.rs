//! `hollowdeep content`.

use std::{path::Path, sync::Arc};

use hollowdeep_core::content::{self, Content};
use miette::{IntoDiagnostic, Result, miette};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every fault, with its file, line, field and cause
    Check,
    /// Count the entries of each kind
    Stats,
    /// Print the JSON Schema of a content file
    Schema,
}

/// Prints each fault on a line of its own, in the form that editors can jump to.
pub fn load(folder: Option<&Path>, output: Output) -> Result<Content> {
    let loaded = match folder {
        Some(folder) => Content::load(&hollowdeep_files::read_content(folder).into_diagnostic()?),
        None => Content::embedded(),
    };
    loaded.or_else(|faults| {
        for fault in &faults.0 {
            if output.json {
                output.emit(fault, String::new)?;
            } else {
                eprintln!("{fault}");
            }
        }
        Err(match faults.0.as_slice() {
            [_] => miette!("the content has 1 fault"),
            faults => miette!("the content has {} faults", faults.len()),
        })
    })
}

pub fn run(command: Command, load: impl Fn() -> Result<Arc<Content>>, output: Output) -> Result<()> {
    match command {
        Command::Check => {
            let entries = load()?.entries().count();
            output
                .emit(&json!({ "ok": true, "entries": entries }), || format!("{entries} entries, no faults"))
        }
        Command::Stats => {
            let counts = load()?.counts();
            let object: serde_json::Map<_, _> =
                counts.iter().map(|&(kind, count)| (kind.into(), count.into())).collect();
            output.emit(&object, || counts.map(|(kind, count)| format!("{kind:12} {count:4}")).join("\n"))
        }
        Command::Schema => {
            let schema = content::schema();
            output.emit(&schema, || format!("{schema:#}"))
        }
    }
}
