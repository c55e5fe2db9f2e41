//! Gates: comparisons on paired seeds, each played until the sequential test decides it.

use crate::{
    BalanceCell, BalanceSummary, StudyPart, Verdict,
    cell::CellMaker,
    kits::{self, Purchase, Widening},
    nearness::Nearness,
    statistics::Pairs,
    summary::progress,
};

/// Points of completion that a purchase may cost.
const SPENDING_MARGIN: u8 = 3;
const LEAST_SPENDING_SEEDS: usize = 480;
/// Points of the descent that a single purchase may cost.
const NEARNESS_MARGIN: u8 = 2;
const LEAST_GEAR_SEEDS: usize = 100;
const LEAST_SEEDS: usize = 20;
/// The test is asked after this many more seeds.
const STEP: usize = 20;
/// A gate still open after this many is undecided.
const MOST_SEEDS: usize = 10_000;
/// From worst to best.
const BOT_ORDER: [&str; 4] = ["random", "greedy", "hoarder", "band"];
const TRICKS: [&str; 4] = ["circler", "stutterer", "camper", "runner"];

/// What makes one run of a pair the better.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Score {
    Wins,
    /// Which got deeper, for bots that seldom win.
    Depth,
    /// By how many of so many floors. What `binds` the player for good must not seem to cost anything at all.
    Nearness {
        floors: usize,
        binds: bool,
    },
}

/// The claim that one side does better than the other, less a margin.
pub struct BalanceGate {
    pub part: StudyPart,
    pub name: String,
    /// The side that must do better comes first. Several pairs of cells are pooled.
    pub sides: Vec<[BalanceCell; 2]>,
    pub margin: u8,
    least_seeds: usize,
    score: Score,
    /// How many gates share its chance of a false alarm.
    pub family: usize,
}

pub struct GateStanding {
    pub verdict: Verdict,
    pub pairs: Pairs,
    /// Of a gate that is judged by it.
    pub nearness: Option<Nearness>,
    /// Seeds of each cell that it needs to go on.
    pub wants: usize,
}

impl BalanceGate {
    fn new(part: StudyPart, name: String, sides: Vec<[BalanceCell; 2]>) -> Self {
        Self { part, name, sides, margin: 0, least_seeds: LEAST_SEEDS, score: Score::Wins, family: 1 }
    }

    fn on_spending(cells: &CellMaker, part: StudyPart, purchase: Purchase) -> Self {
        let Purchase { name, before, after, .. } = purchase;
        let title = format!("{} {}: {name}", before.world, before.class);
        let sides = [cells.cell("band", &name, after), cells.cell("band", &format!("before {name}"), before)];
        Self {
            margin: SPENDING_MARGIN,
            least_seeds: LEAST_SPENDING_SEEDS,
            ..Self::new(part, title, vec![sides])
        }
    }

    /// It stops at the first look that decides it, so runs that were played for another gate change nothing.
    pub fn standing(&self, summary: &BalanceSummary, most: usize) -> GateStanding {
        let most = most.min(MOST_SEEDS);
        let ends: Vec<_> =
            self.sides.iter().map(|side| side.each_ref().map(|cell| summary.ends(cell, most))).collect();
        let played = ends.iter().flatten().map(|ends| ends.len()).min().unwrap_or(0);
        let score = |end: u8| if self.score == Score::Depth { progress(end) } else { u32::from(end == b'W') };
        let nearness = match self.score {
            Score::Nearness { floors, .. } => Some(Nearness::over(floors)),
            Score::Wins | Score::Depth => None,
        };
        let wants = ((played / STEP + 1) * STEP).max(self.least_seeds).min(most);
        let mut standing =
            GateStanding { verdict: Verdict::Undecided, pairs: Pairs::default(), nearness, wants };
        for seeds in 1..=played {
            for [one, other] in &ends {
                let (one, other) = (one[seeds - 1], other[seeds - 1]);
                standing.pairs.add(score(one).cmp(&score(other)));
                standing.nearness.iter_mut().for_each(|nearness| nearness.add(one, other));
            }
            if seeds >= self.least_seeds
                && seeds.is_multiple_of(STEP)
                && let verdict @ (Verdict::Holds | Verdict::Fails) = self.verdict(&standing)
            {
                return GateStanding { verdict, wants: seeds, ..standing };
            }
        }
        standing
    }

