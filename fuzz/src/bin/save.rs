//! A save is opened, and an export imported. What the game then writes must open again with nothing lost.

#![no_main]

use hollowdeep_core::{codec, run::Run};
use hollowdeep_fuzz::{Memory, forge::Forger, use_all};
use hollowdeep_save::{CURRENT, FileKind, OpenError, StoredProfile, unseal};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

/// Chapters and tags cannot stop at their limit of a billion, so a save forged to be near it is soon refused.
fn is_worn_out(file: &[u8]) -> bool {
    let first = unseal(FileKind::Save, file).ok().and_then(|sections| sections.into_iter().next()?.ok());
    let stored = first.and_then(|section| codec::decode::<StoredProfile>(&section).ok());
    stored.is_some_and(|stored| stored.chapter.max(stored.profile.next_tag) > 999_999_000)
}

fuzz_target!(|file: &[u8]| {
    let disk = Memory::holding(CURRENT, file);
    let mut game = match disk.open() {
        Err(OpenError::Newer) => return,
        opened => opened.expect("the disk is sound"),
    };
    game.run().cloned().into_iter().for_each(use_all::play);
    _ = game.import(file);
    use_all::haven(&mut game);
    game.flush();
    assert!(game.write_failure().is_none(), "it could not be saved");
    if is_worn_out(file) {
        return;
    }
    let mut reopened = disk.open().expect("the disk is sound");
    assert_eq!(reopened.take_notices(), [], "the game refused or mended its own save");
    assert!(
        reopened.profile() == game.profile() && reopened.run().map(Run::hash) == game.run().map(Run::hash)
    );
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    Forger::mutate((data, size, most, seed), Forger::save_or_export)
});
