//! Renews `tests/goldens` as far as the rules version allows, and the catalogue of floors.

use std::{error::Error, process::ExitCode};

use hollowdeep_core::RULES_VERSION;
use hollowdeep_tests::{
    catalogue, game,
    goldens::{Goldens, Renewal},
    root,
    snapshot::Snapshots,
};

fn renew() -> Result<(), Box<dyn Error>> {
    let (tests, live) = (root().join("tests"), hollowdeep_content::files()?);
    let folder = tests.join("goldens");
    match (Goldens { folder: Snapshots(&folder), live: &live, rules_version: RULES_VERSION }).renew()? {
        Renewal::Nothing => println!("The goldens still hold."),
        Renewal::Hashes => println!("Every outcome holds. Rewrote the state hashes."),
        Renewal::Everything => {
            println!("Froze the content, and recorded the goldens of rules version {RULES_VERSION}.")
        }
    }
    catalogue::renew(Snapshots(&tests), game())?;
    println!("Renewed tests/catalogue.");
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = renew() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
