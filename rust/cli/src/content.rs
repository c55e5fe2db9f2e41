//! `hollowdeep content`.

use hollowdeep_content::ContentSource;
use hollowdeep_core::content::{self, Content};
use miette::{IntoDiagnostic, Result, miette};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum ContentCommand {
    /// List every fault, with its file, line, field and cause
    Check,
    /// Count the entries of each kind
    Stats,
    /// Print the JSON Schema of a content file
    Schema,
}

/// Prints each fault on a line of its own, in the form that editors can jump to.
pub fn load(source: &ContentSource, output: Output) -> Result<Content> {
    let loaded = Content::load(&source.files().into_diagnostic()?);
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

pub fn run(command: ContentCommand, source: &ContentSource, output: Output) -> Result<()> {
    match command {
        ContentCommand::Check => {
            let entries = load(source, output)?.entries().count();
            let found = json!({ "ok": true, "entries": entries, "checked": source.to_string() });
            output.emit(&found, || format!("{entries} entries, no faults, in {source}"))
        }
        ContentCommand::Stats => {
            let counts = load(source, output)?.counts();
            let object: serde_json::Map<_, _> =
                counts.iter().map(|&(kind, count)| (kind.into(), count.into())).collect();
            output.emit(&object, || counts.map(|(kind, count)| format!("{kind:12} {count:4}")).join("\n"))
        }
        ContentCommand::Schema => {
            let schema = content::schema();
            output.emit(&schema, || format!("{schema:#}"))
        }
    }
}
