//! Heads: every choice that is not footwork. A head sees only the player's view.

mod damage;
mod plain;
mod prices;
pub mod scholar;

use std::sync::Arc;

use hollowdeep_core::{
    content::CharmDef,
    floor::Prop,
    id::Id,
    item::Gear,
    run::{Command, View},
};

use self::scholar::Table;
use crate::{
    dice::{Dice, Roll},
    worth,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Head {
    /// Takes any card, any way down and any bargain.
    Random,
    /// Takes the biggest number.
    Damage,
    /// A newcomer who follows the signs on the cards.
    Plain,
    /// Weighs what it holds and what lies ahead, by a fitted table.
    Scholar,
}

impl Head {
    pub const ALL: [Self; 4] = [Self::Random, Self::Damage, Self::Plain, Self::Scholar];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Damage => "damage",
            Self::Plain => "plain",
            Self::Scholar => "scholar",
        }
    }
}

/// A head, with its dice and what it has learnt.
#[derive(Debug, Clone)]
pub struct Mind {
    head: Head,
    pub(crate) dice: Dice,
    table: Arc<Table>,
    /// Percent of offers that it answers at random, so that a fit sees more than its favourites.
    whims: u32,
    bargains: bool,
}

/// One way to take a card.
#[derive(Debug, Clone, Copy)]
struct Pick {
    command: Command,
    place: usize,
    charm: Id<CharmDef>,
    replaced: Option<Id<CharmDef>>,
}

fn picks(view: View) -> Vec<Pick> {
    let (content, hero, mut picks) = (view.content(), view.hero(), Vec::new());
    for (place, &charm) in hero.offer.iter().enumerate() {
        let pick = Pick { command: Command::Charm(place as u8), place, charm, replaced: None };
        if !view.must_replace_for(charm) {
            picks.push(pick);
            continue;
        }
        for ((held, _), slot) in hero.slotted(content).zip(0..) {
            picks.push(Pick { command: Command::Replace(place as u8, slot), replaced: Some(held), ..pick });
        }
    }
    picks
}

/// The first of those that score highest.
fn best<T>(options: impl IntoIterator<Item = (i32, T)>) -> Option<(i32, T)> {
    options.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })
}

impl Mind {
    pub fn new(head: Head, seed: u64) -> Self {
        let table = if head == Head::Scholar { Table::in_use() } else { Arc::default() };
        Self { head, dice: Dice(seed), table, whims: 0, bargains: true }
    }

    /// `scholar` on a table of its own, which answers `whims` percent of offers at random.
    pub fn student(table: Arc<Table>, whims: u32, seed: u64) -> Self {
        Self { head: Head::Scholar, dice: Dice(seed), table, whims, bargains: true }
    }

    /// It passes by every prop with choices, so that two plays of a floor meet the same fights.
    pub fn without_bargains(self) -> Self {
        Self { bargains: false, ..self }
    }

    /// Changes with the table that it goes by.
    pub fn version(&self) -> u32 {
        self.table.digest()
    }

    fn any_pick(&self, view: View) -> Command {
        let (key, offered) = (view.hero().offers_drawn, view.hero().offer.len() as u32);
        let place = self.dice.roll(Roll::Card, key, offered) as usize;
        let ways: Vec<_> = picks(view).into_iter().filter(|pick| pick.place == place).collect();
        ways[self.dice.roll(Roll::Slot, key, ways.len() as u32) as usize].command
    }

    /// An offer must be open.
    pub fn answer_offer(&self, view: View) -> Command {
        match self.head {
            Head::Random => self.any_pick(view),
            Head::Damage => damage::answer(view),
            Head::Plain => plain::answer(view, self.dice),
            Head::Scholar if self.dice.roll(Roll::Whim, view.hero().offers_drawn, 100) < self.whims => {
                self.any_pick(view)
            }
            Head::Scholar => scholar::answer(view, &self.table),
        }
    }

    /// `None` unless the hero is at the stairs.
    pub fn way_down(&self, view: View) -> Option<u8> {
        let ways = view.ways();
        let score = |place: u8| match self.head {
            Head::Random => {
                self.dice.roll(Roll::Card, !(u32::from(view.depth()) * 2 + u32::from(place)), 1000) as i32
            }
            _ => worth::of_way(view, &ways[usize::from(place)]),
        };
        best((0..ways.len() as u8).map(|place| (score(place), place))).map(|(_, place)| place)
    }

    /// What it would do at a prop with choices. It may first drink, to make room for a draught.
    pub fn bargain(&self, view: View, prop: &Prop) -> Option<Command> {
        let values = match self.head {
            _ if !self.bargains => return None,
            Head::Random => return prices::any_choice(view, prop, self.dice),
            Head::Damage | Head::Plain => plain::values(view),
            Head::Scholar => scholar::values(view),
        };
        prices::best_choice(view, prop, &values)
    }

    /// Only the order of two pieces for one slot means anything.
    pub fn worth_of_gear(&self, view: View, gear: &Gear) -> i32 {
        match self.head {
            Head::Random | Head::Damage => worth::of_gear(view.content(), gear),
            Head::Plain => plain::worth_of_gear(view, gear),
            Head::Scholar => scholar::worth_of_gear(view, &self.table, gear),
        }
    }
}
