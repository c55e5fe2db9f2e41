//! Renders into a folder every sound, or those named. `cargo xtask sounds` runs it on godot/sound.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result, ensure};
use hollowdeep_synth::{
    ambience::BEDS,
    codec, effects,
    ledger::{Ledger, WriteOutcome},
    music::{LOOPS, STINGS},
};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, names) = arguments.split_first().context("usage: hollowdeep-synth FOLDER [NAME]...")?;
    let pieces = LOOPS.iter().chain(STINGS).chain(BEDS);
    let known: BTreeSet<_> =
        effects::all().map(|effect| effect.name).chain(pieces.map(|piece| piece.0)).collect();
    for name in names {
        ensure!(
            known.contains(name.as_str()),
            "there is no sound `{name}`; there are: {}",
            Vec::from_iter(known).join(", ")
        );
    }
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);

    let mut ledger = Ledger::open(Path::new(folder))?;
    let mut store = |file: String, bytes: Vec<u8>| {
        ledger.store(&file, &bytes).map(|outcome| match outcome {
            WriteOutcome::Written => println!("wrote {file}"),
            WriteOutcome::Kept => println!("kept {file}, which was replaced; delete it to render it again"),
            WriteOutcome::Unchanged => {}
        })
    };
    for effect in effects::all().filter(|effect| is_wanted(effect.name)) {
        store(format!("effects/{}.wav", effect.name), codec::to_wav(&effect.render(), effect.rate())?)?;
    }
    for (name, render) in LOOPS.iter().filter(|piece| is_wanted(piece.0)) {
        store(format!("music/{name}.ogg"), codec::to_looping_ogg(render(), codec::MUSIC)?)?;
    }
    for (name, render) in STINGS.iter().filter(|piece| is_wanted(piece.0)) {
        store(format!("music/{name}.ogg"), codec::to_ogg(&render(), codec::MUSIC)?)?;
    }
    for (name, render) in BEDS.iter().filter(|bed| is_wanted(bed.0)) {
        store(format!("ambience/{name}.ogg"), codec::to_looping_ogg(render(), codec::AMBIENCE)?)?;
    }
    Ok(())
}
