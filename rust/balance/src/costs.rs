//! What each monster costs in damage and wax, over many runs in one world.

use std::{collections::BTreeMap, sync::Arc};

use hollowdeep_core::{
    content::{Content, Key, WorldDef},
    id::Id,
    run::Setup,
};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Account, Interval, StudyPlan, cell::CellMaker, difference::PairedRatio};

/// Of each class in each world.
pub const COST_SEEDS: usize = 50;

/// One monster, or anything else that hurts. The first three figures are means a run.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Cost {
    pub source: String,
    pub met: f64,
    pub damage: Interval,
    /// In seconds.
    pub wax: Interval,
    /// The percent of runs in which it struck the last blow.
    pub ended: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Costs {
    pub world: String,
    pub runs: usize,
    /// The most damage first.
    pub costs: Vec<Cost>,
}

#[derive(Default)]
struct Sums {
    met: f64,
    ended: f64,
    damage: PairedRatio,
    wax: PairedRatio,
}

#[derive(Default)]
pub(crate) struct CostSums {
    runs: usize,
    sources: BTreeMap<Key, Sums>,
}

impl CostSums {
    pub fn add(&mut self, account: &Account) {
        for &key in account.sources.keys() {
            // It cost nothing in the runs before it was first met.
            self.sources.entry(key).or_insert_with(|| {
                let mut nothing = PairedRatio::default();
                (0..self.runs).for_each(|_| nothing.add_alone([0.0, 1.0]));
                Sums { damage: nothing, wax: nothing, ..Sums::default() }
            });
        }
        for (key, sums) in &mut self.sources {
            let line = account.sources.get(key).copied().unwrap_or_default();
            sums.met += line.met;
            sums.ended += f64::from(account.killer == Some(*key));
            sums.damage.add_alone([line.damage, 1.0]);
            sums.wax.add_alone([line.wax, 1.0]);
        }
        self.runs += 1;
    }

    pub fn finish(&self, world: Id<WorldDef>) -> Costs {
        let runs = self.runs as f64;
        let cost = |(key, sums): (&Key, &Sums)| {
            Some(Cost {
                source: key.to_string(),
                met: sums.met / runs,
                damage: sums.damage.after()?,
                wax: sums.wax.after()?,
                ended: 100.0 * sums.ended / runs,
            })
        };
        let mut costs: Vec<_> = self.sources.iter().filter_map(cost).collect();
        costs.sort_by(|one, other| other.damage.estimate.total_cmp(&one.damage.estimate));
        Costs { world: world.to_string(), runs: self.runs, costs }
    }
}

impl Costs {
    /// Plays `band` on the bands' first seeds. It is quick, so no summary keeps it.
    pub fn of_world(content: &Arc<Content>, plan: &StudyPlan, world: Id<WorldDef>) -> Self {
        let cells = CellMaker::new(content, plan.tuning);
        let mut sums = CostSums::default();
        for class in plan.classes(content) {
            let first = cells.expected(world, class);
            let play = |nth| {
                Account::of_run(content, "band", Setup { seed: first.seed + nth as u64, ..first.clone() })
            };
            let accounts: Vec<_> = (0..COST_SEEDS.min(plan.most_seeds)).into_par_iter().map(play).collect();
            accounts.iter().for_each(|account| sums.add(account));
        }
        sums.finish(world)
    }

    pub fn total(&self, of: impl Fn(&Cost) -> f64) -> f64 {
        self.costs.iter().map(of).sum()
    }
}
