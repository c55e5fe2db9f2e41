//! The Haven's commands: the smith, the peddler, traits, odds, works and the loadout.

use serde::{Deserialize, Serialize};

use super::{Denial, Entitlement, Leaning, Profile, count_up, prices, take};
use crate::{content::*, id::Id, item::Gear};

/// Gear is named by its tag in the stash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    Forge(Id<PlanDef>),
    Improve(u32),
    Salvage(u32),
    /// By its place in the stock.
    Buy(u8),
    Sell(u32),
    SellSupply(Id<ConsumableDef>),
    SellMaterial(Id<MaterialDef>),
    Learn(Id<TraitDef>),
    RaiseOdds(Id<ClassDef>),
    Wear {
        class: Id<ClassDef>,
        tag: u32,
    },
    TakeOff {
        class: Id<ClassDef>,
        slot: Slot,
    },
    Pack {
        class: Id<ClassDef>,
        supply: Option<Id<ConsumableDef>>,
    },
    /// Raises the keepsake's rank.
    Ripen,
    Restock,
    Build(Id<WorkDef>),
    Lean {
        class: Id<ClassDef>,
        school: Id<SchoolDef>,
        leaning: Option<Leaning>,
    },
    ChooseRung {
        class: Id<ClassDef>,
        rung: u8,
    },
    ChooseCalling {
        class: Id<ClassDef>,
        calling: Option<Id<CallingDef>>,
    },
}

fn unless(fine: bool, denial: Denial) -> Result<(), Denial> {
    if fine { Ok(()) } else { Err(denial) }
}

impl Profile {
    /// What a deal would cost, whether or not it can be paid; or why it is not on offer.
    pub fn cost(&self, content: &Content, entitlement: Entitlement, deal: Deal) -> Result<Cost, Denial> {
        let stashed = |tag| self.stashed(tag).ok_or(Denial::Unknown);
        let free = |fine: bool| unless(fine, Denial::Unknown).map(|()| Cost::default());
        match deal {
            Deal::Forge(id) => {
                let plan = content.get(id).ok_or(Denial::Unknown)?;
                unless(self.knows(content, id), Denial::LacksPlan)?;
                content[plan.gear]
                    .weapon
                    .iter()
                    .try_for_each(|weapon| entitlement.allows_class(content, weapon.class))?;
                Ok(plan.cost.clone())
            }
            Deal::Improve(tag) => prices::of_improving(content, stashed(tag)?).ok_or(Denial::Complete),
            Deal::Salvage(tag) | Deal::Sell(tag) => free(stashed(tag).is_ok()),
            Deal::Buy(place) => {
                let ware = *self.stock.get(usize::from(place)).ok_or(Denial::Unknown)?;
                unless(!matches!(ware, Ware::Plan(plan) if self.knows(content, plan)), Denial::Complete)?;
                unless(!matches!(ware, Ware::Keepsake(_)) || self.keepsake.is_empty(), Denial::HasKeepsake)?;
                Ok(prices::of_ware(content, ware))
            }
            Deal::SellSupply(id) => free(self.supplies.contains_key(&id)),
            Deal::SellMaterial(id) => free(self.purse.count(id) > 0),
            Deal::Learn(id) => {
                let def = content.get(id).ok_or(Denial::Unknown)?;
                entitlement.allows_class(content, def.class)?;
                unless(!self.traits.contains(&id), Denial::Complete)?;
                unless(def.after.is_none_or(|before| self.traits.contains(&before)), Denial::LacksTrait)?;
                Ok(def.cost.clone())
            }
            Deal::RaiseOdds(class) => {
                entitlement.allows_class(content, class)?;
                content.haven().odds.get(usize::from(self.kit(class).odds)).cloned().ok_or(Denial::Complete)
            }
            Deal::Wear { class, tag } => {
                entitlement.allows_class(content, class)?;
                unless(content[stashed(tag)?.base].suits(class), Denial::OtherClass)?;
                free(true)
            }
            Deal::TakeOff { class, slot } => free(self.kit(class).worn[slot as usize].is_some()),
            Deal::Pack { class, supply } => {
                entitlement.allows_class(content, class)?;
                free(supply.is_none_or(|id| self.supplies.contains_key(&id)))
            }
            Deal::Ripen => self.cost_of_ripening(content),
            Deal::Restock => Ok(Cost { coin: content.haven().restock, ..Cost::default() }),
            Deal::Build(id) => self.cost_of_work(content, id),
            Deal::Lean { class, school, leaning } => {
                entitlement.allows_class(content, class)?;
                self.allows_leaning(content, (class, school), leaning)?;
                free(true)
            }
            Deal::ChooseRung { class, rung } => {
                entitlement.allows_class(content, class)?;
                self.allows_rung(content, entitlement, class, rung)?;
                free(true)
            }
            Deal::ChooseCalling { class, calling } => {
                entitlement.allows_class(content, class)?;
                calling.iter().try_for_each(|&id| self.allows_calling(content, entitlement, class, id))?;
                free(true)
            }
        }
    }

