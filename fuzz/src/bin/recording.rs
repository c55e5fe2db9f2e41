//! A recording is verified, watched and sought in, and its run is played on from where it begins.

#![no_main]

use hollowdeep_fuzz::{RULES, forge::Forger, use_all};
use hollowdeep_save::{Playback, Recording, ReplayError, ReplayVerifier, Verification, replay};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fn verify(file: &[u8]) -> Result<Playback, ReplayError> {
    let mut verifier = ReplayVerifier::new(&RULES, file)?;
    loop {
        match verifier.advance(100)? {
            Verification::Unfinished(rest) => verifier = rest,
            Verification::Verified(playback) => return Ok(playback),
        }
    }
}

fuzz_target!(|file: &[u8]| {
    let replayed = replay(&RULES, file);
    let Ok(recording) = Recording::from_file(file) else { return };
    let playback = verify(file);
    assert_eq!(playback.is_ok(), replayed.is_ok(), "the viewer and `replay` disagree");
    if let Ok(mut playback) = playback {
        playback.seek(playback.last_tick() / 2);
        playback.step();
    }
    if let Ok(run) = recording.beginning(&RULES) {
        use_all::play(run);
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    Forger::mutate((data, size, most, seed), Forger::recording)
});
