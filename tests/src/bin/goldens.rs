//! Rewrites `tests/goldens`, which it will do only for a new rules version.

use std::process::ExitCode;

use hollowdeep_core::RULES_VERSION;
use hollowdeep_tests::{game, goldens::Goldens, root};

fn main() -> ExitCode {
    let folder = root().join("tests/goldens");
    match (Goldens { folder: &folder, content: game(), rules_version: RULES_VERSION }).rewrite("band") {
        Ok(true) => println!("Wrote the goldens of rules version {RULES_VERSION}."),
        Ok(false) => println!("The goldens still hold."),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
