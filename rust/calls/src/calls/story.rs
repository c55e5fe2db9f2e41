//! The Haven's people, and the endings.

use hollowdeep_core::{
    content::{EpilogueDef, LineDef, PersonDef},
    id::Id,
};
use hollowdeep_views::haven::{Credits, Epilogue, Household};
use hollowdeep_wire_macros::calls;

use super::content::find;
use crate::{Answer, CallError, GameHost};

#[calls]
impl GameHost {
    pub fn household(&self) -> Answer<Household> {
        Ok(self.visit(None)?.household())
    }

    /// Counts the person's line as heard, so call it only once that has been shown.
    pub fn hear(&mut self, person: Id<PersonDef>) -> Answer<Option<Id<LineDef>>> {
        find(self.content()?, "person", person.name())?;
        Ok(self.game_mut()?.hear(person))
    }

    /// Those that the run which has just ended earned, in the order to show them.
    pub fn epilogues_due(&self) -> Answer<Vec<Epilogue>> {
        let game = self.game()?;
        let earned = game.haul().into_iter().flat_map(|haul| &haul.gains.epilogues);
        Ok(earned.filter_map(|&id| Epilogue::of(game.content(), id)).collect())
    }

    pub fn epilogue(&self, id: Id<EpilogueDef>) -> Answer<Epilogue> {
        Epilogue::of(self.content()?, id).ok_or_else(|| CallError::missing(format!("epilogue `{id}`")))
    }

    pub fn credits(&self) -> Answer<Credits> {
        Ok(self.visit(None)?.credits())
    }
}
