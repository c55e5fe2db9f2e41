//! The moments that triggers wait for.

use super::content_types;

macro_rules! moments {
    ($(#[doc = $doc:literal] $moment:ident,)*) => {
        content_types! {
            /// What a trigger waits for. The other party, if any, is the target, and the place is at its feet.
            #[derive(Copy, PartialOrd, Ord)]
            pub enum Moment { $(#[doc = $doc] $moment,)* }
        }

        impl Moment {
            pub const ALL: &[Self] = &[$(Self::$moment),*];
        }
    };
}

moments! {
    /// The owner strikes. The place is at the owner's feet.
    Strike,
    /// The hero's `weapon` damage lands.
    Hit,
    /// The hero's `weapon` damage lands, and is critical.
    Crit,
    /// An ally's `weapon` damage lands.
    AllyHit,
    /// One of the hero's allies dies or fades.
    AllyLost,
    /// A foe of the hero dies.
    Kill,
    /// The owner takes a blow. Burning, poison and terrain are not blows.
    Hurt,
    /// The owner's guard stops a blow.
    Block,
    /// The hero gets out of a telegraph that was over them, or that they walked into in good time.
    Dodge,
    /// The hero's side drives a foe into a wall.
    Slam,
    /// The hero steps into one of their own zones that `hits` the hero. The place is the zone's.
    Tread,
    /// One of the hero's counters is spent. The target is that of the effect which spent it.
    Spend,
    /// The hero uses the class ability.
    Ability,
    /// The hero drinks from the flask.
    Flask,
    /// The hero's heat reaches 100.
    Overheat,
    /// The hero arrives on a floor.
    Floor,
    /// The last foe of a room dies.
    Cleared,
    /// Again and again, `cooldown` apart, while a foe is awake and in sight.
    Pulse,
    /// The owner, a monster, notices the hero.
    Wake,
    /// The owner's charge ends against a wall.
    Crash,
    /// The owner, a monster, dies.
    Death,
    /// The owner, a monster, sees another die. The dead is the target.
    FriendLost,
    /// The owner, a monster, sees a prop set off. The place is the prop's.
    PropStruck,
}

/// A bit for each [`Moment`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MomentSet(u32);

const _: () = assert!(Moment::ALL.len() <= u32::BITS as usize, "widen `MomentSet`");

impl MomentSet {
    #[inline]
    pub fn has(self, moment: Moment) -> bool {
        self.0 & 1 << moment as u32 != 0
    }
}

impl Extend<Moment> for MomentSet {
    fn extend<I: IntoIterator<Item = Moment>>(&mut self, moments: I) {
        for moment in moments {
            self.0 |= 1 << moment as u32;
        }
    }
}
