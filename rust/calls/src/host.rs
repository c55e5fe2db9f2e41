//! What stands behind one `Game` object of a script.

use std::path::PathBuf;

use hollowdeep_bots::Bot;
use hollowdeep_core::{
    content::{CallingDef, ClassDef, Content, WorldDef},
    id::Id,
    run::{Run, Setup, View},
};
use hollowdeep_save::{Conversions, Loading, Playback, SaveGame};
use hollowdeep_storage::{BackupList, JsonFile};
use hollowdeep_views::{save::OpenFault, scene::Scene};

use crate::{Answer, CallError, device_check::DeviceCheck, guard::Failures, sandbox::Sandbox};

#[derive(Default)]
pub struct GameHost {
    pub(crate) failures: Failures,
    pub(crate) opened: Option<SaveGame>,
    pub(crate) content_faults: Vec<String>,
    pub(crate) save_fault: Option<OpenFault>,
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) backups: Option<BackupList>,
    pub(crate) json: Option<JsonFile>,
    pub(crate) device_check: Option<DeviceCheck>,
    pub(crate) spoils_device_check: bool,
    pub(crate) bot: Option<Box<dyn Bot>>,
    /// The rung and the calling of trials and of the sandbox's runs.
    pub(crate) trial_terms: (u8, Option<Id<CallingDef>>),
    pub(crate) replay: Option<Replay>,
    /// If there is one, the run on show is its own.
    pub(crate) sandbox: Option<Sandbox>,
    /// A spectator's, from the game that made it.
    pub(crate) conversions: Conversions,
}

pub(crate) enum Replay {
    Loading(Box<Loading>),
    Ready(Box<Playback>),
}

impl GameHost {
    /// A host with the same content and no saves, whose views show a replay.
    pub fn spectator(&self) -> Self {
        let Some(game) = &self.opened else {
            return Self { failures: self.failures.of_spectator(), ..Self::default() };
        };
        Self {
            opened: Some(SaveGame::new(game.content().clone(), game.entitlement(), 0)),
            conversions: game.conversions(),
            spoils_device_check: self.spoils_device_check,
            failures: self.failures.of_spectator(),
            ..Self::default()
        }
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

    pub(crate) fn run(&self) -> Answer<&Run> {
        let run = match &self.sandbox {
            Some(sandbox) => sandbox.run.as_ref(),
            None => self.game()?.run(),
        };
        run.ok_or_else(|| CallError::missing("run"))
    }

    pub(crate) fn view(&self) -> Answer<View<'_>> {
        self.run().map(Run::view)
    }

    /// In the gear that the world expects. Another class's calling is left out.
    pub(crate) fn trial_setup(&self, world: Id<WorldDef>, class: Id<ClassDef>, seed: i64) -> Answer<Setup> {
        let (content, (rung, calling)) = (self.content()?, self.trial_terms);
        let calling = calling.filter(|&id| content.get(id).is_some_and(|def| def.class == class));
        let setup = Setup { calling, ..Setup::expected(content, world, class, seed as u64) };
        Ok(setup.on_rung(content, rung.min(content.top_rung())))
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        if let Some(Replay::Ready(playback)) = &self.replay { Some(playback) } else { None }
    }

    /// What a spectator is shown in place of a run.
    pub(crate) fn scene(&self) -> Option<&Scene> {
        self.playback().map(Playback::scene)
    }
}
