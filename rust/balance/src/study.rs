//! Which runs a suite needs, and the playing of them.

use std::{collections::BTreeMap, sync::Arc};

use hollowdeep_bots::Planner;
use hollowdeep_core::{
    codec::Hash,
    content::{ClassDef, Content, WorldDef},
    id::Id,
};
use rayon::prelude::*;

use crate::campaign::{Campaign, Pace, pace::OPENING_RUNS};
use crate::{
    BAND_SEEDS, BalanceCell, BalanceSummary, RunResult,
    cell::CellMaker,
    choices,
    experiments::{Experiment, Subject},
    gates::{self, BalanceGate},
    kits, long_game,
};

/// Runs played between two chances to save or stop.
const BATCH: usize = 400;
pub(crate) const CAREFUL_SEEDS: usize = 50;
pub(crate) const CAMPAIGNS: usize = 15;
/// Of each class. Fewer could seldom show two rates to be within 8 points.
pub(crate) const PLANNER_SEEDS: usize = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum StudyPart {
    Bands,
    /// The order of the scripted bots, the cheap tricks, and abilities.
    BotOrder,
    Spending,
    /// The table of hands and heads, and what `scholar`'s builds come to.
    Choices,
    /// Each school's footwork against plain footwork.
    Footwork,
    /// What each charm, duo and school saves.
    Worth,
    /// The rate of a script that never slips.
    Careful,
    Campaign,
    Rungs,
    Callings,
    /// A wider pool against a narrower, and the table of hands and heads on a fresh profile's.
    Unlocks,
    /// The world or the bot?
    Planner,
    /// Each single purchase.
    Purchases,
}

impl StudyPart {
    pub const ALL: [(&str, Self); 13] = [
        ("bands", Self::Bands),
        ("ladder", Self::BotOrder),
        ("spending", Self::Spending),
        ("choices", Self::Choices),
        ("footwork", Self::Footwork),
        ("worth", Self::Worth),
        ("careful", Self::Careful),
        ("campaign", Self::Campaign),
        ("rungs", Self::Rungs),
        ("callings", Self::Callings),
        ("unlocks", Self::Unlocks),
        ("planner", Self::Planner),
        ("purchases", Self::Purchases),
    ];
    pub const CI: [Self; 5] = [Self::Bands, Self::BotOrder, Self::Spending, Self::Choices, Self::Footwork];
}

#[derive(Debug, Clone)]
pub struct StudyPlan {
    pub parts: Vec<StudyPart>,
    pub world: Option<Id<WorldDef>>,
    pub class: Option<Id<ClassDef>>,
    /// The most seeds of any cell. What needs more is undecided.
    pub most_seeds: usize,
    /// Plays seeds that no gate or band is judged on.
    pub tuning: bool,
}

impl StudyPlan {
    pub fn of(parts: &[StudyPart]) -> Self {
        Self { parts: parts.to_vec(), world: None, class: None, most_seeds: usize::MAX, tuning: false }
    }

    pub fn is_sample(&self) -> bool {
        self.most_seeds != usize::MAX
    }

    pub fn worlds(&self, content: &Content) -> Vec<Id<WorldDef>> {
        self.world.map_or_else(|| content.worlds_in_order(), |only| vec![only])
    }

    pub fn classes(&self, content: &Content) -> Vec<Id<ClassDef>> {
        self.class.map_or_else(|| content.classes_in_order(), |only| vec![only])
    }
}

/// One class's row of campaigns.
pub(crate) struct Campaigns {
    pub class: Id<ClassDef>,
    pub fingerprint: String,
    first_seed: u64,
}

/// A run that does not end as the summary says.
#[derive(Debug, thiserror::Error)]
#[error("{label}, seed {seed}: the summary has `{recorded}`, and playing it gives `{played}`")]
pub struct Disagreement {
    label: String,
    seed: u64,
    recorded: String,
    played: String,
}

