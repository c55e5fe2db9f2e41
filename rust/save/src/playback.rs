//! A film played for the eye. It holds no profile and runs no rules, so it can change nothing.

use std::{mem, sync::Arc};

use hollowdeep_core::content::Key;
use hollowdeep_film::{Cast, Film, FilmError, Player};
use hollowdeep_views::{event::RunEvent, scene::Scene};

use crate::{
    conversion::Conversion,
    envelope::MOST_FILE_BYTES,
    errors::{FileError, ReplayError},
    rulebook::Rulebook,
    run_file::RunFile,
    shelf::Conversions,
};

/// A recording on its way to being watched. Only what was played in format 1 takes any time.
pub struct Loading {
    rules: Arc<Rulebook>,
    run: RunFile,
    conversion: Option<Conversion>,
}

impl Loading {
    pub fn new(rules: &Arc<Rulebook>, file: &[u8], kept: &Conversions) -> Result<Self, ReplayError> {
        Ok(Self::of(rules, RunFile::read(rules.migrations, file)?, kept))
    }

    pub(crate) fn of(rules: &Arc<Rulebook>, run: RunFile, kept: &Conversions) -> Self {
        let mut loading = Self { rules: rules.clone(), run, conversion: None };
        if let Some(old) = &loading.run.unfilmed_start {
            match kept.find(rules.migrations, old) {
                Some(start) => loading.join(start),
                None => {
                    loading.conversion = Some(Conversion::start(rules.migrations, old.clone(), kept.clone()))
                }
            }
        }
        loading
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.conversion.as_ref().map_or(1.0, Conversion::progress)
    }

    /// Whether [`Loading::finish`] would not wait.
    pub fn is_done(&self) -> bool {
        self.conversion.as_ref().is_none_or(Conversion::is_done)
    }

    pub fn finish(mut self) -> Result<Playback, ReplayError> {
        match self.conversion.take().map(Conversion::finish) {
            Some(Ok(start)) => self.join(start),
            Some(Err(error)) if self.run.film.is_empty() => return Err(error),
            // The rest can be watched without its start, which stays in the file.
            Some(Err(_)) | None => {}
        }
        let Self { rules, run, conversion: _ } = self;
        if run.film.is_empty() {
            return Err(ReplayError::NoFilm);
        }
        let player =
            with_cast(&rules, |cast| Player::new(run.film.clone(), cast)).map_err(FileError::from)?;
        Ok(Playback { rules, run, player, has_jumped: false })
    }

    fn join(&mut self, start: Film) {
        self.run.film = start.followed_by(mem::take(&mut self.run.film));
        self.run.unfilmed_start = None;
    }
}

fn with_cast<T>(rules: &Rulebook, play: impl FnOnce(&Cast) -> T) -> T {
    let content = rules.content();
    play(&Cast { content, heir: &|key: Key| rules.retired.heir(content, key) })
}

pub struct Playback {
    rules: Arc<Rulebook>,
    run: RunFile,
    player: Player,
    has_jumped: bool,
}

impl Playback {
    pub fn scene(&self) -> &Scene {
        self.player.scene()
    }

    pub fn film(&self) -> &Film {
        self.player.film()
    }

    /// With all of its film, so that whoever is given it need convert nothing. `None` if that is too large.
    pub fn to_file(&self) -> Option<Vec<u8>> {
        self.run.fits(MOST_FILE_BYTES).then(|| self.run.to_file())
    }

    pub fn is_over(&self) -> bool {
        self.player.is_over()
    }

    /// Whether the last step passed over lost film, so that its scene does not follow from the one before.
    pub fn has_jumped(&self) -> bool {
        self.has_jumped
    }

    /// Goes to the next scene. After an error the scene is as it was, and the next step goes past the damage.
    pub fn step(&mut self) -> Result<(), FilmError> {
        let floor = |scene: &Scene| (scene.action.setting, scene.action.status.depth, scene.ground.size);
        let (tick, before) = (self.scene().action.frame.tick, floor(self.scene()));
        let stepped = with_cast(&self.rules, |cast| self.player.step(cast));
        let scene = self.player.scene();
        let has_descended =
            scene.action.events.iter().any(|event| matches!(event, RunEvent::FloorEntered { .. }));
        self.has_jumped =
            scene.action.frame.tick.abs_diff(tick) > 1 || floor(scene) != before && !has_descended;
        stepped
    }

    pub fn seek(&mut self, tick: u32) -> Result<(), FilmError> {
        with_cast(&self.rules, |cast| self.player.seek(tick, cast))
    }
}
