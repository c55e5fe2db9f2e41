//! What a bot's runs picked and came to, summed over a cell.

use std::collections::BTreeMap;

use hollowdeep_core::{
    content::{Layout, TOP_RANK},
    run::{Command, Ending, Event, Run},
};
use serde::{Deserialize, Serialize};

type Counts = BTreeMap<String, usize>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drafts {
    /// For each run that finished the last floor of rooms: its damage a second there, in tenths of the first floor's.
    pub growth: Vec<u32>,
    pub wins: usize,
    pub wins_with_a_third_rank: usize,
    pub wins_with_a_duo: usize,
    /// Wins that held each charm in a slot, and that had each school as the largest.
    pub held: Counts,
    pub largest: Counts,
    /// Cards of each charm, its ranks among them.
    pub offered: Counts,
    pub taken: Counts,
    pub ticks: u64,
    pub fight_ticks: u64,
}

fn count(counts: &mut Counts, name: impl ToString, more: usize) {
    *counts.entry(name.to_string()).or_default() += more;
}

impl Drafts {
    /// After each command of one run.
    pub fn watch(&mut self, command: Command, run: &Run) {
        if matches!(command, Command::Step(_)) && run.view().hero().offer.is_empty() {
            return;
        }
        for event in run.events() {
            match event {
                Event::OfferOpened => {
                    run.view().hero().offer.iter().for_each(|id| count(&mut self.offered, id, 1))
                }
                Event::CharmTaken { charm, .. } => count(&mut self.taken, charm, 1),
                _ => {}
            }
        }
    }

    /// Once that run is over.
    pub fn finish(&mut self, run: &Run) {
        let (view, content, hero) = (run.view(), run.content(), run.view().hero());
        (self.ticks, self.fight_ticks) = (view.tick().into(), view.ledger().fight_ticks().into());
        let rooms =
            content[view.world()].floors_by_depth().filter(|(def, _)| matches!(def.layout, Layout::Rooms(_)));
        if let Some((_, last)) = rooms.last().filter(|&(_, last)| last < view.depth()) {
            let [first, last] =
                [1, last].map(|depth| u64::from(view.ledger().floor(depth).damage_per_second()));
            self.growth.push((last * 10 / first.max(1)).min(u32::MAX.into()) as u32);
        }
        if run.ending() == Some(Ending::Won) {
            self.wins = 1;
            self.wins_with_a_third_rank = hero.held().any(|(_, rank)| rank == TOP_RANK).into();
            self.wins_with_a_duo = hero.held().any(|(id, _)| content[id].duo.is_some()).into();
            hero.slotted(content).for_each(|(id, _)| count(&mut self.held, id, 1));
            self.largest.extend(hero.largest_school(content).map(|school| (school.to_string(), 1)));
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.growth.extend(&other.growth);
        self.wins += other.wins;
        self.wins_with_a_third_rank += other.wins_with_a_third_rank;
        self.wins_with_a_duo += other.wins_with_a_duo;
        self.ticks += other.ticks;
        self.fight_ticks += other.fight_ticks;
        let own = [&mut self.held, &mut self.largest, &mut self.offered, &mut self.taken];
        for (own, theirs) in own.into_iter().zip([&other.held, &other.largest, &other.offered, &other.taken])
        {
            theirs.iter().for_each(|(name, &more)| count(own, name, more));
        }
    }

    /// How many slotted charms two of its wins share, over every pair of them.
    pub fn shared_charms(&self) -> f64 {
        let pairs = |wins: usize| (wins * wins.saturating_sub(1)) as f64;
        self.held.values().map(|&wins| pairs(wins)).sum::<f64>() / pairs(self.wins).max(1.0)
    }
}
