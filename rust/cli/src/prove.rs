//! `hollowdeep prove`.

use std::sync::Arc;

use clap::ValueEnum;
use hollowdeep_core::content::Content;
use hollowdeep_proofs::{self as proofs, Ceiling, ProofResult, Trial};
use indicatif::ProgressBar;
use miette::{Result, ensure};
use serde::Serialize;

use crate::output::Output;

#[derive(Clone, Copy, PartialEq, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Proof {
    /// A bot with its health topped up wins every world with every class
    Walker,
    /// Every attack, trap, omen, charm, affix, drop and first-visit effect fires
    NothingDead,
    /// Every plan and upgrade can be had, and the demo's within the demo
    Ceilings,
    /// Every telegraph can be escaped on foot
    Telegraphs,
    /// Every first floor can be left above 30% health
    FirstFloor,
    /// No arena has a spot where a hero can stand, hurt the boss and be all but spared
    Arenas,
    /// With only the stairs' grant, careful play with a fair build gets down every floor alive
    Candle,
    /// Every unlock, page and line of the Haven can be reached, and the demo's within the demo
    Story,
}

#[derive(clap::Args)]
pub struct ProveArgs {
    /// The proofs to run; all of them if none is named
    proofs: Vec<Proof>,
    /// For `telegraphs`: how long the hero stands before the first step
    #[arg(long, value_name = "MS", default_value_t = proofs::MARGIN_MS, value_parser = clap::value_parser!(u32).range(..=5000))]
    margin: u32,
}

#[derive(Serialize)]
struct ProofReport {
    proof: Proof,
    holds: bool,
    #[serde(flatten)]
    verdict: ProofResult,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ceilings: Vec<Ceiling>,
}

impl Proof {
    fn name(self) -> String {
        self.to_possible_value().expect("no proof is hidden").get_name().into()
    }
}

impl ProofReport {
    fn text(&self) -> String {
        let answer = if self.holds { "yes" } else { "NO" };
        let mut text = format!("{answer:<4}{}: {}", self.proof.name(), self.verdict.summary);
        for rows in self.ceilings.chunk_by(|one, next| one.world == next.world) {
            let most = |row: &Ceiling| format!("{} {}", row.material, row.found + row.bought + row.crafted);
            let materials = rows.iter().map(most).collect::<Vec<_>>().join(", ");
            text += &format!("\n    at most, from a run of {}: {materials}", rows[0].world);
        }
        for failure in &self.verdict.failures {
            let seed = failure.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
            text += &format!("\n    {}{seed}: {}", failure.subject, failure.cause);
        }
        text
    }
}

pub fn run(args: &ProveArgs, content: &Arc<Content>, output: Output) -> Result<()> {
    let is_wanted = |proof: &Proof| args.proofs.is_empty() || args.proofs.contains(proof);
    let (mut walked, mut failed) = (None, Vec::new());
    for &proof in Proof::value_variants().iter().filter(|proof| is_wanted(proof)) {
        let bar = ProgressBar::no_length();
        let progress = |done, jobs| {
            bar.set_length(jobs as u64);
            bar.set_position(done as u64);
        };
        let (trial, mut ceilings) = (Trial { progress: &progress, ..Trial::of(content) }, Vec::new());
        let verdict = match proof {
            Proof::Walker if !is_wanted(&Proof::NothingDead) => proofs::walker(trial),
            Proof::Walker => walked.insert(proofs::walks(trial)).walker.clone(),
            Proof::NothingDead => walked.take().unwrap_or_else(|| proofs::walks(trial)).nothing_dead,
            Proof::Ceilings => {
                let verdict;
                (verdict, ceilings) = proofs::ceilings(content);
                verdict
            }
            Proof::Telegraphs => proofs::escapes(trial, args.margin),
            Proof::FirstFloor => proofs::first_floor(trial),
            Proof::Arenas => proofs::arenas(trial),
            Proof::Candle => proofs::candle(trial),
            Proof::Story => proofs::story(trial),
        };
        bar.finish_and_clear();
        let report = ProofReport { proof, holds: verdict.holds(), verdict, ceilings };
        output.emit(&report, || report.text())?;
        if !report.holds {
            failed.push(proof.name());
        }
    }
    ensure!(failed.is_empty(), "not proved: {}", failed.join(", "));
    Ok(())
}
