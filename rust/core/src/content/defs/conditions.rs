//! What an effect, a trigger or an edge can ask about a fight.

use alloc::boxed::Box;

use super::*;
use crate::id::Id;

content_types! {
    /// Something that holds or does not. All of an `if` list must hold.
    pub enum Condition {
        /// The target has the status.
        TargetHas(Status),
        /// The owner has the status.
        OwnHas(Status),
        /// The target's health is under this percent.
        TargetBelow(Share),
        /// The owner's health is under this percent.
        OwnBelow(Share),
        /// The target is the hero, and not an ally.
        TargetHero,
        /// The target stands on the terrain.
        TargetOn(Terrain),
        /// The owner stands on the terrain.
        OwnOn(Terrain),
        /// The target is an elite or a boss.
        TargetGreat,
        /// The target is within this distance of the owner.
        Closer(Px),
        /// The owner has not walked for this long.
        Still(Period),
        /// The target has not walked for this long.
        TargetStill(Period),
        /// The hero's heat is at least this.
        Hot(Share),
        /// The owner is a boss in its second phase.
        Enraged,
        /// At least this many allies follow the hero.
        Allies(Several),
        /// At least `foes` of the owner's foes are `within` this distance.
        Crowded {
            /// How many it takes.
            foes: Several,
            /// Of the owner.
            within: Px,
        },
        /// Another on the owner's side, within this distance, is hurt.
        FriendHurt(Px),
        /// The floor is this deep or deeper, boss floors counted.
        Depth(Several),
        /// The flag has been set in this run.
        Flagged(Id<Flag>),
        /// The hero's flask is not full.
        Thirsty,
        /// The owner stands in one of the hero's zones that has this keyword.
        OwnIn(Id<KeywordDef>),
        /// The target stands in one of the hero's zones that has this keyword.
        TargetIn(Id<KeywordDef>),
        /// Seen from the owner, a wall is this near behind the target; or twice as far, if it cannot be moved.
        TargetCornered(Px),
        /// The target is winding up a blow.
        TargetWinding,
        /// The target stands open after a blow.
        TargetOpen,
        /// The player has picked the target out with a tap.
        TargetChosen,
        /// The hero has walked without a stop for this long. A dash does not break a walk, and a wall does.
        Walking(Period),
        /// The hero's candle has less than this left.
        WaxBelow(Period),
        /// The owner stands open after a blow.
        OwnOpen,
        /// The owner was raised by a `summon`.
        Summoned,
        /// The hero holds a charm that has a higher rank.
        CanRank,
        /// A tally has reached `least`.
        Tally {
            /// What is counted.
            of: Tally,
            /// How many it takes.
            least: Several,
        },
        /// The inner condition does not hold.
        Not(Box<Condition>),
    }

    /// Something that can be counted.
    #[derive(Copy)]
    pub enum Tally {
        /// What the hero has stored of a counter.
        Stored(Id<KeywordDef>),
        /// In a `spend` trigger: how many were spent.
        Spent,
        /// The target's stacks of a status.
        Stacks(Status),
        /// Foes of the owner that are `within` this distance of it, and have the status if one is named.
        Foes {
            /// Of the owner.
            within: Px,
            /// Only those that have this status count.
            with: Option<Status>,
        },
        /// The owner's foes round the target, which is not counted.
        Neighbours {
            /// Of the target.
            within: Px,
            /// Only those that have this status count.
            with: Option<Status>,
        },
        /// The hero's allies.
        Allies,
        /// The hero's zones that have this keyword.
        Zones(Id<KeywordDef>),
        /// Others of this kind that are in play on the owner's side.
        Kin(Id<MonsterDef>),
        /// Unspent props of this kind in the owner's room.
        Props(Id<PropDef>),
        /// The whole seconds of wax that the owner has stolen.
        Stolen,
        /// How often the owner has been made to `grow`.
        Growth,
        /// How many times the hero's candle holds this much.
        Wax(Period),
    }
}
