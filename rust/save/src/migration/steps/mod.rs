//! Every format, and the one step from each to the next. See "Changing a stored type" in docs/saves.md.

mod from_1;

use super::Migration;

pub const FORMAT: u32 = 2;

pub const PRESENT_LAYOUT: &str = include_str!("../../../layouts/format-2.json");

/// From format 1 on.
pub const MIGRATIONS: [Migration; FORMAT as usize - 1] =
    [Migration { layout: include_str!("../../../layouts/format-1.json"), step: from_1::step }];
