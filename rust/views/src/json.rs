//! The small JSON files beside the save: the settings, and what is known of the purchase.

use crate::wire::Wire;

/// Why a file, or a part of it, was not taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Damage {
    Unreadable,
    TooLarge,
    NotUtf8,
    CutShort,
    Malformed,
    /// Some keys hold the wrong kind of value. The others were taken.
    Values,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Trouble {
    pub damage: Damage,
    /// The system's reason, the line, or the keys.
    pub detail: String,
    /// The last good copy stood in. If there was none, the defaults did.
    pub has_copy: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Opened {
    /// As JSON, with the keys of the defaults.
    pub values: String,
    pub trouble: Option<Trouble>,
}
