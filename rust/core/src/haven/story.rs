//! Who has been brought home, what has been rebuilt, and which endings have been earned.

use alloc::{collections::BTreeSet, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{Denial, Profile};
use crate::{content::*, id::Id, state::State};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub rescued: BTreeSet<Id<PersonDef>>,
    pub works: BTreeSet<Id<WorkDef>>,
    pub epilogues: BTreeSet<Id<EpilogueDef>>,
}

impl Profile {
    pub fn is_home(&self, content: &Content, person: Id<PersonDef>) -> bool {
        content.get(person).is_some_and(|def| def.captive.is_none() || self.story.rescued.contains(&person))
    }

    pub(super) fn captives_in(&self, content: &Content, world: Id<WorldDef>) -> Vec<Id<PersonDef>> {
        let is_there =
            |&id: &Id<PersonDef>| content[id].captive.is_some_and(|captive| captive.world == world);
        content.people.ids().filter(is_there).filter(|&id| !self.is_home(content, id)).collect()
    }

    /// They find their own way up, however the run ends.
    pub(super) fn take_in_the_rescued(&mut self, run: &State) -> Vec<Id<PersonDef>> {
        let freed = run.setup.captives.iter().copied().filter(|person| run.has_flag(person.flag()));
        freed.filter(|&person| self.story.rescued.insert(person)).collect()
    }

    /// Those that a win earns for the first time, the lowest rung's first.
    pub(super) fn take_epilogues(&mut self, content: &Content, won: &State) -> Vec<Id<EpilogueDef>> {
        let is_due = |def: &EpilogueDef| def.world == won.setup.world && def.rung.0 <= won.setup.rung;
        let due = content.epilogues.ids().filter(|&id| is_due(&content[id]));
        let mut new: Vec<_> = due.filter(|&id| self.story.epilogues.insert(id)).collect();
        new.sort_by_key(|&id| content[id].rung);
        new
    }

    pub(super) fn cost_of_work(&self, content: &Content, id: Id<WorkDef>) -> Result<Cost, Denial> {
        let work = content.get(id).ok_or(Denial::Unknown)?;
        match work.after {
            _ if self.story.works.contains(&id) => Err(Denial::Complete),
            _ if !self.is_home(content, work.person) => Err(Denial::NotHome),
            Some(before) if !self.story.works.contains(&before) => Err(Denial::LacksWork),
            _ => Ok(work.cost.clone()),
        }
    }
}
