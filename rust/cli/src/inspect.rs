//! `hollowdeep inspect`.

use std::path::PathBuf;

use hollowdeep_save::{Folder, StoredFile};
use miette::{Context, IntoDiagnostic, Result};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A save, a recording or exported progress, of any format
    file: PathBuf,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    let cannot = || format!("cannot inspect {}", args.file.display());
    let bytes = Folder::read_file(&args.file).into_diagnostic().wrap_err_with(cannot)?;
    let file = StoredFile::read(&bytes).into_diagnostic().wrap_err_with(cannot)?;
    output.emit(&file, || serde_json::to_string_pretty(&file).expect("stored maps have text keys"))
}
