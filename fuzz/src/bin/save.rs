//! A save is opened, and an export imported. What the game then writes must open again with nothing lost.

#![no_main]

use hollowdeep_core::{codec, run::Run};
use hollowdeep_fuzz::{Memory, forge::Forger, use_all};
use hollowdeep_save::{CURRENT, Disk, FileKind, OpenError, SaveGame, unseal};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

/// Generations and tags cannot stop at their limit of a billion, so a save forged to be near it is soon refused.
fn is_worn_out(file: &[u8], game: &SaveGame) -> bool {
    let Ok(envelope) = unseal(FileKind::Save, file) else { return false };
    let Some(Ok(mut section)) = envelope.sections.first().cloned() else { return false };
    // In every format a save begins with its generation.
    let generation = codec::decode_front(&mut section).unwrap_or(0);
    game.profile().next_tag.max(generation) > 999_999_000
}

fuzz_target!(|file: &[u8]| {
    let disk = Memory::holding(CURRENT, file);
    let mut game = match disk.open() {
        Err(OpenError::Newer | OpenError::Migration(_)) => {
            let is_untouched = disk.list().is_ok_and(|names| names == [CURRENT])
                && disk.read(CURRENT).is_ok_and(|now| now == file);
            return assert!(is_untouched, "a save that was refused was written to");
        }
        opened => opened.expect("the disk is sound"),
    };
    if let Some(run) = game.run() {
        use_all::play(run.clone());
    }
    _ = game.import(file);
    use_all::haven(&mut game);
    game.flush();
    assert!(game.write_failure().is_none(), "it could not be saved");
    if is_worn_out(file, &game) {
        return;
    }
    let mut reopened = disk.open().expect("the disk is sound");
    assert_eq!(reopened.take_notices(), [], "the game refused or repaired its own save");
    assert!(
        reopened.profile() == game.profile() && reopened.run().map(Run::hash) == game.run().map(Run::hash)
    );
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    Forger::mutate((data, size, most, seed), Forger::save_or_export)
});