    fn verdict(&self, GateStanding { pairs, nearness, .. }: &GateStanding) -> Verdict {
        let (Some(nearness), Score::Nearness { binds, .. }) = (nearness, self.score) else {
            return pairs.test(self.margin, self.family);
        };
        // Two tests can fail it, so each has half its chance of a false alarm.
        let alarms = 2 * self.family;
        let [of_wins, of_floors] = if binds { [0, 0] } else { [SPENDING_MARGIN, self.margin] };
        if [pairs.test(of_wins, alarms), nearness.test(of_floors, alarms)].contains(&Verdict::Fails) {
            return Verdict::Fails;
        }
        let seems_to_cost = binds && (pairs.difference().high < 0.0 || nearness.difference().high < 0.0);
        if seems_to_cost { Verdict::Undecided } else { nearness.test(self.margin, alarms) }
    }
}

fn as_one_family(mut gates: Vec<BalanceGate>) -> Vec<BalanceGate> {
    let family = gates.len();
    for gate in &mut gates {
        gate.family = family;
    }
    gates
}

/// Those that every commit answers for.
pub fn for_ci(cells: &CellMaker) -> Vec<BalanceGate> {
    let content = cells.content;
    let duel = |bots: [&'static str; 2], world, class| {
        bots.map(|bot| cells.cell(bot, "expected", cells.expected(world, class)))
    };
    let mut gates = Vec::new();
    for world in content.worlds.ids() {
        for (lower, upper) in BOT_ORDER.into_iter().zip(BOT_ORDER.into_iter().skip(1)) {
            let sides = content.classes.ids().map(|class| duel([upper, lower], world, class)).collect();
            let name = format!("{world}: {upper} gets deeper than {lower}");
            gates.push(BalanceGate {
                score: Score::Depth,
                ..BalanceGate::new(StudyPart::BotOrder, name, sides)
            });
        }
    }
    for class in content.classes.ids() {
        let sides = content.worlds.ids().map(|world| duel(["band", "no_ability"], world, class)).collect();
        gates.push(BalanceGate::new(
            StudyPart::BotOrder,
            format!("{class}: wins more with its ability"),
            sides,
        ));
    }
    for (world, class) in content.pairings() {
        for trick in TRICKS {
            let name = format!("{world} {class}: band wins more than {trick}");
            gates.push(BalanceGate::new(
                StudyPart::BotOrder,
                name,
                vec![duel(["band", trick], world, class)],
            ));
        }
    }
    let bundles =
        content.pairings().flat_map(|(world, class)| kits::bundles(content, &cells.expected(world, class)));
    gates.extend(bundles.map(|purchase| BalanceGate::on_spending(cells, StudyPart::Spending, purchase)));
    as_one_family(gates)
}

pub fn on_each_purchase(cells: &CellMaker) -> Vec<BalanceGate> {
    let singles = |(world, class)| kits::singles(cells.content, &cells.expected(world, class));
    let purchases = cells.content.pairings().flat_map(singles);
    let gate = |purchase: Purchase| {
        let (floors, binds) = (cells.content[purchase.before.world].floors.len(), purchase.binds);
        BalanceGate {
            score: Score::Nearness { floors, binds },
            margin: NEARNESS_MARGIN,
            least_seeds: if binds { LEAST_SPENDING_SEEDS } else { LEAST_GEAR_SEEDS },
            ..BalanceGate::on_spending(cells, StudyPart::Purchases, purchase)
        }
    };
    as_one_family(purchases.map(gate).collect())
}

/// The classes together, with more unlocked against less.
pub fn on_unlocks(cells: &CellMaker) -> Vec<BalanceGate> {
    let gate = |widening: Widening| {
        let side = |class| {
            let kit = cells.expected(widening.world, class);
            [widening.after, widening.before].map(|opened| {
                cells.cell(
                    "band",
                    &format!("with {opened} unlocks"),
                    kits::with_unlocks(cells.content, &kit, opened),
                )
            })
        };
        let Widening { world, before, after } = widening;
        let name = format!("{world}: {after} unlocks over {before}");
        let sides = cells.content.classes.ids().map(side).collect();
        BalanceGate {
            margin: SPENDING_MARGIN,
            least_seeds: LEAST_SPENDING_SEEDS,
            ..BalanceGate::new(StudyPart::Unlocks, name, sides)
        }
    };
    as_one_family(kits::widenings(cells.content).into_iter().map(gate).collect())
}
