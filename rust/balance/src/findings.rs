//! What a study found: checks, which can fail, and measures, which are only reported.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::{
    BalanceSummary, Interval, Study, StudyPart, Verdict, bands, campaign, choices, experiments, long_game,
    measures,
};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Check {
    pub check: String,
    pub verdict: Verdict,
    pub detail: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Completion,
    Bosses,
    Floors,
    Causes,
    Length,
    Purchases,
    Heads,
    Schools,
    Taken,
    Footwork,
    SchoolWorth,
    DuoWorth,
    CharmWorth,
    Bots,
    Planner,
    Campaign,
    Rungs,
    Callings,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Measurement {
    pub topic: Topic,
    pub label: String,
    #[serde(flatten)]
    pub value: Interval,
    /// Runs, pairs of runs or campaigns.
    pub count: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    pub checks: Vec<Check>,
    pub measures: Vec<Measurement>,
    pub notes: Vec<String>,
}

impl Findings {
    pub fn of(study: &Study, summary: &BalanceSummary) -> Self {
        let mut findings = Self::default();
        if study.plan.parts.contains(&StudyPart::Bands) {
            bands::judge(study, summary, &mut findings);
        }
        choices::judge(study, summary, &mut findings);
        experiments::judge(study, summary, &mut findings);
        for gate in &study.gates {
            let standing = gate.standing(summary, study.plan.most_seeds);
            let (value, count) = (standing.pairs.difference(), standing.pairs.total());
            let judged = match standing.nearness.map(|nearness| nearness.difference()) {
                Some(Interval { estimate, low, high }) => {
                    format!("{estimate:+.1} points of the descent, {low:+.1} to {high:+.1},")
                }
                None => format!("{:+.1} points", value.estimate),
            };
            let detail = format!("{judged} in {count} pairs; must be above {}", -i32::from(gate.margin));
            findings.checks.push(Check { check: gate.name.clone(), verdict: standing.verdict, detail });
            if gate.part != StudyPart::BotOrder {
                findings.measure(Topic::Purchases, gate.name.clone(), value, count);
            }
        }
        measures::bots(study, summary, &mut findings);
        measures::planner(study, summary, &mut findings);
        campaign::pace::judge(study, summary, &mut findings);
        long_game::judge(study, summary, &mut findings);
        findings.measures.sort_by_key(|measure| measure.topic);
        findings
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.checks.iter().filter(|check| check.verdict == verdict).count()
    }

    /// It is undecided until all of its runs have been played.
    pub(crate) fn check(&mut self, check: String, is_whole: bool, holds: bool, detail: String) {
        let verdict = match is_whole {
            false => Verdict::Undecided,
            true if holds => Verdict::Holds,
            true => Verdict::Fails,
        };
        self.checks.push(Check { check, verdict, detail });
    }

    pub(crate) fn within(&mut self, check: String, is_whole: bool, value: f64, range: RangeInclusive<f64>) {
        let detail = format!("{value:.1}; must be {} to {}", range.start(), range.end());
        self.check(check, is_whole, range.contains(&value), detail);
    }

    pub(crate) fn measure(&mut self, topic: Topic, label: String, value: Interval, count: usize) {
        if count > 0 {
            self.measures.push(Measurement { topic, label, value, count });
        }
    }

    /// Reports `part` of `whole` as a percentage, and returns it.
    pub(crate) fn share(&mut self, topic: Topic, label: String, part: usize, whole: usize) -> f64 {
        let value = Interval::of_share(part, whole);
        self.measure(topic, label, value, whole);
        value.estimate
    }
}
