//! Reads a source file, and says what is wrong with one.

use std::{fmt::Display, fs, path::Path};

use serde::de::DeserializeOwned;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

pub type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    pub(crate) fn new(file: &Path, cause: impl Display) -> Self {
        Self(format!("{}: {cause}", file.display()))
    }

    pub(crate) fn at_line(file: &Path, line: usize, cause: impl Display) -> Self {
        Self(format!("{}:{line}: {cause}", file.display()))
    }
}

/// With no byte-order mark, and Unix line ends.
pub fn read_text(file: &Path) -> Result<String> {
    let bytes = fs::read(file).map_err(|cause| Fault::new(file, cause))?;
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| Fault::new(file, "this is not UTF-8; save it again with that encoding"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

pub fn read_toml<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let text = read_text(file)?;
    toml::from_str(&text).map_err(|error| {
        let before = &text[..error.span().map_or(0, |span| span.start)];
        Fault::at_line(file, before.split('\n').count(), error.message())
    })
}

/// The name of a table becomes the name of a file.
pub fn check_name(name: &str) -> std::result::Result<(), String> {
    let is_plain = name.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    if is_plain && !name.is_empty() { Ok(()) } else { Err("a name has only a-z, 0-9 and _".into()) }
}
