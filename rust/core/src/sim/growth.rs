//! Experience and levels.

use super::Sim;
use crate::state::*;

impl Sim<'_> {
    pub(super) fn gain_experience(&mut self, amount: i32) {
        self.state.hero.experience += amount;
        while let Some(needed) = self.rules.levels.get(usize::from(self.state.hero.level) - 1) {
            let hero = &mut self.state.hero;
            if hero.experience < needed.0 {
                break;
            }
            hero.experience -= needed.0;
            hero.level += 1;
            hero.offers_due = hero.offers_due.saturating_add(1);
            let level = hero.level;
            self.grow_hero();
            self.emit(Event::LevelGained { level });
        }
        if usize::from(self.state.hero.level) > self.rules.levels.len() {
            self.state.hero.experience = 0;
        }
    }
}
