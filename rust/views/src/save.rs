//! What the player is told of saves, progress files and replays.

use crate::wire::Wire;

/// Why the save folder cannot be used. Nothing in it has been changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum OpenCause {
    InUse,
    Newer,
    /// A step from its format to today's failed.
    Unconverted,
    Unreadable,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct OpenFault {
    pub cause: OpenCause,
    /// In English, from the system or the step.
    pub detail: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum NoticeKind {
    Updated,
    BroughtHome,
    FellBack,
    RunSetAside,
    ProfileSetAside,
    OtherProgressKept,
    Diverged,
    RolledBack,
}

/// Something that happened to the player's progress.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Notice {
    pub kind: NoticeKind,
    /// For the log.
    pub detail: String,
}

/// Why a file of progress is not taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum ImportFault {
    RunLive,
    Foreign,
    Newer,
    Damaged,
    Unconverted,
    /// The call itself failed.
    Failed,
}

/// Enough of a profile to tell it from another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Progress {
    pub runs: u32,
    pub wins: u32,
    pub coin: u32,
    pub gear: usize,
    pub traits: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct ImportPreview {
    pub fault: Option<ImportFault>,
    pub here: Progress,
    /// Unless there is a fault.
    pub in_file: Option<Progress>,
}

/// Why a replay cannot be watched.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum ReplayFault {
    Foreign,
    Newer,
    Damaged,
    Unconverted,
    NoFilm,
    /// The call itself failed.
    Failed,
}

/// How far a replay has been made ready.
#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub struct ReplayCheck {
    pub fault: Option<ReplayFault>,
    /// From 0 to 1.
    pub progress: f32,
    pub is_ready: bool,
}

/// The tick on which a floor was reached.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Arrival {
    pub depth: u8,
    pub tick: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct ReplayOutline {
    pub floors: Vec<Arrival>,
    pub last_tick: u32,
}
