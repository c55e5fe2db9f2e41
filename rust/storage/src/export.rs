//! Writing a file where the player chose. What was there stays whole until its successor is safe.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{self, Path},
};

use hollowdeep_save::{Disk, Folder};

/// Always the same, so that one left by a kill goes with the next export.
pub const EXPORT_DRAFT: &str = "hollowdeep-export.tmp";

/// After an error the file of that name is as it was.
pub fn export(disk: &dyn Disk, name: &str, bytes: &[u8]) -> io::Result<()> {
    if let Err(error) = draft(disk, bytes).and_then(|()| disk.rename(EXPORT_DRAFT, name)) {
        _ = disk.remove(EXPORT_DRAFT);
        return Err(error);
    }
    // Some cards and shares cannot sync a folder. The file is in place, and a crash leaves it or the earlier one.
    _ = disk.sync_names();
    Ok(())
}

pub fn export_to_path(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link, and the file behind it is replaced.
    let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let earlier = fs::metadata(&path).ok();
    // A rename would replace a device or a write-protected file without asking.
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file() || earlier.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let name = path.file_name().and_then(|name| name.to_str()).filter(|&name| name != EXPORT_DRAFT);
    let (folder, name) = path.parent().zip(name).ok_or(ErrorKind::InvalidFilename)?;
    export(&Folder::unclaimed(folder), name, bytes)?;
    if let Some(earlier) = earlier {
        // Not every file system has them.
        _ = fs::set_permissions(&path, earlier.permissions());
    }
    Ok(())
}

fn draft(disk: &dyn Disk, bytes: &[u8]) -> io::Result<()> {
    disk.write(EXPORT_DRAFT, bytes)?;
    disk.sync(EXPORT_DRAFT)?;
    if disk.read(EXPORT_DRAFT)? == bytes {
        Ok(())
    } else {
        Err(io::Error::new(ErrorKind::InvalidData, "it did not read back as it was written"))
    }
}
