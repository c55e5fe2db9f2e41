//! Props that offer priced choices. They never stop time, so none can block the way on.

use super::{
    HERO, Sim,
    conditions::Scene,
    flask,
    props::{touches, within_touch},
};
use crate::{content::*, floor::Prop, id::Id, state::*};

/// The index of the unspent prop with choices that the hero is touching.
pub(crate) fn choices_at_hand(content: &Content, state: &State) -> Option<usize> {
    let (rules, hero) = (content.rules(), &state.actors[HERO]);
    let near = within_touch(rules, hero.at.cell());
    let place = state.floor.props.iter().position(|prop| {
        near.contains(prop.cell)
            && !prop.spent
            && touches(rules, &state.floor.grid, hero.at, prop.cell.centre())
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

/// Those that a prop shows the hero, in order, each with whether it has been sold.
pub(crate) fn choices_shown<'a>(
    content: &'a Content,
    state: &'a State,
    prop: &Prop,
) -> impl Iterator<Item = (Id<ChoiceDef>, bool)> + use<'a> {
    let (scene, sold) = (Scene { content, state, owner: Some(HERO), other: None, spent: 0 }, prop.sold);
    let shown = prop.stock(content).filter(move |&(choice, _)| scene.hold(&content[choice].shown_if));
    shown.map(move |(choice, bit)| (choice, sold & bit != 0))
}

/// Whether the hero could take one of those, if they were at its prop.
pub(crate) fn allows_choice(
    content: &Content,
    state: &State,
    (choice, is_sold): (Id<ChoiceDef>, bool),
) -> Result<(), Refusal> {
    let (ChoiceDef { price, conditions, .. }, body) = (&content[choice], &state.actors[HERO]);
    let scene = Scene { content, state, owner: Some(HERO), other: None, spent: 0 };
    match conditions.iter().find(|condition| !scene.holds(condition)) {
        _ if is_sold => Err(Refusal::Sold),
        Some(Condition::Thirsty) => Err(Refusal::FlaskFull),
        Some(_) => Err(Refusal::NotNow),
        None if state.candle.wax < price.wax.0 => Err(Refusal::LacksWax),
        None if body.health <= price.health_of(body) => Err(Refusal::LacksHealth),
        None if state.hero.purse.coin < price.coin.0 as u32 => Err(Refusal::LacksCoin),
        None if flask(state).0 < price.draughts.0.into() => Err(Refusal::FlaskEmpty),
        None => Ok(()),
    }
}

impl Sim<'_> {
    pub(super) fn choose(&mut self, place: u8) {
        let Some(index) = choices_at_hand(self.content, self.state) else { return };
        let prop = self.state.floor.props[index];
        let Some((choice, _)) = choices_shown(self.content, self.state, &prop).nth(place.into()) else {
            return;
        };
        let ChoiceDef { price, effects, door, .. } = &self.content[choice];
        self.emit(Event::Chose { choice });
        self.pay(price);
        if door.is_some() {
            self.set_flag(choice.flag());
        }
        if self.content[prop.def].sells { self.sell(index, choice) } else { self.use_prop(index, effects) }
    }

    fn pay(&mut self, price: &Price) {
        self.spend_wax(price.wax.0);
        self.state.hero.purse.coin -= price.coin.0 as u32;
        self.state.hero.drunk += price.draughts.0;
        // A price is no blow, so neither a shield nor the easier mode pays it.
        let body = &mut self.state.actors[HERO];
        body.health -= price.health_of(body);
    }

    fn sell(&mut self, index: usize, ware: Id<ChoiceDef>) {
        let (content, prop) = (self.content, &mut self.state.floor.props[index]);
        let bits: u32 = prop.stock(content).filter(|&(choice, _)| choice == ware).map(|(_, bit)| bit).sum();
        prop.sold |= bits;
        let prop = *prop;
        self.run(&content[ware].effects, &mut self.gift_of(&prop, bits.trailing_zeros() + 1));
        if prop.stock(content).all(|(_, bit)| prop.sold & bit != 0) {
            self.use_prop(index, &[]);
        }
    }
}
