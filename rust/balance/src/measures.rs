//! What is reported and never asserted: other bots, and the planner.

use std::collections::BTreeMap;

use hollowdeep_bots::Planner;

use crate::{
    BalanceSummary, Findings, Interval, Study, Topic,
    statistics::Pairs,
    study::{CAREFUL_SEEDS, PLANNER_SEEDS},
    summary::wins,
};

/// A world's rate is stable if no other planner's is more than this many points from the usual one's.
const STABLE: f64 = 8.0;

/// Each bot's completion in each world, with the same number of seeds from each class.
pub fn bots(study: &Study, summary: &BalanceSummary, findings: &mut Findings) {
    let mut rows = BTreeMap::<_, BTreeMap<_, &[u8]>>::new();
    let gated = study.gates.iter().flat_map(|gate| {
        let seeds = gate.standing(summary, study.plan.most_seeds).wants;
        gate.sides.iter().flatten().map(move |cell| (cell, seeds))
    });
    let careful = study.careful.iter().map(|cell| (cell, CAREFUL_SEEDS));
    let planners = study.planners.iter().map(|cell| (cell, PLANNER_SEEDS));
    for (cell, seeds) in gated.chain(careful).chain(planners).filter(|(cell, _)| cell.bot != "band") {
        let ends = summary.ends(cell, seeds.min(study.plan.most_seeds));
        rows.entry((cell.setup.world, cell.bot)).or_default().insert(cell.setup.class, ends);
    }
    for ((world, bot), classes) in rows {
        let seeds = classes.values().map(|ends| ends.len()).min().unwrap_or(0);
        let won = classes.values().map(|ends| wins(&ends[..seeds])).sum();
        findings.share(Topic::Bots, format!("{world} {bot}"), won, seeds * classes.len());
    }
}

/// Whether a world's rate is the world's or the bot's.
fn label(differences: &[Interval]) -> &'static str {
    if differences.iter().all(|gap| gap.low >= -STABLE && gap.high <= STABLE) {
        "stable"
    } else if differences.iter().any(|gap| gap.low > STABLE || gap.high < -STABLE) {
        "bot-limited"
    } else {
        "undecided"
    }
}

pub fn planner(study: &Study, summary: &BalanceSummary, findings: &mut Findings) {
    let [usual, others @ ..] = Planner::NAMES;
    for world in
        study.content.worlds.ids().filter(|&id| study.planners.iter().any(|cell| cell.setup.world == id))
    {
        let rows = |bot: &'static str| {
            let cells =
                study.planners.iter().filter(move |cell| cell.setup.world == world && cell.bot == bot);
            cells.map(|cell| summary.ends(cell, PLANNER_SEEDS.min(study.plan.most_seeds)))
        };
        let differences = others.map(|other| {
            let mut pairs = Pairs::default();
            let runs = rows(other).zip(rows(usual)).flat_map(|(one, other)| one.iter().zip(other));
            runs.for_each(|(&one, &other)| pairs.add((one == b'W').cmp(&(other == b'W'))));
            findings.measure(Topic::Planner, format!("{world} {other}"), pairs.difference(), pairs.total());
            pairs.difference()
        });
        findings.notes.push(format!("The planner's rate in {world} is {}.", label(&differences)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_is_labelled_only_when_the_whole_interval_agrees() {
        let gap = |low, high| Interval { estimate: f64::midpoint(low, high), low, high };
        assert_eq!(label(&[gap(-5.0, 7.0), gap(-8.0, 1.0)]), "stable");
        assert_eq!(label(&[gap(-5.0, 7.0), gap(-20.0, -9.0)]), "bot-limited");
        assert_eq!(label(&[gap(-5.0, 7.0), gap(2.0, 20.0)]), "undecided");
    }
}
