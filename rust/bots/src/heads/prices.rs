//! Weighing a prop's choices: bargains, doors, events and wares. What each is for is read from its effects.

use hollowdeep_core::{
    content::*,
    floor::Prop,
    id::Id,
    item::Item,
    run::{Behind, Command, PricedChoice, Refusal, View},
};

use super::best;
use crate::{
    dice::{Dice, Roll},
    senses::health_share,
    worth,
};

/// No price leaves the hero under this percent of health.
const LEAST_HEALTH: i32 = 35;
/// Percent of health that a fight which can be passed by is taken to cost.
const A_FIGHT: i32 = 6;
/// The percent of health that a consumable is taken to save.
const A_SUPPLY: i32 = 9;
/// In coin.
const A_MATERIAL: i32 = 8;
/// The experience that brings about one more charm.
const A_LEVEL: i32 = 70;

/// What things are worth to a head just now, in ticks of wax.
pub(super) struct Values {
    /// The most wax that it will pay.
    pub spare: i32,
    /// Of a hundred ticks of wax.
    pub wax: i32,
    /// Of one percent of health.
    pub health: i32,
    pub coin: i32,
    pub charm: i32,
    pub curse: i32,
    /// Of one point of [`worth::of_perk`].
    pub point: i32,
}

/// A head's values, at one moment of a run.
struct Scales<'a> {
    view: View<'a>,
    values: &'a Values,
    /// Percent.
    health: i32,
}

