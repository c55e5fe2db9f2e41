//! How human a bot is.

use crate::dice::{Dice, Roll};

#[derive(Debug, Clone, Copy)]
pub struct Temperament {
    pub dice: Dice,
    /// Ticks before a new threat is noticed.
    pub reaction: u32,
    /// It takes its second-best option one decision in this many.
    pub slips_one_in: u32,
}

impl Temperament {
    /// Against a threat the best option is to get clear, and the next is to stay for one more blow.
    /// That is decided once, by the tick at which the threat began: a slip made good a moment later would be none.
    pub fn heeds(&self, began: u32, tick: u32) -> bool {
        tick >= began + self.reaction && self.dice.roll(Roll::Stand, began, self.slips_one_in) != 0
    }

    fn slips(&self, tick: u32) -> bool {
        self.dice.roll(Roll::Slip, tick, self.slips_one_in) == 0
    }

    /// It chooses the option that costs least, or on a slip the next. Of equals, the first wins.
    pub fn ranking<T>(&self, tick: u32) -> Ranking<T> {
        Ranking { slips: self.slips(tick), best: None, second: None }
    }
}

pub struct Ranking<T> {
    slips: bool,
    best: Option<(i32, T)>,
    second: Option<(i32, T)>,
}

impl<T> Ranking<T> {
    pub fn offer(&mut self, option: (i32, T)) {
        if self.best.as_ref().is_none_or(|best| option.0 < best.0) {
            self.second = self.best.replace(option);
        } else if self.second.as_ref().is_none_or(|second| option.0 < second.0) {
            self.second = Some(option);
        }
    }

    /// An option that costs this much or more cannot change the choice.
    pub fn bar(&self) -> i32 {
        if self.slips { &self.second } else { &self.best }.as_ref().map_or(i32::MAX, |option| option.0)
    }

    pub fn choice(self) -> Option<T> {
        self.second.filter(|_| self.slips).or(self.best).map(|(_, option)| option)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_pick_in_ten_is_the_second_best() {
        let temperament = Temperament { dice: Dice(0), reaction: 0, slips_one_in: 10 };
        let options = [(5, "worst"), (1, "best"), (3, "second")];
        let pick = |tick| {
            let mut ranking = temperament.ranking(tick);
            options.into_iter().for_each(|option| ranking.offer(option));
            ranking.choice()
        };
        let count = |name| (0..10_000).filter(|&tick| pick(tick) == Some(name)).count();
        assert!((900..1100).contains(&count("second")), "{}", count("second"));
        assert_eq!(count("worst"), 0);
    }
}
