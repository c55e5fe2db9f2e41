//! Experience, levels, and the charms that they offer.

use super::Sim;
use crate::{
    content::*,
    rng::{FloorSeed, Stream},
    state::*,
};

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

    /// An offer waits for a lull, so that no sheet rises under a thumb in the middle of a dodge.
    pub(super) fn open_offer(&mut self) {
        let (state, hero) = (&*self.state, &self.state.hero);
        if hero.offers_due == 0 || !hero.offer.is_empty() || state.ending.is_some() {
            return;
        }
        if !super::is_calm(self.rules, state, self.cache) {
            return;
        }
        let offered = state.setup.charms_offered(self.content);
        let (class, hero) = (state.setup.class, &mut self.state.hero);
        // Keyed by how many came before, so that the same run offers the same whenever it levels.
        let run_wide = FloorSeed { depth: 0, way: 0, ..self.state.place };
        let mut rng = run_wide.keyed(Stream::Charm, &[hero.charms.len() as u32]);
        hero.offers_due -= 1;
        for _ in 0..offered {
            let is_open = |id, charm: &CharmDef| {
                let fits = charm.needs.is_empty()
                    || charm.suits.contains(&class)
                    || charm.needs.iter().any(|need| hero.charms.contains(need));
                fits && charm.class.is_none_or(|own| own == class)
                    && !hero.charms.contains(&id)
                    && !hero.offer.contains(&id)
            };
            let open = self.content.charms.iter().filter(|&(id, charm)| is_open(id, charm));
            let drawn = rng.weighted(open.map(|(id, charm)| (id, charm.weight.0)));
            hero.offer.extend(drawn);
        }
        self.state.codex.charms.extend(&hero.offer);
        if !hero.offer.is_empty() {
            self.emit(Event::OfferOpened);
        }
    }

    pub(super) fn take_charm(&mut self, choice: u8) {
        let hero = &mut self.state.hero;
        let charm = hero.offer[usize::from(choice)];
        hero.offer.clear();
        hero.charms.push(charm);
        self.grow_hero();
        self.emit(Event::CharmTaken { charm });
    }
}
