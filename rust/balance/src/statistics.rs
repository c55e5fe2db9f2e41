//! Intervals, and the sequential test that decides each gate.

use serde::Serialize;

/// The most that a suite's chance of passing can be, if any one of its gates is truly broken. Every gate must
/// pass for the suite to, so this needs no dividing among them.
pub const FALSE_PASS: f64 = 0.05;
/// The most that the chance can be of any sound gate in a family being called broken.
pub const FALSE_ALARM: f64 = 0.05;
/// The shares of their purses that five gamblers stake on each pair.
const STAKES: [f64; 5] = [0.05, 0.1, 0.2, 0.4, 0.8];
pub const Z_95: f64 = 1.96;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Holds,
    Fails,
    /// Not a pass.
    Undecided,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Interval {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// A percentage, with Wilson's 95% interval.
    pub fn of_share(count: usize, total: usize) -> Self {
        let (total, squared) = (total.max(1) as f64, Z_95 * Z_95);
        let share = count as f64 / total;
        let middle = (share + squared / (2.0 * total)) / (1.0 + squared / total);
        let half = Z_95 * (share * (1.0 - share) * total + squared / 4.0).sqrt() / (total + squared);
        Self { estimate: 100.0 * share, low: 100.0 * (middle - half), high: 100.0 * (middle + half) }
    }

    /// The median, between two percentiles. `None` if there are no values.
    pub fn of_spread(mut values: Vec<f64>, percentile: usize) -> Option<Self> {
        values.sort_by(f64::total_cmp);
        let last = values.len().checked_sub(1)?;
        let at = |percent: usize| values[(last * percent + 50) / 100];
        Some(Self { estimate: at(50), low: at(percentile), high: at(100 - percentile) })
    }

    /// The mean, with a 95% interval that takes it to be normal.
    pub fn of_mean(values: &[f64]) -> Self {
        let count = values.len().max(1) as f64;
        let estimate = values.iter().sum::<f64>() / count;
        let variance =
            values.iter().map(|value| (value - estimate).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let half = Z_95 * (variance / count).sqrt();
        Self { estimate, low: estimate - half, high: estimate + half }
    }
}

/// Of runs paired by seed, how many one side did better in, worse in, and the same.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pairs {
    pub better: usize,
    pub worse: usize,
    pub same: usize,
}

impl Pairs {
    pub fn add(&mut self, ordering: std::cmp::Ordering) {
        *match ordering {
            std::cmp::Ordering::Greater => &mut self.better,
            std::cmp::Ordering::Less => &mut self.worse,
            std::cmp::Ordering::Equal => &mut self.same,
        } += 1;
    }

    pub fn total(self) -> usize {
        self.better + self.worse + self.same
    }

    /// The difference in points, with Agresti and Min's 95% interval.
    pub fn difference(self) -> Interval {
        let (lead, total) = (self.better as f64 - self.worse as f64, self.total() as f64 + 2.0);
        let half = Z_95 * ((self.better + self.worse + 1) as f64 - lead * lead / total).sqrt();
        let estimate = 100.0 * lead / self.total().max(1) as f64;
        Interval { estimate, low: 100.0 * (lead - half) / total, high: 100.0 * (lead + half) / total }
    }

    /// Whether the difference is above minus `margin` points.
    pub fn test(self, margin: u8, family: usize) -> Verdict {
        sequential_test(&[(self.better, 1.0), (self.same, 0.0), (self.worse, -1.0)], &STAKES, margin, family)
    }
}

/// Whether the mean of some scores from -1 to 1, each given with its count, is above minus `margin` points, as one of
/// a family of `family` comparisons.
///
/// Gamblers who began with 1 bet on each side. By Ville's inequality the mean purse on the wrong side ever reaches `k`
/// with a chance of at most `1 / k`, so this may be asked after every pair.
pub fn sequential_test(scores: &[(usize, f64)], stakes: &[f64], margin: u8, family: usize) -> Verdict {
    let margin = f64::from(margin) / 100.0;
    let purse = |side: f64| {
        let growth = |stake: f64| -> f64 {
            scores
                .iter()
                .map(|&(count, score)| count as f64 * (stake * side * (score + margin)).ln_1p())
                .sum()
        };
        stakes.iter().map(|&stake| growth(stake).exp()).sum::<f64>() / stakes.len() as f64
    };
    if purse(1.0) >= 1.0 / FALSE_PASS {
        Verdict::Holds
    } else if purse(-1.0) >= family as f64 / FALSE_ALARM {
        Verdict::Fails
    } else {
        Verdict::Undecided
    }
}

#[cfg(test)]
mod tests {
    use hollowdeep_bots::dice::{Dice, Roll};

    use super::*;

    /// Of 200 simulated gates whose pairs are better and worse so many times in 1,000, how many end each way.
    fn verdicts(better: u32, worse: u32) -> [usize; 3] {
        let mut counts = [0; 3];
        for trial in 0..200 {
            let (mut pairs, mut verdict) = (Pairs::default(), Verdict::Undecided);
            while verdict == Verdict::Undecided && pairs.total() < 4000 {
                let roll = Dice(trial).roll(Roll::Whim, pairs.total() as u32, 1000);
                pairs.add((roll < better).cmp(&(roll >= 1000 - worse)));
                if pairs.total() >= 480 && pairs.total().is_multiple_of(20) {
                    verdict = pairs.test(3, 97);
                }
            }
            counts[verdict as usize] += 1;
        }
        counts
    }

    #[test]
    fn a_loss_of_exactly_the_margin_is_decided_within_the_stated_error_rates() {
        let [holds, fails, _] = verdicts(110, 140);
        assert!(holds <= 10 && fails <= 1, "{holds} passed and {fails} failed");
    }

    #[test]
    fn a_gain_holds_and_a_loss_fails() {
        assert_eq!(verdicts(145, 105), [200, 0, 0]);
        assert_eq!(verdicts(70, 180), [0, 200, 0]);
    }

    #[test]
    fn wilsons_interval_matches_the_textbook() {
        let Interval { estimate, low, high } = Interval::of_share(20, 100);
        assert_eq!([estimate, low, high].map(|value| (value * 10.0).round() as i32), [200, 133, 289]);
    }
}
