//! What the smith, the peddler, the teacher, the bones and the stash list.

use std::cmp::Reverse;

use hollowdeep_core::{
    content::{self, ClassDef, GearDef, Rarity, Slot, TraitDef, WorldDef},
    haven::{self, Deal},
    id::Id,
    item::{Difference, Gear},
};

use super::{Quote, Visit, holdings};
use crate::{item::Card, wire::Wire};

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Plan {
    /// What it makes, before its affixes are rolled.
    pub card: Card,
    /// Where it is found or sold.
    pub world: Option<Id<WorldDef>>,
    /// How many affixes will be rolled.
    pub rolls: usize,
    pub quote: Quote,
}

/// A piece of gear in the stash, with all that can be done with it.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Stashed {
    pub card: Card,
    pub tag: u32,
    pub wearers: Vec<Id<ClassDef>>,
    /// One level higher, and compared with what it is now.
    pub improved: Card,
    pub improve: Quote,
    pub salvage: Quote,
    pub sell: Quote,
    pub wear: Quote,
    pub take_off: Quote,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct StashPage {
    /// On all pages.
    pub total: usize,
    pub entries: Vec<Stashed>,
}

/// What a class would take down.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Loadout {
    pub weapon: Option<Card>,
    pub armour: Option<Card>,
    pub trinket: Option<Card>,
    pub supply: Option<Card>,
}

/// Something that the peddler sells.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Ware {
    pub card: Card,
    /// It is only the plan for that thing.
    pub is_plan: bool,
    pub quote: Quote,
}

/// A supply or a material that is held.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Good {
    pub card: Card,
    pub held: u32,
    pub sell: Quote,
    /// These two are for a supply alone.
    pub pack: Option<Quote>,
    pub unpack: Option<Quote>,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Goods {
    pub stock: Vec<Ware>,
    pub supplies: Vec<Good>,
    pub materials: Vec<Good>,
}

/// A trait to learn.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Lesson {
    pub id: Id<TraitDef>,
    /// The trait that must be learnt first.
    pub after: Option<Id<TraitDef>>,
    pub quote: Quote,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Odds {
    pub level: u8,
    /// From level 0 up, the percent of others' weapons that become usable gear.
    pub shares: Vec<i32>,
    pub quote: Quote,
}

