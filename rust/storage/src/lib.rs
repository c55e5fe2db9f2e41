//! The player's files beside the save: settings, backups and exports. See docs/backups.md.

#![forbid(unsafe_code)]

mod backups;
mod export;
mod json_file;
mod moving;
mod shared_folder;

pub use self::{
    backups::{Backup, BackupList, FILES_PER_PAGE, PAGE},
    export::{EXPORT_DRAFT, export, export_to_path},
    json_file::{Damage, JsonFile, MOST_JSON_BYTES, Object, Trouble},
    moving::{move_home, move_home_by_steps},
    shared_folder::{SharedFile, shared_files},
};