pub struct Study {
    pub(crate) content: Arc<Content>,
    pub(crate) plan: StudyPlan,
    /// `band` in expected gear, whether or not the bands are judged.
    pub(crate) baselines: Vec<BalanceCell>,
    pub(crate) gates: Vec<BalanceGate>,
    pub(crate) choices: Vec<BalanceCell>,
    /// The same table on a fresh profile's pool, in the first world.
    pub(crate) fresh: Vec<BalanceCell>,
    pub(crate) rungs: Vec<BalanceCell>,
    pub(crate) callings: Vec<BalanceCell>,
    pub(crate) experiments: Vec<Experiment>,
    pub(crate) careful: Vec<BalanceCell>,
    pub(crate) planners: Vec<BalanceCell>,
    pub(crate) campaigns: Vec<Campaigns>,
}

impl Study {
    pub fn new(content: &Arc<Content>, plan: StudyPlan) -> Self {
        let (cells, has) = (CellMaker::new(content, plan.tuning), |part| plan.parts.contains(&part));
        let classes = || content.classes.ids().filter(|&id| plan.class.is_none_or(|only| only == id));
        let worlds = || content.worlds.ids().filter(|&id| plan.world.is_none_or(|only| only == id));
        let played_by = |bot| {
            let kits = worlds().flat_map(|world| classes().map(move |class| (world, class)));
            kits.map(|(world, class)| cells.cell(bot, "expected", cells.expected(world, class)))
                .collect::<Vec<_>>()
        };
        let mut gates = gates::for_ci(&cells);
        if has(StudyPart::Purchases) {
            gates.extend(gates::on_each_purchase(&cells));
        }
        if has(StudyPart::Unlocks) {
            gates.extend(gates::on_unlocks(&cells));
        }
        let is_asked = |cell: &BalanceCell| {
            worlds().any(|id| id == cell.setup.world) && classes().any(|id| id == cell.setup.class)
        };
        for gate in &mut gates {
            gate.sides.retain(|[cell, _]| is_asked(cell));
        }
        gates.retain(|gate| has(gate.part) && !gate.sides.is_empty());
        let campaigns = classes().filter(|_| has(StudyPart::Campaign)).map(|class| Campaigns {
            class,
            fingerprint: cells.campaign_fingerprint(class),
            first_seed: cells.first_seed(&format!("campaign {class}")),
        });
        let mut crossed = Vec::new();
        for world in worlds().filter(|_| has(StudyPart::Choices)) {
            for player in choices::players() {
                crossed.extend(
                    classes().map(|class| cells.cell(player, "expected", cells.expected(world, class))),
                );
            }
        }
        let pairings_for = |part| {
            worlds().filter(move |_| has(part)).flat_map(|world| classes().map(move |class| (world, class)))
        };
        let mut fresh = Vec::new();
        for (world, class) in
            pairings_for(StudyPart::Unlocks).filter(|it| it.0 == content.worlds_in_order()[0])
        {
            let kit = kits::with_unlocks(content, &cells.expected(world, class), 0);
            fresh.extend(
                choices::players().into_iter().map(|player| cells.cell(player, "fresh", kit.clone())),
            );
        }
        let rungs = pairings_for(StudyPart::Rungs)
            .flat_map(|(world, class)| long_game::rung_cells(&cells, world, class));
        let callings = pairings_for(StudyPart::Callings)
            .flat_map(|(world, class)| long_game::calling_cells(&cells, world, class));
        let footwork = content.schools.ids().map(Subject::Footwork).filter(|_| has(StudyPart::Footwork));
        let worth =
            content.schools.ids().map(Subject::School).chain(content.charms.ids().map(Subject::Charm));
        let is_asked =
            plan.class.is_none() && worlds().any(|id| content.worlds_in_order().first() == Some(&id));
        let subjects = footwork.chain(worth.filter(|_| has(StudyPart::Worth))).filter(|_| is_asked);
        Self {
            choices: crossed,
            fresh,
            rungs: rungs.collect(),
            callings: callings.collect(),
            experiments: Experiment::all(&cells, subjects),
            content: content.clone(),
            baselines: played_by("band"),
            gates,
            careful: if has(StudyPart::Careful) { played_by("careful") } else { Vec::new() },
            planners: Planner::NAMES
                .into_iter()
                .filter(|_| has(StudyPart::Planner))
                .flat_map(played_by)
                .collect(),
            campaigns: campaigns.collect(),
            plan,
        }
    }

