//! What a player has: a profile and at most one run, changed and stored together. See docs/saves.md.

mod check;
mod conversion;
mod disk;
mod envelope;
mod errors;
mod game;
mod id_repair;
mod load;
mod log;
mod logged;
mod logger;
mod migration;
mod packing;
mod playback;
mod playing;
mod reading;
mod recording;
mod replay;
mod retired;
mod rulebook;
mod run_file;
mod shelf;
mod store;
mod stored;
mod transfer;
mod writer;

pub use self::{
    disk::{Disk, Folder, LogDisk},
    envelope::{Envelope, FileKind, MOST_FILE_BYTES, seal, seal_as, unseal},
    errors::{FileError, ImportError, MigrationError, Notice, OpenError, ReplayError, StartError},
    game::SaveGame,
    log::{LogMark, LogRecord, MOST_LOG_BYTES},
    migration::{FORMAT, MIGRATIONS, MOST_TREE_VALUES, Migration, PRESENT_LAYOUT, StepResult, Tree},
    playback::{Loading, Playback},
    reading::{Contents, StoredFile},
    recording::{Journal, MOST_COMMANDS, Recording, RecordingOrigin},
    replay::{Review, replay, review},
    retired::Retired,
    rulebook::Rulebook,
    run_file::RunFile,
    shelf::Conversions,
    store::{CURRENT, PREVIOUS},
    stored::{MOST_SINCE_CHECKPOINT, RunKind, StoredProfile, StoredRun},
    transfer::{ProfileSummary, to_file as export},
};
