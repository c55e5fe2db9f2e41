//! The candle: it burns while the hero is hunted, and when it is out the dark takes health.

use super::{HERO, Sim};
use crate::{geom::TICKS_PER_SECOND, state::*};

/// The dark has done its worst after so many times its `kills_in`.
const LONGEST_DARK: u32 = 8;

/// The health that `ticks` of the dark take in all, from a hero with `full` health.
fn taken_by_the_dark(full: i32, ticks: u32, kills_in: u32) -> i64 {
    i64::from(full) * i64::from(ticks).pow(2) / i64::from(kills_in).pow(2)
}

impl Sim<'_> {
    /// One tick of being hunted.
    pub(super) fn burn_candle(&mut self) {
        let State { candle, ledger, setup, place, actors, .. } = &mut *self.state;
        let floor = ledger.floor_mut(place.depth);
        floor.fighting += 1;
        let Some(def) = self.rules.candle.map(|id| &self.content[id]) else { return };
        if setup.is_spared(def, place.depth) {
            return;
        }
        if candle.wax == 0 {
            floor.dark += 1;
            return self.suffer_the_dark(def.kills_in.0);
        }
        let rate = (100 + actors[HERO].derived.stats.gutter.0).clamp(25, 400) as u32;
        let part = floor.fighting % 100;
        let (had, burnt) = (candle.wax, ((part + 1) * rate / 100 - part * rate / 100).min(candle.wax));
        floor.burnt += burnt;
        candle.wax -= burnt;
        if candle.wax <= def.low.0 {
            self.tell_of_loss(had);
        }
    }

    fn suffer_the_dark(&mut self, kills_in: u32) {
        let dark = (self.state.candle.dark + 1).min(kills_in * LONGEST_DARK);
        self.state.candle.dark = dark;
        let is_due = self.state.ledger.floor(self.state.place.depth).dark.is_multiple_of(TICKS_PER_SECOND);
        if let Some(id) = self.rules.candle.filter(|_| is_due) {
            let taken = |ticks| taken_by_the_dark(self.state.actors[HERO].full_health, ticks, kills_in);
            let amount = taken(dark) - taken(dark.saturating_sub(TICKS_PER_SECOND));
            self.wound(HERO, amount.min(i32::MAX.into()) as i32, HurtKind::Wear, Blame::Dark(id));
        }
    }

    pub(super) fn tell_of_loss(&mut self, had: u32) {
        let (wax, low) = (self.state.candle.wax, self.content.candle().map_or(0, |def| def.low.0));
        if wax == 0 && had > 0 {
            self.emit(Event::CandleOut);
        } else if wax < low && had >= low {
            self.emit(Event::CandleLow);
        }
    }

    /// What coming to a floor gives.
    pub(super) fn grant_wax(&mut self) {
        let wax = self.state.take_grants(self.content);
        if wax > 0 {
            self.state.candle.dark = 0;
            self.emit(Event::WaxGained { wax });
        }
    }

    pub(super) fn find_wax(&mut self, ticks: u32) {
        let wax = self.state.add_wax(self.content, ticks);
        let floor = self.state.ledger.floor_mut(self.state.place.depth);
        floor.found = floor.found.saturating_add(wax);
        self.emit(Event::WaxGained { wax });
    }

    /// A candle that does not burn does not melt either.
    pub(super) fn melt(&mut self, ticks: u32) {
        if self.state.setup.burns_wax(self.content, self.state.place.depth) {
            self.spend_wax(ticks.min(self.state.candle.wax));
        }
    }

    /// There must be that much.
    pub(super) fn spend_wax(&mut self, wax: u32) {
        if wax > 0 {
            let (had, floor) = (self.state.candle.wax, self.state.ledger.floor_mut(self.state.place.depth));
            floor.spent = floor.spent.saturating_add(wax);
            self.state.candle.wax -= wax;
            self.emit(Event::WaxSpent { wax });
            self.tell_of_loss(had);
        }
    }
}
