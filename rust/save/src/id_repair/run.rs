//! Repairing a run: the hero, and what is in the air.

use std::mem;

use hollowdeep_core::{
    content::{ClassDef, Slot},
    id::Id,
    item::{Gear, Item, ItemOrigin, Loot, Thing},
    run::{
        Blame, EffectSource, Ending, Hero, Ledger, PerkId, Pickup, Pool, Setup, Shot, State, Strike,
        TriggerMemo, Zone,
    },
};

use super::{
    IdRepair,
    IfGone::{Forget, Refund},
    Stranded,
};

impl IdRepair<'_> {
    pub(super) fn run(&mut self, state: &mut State) -> Result<(), Stranded> {
        self.ids(state)?;
        state.take_grants(self.content);
        Ok(())
    }

    fn ids(&mut self, state: &mut State) -> Result<(), Stranded> {
        let State {
            setup,
            place,
            tick: _,
            ending,
            hero,
            actors,
            floor,
            sealed: _,
            strikes,
            shots,
            zones,
            spills: _,
            pickups,
            memos,
            flags: _,
            streams: _,
            next_uid,
            codex,
            deeds: _,
            candle: _,
            ledger: Ledger { floors: _, dealt },
        } = state;
        self.hero(hero);
        self.codex(codex);
        let Setup {
            seed: _,
            world,
            class,
            gear,
            supplies,
            traits,
            odds,
            vows,
            gentle: _,
            newcomer: _,
            rung,
            calling,
            pool: Pool { shut_schools, shut_charms, favoured },
            keepsake,
            captives,
        } = setup;
        if !(self.keep(class) && self.keep(world)) {
            return Err(Stranded);
        }
        let content = self.content;
        let here = self.whereabouts(&content[*world], place.depth, floor, actors)?;
        self.dress(hero, *class, next_uid);
        gear.retain_mut(|gear| self.gear(Forget, gear));
        supplies.retain_mut(|id| self.keep(id));
        self.keep_list(traits);
        traits.retain(|&id| content[id].class == *class);
        self.odds(odds);
        self.keep_list(vows);
        *rung = content.top_rung().min(*rung);
        self.calling(calling, *class);
        self.keep_list(shut_schools);
        self.keep_list(shut_charms);
        self.keep_list(favoured);
        self.keepsake(Forget, keepsake);
        self.keep_list(captives);
        if let Some(ending) = ending {
            self.ending(ending);
        }
        dealt.retain_mut(|(dealer, _)| self.blame(dealer));
        strikes.retain_mut(|strike| self.strike(strike));
        shots.retain_mut(|shot| self.shot(shot));
        zones.retain_mut(|zone| self.zone(zone));
        memos.retain_mut(|TriggerMemo { owner: _, perk, trigger: _, count: _, ready_at: _ }| self.perk(perk));
        for Pickup { uid: _, loot, at: _, lands: _, shy: _ } in pickups {
            self.loot(loot);
        }
        self.floor(here, floor)?;
        self.actors(here, actors, strikes)
    }

    fn hero(&mut self, hero: &mut Hero) {
        let Hero {
            worn,
            bag,
            quick,
            purse,
            level: _,
            experience: _,
            charms,
            blessings,
            offers_due,
            offer,
            drunk: _,
            charge: _,
            heat: _,
            steer: _,
            wound_up: _,
            recovery: _,
            struck_at: _,
            busy_until: _,
            at_stairs: _,
            schools,
            rare_offers: _,
            offers_drawn: _,
            counters,
            chosen: _,
            stood_at: _,
        } = hero;
        for slot in worn {
            if let Some(item) = slot
                && !self.item(item)
            {
                *slot = None;
            }
        }
        bag.retain_mut(|item| self.item(item));
        self.keep_some(Forget, quick);
        blessings.retain_mut(|id| self.keep_or(Refund, id, 1));
        // A lost charm or rank is paid back as another choice, and so is an offer with nothing left in it.
        let choices = |charms: &[_], offer: &[_]| charms.len() + usize::from(!offer.is_empty());
        let had = choices(charms, offer);
        self.keep_picks(charms);
        self.keep_list(offer);
        offer.retain(|&id| {
            charms.iter().filter(|&&held| held == id).count() < self.content.top_rank(id).into()
        });
        self.keep_list(schools);
        counters.retain_mut(|(id, _)| self.keep(id));
        *offers_due =
            offers_due.saturating_add(u8::try_from(had - choices(charms, offer)).unwrap_or(u8::MAX));
        self.purse(purse);
    }

    /// Brought gear is refunded in the Haven, and the class's own weapon was free.
    fn item(&mut self, item: &mut Item) -> bool {
        let Item { tag: _, thing, origin } = item;
        self.thing(if *origin == ItemOrigin::Found { Refund } else { Forget }, thing)
    }

    /// What can no longer be worn goes to the bag, and an empty hand takes the class's own weapon.
    fn dress(&self, hero: &mut Hero, class: Id<ClassDef>, next_uid: &mut u32) {
        for (worn, slot) in hero.worn.iter_mut().zip(Slot::ALL) {
            if let Some(item) = *worn
                && !item.gear().is_some_and(|gear| self.can_wear(class, slot, gear))
            {
                hero.bag.push(item);
                *worn = None;
            }
        }
        let hand = &mut hero.worn[Slot::Weapon as usize];
        if hand.is_none() {
            let thing = Thing::Gear(Gear::plain(self.content, self.content[class].weapon, 0));
            *hand = Some(Item { tag: *next_uid, thing, origin: ItemOrigin::Starter });
            *next_uid += 1;
        }
    }

    fn loot(&mut self, loot: &mut Loot) {
        let is_kept = match loot {
            Loot::Coin(_) => true,
            Loot::Material(stack) => self.stack(Refund, stack),
            Loot::Plan(id) => self.keep_or(Refund, id, 1),
            Loot::Item(item) => self.item(item),
        };
        let refund = mem::take(&mut self.owed);
        if !is_kept {
            *loot = Loot::Coin(refund);
        }
    }

    fn strike(&mut self, strike: &mut Strike) -> bool {
        let Strike { uid: _, attack, source, area: _, began: _, lands: _, bound: _, threatened: _, rush: _ } =
            strike;
        self.keep(attack) && self.source(source)
    }

    fn shot(&mut self, shot: &mut Shot) -> bool {
        let Shot { uid: _, def, source, at: _, direction: _, range: _, pierce: _, passed: _ } = shot;
        self.keep(def) && self.source(source)
    }

    fn zone(&mut self, zone: &mut Zone) -> bool {
        let Zone { uid: _, def, source, at: _, radius: _, pulses_at: _, ends: _ } = zone;
        self.keep(def) && self.source(source)
    }

    fn source(&mut self, source: &mut EffectSource) -> bool {
        let EffectSource { actor: _, side: _, power: _, blame, rank: _, depth: _ } = source;
        self.blame(blame)
    }

    pub(super) fn ending(&mut self, ending: &mut Ending) {
        match ending {
            Ending::Won | Ending::Left | Ending::Abandoned => {}
            Ending::Died(blame) => {
                if !self.blame(blame) {
                    *ending = Ending::Abandoned;
                }
            }
        }
    }

    fn blame(&mut self, blame: &mut Blame) -> bool {
        match blame {
            Blame::Class(id) => self.keep(id),
            Blame::Monster(id) => self.keep(id),
            Blame::Trap(id) => self.keep(id),
            Blame::Omen(id) => self.keep(id),
            Blame::Vow(id) => self.keep(id),
            Blame::Dark(id) => self.keep(id),
            Blame::Charm(id) => self.keep(id),
            Blame::Gear(id) => self.keep(id),
            Blame::Ability(id) => self.keep(id),
            Blame::Consumable(id) => self.keep(id),
            Blame::Prop(id) => self.keep(id),
            Blame::Terrain(_) | Blame::Status(_) => true,
        }
    }

    fn perk(&mut self, perk: &mut PerkId) -> bool {
        match perk {
            PerkId::Class(id) => self.keep(id),
            PerkId::Gear(id) => self.keep(id),
            PerkId::Affix(id) => self.keep(id),
            PerkId::Charm(id) => self.keep(id),
            PerkId::Mastery(id) => self.keep(id) && self.content.get(id.mastery()).is_some(),
            PerkId::Blessing(id) => self.keep(id),
            PerkId::Trait(id) => self.keep(id),
            PerkId::Monster(id) => self.keep(id),
            PerkId::Elite(id) => self.keep(id),
            PerkId::Calling(id) => self.keep(id),
            PerkId::Veteran(id) => self.keep(id),
            PerkId::OmenOnHero(id) | PerkId::OmenOnMonsters(id) => self.keep(id),
            PerkId::VowOnHero(id) | PerkId::VowOnMonsters(id) => self.keep(id),
        }
    }
}
