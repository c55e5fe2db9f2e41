//! The numbers of content, each with its unit and its allowed range.

use alloc::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::geom::{PIXEL, TICKS_PER_SECOND};

macro_rules! units {
    ($(#[doc = $doc:literal] $name:ident($inner:ty) in $low:literal..=$high:literal;)*) => {$(
        #[doc = $doc]
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $inner);

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({
                    "type": "integer",
                    "minimum": $low,
                    "maximum": $high,
                    "description": $doc.trim(),
                    "x-unit": stringify!($name),
                })
            }
        }
    )*};
}

units! {
    /// Ticks, 30 to the second.
    Ticks(u32) in 0..=18_000;
    /// Ticks, 30 to the second, and at least one.
    Period(u32) in 1..=18_000;
    /// Pixels, 16 to the cell.
    Px(i32) in 0..=400;
    /// Pixels forward, or backward when negative.
    Leap(i32) in -200..=200;
    /// Pixels a second.
    Speed(i32) in 0..=400;
    /// Degrees.
    Degrees(i32) in 0..=360;
    /// Percent, at most all.
    Share(i32) in 0..=100;
    /// Percent of the usual amount.
    Percent(i32) in 0..=5000;
    /// Added to a stat; may be negative.
    Bonus(i32) in -100..=1000;
    /// Points of health, damage, coin or experience.
    Amount(i32) in 0..=20_000;
    /// How many.
    Count(u8) in 0..=32;
    /// How many, and at least one.
    Several(u8) in 1..=32;
    /// How likely, against the others in its list.
    Weight(u32) in 1..=1000;
}

impl Px {
    #[inline]
    pub fn units(self) -> i32 {
        self.0 * PIXEL
    }
}

impl Speed {
    #[inline]
    pub fn per_tick(self) -> i32 {
        self.0 * PIXEL / TICKS_PER_SECOND as i32
    }
}

pub(super) fn one() -> Several {
    Several(1)
}

pub(super) fn no_limit() -> Several {
    Several(32)
}

pub(super) fn whole() -> Percent {
    Percent(100)
}

pub(super) fn certain() -> Share {
    Share(100)
}

pub(super) fn usual_weight() -> Weight {
    Weight(10)
}

/// `percent` of `amount`, to the nearest whole.
#[inline]
pub fn percent_of(amount: i32, percent: i32) -> i32 {
    let scaled = (i64::from(amount) * i64::from(percent) + 50).div_euclid(100);
    scaled.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
