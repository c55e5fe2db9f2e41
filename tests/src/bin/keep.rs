//! Renews the present format's committed layout, or freezes the format. See docs/saves.md.

use std::{env, error::Error, process::ExitCode};

use hollowdeep_save::FORMAT;
use hollowdeep_tests::kept::{self, layout};

fn keep(args: &[&str]) -> Result<String, Box<dyn Error>> {
    let (file, folder) = (layout::file(FORMAT), kept::folder(FORMAT));
    match args {
        ["layout"] => {
            layout::renew(&file, &layout::of_stored_types()?, folder.exists())?;
            Ok(format!("Wrote {}.", file.display()))
        }
        ["freeze"] => {
            kept::write(&folder)?;
            Ok(format!("Wrote {}.", folder.display()))
        }
        _ => Err("Say `layout` to renew the committed layout, or `freeze` to write the format's kept files."
            .into()),
    }
}

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    match keep(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(done) => println!("{done}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
