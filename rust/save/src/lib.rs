//! What a player has: a profile and at most one run, changed and stored together. See docs/saves.md.

mod check;
mod disk;
mod envelope;
mod fault;
mod formats;
mod game;
mod load;
mod migrate;
mod playing;
mod recording;
mod retired;
mod rulebook;
mod store;
mod stored;
mod transfer;
mod watching;
mod writer;

pub use self::{
    disk::{Disk, Folder},
    envelope::{FileKind, MOST_FILE_BYTES, Section, seal, unseal},
    fault::{ImportError, Notice, OpenError, ReadError, ReplayError, StartError},
    formats::FORMAT,
    game::Game,
    recording::{Journal, MOST_COMMANDS, Origin, Recording, replay},
    retired::Retired,
    rulebook::Rulebook,
    store::{CURRENT, PREVIOUS},
    stored::{Checkpoint, Kind, MOST_SINCE_CHECKPOINT, StoredProfile, StoredRun},
    transfer::Summary,
    watching::{Survey, Surveyed, Watching},
};
