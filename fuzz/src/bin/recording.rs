//! A recording is verified, its film is watched and sought in, and its run is played on from where it begins.

#![no_main]

use hollowdeep_fuzz::{RULES, forge::Forger, use_all};
use hollowdeep_save::{RunFile, replay};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|file: &[u8]| {
    _ = replay(&RULES, file);
    let Ok(run) = RunFile::from_file(file) else { return };
    if let Ok(run) = run.recording.beginning(&RULES) {
        use_all::play(run);
    }
    use_all::watch(run);
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    Forger::mutate((data, size, most, seed), Forger::recording)
});
