//! Which commands are legal, and the dispatch of those that are.

use super::{Cache, Sim, allows_choice, bag, choices_at_hand, choices_shown, hero, is_shown, offers};
use crate::{content::*, state::*};

fn unless(fine: bool, refusal: Refusal) -> Result<(), Refusal> {
    if fine { Ok(()) } else { Err(refusal) }
}

#[inline]
pub(crate) fn allows(
    content: &Content,
    state: &State,
    cache: &Cache,
    command: Command,
) -> Result<(), Refusal> {
    let (hero, body) = (&state.hero, &state.actors[super::HERO]);
    unless(state.ending.is_none(), Refusal::Over)?;
    let answers_offer =
        matches!(command, Command::Charm(_) | Command::Replace(..) | Command::Skip | Command::Redraw);
    unless(hero.offer.is_empty() || answers_offer || command == Command::Abandon, Refusal::ChoiceOpen)?;
    if matches!(command, Command::Ability | Command::Flask | Command::Use(_)) {
        unless(state.tick >= hero.busy_until, Refusal::Busy)?;
        unless(!body.has(Status::Stun), Refusal::Stunned)?;
    }
    let floor_def = |deeper: u8| content[state.setup.world].floor_at(state.place.depth + deeper);
    match command {
        Command::Step(_) | Command::Abandon => Ok(()),
        Command::Ability => unless(hero.charge >= cache.outfit.full_charge, Refusal::NotCharged),
        Command::Flask => {
            unless(hero::flask(state).0 > 0, Refusal::FlaskEmpty)?;
            unless(body.health < body.full_health, Refusal::Unhurt)
        }
        Command::Charm(_) | Command::Replace(..) | Command::Skip | Command::Redraw => {
            offers::allows(content, state, command)
        }
        Command::Choose(place) => {
            let prop = choices_at_hand(content, state).map(|index| &state.floor.props[index]);
            let choice = prop.and_then(|prop| choices_shown(content, state, prop).nth(place.into()));
            allows_choice(content, state, choice.ok_or(Refusal::NoSuchChoice)?)
        }
        Command::Target(uid) => {
            let is_foe = |actor: &Actor| {
                actor.uid.0 == uid
                    && actor.side == Side::Monster
                    && is_shown(content.rules(), state, cache, actor)
            };
            unless(uid == Uid::HERO.0 || state.actors.iter().any(is_foe), Refusal::NoSuchFoe)
        }
        Command::Descend(way) => {
            unless(hero.at_stairs, Refusal::NotAtStairs)?;
            unless(
                floor_def(1).is_some_and(|next| way < state.setup.ways(content, next)),
                Refusal::NoSuchChoice,
            )
        }
        Command::ClimbOut => {
            unless(hero.at_stairs, Refusal::NotAtStairs)?;
            unless(
                floor_def(0).is_some_and(|here| state.setup.may_climb_out(content, here)),
                Refusal::NoWayOut,
            )
        }
        Command::Use(tag)
        | Command::Quick(tag)
        | Command::Equip(tag)
        | Command::Unequip(tag)
        | Command::Drop(tag)
        | Command::Salvage(tag)
        | Command::Swap(tag) => bag::allows(content, state, command, tag),
    }
}

impl Sim<'_> {
    /// Only for a command that [`allows`] has passed.
    pub fn carry_out(&mut self, command: Command) {
        match command {
            Command::Step(steer) => self.tick(steer),
            Command::Ability => self.use_ability(),
            Command::Flask => self.drink(),
            Command::Use(tag) => self.use_item(tag),
            Command::Quick(tag) => self.make_quick(tag),
            Command::Equip(tag) => self.equip(tag),
            Command::Unequip(tag) => self.unequip(tag),
            Command::Drop(tag) => self.put_down(tag),
            Command::Salvage(tag) => self.salvage(tag),
            Command::Swap(tag) => self.swap(tag),
            Command::Charm(place) => self.take_charm(place, None),
            Command::Replace(place, slot) => self.take_charm(place, Some(slot)),
            Command::Skip => self.skip_offer(),
            Command::Redraw => self.redraw(),
            Command::Choose(place) => self.choose(place),
            Command::Target(uid) => self.pick_out(Uid(uid)),
            Command::Descend(way) => self.descend(way),
            Command::ClimbOut => self.end(Ending::Left),
            Command::Abandon => self.end(Ending::Abandoned),
        }
        self.settle();
    }
}
