//! The earlier profiles that can be brought back.

use crate::{save::Progress, wire::Wire};

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Backup {
    /// For `backup_file`.
    pub name: String,
    /// In Unix time.
    pub written: Option<i64>,
    /// By an import or a restore. Any other is a save that was set aside.
    pub was_replaced: bool,
    /// It holds the very profile that is in use.
    pub is_present: bool,
    pub progress: Progress,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Wire)]
pub struct Page {
    pub backups: Vec<Backup>,
    pub has_more: bool,
    /// The folder could not be listed.
    pub is_unreadable: bool,
}
