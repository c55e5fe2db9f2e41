//! Weighing a prop's choices. What each is for is read from its effects.

use hollowdeep_core::{
    content::{Effect, Gift, RareOffer, Restoration},
    floor::Prop,
    run::{Command, PricedChoice, Refusal, View},
};

use super::best;
use crate::{
    dice::{Dice, Roll},
    senses::health_share,
};

/// No price leaves the hero under this percent of health.
const LEAST_HEALTH: i32 = 35;
/// Percent of health that a fight which can be passed by is taken to cost.
const A_FIGHT: i32 = 6;

/// What things are worth to a head just now, in ticks of wax.
pub(super) struct Values {
    /// The most wax that it will pay.
    pub spare: i32,
    /// Of a hundred ticks of wax.
    pub wax: i32,
    /// Of one percent of health.
    pub health: i32,
    pub charm: i32,
    pub curse: i32,
    pub blessing: i32,
}

/// `draught` is the percent of health that one would restore.
fn worth_of(effects: &[Effect], values: &Values, draught: i32) -> i32 {
    let mut worth = 0;
    Effect::walk(effects, &mut |does, _| {
        let gift = match does.gives {
            Some(Gift::CharmOffer | Gift::RareOffer(RareOffer::Path)) => values.charm,
            Some(Gift::RareOffer(RareOffer::Curse)) => values.curse,
            Some(Gift::Blessing(_) | Gift::Loot(_)) => values.blessing,
            Some(Gift::Page(_) | Gift::Experience | Gift::Map) | None => 0,
        };
        let refill =
            i32::from(matches!(does.restores, Some(Restoration::Draughts(_)))) * draught * values.health;
        worth = worth.max(gift + refill);
    });
    worth
}

pub(super) fn best_choice(view: View, prop: &Prop, values: &Values) -> Option<Command> {
    let (content, health, heals) = (view.content(), health_share(view), view.content().rules().flask_heals.0);
    let in_wax = |ticks: i32| ticks * values.wax / 100;
    let mut behind = 0;
    if let Some(room) = view.behind(prop) {
        behind += room.reward.map_or(0, |reward| worth_of(&content[reward].effects, values, heals));
        if !room.monsters.is_empty() {
            // Its monsters bring the next level nearer.
            behind += in_wax(room.wax as i32 - room.likely_cost as i32) - A_FIGHT * values.health
                + values.charm / 2;
            if health < 2 * LEAST_HEALTH && view.flask().0 == 0 {
                return None;
            }
        }
    }
    let weigh = |(priced, place): (PricedChoice, u8)| {
        let (command, draught) = match priced.refusal {
            None => (Command::Choose(place), heals),
            Some(Refusal::FlaskFull) if view.flask().0 > 0 && health < 100 => {
                (Command::Flask, heals.min(100 - health))
            }
            Some(_) => return None,
        };
        let (wax, blood) = (priced.price.wax.0 as i32, priced.price.health.0);
        let is_affordable =
            (wax == 0 || wax <= values.spare) && (blood == 0 || health - blood >= LEAST_HEALTH);
        let gain = worth_of(&content[priced.choice].effects, values, draught) + behind;
        is_affordable.then_some((gain + in_wax(priced.wax as i32 - wax) - blood * values.health, command))
    };
    let weighed = view.choices_of(prop).zip(0..).filter_map(weigh);
    best(weighed).filter(|&(gain, _)| gain > 0).map(|(_, command)| command)
}

/// Each choice is as likely as passing by. One that cannot be taken is passed by too.
pub(super) fn any_choice(view: View, prop: &Prop, dice: Dice) -> Option<Command> {
    let key = (u32::from(view.depth()) << 24) | ((prop.cell.row as u32) << 8) | prop.cell.col as u32;
    let place = dice.roll(Roll::Slot, key, view.choices_of(prop).count() as u32 + 1);
    let choice = view.choices_of(prop).nth(place as usize)?;
    choice.refusal.is_none().then_some(Command::Choose(place as u8))
}
