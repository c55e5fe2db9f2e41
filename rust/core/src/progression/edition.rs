//! Which floors a world's seeds give, as a number small enough for a seed code.

use serde::{Deserialize, Serialize};

/// Editions are only the same or not: they have no order. The default is that of the first release.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition(pub u16);

impl Edition {
    /// As many as two letters of a code can tell apart.
    pub const COUNT: u16 = 1024;
}
