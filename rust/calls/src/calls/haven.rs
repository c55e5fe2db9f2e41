//! What the Haven shows, and its deals. An empty `class_id` means the class last played.

use hollowdeep_core::{content::ClassDef, id::Id};
use hollowdeep_views::{command::Refusal, deal::HavenDeal, haven::*, item::Slot};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost};

type Visitor = Option<Id<ClassDef>>;

#[calls]
impl GameHost {
    /// An empty `class_id`, here and below, means the class last played, or else the first.
    pub fn haven(&self, class_id: Visitor) -> Answer<Overview> {
        Ok(self.visit(class_id)?.overview())
    }

    pub fn deal(&mut self, wish: HavenDeal) -> Answer<Option<Refusal>> {
        Ok(Refusal::of(self.game_mut()?.deal(wish.into())))
    }

    /// Known ones first, and among them those that the class can use.
    pub fn plans(&self, class_id: Visitor) -> Answer<Vec<Plan>> {
        Ok(self.visit(class_id)?.plans())
    }

    /// `count` pieces from `first` on: the newest first, with worn gear ahead of it or, for `spare_first`,
    /// behind. A `slot` keeps only what the class could wear there.
    pub fn stash(
        &self,
        class_id: Visitor,
        slot: Option<Slot>,
        spare_first: bool,
        first: usize,
        count: usize,
    ) -> Answer<StashPage> {
        Ok(self.visit(class_id)?.stash(slot.map(Into::into), spare_first, first, count))
    }

    /// What came into the stash last, if it holds anything.
    pub fn newest_gear(&self, class_id: Visitor) -> Answer<Option<Stashed>> {
        Ok(self.visit(class_id)?.newest_gear())
    }

    pub fn loadout(&self, class_id: Visitor) -> Answer<Loadout> {
        Ok(self.visit(class_id)?.loadout())
    }

    pub fn goods(&self, class_id: Visitor) -> Answer<Goods> {
        Ok(self.visit(class_id)?.goods())
    }

    /// The class's traits, cheapest first.
    pub fn lessons(&self, class_id: Visitor) -> Answer<Vec<Lesson>> {
        Ok(self.visit(class_id)?.lessons())
    }

    pub fn odds(&self, class_id: Visitor) -> Answer<Odds> {
        Ok(self.visit(class_id)?.odds())
    }

    /// Every entry of a kind, met or not, in the order of their groups.
    pub fn codex(&self, kind: CodexKind) -> Answer<Vec<CodexEntry>> {
        Ok(self.visit(None)?.codex(kind))
    }

    pub(super) fn visit(&self, class: Visitor) -> Answer<Visit<'_>> {
        let game = self.game()?;
        if let Some(class) = class
            && game.content().get(class).is_none()
        {
            return Err(CallError::missing(format!("class `{class}`")));
        }
        Ok(Visit::new(game.content(), game.profile(), game.entitlement(), class))
    }
}
