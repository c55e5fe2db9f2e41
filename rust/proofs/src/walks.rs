//! Proofs 1 and 2: the walker wins every world with every class, and over its walks nothing is dead.

use hollowdeep_bots::LONGEST_RUN;
use hollowdeep_core::{
    content::{CharmDef, ClassDef, Content, Law, Slot, VowDef, VowUse, WorldDef},
    id::Id,
    item::Gear,
    run::{Command, Ending, Run, Setup},
};

use crate::{
    ProofFailure, ProofResult, Trial,
    checklist::{Aspect, Checklist},
    walker::{Walker, is_untried},
};

/// A round is one seed of every world with every class.
const LEAST_ROUNDS: u64 = 4;
/// What has not fired by now is dead.
const MOST_ROUNDS: u64 = 60;
/// Health is topped up under this percent: low enough for the rules that wait for a wounded hero.
const TOP_UP_BELOW: i32 = 25;
/// Untried charms that one walk begins with. Many more would kill before most could fire.
const BROUGHT: usize = 3;
/// Wax and coin are topped up to this at a prop with choices, so that any can be paid for.
const PURSE: u32 = 1800;
/// A walk that has lasted so long has a build that would have lost to the dark, and is given a better.
const TOO_SLOW: u32 = LONGEST_RUN / 3;
const MOST_LEVELS_GIVEN: i32 = 200;
const MOST_COMMANDS_A_TICK: u32 = 200;

pub struct Walked {
    pub walker: ProofResult,
    pub nothing_dead: ProofResult,
}

/// Proof 1 alone.
pub fn walker(trial: Trial) -> ProofResult {
    walk_rounds(trial, Checklist::default()).walker
}

/// Proofs 1 and 2. It walks on until everything has fired, and every walk must win.
pub fn walks(trial: Trial) -> Walked {
    walk_rounds(trial, Checklist::all(trial.content))
}

fn walk_rounds(trial: Trial, mut unfired: Checklist) -> Walked {
    let (pairings, listed) = (trial.content.pairings().collect::<Vec<_>>(), unfired.0.len());
    let (mut rounds, mut failures) = (0, Vec::new());
    while rounds < LEAST_ROUNDS || rounds < MOST_ROUNDS && !unfired.0.is_empty() && failures.is_empty() {
        // Classes get different seeds, or they would all see the same floors and drops.
        let jobs: Vec<_> = pairings.iter().zip(rounds * pairings.len() as u64 + 1..).collect();
        let results = trial.each(&jobs, |&(&pairing, seed)| {
            let mut left = unfired.clone();
            let lost = walk(trial, pairing, seed, rounds, &mut left).err();
            let subject = format!("{} as {}", pairing.0, pairing.1);
            (left, lost.map(|cause| ProofFailure { subject, seed: Some(seed), cause }))
        });
        for (left, failure) in results {
            unfired.0.retain(|item| left.0.contains(item));
            failures.extend(failure);
        }
        rounds += 1;
    }
    let walks = rounds as usize * pairings.len();
    let dead = unfired.0.iter();
    let dead = dead.map(|&(key, aspect)| ProofFailure {
        subject: key.to_string(),
        seed: None,
        cause: aspect.complaint(key),
    });
    Walked {
        walker: ProofResult { summary: format!("{} of {walks} walks won", walks - failures.len()), failures },
        nothing_dead: ProofResult {
            summary: format!("{} of {listed} things fired, on seeds 1 to {walks}", listed - unfired.0.len()),
            failures: dead.collect(),
        },
    }
}

/// The first round makes straight for the win, and the rest tour each floor. Odd rounds bring every trait, and
/// find every captive.
fn walk(
    trial: Trial,
    (world, class): (Id<WorldDef>, Id<ClassDef>),
    seed: u64,
    round: u64,
    unfired: &mut Checklist,
) -> Result<(), String> {
    let mut setup = Setup::expected(trial.content, world, class, seed);
    if round % 2 == 1 {
        setup.captives = trial.content.people.ids().collect();
        let own = trial.content.traits.iter().filter(|(_, def)| def.class == class);
        setup.traits = own.map(|(id, _)| id).collect();
    }
    if round >= LEAST_ROUNDS {
        bring_the_untried(trial.content, &mut setup, unfired);
    }
    let mut run = trial.start(setup)?;
    if round >= LEAST_ROUNDS {
        hold_the_untried(&mut run, unfired);
    }
    win(&mut run, Walker::new(seed, round > 0), unfired).map_err(|cause| {
        let (view, cell) = (run.view(), run.view().body().cell);
        format!("floor {}, cell [{}, {}], tick {}: {cause}", view.depth(), cell.col, cell.row, view.tick())
    })
}

