//! Do choices decide the run? Hands and heads are crossed, and their wins are held to a table.

use std::ops::RangeInclusive;

use hollowdeep_core::{
    content::{CandleDef, Layout, StatusDef, TerrainDef, WorldDef},
    id::{Id, IdKind},
};

use crate::{
    BAND_SEEDS, BalanceCell, BalanceSummary, COMPLETION, Findings, Interval, Study, Topic, drafts::Drafts,
    summary::wins,
};

/// The player whose drafts are looked into.
pub const DRAFTER: &str = "steady+scholar";
/// Of each class.
const DRAFTER_SEEDS: usize = 500;
const SEEDS: usize = 200;
const CLASS_SPREAD: f64 = 12.0;
/// Percent of the times that it can be taken.
const MOST_CHOSEN: f64 = 80.0;

/// What a player's wins must come to.
enum Aim {
    Within(RangeInclusive<f64>),
    /// At least so many points above another's.
    Above(&'static str, f64),
}

/// In every world. `band` alone has the `plain` head.
const TABLE: [(&str, Aim); 7] = [
    (DRAFTER, Aim::Within(70.0..=90.0)),
    ("steady+random", Aim::Within(10.0..=30.0)),
    ("careful+random", Aim::Within(0.0..=35.0)),
    ("band+scholar", Aim::Above("careful+random", 15.0)),
    (DRAFTER, Aim::Above("steady+damage", 10.0)),
    ("band", Aim::Above("band+random", 10.0)),
    ("careful", Aim::Above("band", 8.0)),
];

pub fn players() -> Vec<&'static str> {
    let mut players = Vec::new();
    for (player, aim) in &TABLE {
        let rival = if let Aim::Above(rival, _) = aim { Some(rival) } else { None };
        for &name in [player].into_iter().chain(rival) {
            if !players.contains(&name) {
                players.push(name);
            }
        }
    }
    players
}

pub fn seeds_for(player: &str) -> usize {
    match player {
        DRAFTER => DRAFTER_SEEDS,
        "band" => BAND_SEEDS,
        _ => SEEDS,
    }
}

struct Sample<'a> {
    study: &'a Study,
    summary: &'a BalanceSummary,
    world: Id<WorldDef>,
    /// Of every world.
    table: &'a [BalanceCell],
    name: String,
}

pub fn judge(study: &Study, summary: &BalanceSummary, findings: &mut Findings) {
    let content = &study.content;
    for world in content.worlds.ids().filter(|&id| study.choices.iter().any(|cell| cell.setup.world == id)) {
        let sample = Sample { study, summary, world, table: &study.choices, name: world.to_string() };
        sample.wins(findings);
        sample.classes(findings);
        sample.drafts(findings);
        sample.causes(findings);
    }
    if let Some(world) = study.fresh.first().map(|cell| cell.setup.world) {
        let sample = Sample { study, summary, world, table: &study.fresh, name: format!("{world}, fresh") };
        sample.wins(findings);
        sample.classes(findings);
        let (rate, detail) = (sample.rate("band"), |rate| format!("{rate:.1}%; must be {COMPLETION:?}"));
        sample.check(
            findings,
            &["band"],
            ("band wins its share".into(), COMPLETION.contains(&rate), detail(rate)),
        );
    }
}

