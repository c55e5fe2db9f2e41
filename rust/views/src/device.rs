//! The library's part of the device check.

use crate::wire::Wire;

/// What one check came to.
#[derive(Debug, Clone, Default, PartialEq, Eq, Wire)]
pub struct Finding {
    /// In English. Empty if it passed.
    pub fault: String,
    /// Of the rules, played.
    pub ticks: u32,
    pub milliseconds: u32,
}

/// Each finding is absent until its check is over. They come in this order.
#[derive(Debug, Clone, Default, PartialEq, Wire)]
pub struct Checks {
    /// From 0 to 1.
    pub goldens_done: f32,
    pub goldens: Option<Finding>,
    pub save: Option<Finding>,
    /// Of bringing a hero to a boss. The fight itself is timed as it is drawn.
    pub boss: Option<Finding>,
}
