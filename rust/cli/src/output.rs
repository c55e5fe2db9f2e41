//! Results go to standard output, as text or JSON; progress goes to standard error.

use std::{
    io::{ErrorKind, Write, stdout},
    ops::RangeInclusive,
};

use indicatif::ProgressBar;
use miette::{IntoDiagnostic, Result, miette};
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints one result in whichever form was asked for.
    pub fn emit(self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        let line = if self.json { serde_json::to_string(value).into_diagnostic()? } else { text() };
        match writeln!(stdout(), "{line}") {
            // `| head` has all that it wants.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            written => written.into_diagnostic(),
        }
    }
}

/// Drawn only on a terminal, and only for long work.
pub fn progress(steps: u64) -> ProgressBar {
    if steps > 20 { ProgressBar::new(steps) } else { ProgressBar::hidden() }
}

/// `--seed` and `--count`.
#[derive(clap::Args)]
pub struct Seeds {
    /// The first seed
    #[arg(long)]
    pub seed: u64,
    /// How many seeds, counting up from the first
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    pub count: u64,
}

impl Seeds {
    pub fn range(&self) -> Result<RangeInclusive<u64>> {
        let last = self.seed.checked_add(self.count - 1);
        last.map(|last| self.seed..=last)
            .ok_or_else(|| miette!("--seed plus --count runs past the last seed, {}", u64::MAX))
    }
}
