//! Experiments: one build plays the second act twice, with one thing changed, and the wax that each took is compared.
//!
//! The build is what `scholar` drafts in the first act when only the schools in question are open. It takes nothing
//! new after that, and its hero is never let die.

use std::sync::Arc;

use hollowdeep_bots::{Bot, Head, Mind, ScriptedBot, play_coached};
use hollowdeep_core::{
    codec::Hash,
    content::{CharmDef, ClassDef, Content, SchoolDef, WorldDef},
    id::Id,
    run::{Command, Event, Run, Setup, View},
};

use crate::{BalanceSummary, Check, Findings, Interval, Study, Topic, Verdict, cell::CellMaker};

const FOOTWORK_PAIRS: usize = 160;
const WORTH_PAIRS: usize = 24;
/// Percent of plain footwork's fighting time that a school's own must save.
const FOOTWORK_SAVES: f64 = 15.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// Its own footwork against plain footwork.
    Footwork(Id<SchoolDef>),
    /// Its build against no charms at all.
    School(Id<SchoolDef>),
    /// One rank of it against none.
    Charm(Id<CharmDef>),
}

pub struct Experiment {
    pub subject: Subject,
    pub label: String,
    pub fingerprint: String,
    pub pairs: usize,
    world: Id<WorldDef>,
    first_seed: u64,
}

/// Passes over every offer, so that both sides keep the build that they were given.
struct Abstainer(ScriptedBot);

impl Bot for Abstainer {
    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn version(&self) -> u32 {
        self.0.version()
    }

    fn choose(&mut self, view: View) -> Command {
        if view.hero().offer.is_empty() { self.0.choose(view) } else { Command::Skip }
    }
}

impl Experiment {
    /// In the first world.
    pub fn all(cells: &CellMaker, subjects: impl Iterator<Item = Subject>) -> Vec<Self> {
        let content = cells.content;
        let Some(&world) = content.worlds_in_order().first() else { return Vec::new() };
        let kit =
            |class| cells.cell(crate::choices::DRAFTER, "expected", cells.expected(world, class)).fingerprint;
        let rules: Vec<_> = content.classes.ids().map(kit).collect();
        let experiment = |subject| {
            let (label, pairs) = match subject {
                Subject::Footwork(school) => (format!("footwork {school}"), FOOTWORK_PAIRS),
                Subject::School(school) => (format!("worth of school {school}"), 2 * WORTH_PAIRS),
                Subject::Charm(charm) => (format!("worth of charm {charm}"), WORTH_PAIRS),
            };
            let fingerprint = format!("{:.16}", Hash::of(&(&rules, &label)));
            Self { subject, first_seed: cells.first_seed(&label), label, fingerprint, pairs, world }
        };
        subjects.map(experiment).collect()
    }

    fn class(&self, content: &Content, nth: usize) -> Id<ClassDef> {
        let own = if let Subject::Charm(charm) = self.subject { content[charm].class } else { None };
        own.or_else(|| content.classes.ids().cycle().nth(nth)).expect("there is a class")
    }

    fn schools(&self, content: &Content) -> Vec<Id<SchoolDef>> {
        match self.subject {
            Subject::Footwork(school) | Subject::School(school) => vec![school],
            Subject::Charm(charm) => {
                content[charm].school.into_iter().chain(content[charm].duo.into_iter().flatten()).collect()
            }
        }
    }

    /// At the head of the second act.
    fn drafted(&self, content: &Arc<Content>, nth: usize) -> Run {
        let (seed, schools) = (self.first_seed + nth as u64, self.schools(content));
        let setup = Setup::expected(content, self.world, self.class(content, nth), seed);
        let mut run = Run::start(content.clone(), setup).expect("expected gear is fit");
        if !schools.is_empty() {
            run.tamper(|state| state.hero.schools = schools);
        }
        let mut floors = content[self.world].floors_by_depth();
        let mid_boss = floors.find(|(def, _)| def.is_arena()).map_or(1, |(_, depth)| depth);
        let mut bot = ScriptedBot::steady(Mind::new(Head::Scholar, seed), true, seed);
        play_coached(&mut run, &mut bot, |run| run.view().depth() <= mid_boss);
        run
    }

