//! A recording is verified, watched and sought in, and its run is played on from where it begins.

#![no_main]

use hollowdeep_core::run::Run;
use hollowdeep_fuzz::{RULES, forge::Forger, use_all};
use hollowdeep_save::{Origin, Recording, ReplayError, Survey, Surveyed, Watching, replay};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fn survey(file: &[u8]) -> Result<Watching, ReplayError> {
    let mut survey = Survey::of(&RULES, file)?;
    loop {
        match survey.advance(100)? {
            Surveyed::Partly(rest) => survey = rest,
            Surveyed::Wholly(watching) => return Ok(watching),
        }
    }
}

fuzz_target!(|file: &[u8]| {
    let replayed = replay(&RULES, file);
    let Ok(recording) = Recording::from_file(file) else { return };
    let watching = survey(file);
    assert_eq!(watching.is_ok(), replayed.is_ok(), "the viewer and `replay` disagree");
    if let Ok(mut watching) = watching {
        watching.seek(watching.last_tick() / 2);
        watching.step();
    }
    // A setup is started before its fingerprint is compared, so one that is refused has run too.
    let run = match &recording.origin {
        Origin::Start(setup) => Run::start(RULES.content().clone(), setup.clone()).ok(),
        Origin::Midway(_) => recording.beginning(&RULES).ok(),
    };
    run.into_iter().for_each(use_all::play);
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    Forger::mutate((data, size, most, seed), Forger::recording)
});
