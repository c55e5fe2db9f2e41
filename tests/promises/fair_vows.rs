//! Under vows, on every rung and in every calling, the walker still wins and every telegraph can still be escaped, with
//! no margin.

use hollowdeep_core::{content::VowUse, run::Setup};
use hollowdeep_proofs::{self as proofs, Trial};
use hollowdeep_tests::game;

fn prove(terms: &str, alter: &(dyn Fn(&mut Setup) + Sync)) {
    let trial = Trial { alter, ..Trial::of(game()) };
    for verdict in [proofs::walker(trial), proofs::escapes(trial, 0)] {
        println!("{terms}: {}", verdict.summary);
        assert_eq!(verdict.failures, [], "{terms}");
    }
}

#[test]
fn under_all_vows_at_once() {
    prove("every vow", &|setup| {
        setup.vows = [VowUse::Stone, VowUse::Rung].map(|of| game().vows_for(of)).concat()
    });
}

#[test]
fn under_each_vow_and_twist_alone() {
    game().vows.ids().for_each(|vow| prove(&vow.to_string(), &|setup| setup.vows = vec![vow]));
}

#[test]
fn on_every_rung() {
    for rung in 1..=game().top_rung() {
        prove(&format!("rung {rung}"), &|setup| *setup = setup.clone().on_rung(game(), rung));
    }
}

/// The proof of telegraphs stages one class, so here it is made the calling's.
#[test]
fn in_every_calling() {
    for (id, calling) in game().callings.iter() {
        prove(&id.to_string(), &|setup| {
            let own = Setup::expected(game(), setup.world, calling.class, setup.seed);
            let kit = if setup.gear.is_empty() { Setup::fresh(own.world, own.class, own.seed) } else { own };
            *setup = Setup { calling: Some(id), ..kit };
        });
    }
}
