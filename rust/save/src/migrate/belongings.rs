//! Mending what is owned: gear, purses, the Codex and the profile.

use std::{collections::BTreeMap, mem};

use hollowdeep_core::{
    content::{Def, Slot, Ware},
    haven::{Haul, Kit, Profile},
    id::Id,
    item::{Gear, MOST_HELD, Purse, Thing},
    run::Codex,
};

use super::Mender;

/// `each`, here, is 1 if a loss is to be refunded and 0 if not.
impl Mender<'_> {
    pub(super) fn gear(&mut self, gear: &mut Gear, each: u32) -> bool {
        let Gear { base, affixes, rarity: _, level } = gear;
        for affix in affixes {
            affix.take_if(|affix| !self.keep_or_refund(affix, each));
        }
        self.keep_or_refund(base, each * (1 + u32::from(*level)))
    }

    pub(super) fn thing(&mut self, thing: &mut Thing, each: u32) -> bool {
        match thing {
            Thing::Gear(gear) => self.gear(gear, each),
            Thing::Consumable(id) => self.keep_or_refund(id, each),
        }
    }

    pub(super) fn tally<D: Def>(&mut self, tally: &mut BTreeMap<Id<D>, u32>, each: u32) {
        for (mut id, count) in mem::take(tally) {
            if self.keep_or_refund(&mut id, count * each) {
                let total = tally.entry(id).or_default();
                *total = total.saturating_add(count).min(MOST_HELD);
            }
        }
    }

    /// Also pays in all that is owed so far, so it comes last.
    pub(super) fn purse(&mut self, purse: &mut Purse) {
        let Purse { coin: _, materials, plans } = purse;
        self.tally(materials, 1);
        self.keep_set(plans, 1);
        purse.add_coin(mem::take(&mut self.owed));
    }

    pub(super) fn codex(&mut self, codex: &mut Codex) {
        let Codex { monsters, gear, consumables, charms, pages } = codex;
        self.tally(monsters, 0);
        self.keep_set(gear, 0);
        self.keep_set(consumables, 0);
        self.keep_set(charms, 0);
        self.keep_set(pages, 0);
    }

    pub(super) fn haul(&mut self, haul: &mut Haul) {
        let Haul { kept, lost, things_kept, things_lost, pages, opened, opens_vows: _, feats, marks: _ } =
            haul;
        for (things, purse) in [(things_kept, kept), (things_lost, lost)] {
            things.retain_mut(|thing| self.thing(thing, 1));
            self.purse(purse);
        }
        self.keep_list(pages, |_| true);
        self.keep_list(opened, |_| true);
        self.keep_list(feats, |_| true);
    }

    pub(super) fn profile(&mut self, profile: &mut Profile) {
        let Profile {
            seed: _,
            purse,
            stash,
            supplies,
            kits,
            traits,
            codex,
            wins,
            runs: _,
            stock,
            next_tag: _,
            last,
            vows,
            feats,
            records,
        } = profile;
        self.keep_set(vows, 0);
        self.feats(feats);
        self.records(records);
        stash.retain_mut(|held| self.gear(&mut held.gear, 1));
        self.tally(supplies, 1);
        self.keep_set(traits, 1);
        self.codex(codex);
        self.tally(wins, 0);
        stock.retain_mut(|ware| match ware {
            Ware::Gear(id) => self.keep(id),
            Ware::Consumable(id) => self.keep(id),
            Ware::Material(stack) => self.keep(&mut stack.material),
            Ware::Plan(id) => self.keep(id),
        });
        last.take_if(|(world, class)| !(self.keep(world) && self.keep(class)));
        for (mut class, mut kit) in mem::take(kits) {
            if !self.keep(&mut class) {
                continue;
            }
            let Kit { worn, supply, odds } = &mut kit;
            for (tag, slot) in worn.iter_mut().zip(Slot::ALL) {
                let held = stash.iter().find(|held| Some(held.tag) == *tag);
                let gear = held.map(|held| &self.content[held.gear.base]);
                tag.take_if(|_| !gear.is_some_and(|gear| gear.slot == slot && gear.suits(class)));
            }
            self.keep_some(supply);
            self.odds(odds);
            kits.insert(class, kit);
        }
        self.purse(purse);
    }

    pub(super) fn odds(&self, odds: &mut u8) {
        *odds = (*odds).min(u8::try_from(self.content.rules().odds.len()).unwrap_or(u8::MAX));
    }
}
