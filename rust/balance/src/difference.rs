//! The difference that an edit makes to one figure, over runs paired by seed, and whether it is noise.

use serde::Serialize;

use crate::{Interval, statistics::Z_95};

/// With fewer pairs that differ, a mean is too far from normal for its interval to be trusted.
const FEWEST_DIFFERING: usize = 10;
/// A true difference shows four times in five once it is this many times the interval's half-width.
const SURE_TO_SHOW: f64 = (Z_95 + 0.84) / Z_95;
/// Nobody will wait for more pairs than this.
const MOST_PAIRS: f64 = 200_000.0;

/// One run's part in a figure that is a ratio of two sums: `[damage, monsters met]`, or `[wins, 1]`.
pub type Fraction = [f64; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// The interval leaves out 0.
    Real,
    /// The interval holds 0.
    Noise,
    /// Too few pairs differ to tell.
    TooFew,
    /// No pair differs.
    Same,
    /// One side has no such figure.
    OneSided,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Difference {
    pub figure: &'static str,
    pub before: Option<Interval>,
    pub after: Option<Interval>,
    /// After, less before.
    pub difference: Option<Interval>,
    pub signal: Signal,
    pub pairs: usize,
    /// Of one that is not yet real: the pairs in all that would show it, if it is as large as it seems.
    pub pairs_to_settle: Option<usize>,
}

impl Difference {
    /// For an entry that is new, of which "more often than never" is no news.
    pub fn without_before(self) -> Self {
        Self { before: None, difference: None, signal: Signal::OneSided, pairs_to_settle: None, ..self }
    }
}

/// Sums over pairs, from which the delta method gives each side's ratio and their difference.
#[derive(Debug, Clone, Copy, Default)]
pub struct PairedRatio {
    pairs: usize,
    differing: usize,
    /// Before's two terms, then after's.
    sums: [f64; 4],
    products: [[f64; 4]; 4],
}

/// Student's t at 95%, from its series in the normal's.
fn t_95(count: usize) -> f64 {
    let (z, freedom) = (Z_95, count.max(2) as f64 - 1.0);
    z + (z.powi(3) + z) / (4.0 * freedom)
        + (5.0 * z.powi(5) + 16.0 * z.powi(3) + 3.0 * z) / (96.0 * freedom.powi(2))
}

impl PairedRatio {
    pub fn add(&mut self, before: Fraction, after: Fraction) {
        let terms = [before[0], before[1], after[0], after[1]];
        self.pairs += 1;
        self.differing += usize::from(before != after);
        for ((sum, products), term) in self.sums.iter_mut().zip(&mut self.products).zip(terms) {
            *sum += term;
            products.iter_mut().zip(terms).for_each(|(product, other)| *product += term * other);
        }
    }

    /// A run with no partner.
    pub fn add_alone(&mut self, after: Fraction) {
        self.add([0.0; 2], after);
    }

    /// The two ratios, each times its weight, and added. `None` if one that counts has nothing to divide by.
    fn weighed(&self, weights: [f64; 2], count: usize) -> Option<Interval> {
        let (mut estimate, mut slopes) = (0.0, [0.0; 4]);
        for (at, weight) in [0, 2].into_iter().zip(weights).filter(|&(_, weight)| weight != 0.0) {
            let whole = Some(self.sums[at + 1]).filter(|&whole| whole > 0.0)?;
            let ratio = self.sums[at] / whole;
            estimate += weight * ratio;
            (slopes[at], slopes[at + 1]) = (weight / whole, -weight * ratio / whole);
        }
        let along = |row: &[f64; 4]| row.iter().zip(slopes).map(|(term, slope)| term * slope).sum();
        let variance: f64 = along(&self.products.each_ref().map(along));
        let pairs = self.pairs as f64;
        let half = t_95(count) * (variance.max(0.0) * pairs / (pairs - 1.0).max(1.0)).sqrt();
        Some(Interval { estimate, low: estimate - half, high: estimate + half })
    }

    pub fn after(&self) -> Option<Interval> {
        self.weighed([0.0, 1.0], self.pairs)
    }

    pub fn finish(&self, figure: &'static str) -> Difference {
        let difference = self.weighed([-1.0, 1.0], self.differing);
        let signal = match difference {
            None => Signal::OneSided,
            Some(_) if self.differing == 0 => Signal::Same,
            Some(_) if self.differing < FEWEST_DIFFERING => Signal::TooFew,
            Some(Interval { low, high, .. }) if low > 0.0 || high < 0.0 => Signal::Real,
            Some(_) => Signal::Noise,
        };
        let pairs = self.pairs as f64;
        let wanted = match (signal, difference) {
            (Signal::Noise, Some(gap)) => {
                Some(pairs * (SURE_TO_SHOW * (gap.high - gap.estimate) / gap.estimate).powi(2))
            }
            (Signal::TooFew, _) => Some(pairs * (3 * FEWEST_DIFFERING) as f64 / self.differing as f64),
            _ => None,
        };
        Difference {
            figure,
            before: self.weighed([1.0, 0.0], self.pairs),
            after: self.after(),
            difference,
            signal,
            pairs: self.pairs,
            pairs_to_settle: wanted
                .filter(|&wanted| wanted <= MOST_PAIRS)
                .map(|wanted| wanted.ceil() as usize),
        }
    }
}

#[cfg(test)]
mod tests {
    use hollowdeep_bots::dice::{Dice, Roll};

    use super::*;

    /// Wins of `before` and `after` in 1,000. The edit sends a run its own way with the chance `parted`, in 1,000.
    fn wins(trial: u64, pairs: usize, [before, after]: [u32; 2], parted: u32) -> Difference {
        let mut sums = PairedRatio::default();
        for pair in 0..pairs as u32 {
            let roll = |nth: u32| Dice(trial).roll(Roll::Whim, 3 * pair + nth, 1000);
            let luck = if roll(2) < parted { roll(1) } else { roll(0) };
            sums.add([100.0 * f64::from(roll(0) < before), 1.0], [100.0 * f64::from(luck < after), 1.0]);
        }
        sums.finish("wins")
    }

    fn of_200(holds: impl Fn(u64) -> bool) -> usize {
        (0..200).filter(|&trial| holds(trial)).count()
    }

    #[test]
    fn no_change_is_called_real_one_time_in_twenty_at_most_however_small_the_sample() {
        for pairs in [3, 12, 40, 400] {
            let alarms = of_200(|trial| wins(trial, pairs, [340, 340], 1000).signal == Signal::Real);
            assert!(alarms <= 16, "{alarms} of 200, with {pairs} pairs");
        }
    }

    #[test]
    fn the_interval_holds_a_planted_change_nineteen_times_in_twenty() {
        let holds = |gap: Interval| gap.low <= -6.0 && -6.0 <= gap.high;
        let held = of_200(|trial| holds(wins(trial, 400, [340, 280], 500).difference.unwrap()));
        assert!((182..=197).contains(&held), "{held} of 200");
    }

    #[test]
    fn pairing_narrows_the_interval() {
        let width =
            |parted| wins(1, 1000, [340, 340], parted).difference.map(|gap| gap.high - gap.low).unwrap();
        assert!(width(100) < 0.4 * width(1000));
    }

    #[test]
    fn the_pairs_that_it_asks_for_settle_a_change_of_the_size_it_saw() {
        let mut samples = (0..).map(|trial| wins(trial, 100, [340, 260], 1000));
        let sample = samples.find(|sample| (sample.difference.unwrap().estimate + 8.0).abs() < 0.01).unwrap();
        assert_eq!(sample.signal, Signal::Noise);
        let pairs = sample.pairs_to_settle.unwrap();
        let settled = of_200(|trial| wins(1000 + trial, pairs, [340, 260], 1000).signal == Signal::Real);
        assert!((135..=185).contains(&settled), "{settled} of 200, with {pairs} pairs");
    }

    #[test]
    fn meeting_more_of_a_monster_does_not_change_what_each_costs() {
        let alarms = of_200(|trial| {
            let mut sums = PairedRatio::default();
            for pair in 0..100 {
                let roll = |nth: u32, most| f64::from(Dice(trial).roll(Roll::Whim, 4 * pair + nth, most));
                let (few, many) = (roll(0, 4), roll(1, 12));
                sums.add([few * roll(2, 20), few], [many * roll(3, 20), many]);
            }
            sums.finish("damage each").signal == Signal::Real
        });
        assert!((2..=20).contains(&alarms), "{alarms} of 200");
    }

    #[test]
    fn a_mean_has_the_textbooks_interval() {
        let mut sums = PairedRatio::default();
        (1..=10).for_each(|value| sums.add([0.0, 1.0], [value.into(), 1.0]));
        let Interval { estimate, low, high } = sums.finish("mean").difference.unwrap();
        assert_eq!([estimate, low, high].map(|value| (value * 10.0).round() as i32), [55, 33, 77]);
    }

    #[test]
    fn like_runs_and_missing_sides_are_not_judged() {
        assert_eq!(wins(1, 100, [340, 340], 0).signal, Signal::Same);
        let mut sums = PairedRatio::default();
        sums.add_alone([6.0, 2.0]);
        let alone = sums.finish("new");
        assert_eq!(
            (alone.signal, alone.before, alone.after.unwrap().estimate),
            (Signal::OneSided, None, 3.0)
        );
    }
}
