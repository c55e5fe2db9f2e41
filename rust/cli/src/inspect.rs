//! `hollowdeep inspect`.

use std::path::PathBuf;

use hollowdeep_save::{Folder, LogRecord, MOST_LOG_BYTES, StoredFile};
use miette::{Context, IntoDiagnostic, Result, ensure};
use serde::Serialize;
use serde_json::json;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A save, a run's log, a recording or exported progress, of any format
    file: PathBuf,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    let cannot = || format!("cannot inspect {}", args.file.display());
    let bytes = Folder::read_file(&args.file).into_diagnostic().wrap_err_with(cannot)?;
    if !LogRecord::begins(&bytes) {
        return print(&StoredFile::read(&bytes).into_diagnostic().wrap_err_with(cannot)?, output);
    }
    let log = Folder::read_end_of_file(&args.file, MOST_LOG_BYTES).into_diagnostic().wrap_err_with(cannot)?;
    let describe = |record: &LogRecord| {
        json!({
            "run": record.run,
            "number": record.number,
            "format": record.format,
            "has_origin": record.origin.is_some(),
            "command_bytes": record.commands.len(),
            "footage_bytes": record.footage.len(),
        })
    };
    let records: Vec<_> = LogRecord::all_in(&log).iter().map(describe).collect();
    ensure!(!records.is_empty(), "{}: it is a log with no sound record", cannot());
    print(&json!({ "kind": "log", "records": records }), output)
}

fn print(tree: &impl Serialize, output: Output) -> Result<()> {
    output.emit(tree, || serde_json::to_string_pretty(tree).expect("stored maps have text keys"))
}
