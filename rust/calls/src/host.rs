//! What stands behind one `Game` object of a script.

use hollowdeep_bots::Bot;
use hollowdeep_core::{
    content::Content,
    run::{Run, View},
};
use hollowdeep_save::{Game, Surveyed, Watching};
use hollowdeep_views::save::OpenFault;

use crate::{Answer, CallError, guard::Failures};

#[derive(Default)]
pub struct GameHost {
    pub(crate) failures: Failures,
    pub(crate) opened: Option<Game>,
    pub(crate) content_faults: Vec<String>,
    pub(crate) save_fault: Option<OpenFault>,
    pub(crate) bot: Option<Box<dyn Bot>>,
    pub(crate) replay: Option<Surveyed>,
}

impl GameHost {
    /// A host with the same content and no saves, whose views show a replay.
    pub fn spectator(&self) -> Self {
        let opened =
            self.opened.as_ref().map(|game| Game::new(game.content().clone(), game.entitlement(), 0));
        Self { opened, failures: self.failures.of_spectator(), ..Self::default() }
    }

    pub(crate) fn game(&self) -> Answer<&Game> {
        self.opened.as_ref().ok_or(CallError::NotOpen)
    }

    pub(crate) fn game_mut(&mut self) -> Answer<&mut Game> {
        self.opened.as_mut().ok_or(CallError::NotOpen)
    }

    pub(crate) fn content(&self) -> Answer<&Content> {
        Ok(self.game()?.content())
    }

    /// The run on show: a spectator's replay, or else the player's own.
    pub(crate) fn run(&self) -> Answer<&Run> {
        match self.watching() {
            Some(watching) => Ok(watching.run()),
            None => self.game()?.run().ok_or_else(|| CallError::missing("run")),
        }
    }

    pub(crate) fn view(&self) -> Answer<View<'_>> {
        self.run().map(Run::view)
    }

    pub(crate) fn watching(&self) -> Option<&Watching> {
        if let Some(Surveyed::Wholly(watching)) = &self.replay { Some(watching) } else { None }
    }
}
