//! Props that offer priced choices. They never stop time, so none can block the way on.

use super::{HERO, Sim, conditions::Scene, props::touches};
use crate::{content::*, id::Id, state::*};

/// The index of the unspent prop with choices that the hero is touching.
pub(crate) fn choices_at_hand(content: &Content, state: &State) -> Option<usize> {
    let feet = state.actors[HERO].at;
    let place = state.floor.props.iter().position(|prop| {
        !prop.spent
            && touches(content.rules(), &state.floor.grid, feet, prop.cell.centre())
            && !content[prop.def].choices.is_empty()
    });
    place.filter(|_| state.sealed.is_none())
}

impl Price {
    /// In points.
    pub fn health_of(&self, body: &Actor) -> i32 {
        percent_of(body.full_health, self.health.0)
    }
}

/// Whether the hero could take a choice, if they were at its prop.
pub(crate) fn allows_choice(content: &Content, state: &State, choice: Id<ChoiceDef>) -> Result<(), Refusal> {
    let (ChoiceDef { price, conditions, .. }, body) = (&content[choice], &state.actors[HERO]);
    let scene = Scene { content, state, owner: Some(HERO), other: None, spent: 0 };
    match conditions.iter().find(|condition| !scene.holds(condition)) {
        Some(Condition::Thirsty) => Err(Refusal::FlaskFull),
        Some(_) => Err(Refusal::NotNow),
        None if state.candle.wax < price.wax.0 => Err(Refusal::LacksWax),
        None if body.health <= price.health_of(body) => Err(Refusal::LacksHealth),
        None if state.hero.purse.coin < price.coin.0 as u32 => Err(Refusal::LacksCoin),
        None => Ok(()),
    }
}

impl Sim<'_> {
    pub(super) fn choose(&mut self, place: u8) {
        let Some(index) = choices_at_hand(self.content, self.state) else { return };
        let choice = self.content[self.state.floor.props[index].def].choices[usize::from(place)];
        let ChoiceDef { price, effects, .. } = &self.content[choice];
        self.emit(Event::Chose { choice });
        self.spend_wax(price.wax.0);
        self.state.hero.purse.coin -= price.coin.0 as u32;
        // A price is no blow, so neither a shield nor the easier mode pays it.
        let body = &mut self.state.actors[HERO];
        body.health -= price.health_of(body);
        self.use_prop(index, effects);
    }
}
