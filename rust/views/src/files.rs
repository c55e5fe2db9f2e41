//! The folder that the player can reach from outside the game.

use crate::wire::Wire;

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct SharedFile {
    pub name: String,
    /// In Unix time.
    pub written: Option<i64>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Wire)]
pub struct Listing {
    pub files: Vec<SharedFile>,
    /// The folder could not be listed.
    pub is_unreadable: bool,
}
