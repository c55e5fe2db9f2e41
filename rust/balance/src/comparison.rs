//! What an edit did: two content folders play the same seeds, wherever the edit can reach.

use std::{collections::BTreeSet, sync::Arc};

use hollowdeep_core::{
    content::{CharmDef, ClassDef, Content, Key, WorldDef},
    id::{Id, IdKind},
    run::Setup,
};
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    Account, Change, ChangeKind, Costs, Difference, StudyPlan,
    cell::CellMaker,
    changes::changes,
    costs::CostSums,
    difference::PairedRatio,
    experiments::{Experiment, Subject},
    figures,
};

/// In each world, shared among its classes, unless the plan has a number of seeds.
const PAIRS: usize = 1600;
/// Seeds of each class that are played between two chances to stop.
const BATCH: usize = 25;
const TRIAL_PAIRS: usize = 200;
/// With more edited charms than this, none is given a trial.
pub const MOST_TRIALS: usize = 6;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct EntryComparison {
    pub entry: Key,
    pub figures: Vec<Difference>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct WorldComparison {
    pub world: Id<WorldDef>,
    pub classes: Vec<Id<ClassDef>>,
    /// Of each class.
    pub seeds: usize,
    /// The wins come first.
    pub figures: Vec<Difference>,
    pub entries: Vec<EntryComparison>,
    /// Before and after: runs in which the bot got nowhere. They count as lost.
    pub stalls: [usize; 2],
    pub costs_before: Costs,
    pub costs_after: Costs,
}

struct Side<'a> {
    content: &'a Arc<Content>,
    cells: CellMaker<'a>,
}

impl<'a> Side<'a> {
    /// Always on the tuning seeds, so that no edit is fitted to the seeds that judge it.
    fn new(content: &'a Arc<Content>) -> Self {
        Self { content, cells: CellMaker::new(content, true) }
    }

    fn setup(&self, world: Id<WorldDef>, class: Id<ClassDef>) -> Option<Setup> {
        self.content.get(world).and(self.content.get(class)).map(|_| self.cells.expected(world, class))
    }

    fn fingerprint(&self, world: Id<WorldDef>, class: Id<ClassDef>) -> Option<String> {
        self.setup(world, class).map(|setup| self.cells.cell("band", "expected", setup).fingerprint)
    }

    fn play(&self, player: &str, world: Id<WorldDef>, class: Id<ClassDef>, nth: usize) -> Option<Account> {
        let first = self.setup(world, class)?;
        Some(Account::of_run(self.content, player, Setup { seed: first.seed + nth as u64, ..first }))
    }

    fn reach(&self, world: Id<WorldDef>, classes: &[Id<ClassDef>]) -> BTreeSet<Key> {
        let setups = classes.iter().filter_map(|&class| self.setup(world, class));
        setups.flat_map(|setup| self.cells.reach(&setup)).collect()
    }
}

pub struct Comparison<'a> {
    before: Side<'a>,
    after: Side<'a>,
    plan: &'a StudyPlan,
    player: &'a str,
    pub changes: Vec<Change>,
}

impl<'a> Comparison<'a> {
    /// Of `plan`, it heeds the world, the class and the seeds. `player` must be a known bot.
    pub fn new(
        before: &'a Arc<Content>,
        after: &'a Arc<Content>,
        plan: &'a StudyPlan,
        player: &'a str,
    ) -> Self {
        Self {
            changes: changes(before, after),
            before: Side::new(before),
            after: Side::new(after),
            plan,
            player,
        }
    }

    /// Each world in which a run could go otherwise, with the classes whose runs could.
    pub fn worlds(&self) -> Vec<(Id<WorldDef>, Vec<Id<ClassDef>>)> {
        let reached = |world| {
            let mut classes = self.plan.classes(self.after.content);
            classes.retain(|&class| {
                self.before.fingerprint(world, class) != self.after.fingerprint(world, class)
            });
            // A new class has no runs to pair with, and would skew the others' figures if pooled with them.
            let (old, new) =
                classes.into_iter().partition(|&class| self.before.setup(world, class).is_some());
            [(world, old), (world, new)]
        };
        let worlds = self.plan.worlds(self.after.content).into_iter().flat_map(reached);
        worlds.filter(|(_, classes): &(_, Vec<_>)| !classes.is_empty()).collect()
    }

    /// The new and changed entries that no run in any world reads.
    pub fn unreached(&self) -> Vec<Key> {
        let content = self.after.content;
        let classes = content.classes_in_order();
        let reached: BTreeSet<_> =
            content.worlds.ids().flat_map(|world| self.after.reach(world, &classes)).collect();
        let edits =
            self.changes.iter().filter(|edit| matches!(edit.change, ChangeKind::New | ChangeKind::Changed));
        edits.map(|edit| edit.entry).filter(|key| !reached.contains(key)).collect()
    }

    /// The monsters, rooms, encounters, charms and hazards that were edited, themselves or in their attacks, shots and zones.
    pub fn subjects(&self) -> Vec<Key> {
        let content = self.after.content;
        let edits = self.changes.iter().filter(|edit| edit.change != ChangeKind::Reworded);
        let edited: BTreeSet<_> = edits.map(|edit| edit.entry).collect();
        let is_edited = |&key: &Key| {
            let mastery = as_charm(key).map(|charm| charm.mastery().into());
            let is_part = |part: Key| ["attack", "shot", "zone"].contains(&part.kind);
            !content.reach([key].into_iter().chain(mastery), is_part).is_disjoint(&edited)
        };
        let followed =
            content.entries().map(|(key, _)| key).filter(|&key| !figures::of_entry(key).is_empty());
        followed.filter(is_edited).collect()
    }

