//! The chapel and the gate.

use hollowdeep_core::{
    content::*,
    haven::{self, Deal},
    id::Id,
};

use super::Visit;
use crate::{command::Refusal, item::Purse, record::Vows, wire::Wire};

/// A class to choose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Hero {
    pub id: Id<ClassDef>,
    pub health: i32,
    pub weapon: Id<GearDef>,
    pub ability: Id<AbilityDef>,
    pub refusal: Option<Refusal>,
}

/// A world to choose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Destination {
    pub id: Id<WorldDef>,
    pub refusal: Option<Refusal>,
    /// The world that must be won first.
    pub after: Option<Id<WorldDef>>,
    pub wins: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Place {
    Smith,
    Peddler,
    Teacher,
    Bones,
    Codex,
    Stash,
    Gate,
}

/// What draws the eye to a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct News {
    pub place: Place,
    /// Grows when the place has something new.
    pub tally: usize,
    /// It has something that the class would want and can have now.
    pub is_affordable: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Overview {
    /// Who is visiting.
    pub class_id: Id<ClassDef>,
    /// The one last entered, or else the first.
    pub world: Id<WorldDef>,
    /// In menu order.
    pub classes: Vec<Hero>,
    pub worlds: Vec<Destination>,
    pub purse: Purse,
    /// Ended so far. A newcomer has none.
    pub runs: u32,
    pub news: Vec<News>,
    pub vows: Vows,
}

impl Visit<'_> {
    pub fn overview(self) -> Overview {
        let Self { content, profile, entitlement, class } = self;
        let hero = |id| {
            let def: &ClassDef = &content[id];
            let refusal = Refusal::of(entitlement.allows_class(content, id));
            Hero { id, health: def.health.0, weapon: def.weapon, ability: def.ability, refusal }
        };
        let destination = |&id: &Id<WorldDef>| Destination {
            id,
            refusal: Refusal::of(profile.allows_world(content, entitlement, id)),
            after: content[id].after,
            wins: profile.wins.get(&id).copied().unwrap_or(0),
        };
        let worlds = content.worlds_in_order();
        Overview {
            class_id: class,
            world: profile.last.map_or(worlds[0], |(world, _)| world),
            classes: content.classes_in_order().into_iter().map(hero).collect(),
            worlds: worlds.iter().map(destination).collect(),
            purse: (&profile.purse).into(),
            runs: profile.runs,
            news: self.news(),
            vows: Vows::of(content, profile),
        }
    }

    fn news(self) -> Vec<News> {
        let Self { content, profile, class, .. } = self;
        let codex = &profile.codex;
        let met = codex.monsters.len()
            + codex.gear.len()
            + codex.consumables.len()
            + codex.charms.len()
            + codex.pages.len()
            + codex.encounters.len()
            + codex.props.len();
        let can_buy = (0..profile.stock.len() as u8).any(|place| self.allows(Deal::Buy(place)));
        let can_learn =
            content.traits.iter().any(|(id, def)| def.class == class && self.allows(Deal::Learn(id)));
        let news = [
            (Place::Smith, profile.purse.plans.len(), self.has_work_for_the_smith()),
            (Place::Peddler, profile.runs as usize, can_buy),
            (Place::Teacher, 0, can_learn),
            (Place::Bones, 0, self.allows(Deal::RaiseOdds(class))),
            (Place::Codex, met, false),
            (Place::Stash, profile.next_tag.saturating_sub(1) as usize, self.can_fill_a_slot()),
            (Place::Gate, profile.wins.len(), false),
        ];
        news.map(|(place, tally, is_affordable)| News { place, tally, is_affordable }).into()
    }

    /// Something that suits the class and is not yet had, or a level for what is worn.
    fn has_work_for_the_smith(self) -> bool {
        let Self { content, profile, class, .. } = self;
        let unmade = content.plans.iter().filter(|(_, plan)| {
            let is_had =
                |held: &haven::Stashed| held.gear.base == plan.gear && held.gear.rarity >= plan.rarity;
            content[plan.gear].suits(class) && !profile.stash.iter().any(is_had)
        });
        let improvements = profile.kit(class).worn.into_iter().flatten().map(Deal::Improve);
        unmade.map(|(id, _)| Deal::Forge(id)).chain(improvements).any(|deal| self.allows(deal))
    }

    fn can_fill_a_slot(self) -> bool {
        let worn = self.profile.kit(self.class).worn;
        let mut stashed = self.profile.stash.iter().map(|held| &self.content[held.gear.base]);
        stashed.any(|def| def.suits(self.class) && worn[def.slot as usize].is_none())
    }
}
