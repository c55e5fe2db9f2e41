//! The hero's counters: small stores that one thing fills and another spends.

use super::{HERO, Sim, effects::Cause, triggers::Raised};
use crate::{content::*, id::Id, state::*};

impl Sim<'_> {
    pub(super) fn store(&mut self, keyword: Id<KeywordDef>, more: i32) {
        let (had, counters) = (self.state.hero.stored(keyword), &mut self.state.hero.counters);
        let count = (i32::from(had) + more).min(self.content[keyword].most.0.into()) as u8;
        if count <= had {
            return;
        }
        match counters.iter_mut().find(|counter| counter.0 == keyword) {
            Some(counter) => counter.1 = count,
            None => counters.push((keyword, count)),
        }
        self.emit(Event::Stored { keyword, count });
    }

    pub(super) fn spend(&mut self, cause: &Cause, keyword: Id<KeywordDef>) {
        let count = self.state.hero.stored(keyword);
        if count > 0 {
            self.state.hero.counters.retain(|counter| counter.0 != keyword);
            self.emit(Event::Spent { keyword, count });
            let raised = Raised::new(Moment::Spend, HERO, cause.other()).after(&cause.source);
            self.raise_with(Raised { keyword: Some(keyword), spent: count, ..raised });
        }
    }

    pub(super) fn use_one(&mut self, keyword: Id<KeywordDef>) {
        let counters = &mut self.state.hero.counters;
        let Some(counter) = counters.iter_mut().find(|counter| counter.0 == keyword) else { return };
        counter.1 -= 1;
        counters.retain(|counter| counter.1 > 0);
        self.emit(Event::Spent { keyword, count: 1 });
    }

    /// They fade only while the hero is hunted, so that nothing hurries the walk between fights.
    pub(super) fn fade_counters(&mut self) {
        let (content, tick) = (self.content, self.state.tick);
        self.state.hero.counters.retain_mut(|(keyword, count)| {
            let is_due = content[*keyword].fades.is_some_and(|fades| tick.is_multiple_of(fades.0));
            *count = count.saturating_sub(is_due.into());
            *count > 0
        });
    }
}
