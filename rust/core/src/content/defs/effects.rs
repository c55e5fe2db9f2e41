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
    /// Something that happens. The effects of a list run in order, with an owner, a target, a place and a direction.
    // A new verb is run in `sim/effects.rs`, and described in `effect_traits.rs`.
    pub enum Effect {
        /// Hurts the target, scaled by the owner's damage.
        Damage(Amount),
        /// Hurts the target by a percent of the hero's weapon. It can be critical, and counts as a `hit`.
        Weapon(Percent),
        /// Hurts a monster by a percent of its full health, whatever its armour. It does nothing to the hero's side.
        Maim(Share),
        /// Heals the target by points.
        Heal(Amount),
        /// Heals the target by a percent of its full health.
        Mend(Share),
        /// Raises the target's shield, which takes damage before health does, to at least this.
        Shield(Amount),
        /// Gives the target a status, or lengthens it to this.
        Inflict {
            /// What it gives.
            status: Status,
            /// How long it lasts.
            ticks: Period,
            /// Added to those that it has, if the status stacks.
            #[serde(default)]
            stacks: Count,
        },
        /// Gives the target's stacks of a status to up to 8 of the owner's foes near it. The target may be dead.
        Spread {
            /// What it passes on.
            status: Status,
            /// Of the target.
            within: Px,
            /// How long it lasts on each.
            ticks: Period,
        },
        /// Ends a status on the target.
        Cure(Status),
        /// Brings the target's attacks this much nearer to being ready.
        Provoke(Period),
        /// Knocks the target away from the place. 12 or more breaks a wind-up, and such a push by the hero's side
        /// into a wall is a `slam`. A foe that cannot be moved is slammed by a wall twice as far off.
        Push(Px),
        /// Drags the target toward the place. 12 or more breaks a wind-up.
        Pull(Px),
        /// The owner darts along the direction, and stops at a wall. The hero darts along the last steer.
        Dash(Leap),
        /// Like `dash`, but in no time.
        Blink(Leap),
        /// The owner, a monster, vanishes and comes up at the place.
        Surface,
        /// Lays an attack's shape at the place, whatever its range. It lands after its wind-up, or with none before
        /// the next effect.
        Cast(Id<AttackDef>),
        /// Looses shots from the place.
        Shoot {
            /// What it looses.
            shot: Id<ShotDef>,
            /// How many.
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
            /// What it raises.
            monster: Id<MonsterDef>,
            /// How many.
            #[serde(default = "one")]
            count: Several,
            /// Of their usual damage.
            #[serde(default = "whole")]
            power: Percent,
            /// Of their full health.
            #[serde(default = "certain")]
            health: Share,
        },
        /// The hero's weapon strikes once more. It counts as a `hit`, but not as a `strike`.
        Again {
            /// Of the weapon's usual damage.
            power: Percent,
            /// How far it is turned from the first.
            #[serde(default)]
            turn: Degrees,
        },
        /// Sets off the hero's `hit` triggers on the target, with no damage.
        AsHit,
        /// Covers bare floor round the place for a while.
        Spill {
            /// What it covers the floor with.
            terrain: Terrain,
            /// How far it spreads.
            radius: Px,
            /// How long until it dries.
            ticks: Period,
        },
        /// Recharges the hero's ability by a percent.
        Recharge(Share),
        /// Heats the hero, or cools when negative. At 100 the hero overheats and drops to 0.
        Heat(Bonus),
        /// Refills draughts of the flask.
        Refill(Several),
        /// Adds to the hero's candle.
        Wax(Period),
        /// Takes up to this much from the hero's candle, for good.
        Melt(Period),
        /// The owner, a monster, takes wax from the candle. Its death gives all of it back.
        Steal(Period),
        /// Gives the hero back up to this much stolen wax.
        Reclaim(Period),
        /// Adds one to the `growth` of the owner, a monster.
        Grow,
        /// Adds to one of the hero's counters.
        Store {
            /// The counter: a keyword that has a `most`.
            keyword: Id<KeywordDef>,
            /// How many it adds.
            #[serde(default = "one")]
            stacks: Several,
        },
        /// Empties one of the hero's counters, which is a `spend` moment if it held any.
        Spend(Id<KeywordDef>),
        /// Takes one from a counter of the hero's. It is no `spend` moment.
        Use(Id<KeywordDef>),
        /// Gives the hero experience.
        Experience(Amount),
        /// Rolls a loot table at the place.
        Drop(Id<LootDef>),
        /// Rolls the world's `arms` at the place.
        Arms,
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
        /// One of the hero's charms, at random, gains a rank.
        Rank,
        /// The owner, if a monster, gets away with whatever it has stolen, and gives nothing.
        Escape,
        /// The owner, if a monster, dies.
        Perish,
        /// Wins the run.
        Win,
        /// Runs effects with the owner as the target, at the owner's feet.
        Own(Vec<Effect>),
        /// Runs one of these, at random.
        OneOf(Vec<Effect>),
        /// Runs effects once, with their damage multiplied by a tally, unless that is 0.
        Per {
            /// What is counted.
            of: Tally,
            /// The most that counts.
            #[serde(default = "no_limit")]
            most: Several,
            /// What it runs.
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Jumps from the target to the nearest foe that fits, and on from there, running effects on each.
        Chain {
            /// How many foes it goes on to: at most 16, at any rank.
            jumps: Several,
            /// The longest jump.
            within: Px,
            /// It jumps only to a foe of whom these hold.
            #[serde(rename = "if", default)]
            conditions: Vec<Condition>,
            /// Run on each foe that it jumps to, and not on the first target.
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Runs effects on one foe in sight of the owner, at its feet. The player's chosen target comes first.
        Pick {
            /// Which of them, if the player has chosen none.
            #[serde(default)]
            foe: Preference,
            /// Of the owner.
            within: Px,
            /// It picks only a foe of whom these hold.
            #[serde(rename = "if", default)]
            conditions: Vec<Condition>,
            /// Run on that foe.
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Uses up to 8 of the hero's zones of a keyword near the place, and runs effects where each lay.
        Consume {
            /// Of the zones.
            keyword: Id<KeywordDef>,
            /// Of the place.
            within: Px,
            /// Run where each lay.
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Runs effects at unspent props of one kind in the owner's room, aimed at the owner's target.
        FromEach {
            /// The kind.
            prop: Id<PropDef>,
            /// How many of them, nearest the target first.
            #[serde(default = "most_reached")]
            #[schemars(extend("maximum" = MOST_REACHED))]
            most: Several,
            /// They are drawn at random instead.
            #[serde(default)]
            random: bool,
            /// It spends them, without setting them off.
            #[serde(default)]
            uses: bool,
            /// Run at each.
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
        /// Runs effects on up to 8 foes in the shape that was dodged, or that the slain was winding up.
        TurnShape(Vec<Effect>),
        /// Runs effects if all the conditions hold.
        When {
            /// What must hold.
            #[serde(rename = "if", default)]
            conditions: Vec<Condition>,
            /// How often it runs when they do.
            #[serde(default = "certain")]
            chance: Share,
            /// What it runs.
            #[serde(rename = "do")]
            effects: Vec<Effect>,
        },
    }

    /// Which one of the foes that fit.
    #[derive(Copy, Default)]
    pub enum Preference {
        /// To the owner.
        #[default]
        Nearest,
        /// From the owner.
        Farthest,
        /// With the least health.
        Weakest,
        /// With the most health.
        Strongest,
    }
}

fn most_reached() -> Several {
    Several(MOST_REACHED)
}
