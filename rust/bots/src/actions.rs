//! When to press the buttons: ability, flask and consumables. What each is for is read from its effects.

use hollowdeep_core::{
    content::{ConsumableDef, Effect, Movement, Restoration, Spawned, Status},
    geom::{PIXEL, Vec2},
    id::Id,
    run::{Command, Doing, View},
};

use crate::{
    footwork::{BEAT, Footstep, Wish},
    senses::{Danger, Foe, Senses, health_share, is_walking},
};

/// A foe this near is on top of the hero.
const ARMS_LENGTH: i32 = 22 * PIXEL;
/// Within this, what is thrown or set down will catch a foe.
const THROW: i32 = 48 * PIXEL;
/// A foe this near is in the fight.
const FRAY: i32 = 96 * PIXEL;
/// Under this share of health, a bot heals whatever is wasted.
const DESPERATE: i32 = 30;
/// It heals once this much more is missing than would be restored.
const SPARE: i32 = 5;
/// Ticks left between one action and the next consumable, so that one fight does not get them all at once.
const THRIFT: u32 = 75;
/// With this many things in the bag, there is no point in saving them.
const PLENTY: usize = 6;
const HOT: i32 = 78;

/// What a list of effects is good for.
#[derive(Debug, Default)]
struct Uses {
    /// Percent of health.
    mends: i32,
    guards: bool,
    veils: bool,
    dashes: bool,
    summons: bool,
    cools: bool,
}

impl Uses {
    fn of(effects: &[Effect]) -> Self {
        let mut uses = Self::default();
        Effect::walk(effects, &mut |does, _| {
            if let Some(Restoration::ShareOfHealth(share)) = does.restores {
                uses.mends += share.0;
            }
            uses.guards |= does.inflicts == Some(Status::Guard);
            uses.veils |= does.inflicts == Some(Status::Veil);
            uses.dashes |= matches!(does.moves, Some(Movement::OfOwner(_)));
            uses.summons |= matches!(does.spawns, Some(Spawned::Monsters(..)));
            uses.cools |= does.heat < 0;
        });
        uses
    }
}

fn ready_ability(view: View) -> Option<Uses> {
    let content = view.content();
    view.allows(Command::Ability).ok().map(|()| Uses::of(&content[view.ability()].effects))
}

/// A foe that has walked up to the hero, or is striking from there.
fn pursuer<'s>(view: View, senses: &'s Senses) -> Option<&'s Foe> {
    let walks = |foe: &&Foe| foe.figure.monster.is_some_and(|id| view.content()[id].speed.0 > 0);
    senses.awake_within(ARMS_LENGTH).find(walks)
}

/// A dash goes the way that the hero is steering, so a hero who means to dash clear first turns away.
pub fn turn_to_dash(view: View, senses: &Senses, wish: Wish) -> Wish {
    let away = pursuer(view, senses)
        .filter(|_| ready_ability(view).is_some_and(|uses| uses.dashes))
        .map(|foe| (view.body().at - foe.figure.at).direction().unwrap_or(Vec2::UP));
    Wish { heading: away.unwrap_or(wish.heading), ..wish }
}

pub fn ability(view: View, senses: &Senses, step: Footstep) -> Option<Command> {
    if senses.foes.is_empty() && senses.threats.is_empty() {
        return None;
    }
    let (uses, at) = (ready_ability(view)?, view.body().at);
    let is_cornered = step.hit_in.is_some_and(|due| due <= 3 * BEAT);
    let is_time = if uses.guards {
        let is_engaged = senses.marked(view).is_some_and(|foe| foe.gap <= view.reach());
        let blow_is_coming = senses.threats.iter().any(|threat| {
            matches!(threat.danger, Danger::Telegraph(_)) && threat.due <= 10 * BEAT && threat.covers(at, 0)
        });
        let biters =
            senses.awake_within(ARMS_LENGTH).filter(|foe| matches!(foe.figure.doing, Doing::Windup { .. }));
        is_cornered || is_engaged && blow_is_coming || biters.count() >= 2
    } else if uses.dashes {
        is_cornered || is_walking(view) && pursuer(view, senses).is_some()
    } else {
        let area = view.ability_preview();
        let catches = |foe: &Foe| area.is_some_and(|area| area.covers(foe.figure.at, 0));
        let lacks_allies = senses.allies < view.body().derived.stats.allies.0 - 1;
        // One with no shape of its own to preview is for a foe in reach.
        let is_engaged = area.is_none() && senses.marked(view).is_some_and(|foe| foe.gap <= view.reach());
        is_engaged
            || senses.marked(view).is_some() && senses.foes.iter().any(catches)
            || uses.summons && lacks_allies && senses.awake_within(FRAY).next().is_some()
            || uses.cools && view.hero().heat >= HOT
    };
    is_time.then_some(Command::Ability)
}

/// The flask first, since shrines and bosses refill it.
pub fn heal(view: View) -> Option<Command> {
    let (content, health) = (view.content(), health_share(view));
    let is_due = |mends: i32| mends > 0 && (health < DESPERATE || health + mends + SPARE <= 100);
    if view.flask().0 > 0 {
        let is_blunted = view.body().has(Status::Poison) && health >= DESPERATE + SPARE;
        return (is_due(content.rules().flask_heals.0) && !is_blunted).then_some(Command::Flask);
    }
    let heals = |id: Id<ConsumableDef>| is_due(Uses::of(&content[id].effects).mends);
    let mut bag = view.hero().bag.iter();
    bag.find(|item| item.consumable().is_some_and(heals)).map(|item| Command::Use(item.tag))
}

/// Spends consumables on bosses, on fights that are going badly, and when the bag is filling up.
pub fn consumable(view: View, senses: &Senses, step: Footstep) -> Option<Command> {
    let (content, hero, health) = (view.content(), view.hero(), health_share(view));
    let foe = senses.marked(view).filter(|foe| foe.is_awake() && view.tick() >= hero.busy_until + THRIFT)?;
    let is_crowd = senses.awake_within(FRAY).count() >= 3 || foe.figure.elite.is_some();
    let is_laden = hero.free_places(content.rules()) <= 2 || hero.bag.len() >= PLENTY;
    let is_hard = foe.figure.is_boss || is_crowd && (is_laden || health < 50) || health < DESPERATE;
    if !is_hard {
        return None;
    }
    let suits = |id: Id<ConsumableDef>| match Uses::of(&content[id].effects) {
        Uses { mends: 1.., .. } => false,
        Uses { veils: true, .. } => step.hit_in.is_some() || health < DESPERATE,
        Uses { summons: true, .. } => foe.gap <= FRAY,
        _ => foe.gap <= THROW,
    };
    hero.bag.iter().find(|item| item.consumable().is_some_and(suits)).map(|item| Command::Use(item.tag))
}
