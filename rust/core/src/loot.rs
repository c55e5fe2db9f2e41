//! Loot tables and drop odds.
//!
//! A draw first lands on the plain table. Better odds only turn another class's weapon into gear that
//! the hero can use, so nothing usable ever gets rarer. Gear that would be a poorer copy of what is worn
//! becomes another piece from the same list.

use alloc::vec::Vec;

use crate::{
    content::*,
    id::Id,
    item::{Gear, Loot, Thing},
    rng::{Rng, landing},
};

/// The three dice of one draw. All are always thrown, so odds cannot shift the draws after it.
#[derive(Debug, Clone, Copy)]
pub struct LootRolls {
    /// Below the table's total weight.
    pub plain: u32,
    /// Below 100.
    pub shift: u32,
    /// Below the weight of its usable gear.
    pub usable: u32,
}

/// Who the loot is for.
#[derive(Clone, Copy)]
pub struct Looter<'a> {
    pub content: &'a Content,
    pub class: Id<ClassDef>,
    pub odds: u8,
    /// By slot.
    pub worn: [Option<Gear>; 3],
}

impl<'a> Looter<'a> {
    fn suits(&self, prize: &Prize) -> Option<bool> {
        match prize {
            Prize::Gear(gear) => Some(self.content[*gear].suits(self.class)),
            _ => None,
        }
    }

    fn usable<'t>(&self, table: &'t LootDef) -> impl Iterator<Item = (&'t Prize, u32)> {
        let chances = table.one_of.iter().filter(|chance| self.suits(&chance.prize) == Some(true));
        chances.map(|chance| (&chance.prize, chance.weight.0))
    }

    /// How many faces each of the dice has for this table.
    pub fn faces(&self, table: &LootDef) -> LootRolls {
        let plain = table.one_of.iter().map(|chance| chance.weight.0).sum();
        LootRolls {
            plain,
            shift: 100,
            usable: self.usable(table).map(|(_, weight)| weight).sum::<u32>().max(1),
        }
    }

    pub fn draw<'t>(&self, table: &'t LootDef, dice: LootRolls) -> Option<&'t Prize> {
        let plain = landing(table.one_of.iter().map(|chance| (&chance.prize, chance.weight.0)), dice.plain)?;
        let rules = self.content.rules();
        let shift =
            self.odds.checked_sub(1).map_or(rules.plain_odds, |level| rules.odds[usize::from(level)]).0;
        let shifted = self.suits(plain) == Some(false) && (dice.shift as i32) < shift;
        if shifted { landing(self.usable(table), dice.usable).or(Some(plain)) } else { Some(plain) }
    }

    /// Rolls a table on a floor, handing over each thing that it gives.
    pub fn roll(
        &self,
        table: Id<LootDef>,
        floor_def: &FloorDef,
        rng: &mut Rng,
        give: &mut impl FnMut(Loot<Thing>),
    ) {
        self.roll_at_least(Rarity::Common, table, floor_def, rng, give);
    }

    fn roll_at_least(
        &self,
        least: Rarity,
        table: Id<LootDef>,
        floor_def: &FloorDef,
        rng: &mut Rng,
        give: &mut impl FnMut(Loot<Thing>),
    ) {
        let table = &self.content[table];
        let (least, faces) = (least.max(table.rarity), self.faces(table));
        let dice = LootRolls {
            plain: rng.below(faces.plain),
            shift: rng.below(faces.shift),
            usable: rng.below(faces.usable),
        };
        for prize in table.always.iter().chain(self.draw(table, dice)) {
            // Each prize has its own generator, so what one turns out to be cannot change the next.
            let rng = &mut rng.fork();
            match prize {
                Prize::Nothing => {}
                Prize::Coin(Amount(coin)) => {
                    give(Loot::Coin(rng.between(coin - coin / 2, coin + coin / 2) as u32))
                }
                Prize::Material(stack) => give(Loot::Material(*stack)),
                Prize::Consumable(id) => give(Loot::Item(Thing::Consumable(*id))),
                Prize::Plan(id) => give(Loot::Plan(*id)),
                Prize::Table(inner) => self.roll_at_least(least, *inner, floor_def, rng, give),
                Prize::Gear(base) => {
                    let others = self.usable(table).filter_map(|(prize, _)| match prize {
                        Prize::Gear(other) => Some(*other),
                        _ => None,
                    });
                    give(self.fresh_gear(*base, &others.collect::<Vec<_>>(), least, floor_def, rng));
                }
                Prize::ForClass(choices) => {
                    let usable: Vec<_> = choices
                        .iter()
                        .copied()
                        .filter(|&gear| self.content[gear].suits(self.class))
                        .collect();
                    if let Some(&base) = rng.pick(&usable) {
                        give(self.fresh_gear(base, &usable, least, floor_def, rng));
                    }
                }
            }
        }
    }

    fn is_poor_copy(&self, gear: &Gear) -> bool {
        let is_outdone =
            |worn: &Gear| worn.base == gear.base && worn.level >= gear.level && worn.rarity >= gear.rarity;
        self.worn.iter().flatten().any(is_outdone)
    }

    /// `base`, or one of `others` in the place of a poor copy. With no other to give, what it would break into.
    fn fresh_gear(
        &self,
        base: Id<GearDef>,
        others: &[Id<GearDef>],
        least: Rarity,
        floor_def: &FloorDef,
        rng: &mut Rng,
    ) -> Loot<Thing> {
        // A relic's own rarity does not pass to what takes its place.
        let rarity = roll_rarity(floor_def, rng).max(least);
        let gear = Gear::roll(self.content, base, rarity, floor_def.gear_level.0, rng);
        if !self.is_poor_copy(&gear) {
            return Loot::Item(Thing::Gear(gear));
        }
        let is_new = |other: &&Id<GearDef>| self.worn.iter().flatten().all(|worn| worn.base != **other);
        match rng.weighted(others.iter().filter(is_new).map(|&other| (other, 1))) {
            Some(other) => Loot::Item(Thing::Gear(Gear::roll(self.content, other, rarity, gear.level, rng))),
            None => Loot::Material(gear.salvage(self.content)),
        }
    }
}

fn roll_rarity(floor_def: &FloorDef, rng: &mut Rng) -> Rarity {
    match rng.below(100) as i32 {
        roll if roll < floor_def.rare.0 => Rarity::Rare,
        roll if roll < floor_def.rare.0 + floor_def.fine.0 => Rarity::Fine,
        _ => Rarity::Common,
    }
}
