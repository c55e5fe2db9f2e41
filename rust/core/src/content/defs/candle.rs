//! The Candle, and the priced choices that its wax pays for.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    /// Wax is counted in ticks. Its name and words are those of the dark that comes when it is out.
    pub struct CandleDef {
        /// What a run begins with, besides the first floor's grant.
        pub starts: Ticks,
        /// Added on coming to a floor that names no `wax` of its own.
        pub grant: Ticks,
        /// With less than this, the light draws in.
        pub low: Period,
        /// How long the dark takes to kill a hero from full health.
        pub kills_in: Period,
        /// It burns on for this long after a foe is hurt, so that hiding saves nothing.
        pub lingers: Ticks,
        /// Paid for taking nothing from an offer.
        pub skip: Ticks,
        /// The price of drawing an offer again.
        pub redraw: Ticks,
        /// On so many floors of a newcomer's run, it does not burn.
        #[serde(default)]
        pub spares: Count,
    }

    /// What a choice costs.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Price {
        /// Taken from the candle.
        pub wax: Ticks,
        /// Of full health. It can never be paid with the last point.
        pub health: Share,
        /// Taken from the run's purse.
        pub coin: Amount,
        /// Poured out of the flask.
        pub draughts: Count,
    }

    /// One of the things that a prop offers. Taking it spends the prop, unless that `sells`.
    pub struct ChoiceDef {
        /// What taking it costs.
        #[serde(default)]
        pub price: Price,
        /// It can be taken only if these hold for the hero.
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
        /// It is not even shown unless these hold, as when an event remembers a `flag`.
        #[serde(default)]
        pub shown_if: Vec<Condition>,
        /// Of a signpost: the door that it opens.
        pub door: Option<SignedDoor>,
        /// Run on the hero.
        #[serde(rename = "do", default)]
        pub effects: Vec<Effect>,
    }
}

impl Id<ChoiceDef> {
    /// Of a choice with a `door`: the flag that its gate waits for.
    pub fn flag(self) -> Id<Flag> {
        Id::new(self.name())
    }
}
