//! Repairing what is owned: gear, purses, the Codex and the profile.

use std::{collections::BTreeMap, mem};

use hollowdeep_core::{
    content::{ClassDef, Def, Slot, Stack, VowUse, Ware},
    haven::{Haul, Kit, Profile, Stashed, Unlocks},
    id::Id,
    item::{Gear, MOST_HELD, Purse, Thing},
    run::Codex,
};

use super::{
    IdRepair,
    IfGone::{self, Forget, Refund},
};

impl IdRepair<'_> {
    pub(super) fn gear(&mut self, if_gone: IfGone, gear: &mut Gear) -> bool {
        let Gear { base, affixes, rarity: _, level } = gear;
        for affix in affixes {
            self.keep_some(if_gone, affix);
        }
        self.keep_or(if_gone, base, 1 + u32::from(*level))
    }

    pub(super) fn thing(&mut self, if_gone: IfGone, thing: &mut Thing) -> bool {
        match thing {
            Thing::Gear(gear) => self.gear(if_gone, gear),
            Thing::Consumable(id) => self.keep_or(if_gone, id, 1),
        }
    }

    pub(super) fn stack(&mut self, if_gone: IfGone, stack: &mut Stack) -> bool {
        let Stack { material, count } = stack;
        self.keep_or(if_gone, material, count.0.into())
    }

    pub(super) fn tally<D: Def>(&mut self, if_gone: IfGone, tally: &mut BTreeMap<Id<D>, u32>) {
        for (mut id, count) in mem::take(tally) {
            if self.keep_or(if_gone, &mut id, count) {
                let total = tally.entry(id).or_default();
                *total = total.saturating_add(count).min(MOST_HELD);
            }
        }
    }

    /// Also pays in all that is owed so far, so it comes last.
    pub(super) fn purse(&mut self, purse: &mut Purse) {
        let Purse { coin: _, materials, plans } = purse;
        self.tally(Refund, materials);
        self.keep_set(Refund, plans);
        purse.add_coin(mem::take(&mut self.owed));
    }

    pub(super) fn codex(&mut self, codex: &mut Codex) {
        let Codex { monsters, gear, consumables, charms, pages, encounters, props } = codex;
        self.tally(Forget, monsters);
        self.keep_set(Forget, gear);
        self.keep_set(Forget, consumables);
        self.keep_set(Forget, charms);
        self.keep_set(Forget, pages);
        self.keep_set(Forget, encounters);
        self.keep_set(Forget, props);
    }

    pub(super) fn haul(&mut self, haul: &mut Haul) {
        let Haul {
            kept,
            lost,
            things_kept,
            things_lost,
            pages,
            opened,
            opens_vows: _,
            feats,
            marks: _,
            gains,
        } = haul;
        for (things, purse) in [(things_kept, kept), (things_lost, lost)] {
            things.retain_mut(|thing| self.thing(Refund, thing));
            self.purse(purse);
        }
        self.keep_list(pages);
        self.keep_list(opened);
        self.keep_list(feats);
        self.gains(gains);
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
            unlocks: Unlocks { earned, has_released: _ },
            story,
            talk,
            keepsake,
            restocks: _,
        } = profile;
        self.keep_set(Forget, earned);
        self.story(story, talk);
        self.keepsake(Refund, keepsake);
        self.keep_set(Forget, vows);
        vows.retain(|&vow| self.content[vow].usage == VowUse::Stone);
        self.feats(feats);
        self.records(records);
        stash.retain_mut(|Stashed { tag: _, gear }| self.gear(Refund, gear));
        self.tally(Refund, supplies);
        self.keep_set(Refund, traits);
        self.codex(codex);
        self.tally(Forget, wins);
        stock.retain_mut(|ware| match ware {
            Ware::Gear(id) => self.keep(id),
            Ware::Consumable(id) => self.keep(id),
            Ware::Material(stack) => self.stack(Forget, stack),
            Ware::Plan(id) => self.keep(id),
            Ware::Keepsake(id) => self.keep(id) && self.content[*id].takes_slot(),
        });
        if let Some((world, class)) = last
            && !(self.keep(world) && self.keep(class))
        {
            *last = None;
        }
        for (mut class, mut kit) in mem::take(kits) {
            if self.keep(&mut class) {
                self.kit(&mut kit, class, stash);
                kits.insert(class, kit);
            }
        }
        self.purse(purse);
    }

    fn kit(&mut self, kit: &mut Kit, class: Id<ClassDef>, stash: &[Stashed]) {
        let Kit { worn, supply, odds, rung: _, calling, leanings } = kit;
        self.calling(calling, class);
        for (mut school, leaning) in mem::take(leanings) {
            if self.keep(&mut school) {
                leanings.insert(school, leaning);
            }
        }
        for (tag, slot) in worn.iter_mut().zip(Slot::ALL) {
            let held = stash.iter().find(|held| Some(held.tag) == *tag);
            if !held.is_some_and(|held| self.can_wear(class, slot, &held.gear)) {
                *tag = None;
            }
        }
        self.keep_some(Forget, supply);
        self.odds(odds);
    }

    pub(super) fn can_wear(&self, class: Id<ClassDef>, slot: Slot, gear: &Gear) -> bool {
        let def = &self.content[gear.base];
        def.slot == slot && def.suits(class)
    }

    pub(super) fn odds(&self, odds: &mut u8) {
        *odds = (*odds).min(u8::try_from(self.content.rules().odds.len()).unwrap_or(u8::MAX));
    }
}
