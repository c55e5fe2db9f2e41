//! Stats: the numbers that gear, charms, statuses and omens add to.

use core::ops::AddAssign;

use super::{Bonus, content_types};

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
}
