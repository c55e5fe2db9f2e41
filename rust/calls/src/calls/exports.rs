//! Writing a file where the player chose.

use std::io::ErrorKind;

use hollowdeep_storage::export_to_path;
use hollowdeep_views::{export::Fault, wire::Bytes};
use hollowdeep_wire_macros::calls;

use crate::{Answer, GameHost};

#[calls]
impl GameHost {
    /// A file that is at `path` stays whole until the new one is safe.
    pub fn export_file(&self, path: String, bytes: Bytes) -> Answer<Option<Fault>> {
        Ok(export_to_path(path.as_ref(), &bytes.0).err().map(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Fault::Full,
            _ => Fault::Unwritable,
        }))
    }
}
