//! What came of writing a file where the player chose.

use crate::wire::Wire;

/// Why it was not written. A file that was there is as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Fault {
    Full,
    Unwritable,
    /// The call itself failed.
    Failed,
}