    /// Leaves out the gates whose names are not `wanted`. The rest are judged as before.
    pub fn keep_gates(&mut self, wanted: impl Fn(&str) -> bool) {
        self.gates.retain(|gate| wanted(&gate.name));
    }

    /// Leaves out of the tables of wins every player who is not `wanted`.
    pub fn keep_players(&mut self, wanted: impl Fn(&str) -> bool) {
        for cells in [&mut self.choices, &mut self.fresh, &mut self.rungs, &mut self.callings] {
            cells.retain(|cell| wanted(cell.bot));
        }
    }

    /// Each cell with the number of seeds that is wanted of it now.
    fn wants(&self, summary: &BalanceSummary) -> Vec<(&BalanceCell, usize)> {
        let banded = self.baselines.iter().filter(|_| self.plan.parts.contains(&StudyPart::Bands));
        let mut wants: Vec<_> = banded.map(|cell| (cell, BAND_SEEDS)).collect();
        wants.extend(self.choices.iter().chain(&self.fresh).map(|cell| (cell, choices::seeds_for(cell.bot))));
        wants.extend(self.rungs.iter().chain(&self.callings).map(|cell| (cell, long_game::SEEDS)));
        wants.extend(self.careful.iter().map(|cell| (cell, CAREFUL_SEEDS)));
        // All advance together, so that stopping early leaves them paired.
        let behind = self.planners.iter().map(|cell| summary.ends(cell, PLANNER_SEEDS).len()).min();
        wants.extend(self.planners.iter().map(|cell| (cell, PLANNER_SEEDS.min(behind.unwrap_or(0) + 1))));
        for gate in &self.gates {
            let seeds = gate.standing(summary, self.plan.most_seeds).wants;
            wants.extend(gate.sides.iter().flatten().map(|cell| (cell, seeds)));
        }
        wants.into_iter().map(|(cell, seeds)| (cell, seeds.min(self.plan.most_seeds))).collect()
    }

    /// Whether the summary holds every run that the gates and bands need.
    pub fn is_complete(&self, summary: &BalanceSummary) -> bool {
        self.wants(summary).into_iter().all(|(cell, seeds)| summary.ends(cell, seeds).len() == seeds)
            && self.pairs_wanted(summary).next().is_none()
    }

