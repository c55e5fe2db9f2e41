//! The daily descent, seed codes, records, vows and feats.

use hollowdeep_core::{
    content::{ClassDef, FeatDef, VowDef},
    id::Id,
    progression::{Day, Edition, Mode, SeedCode},
    run::State,
};
use hollowdeep_save::{RunKind, SaveGame};
use hollowdeep_views::{
    command::Refusal,
    record::{Book, CodeReading, Daily, Honours, Terms, Vows},
};
use hollowdeep_wire_macros::calls;

use super::start_refusal;
use crate::{Answer, CallError, GameHost};

/// A live run that the records will hear of.
fn under_way(game: &SaveGame) -> Option<(Mode, &State)> {
    if !game.is_running() {
        return None;
    }
    Some((game.kind()?.mode()?, game.run()?.state()))
}

#[calls]
impl GameHost {
    /// `now` is Unix time.
    pub fn daily(&self, now: i64) -> Answer<Daily> {
        let game = self.game()?;
        Daily::of(game.content(), game.profile(), game.entitlement(), now)
            .ok_or_else(|| CallError::missing("world and class for a daily descent"))
    }

    pub fn start_daily(&mut self, now: i64) -> Answer<Option<Refusal>> {
        Ok(start_refusal(self.game_mut()?.start_daily(Day::at(now))))
    }

    pub fn read_code(&self, text: String) -> Answer<CodeReading> {
        let game = self.game()?;
        Ok(CodeReading::of(game.content(), game.profile(), game.entitlement(), &text))
    }

    pub fn start_seeded(&mut self, text: String, class_id: Id<ClassDef>) -> Answer<Option<Refusal>> {
        let game = self.game_mut()?;
        let Ok(code) = SeedCode::read(game.content(), &text) else { return Ok(Some(Refusal::Unknown)) };
        Ok(start_refusal(game.start_seeded(code, class_id)))
    }

    pub fn run_terms(&self) -> Answer<Terms> {
        let game = self.game()?;
        let (setup, mode) = (&self.run()?.state().setup, game.kind().and_then(RunKind::mode));
        let edition = match mode {
            Some(_) => game.profile().records.latest_edition,
            // A trial leaves no mark on the profile.
            None => Edition::of(game.content(), setup.world),
        };
        Ok(Terms::of(game.content(), setup, edition, mode))
    }

    pub fn honours(&self) -> Answer<Honours> {
        self.game()?.haul().map(Honours::from).ok_or_else(|| CallError::missing("run that has ended"))
    }

    pub fn vows(&self) -> Answer<Vows> {
        let game = self.game()?;
        Ok(Vows::of(game.content(), game.profile()))
    }

    pub fn swear(&mut self, vow: Id<VowDef>, is_sworn: bool) -> Answer<Option<Refusal>> {
        Ok(Refusal::of(self.game_mut()?.swear(vow, is_sworn)))
    }

    pub fn book(&self) -> Answer<Book> {
        let game = self.game()?;
        Ok(Book::of(game.content(), game.profile(), game.entitlement(), under_way(game)))
    }

    /// The feats that the live run has earned so far.
    pub fn feats_reached(&self) -> Answer<Vec<Id<FeatDef>>> {
        let game = self.game()?;
        let Some((mode, run)) = under_way(game) else { return Ok(Vec::new()) };
        Ok(game.profile().feats_reached(game.content(), mode, run))
    }
}
