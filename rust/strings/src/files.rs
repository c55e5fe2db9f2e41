//! Reads text as people save it, and writes it safely.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::{FileFault, Problem};

/// Every `.po` file, in name order.
pub fn languages(godot: &Path) -> Result<Vec<PathBuf>, FileFault> {
    let folder = godot.join("locale");
    let listed: io::Result<Vec<_>> =
        fs::read_dir(&folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut found =
        listed.map_err(|error| Problem::at(1, format!("cannot read it: {error}")).in_file(&folder))?;
    found.retain(|path| {
        !is_hidden(path) && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("po"))
    });
    found.sort();
    Ok(found)
}

/// Editors and macOS leave copies under such names.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The same whether or not it was saved on Windows.
pub fn read_text(path: &Path) -> Result<String, FileFault> {
    let bytes = fs::read(path).map_err(|error| Problem::at(1, format!("cannot read it: {error}")));
    let text = bytes.and_then(decode).map_err(|problem| problem.in_file(path))?;
    Ok(text.trim_start_matches('\u{feff}').replace('\r', ""))
}

fn decode(bytes: Vec<u8>) -> Result<String, Problem> {
    if matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, 1..=255, ..] | [1..=255, 0, ..]) {
        return Err(Problem::at(1, "this file was saved as UTF-16 (\"Unicode\"); save it again as UTF-8"));
    }
    String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let cause = "this file was saved as ANSI or another old encoding; save it again as UTF-8";
        Problem::at(line_after(sound), cause)
    })
}

/// The number of the line on which `before` ends.
pub fn line_after(before: &[u8]) -> usize {
    before.split(|&byte| byte == b'\n').count()
}

/// By rename, so that a full disk leaves the old file whole.
pub fn replace(path: &Path, text: &str) -> Result<(), FileFault> {
    if fs::read(path).is_ok_and(|present| present == text.as_bytes()) {
        return Ok(());
    }
    let draft = path.with_added_extension("new");
    fs::write(&draft, text).and_then(|()| fs::rename(&draft, path)).map_err(|error| {
        _ = fs::remove_file(&draft);
        Problem::at(1, format!("cannot write it: {error}")).in_file(path)
    })
}
