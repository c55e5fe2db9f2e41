//! Stats: the numbers that gear, charms, statuses and omens add to.

use core::ops::AddAssign;

use super::{Bonus, content_types, percent_of};

macro_rules! stats {
    ($(#[doc = $doc:literal] $name:ident,)*) => {
        content_types! {
            /// Bonuses. All sources add up.
            #[derive(Copy, Default)]
            #[serde(default)]
            pub struct Stats { $(#[doc = $doc] pub $name: Bonus,)* }
        }

        impl Stats {
            /// Every stat by name, zeroes too.
            pub fn each(&self) -> impl Iterator<Item = (&'static str, i32)> + use<> {
                [$((stringify!($name), self.$name.0),)*].into_iter()
            }

            pub fn times(mut self, count: i32) -> Self {
                $(self.$name.0 *= count;)*
                self
            }
        }

        impl AddAssign<&Stats> for Stats {
            fn add_assign(&mut self, other: &Stats) {
                $(self.$name.0 += other.$name.0;)*
            }
        }
    };
}

stats! {
    /// Points of health for the hero; percent for a monster.
    health,
    /// Percent more damage dealt.
    damage,
    /// Percent less damage taken, up to the rules' `most_armour`.
    armour,
    /// Percent faster strikes. It shortens a monster's rests, never its wind-ups.
    haste,
    /// Percent faster on foot.
    speed,
    /// Percent chance of a critical hit.
    crit,
    /// Percent more damage from a critical hit.
    crit_power,
    /// Percent more range and size for attacks.
    reach,
    /// Percent faster recharge of the ability.
    recharge,
    /// Percent more healing received.
    healing,
    /// More draughts in the flask.
    flasks,
    /// More foes that a shot passes through.
    pierce,
    /// More shots from the weapon.
    shots,
    /// Percent longer statuses inflicted on foes.
    linger,
    /// Percent more damage from burning and poison inflicted.
    affliction,
    /// Percent more damage at full heat.
    fervour,
    /// More allies at once.
    allies,
    /// Percent more damage and health for allies.
    ally_power,
    /// Cells of sight.
    sight,
    /// Percent more coin.
    greed,
    /// Percent of the full pace that a wind-up keeps while the hero walks, added to the weapon's own.
    stride,
    /// Percent faster that the candle burns.
    gutter,
}

impl Stats {
    /// Percent of the usual pace of striking.
    #[inline]
    pub fn strike_rate(&self) -> i32 {
        (100 + self.haste.0).clamp(25, 400)
    }

    #[inline]
    pub fn reach(&self) -> Reach {
        Reach(self.reach.0)
    }
}

/// The `reach` stat, and what it does to a length.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reach(i32);

impl Reach {
    /// Of a shape, a zone or the hero's weapon: from a quarter to three times as much.
    #[inline]
    pub fn size(self, units: i32) -> i32 {
        if self.0 == 0 { units } else { percent_of(units, (100 + self.0).clamp(25, 300)) }
    }

    /// Of a shot, a touch or a monster's attack, which have no bounds.
    #[inline]
    pub fn range(self, units: i32) -> i32 {
        if self.0 == 0 { units } else { percent_of(units, 100 + self.0) }
    }
}
