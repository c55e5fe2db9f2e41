//! `plain`: a newcomer who reads no numbers, and follows the signs on the cards and the forecast.

use hollowdeep_core::{
    content::TOP_RANK,
    item::Gear,
    run::{CharmCard, Command, View},
};

use super::{best, picks, prices::Values};
use crate::{
    dice::{Dice, Roll},
    worth,
};

// What each sign on a card counts for.
const LACKS: i32 = -100;
const CURSE: i32 = -20;
const DUO: i32 = 100;
const WAKES: i32 = 40;
const BRINGS_A_DUO: i32 = 25;
const WORKS_WITH: i32 = 15;
const A_RANK: i32 = 14;
const THE_TOP_RANK: i32 = 10;
const OWN_SCHOOL: i32 = 12;
/// Putting down a charm that works takes more than any sign is worth.
const PARTING: i32 = -80;
/// Among cards with like signs, it goes by fancy.
const FANCY: u32 = 12;
/// Of [`worth::of_gear`]: gear that gives what a charm wants.
const FEEDS: i32 = 8;

fn signs(view: View, card: &CharmCard) -> i32 {
    let def = &view.content()[card.charm];
    let is_own = def.school.is_some() && def.school == view.largest_school();
    let signs = [
        (LACKS, !card.lacks.is_empty()),
        (CURSE, def.curse),
        (DUO, def.duo.is_some()),
        (WAKES, !card.wakes.is_empty()),
        (BRINGS_A_DUO, card.brings.is_some()),
        (WORKS_WITH, !card.works_with.is_empty()),
        (A_RANK, card.rank > 1),
        (THE_TOP_RANK, card.rank == TOP_RANK),
        (OWN_SCHOOL, is_own),
    ];
    signs.into_iter().filter(|sign| sign.1).map(|sign| sign.0).sum()
}

pub(super) fn answer(view: View, dice: Dice) -> Command {
    let (offered, held) = (view.offered_cards(), view.held_cards());
    let scored = picks(view).into_iter().map(|pick| {
        let is_idle = |charm| held.iter().any(|card| card.charm == charm && !card.lacks.is_empty());
        let parting = pick.replaced.map_or(0, |charm| if is_idle(charm) { WORKS_WITH } else { PARTING });
        let fancy = dice.roll(Roll::Card, view.hero().offers_drawn * 32 + pick.place as u32, FANCY) as i32;
        (signs(view, &offered[pick.place]) + parting + fancy, pick.command)
    });
    best(scored).filter(|&(score, _)| score > PARTING / 2).map_or(Command::Skip, |(_, command)| command)
}

/// It looks no further than the flame, which tells what this floor is likely still to take.
pub(super) fn values(view: View) -> Values {
    let spare = view.candle().wax as i32 - view.still_to_burn() as i32;
    Values {
        spare,
        wax: if spare < 0 { 150 } else { 100 },
        health: 30,
        coin: 3,
        charm: 700,
        curse: 0,
        point: 18,
    }
}

pub(super) fn worth_of_gear(view: View, gear: &Gear) -> i32 {
    let content = view.content();
    let is_wanted = |keyword| view.hero().charms.iter().any(|&charm| content[charm].wants.contains(keyword));
    worth::of_gear(content, gear) + i32::from(content[gear.base].perk.gives.iter().any(is_wanted)) * FEEDS
}
