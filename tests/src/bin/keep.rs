//! Writes `tests/kept/format-N` for the present format, once.

use std::process::ExitCode;

use hollowdeep_save::FORMAT;
use hollowdeep_tests::kept;

fn main() -> ExitCode {
    let folder = kept::folder(FORMAT);
    match kept::write(&folder) {
        Ok(()) => println!("Wrote {}.", folder.display()),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
