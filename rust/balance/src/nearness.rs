//! How near paired runs came to winning: the share of the floors that each finished. It moves about as far as the
//! share of wins does, with half the noise, so it decides a gate in a quarter of the runs.

use std::collections::BTreeMap;

use crate::{
    Interval, Verdict,
    statistics::{Z_95, sequential_test},
    summary::progress,
};

/// Larger than those on wins, since a pair seldom differs by more than a floor or two.
const STAKES: [f64; 3] = [0.25, 0.55, 0.95];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Nearness {
    floors: i32,
    /// How many pairs had each lead, in floors.
    leads: BTreeMap<i32, usize>,
}

impl Nearness {
    pub fn over(floors: usize) -> Self {
        Self { floors: floors as i32, leads: BTreeMap::new() }
    }

    /// Takes the [ends](crate::RunResult::end) of a pair.
    pub fn add(&mut self, one: u8, other: u8) {
        let finished = |end| progress(end).saturating_sub(1).min(self.floors as u32) as i32;
        *self.leads.entry(finished(one) - finished(other)).or_default() += 1;
    }

    fn outcomes(&self) -> Vec<(usize, f64)> {
        self.leads.iter().map(|(&lead, &count)| (count, f64::from(lead) / f64::from(self.floors))).collect()
    }

    /// In points of the whole descent, with a 95% interval that takes the mean to be normal.
    pub fn difference(&self) -> Interval {
        let outcomes = self.outcomes();
        let sum = |of: &dyn Fn(f64) -> f64| -> f64 {
            outcomes.iter().map(|&(count, lead)| count as f64 * of(100.0 * lead)).sum()
        };
        let total = sum(&|_| 1.0).max(2.0);
        let estimate = sum(&|lead| lead) / total;
        let half = Z_95 * (sum(&|lead| (lead - estimate).powi(2)) / (total - 1.0) / total).sqrt();
        Interval { estimate, low: estimate - half, high: estimate + half }
    }

    /// Whether the difference is above minus `margin` points.
    pub fn test(&self, margin: u8, family: usize) -> Verdict {
        sequential_test(&self.outcomes(), &STAKES, margin, family)
    }
}

#[cfg(test)]
mod tests {
    use hollowdeep_bots::dice::{Dice, Roll};

    use super::*;

    /// Of 1,000 simulated gates, how many end each way. In 1,000 pairs, so many gain half the descent, and so many lose it.
    fn verdicts(gains: u32, losses: u32) -> [usize; 3] {
        let mut counts = [0; 3];
        for trial in 0..1000 {
            let (mut nearness, mut verdict) = (Nearness::over(6), Verdict::Undecided);
            for pair in 1..=4000 {
                let roll = Dice(trial).roll(Roll::Whim, pair, 1000);
                let end = |is_ahead| if is_ahead { b'W' } else { b'4' };
                nearness.add(end(roll < gains), end(roll >= 1000 - losses));
                if pair.is_multiple_of(20) {
                    verdict = nearness.test(2, 1500);
                }
                if verdict != Verdict::Undecided {
                    break;
                }
            }
            counts[verdict as usize] += 1;
        }
        counts
    }

    #[test]
    fn a_loss_of_exactly_the_margin_is_decided_within_the_stated_error_rates() {
        let [holds, fails, _] = verdicts(80, 120);
        assert!(holds <= 50 && fails == 0, "{holds} passed and {fails} failed");
    }

    #[test]
    fn a_gain_holds_and_a_loss_fails() {
        assert_eq!(verdicts(115, 85), [1000, 0, 0]);
        assert_eq!(verdicts(40, 160)[1..], [1000, 0]);
    }

    #[test]
    fn a_win_finishes_every_floor_and_a_stall_none() {
        let mut nearness = Nearness::over(6);
        for (one, other) in [(b'W', b'6'), (b'1', b'S'), (b'3', b'W'), (b'W', b'S')] {
            nearness.add(one, other);
        }
        assert_eq!(nearness.leads, [(1, 1), (0, 1), (-4, 1), (6, 1)].into());
        assert!((nearness.difference().estimate - 12.5).abs() < 1e-9);
    }
}
