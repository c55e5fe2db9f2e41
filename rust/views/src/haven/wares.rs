//! What the smith, the peddler, the teacher, the bones and the stash list.

use std::{cmp::Reverse, collections::BTreeMap};

use hollowdeep_core::{
    content::{self, ClassDef, GearDef, Opening, Rarity, SchoolDef, Slot, TraitDef, WorldDef},
    haven::{self, Deal},
    id::Id,
    item::{Difference, Gear},
};

use super::{Lock, Quote, Visit, holdings};
use crate::{deal::Leaning, item::Card, wire::Wire};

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
    /// It is a charm that the next descent will begin with.
    pub is_keepsake: bool,
    pub quote: Quote,
}

/// The charm that is held for the next descent.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Keepsake {
    /// At its rank.
    pub card: Card,
    pub ripen: Quote,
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
    pub keepsake: Option<Keepsake>,
    /// Keepsakes first.
    pub stock: Vec<Ware>,
    pub restock: Quote,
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

/// How many schools a class may favour and bar.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Sway {
    pub favours: u8,
    pub bars: u8,
}

/// Favouring or barring one school.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Plea {
    pub school: Id<SchoolDef>,
    /// What the class asks of it now.
    pub leaning: Option<Leaning>,
    pub lock: Option<Lock>,
    /// If this is asked already, the deal takes it back.
    pub quote: Quote,
    /// The school whose place it would take.
    pub displaces: Option<Id<SchoolDef>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Odds {
    pub level: u8,
    /// From level 0 up, the percent of others' weapons that become usable gear.
    pub shares: Vec<i32>,
    /// From level 0 up.
    pub sways: Vec<Sway>,
    pub quote: Quote,
    /// Each of these has every school, in menu order.
    pub to_favour: Vec<Plea>,
    pub to_bar: Vec<Plea>,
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
        let held = Card::of_picks(self.content, &profile.keepsake).pop();
        Goods {
            keepsake: held.map(|card| Keepsake { card, ripen: self.quote(Deal::Ripen) }),
            stock: (0..).zip(&profile.stock).map(|(place, &ware)| self.ware(place, ware)).collect(),
            restock: self.quote(Deal::Restock),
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
        let shares: Vec<_> =
            [0].into_iter().chain(self.content.rules().odds.iter().map(|share| share.0)).collect();
        let sway_at = |level| {
            let sway = self.content.haven().sways.iter().take(level).next_back().copied().unwrap_or_default();
            Sway { favours: sway.favours.0, bars: sway.bars.0 }
        };
        let pleas =
            |wish| self.content.schools_in_order().into_iter().map(|id| self.plea(id, wish)).collect();
        Odds {
            level: self.profile.kit(self.class).odds,
            sways: (0..shares.len()).map(sway_at).collect(),
            shares,
            quote: self.quote(Deal::RaiseOdds(self.class)),
            to_favour: pleas(haven::Leaning::Favoured),
            to_bar: pleas(haven::Leaning::Barred),
        }
    }

    fn plea(self, school: Id<SchoolDef>, wish: haven::Leaning) -> Plea {
        let Self { content, profile, entitlement, class } = self;
        let before = profile.kit(class).leanings;
        let leaning = before.get(&school).copied();
        let deal = Deal::Lean { class, school, leaning: (leaning != Some(wish)).then_some(wish) };
        let mut swayed = profile.clone();
        let after = swayed.deal(content, entitlement, deal).map(|()| swayed.kit(class).leanings).ok();
        let displaced =
            |after: BTreeMap<_, _>| before.into_keys().find(|id| *id != school && !after.contains_key(id));
        Plea {
            school,
            leaning: leaning.map(Into::into),
            lock: self.lock_on(Opening::School(school)),
            quote: self.quote(deal),
            displaces: after.and_then(displaced),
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
            content::Ware::Keepsake(id) => Card::of_picks(self.content, &[id]).remove(0),
            content::Ware::Material(stack) => {
                Card { count: stack.count.0.into(), ..Card::of_entry(stack.material) }
            }
        };
        Ware {
            card,
            is_plan: matches!(ware, content::Ware::Plan(_)),
            is_keepsake: matches!(ware, content::Ware::Keepsake(_)),
            quote: self.quote(Deal::Buy(place)),
        }
    }
}
