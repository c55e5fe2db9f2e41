//! What the build script decides and writes, apart from it so that a test can compile the result.

use std::path::Path;

use hollowdeep_files::{FolderError, read_content};

pub fn is_embedded(profile: &str, target_os: &str) -> bool {
    // A phone has no checkout to read, whatever the profile.
    profile == "release" || matches!(target_os, "android" | "ios")
}

/// A folder's files as a Rust expression: a slice of (relative name, text).
pub fn listing(folder: &Path) -> Result<String, FolderError> {
    Ok(format!("&{:?}", read_content(folder)?))
}
