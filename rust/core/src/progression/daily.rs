//! One descent for each day, the same for everyone with the same entitlement.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::SeedCode;
use crate::{
    content::*,
    entitlement::Entitlement,
    id::Id,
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

    /// From a date such as `2027-03-01`.
    pub fn parse(date: &str) -> Option<Self> {
        let parts: Vec<u16> = date.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let [year @ 1970..=2148, month @ 1..=12, day @ 1..=31] = parts[..] else { return None };
        if u32::from(day) > days_in(year, month) {
            return None;
        }
        let years = (1970..year).flat_map(|year| (1..=12).map(move |month| days_in(year, month)));
        let months = (1..month).map(|month| days_in(year, month));
        u16::try_from(years.chain(months).sum::<u32>() + u32::from(day) - 1).ok().map(Self)
    }

    pub fn begins(self) -> i64 {
        i64::from(self.0) * SECONDS_A_DAY
    }

    pub fn ends(self) -> i64 {
        self.begins() + SECONDS_A_DAY
    }

    /// Every pairing of world and class comes once, in a shuffled order, before any comes again.
    pub fn descent(self, content: &Content, entitlement: Entitlement) -> Option<Setup> {
        let is_offered = |world: &WorldDef| entitlement.covers(world.demo).is_ok() && self.may_visit(world);
        let worlds = content.worlds.iter().filter(|(_, world)| is_offered(world));
        let classes = content.classes.ids().filter(|&class| entitlement.allows_class(content, class).is_ok());
        let mut pairs: Vec<_> =
            worlds.flat_map(|(world, _)| classes.clone().map(move |class| (world, class))).collect();
        let (day, count) = (u32::from(self.0), pairs.len() as u32);
        CALENDAR.keyed(Stream::Map, &[0, day.checked_div(count)?]).shuffle(&mut pairs);
        let (world, class) = pairs[(day % count) as usize];
        let mut dice = CALENDAR.keyed(Stream::Map, &[1, day]);
        let seed = SeedCode::short_seed(u64::from(dice.bits()) << 32 | u64::from(dice.bits()));
        Some(Setup {
            vows: Vec::from_iter(self.twist(content)),
            ..Setup::expected(content, world, class, seed)
        })
    }

    /// Each comes once, in a shuffled order, before any comes again.
    fn twist(self, content: &Content) -> Option<Id<VowDef>> {
        let mut twists = content.vows_for(VowUse::Twist);
        let (day, count) = (u32::from(self.0), twists.len() as u32);
        CALENDAR.keyed(Stream::Map, &[2, day.checked_div(count)?]).shuffle(&mut twists);
        Some(twists[(day % count) as usize])
    }

    /// A world joins on a stated day, so that adding one moves no daily before it.
    fn may_visit(self, world: &WorldDef) -> bool {
        world.daily_from.as_deref().and_then(Self::parse).is_some_and(|first| first <= self)
    }
}

fn days_in(year: u16, month: u16) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
