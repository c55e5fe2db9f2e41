//! The bag and what is worn. An item is always in exactly one place: worn, in the bag, or on the floor.

use alloc::vec::Vec;

use super::{HERO, Sim, props::touches};
use crate::{
    content::*,
    item::{Item, ItemOrigin, Loot},
    state::*,
};

#[derive(Clone, Copy, PartialEq)]
enum ItemLocation {
    Worn(usize),
    Bag(usize),
    /// By its index among the pickups.
    Underfoot(usize),
}

/// The item within the hero's grasp that has lain longest, with its index among the pickups.
pub(crate) fn underfoot<'s>(content: &Content, state: &'s State) -> Option<(usize, &'s Item)> {
    let is_touched = |at| touches(content.rules(), &state.floor.grid, state.actors[HERO].at, at);
    let items = state.pickups.iter().enumerate().filter_map(|(index, pickup)| match &pickup.loot {
        Loot::Item(item) if is_touched(pickup.at) && pickup.lands <= state.tick => {
            Some((pickup.shy, index, item))
        }
        _ => None,
    });
    // What the hero has just put down comes last, so that it hides nothing.
    items.min_by_key(|&(shy, index, _)| (shy, index)).map(|(_, index, item)| (index, item))
}

fn locate(content: &Content, state: &State, tag: u32) -> Option<(ItemLocation, Item)> {
    let worn = state
        .hero
        .worn
        .iter()
        .enumerate()
        .filter_map(|(slot, item)| Some((ItemLocation::Worn(slot), item.as_ref()?)));
    let bag = state.hero.bag.iter().enumerate().map(|(index, item)| (ItemLocation::Bag(index), item));
    let floor = underfoot(content, state).map(|(index, item)| (ItemLocation::Underfoot(index), item));
    worn.chain(bag).chain(floor).find(|(_, item)| item.tag == tag).map(|(place, item)| (place, *item))
}

pub(super) fn allows(content: &Content, state: &State, command: Command, tag: u32) -> Result<(), Refusal> {
    let (place, item) = locate(content, state, tag).ok_or(Refusal::NoSuchItem)?;
    let is_full = state.hero.free_places(content.rules()) == 0;
    let gear = item.gear().map(|gear| &content[gear.base]);
    let is_brought = |item: &Item| item.origin == ItemOrigin::Brought;
    match (command, place, gear) {
        (Command::Use(_), ItemLocation::Bag(_) | ItemLocation::Underfoot(_), None)
        | (Command::Quick(_), ItemLocation::Bag(_), None) => Ok(()),
        (Command::Equip(_), ItemLocation::Bag(_) | ItemLocation::Underfoot(_), Some(gear)) => {
            let would_fall = state.hero.worn[gear.slot as usize].as_ref().is_some_and(is_brought);
            match place {
                _ if !gear.suits(state.setup.class) => Err(Refusal::OtherClass),
                ItemLocation::Underfoot(_) if is_full && would_fall => Err(Refusal::BagFull),
                _ => Ok(()),
            }
        }
        (Command::Unequip(_), ItemLocation::Worn(slot), _) if slot != Slot::Weapon as usize => {
            if is_full {
                Err(Refusal::BagFull)
            } else {
                Ok(())
            }
        }
        (Command::Drop(_) | Command::Salvage(_) | Command::Swap(_), ..) if is_brought(&item) => {
            Err(Refusal::Brought)
        }
        (Command::Drop(_), ItemLocation::Bag(_), _) => Ok(()),
        (Command::Salvage(_), ItemLocation::Bag(_) | ItemLocation::Underfoot(_), Some(_)) => Ok(()),
        (Command::Swap(_), ItemLocation::Bag(_), _) => {
            underfoot(content, state).map(drop).ok_or(Refusal::NoSuchItem)
        }
        _ => Err(Refusal::WrongItem),
    }
}

impl Sim<'_> {
    /// Removes an item from wherever it is.
    fn lift(&mut self, tag: u32) -> Option<Item> {
        let (place, item) = locate(self.content, self.state, tag)?;
        match place {
            ItemLocation::Worn(slot) => self.state.hero.worn[slot] = None,
            ItemLocation::Bag(index) => drop(self.state.hero.bag.remove(index)),
            ItemLocation::Underfoot(index) => {
                self.take(index);
                self.state.hero.bag.pop();
            }
        }
        Some(item)
    }

    fn lay_down(&mut self, item: Item) {
        let (uid, at) = (self.uid(), self.state.actors[HERO].at);
        self.state.pickups.push(Pickup {
            uid,
            loot: Loot::Item(item),
            at,
            lands: self.state.tick,
            shy: true,
        });
        self.emit(Event::Dropped { pickup: uid, from: at });
    }

    pub(super) fn stow(&mut self, item: Item) {
        if self.state.hero.has_room_for(self.rules, item.thing) {
            self.state.hero.bag.push(item)
        } else {
            self.lay_down(item)
        }
    }

    pub(super) fn use_item(&mut self, tag: u32) {
        let Some(consumable) = self.lift(tag).and_then(|item| item.consumable()) else { return };
        self.emit(Event::Used { consumable });
        let def = &self.content[consumable];
        self.act(def.lasts, &def.effects, Some(Blame::Consumable(consumable)));
    }

    pub(super) fn make_quick(&mut self, tag: u32) {
        self.state.hero.quick = locate(self.content, self.state, tag).and_then(|(_, item)| item.consumable());
    }

    pub(super) fn equip(&mut self, tag: u32) {
        let Some((item, gear)) = self.lift(tag).and_then(|item| Some((item, *item.gear()?))) else { return };
        if let Some(replaced) = self.state.hero.worn[self.content[gear.base].slot as usize].replace(item) {
            self.stow(replaced);
        }
        self.state.hero.wound_up = 0;
        self.refit_hero();
        self.emit(Event::Equipped { tag });
    }

    pub(super) fn unequip(&mut self, tag: u32) {
        if let Some(item) = self.lift(tag) {
            self.stow(item);
        }
        self.refit_hero();
    }

    pub(super) fn put_down(&mut self, tag: u32) {
        if let Some(item) = self.lift(tag) {
            self.lay_down(item);
        }
    }

    pub(super) fn salvage(&mut self, tag: u32) {
        if let Some(into) = self.lift(tag).and_then(|item| item.salvage(self.content)) {
            self.state.hero.purse.add_stack(into);
            self.emit(Event::Salvaged { into });
        }
    }

    /// Like things go down too, until there is a place for what was underfoot.
    pub(super) fn swap(&mut self, tag: u32) {
        let Some((index, _)) = underfoot(self.content, self.state) else { return };
        let Some((_, given)) = locate(self.content, self.state, tag) else { return };
        let is_like =
            |item: &&Item| item.tag != tag && item.consumable().is_some() && item.thing == given.thing;
        let mut like: Vec<u32> = self.state.hero.bag.iter().filter(is_like).map(|item| item.tag).collect();
        self.take(index);
        self.put_down(tag);
        while self.state.hero.stacks(self.rules).count() > self.rules.bag.0.into()
            && let Some(next) = like.pop()
        {
            self.put_down(next);
        }
    }
}
