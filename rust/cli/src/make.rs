//! `hollowdeep make`.

use std::path::Path;

use hollowdeep_makers::Maker;
use miette::{IntoDiagnostic, Result, miette};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum MakeCommand {
    /// Make the fonts from the letters in godot/ui/fonts/source
    Fonts,
    /// Make the frames from the shapes and colours in godot/ui/frames/source
    Frames,
}

pub fn run(command: MakeCommand, root: &Path, output: Output) -> Result<()> {
    let maker = match command {
        MakeCommand::Fonts => Maker::Fonts,
        MakeCommand::Frames => Maker::Frames,
    };
    let report = maker.make(root).into_diagnostic()?;
    let folder = maker.folder();
    let value = json!({
        "folder": folder, "written": report.written, "up_to_date": report.up_to_date, "repainted": report.repainted,
    });
    output.emit(&value, || {
        let lines: String = report.written.iter().map(|name| format!("wrote {folder}/{name}\n")).collect();
        format!("{lines}{} written, {} up to date", report.written.len(), report.up_to_date.len())
    })?;
    if report.repainted.is_empty() {
        return Ok(());
    }
    Err(miette!(
        "left alone in {folder}, as changed since they were made: {}\n\
         To keep one, add `painted = true` to its table in {folder}/source. To make it again, delete it.",
        report.repainted.join(", ")
    ))
}
