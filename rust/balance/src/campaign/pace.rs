//! What a campaign came to, and the pace that the median one must keep.

use std::{collections::BTreeMap, ops::RangeInclusive};

use hollowdeep_core::id::Id;
use serde::{Deserialize, Serialize};

use super::{CampaignRun, MOST_RUNS};
use crate::{BalanceSummary, Findings, Interval, Study, Topic, study::CAMPAIGNS};

/// The opening stretch, in which most runs must earn something.
pub(crate) const OPENING_RUNS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// These two are one more than [`MOST_RUNS`] if they never came.
    pub first_win: u32,
    pub credits: u32,
    /// Of the first 20.
    pub earning_runs: u32,
    /// The most runs in a row that earned nothing, up to the credits.
    pub longest_wait: u32,
    /// Of running time, up to the credits.
    pub seconds: u32,
    pub legs: Vec<CampaignLeg>,
}

/// One world of a campaign, up to its first win.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignLeg {
    pub world: String,
    pub runs: u32,
    /// What was brought on first arriving: each piece of gear with its level, traits, and drop odds.
    pub gear: Vec<(String, u8)>,
    pub traits: Vec<String>,
    pub odds: u8,
}

impl Pace {
    pub fn of(runs: &[CampaignRun]) -> Self {
        let number = |found: Option<&CampaignRun>| found.map_or(MOST_RUNS + 1, |run| run.run);
        let credits = number(runs.iter().find(|run| run.credits));
        let story = &runs[..runs.len().min(credits as usize)];
        let earns = |run: &CampaignRun| !run.unlocked.is_empty();
        let plain: Vec<_> = story.iter().filter(|run| run.rung == 0).collect();
        Self {
            first_win: number(runs.iter().find(|run| run.outcome == "won")),
            credits,
            earning_runs: runs.iter().take(OPENING_RUNS).filter(|run| earns(run)).count() as u32,
            longest_wait: story.split(earns).map(<[_]>::len).max().unwrap_or(0) as u32,
            seconds: story.iter().map(|run| run.seconds).sum(),
            legs: plain.chunk_by(|one, next| one.world == next.world).map(CampaignLeg::of).collect(),
        }
    }
}

impl CampaignLeg {
    fn of(runs: &[&CampaignRun]) -> Self {
        let setup = &runs[0].setup;
        Self {
            world: setup.world.to_string(),
            runs: runs.len() as u32,
            gear: setup.gear.iter().map(|gear| (gear.base.to_string(), gear.level)).collect(),
            traits: setup.traits.iter().map(Id::to_string).collect(),
            odds: setup.odds,
        }
    }
}

type Aim = (&'static str, fn(&Pace) -> u32, RangeInclusive<f64>);

/// At the median, over classes and seeds.
const AIMS: [Aim; 4] = [
    ("the run of the first win", |pace| pace.first_win, 1.0..=6.0),
    ("the run of the credits", |pace| pace.credits, 20.0..=45.0),
    ("runs of the first 20 that earn something", |pace| pace.earning_runs, 15.0..=20.0),
    ("the most runs in a row that earn nothing", |pace| pace.longest_wait, 0.0..=4.0),
];

pub(crate) fn judge(study: &Study, summary: &BalanceSummary, findings: &mut Findings) {
    let mut all: Vec<&Pace> = Vec::new();
    for row in &study.campaigns {
        let Some(tally) = summary.get(&row.fingerprint) else { continue };
        let played = &tally.campaigns[..tally.campaigns.len().min(CAMPAIGNS).min(study.plan.most_seeds)];
        spread(findings, format!("{}, to the credits", row.class), played.iter().map(|pace| pace.credits));
        for (world, legs) in by_world(played.iter()) {
            findings.notes.push(format!("The {} reaches {world} {}.", row.class, owning(&legs)));
        }
        all.extend(played);
    }
    if all.is_empty() {
        return;
    }
    for (world, legs) in by_world(all.iter().copied()) {
        spread(findings, format!("every class, {world}"), legs.iter().map(|leg| leg.runs));
    }
    let minutes = median(all.iter().map(|pace| pace.seconds)) / 60.0;
    findings.notes.push(format!("The median campaign has {minutes:.0} minutes of running time."));
    let is_whole = all.len() == CAMPAIGNS * study.content.classes.ids().count();
    for (name, figure, range) in AIMS {
        let figures = || all.iter().map(|pace| figure(pace));
        spread(findings, name.into(), figures());
        findings.within(format!("campaign: {name}"), is_whole, median(figures()), range);
    }
}

fn by_world<'a>(paces: impl Iterator<Item = &'a Pace>) -> BTreeMap<&'a str, Vec<&'a CampaignLeg>> {
    let mut legs = BTreeMap::<_, Vec<_>>::new();
    for leg in paces.flat_map(|pace| &pace.legs) {
        legs.entry(&*leg.world).or_default().push(leg);
    }
    legs
}

fn spread(findings: &mut Findings, label: String, runs: impl Iterator<Item = u32>) {
    let runs: Vec<_> = runs.map(f64::from).collect();
    let count = runs.len();
    if let Some(runs) = Interval::of_spread(runs, 10) {
        findings.measure(Topic::Campaign, label, runs, count);
    }
}

fn median(values: impl Iterator<Item = u32>) -> f64 {
    Interval::of_spread(values.map(f64::from).collect(), 50).map_or(0.0, |spread| spread.estimate)
}

/// What is owned on arrival: gear that a quarter have, traits that half have, and the median levels.
fn owning(legs: &[&CampaignLeg]) -> String {
    let common = |names: Vec<&String>, one_in: usize| {
        let mut counts = BTreeMap::<&str, usize>::new();
        for name in names {
            *counts.entry(name).or_default() += 1;
        }
        counts.retain(|_, count| *count * one_in >= legs.len());
        counts
            .iter()
            .map(|(name, count)| format!("{name} {count}/{}", legs.len()))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let gear = || legs.iter().flat_map(|leg| &leg.gear);
    format!(
        "with gear [{}] at level {}, traits [{}] and odds {}",
        common(gear().map(|(base, _)| base).collect(), 4),
        median(gear().map(|&(_, level)| level.into())),
        common(legs.iter().flat_map(|leg| &leg.traits).collect(), 2),
        median(legs.iter().map(|leg| leg.odds.into())),
    )
}