    fn pairs_wanted<'a>(
        &'a self,
        summary: &'a BalanceSummary,
    ) -> impl Iterator<Item = (&'a Experiment, usize)> {
        self.experiments.iter().flat_map(|experiment| {
            let played = summary.get(&experiment.fingerprint).map_or(0, |tally| tally.pairs.len());
            (played..experiment.pairs.min(self.plan.most_seeds)).map(move |nth| (experiment, nth))
        })
    }

    fn advance_experiments(&self, summary: &mut BalanceSummary) -> usize {
        let jobs: Vec<_> = self.pairs_wanted(summary).take(BATCH).collect();
        let play = |&(experiment, nth): &(&Experiment, usize)| {
            (experiment.fingerprint.clone(), experiment.label.clone(), experiment.play(&self.content, nth))
        };
        let results: Vec<_> = jobs.par_iter().with_max_len(1).map(play).collect();
        for (fingerprint, label, pair) in &results {
            summary.entry(fingerprint, label).pairs.push(*pair);
        }
        if results.is_empty() { self.advance_campaigns(summary) } else { results.len() }
    }

    /// Plays the next batch, on all cores. Returns how many runs or campaigns it played: 0 once all is done.
    pub fn advance(&self, summary: &mut BalanceSummary) -> usize {
        self.advance_with(summary, |cell, index| cell.play(&self.content, index))
    }

    /// As [`Self::advance`], with another way to play a run: for tests that plant a fault.
    pub fn advance_with(
        &self,
        summary: &mut BalanceSummary,
        play: impl Fn(&BalanceCell, usize) -> RunResult + Sync,
    ) -> usize {
        let (mut jobs, mut queued) = (Vec::new(), BTreeMap::new());
        for (cell, seeds) in self.wants(summary) {
            let next =
                queued.entry(&cell.fingerprint).or_insert_with(|| summary.ends(cell, usize::MAX).len());
            while *next < seeds && jobs.len() < BATCH {
                jobs.push((cell, *next));
                *next += 1;
            }
        }
        let records: Vec<_> =
            jobs.par_iter().with_max_len(1).map(|&(cell, index)| play(cell, index)).collect();
        for (&(cell, index), record) in jobs.iter().zip(records) {
            let baseline = self.baselines.iter().find(|baseline| baseline.fingerprint == cell.fingerprint);
            let tally = summary.entry(&cell.fingerprint, &baseline.unwrap_or(cell).label);
            tally.add(record, baseline.is_some() && index < BAND_SEEDS);
        }
        if jobs.is_empty() { self.advance_experiments(summary) } else { jobs.len() }
    }

    fn advance_campaigns(&self, summary: &mut BalanceSummary) -> usize {
        let played = |row: &Campaigns| summary.get(&row.fingerprint).map_or(0, |tally| tally.campaigns.len());
        let open = self.campaigns.par_iter().filter(|row| played(row) < CAMPAIGNS.min(self.plan.most_seeds));
        let results: Vec<_> = open
            .map(|row| {
                let mut campaign =
                    Campaign::new(&self.content, row.class, row.first_seed + played(row) as u64);
                let mut runs: Vec<_> = campaign.to_the_credits().collect();
                runs.extend(campaign.take(OPENING_RUNS.saturating_sub(runs.len())));
                (row, Pace::of(&runs))
            })
            .collect();
        let count = results.len();
        for (row, pace) in results {
            summary.entry(&row.fingerprint, &format!("campaign {}", row.class)).campaigns.push(pace);
        }
        count
    }

    /// Plays again `count` of the summary's runs that are not stale, picked by `key`. Returns how many it could.
    pub fn audit(&self, summary: &BalanceSummary, key: &str, count: usize) -> Result<usize, Disagreement> {
        let cells: BTreeMap<_, _> =
            self.wants(summary).into_iter().map(|(cell, _)| (&cell.fingerprint, cell)).collect();
        let tallied = cells.into_values().filter_map(|cell| Some((cell, summary.get(&cell.fingerprint)?)));
        let fresh: Vec<_> = tallied.filter(|(_, tally)| !tally.ends.is_empty()).collect();
        let replay = |nth: usize| {
            let hash = Hash::of(&(key, nth as u64)).0;
            let roll =
                |at: usize| u32::from_le_bytes([hash[at], hash[at + 1], hash[at + 2], hash[at + 3]]) as usize;
            let (cell, tally) = fresh[roll(0) % fresh.len()];
            let index = roll(4) % tally.ends.len();
            let record = cell.play(&self.content, index);
            let letter = |letters: &str| char::from(letters.as_bytes()[index]);
            let seconds = tally.seconds.get(index).unwrap_or(&record.seconds);
            let recorded = format!("{}{} {seconds} s", letter(&tally.ends), letter(&tally.checks));
            let played = format!("{}{} {} s", record.end, record.check, record.seconds);
            let seed = cell.setup.seed + index as u64;
            (recorded != played).then(|| Disagreement { label: tally.label.clone(), seed, recorded, played })
        };
        let count = if fresh.is_empty() { 0 } else { count };
        (0..count).into_par_iter().find_map_first(replay).map_or(Ok(count), Err)
    }

    /// Drops the cells that no part of any suite would ask of this content.
    pub fn prune(&self, summary: &mut BalanceSummary) {
        let parts = StudyPart::ALL.map(|(_, part)| part);
        let studies = [false, true]
            .map(|tuning| Self::new(&self.content, StudyPlan { tuning, ..StudyPlan::of(&parts) }));
        let cells = studies.iter().flat_map(|study| study.wants(summary)).map(|(cell, _)| &*cell.fingerprint);
        let campaigns = studies.iter().flat_map(|study| &study.campaigns).map(|row| &*row.fingerprint);
        let experiments = studies.iter().flat_map(|study| &study.experiments).map(|row| &*row.fingerprint);
        summary.keep_only(&cells.chain(campaigns).chain(experiments).collect());
    }
}
