//! Is the ladder a ladder, and is each calling a fair and different way to play?

use hollowdeep_core::{
    content::{CallingDef, ClassDef, WorldDef},
    id::Id,
    run::Setup,
};

use crate::{
    BalanceCell, BalanceSummary, Findings, Interval, Study, Topic, cell::CellMaker, choices::DRAFTER,
    drafts::Drafts, kits, summary::wins,
};

/// Of each class in each world.
pub const SEEDS: usize = 150;
/// Those that are compared, in thirds of the ladder.
const STEPS: u8 = 3;
const CLIMBER: &str = "careful+scholar";
const GUESSER: &str = "careful+random";
/// Points that a calling's wins may lie from its class's.
const CALLING_SPREAD: f64 = 15.0;
/// Standard errors. Among a hundred charms, chance gives one such in over a hundred trials.
const TELLING: f64 = 4.0;
/// Of the charms that both can be offered.
const LEAST_TELLING: usize = 3;

pub fn rung_cells(cells: &CellMaker, world: Id<WorldDef>, class: Id<ClassDef>) -> Vec<BalanceCell> {
    let top = cells.content.top_rung();
    let played = (0..=STEPS).map(|step| (CLIMBER, top * step / STEPS)).chain([(GUESSER, top)]);
    played
        .map(|(bot, rung)| cells.cell(bot, &format!("rung {rung}"), on_rung(cells, world, class, rung)))
        .collect()
}

fn on_rung(cells: &CellMaker, world: Id<WorldDef>, class: Id<ClassDef>, rung: u8) -> Setup {
    kits::everything(cells.content, &cells.expected(world, class)).on_rung(cells.content, rung)
}

/// The class and each of its callings: as `band` meets them, and with everything bought, high enough on the ladder
/// that not every run is won.
pub fn calling_cells(cells: &CellMaker, world: Id<WorldDef>, class: Id<ClassDef>) -> Vec<BalanceCell> {
    let high = on_rung(cells, world, class, cells.content.top_rung() * 2 / STEPS);
    let mut all = Vec::new();
    for calling in cells.content.callings_of(class).into_iter().map(Some).chain([None]) {
        let name = calling.map_or("no calling".into(), |id| id.to_string());
        all.push(cells.cell("band", &name, Setup { calling, ..cells.expected(world, class) }));
        all.push(cells.cell(
            DRAFTER,
            &format!("{name} rung {}", high.rung),
            Setup { calling, ..high.clone() },
        ));
    }
    all
}

/// The wins of some cells together.
struct Pooled {
    rate: f64,
    won: usize,
    runs: usize,
    is_whole: bool,
}

fn pooled<'a>(
    study: &Study,
    summary: &BalanceSummary,
    cells: impl Iterator<Item = &'a BalanceCell>,
) -> Pooled {
    let rows: Vec<_> = cells.map(|cell| summary.ends(cell, SEEDS.min(study.plan.most_seeds))).collect();
    let (won, runs) = (rows.iter().map(|row| wins(row)).sum(), rows.iter().map(|row| row.len()).sum());
    Pooled { rate: Interval::of_share(won, runs).estimate, won, runs, is_whole: runs == rows.len() * SEEDS }
}

pub fn judge(study: &Study, summary: &BalanceSummary, findings: &mut Findings) {
    let content = &study.content;
    for world in content.worlds.ids().filter(|&id| study.rungs.iter().any(|cell| cell.setup.world == id)) {
        judge_rungs(study, summary, world, findings);
    }
    let is_played = |&id: &_| study.callings.iter().any(|cell| cell.setup.calling == Some(id));
    for calling in content.callings.ids().filter(is_played) {
        judge_calling(study, summary, calling, findings);
    }
}