impl Sample<'_> {
    fn cells<'s>(&'s self, player: &'s str) -> impl Iterator<Item = &'s BalanceCell> {
        self.table.iter().filter(move |cell| cell.setup.world == self.world && cell.bot == player)
    }

    fn ends(&self, cell: &BalanceCell) -> &[u8] {
        self.summary.ends(cell, seeds_for(cell.bot).min(self.study.plan.most_seeds))
    }

    /// Wins and runs.
    fn count(&self, player: &str) -> (usize, usize) {
        self.cells(player)
            .map(|cell| self.ends(cell))
            .fold((0, 0), |sum, ends| (sum.0 + wins(ends), sum.1 + ends.len()))
    }

    fn rate(&self, player: &str) -> f64 {
        let (won, runs) = self.count(player);
        Interval::of_share(won, runs).estimate
    }

    /// It is undecided until all the runs of `players` have been played.
    fn check(
        &self,
        findings: &mut Findings,
        players: &[&str],
        (name, holds, detail): (String, bool, String),
    ) {
        let classes = self.study.content.classes.ids().count();
        let is_whole = players.iter().all(|player| self.count(player).1 == classes * seeds_for(player));
        findings.check(format!("{}: {name}", self.name), is_whole, holds, detail);
    }

    fn wins(&self, findings: &mut Findings) {
        for player in players() {
            let (won, runs) = self.count(player);
            findings.share(Topic::Heads, format!("{} {player}", self.name), won, runs);
        }
        for (player, aim) in &TABLE {
            let rate = self.rate(player);
            match aim {
                Aim::Within(range) => {
                    let detail = format!("{rate:.1}%; must be {} to {}", range.start(), range.end());
                    self.check(
                        findings,
                        &[player],
                        (format!("{player} wins its share"), range.contains(&rate), detail),
                    );
                }
                Aim::Above(rival, least) => {
                    let lead = rate - self.rate(rival);
                    let detail = format!("{lead:+.1} points; must be {least} or more");
                    self.check(
                        findings,
                        &[player, rival],
                        (format!("{player} beats {rival}"), lead >= *least, detail),
                    );
                }
            }
        }
    }

    fn classes(&self, findings: &mut Findings) {
        let mut share = |cell: &BalanceCell| {
            let label = format!("{} {DRAFTER} {}", self.name, cell.setup.class);
            findings.share(Topic::Heads, label, wins(self.ends(cell)), self.ends(cell).len())
        };
        let rates: Vec<_> = self.cells(DRAFTER).map(&mut share).collect();
        let spread = rates.iter().copied().fold(0.0, f64::max) - rates.iter().copied().fold(100.0, f64::min);
        let detail = format!("{spread:.1} points apart; must be within {CLASS_SPREAD}");
        self.check(
            findings,
            &[DRAFTER],
            (format!("classes are close for {DRAFTER}"), spread <= CLASS_SPREAD, detail),
        );
    }

    fn drafts(&self, findings: &mut Findings) {
        let by_class: Vec<_> = self
            .cells(DRAFTER)
            .filter_map(|cell| self.summary.get(&cell.fingerprint)?.drafts.as_ref())
            .collect();
        let mut all = Drafts::default();
        by_class.iter().for_each(|drafts| all.add(drafts));
        let percent = |part: usize| Interval::of_share(part, all.wins).estimate;
        let growth =
            Interval::of_spread(all.growth.iter().map(|&tenths| f64::from(tenths) / 10.0).collect(), 10);
        let (median, high) = growth.map_or((0.0, 0.0), |growth| (growth.estimate, growth.high));
        let shared =
            by_class.iter().map(|drafts| drafts.shared_charms()).sum::<f64>() / by_class.len().max(1) as f64;
        let largest = percent(all.largest.values().copied().max().unwrap_or(0));
        let walking = 100.0 - 100.0 * all.fight_ticks as f64 / all.ticks.max(1) as f64;
        let aims = [
            ("damage a second grows, at the median", median, 6.0..=f64::MAX),
            ("damage a second grows, at p90", high, 15.0..=f64::MAX),
            ("monster health grows", self.growth_of_health(), 4.5..=5.5),
            ("percent of wins with a third rank", percent(all.wins_with_a_third_rank), 80.0..=100.0),
            ("percent of wins with a duo", percent(all.wins_with_a_duo), 40.0..=100.0),
            ("charms that two wins of a class share", shared, 0.0..=2.0),
            ("percent of wins with the commonest largest school", largest, 0.0..=30.0),
            ("percent of running time outside fights", walking, 0.0..=30.0),
            ("percent that is new in a second whole run", all.novelty(1), 40.0..=100.0),
            ("percent that is new in a fifth whole run", all.novelty(4), 4.0..=100.0),
            ("wins that meet under 8 encounters or 3 events", all.thin_wins as f64, 0.0..=0.0),
        ];
        for (name, value, range) in aims {
            let wanted = if *range.end() == f64::MAX {
                format!("{} or more", range.start())
            } else {
                format!("{} to {}", range.start(), range.end())
            };
            self.check(
                findings,
                &[DRAFTER],
                (name.into(), range.contains(&value), format!("{value:.1}; must be {wanted}")),
            );
        }
        for (school, &won) in &all.largest {
            findings.share(Topic::Schools, format!("{} {school}", self.world), won, all.wins);
        }
        self.taking(&all, findings);
        self.choosing(&all, findings);
    }

    /// On the last floor of rooms, against the first.
    fn growth_of_health(&self) -> f64 {
        let floors =
            self.study.content[self.world].floors.iter().filter(|def| matches!(def.layout, Layout::Rooms(_)));
        let healths: Vec<_> = floors.map(|def| f64::from(def.health.0)).collect();
        healths.last().zip(healths.first()).map_or(0.0, |(last, first)| last / first)
    }

    fn taking(&self, all: &Drafts, findings: &mut Findings) {
        let mut outside = Vec::new();
        for (id, def) in self.study.content.charms.iter().filter(|(_, def)| def.duo.is_none()) {
            let count = |counts: &std::collections::BTreeMap<String, usize>| {
                counts.get(&id.to_string()).copied().unwrap_or(0)
            };
            let rate = findings.share(
                Topic::Taken,
                format!("{} {id}", self.world),
                count(&all.taken),
                count(&all.offered),
            );
            if !def.path && !(5.0..=70.0).contains(&rate) {
                outside.push(format!("{id} {rate:.1}%"));
            }
        }
        let detail = format!("must be 5 to 70%; outside that: [{}]", outside.join(", "));
        self.check(
            findings,
            &[DRAFTER],
            ("each charm is sometimes taken".into(), outside.is_empty(), detail),
        );
    }

    /// Doors, events' options and wares, each against the times that it could be taken.
    fn choosing(&self, all: &Drafts, findings: &mut Findings) {
        let content = &self.study.content;
        let (events, mut habits) = (content.events(), Vec::new());
        let props =
            content.props.iter().flat_map(|(id, def)| def.choices.iter().map(move |&choice| (id, choice)));
        let judged = props.filter(|&(prop, id)| {
            content[id].door.is_some() || content[prop].sells || events.contains(&prop)
        });
        for id in judged.map(|(_, id)| id.to_string()) {
            let Some(&open) = all.open.get(&id) else { continue };
            let chosen = all.chosen.get(&id).copied().unwrap_or(0);
            let rate = findings.share(Topic::Taken, format!("{} choice {id}", self.world), chosen, open);
            if rate > MOST_CHOSEN {
                habits.push(format!("{id} {rate:.1}%"));
            }
        }
        let detail = format!("must be {MOST_CHOSEN}% at most; over that: [{}]", habits.join(", "));
        self.check(
            findings,
            &[DRAFTER],
            ("no door, option or ware is a habit".into(), habits.is_empty(), detail),
        );
    }

    /// Burning, poison and terrain are neither the dark nor blows.
    fn causes(&self, findings: &mut Findings) {
        let tallies = self.cells("band").filter_map(|cell| self.summary.get(&cell.fingerprint));
        let (mut dark, mut blows, mut all) = (0, 0, 0);
        for (cause, &count) in tallies.flat_map(|tally| &tally.causes) {
            let kind = cause.split('.').next().unwrap_or_default();
            dark += usize::from(kind == CandleDef::KEY) * count;
            blows += usize::from(![CandleDef::KEY, StatusDef::KEY, TerrainDef::KEY].contains(&kind)) * count;
            all += count;
        }
        for (name, count) in [("the dark causes", dark), ("blows cause", blows)] {
            let share = Interval::of_share(count, all).estimate;
            let detail = format!("{share:.1}%; must be 25 or more");
            self.check(
                findings,
                &["band"],
                (format!("{name} a quarter of band's losses"), share >= 25.0, detail),
            );
        }
    }
}
