//! Bands: the ranges that the frozen `band` must fall in, and where and to what it loses.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use hollowdeep_core::{
    content::{ArenaDef, WorldDef},
    floor::arena_at,
    id::Id,
    rng::FloorSeed,
};

use crate::{
    BalanceCell, BalanceSummary, Check, Findings, Interval, Study, Topic, Verdict,
    summary::{progress, wins},
};

/// Of each class in each world.
pub const BAND_SEEDS: usize = 1000;
pub const COMPLETION: RangeInclusive<f64> = 25.0..=45.0;
const CLASS_SPREAD: f64 = 12.0;
pub const BOSS_BEATEN: RangeInclusive<f64> = 50.0..=85.0;
/// A world's worst seeds last as long as this percentile of its runs.
const WORST: usize = 5;
/// Of how long the first world's worst seeds last, what a later world's must.
const NEARLY_AS_LONG: f64 = 0.8;
const CAUSES_SHOWN: usize = 8;
/// Room for the rounding of a rate that lies exactly on a bound.
const HAIR: f64 = 1e-9;

/// `band`'s runs in one world.
struct Sample<'a> {
    world: Id<WorldDef>,
    cells: Vec<&'a BalanceCell>,
    summary: &'a BalanceSummary,
    seeds: usize,
}

pub fn judge(study: &Study, summary: &BalanceSummary, findings: &mut Findings) {
    let sample = |world| Sample {
        world,
        cells: study.baselines.iter().filter(|cell| cell.setup.world == world).collect(),
        summary,
        seeds: BAND_SEEDS.min(study.plan.most_seeds),
    };
    for (world, def) in study.content.worlds.iter() {
        let here = sample(world);
        if here.cells.is_empty() {
            continue;
        }
        here.completion(findings);
        here.floors(def, findings);
        here.causes(findings);
        here.lengths(findings);
        let first = study.content.lineage(world).skip(1).last().map(sample);
        if let Some(first) = first.filter(|first| !first.cells.is_empty()) {
            let (own, theirs) = (here.worst_minutes(), first.worst_minutes());
            let name = format!("{world}: the worst seeds last nearly as long as {}'s", first.world);
            let detail = format!("{own:.1} minutes against {theirs:.1}; must be {NEARLY_AS_LONG} of it");
            here.check(findings, name, first.is_whole() && own >= NEARLY_AS_LONG * theirs, detail);
        }
    }
}

fn within(range: &RangeInclusive<f64>, rate: f64) -> (bool, String) {
    let holds = (range.start() - HAIR..=range.end() + HAIR).contains(&rate);
    (holds, format!("{rate:.1}%; must be {} to {}", range.start(), range.end()))
}