    /// The coin that a sale would bring; 0 for any other deal.
    pub fn proceeds(&self, content: &Content, deal: Deal) -> u32 {
        let price = match deal {
            Deal::Sell(tag) => {
                self.stashed(tag).map(|gear| prices::of_gear(content, &content[gear.base], gear.rarity))
            }
            Deal::SellSupply(id) => content.get(id).map(|def| def.price.0),
            Deal::SellMaterial(id) => content.get(id).map(|def| def.price.0),
            _ => None,
        };
        prices::offer(content, price.unwrap_or(0))
    }

    /// The material that salvaging would bring; none for any other deal.
    pub fn scrap(&self, content: &Content, deal: Deal) -> Option<Stack> {
        let Deal::Salvage(tag) = deal else { return None };
        self.stashed(tag).map(|gear| gear.salvage(content))
    }

    /// The one test of a deal, for players, bots and buttons. Returns its cost.
    pub fn allows(&self, content: &Content, entitlement: Entitlement, deal: Deal) -> Result<Cost, Denial> {
        let cost = self.cost(content, entitlement, deal)?;
        match prices::itemised(&cost, &self.purse).into_iter().find(|price| price.lacking() > 0) {
            Some(price) if price.material.is_none() => Err(Denial::LacksCoin),
            Some(_) => Err(Denial::LacksMaterials),
            None => Ok(cost),
        }
    }

    pub fn deal(&mut self, content: &Content, entitlement: Entitlement, deal: Deal) -> Result<(), Denial> {
        let cost = self.allows(content, entitlement, deal)?;
        self.purse.coin -= cost.coin.0 as u32;
        for stack in cost.materials {
            take(&mut self.purse.materials, stack.material, stack.count.0.into());
        }
        self.purse.add_coin(self.proceeds(content, deal));
        if let Some(stack) = self.scrap(content, deal) {
            self.purse.add_stack(stack);
        }
        match deal {
            Deal::Forge(id) => {
                let mut rng = self.craft_stream([1, self.next_tag]);
                self.add_to_stash(Gear::roll(content, content[id].gear, content[id].rarity, 0, &mut rng));
            }
            Deal::Improve(tag) => {
                self.stash.iter_mut().filter(|stashed| stashed.tag == tag).for_each(|s| s.gear.level += 1)
            }
            Deal::Salvage(tag) | Deal::Sell(tag) => self.part_with(tag),
            Deal::Buy(place) => match self.stock.remove(place.into()) {
                Ware::Gear(base) => self.add_to_stash(Gear::plain(content, base, 0)),
                Ware::Consumable(id) => self.add_supply(id),
                Ware::Material(stack) => self.purse.add_stack(stack),
                Ware::Plan(id) => drop(self.purse.plans.insert(id)),
                Ware::Keepsake(id) => {
                    self.keepsake.push(id);
                    self.codex.charms.insert(id);
                }
            },
            Deal::SellSupply(id) => drop(take(&mut self.supplies, id, 1)),
            Deal::SellMaterial(id) => drop(take(&mut self.purse.materials, id, 1)),
            Deal::Learn(id) => drop(self.traits.insert(id)),
            Deal::RaiseOdds(class) => self.kits.entry(class).or_default().odds += 1,
            Deal::Wear { class, tag } => {
                if let Some(slot) = self.stashed(tag).map(|gear| content[gear.base].slot) {
                    self.kits.entry(class).or_default().worn[slot as usize] = Some(tag);
                }
            }
            Deal::TakeOff { class, slot } => self.kits.entry(class).or_default().worn[slot as usize] = None,
            Deal::Pack { class, supply } => self.kits.entry(class).or_default().supply = supply,
            Deal::Ripen => self.keepsake.extend_from_within(..1),
            Deal::Restock => {
                count_up(&mut self.restocks, 1);
                self.restock(content, entitlement);
            }
            Deal::Build(id) => {
                self.story.works.insert(id);
                // They have something new to say.
                self.talk.said.remove(&content[id].person);
            }
            Deal::Lean { class, school, leaning } => self.lean(content, (class, school), leaning),
            Deal::ChooseRung { class, rung } => self.kits.entry(class).or_default().rung = rung,
            Deal::ChooseCalling { class, calling } => self.kits.entry(class).or_default().calling = calling,
        }
        Ok(())
    }

    /// Takes gear out of the stash and off everyone who wore it.
    fn part_with(&mut self, tag: u32) {
        for worn in self.kits.values_mut().flat_map(|kit| &mut kit.worn) {
            if *worn == Some(tag) {
                *worn = None;
            }
        }
        self.stash.retain(|stashed| stashed.tag != tag);
    }
}
