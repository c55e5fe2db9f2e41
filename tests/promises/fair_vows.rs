//! Under vows the walker still wins, and every telegraph can still be escaped, with no margin.

use hollowdeep_core::{content::VowDef, id::Id, run::Setup};
use hollowdeep_proofs::{self as proofs, Trial};
use hollowdeep_tests::game;

fn prove_under(vows: &[Id<VowDef>]) {
    let trial = Trial { alter: &|setup: &mut Setup| setup.vows = vows.to_vec(), ..Trial::of(game()) };
    for verdict in [proofs::walker(trial), proofs::escapes(trial, 0)] {
        println!("{vows:?}: {}", verdict.summary);
        assert_eq!(verdict.failures, [], "under {vows:?}");
    }
}

#[test]
fn under_all_vows_at_once() {
    prove_under(&game().vows.ids().collect::<Vec<_>>());
}

#[test]
fn under_each_vow_alone() {
    game().vows.ids().for_each(|vow| prove_under(&[vow]));
}
