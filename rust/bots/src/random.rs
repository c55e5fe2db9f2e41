//! `random`: the worst player, which every other must beat.

use hollowdeep_core::{
    geom::Vec2,
    run::{Command, Steer, View},
};

use crate::{
    Bot,
    dice::{Dice, Roll},
};

/// It holds each heading this long, or it would only tremble on the spot.
const HEADING_TICKS: u32 = 20;
/// One tick in this many, it presses a button.
const WHIM_TICKS: u32 = 30;

/// Wanders and presses buttons. It takes the stairs if it stumbles on them, and never gives up.
pub struct Random {
    dice: Dice,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice(seed) }
    }

    /// Each of these is refused once it has been done, so time always moves on.
    fn whim(&self, view: View) -> Option<Command> {
        match self.dice.roll(Roll::Whim, view.tick(), 3 * WHIM_TICKS) {
            0 => Some(Command::Ability),
            1 => Some(Command::Flask),
            2 => view.hero().quick_item().map(|item| Command::Use(item.tag)),
            _ => None,
        }
    }
}

impl Bot for Random {
    fn name(&self) -> &'static str {
        "random"
    }

    fn version(&self) -> u32 {
        2
    }

    fn choose(&mut self, view: View) -> Command {
        let pick = |choices: usize| self.dice.roll(Roll::Slip, view.tick(), choices as u32) as u8;
        let wishes = [
            Some(Command::Charm(pick(view.hero().offer.len()))),
            Some(Command::Skip),
            Some(Command::Choose(pick(2))),
            Some(Command::Descend(pick(2))),
            self.whim(view),
        ];
        wishes.into_iter().flatten().find(|&wish| view.allows(wish).is_ok()).unwrap_or_else(|| {
            Command::Step(match self.dice.roll(Roll::Heading, view.tick() / HEADING_TICKS, 9) {
                8 => Steer::STAND,
                eighth => Steer::along(Vec2::RIGHT.turned(eighth as i32 * 45)),
            })
        })
    }
}
