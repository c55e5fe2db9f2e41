//! Keeping the game on disk, and carrying progress between devices.

use std::{io, path::Path, sync::Arc};

use godot::prelude::*;
use hollowdeep_core::{haven::Denial, run::Setup};
use hollowdeep_save::{
    FileError, Folder, ImportError, MOST_FILE_BYTES, OpenError, ProfileSummary, RunKind, StartError,
};
use serde_json::{Value, json};

use crate::{
    game::Game,
    variant::{to_array, to_dictionary},
};

pub(crate) fn start_reason(error: StartError) -> Value {
    match error {
        StartError::RunLive => json!("run_live"),
        StartError::Denied(denial) => json!(denial),
        StartError::Setup(_) => json!(Denial::Unknown),
    }
}

fn import_reason(error: ImportError) -> Value {
    json!(match error {
        ImportError::RunLive => "run_live",
        ImportError::File(FileError::Foreign) => "foreign",
        ImportError::File(FileError::Newer) => "newer",
        ImportError::File(FileError::Migration(_)) => "migration",
        ImportError::File(FileError::Damaged(_)) => "damaged",
    })
}

#[godot_api(secondary)]
impl Game {
    /// Takes up the save in a folder and keeps it there from now on. If false, see `save_fault`.
    #[func]
    fn open_saves(&mut self, data_dir: GString) -> bool {
        let opened = self.change(|this| {
            let (game, folder) = (this.game(), Folder::claim(Path::new(&data_dir.to_string()))?);
            let (rules, seed) = (game.rules().clone(), game.profile().seed);
            *this.game_mut() =
                hollowdeep_save::SaveGame::open(rules, Arc::new(folder), game.entitlement(), seed)?;
            Ok(())
        });
        let failed = || Err(OpenError::Unreadable(io::Error::other("the rules failed on it")));
        self.save_fault = opened.unwrap_or_else(failed).err();
        self.save_fault.is_none()
    }

    /// Why `open_saves` failed: a `type` of `in_use`, `newer`, `migration` or `unreadable`, and any `detail`.
    #[func]
    fn save_fault(&mut self) -> VarDictionary {
        self.read(|this| {
            to_dictionary(this.save_fault.as_ref().map(|fault| match fault {
                OpenError::InUse => json!({ "type": "in_use" }),
                OpenError::Newer => json!({ "type": "newer" }),
                OpenError::Migration(error) => json!({ "type": "migration", "detail": error.to_string() }),
                OpenError::Unreadable(error) => json!({ "type": "unreadable", "detail": error.to_string() }),
            }))
        })
    }

    /// Starts a run in any world owned, in the gear that it expects, which banks nothing. Returns "", or why not.
    #[func]
    fn start_trial(&mut self, world: GString, class: GString, seed: i64) -> GString {
        self.attempt(|game| {
            let content = game.content().clone();
            let ids = content.find(&world.to_string()).ok().zip(content.find(&class.to_string()).ok());
            let (world, class) = ids.ok_or(json!(Denial::Unknown))?;
            game.entitlement().allows_class(&content, class).map_err(|denial| json!(denial))?;
            game.entitlement().allows_world(&content, world).map_err(|denial| json!(denial))?;
            game.start_trial(Setup::expected(&content, world, class, seed as u64)).map_err(start_reason)
        })
    }

    /// Its bits, as `start_run` takes them.
    #[func]
    fn run_seed(&mut self) -> i64 {
        self.read(|this| this.game().run().map_or(0, |run| run.state().setup.seed as i64))
    }

    #[func]
    fn run_banks(&mut self) -> bool {
        self.read(|this| this.game().kind().is_some_and(RunKind::banks))
    }

    /// Whether a run has ended and its end screen has not yet been left.
    #[func]
    fn has_ended_run(&mut self) -> bool {
        self.read(|this| this.game().haul().is_some())
    }

    #[func]
    fn dismiss_ended_run(&mut self) {
        self.change(|this| this.game_mut().put_away_run());
    }

    #[func]
    fn save_if_due(&mut self) {
        self.change(|this| this.game_mut().save_if_due());
    }

    /// Saves, and waits until that is on the disk or has failed.
    #[func]
    fn flush(&mut self) {
        self.change(|this| this.game_mut().flush());
    }

    /// What the player has yet to be told, each with a `type`.
    #[func]
    fn take_notices(&mut self) -> VarArray {
        self.change(|this| {
            this.answer_for_spectators();
            to_array(this.game_mut().take_notices())
        })
        .unwrap_or_default()
    }

    /// The last write failed. It is being tried again.
    #[func]
    fn is_save_failing(&mut self) -> bool {
        self.read(|this| this.game().write_failure().is_some())
    }

    #[func]
    fn export_progress(&mut self) -> PackedByteArray {
        self.read(|this| this.game().export().into())
    }

    /// No more of a chosen file need be read.
    #[func]
    fn most_file_bytes(&mut self) -> i64 {
        self.read(|_| MOST_FILE_BYTES as i64)
    }

    /// A `refusal`, or "" with summaries of the progress `here` and `in_file`.
    #[func]
    fn preview_import(&mut self, file: PackedByteArray) -> VarDictionary {
        self.read(|this| {
            to_dictionary(match this.game().preview_import(file.as_slice()) {
                Ok(in_file) => {
                    json!({ "refusal": "", "here": ProfileSummary::of(this.game().profile()), "in_file": in_file })
                }
                Err(error) => json!({ "refusal": import_reason(error) }),
            })
        })
    }

    /// Returns "", or why not.
    #[func]
    fn import_progress(&mut self, file: PackedByteArray) -> GString {
        self.attempt(|game| game.import(file.as_slice()).map_err(import_reason))
    }

    /// The progress that the last import replaced, as a file to import. Empty if there is none to be had.
    #[func]
    fn latest_backup(&mut self) -> PackedByteArray {
        self.read(|this| this.game().latest_backup().ok().flatten().unwrap_or_default().into())
    }
}
