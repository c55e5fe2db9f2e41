//! Mending a run: the hero, and what is in the air.

use std::mem;

use hollowdeep_core::{
    content::{ClassDef, Slot},
    id::Id,
    item::{Gear, Item, ItemOrigin, Loot, Thing},
    run::{Blame, Ending, Hero, PerkId, Setup, State},
};

use super::{Mender, Stranded};

impl Mender<'_> {
    pub(super) fn run(&mut self, state: &mut State) -> Result<(), Stranded> {
        let State {
            setup,
            place,
            tick: _,
            ending,
            hero,
            actors: _,
            floor: _,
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
        } = state;
        self.hero(hero);
        self.codex(codex);
        let Setup { seed: _, world, class, gear, supplies, traits, odds, vows, gentle: _ } = setup;
        if !(self.keep(class) && self.keep(world)) || self.content[*world].floor_at(place.depth).is_none() {
            return Err(Stranded);
        }
        self.dress(hero, *class, next_uid);
        gear.retain_mut(|gear| self.gear(gear, 0));
        supplies.retain_mut(|id| self.keep(id));
        self.keep_list(traits, |def| def.class == *class);
        self.odds(odds);
        self.keep_list(vows, |_| true);
        if let Some(Ending::Died(blame)) = ending
            && !self.blame(blame)
        {
            *ending = Some(Ending::Abandoned);
        }
        strikes.retain_mut(|strike| self.keep(&mut strike.attack) && self.blame(&mut strike.source.blame));
        shots.retain_mut(|shot| self.keep(&mut shot.def) && self.blame(&mut shot.source.blame));
        zones.retain_mut(|zone| self.keep(&mut zone.def) && self.blame(&mut zone.source.blame));
        memos.retain_mut(|memo| self.perk(&mut memo.perk));
        pickups.iter_mut().for_each(|pickup| self.loot(&mut pickup.loot));
        self.floor(state)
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
        } = hero;
        worn.iter_mut().for_each(|item| _ = item.take_if(|item| !self.item(item)));
        bag.retain_mut(|item| self.item(item));
        self.keep_some(quick);
        blessings.retain_mut(|id| self.keep_or_refund(id, 1));
        // A lost charm is paid back as another choice, and so is an offer with nothing left in it.
        let choices = |charms: &[_], offer: &[_]| charms.len() + usize::from(!offer.is_empty());
        let had = choices(charms, offer);
        self.keep_list(charms, |_| true);
        self.keep_list(offer, |_| true);
        offer.retain(|id| !charms.contains(id));
        *offers_due =
            offers_due.saturating_add(u8::try_from(had - choices(charms, offer)).unwrap_or(u8::MAX));
        self.purse(purse);
    }

    /// Brought gear is refunded in the Haven, and the class's own weapon was free.
    fn item(&mut self, item: &mut Item) -> bool {
        self.thing(&mut item.thing, (item.origin == ItemOrigin::Found).into())
    }

    /// What can no longer be worn goes to the bag, and an empty hand takes the class's own weapon.
    fn dress(&self, hero: &mut Hero, class: Id<ClassDef>, next_uid: &mut u32) {
        let content = self.content;
        for (worn, slot) in hero.worn.iter_mut().zip(Slot::ALL) {
            let fits = |gear: &Gear| content[gear.base].slot == slot && content[gear.base].suits(class);
            hero.bag.extend(worn.take_if(|item| !item.gear().is_some_and(fits)));
        }
        hero.worn[Slot::Weapon as usize].get_or_insert_with(|| {
            *next_uid += 1;
            let thing = Thing::Gear(Gear::plain(content, content[class].weapon, 0));
            Item { tag: *next_uid - 1, thing, origin: ItemOrigin::Starter }
        });
    }

    fn loot(&mut self, loot: &mut Loot) {
        let is_kept = match loot {
            Loot::Coin(_) => true,
            Loot::Material(stack) => self.keep_or_refund(&mut stack.material, stack.count.0.into()),
            Loot::Plan(id) => self.keep_or_refund(id, 1),
            Loot::Item(item) => self.item(item),
        };
        let refund = mem::take(&mut self.owed);
        if !is_kept {
            *loot = Loot::Coin(refund);
        }
    }

    pub(super) fn blame(&mut self, blame: &mut Blame) -> bool {
        match blame {
            Blame::Class(id) => self.keep(id),
            Blame::Monster(id) => self.keep(id),
            Blame::Trap(id) => self.keep(id),
            Blame::Omen(id) => self.keep(id),
            Blame::Vow(id) => self.keep(id),
            Blame::Terrain(_) | Blame::Status(_) => true,
        }
    }

    fn perk(&mut self, perk: &mut PerkId) -> bool {
        match perk {
            PerkId::Class(id) => self.keep(id),
            PerkId::Gear(id) => self.keep(id),
            PerkId::Affix(id) => self.keep(id),
            PerkId::Charm(id) => self.keep(id),
            PerkId::Blessing(id) => self.keep(id),
            PerkId::Trait(id) => self.keep(id),
            PerkId::Monster(id) => self.keep(id),
            PerkId::Elite(id) => self.keep(id),
            PerkId::OmenOnHero(id) | PerkId::OmenOnMonsters(id) => self.keep(id),
            PerkId::VowOnHero(id) | PerkId::VowOnMonsters(id) => self.keep(id),
        }
    }
}
