//! Who lives in the Haven, what they have to say, and what they can rebuild.

use hollowdeep_core::{content::*, haven::Deal, id::Id};

use super::{Quote, Visit};
use crate::wire::Wire;

/// An unheard line of this priority or a higher is marked.
const LEAST_NEWS: u8 = 3;

/// A part of the ruin.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Work {
    pub id: Id<WorkDef>,
    pub is_built: bool,
    /// The work that must be built first.
    pub after: Option<Id<WorkDef>>,
    pub quote: Quote,
}

/// Someone who is home.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Person {
    pub id: Id<PersonDef>,
    /// What they would say now. Only `hear` counts it as heard.
    pub line: Option<Id<LineDef>>,
    /// That line is unheard, and worth crossing the room for.
    pub has_news: bool,
    pub works: Vec<Work>,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Household {
    /// In menu order.
    pub people: Vec<Person>,
    /// Who speaks as the hero comes in.
    pub greeter: Option<Id<PersonDef>>,
    /// The true ending has been earned.
    pub is_dawn: bool,
    /// The peddler has a keepsake that can be bought now.
    pub can_buy_keepsake: bool,
}

impl Visit<'_> {
    pub fn household(self) -> Household {
        let Self { content, profile, .. } = self;
        let home = content.people_in_order().into_iter().filter(|&id| profile.is_home(content, id));
        let true_ending = content.epilogues.ids().max_by_key(|&id| content[id].rung);
        let is_keepsake_on_offer =
            |(place, ware): (u8, &Ware)| matches!(ware, Ware::Keepsake(_)) && self.allows(Deal::Buy(place));
        Household {
            people: home.map(|id| self.person(id)).collect(),
            greeter: profile.greeter(content),
            is_dawn: true_ending.is_some_and(|id| profile.story.epilogues.contains(&id)),
            can_buy_keepsake: (0..).zip(&profile.stock).any(is_keepsake_on_offer),
        }
    }

    fn person(self, id: Id<PersonDef>) -> Person {
        let Self { content, profile, .. } = self;
        let mut works: Vec<_> = content.works.iter().filter(|(_, work)| work.person == id).collect();
        works.sort_by_key(|(_, work)| work.order);
        let work = |(id, def): (_, &WorkDef)| Work {
            id,
            is_built: profile.story.works.contains(&id),
            after: def.after,
            quote: self.quote(Deal::Build(id)),
        };
        let unheard = profile.unheard_line_of(content, id);
        Person {
            id,
            line: profile.line_of(content, id),
            has_news: unheard.is_some_and(|line| content[line].priority.0 >= LEAST_NEWS),
            works: works.into_iter().map(work).collect(),
        }
    }
}