impl Scales<'_> {
    fn in_wax(&self, ticks: i32) -> i32 {
        ticks * self.values.wax / 100
    }

    /// `draught` is the percent of health that one would restore.
    fn of_effects(&self, effects: &[Effect], draught: i32) -> i32 {
        effects.iter().map(|effect| self.of_effect(effect.traits(), draught)).sum()
    }

    fn of_effect(&self, does: EffectTraits, draught: i32) -> i32 {
        let (view, values) = (self.view, self.values);
        let in_percent = |points: i32| points * 100 / view.body().full_health;
        let gift = match does.gives {
            Some(Gift::CharmOffer | Gift::RareOffer(RareOffer::Path)) => values.charm,
            Some(Gift::Rank) => values.charm * 3 / 4,
            Some(Gift::RareOffer(RareOffer::Curse)) => values.curse,
            Some(Gift::Blessing(id)) => values.point * worth::of_perk(&view.content()[id].perk),
            Some(Gift::Arms) => view.content()[view.world()].arms.map_or(0, |table| self.of_table(table)),
            Some(Gift::Loot(table)) => self.of_table(table),
            Some(Gift::Experience(amount)) => values.charm * amount.0 / A_LEVEL,
            Some(Gift::Page(_) | Gift::Map) | None => 0,
        };
        let restored = match does.restores {
            Some(Restoration::Wax(ticks)) => self.in_wax(view.as_gained(ticks.0) as i32),
            Some(Restoration::Draughts(_)) => draught * values.health,
            Some(Restoration::ShareOfHealth(share)) => share.0.min(100 - self.health) * values.health,
            Some(Restoration::Health(points)) => in_percent(points.0).min(100 - self.health) * values.health,
            Some(Restoration::Shield(points)) => in_percent(points.0) * values.health,
            Some(Restoration::Cure(_) | Restoration::AbilityCharge(_)) | None => 0,
        };
        let nested = match does.nested {
            Some((Nesting::OneOf, inner)) => self.of_effects(inner, draught) / inner.len().max(1) as i32,
            Some((Nesting::Maybe(chance), inner)) => percent_of(self.of_effects(inner, draught), chance.0),
            Some((Nesting::OnOwner | Nesting::Elsewhere(_), inner)) => self.of_effects(inner, draught),
            None => 0,
        };
        gift + restored + nested
    }

    fn of_table(&self, id: Id<LootDef>) -> i32 {
        let table = &self.view.content()[id];
        let weights: u32 = table.one_of.iter().map(|chance| chance.weight.0).sum();
        let drawn: i32 = table.one_of.iter().map(|it| self.of_prize(&it.prize) * it.weight.0 as i32).sum();
        table.always.iter().map(|prize| self.of_prize(prize)).sum::<i32>() + drawn / weights.max(1) as i32
    }

    fn of_prize(&self, prize: &Prize) -> i32 {
        match prize {
            Prize::Gear(id) => self.of_gear_for(self.view.content()[*id].slot),
            Prize::ForClass(_) => self.of_gear_for(Slot::Weapon),
            Prize::Consumable(_) => A_SUPPLY * self.values.health,
            Prize::Coin(coin) => coin.0 * self.values.coin,
            Prize::Material(stack) => i32::from(stack.count.0) * A_MATERIAL * self.values.coin,
            Prize::Table(inner) => self.of_table(*inner),
            Prize::Plan(_) | Prize::Nothing => 0,
        }
    }

    /// Unseen gear is worth the more, the poorer what is worn in its place.
    fn of_gear_for(&self, slot: Slot) -> i32 {
        let worn = self.view.hero().worn[slot as usize].as_ref().and_then(Item::gear);
        let points = match worn.map(|gear| gear.rarity) {
            None => 20,
            Some(Rarity::Common) => 14,
            Some(Rarity::Fine) => 9,
            Some(_) => 4,
        };
        points * self.values.point
    }

    /// `None` if it holds a fight that the hero is in no state for.
    fn of_room(&self, room: &Behind) -> Option<i32> {
        let (content, values) = (self.view.content(), self.values);
        let heals = content.rules().flask_heals.0;
        let reward = room.reward.map_or(0, |reward| self.of_effects(&content[reward].effects, heals));
        let bargain = room.prop.and_then(|prop| self.best_of(&prop)).map_or(0, |(gain, _)| gain);
        if room.monsters.is_empty() {
            return Some(reward + bargain);
        }
        // Its monsters bring the next level nearer.
        let fight = self.in_wax(room.wax as i32 - room.likely_cost as i32) - A_FIGHT * values.health
            + values.charm / 2;
        (self.health >= 2 * LEAST_HEALTH || self.view.flask().0 > 0).then_some(reward + bargain + fight)
    }

    fn of_choice(&self, prop: &Prop, priced: PricedChoice, place: u8) -> Option<(i32, Command)> {
        let (view, values) = (self.view, self.values);
        let heals = view.content().rules().flask_heals.0;
        let (command, draught) = match priced.refusal {
            None => (Command::Choose(place), heals),
            Some(Refusal::FlaskFull) if view.flask().0 > 0 && self.health < 100 => {
                (Command::Flask, heals.min(100 - self.health))
            }
            Some(_) => return None,
        };
        let Price { wax, health: blood, coin, draughts } = priced.price;
        if wax.0 > 0 && wax.0 as i32 > values.spare || blood.0 > 0 && self.health - blood.0 < LEAST_HEALTH {
            return None;
        }
        let room = view.behind_door(priced.choice).or_else(|| view.behind(prop));
        let behind = room.map_or(Some(0), |room| self.of_room(&room))?;
        let blood = blood.0 + i32::from(draughts.0) * heals * 2 / 3;
        let price = self.in_wax(wax.0 as i32) + blood * values.health + coin.0 * values.coin;
        let gift = self.of_effects(&view.content()[priced.choice].effects, draught);
        Some((gift + behind + self.of_rescue(prop) - price, command))
    }

    /// Nobody walks past a captive.
    fn of_rescue(&self, prop: &Prop) -> i32 {
        let mut captives = self.view.content().people.iter().filter_map(|(_, person)| person.captive);
        i32::from(captives.any(|captive| captive.prop == prop.def))
    }

    fn best_of(&self, prop: &Prop) -> Option<(i32, Command)> {
        let choices = self.view.choices_of(prop).zip(0..);
        best(choices.filter_map(|(priced, place)| self.of_choice(prop, priced, place))).filter(|it| it.0 > 0)
    }
}

pub(super) fn best_choice(view: View, prop: &Prop, values: &Values) -> Option<Command> {
    Scales { view, values, health: health_share(view) }.best_of(prop).map(|(_, command)| command)
}

/// Each choice is as likely as passing by. One that cannot be taken is passed by too.
pub(super) fn any_choice(view: View, prop: &Prop, dice: Dice) -> Option<Command> {
    let key = (u32::from(view.depth()) << 24) | ((prop.cell.row as u32) << 8) | prop.cell.col as u32;
    let place = dice.roll(Roll::Slot, key, view.choices_of(prop).count() as u32 + 1);
    let choice = view.choices_of(prop).nth(place as usize)?;
    choice.refusal.is_none().then_some(Command::Choose(place as u8))
}
