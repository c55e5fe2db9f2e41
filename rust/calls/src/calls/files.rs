//! The folder that the player can reach from outside the game. It needs no content and no save.

use std::time::UNIX_EPOCH;

use hollowdeep_save::FileKind;
use hollowdeep_storage as storage;
use hollowdeep_views::files::*;
use hollowdeep_wire_macros::calls;

use crate::{Answer, GameHost};

fn shared_file(storage::SharedFile { name, written }: storage::SharedFile) -> SharedFile {
    let written = written.and_then(|time| time.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok());
    SharedFile { name, written }
}

#[calls]
impl GameHost {
    /// Makes `home`, and moves the game's own files there, unless it exists. Gives the system's reason if
    /// it could not, or "". Nothing may be opened in `home` until it has succeeded.
    pub fn move_home(&self, shared: String, home: String) -> Answer<String> {
        let moved = storage::move_home(shared.as_ref(), home.as_ref());
        Ok(moved.err().map(|error| error.to_string()).unwrap_or_default())
    }

    /// The replays in a folder, or else the exported progress, and any file with that extension; newest first.
    pub fn shared_files(&self, folder: String, are_replays: bool, extension: String) -> Answer<Listing> {
        let kind = if are_replays { FileKind::Recording } else { FileKind::Progress };
        Ok(match storage::shared_files(folder.as_ref(), kind, &extension) {
            Ok(files) => {
                Listing { files: files.into_iter().map(shared_file).collect(), is_unreadable: false }
            }
            Err(_) => Listing { files: Vec::new(), is_unreadable: true },
        })
    }
}
