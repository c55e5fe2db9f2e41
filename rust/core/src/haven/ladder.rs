//! How far each class has climbed, and the rung and calling that it goes down in.

use super::{Denial, Entitlement, Profile};
use crate::{content::*, id::Id};

impl Profile {
    /// By that class and in that world, where they are named. `None` with no win at all.
    pub fn highest_won(&self, class: Option<Id<ClassDef>>, world: Option<Id<WorldDef>>) -> Option<u8> {
        // A daily's win in a world before its turn is among the bests, but not among the wins.
        let won =
            self.records.bests.iter().filter(|best| best.wins > 0 && self.wins.contains_key(&best.world));
        let asked = won.filter(|best| class.is_none_or(|id| id == best.class));
        asked.filter(|best| world.is_none_or(|id| id == best.world)).map(|best| best.rung).max()
    }

    /// Those before `world` that have yet to be won on the rung that it waits for.
    pub fn worlds_to_climb(
        &self,
        content: &Content,
        world: Id<WorldDef>,
    ) -> impl Iterator<Item = Id<WorldDef>> {
        let rung = content[world].after_rung.0;
        let earlier = content.lineage(world).skip(1);
        earlier.filter(move |&earlier| rung > 0 && self.highest_won(None, Some(earlier)) < Some(rung))
    }

    /// The one above the highest that the class has won.
    pub fn open_rung(&self, content: &Content, class: Id<ClassDef>) -> u8 {
        self.highest_won(Some(class), None).map_or(0, |won| won.saturating_add(1)).min(content.top_rung())
    }

    pub fn allows_rung(
        &self,
        content: &Content,
        entitlement: Entitlement,
        class: Id<ClassDef>,
        rung: u8,
    ) -> Result<(), Denial> {
        if rung > 0 {
            entitlement.covers(content[content.rung_numbered(rung).ok_or(Denial::Unknown)?].demo)?;
        }
        if rung <= self.open_rung(content, class) { Ok(()) } else { Err(Denial::RungShut) }
    }

    /// The class's own choice, or after a refund the highest below it that is allowed.
    pub fn chosen_rung(&self, content: &Content, entitlement: Entitlement, class: Id<ClassDef>) -> u8 {
        let is_allowed = |&rung: &u8| self.allows_rung(content, entitlement, class, rung).is_ok();
        (0..=self.kit(class).rung).rev().find(is_allowed).unwrap_or(0)
    }

    pub fn allows_calling(
        &self,
        content: &Content,
        entitlement: Entitlement,
        class: Id<ClassDef>,
        calling: Id<CallingDef>,
    ) -> Result<(), Denial> {
        entitlement.allows_class(content, class)?;
        content.get(calling).filter(|def| def.class == class).ok_or(Denial::Unknown)?;
        if self.has_open(content, Opening::Calling(calling)) { Ok(()) } else { Err(Denial::Locked) }
    }
}
