//! The vocabulary of what can happen, when, and on what condition.
//!
//! Effects run with an owner (who caused them), a target, a place and a direction.

use alloc::{boxed::Box, vec::Vec};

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
        Inflict { status: Status, ticks: Period },
        /// Ends a status on the target.
        Cure(Status),
        /// Knocks the target away from the place.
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
        },
        /// Covers bare floor round the place for a while.
        Spill { terrain: Terrain, radius: Px, ticks: Period },
        /// Recharges the hero's ability by a percent.
        Recharge(Share),
        /// Heats the hero, or cools when negative. At 100 the hero overheats and drops to 0.
        Heat(Bonus),
        /// Refills draughts of the flask.
        Refill(Several),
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
        /// The owner, if a monster, dies.
        Perish,
        /// Wins the run.
        Win,
        /// Runs effects with the owner as the target, at the owner's feet.
        Own(Vec<Effect>),
        /// Runs one of these, at random.
        OneOf(Vec<Effect>),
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

    pub enum Condition {
        TargetHas(Status),
        OwnHas(Status),
        /// The target's health is under this percent.
        TargetBelow(Share),
        /// The owner's health is under this percent.
        OwnBelow(Share),
        /// The target is the hero, and not an ally.
        TargetHero,
        TargetOn(Terrain),
        OwnOn(Terrain),
        /// The target is an elite or a boss.
        TargetGreat,
        /// The target is within this distance of the owner.
        Closer(Px),
        /// The owner has not walked for this long.
        Still(Period),
        /// The hero's heat is at least this.
        Hot(Share),
        /// The owner is a boss in its second phase.
        Enraged,
        /// At least this many allies follow the hero.
        Allies(Several),
        /// At least `foes` of the owner's foes are `within` this distance.
        Crowded { foes: Several, within: Px },
        /// Another on the owner's side, within this distance, is hurt.
        FriendHurt(Px),
        /// The floor is this deep or deeper, boss floors counted.
        Depth(Several),
        /// The flag has been set in this run.
        Flagged(Id<Flag>),
        /// The hero's flask is not full.
        Thirsty,
        Not(Box<Condition>),
    }

    pub struct Trigger {
        pub on: Moment,
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
        #[serde(default = "certain")]
        pub chance: Share,
        /// Fires on each so-manyth time only.
        #[serde(default = "one")]
        pub every: Several,
        /// Rests this long after firing. A trigger that could set itself off needs one.
        #[serde(default)]
        pub cooldown: Ticks,
        #[serde(rename = "do")]
        pub effects: Vec<Effect>,
    }

    /// Bonuses that count in a blow only if the conditions hold. The other party is the target.
    pub struct Edge {
        #[serde(rename = "if")]
        pub conditions: Vec<Condition>,
        #[serde(default)]
        pub damage: Bonus,
        #[serde(default)]
        pub crit: Bonus,
        #[serde(default)]
        pub armour: Bonus,
    }

    /// What something gives to whoever has it.
    #[derive(Default)]
    #[serde(default)]
    pub struct Perk {
        pub stats: Stats,
        pub edges: Vec<Edge>,
        pub triggers: Vec<Trigger>,
    }
}
