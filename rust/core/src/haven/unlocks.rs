//! What a profile has opened, and what it is nearest to opening.

use alloc::{collections::BTreeSet, vec::Vec};
use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Entitlement, Profile};
use crate::{content::*, id::Id};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unlocks {
    /// They stay, whatever becomes of their milestones.
    pub earned: BTreeSet<Id<UnlockDef>>,
    /// The profile was begun when all that is marked `released` was open.
    pub has_released: bool,
}

/// An unlock that is yet to be earned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Goal {
    pub unlock: Id<UnlockDef>,
    pub done: u32,
    pub of: u32,
}

impl Profile {
    pub fn has_done(&self, milestone: Milestone) -> bool {
        match milestone {
            Milestone::Played => self.records.has_played(),
            Milestone::Feat(feat) => self.feats.earned.contains(&feat),
            Milestone::Won { rung, world, class } => self.highest_won(class, world) >= Some(rung.0),
            Milestone::Rescued(person) => self.story.rescued.contains(&person),
        }
    }

    /// A milestone counts even if it was passed before its unlock existed.
    pub fn has_unlocked(&self, content: &Content, id: Id<UnlockDef>) -> bool {
        let unlock = &content[id];
        self.unlocks.earned.contains(&id)
            || unlock.released && self.unlocks.has_released
            || self.has_done(unlock.by)
    }

    /// What no unlock gives is open from the start.
    pub fn has_open(&self, content: &Content, opening: Opening) -> bool {
        content.unlocks.iter().all(|(id, unlock)| unlock.gives != opening || self.has_unlocked(content, id))
    }

    /// Writes down all that is open and was not yet written, and hands over what comes with it.
    pub(super) fn take_unlocks(&mut self, content: &Content) -> Vec<Id<UnlockDef>> {
        let mut new = content.unlocks_in_order();
        new.retain(|&id| !self.unlocks.earned.contains(&id) && self.has_unlocked(content, id));
        self.unlocks.earned.extend(&new);
        // What the profile has had all along is no news.
        new.retain(|&id| !(content[id].released && self.unlocks.has_released));
        for &id in &new {
            match content[id].gives {
                Opening::Page(page) => drop(self.codex.pages.insert(page)),
                Opening::Keepsakes => self.purse.add_coin(super::prices::of_keepsake(content)),
                Opening::School(_) | Opening::Charm(_) | Opening::Calling(_) => {}
            }
        }
        new
    }

    /// The shut unlocks that the next run could bring nearer, the nearest first.
    pub fn nearest(&self, content: &Content, entitlement: Entitlement) -> Vec<Goal> {
        let shut = content.unlocks_in_order().into_iter().filter(|&id| !self.has_unlocked(content, id));
        let mut goals: Vec<_> = shut.filter_map(|id| self.goal(content, entitlement, id)).collect();
        // Half a step is counted, so that one win away is nearer than a long tally just begun.
        goals.sort_by_key(|goal| Reverse((2 * u64::from(goal.done) + 1) * 500 / u64::from(goal.of)));
        goals
    }

    fn goal(&self, content: &Content, entitlement: Entitlement, unlock: Id<UnlockDef>) -> Option<Goal> {
        let may_enter = |world| self.allows_world(content, entitlement, world).is_ok();
        let may_play = |class| entitlement.allows_class(content, class).is_ok();
        let (done, of) = match content[unlock].by {
            Milestone::Played => (0, 1),
            Milestone::Feat(feat) => {
                let is_possible = |key: &Key| match key.kind {
                    "world" => may_enter(Id::new(key.id)),
                    "monster" => {
                        content.worlds.ids().any(|world| may_enter(world) && dwells_in(content, *key, world))
                    }
                    "school" => self.has_open(content, Opening::School(Id::new(key.id))),
                    _ => true,
                };
                entitlement.covers(!content[feat].needs_unlock).ok()?;
                let open = content.classes.ids().map(|class| self.open_rung(content, class)).max()?;
                let is_too_high = |proviso: &Proviso| matches!(proviso, Proviso::Rung(rung) if rung.0 > open);
                (!content[feat].provisos.iter().any(is_too_high)).then_some(())?;
                content.entry(feat)?.links.iter().all(is_possible).then_some(())?;
                (self.progress(content, feat, None), content[feat].goal())
            }
            Milestone::Won { rung, world, class } => {
                let mut classes = content.classes.ids().filter(|&id| class.is_none_or(|only| only == id));
                let may_try =
                    |class| may_play(class) && self.allows_rung(content, entitlement, class, rung.0).is_ok();
                (world.is_none_or(may_enter) && classes.any(may_try)).then_some((0, 1))?
            }
            Milestone::Rescued(person) => may_enter(content[person].captive?.world).then_some((0, 1))?,
        };
        Some(Goal { unlock, done, of })
    }
}

fn dwells_in(content: &Content, monster: Key, world: Id<WorldDef>) -> bool {
    content.reach([world.into()], |key| ["arena", "monster"].contains(&key.kind)).contains(&monster)
}
