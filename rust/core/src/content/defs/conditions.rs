//! What an effect, a trigger or an edge can ask about a fight.

use alloc::boxed::Box;

use super::*;
use crate::id::Id;

content_types! {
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
        /// The hero has walked without a stop for this long.
        Walking(Period),
        /// The hero's candle has less than this left.
        WaxBelow(Period),
        /// A tally has reached `least`.
        Tally { of: Tally, least: Several },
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
        Foes { within: Px, with: Option<Status> },
        /// The same round the target, which is not counted.
        Neighbours { within: Px, with: Option<Status> },
        /// The hero's allies.
        Allies,
        /// The hero's zones that have this keyword.
        Zones(Id<KeywordDef>),
    }
}
