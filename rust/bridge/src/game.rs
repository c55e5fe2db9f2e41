//! `Game`, the one class that scripts call. Its methods are spread over the `*_calls` files.

use std::sync::Arc;

use godot::prelude::*;
use hollowdeep_bots::Bot;
use hollowdeep_content::ContentSource;
use hollowdeep_core::{
    content::Content,
    haven::Entitlement,
    run::{Run, View},
};

use crate::guard::Failures;

#[derive(GodotClass, Default)]
#[class(init, base = RefCounted)]
pub struct Game {
    pub(crate) failures: Failures,
    pub(crate) opened: Option<hollowdeep_save::SaveGame>,
    pub(crate) save_fault: Option<hollowdeep_save::OpenError>,
    pub(crate) bot: Option<Box<dyn Bot>>,
    pub(crate) replay: Option<hollowdeep_save::Verification>,
}

fn load_content(folder: &str) -> Result<Content, Vec<String>> {
    let loaded = match folder {
        "" => hollowdeep_content::load(),
        _ => ContentSource::Folder(folder.into()).load(),
    };
    loaded.map_err(|error| error.to_string().lines().map(String::from).collect())
}

#[godot_api]
impl Game {
    /// Must succeed before any other call. Returns the faults of the content, if it has any.
    /// An empty `content_dir` means the content built in. `seed` is used only for a new profile.
    /// Nothing is read from the disk or kept on it until `open_saves`.
    #[func]
    fn open(&mut self, content_dir: GString, demo: bool, seed: i64) -> PackedStringArray {
        self.change(|this| match load_content(&content_dir.to_string()) {
            Ok(content) => {
                let entitlement = if demo { Entitlement::Demo } else { Entitlement::Full };
                this.opened =
                    Some(hollowdeep_save::SaveGame::new(Arc::new(content), entitlement, seed as u64));
                PackedStringArray::new()
            }
            Err(faults) => faults.iter().map(GString::from).collect(),
        })
        .unwrap_or_else(|| [GString::from("The content could not be read.")].into())
    }
}

impl Game {
    pub(crate) fn new_spectator(&self) -> Self {
        let game =
            hollowdeep_save::SaveGame::new(self.game().content().clone(), self.game().entitlement(), 0);
        Self { opened: Some(game), failures: self.failures.of_spectator(), ..Self::default() }
    }

    pub(crate) fn game(&self) -> &hollowdeep_save::SaveGame {
        self.opened.as_ref().expect("Game.open must succeed first")
    }

    pub(crate) fn game_mut(&mut self) -> &mut hollowdeep_save::SaveGame {
        self.opened.as_mut().expect("Game.open must succeed first")
    }

    pub(crate) fn content(&self) -> &Content {
        self.game().content()
    }

    /// The run on show: a spectator's recording, or else the player's own.
    pub(crate) fn run(&self) -> Option<&Run> {
        self.watching().map(hollowdeep_save::Playback::run).or(self.game().run())
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.run().expect("no run has been started").view()
    }
}
