//! Watching a recording. A spectator is a second `Game` with no folder, whose views show the recording.

use godot::prelude::*;
use hollowdeep_core::geom::TICKS_PER_SECOND;
use hollowdeep_save::{FileError, Playback, ReplayError, ReplayVerifier, Verification};
use serde_json::json;

use crate::{
    game::Game,
    variant::{to_array, to_dictionary, to_reason},
};

fn replay_reason(error: ReplayError) -> &'static str {
    match error {
        ReplayError::File(FileError::Foreign) | ReplayError::NoRun => "foreign",
        ReplayError::File(FileError::Newer) => "newer",
        ReplayError::File(FileError::Damaged(_)) | ReplayError::Diverged(_) => "damaged",
        ReplayError::File(FileError::Migration(_)) => "migration",
        ReplayError::OtherRules => "other_rules",
    }
}

impl Game {
    pub(crate) fn watching(&self) -> Option<&Playback> {
        if let Some(Verification::Verified(watching)) = &self.replay { Some(watching) } else { None }
    }

    fn watching_mut(&mut self) -> Option<&mut Playback> {
        if let Some(Verification::Verified(watching)) = &mut self.replay { Some(watching) } else { None }
    }
}

#[godot_api(secondary)]
impl Game {
    /// The file of the run that this game holds, or no bytes.
    #[func]
    fn own_replay(&mut self) -> PackedByteArray {
        self.read(|this| {
            this.game().recording().map(|recording| recording.to_file()).unwrap_or_default().into()
        })
    }

    /// The file of a finished run, or no bytes if it is no longer to be had.
    #[func]
    fn stored_replay(&mut self, recording: u32) -> PackedByteArray {
        self.read(|this| this.game().stored_recording(recording).ok().flatten().unwrap_or_default().into())
    }

    #[func]
    fn spectator(&mut self) -> Gd<Game> {
        self.read(|this| Gd::from_object(this.new_spectator()))
    }

    /// For a spectator. Returns "", or why the file cannot be watched. `survey_replay` comes next.
    #[func]
    fn open_replay(&mut self, file: PackedByteArray) -> GString {
        self.change(|this| {
            let survey = ReplayVerifier::new(this.game().rules(), file.as_slice());
            to_reason(
                survey
                    .map(|survey| this.replay = Some(Verification::Unfinished(survey)))
                    .map_err(replay_reason),
            )
        })
        .unwrap_or_else(|| "damaged".into())
    }

    /// Proves some more commands. Gives a `refusal`, the `progress`, and whether it `is_ready` to watch.
    #[func]
    fn survey_replay(&mut self, most_commands: u32) -> VarDictionary {
        self.change(|this| {
            let surveyed = match this.replay.take() {
                Some(Verification::Unfinished(survey)) => survey.advance(most_commands as usize),
                other => other.ok_or(ReplayError::NoRun),
            };
            let refusal =
                surveyed.map(|surveyed| this.replay = Some(surveyed)).err().map_or("", replay_reason);
            let progress = if let Some(Verification::Unfinished(survey)) = &this.replay {
                survey.progress()
            } else {
                1.0
            };
            to_dictionary(
                json!({ "refusal": refusal, "progress": progress, "is_ready": this.watching().is_some() }),
            )
        })
        .unwrap_or_else(|| to_dictionary(json!({ "refusal": "damaged", "progress": 1.0, "is_ready": false })))
    }

    /// Its `floors`, each a `depth` and the `tick` of arrival, its `last_tick`, and `ticks_per_second`.
    #[func]
    fn replay_outline(&mut self) -> VarDictionary {
        self.read(|this| {
            to_dictionary(this.watching().map(|watching| {
                let floors =
                    watching.floors().iter().map(|(depth, tick)| json!({ "depth": depth, "tick": tick }));
                json!({
                    "floors": floors.collect::<Vec<_>>(),
                    "last_tick": watching.last_tick(),
                    "ticks_per_second": TICKS_PER_SECOND,
                })
            }))
        })
    }

    /// Plays the next command, and returns its events.
    #[func]
    fn replay_step(&mut self) -> VarArray {
        self.change(|this| to_array(this.watching_mut().map(Playback::step))).unwrap_or_default()
    }

    #[func]
    fn replay_seek(&mut self, tick: u32) {
        self.change(|this| this.watching_mut().into_iter().for_each(|watching| watching.seek(tick)));
    }

    #[func]
    fn is_replay_over(&mut self) -> bool {
        self.read(|this| this.watching().is_none_or(Playback::is_over))
    }
}
