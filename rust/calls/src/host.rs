//! What stands behind one `Game` object of a script.

use hollowdeep_bots::Bot;
use hollowdeep_core::{
    content::Content,
    run::{Run, View},
};
use hollowdeep_save::{Playback, SaveGame, Verification};
use hollowdeep_views::save::OpenFault;

use crate::{Answer, CallError, guard::Failures};

#[derive(Default)]
pub struct GameHost {
    pub(crate) failures: Failures,
    pub(crate) opened: Option<SaveGame>,
    pub(crate) content_faults: Vec<String>,
    pub(crate) save_fault: Option<OpenFault>,
    pub(crate) bot: Option<Box<dyn Bot>>,
    pub(crate) replay: Option<Verification>,
}

impl GameHost {
    /// A host with the same content and no saves, whose views show a replay.
    pub fn spectator(&self) -> Self {
        let opened =
            self.opened.as_ref().map(|game| SaveGame::new(game.content().clone(), game.entitlement(), 0));
        Self { opened, failures: self.failures.of_spectator(), ..Self::default() }
    }

    pub(crate) fn game(&self) -> Answer<&SaveGame> {
        self.opened.as_ref().ok_or(CallError::NotOpen)
    }

    pub(crate) fn game_mut(&mut self) -> Answer<&mut SaveGame> {
        self.opened.as_mut().ok_or(CallError::NotOpen)
    }

    pub(crate) fn content(&self) -> Answer<&Content> {
        Ok(self.game()?.content())
    }

    /// The run on show: a spectator's replay, or else the player's own.
    pub(crate) fn run(&self) -> Answer<&Run> {
        match self.playback() {
            Some(playback) => Ok(playback.run()),
            None => self.game()?.run().ok_or_else(|| CallError::missing("run")),
        }
    }

    pub(crate) fn view(&self) -> Answer<View<'_>> {
        self.run().map(Run::view)
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        if let Some(Verification::Verified(playback)) = &self.replay { Some(playback) } else { None }
    }
}