/// A last boss's relic has no fight left in the run that finds it, a vow must be sworn, and a calling taken up.
fn bring_the_untried(content: &Content, setup: &mut Setup, unfired: &Checklist) {
    let awaits = |key| unfired.awaits_with_parts(content, key);
    let lacks_veterans = content.veterans.ids().any(|id| awaits(id.into()));
    let brings_veterans = |law: &Law| matches!(law, Law::Veterans(_) | Law::ThirdPhases);
    let is_wanted = |&vow: &Id<VowDef>| {
        awaits(vow.into()) || lacks_veterans && content[vow].laws.iter().any(brings_veterans)
    };
    let (twists, vows): (Vec<_>, Vec<_>) =
        content.vows.ids().filter(is_wanted).partition(|&vow| content[vow].usage == VowUse::Twist);
    setup.vows = vows.into_iter().chain(by_lot(&twists, setup.seed)).collect();
    let callings: Vec<_> =
        content.callings_of(setup.class).into_iter().filter(|&id| awaits(id.into())).collect();
    setup.calling = by_lot(&callings, setup.seed / content.pairings().count() as u64);
    for slot in Slot::ALL {
        let fitting = content.gear.iter().filter(|(_, def)| def.slot == slot && def.suits(setup.class));
        let plain = fitting.map(|(id, _)| Gear::plain(content, id, 0));
        let untried: Vec<Gear> = plain.filter(|gear| is_untried(content, unfired, gear)).collect();
        if let Some(gear) = by_lot(&untried, setup.seed) {
            setup.gear.retain(|brought| content[brought.base].slot != slot);
            setup.gear.push(gear);
        }
    }
}

fn by_lot<T: Copy>(choices: &[T], seed: u64) -> Option<T> {
    choices.get(seed as usize % choices.len().max(1)).copied()
}

/// No walk would come by every third rank. A duo is not given, but the picks that bring it are.
fn hold_the_untried(run: &mut Run, unfired: &Checklist) {
    let (content, seed) = (run.content().clone(), run.state().setup.seed);
    let setup = run.state().setup.clone();
    let open = || content.charms.iter().filter(|&(id, _)| setup.may_hold(&content, id));
    let untried: Vec<_> = open().filter(|&(id, _)| unfired.awaits_charm(&content, id)).collect();
    let source = |is_wanted: &dyn Fn(&CharmDef) -> bool| {
        open().find(|(_, def)| def.takes_slot() && def.wants.is_empty() && is_wanted(def)).map(|(id, _)| id)
    };
    let mut held = Vec::new();
    for &(id, def) in untried.iter().cycle().skip(seed as usize * BROUGHT).take(BROUGHT.min(untried.len())) {
        let needs_offer = def.duo.is_some() && unfired.0.contains(&(id.into(), Aspect::Offered));
        held.extend((!needs_offer).then_some(id));
        held.extend(def.wants.iter().filter_map(|word| source(&|other| other.perk.gives.contains(word))));
        let schools = def.duo.into_iter().flatten();
        held.extend(schools.filter_map(|school| {
            source(&|other| other.school == Some(school) && !other.perk.gives.is_empty())
        }));
    }
    held.sort_unstable();
    held.dedup();
    let ranks = held.into_iter().flat_map(|id| std::iter::repeat_n(id, content.top_rank(id).into()));
    run.tamper(|state| state.hero.charms.extend(ranks));
}

fn win(run: &mut Run, mut walker: Walker, unfired: &mut Checklist) -> Result<(), String> {
    let mut idle_commands = 0;
    loop {
        unfired.watch(run);
        match run.ending() {
            Some(Ending::Won) => return Ok(()),
            None | Some(Ending::Died(_)) => top_up(run),
            Some(ending) => return Err(format!("the run ended as `{}`", ending.outcome())),
        }
        if run.view().tick() == TOO_SLOW && idle_commands == 0 {
            hold_every_opener(run);
            make_up_for_the_rung(run);
        }
        if run.view().tick() >= LONGEST_RUN || idle_commands >= MOST_COMMANDS_A_TICK {
            let foes = run.view().figures().filter_map(|figure| figure.monster).map(|id| id.to_string());
            let (foes, fought) = (foes.collect::<Vec<_>>().join(", "), run.view().ledger().fight_ticks());
            return Err(format!("it stalled after {fought} ticks of fighting; in sight: [{foes}]"));
        }
        let command = walker.choose(run, unfired)?;
        run.apply(command).map_err(|refusal| format!("{command:?} was refused: {refusal}"))?;
        idle_commands = if matches!(command, Command::Step(_)) { 0 } else { idle_commands + 1 };
    }
}

/// Builds multiply, so a poor one would run out of time with no fault in the world.
fn hold_every_opener(run: &mut Run) {
    let (content, class) = (run.content().clone(), run.view().class());
    run.tamper(|state| {
        for (id, _) in content.charms.iter().filter(|(_, def)| def.opener && def.is_for(class)) {
            let lacking = content.top_rank(id).saturating_sub(state.hero.rank_of(id));
            state.hero.charms.extend(std::iter::repeat_n(id, lacking.into()));
            state.hero.offer.retain(|&offered| offered != id);
        }
    });
}

/// A rung's monsters have more health, and a build that could only just outpace a healer then cannot. A player's
/// candle would end such a fight, but the walker cannot die of the dark.
fn make_up_for_the_rung(run: &mut Run) {
    let levels = run.state().setup.hardening(run.content()).clamp(0, MOST_LEVELS_GIVEN) as u8;
    run.tamper(|state| state.hero.level = state.hero.level.saturating_add(levels));
}

/// One blow can take all that is left, so this undoes a death too.
fn top_up(run: &mut Run) {
    let body = run.view().body();
    if body.health * 100 < body.full_health * TOP_UP_BELOW {
        run.tamper(|state| {
            (state.ending, state.candle.dark) = (None, 0);
            state.actors[0].health = state.actors[0].full_health;
        });
    }
    if run.view().candle().wax < PURSE && run.view().prop_at_hand().is_some() {
        run.tamper(|state| state.candle.wax = PURSE);
    }
    if run.view().hero().purse.coin < PURSE && run.view().prop_at_hand().is_some() {
        run.tamper(|state| state.hero.purse.coin = PURSE);
    }
}