    pub fn edited_charms(&self) -> Vec<Id<CharmDef>> {
        self.subjects().into_iter().filter_map(as_charm).collect()
    }

    /// The seeds that each of so many classes will play.
    pub fn seeds(&self, classes: usize) -> usize {
        if self.plan.is_sample() { self.plan.most_seeds } else { PAIRS.div_ceil(classes) }
    }

    /// Plays one of [`Self::worlds`]. After each batch, `goes_on` is told how many pairs it held.
    pub fn play(
        &self,
        world: Id<WorldDef>,
        classes: &[Id<ClassDef>],
        mut goes_on: impl FnMut(usize) -> bool,
    ) -> WorldComparison {
        let (reach, wanted) = (self.after.reach(world, classes), self.seeds(classes.len()));
        let mut sums = Sums::new(self.subjects().into_iter().filter(|key| reach.contains(key)));
        let mut seeds = 0;
        while seeds < wanted {
            let batch = seeds..wanted.min(seeds + BATCH);
            seeds = batch.end;
            let jobs: Vec<_> = batch.flat_map(|nth| classes.iter().map(move |&class| (class, nth))).collect();
            let play = |&(class, nth): &(_, _)| {
                [&self.before, &self.after].map(|side| side.play(self.player, world, class, nth))
            };
            for [before, after] in jobs.par_iter().with_max_len(1).map(play).collect::<Vec<_>>() {
                sums.add(
                    before.as_ref(),
                    &after.expect("the plan's worlds and classes are the edited content's"),
                );
            }
            if !goes_on(jobs.len()) {
                break;
            }
        }
        WorldComparison {
            world,
            classes: classes.to_vec(),
            seeds,
            figures: figures::OF_RUNS
                .iter()
                .zip(sums.runs)
                .map(|(figure, sums)| sums.finish(figure.0))
                .collect(),
            entries: sums.entries.iter().map(|(key, sums)| self.finish_entry(*key, sums)).collect(),
            stalls: sums.stalls,
            costs_before: sums.costs[0].finish(world),
            costs_after: sums.costs[1].finish(world),
        }
    }

    fn finish_entry(&self, entry: Key, sums: &[PairedRatio]) -> EntryComparison {
        let is_new = self.before.content.entry(entry).is_none();
        let finish = |((name, _), sums): (&figures::EntryFigure, &PairedRatio)| match is_new {
            true => sums.finish(name).without_before(),
            false => sums.finish(name),
        };
        EntryComparison { entry, figures: figures::of_entry(entry).iter().zip(sums).map(finish).collect() }
    }

    /// The experiment of `--parts worth`, on both sides. The charm is handed to the hero, so no bot need know it.
    pub fn trial(&self, charm: Id<CharmDef>) -> EntryComparison {
        let [before, after] = [&self.before, &self.after].map(|side| {
            let subject = side.content.get(charm).map(|_| Subject::Charm(charm));
            Experiment::all(&side.cells, subject.into_iter()).pop()
        });
        let saved = |experiment: &Option<Experiment>, content, nth| {
            let [with, without] = experiment.as_ref()?.play(content, nth).map(f64::from);
            Some([100.0 * (without - with), without])
        };
        let play = |nth| {
            let after = saved(&after, self.after.content, nth).expect("the charm is the edited content's");
            (saved(&before, self.before.content, nth).unwrap_or([0.0, after[1]]), after)
        };
        let pairs = if self.plan.is_sample() { self.plan.most_seeds } else { TRIAL_PAIRS };
        let mut sums = PairedRatio::default();
        for (before, after) in (0..pairs).into_par_iter().map(play).collect::<Vec<_>>() {
            sums.add(before, after);
        }
        EntryComparison { entry: charm.into(), figures: vec![sums.finish("Wax that one rank saves, %")] }
    }
}

fn as_charm(key: Key) -> Option<Id<CharmDef>> {
    (key.kind == CharmDef::KEY).then(|| Id::new(key.id))
}

#[derive(Default)]
struct Sums {
    runs: [PairedRatio; figures::OF_RUNS.len()],
    entries: Vec<(Key, Vec<PairedRatio>)>,
    stalls: [usize; 2],
    costs: [CostSums; 2],
}

impl Sums {
    fn new(subjects: impl Iterator<Item = Key>) -> Self {
        let blank = |key| (key, vec![PairedRatio::default(); figures::of_entry(key).len()]);
        Self { entries: subjects.map(blank).collect(), ..Self::default() }
    }

    fn add(&mut self, before: Option<&Account>, after: &Account) {
        for ((_, of), sums) in figures::OF_RUNS.iter().zip(&mut self.runs) {
            sums.add(before.map_or([0.0; 2], |before| of(before, after)), of(after, before.unwrap_or(after)));
        }
        for (key, sums) in &mut self.entries {
            for ((_, of), sums) in figures::of_entry(*key).iter().zip(sums) {
                sums.add(before.map_or([0.0; 2], |before| of(before, *key)), of(after, *key));
            }
        }
        for (side, account) in [before, Some(after)].into_iter().enumerate() {
            if let Some(account) = account {
                self.stalls[side] += usize::from(account.stalled);
                self.costs[side].add(account);
            }
        }
    }
}
