//! What a bot's runs picked and came to, summed over a cell.

use std::collections::{BTreeMap, BTreeSet};

use hollowdeep_core::{
    content::{ChoiceDef, EncounterDef, Layout, PropDef, TOP_RANK},
    id::{Id, IdKind},
    run::{Ending, Event, Refusal, Run},
};
use serde::{Deserialize, Serialize};

/// What a whole run meets, at the least.
pub const LEAST_ENCOUNTERS: usize = 8;
pub const LEAST_EVENTS: usize = 3;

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
    /// Props' choices: how often each could be taken when the hero came into its room, and how often it was.
    pub open: Counts,
    pub chosen: Counts,
    /// Wins that met each monster, boss, encounter and event.
    pub met: Counts,
    /// Wins that met too few encounters or events.
    pub thin_wins: usize,
    /// Of one run: each choice that has been counted as open, with its depth.
    #[serde(skip)]
    counted: BTreeSet<(u8, Id<ChoiceDef>)>,
    pub ticks: u64,
    pub fight_ticks: u64,
}

fn count(counts: &mut Counts, name: impl ToString, more: usize) {
    *counts.entry(name.to_string()).or_default() += more;
}

impl Drafts {
    /// After each command of one run.
    pub fn watch(&mut self, run: &Run) {
        for event in run.events() {
            match event {
                Event::OfferOpened => {
                    run.view().hero().offer.iter().for_each(|id| count(&mut self.offered, id, 1))
                }
                Event::CharmTaken { charm, .. } => count(&mut self.taken, charm, 1),
                Event::RoomEntered { .. } => self.note_open_choices(run),
                Event::Chose { choice } => {
                    self.note_open(run, *choice);
                    count(&mut self.chosen, choice, 1);
                }
                _ => {}
            }
        }
    }

    fn note_open_choices(&mut self, run: &Run) {
        let (view, floor) = (run.view(), &run.state().floor);
        let here = floor.room_at(view.body().cell);
        for prop in floor.props.iter().filter(|prop| !prop.spent && floor.room_at(prop.cell) == here) {
            // A draught can be drunk to make room for another.
            let open = view
                .choices_of(prop)
                .filter(|priced| matches!(priced.refusal, None | Some(Refusal::FlaskFull)));
            open.for_each(|priced| self.note_open(run, priced.choice));
        }
    }

    fn note_open(&mut self, run: &Run, choice: Id<ChoiceDef>) {
        if self.counted.insert((run.view().depth(), choice)) {
            count(&mut self.open, choice, 1);
        }
    }

    /// Once that run is over.
    pub fn finish(&mut self, run: &Run) {
        let (view, content, hero) = (run.view(), run.content(), run.view().hero());
        self.counted.clear();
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
            let met = view.met();
            let of_kind = |kind| met.iter().filter(|key| key.kind == kind).count();
            self.thin_wins = (of_kind(EncounterDef::KEY) < LEAST_ENCOUNTERS
                || of_kind(PropDef::KEY) < LEAST_EVENTS)
                .into();
            met.iter().for_each(|key| count(&mut self.met, key, 1));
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
        self.thin_wins += other.thin_wins;
        let Self { held, largest, offered, taken, open, chosen, met, .. } = self;
        let theirs = [
            &other.held,
            &other.largest,
            &other.offered,
            &other.taken,
            &other.open,
            &other.chosen,
            &other.met,
        ];
        for (own, theirs) in [held, largest, offered, taken, open, chosen, met].into_iter().zip(theirs) {
            theirs.iter().for_each(|(name, &more)| count(own, name, more));
        }
    }

    /// Of what a win meets, the percent that none of `earlier` other wins has met, on average.
    pub fn novelty(&self, earlier: usize) -> f64 {
        let unmet = |wins: usize| {
            let missed = |nth: usize| {
                (self.wins - wins).saturating_sub(nth) as f64
                    / self.wins.saturating_sub(nth + 1).max(1) as f64
            };
            wins as f64 * (0..earlier).map(missed).product::<f64>()
        };
        100.0 * self.met.values().map(|&wins| unmet(wins)).sum::<f64>()
            / self.met.values().sum::<usize>().max(1) as f64
    }

    /// How many slotted charms two of its wins share, over every pair of them.
    pub fn shared_charms(&self) -> f64 {
        let pairs = |wins: usize| (wins * wins.saturating_sub(1)) as f64;
        self.held.values().map(|&wins| pairs(wins)).sum::<f64>() / pairs(self.wins).max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn novelty_is_the_share_that_other_wins_have_not_met() {
        let met =
            [("always", 4), ("half", 2), ("other_half", 2)].map(|(name, wins)| (name.to_string(), wins));
        let drafts = Drafts { wins: 4, met: met.into(), ..Drafts::default() };
        // One of a win's two things is shared with one of the three other wins.
        assert!((drafts.novelty(1) - 100.0 / 2.0 * 2.0 / 3.0).abs() < 1e-9);
        assert_eq!((drafts.novelty(0), drafts.novelty(3)), (100.0, 0.0));
    }
}
