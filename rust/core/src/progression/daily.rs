//! One descent for each day, the same for everyone with the same entitlement.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::SeedCode;
use crate::{
    content::*,
    entitlement::Entitlement,
    rng::{FloorSeed, Stream},
    state::Setup,
};

const SECONDS_A_DAY: i64 = 24 * 60 * 60;
/// No floor is this deep, so no run draws from these streams.
const CALENDAR: FloorSeed = FloorSeed { seed: 0, depth: u8::MAX, way: 0 };

/// Days since 1 January 1970, in UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    /// A clock that is set before 1970, or after 2149, gives the nearest day that there is.
    pub fn at(unix_seconds: i64) -> Self {
        Self((unix_seconds / SECONDS_A_DAY).clamp(0, u16::MAX.into()) as u16)
    }

    pub fn begins(self) -> i64 {
        i64::from(self.0) * SECONDS_A_DAY
    }

    pub fn ends(self) -> i64 {
        self.begins() + SECONDS_A_DAY
    }

    /// Every pairing of world and class comes once, in a shuffled order, before any comes again.
    pub fn descent(self, content: &Content, entitlement: Entitlement) -> Option<Setup> {
        let worlds = content.worlds.iter().filter(|(_, world)| entitlement.covers(world.demo).is_ok());
        let classes = content.classes.ids().filter(|&class| entitlement.allows_class(content, class).is_ok());
        let mut pairs: Vec<_> =
            worlds.flat_map(|(world, _)| classes.clone().map(move |class| (world, class))).collect();
        let (day, count) = (u32::from(self.0), pairs.len() as u32);
        CALENDAR.keyed(Stream::Map, &[0, day.checked_div(count)?]).shuffle(&mut pairs);
        let (world, class) = pairs[(day % count) as usize];
        let mut dice = CALENDAR.keyed(Stream::Map, &[1, day]);
        let seed = SeedCode::short_seed(u64::from(dice.bits()) << 32 | u64::from(dice.bits()));
        Some(Setup::expected(content, world, class, seed))
    }
}
