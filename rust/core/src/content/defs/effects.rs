//! The vocabulary of what can happen.
//!
//! Effects run with an owner (who caused them), a target, a place and a direction.

use alloc::vec::Vec;

use super::*;
use crate::id::{Id, IdKind};

/// Run state that opens gates. Flags need no table: setting one names it.
pub enum Flag {}

impl IdKind for Flag {
    const KEY: &'static str = "flag";
}

content_types! {
    // A new verb is run in `sim/effects.rs`, and described in `effect_traits.rs`.
    pub enum Effect {
        /// Hurts the target, scaled by the owner's damage.
        Damage(Amount),
        /// Hurts the target by a percent of the hero's weapon. It can be critical, and counts as a `hit`.
        Weapon(Percent),
        /// Heals the target by points.
        Heal(Amount),
        /// Heals the target by a percent of its full health.
        Mend(Share),
        /// Raises the target's shield, which takes damage before health does, to at least this.
        Shield(Amount),
        /// Gives the target a status, or lengthens it to this.
        Inflict {
            status: Status,
            ticks: Period,
            /// Added to those that it has, if the status stacks.
            #[serde(default)]
            stacks: Count,
        },
        /// Gives the target's stacks of a status to the owner's foes near it. The target may be dead.
        Spread { status: Status, within: Px, ticks: Period },
        /// Ends a status on the target.
        Cure(Status),
        /// Brings the target's attacks this much nearer to being ready.
        Provoke(Period),
        /// Knocks the target away from the place. One that the hero's side drives hard into a wall is slammed.
        Push(Px),
        /// Drags the target toward the place.
        Pull(Px),
        /// The owner darts along the direction. The hero darts along the last steer.
        Dash(Leap),
        /// Like `dash`, but in no time.
        Blink(Leap),
        /// Lays an attack's shape at the place, whatever its range; it lands after its wind-up.
        Cast(Id<AttackDef>),
        /// Looses shots from the place.
        Shoot {
            shot: Id<ShotDef>,
            #[serde(default = "one")]
            count: Several,
            /// Between one shot and the next.
            #[serde(default)]
            spread: Degrees,
            /// Aims where the target is going.
            #[serde(default)]
            lead: bool,
        },
        /// Leaves a zone at the place.
        Zone(Id<ZoneDef>),
        /// Raises monsters on the owner's side near the place. They give no experience or loot.
        Summon {
            monster: Id<MonsterDef>,
            #[serde(default = "one")]
            count: Several,
            /// Of their usual damage.
            #[serde(default = "whole")]
            power: Percent,
        },
        /// The hero's weapon strikes again, turned by so many degrees.
        Again {
            power: Percent,
            #[serde(default)]
            turn: Degrees,
        },
        /// Sets off the hero's `hit` triggers on the target, with no damage.
        AsHit,
        /// Covers bare floor round the place for a while.
        Spill { terrain: Terrain, radius: Px, ticks: Period },
        /// Recharges the hero's ability by a percent.
        Recharge(Share),
        /// Heats the hero, or cools when negative. At 100 the hero overheats and drops to 0.
        Heat(Bonus),
        /// Refills draughts of the flask.
        Refill(Several),
        /// Adds to the hero's candle.
        Wax(Period),
        /// Adds to one of the hero's counters.
        Store {
            keyword: Id<KeywordDef>,
            #[serde(default = "one")]
            stacks: Several,
        },
        /// Empties one of the hero's counters, which is a `spend` moment if it held any.
        Spend(Id<KeywordDef>),
        Experience(Amount),
        /// Rolls a loot table at the place.
        Drop(Id<LootDef>),
        /// Blesses the hero for the rest of the run.
        Bless(Id<BlessingDef>),
        /// Sets a flag, which opens this floor's gates that wait for it.
        Flag(Id<Flag>),
        /// Adds a page to the Codex.
        Page(Id<PageDef>),
        /// Maps the whole floor, hidden rooms too.
        Reveal,
        /// Offers a choice of charms.
        Charm,
        /// Offers the class's paths, or curses.
        Offer(RareOffer),
        /// The owner, if a monster, dies.
        Perish,
        /// Wins the run.
        Win,
        /// Runs effects with the owner as the target, at the owner's feet.
        Own(Vec<Effect>),
        /// Runs one of these, at random.
        OneOf(Vec<Effect>),
        /// Runs effects with their damage multiplied by a tally, unless that is 0.
        Per {
            of: Tally,
            #[serde(default = "no_limit")]
            most: Several,
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Jumps from the target to the nearest foe that fits, and on from there, running effects on each.
        Chain {
            jumps: Several,
            within: Px,
            #[serde(rename = "if", default)]
            conditions: Vec<Condition>,
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Runs effects on one foe in sight of the owner, at its feet. The player's chosen target comes first.
        Pick {
            #[serde(default)]
            foe: Preference,
            within: Px,
            #[serde(rename = "if", default)]
            conditions: Vec<Condition>,
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Uses up the hero's zones of a keyword near the place, and runs effects where each lay.
        Consume {
            keyword: Id<KeywordDef>,
            within: Px,
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Runs effects on the foes in the shape that was dodged, or that the slain was winding up.
        TurnShape(Vec<Effect>),
        /// Runs effects if all the conditions hold.
        When {
            #[serde(rename = "if", default)]
            conditions: Vec<Condition>,
            #[serde(default = "certain")]
            chance: Share,
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
    }

    /// Which one of the foes that fit.
    #[derive(Copy, Default)]
    pub enum Preference {
        #[default]
        Nearest,
        Farthest,
        /// With the least health.
        Weakest,
        /// With the most health.
        Strongest,
    }
}
