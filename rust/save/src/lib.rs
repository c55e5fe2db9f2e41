//! What a player has: a profile and at most one run, changed and stored together. See docs/saves.md.

mod check;
mod disk;
mod envelope;
mod errors;
mod game;
mod id_repair;
mod load;
mod migration;
mod playback;
mod playing;
mod reading;
mod recording;
mod replay;
mod retired;
mod rulebook;
mod store;
mod stored;
mod transfer;
mod writer;

pub use self::{
    disk::{Disk, Folder},
    envelope::{Envelope, FileKind, MOST_FILE_BYTES, seal, seal_as, unseal},
    errors::{FileError, ImportError, MigrationError, Notice, OpenError, ReplayError, StartError},
    game::SaveGame,
    migration::{FORMAT, MIGRATIONS, MOST_TREE_VALUES, Migration, PRESENT_LAYOUT, StepResult, Tree},
    playback::{Playback, ReplayVerifier, Verification},
    reading::{Contents, StoredFile},
    recording::{Journal, MOST_COMMANDS, Recording, RecordingOrigin},
    replay::replay,
    retired::Retired,
    rulebook::Rulebook,
    store::{CURRENT, PREVIOUS},
    stored::{Checkpoint, MOST_SINCE_CHECKPOINT, RunKind, StoredProfile, StoredRun},
    transfer::ProfileSummary,
};