fn judge_rungs(study: &Study, summary: &BalanceSummary, world: Id<WorldDef>, findings: &mut Findings) {
    let top = study.content.top_rung();
    let on = |findings: &mut Findings, bot: &str, rung: u8| {
        let is_it = |cell: &&BalanceCell| (cell.bot, cell.setup.world, cell.setup.rung) == (bot, world, rung);
        let found = pooled(study, summary, study.rungs.iter().filter(is_it));
        findings.share(Topic::Rungs, format!("{world} rung {rung} {bot}"), found.won, found.runs);
        Pooled { is_whole: found.is_whole && study.plan.class.is_none(), ..found }
    };
    let mut below = (0, on(findings, CLIMBER, 0));
    for rung in (1..=STEPS).map(|step| top * step / STEPS) {
        let here = on(findings, CLIMBER, rung);
        let (name, fall) =
            (format!("{world}: rung {rung} is harder than {}", below.0), below.1.rate - here.rate);
        let detail = format!("{fall:.1} points fewer wins; must be over 0");
        findings.check(name, here.is_whole && below.1.is_whole, fall > 0.0, detail);
        below = (rung, here);
    }
    findings.within(
        format!("{world}: {CLIMBER} wins the top rung"),
        below.1.is_whole,
        below.1.rate,
        15.0..=35.0,
    );
    let guessed = on(findings, GUESSER, top);
    let detail = format!("{:.1}%; must be under 2", guessed.rate);
    findings.check(
        format!("{world}: {GUESSER} loses the top rung"),
        guessed.is_whole,
        guessed.rate < 2.0,
        detail,
    );
}

fn judge_calling(study: &Study, summary: &BalanceSummary, id: Id<CallingDef>, findings: &mut Findings) {
    let def = &study.content[id];
    let cells = |bot: &'static str, calling| {
        let is_it = move |cell: &&BalanceCell| {
            (cell.bot, cell.setup.class, cell.setup.calling) == (bot, def.class, calling)
        };
        study.callings.iter().filter(is_it)
    };
    let mut is_whole = study.plan.world.is_none();
    for bot in ["band", DRAFTER] {
        let [own, plain] = [Some(id), None].map(|calling| pooled(study, summary, cells(bot, calling)));
        findings.share(Topic::Callings, format!("{id} {bot}"), own.won, own.runs);
        findings.share(
            Topic::Callings,
            format!("{id} {bot}, as the plain {}", def.class),
            plain.won,
            plain.runs,
        );
        is_whole &= own.is_whole && plain.is_whole;
        let name = format!("{id}: {bot}'s points above the {}", def.class);
        findings.within(name, is_whole, own.rate - plain.rate, -CALLING_SPREAD..=CALLING_SPREAD);
    }
    let [own, plain] = [Some(id), None].map(|calling| {
        let mut all = Drafts::default();
        let tallies = cells(DRAFTER, calling).filter_map(|cell| summary.get(&cell.fingerprint));
        tallies.flat_map(|tally| &tally.drafts).for_each(|drafts| all.add(drafts));
        all
    });
    let offered =
        study.content.charms.ids().filter(|charm| !def.bars.contains(charm)).map(|charm| charm.to_string());
    let telling: Vec<_> = offered.filter(|charm| errors_apart(&own, &plain, charm) >= TELLING).collect();
    let detail = format!("[{}]; must be {LEAST_TELLING} or more", telling.join(", "));
    findings.check(
        format!("{id}: its wins hold other charms"),
        is_whole,
        telling.len() >= LEAST_TELLING,
        detail,
    );
}

/// How far apart two shares of wins that hold a charm lie, in standard errors.
fn errors_apart(one: &Drafts, other: &Drafts, charm: &str) -> f64 {
    let [(a, m), (b, n)] = [one, other]
        .map(|drafts| (drafts.held.get(charm).copied().unwrap_or(0) as f64, drafts.wins.max(1) as f64));
    let both = (a + b) / (m + n);
    let error = (both * (1.0 - both) * (1.0 / m + 1.0 / n)).sqrt();
    if error > 0.0 { (a / m - b / n).abs() / error } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_charm_tells_only_if_chance_would_not_part_its_shares() {
        let holding = |held| {
            let mut drafts = Drafts::default();
            (drafts.wins, drafts.held) = (200, [("ash".into(), held)].into());
            drafts
        };
        // 30% against 10% of 200 each: the pooled error is 4 points.
        assert!((errors_apart(&holding(60), &holding(20), "ash") - 5.0).abs() < 1e-9);
        assert!(errors_apart(&holding(30), &holding(20), "ash") < TELLING);
        assert_eq!(errors_apart(&holding(60), &holding(20), "never held"), 0.0);
    }
}