impl Sample<'_> {
    fn ends(&self) -> impl Iterator<Item = u8> {
        self.cells.iter().flat_map(|cell| self.summary.ends(cell, self.seeds)).copied()
    }

    /// Of the runs that drew one arena at its depth.
    fn ends_in(&self, world: &WorldDef, depth: u8, arena: Id<ArenaDef>) -> impl Iterator<Item = u8> {
        let runs = self
            .cells
            .iter()
            .flat_map(|cell| self.summary.ends(cell, self.seeds).iter().zip(cell.setup.seed..));
        runs.filter(move |&(_, seed)| arena_at(world, FloorSeed { seed, depth, way: 0 }) == Some(arena))
            .map(|(&end, _)| end)
    }

    /// How each run ended, and its length.
    fn minutes(&self) -> impl Iterator<Item = (u8, f64)> {
        let tallies = self.cells.iter().filter_map(|cell| self.summary.get(&cell.fingerprint));
        let runs = tallies.flat_map(|tally| tally.ends.bytes().zip(&tally.seconds).take(self.seeds));
        runs.map(|(end, &seconds)| (end, f64::from(seconds) / 60.0))
    }

    fn worst_minutes(&self) -> f64 {
        Interval::of_spread(self.minutes().map(|(_, minutes)| minutes).collect(), WORST)
            .map_or(0.0, |all| all.low)
    }

    fn is_whole(&self) -> bool {
        self.ends().count() == self.cells.len() * BAND_SEEDS
    }

    fn check(&self, findings: &mut Findings, check: String, holds: bool, detail: String) {
        let verdict = match (self.is_whole(), holds) {
            (false, _) => Verdict::Undecided,
            (true, true) => Verdict::Holds,
            (true, false) => Verdict::Fails,
        };
        findings.checks.push(Check { check, verdict, detail });
    }

    fn completion(&self, findings: &mut Findings) {
        let (mut least, mut most) = (100.0_f64, 0.0_f64);
        for cell in &self.cells {
            let (ends, name) =
                (self.summary.ends(cell, self.seeds), format!("{} {}", self.world, cell.setup.class));
            let rate = findings.share(Topic::Completion, name.clone(), wins(ends), ends.len());
            (least, most) = (least.min(rate), most.max(rate));
            let (holds, detail) = within(&COMPLETION, rate);
            self.check(findings, format!("{name}: completion"), holds, detail);
        }
        let detail = format!("{:.1} points apart; must be within {CLASS_SPREAD}", most - least);
        self.check(
            findings,
            format!("{}: classes are close", self.world),
            most - least <= CLASS_SPREAD + HAIR,
            detail,
        );
    }

    fn floors(&self, def: &WorldDef, findings: &mut Findings) {
        let (world, total) = (self.world, self.ends().count());
        let (mut deaths_by_act, mut act) = ([0, 0], 0);
        for (floor_def, depth) in def.floors_by_depth() {
            let died = self.ends().filter(|&end| progress(end) == u32::from(depth)).count();
            findings.share(Topic::Floors, format!("{world} floor {depth}"), died, total);
            deaths_by_act[act] += died;
            for &arena in floor_def.arenas() {
                let past = |least: u8| {
                    self.ends_in(def, depth, arena).filter(|&end| progress(end) >= least.into()).count()
                };
                let rate =
                    findings.share(Topic::Bosses, format!("{world} {arena}"), past(depth + 1), past(depth));
                let (holds, detail) = within(&BOSS_BEATEN, rate);
                self.check(findings, format!("{world}: the boss of {arena} is beaten"), holds, detail);
                act = 1;
            }
        }
        findings.share(
            Topic::Floors,
            format!("{world} stalled"),
            self.ends().filter(|&end| end == b'S').count(),
            total,
        );
        let [first, second] = deaths_by_act;
        let name = format!("{world}: more deaths in act two than in act one");
        self.check(findings, name, second > first, format!("{second} against {first}"));
    }

    fn causes(&self, findings: &mut Findings) {
        let mut causes = BTreeMap::<&str, usize>::new();
        for tally in self.cells.iter().filter_map(|cell| self.summary.get(&cell.fingerprint)) {
            for (cause, count) in &tally.causes {
                *causes.entry(cause).or_default() += count;
            }
        }
        let (deaths, mut causes) = (causes.values().sum(), Vec::from_iter(causes));
        causes.sort_by_key(|&(_, count)| Reverse(count));
        for (cause, count) in causes.into_iter().take(CAUSES_SHOWN) {
            findings.share(Topic::Causes, format!("{} {cause}", self.world), count, deaths);
        }
    }

    fn lengths(&self, findings: &mut Findings) {
        for (name, won) in [("won", true), ("lost", false)] {
            let minutes: Vec<_> =
                self.minutes().filter(|&(end, _)| (end == b'W') == won).map(|run| run.1).collect();
            let count = minutes.len();
            if let Some(spread) = Interval::of_spread(minutes, WORST) {
                findings.measure(Topic::Length, format!("{} {name}", self.world), spread, count);
            }
        }
    }
}
