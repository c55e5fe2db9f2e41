//! A world that is added is checked with the rest, though no test names it.

use std::sync::Arc;

use hollowdeep_core::content::Content;
use hollowdeep_proofs::{self as proofs, Trial};
use hollowdeep_tests::fixture::worded;

use crate::floors::trapping_floors;

fn with_trapping_world() -> Arc<Content> {
    let mut files = hollowdeep_content::files().unwrap();
    files.push(("trapping_world.toml".into(), worded(include_str!("../fixtures/trapping_world.toml"))));
    Arc::new(Content::load(&files).unwrap_or_else(|faults| panic!("{faults}")))
}

#[test]
fn the_survey_of_floors_finds_a_new_world_that_traps_the_hero() {
    let faults = trapping_floors(&with_trapping_world(), 20);
    assert!(matches!(&faults[..], [fault] if fault.contains("oubliette seed 0 floor 2")), "{faults:?}");
}

#[test]
fn the_walker_finds_a_new_world_that_traps_the_hero() {
    let content = with_trapping_world();
    let failures = proofs::walker(Trial::of(&content)).failures;
    for class in content.classes.ids() {
        assert!(failures.iter().any(|failure| failure.subject == format!("oubliette as {class}")), "{class}");
    }
    assert!(failures.iter().all(|failure| failure.cause.contains("`oubliette_open`")), "{failures:?}");
}
