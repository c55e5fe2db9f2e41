//! Loot on the floor: dropping it and gathering it.

use super::{HERO, Sim, props::touches};
use crate::{
    content::*,
    geom::{PIXEL, Vec2},
    id::Id,
    item::{Item, ItemOrigin, Loot, Thing},
    loot::Looter,
    rng::Rng,
    state::*,
};

/// How long dropped loot is in the air.
const ARC_TICKS: u32 = 14;
const ARC_LENGTH: i32 = 14 * PIXEL;
/// Turning by this much each time spreads any number of drops evenly.
const GOLDEN_ANGLE: u32 = 137;

impl Sim<'_> {
    pub(super) fn drop_loot(&mut self, table: Id<LootDef>, from: Vec2, rng: &mut Rng) {
        let (class, odds) = (self.state.setup.class, self.state.setup.odds);
        let worn = self.state.hero.worn.map(|item| item.and_then(|item| item.gear().copied()));
        let looter = Looter { content: self.content, class, odds, worn };
        looter.roll(table, self.floor_def(), rng, &mut |loot| {
            let uid = self.uid();
            let loot = match loot {
                Loot::Coin(coin) => Loot::Coin(coin),
                Loot::Material(stack) => Loot::Material(stack),
                Loot::Plan(plan) => Loot::Plan(plan),
                Loot::Item(thing) => Loot::Item(Item { tag: uid.0, thing, origin: ItemOrigin::Found }),
            };
            let arc = Vec2::RIGHT.turned((uid.0 % 360 * GOLDEN_ANGLE) as i32).times(ARC_LENGTH);
            let at = self.state.floor.grid.slide(from, arc);
            self.state.pickups.push(Pickup { uid, loot, at, lands: self.state.tick + ARC_TICKS, shy: false });
            self.emit(Event::Dropped { pickup: uid, from });
        });
    }

    pub(super) fn gather(&mut self) {
        let (tick, at) = (self.state.tick, self.state.actors[HERO].at);
        if tick.is_multiple_of(2) {
            return;
        }
        for index in (0..self.state.pickups.len()).rev() {
            let pickup = self.state.pickups[index];
            let is_near = match pickup.loot {
                Loot::Item(_) => touches(self.rules, &self.state.floor.grid, at, pickup.at),
                _ => pickup.at.within(at, self.rules.magnet.units()),
            };
            let fits = || match pickup.loot {
                Loot::Item(item) => self.state.hero.has_room_for(self.rules, item.thing),
                _ => true,
            };
            if !is_near {
                self.state.pickups[index].shy = false;
            } else if pickup.lands <= tick && !pickup.shy && self.cache.sight.has(pickup.at.cell()) && fits()
            {
                self.take(index);
            }
        }
    }

    /// Moves a pickup into the purse or the bag, whether or not the bag has room.
    pub(super) fn take(&mut self, index: usize) {
        let Pickup { uid, mut loot, .. } = self.state.pickups.remove(index);
        let (hero, codex) = (&mut self.state.hero, &mut self.state.codex);
        match &mut loot {
            Loot::Coin(coin) => {
                *coin = percent_of(*coin as i32, (100 + self.state.actors[HERO].derived.stats.greed.0).max(0))
                    as u32;
                hero.purse.add_coin(*coin);
            }
            Loot::Material(stack) => hero.purse.add_stack(*stack),
            Loot::Plan(plan) => drop(hero.purse.plans.insert(*plan)),
            Loot::Item(item) => {
                hero.bag.push(*item);
                match item.thing {
                    Thing::Gear(gear) => codex.gear.insert(gear.base),
                    Thing::Consumable(id) => codex.consumables.insert(id),
                };
            }
        }
        self.emit(Event::Took { pickup: uid, loot });
    }
}
