//! `damage`: takes the card with the biggest number on it, whatever that number waits for.

use hollowdeep_core::{
    content::{CharmDef, Content},
    id::Id,
    run::{Command, View},
};

use super::{best, picks};

/// The placeholders that tell of damage dealt.
const DAMAGE_KEYS: [&str; 6] = ["damage", "more", "weapon", "power", "crit", "haste"];

fn biggest_number(content: &Content, charm: Id<CharmDef>, rank: u8) -> i32 {
    let Some(entry) = content.entry(charm) else { return 0 };
    let is_damage = |name: &str| name.rsplit('.').next().is_some_and(|key| DAMAGE_KEYS.contains(&key));
    let numbers = entry.words.at_rank(rank).numbers.into_iter().filter(|(name, _)| is_damage(name));
    numbers.filter_map(|(_, digits)| digits.parse().ok()).max().unwrap_or(0)
}

pub(super) fn answer(view: View) -> Command {
    let (content, hero) = (view.content(), view.hero());
    let scored = picks(view).into_iter().map(|pick| {
        let rank = pick.replaced.map_or(hero.rank_of(pick.charm) + 1, |held| hero.rank_of(held));
        let lost = pick.replaced.map_or(0, |held| biggest_number(content, held, rank));
        (biggest_number(content, pick.charm, rank) - lost, pick.command)
    });
    best(scored).map_or(Command::Skip, |(_, command)| command)
}