impl Visit<'_> {
    /// Every plan: known ones first, and among them those that the class can use.
    pub fn plans(self) -> Vec<Plan> {
        let Self { content, profile, class, .. } = self;
        let holdings = holdings(content);
        let mut plans: Vec<_> = content.plans.iter().collect();
        plans.sort_by_key(|&(id, plan)| {
            (!profile.knows(content, id), !content[plan.gear].suits(class), plan.cost.coin.0)
        });
        let entries = plans.into_iter().map(|(id, plan)| {
            let is_sold = |world| {
                let mut shelves = content.haven().shelves.iter();
                shelves.any(|shelf| shelf.world == world && shelf.wares.contains(&content::Ware::Plan(id)))
            };
            let home = holdings.iter().find(|(world, held)| held.contains(&id.into()) || is_sold(*world));
            let made = self.forged(plan.gear, plan.rarity);
            Plan {
                card: self.compared(made),
                world: home.map(|&(world, _)| world),
                rolls: made.rarity.affixes(),
                quote: self.quote(Deal::Forge(id)),
            }
        });
        entries.collect()
    }

    /// The newest first, with worn gear ahead of it or, for `spare_first`, behind. A `slot` keeps only what
    /// the class could wear there.
    pub fn stash(self, slot: Option<Slot>, spare_first: bool, first: usize, count: usize) -> StashPage {
        let fits = |held: &&haven::Stashed| {
            let def = &self.content[held.gear.base];
            slot.is_none_or(|slot| def.slot == slot && def.suits(self.class))
        };
        let mut held: Vec<_> = self.profile.stash.iter().filter(fits).collect();
        held.sort_by_cached_key(|held| (self.wearers(held.tag).is_empty() != spare_first, Reverse(held.tag)));
        let entries = held.iter().skip(first).take(count).map(|held| self.stashed(held)).collect();
        StashPage { total: held.len(), entries }
    }

    /// What came into the stash last.
    pub fn newest_gear(self) -> Option<Stashed> {
        self.profile.stash.last().map(|held| self.stashed(held))
    }

    pub fn loadout(self) -> Loadout {
        let worn = |slot| self.worn(slot).map(|gear| self.card(gear));
        let packed = self.profile.kit(self.class).supply.filter(|id| self.profile.supplies.contains_key(id));
        Loadout {
            weapon: worn(Slot::Weapon),
            armour: worn(Slot::Armour),
            trinket: worn(Slot::Trinket),
            supply: packed.map(Card::of_entry),
        }
    }

    pub fn goods(self) -> Goods {
        let Self { profile, class, .. } = self;
        let supplies = profile.supplies.iter().map(|(&id, &held)| Good {
            card: Card::of_entry(id),
            held,
            sell: self.quote(Deal::SellSupply(id)),
            pack: Some(self.quote(Deal::Pack { class, supply: Some(id) })),
            unpack: Some(self.quote(Deal::Pack { class, supply: None })),
        });
        let materials = profile.purse.materials.iter().map(|(&id, &held)| Good {
            card: Card::of_entry(id),
            held,
            sell: self.quote(Deal::SellMaterial(id)),
            pack: None,
            unpack: None,
        });
        Goods {
            stock: (0..).zip(&profile.stock).map(|(place, &ware)| self.ware(place, ware)).collect(),
            supplies: supplies.collect(),
            materials: materials.collect(),
        }
    }

    /// The class's traits, cheapest first.
    pub fn lessons(self) -> Vec<Lesson> {
        let mut traits: Vec<_> =
            self.content.traits.iter().filter(|(_, def)| def.class == self.class).collect();
        traits.sort_by_key(|(_, def)| def.cost.coin.0);
        let lesson =
            |(id, def): (_, &TraitDef)| Lesson { id, after: def.after, quote: self.quote(Deal::Learn(id)) };
        traits.into_iter().map(lesson).collect()
    }

    pub fn odds(self) -> Odds {
        let shares = self.content.rules().odds.iter().map(|share| share.0);
        Odds {
            level: self.profile.kit(self.class).odds,
            shares: [0].into_iter().chain(shares).collect(),
            quote: self.quote(Deal::RaiseOdds(self.class)),
        }
    }

    fn card(self, gear: Gear) -> Card {
        Card::of_gear(self.content, gear, self.class)
    }

    fn plain(self, base: Id<GearDef>) -> Gear {
        Gear::plain(self.content, base, 0)
    }

    fn forged(self, base: Id<GearDef>, rarity: Rarity) -> Gear {
        let plain = self.plain(base);
        Gear { rarity: rarity.max(plain.rarity), ..plain }
    }

    /// What the class would carry in a slot: with no weapon chosen, its own.
    fn worn(self, slot: Slot) -> Option<Gear> {
        match self.profile.kit(self.class).worn[slot as usize].and_then(|tag| self.profile.stashed(tag)) {
            Some(&chosen) => Some(chosen),
            None if slot == Slot::Weapon => Some(self.plain(self.content[self.class].weapon)),
            None => None,
        }
    }

    fn compared(self, gear: Gear) -> Card {
        self.card(gear).against(self.content, self.worn(self.content[gear.base].slot).as_ref(), &gear)
    }

    fn wearers(self, tag: u32) -> Vec<Id<ClassDef>> {
        let wearing = self.profile.kits.iter().filter(|(_, kit)| kit.worn.contains(&Some(tag)));
        wearing.map(|(&class, _)| class).collect()
    }

    fn stashed(self, &haven::Stashed { tag, gear }: &haven::Stashed) -> Stashed {
        let (class, slot) = (self.class, self.content[gear.base].slot);
        let is_worn = self.profile.kit(class).worn.contains(&Some(tag));
        let improved = Gear { level: gear.level.saturating_add(1), ..gear };
        // The smith improves any class's weapon.
        let gain = Difference::between(self.content, Some(&gear), &improved);
        Stashed {
            card: if is_worn { self.card(gear) } else { self.compared(gear) },
            tag,
            wearers: self.wearers(tag),
            improved: Card { difference: Some(gain.into()), ..self.card(improved) },
            improve: self.quote(Deal::Improve(tag)),
            salvage: self.quote(Deal::Salvage(tag)),
            sell: self.quote(Deal::Sell(tag)),
            wear: self.quote(Deal::Wear { class, tag }),
            take_off: self.quote(Deal::TakeOff { class, slot }),
        }
    }

    fn ware(self, place: u8, ware: content::Ware) -> Ware {
        let card = match ware {
            content::Ware::Gear(base) => self.compared(self.plain(base)),
            content::Ware::Plan(id) => {
                self.compared(self.forged(self.content[id].gear, self.content[id].rarity))
            }
            content::Ware::Consumable(id) => Card::of_entry(id),
            content::Ware::Keepsake(id) => Card::of_entry(id),
            content::Ware::Material(stack) => {
                Card { count: stack.count.0.into(), ..Card::of_entry(stack.material) }
            }
        };
        Ware { card, is_plan: matches!(ware, content::Ware::Plan(_)), quote: self.quote(Deal::Buy(place)) }
    }
}
