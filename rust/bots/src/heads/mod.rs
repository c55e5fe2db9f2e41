//! Heads: every choice that is not footwork. A head sees only the player's view.

use hollowdeep_core::run::{Command, View};

use crate::{
    dice::{Dice, Roll},
    temperament::Temperament,
    worth,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Head {
    Random,
    Plain,
}

impl Head {
    pub const ALL: [Self; 2] = [Self::Random, Self::Plain];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Plain => "plain",
        }
    }

    /// An offer must be open.
    pub fn answer_offer(self, view: View, temperament: &Temperament) -> Command {
        let (offer, dice): (_, Dice) = (&view.hero().offer, temperament.dice);
        let worth = |(&charm, place)| {
            (-worth::of_perk(&view.content().charms.get(charm).expect("offered").perk), place)
        };
        Command::Charm(match self {
            Self::Random => dice.roll(Roll::Whim, view.tick(), offer.len() as u32) as u8,
            Self::Plain => {
                temperament.pick(view.tick(), offer.iter().zip(0..).map(worth)).unwrap_or_default()
            }
        })
    }
}
