//! A seed code that is taken must be spelt back as itself, and its run must start and play.

#![no_main]

use hollowdeep_core::{
    progression::SeedCode,
    run::{Run, Setup},
};
use hollowdeep_fuzz::{RULES, forge::Forger, use_all};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|text: &[u8]| {
    let content = RULES.content();
    let Ok(code) = SeedCode::read(content, &String::from_utf8_lossy(text)) else { return };
    assert_eq!(SeedCode::read(content, &code.spell(content)), Ok(code));
    let classes: Vec<_> = content.classes.ids().collect();
    let setup = Setup::fresh(code.world, classes[code.seed as usize % classes.len()], code.seed);
    use_all::play(Run::start(content.clone(), setup).expect("a code names a world that there is"));
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    Forger::mutate((data, size, most, seed), Forger::code)
});