    /// The ticks that the second act took with the subject, and without.
    pub fn play(&self, content: &Arc<Content>, nth: usize) -> [u32; 2] {
        let mut without = self.drafted(content, nth);
        let mut with = without.clone();
        match self.subject {
            Subject::Footwork(_) => {}
            Subject::School(_) => without.tamper(|state| state.hero.charms.clear()),
            Subject::Charm(charm) => {
                let def = &content[charm];
                without.tamper(|state| {
                    state.hero.charms.retain(|&held| held != charm && !(def.path && content[held].path))
                });
                feed(&mut without, def);
                with = without.clone();
                with.tamper(|state| state.hero.charms.push(charm));
            }
        }
        let is_footwork = matches!(self.subject, Subject::Footwork(_));
        [second_act(with, true, is_footwork), second_act(without, !is_footwork, is_footwork)]
    }
}

/// Adds a source of whatever the charm wants and the build lacks.
fn feed(run: &mut Run, def: &CharmDef) {
    let (content, class) = (run.content().clone(), run.view().class());
    for keyword in &def.wants {
        let is_source = |other: &CharmDef| {
            other.takes_slot()
                && other.is_for(class)
                && other.wants.is_empty()
                && other.perk.gives.contains(keyword)
        };
        let source = content.charms.iter().find(|(_, other)| is_source(other)).map(|(id, _)| id);
        if !run.view().keywords().contains(keyword) {
            run.tamper(|state| state.hero.charms.extend(source));
        }
    }
}

/// In ticks of fighting, or else of wax, less what the hero's triggers gave back.
fn second_act(mut run: Run, follows_school: bool, counts_time: bool) -> u32 {
    let (seed, first) = (run.state().setup.seed, run.view().depth());
    let (mut bot, mut regained) = (
        Abstainer(ScriptedBot::steady(
            Mind::new(Head::Scholar, seed).without_bargains(),
            follows_school,
            seed,
        )),
        0,
    );
    play_coached(&mut run, &mut bot, |run| {
        for pair in run.events().windows(2) {
            if let [Event::Triggered { .. }, Event::WaxGained { wax }] = pair {
                regained += wax;
            }
        }
        true
    });
    let floors = (first..=run.view().depth()).map(|depth| run.view().ledger().floor(depth));
    if counts_time {
        return floors.map(|floor| floor.fighting).sum();
    }
    floors.map(|floor| floor.cost()).sum::<u32>().saturating_sub(regained)
}

/// The percent that the first of each pair saves, with a 95% interval, from the mean of the logarithms.
fn saving(pairs: &[[u32; 2]]) -> Interval {
    let logs: Vec<_> = pairs
        .iter()
        .map(|[with, without]| (f64::from(*with.max(&1)) / f64::from(*without.max(&1))).ln())
        .collect();
    let Interval { estimate, low, high } = Interval::of_mean(&logs);
    let saved = |log: f64| 100.0 * (1.0 - log.exp());
    Interval { estimate: saved(estimate), low: saved(high), high: saved(low) }
}

pub fn judge(study: &Study, summary: &BalanceSummary, findings: &mut Findings) {
    let mut worths = Vec::new();
    for experiment in &study.experiments {
        let pairs = summary.get(&experiment.fingerprint).map_or(&[][..], |tally| &tally.pairs);
        let pairs = &pairs[..pairs.len().min(experiment.pairs).min(study.plan.most_seeds)];
        let saved = saving(pairs);
        match experiment.subject {
            Subject::Footwork(school) => {
                let verdict = match pairs.len() == experiment.pairs {
                    false => Verdict::Undecided,
                    true if saved.estimate >= FOOTWORK_SAVES => Verdict::Holds,
                    true => Verdict::Fails,
                };
                let detail =
                    format!("{:.1}% less fighting time; must be {FOOTWORK_SAVES} or more", saved.estimate);
                findings.checks.push(Check {
                    check: format!("{school}: its footwork beats plain footwork"),
                    verdict,
                    detail,
                });
                findings.measure(Topic::Footwork, school.to_string(), saved, pairs.len());
            }
            Subject::School(school) => {
                findings.measure(Topic::SchoolWorth, school.to_string(), saved, pairs.len())
            }
            Subject::Charm(charm) => {
                let topic =
                    if study.content[charm].duo.is_some() { Topic::DuoWorth } else { Topic::CharmWorth };
                worths.push((topic, charm.to_string(), saved, pairs.len()));
            }
        }
    }
    worths.sort_by(|one, other| other.2.estimate.total_cmp(&one.2.estimate));
    for (topic, label, saved, pairs) in worths {
        findings.measure(topic, label, saved, pairs);
    }
}
