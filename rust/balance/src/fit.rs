//! Fits `scholar`'s table, on tuning seeds only.
//!
//! A coached hero plays, with many picks at random. Each stretch of a floor in which the build stood still is one row:
//! its features, how fast it killed for the wax, and how much it was hurt. Each round plays on the table of the last.

use std::{collections::BTreeMap, sync::Arc};

use hollowdeep_bots::{
    Mind, ScriptedBot,
    heads::scholar::{Feature, FeatureKind, Table, Term, WHOLE, features},
    play_coached,
};
use hollowdeep_core::{
    content::{Content, EliteDef, Key, MonsterDef, WorldDef, percent_of},
    id::{Id, IdKind, Name},
    run::{Blame, Event, Run, Setup, Uid},
};
use rayon::prelude::*;

use crate::{
    cell::CellMaker,
    regression::{Row, solve},
};

/// For each round, the percent of offers that are answered at random.
const WHIMS: [u32; 3] = [100, 50, 35];
/// Health that a monster counts for besides its own, since each must be walked to.
const A_BODY: i32 = 6;
/// The health, before a floor's share, of a room that makes a row of weight 1.
const A_ROOM: f64 = 250.0;
const HEAVIEST_ROW: f64 = 4.0;
/// A stretch with less work in it is mostly noise.
const LEAST_WORK: i32 = 40;

/// Which terms are fitted. All others are kept as they are, so that no run outside it changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FitScope {
    /// The plain classes in every world, and then the callings.
    Everything,
    /// That world and its bosses.
    World(Id<WorldDef>),
    Callings,
}

impl FitScope {
    fn fits(self, kind: FeatureKind) -> bool {
        use FeatureKind::*;
        match self {
            Self::Everything => true,
            Self::World(_) => matches!(kind, Ground | World | Boss),
            Self::Callings => matches!(kind, Ground | Calling | CallingSchool),
        }
    }

    /// The terms of `table` that lie outside it.
    fn kept_of(self, content: &Content, table: &Table) -> Table {
        let places = match self {
            Self::World(world) => {
                Some(content.reach([world.into()], |key| ["arena", MonsterDef::KEY].contains(&key.kind)))
            }
            _ => None,
        };
        let is_own = |&Feature(kind, _, place): &Feature| {
            self.fits(kind) && places.as_ref().is_none_or(|places| places.iter().any(|key| key.id == place))
        };
        Table::of(table.terms().filter(|(feature, _)| !is_own(feature)).collect())
    }

    /// A first run of each row of seeds that is played.
    fn rows(self, content: &Content) -> Vec<Setup> {
        let plain = content.pairings().map(|(world, class)| Setup::expected(content, world, class, 0));
        let called = |setup: Setup| {
            let callings = content.callings_of(setup.class).into_iter();
            callings.map(move |calling| Setup { calling: Some(calling), ..setup.clone() })
        };
        match self {
            Self::Everything => plain.collect(),
            Self::World(world) => plain.filter(|setup| setup.world == world).collect(),
            Self::Callings => plain.flat_map(called).collect(),
        }
    }
}

/// The calling, or else the class.
fn player_of(setup: &Setup) -> Name {
    setup.calling.map_or(setup.class.name(), |calling| calling.name())
}

/// A stretch of one floor with one build.
struct Stretch {
    features: Vec<(Feature, i32)>,
    /// The health of the floor's own monsters that died in it.
    work: i32,
    /// Their kinds, since some take far longer than others for their health.
    slain: Vec<Id<MonsterDef>>,
    /// Ticks of wax, less what charms gave back.
    cost: f64,
    /// In shares of full health, less what was healed without the flask.
    harm: f64,
}

/// Tells the stretches of one run.
struct Diary {
    stretches: Vec<Stretch>,
    open: Stretch,
    /// The work left on the floor, and the wax that it had cost, when the open stretch began.
    began: (u8, i32, u32),
    latest: (i32, u32),
    is_stale: bool,
}

fn work_left(run: &Run) -> i32 {
    let (content, state) = (run.content(), run.state());
    let work = |(id, elite): (Id<MonsterDef>, Option<Id<EliteDef>>)| {
        let more = elite
            .map_or(0, |elite| content.rules().elite_stats.health.0 + content[elite].perk.stats.health.0);
        percent_of(content[id].health.0, 100 + more) + A_BODY
    };
    let placed =
        state.actors.iter().filter_map(|actor| actor.monster).filter(|monster| monster.slot.is_some());
    let waiting = state.floor.spawns.iter().map(|spawn| (spawn.monster, spawn.elite));
    placed.map(|monster| (monster.def, monster.elite)).chain(waiting).map(work).sum()
}

impl Stretch {
    fn begin(run: &Run) -> Self {
        let view = run.view();
        let here = view.bosses().into_iter().filter(|boss| boss.0 == view.depth());
        let bosses: Vec<_> = here.map(|(_, boss)| (boss, 100)).collect();
        let (world, depth) = (view.world().name(), Name::of(&view.depth().to_string()));
        let place = [depth, player_of(&run.state().setup)]
            .map(|other| (Feature(FeatureKind::Ground, world, other), WHOLE));
        let mut found = Vec::from(place);
        found.extend(view.omen().map(|omen| (Feature(FeatureKind::Ground, world, omen.name()), WHOLE)));
        found.push((
            Feature(FeatureKind::Ground, world, Name::of("level")),
            i32::from(view.hero().level) * WHOLE / 10,
        ));
        features(view, view.hero(), &bosses, |feature, amount| {
            match found.iter_mut().find(|it| it.0 == feature) {
                Some(known) => known.1 += amount,
                None => found.push((feature, amount)),
            }
        });
        Self { features: found, work: 0, slain: Vec::new(), cost: 0.0, harm: 0.0 }
    }
}

impl Diary {
    fn begin(run: &Run) -> Self {
        let work = work_left(run);
        Self {
            stretches: Vec::new(),
            open: Stretch::begin(run),
            began: (1, work, 0),
            latest: (work, 0),
            is_stale: false,
        }
    }

    fn close(&mut self, run: &Run) {
        let mut stretch = std::mem::replace(&mut self.open, Stretch::begin(run));
        let cost = f64::from(self.latest.1 - self.began.2);
        (stretch.work, stretch.cost) = (self.began.1 - self.latest.0, (cost + stretch.cost).max(cost / 4.0));
        let health = |id: Id<MonsterDef>| run.content()[id].health.0 + A_BODY;
        let all: i32 = stretch.slain.iter().map(|&id| health(id)).sum();
        let mut shares = BTreeMap::new();
        for &id in &stretch.slain {
            *shares.entry(id.name()).or_insert(0) += health(id) * WHOLE;
        }
        let foes = shares.into_iter().map(|(id, share)| {
            (Feature(FeatureKind::Ground, id, player_of(&run.state().setup)), share / all)
        });
        stretch.features.extend(foes);
        self.stretches.extend(Some(stretch).filter(|stretch| stretch.work >= LEAST_WORK && cost > 0.0));
        let view = run.view();
        self.latest = (work_left(run), view.ledger().floor(view.depth()).cost());
        (self.began, self.is_stale) = ((view.depth(), self.latest.0, self.latest.1), false);
    }

    fn watch(&mut self, run: &Run) {
        let view = run.view();
        if view.depth() != self.began.0 {
            return self.close(run);
        }
        let (whole, mut last_trigger) = (f64::from(view.body().full_health), None::<Key>);
        let is_treated = run.events().iter().any(|event| matches!(event, Event::Drank | Event::Used { .. }));
        for event in run.events() {
            match *event {
                Event::Hurt { by: Blame::Dark(_), .. } => {}
                Event::Hurt { actor: Uid::HERO, amount, .. } => self.open.harm += f64::from(amount) / whole,
                Event::Healed { actor: Uid::HERO, amount, .. } if !is_treated => {
                    self.open.harm -= f64::from(amount) / whole
                }
                Event::Triggered { by } => last_trigger = Some(by).filter(|by| by.kind != MonsterDef::KEY),
                Event::WaxGained { wax } if last_trigger.is_some() => self.open.cost -= f64::from(wax),
                Event::Died { monster, .. } => {
                    let left = work_left(run);
                    self.open.slain.extend((left < self.latest.0).then_some(monster));
                    self.latest.0 = left;
                }
                Event::CharmTaken { .. } | Event::Equipped { .. } => self.is_stale = true,
                _ => {}
            }
        }
        self.latest.1 = view.ledger().floor(view.depth()).cost();
        if self.is_stale && view.is_calm() {
            self.close(run);
        }
    }
}

fn stretches_of(content: &Arc<Content>, setup: Setup, mind: Mind) -> Vec<Stretch> {
    let mut bot = ScriptedBot::steady(mind, true, setup.seed);
    let mut run = Run::start(content.clone(), setup).expect("expected gear is fit");
    let mut diary = Diary::begin(&run);
    play_coached(&mut run, &mut bot, |run| {
        diary.watch(run);
        true
    });
    diary.close(&run);
    diary.stretches
}

/// How hard a kind of feature is drawn toward nothing: the more of them there are, the harder.
fn penalty(kind: FeatureKind) -> f64 {
    match kind {
        FeatureKind::Ground | FeatureKind::Numbers | FeatureKind::Usual => 0.1,
        FeatureKind::Gear => 10.0,
        FeatureKind::Charm | FeatureKind::Idle => 20.0,
        FeatureKind::ThirdRank | FeatureKind::Duel | FeatureKind::Calling | FeatureKind::CallingSchool => {
            40.0
        }
        FeatureKind::FirstRank | FeatureKind::World | FeatureKind::Boss | FeatureKind::Schools => 60.0,
        FeatureKind::Class | FeatureKind::Leading | FeatureKind::Pair | FeatureKind::GearSchool => 100.0,
    }
}

/// Fits the terms of `scope` to what `kept` leaves unexplained.
fn table_of(stretches: &[Stretch], scope: FitScope, kept: &Table) -> Table {
    let is_fitted = |&&(Feature(kind, ..), _): &&(Feature, i32)| scope.fits(kind);
    let explained = |stretch: &Stretch, part: fn(Term) -> i32| {
        let known = |&(feature, amount): &(Feature, i32)| Some(f64::from(part(kept.term(feature)?) * amount));
        stretch.features.iter().filter_map(known).sum::<f64>() / f64::from(1000 * WHOLE)
    };
    let mut columns = BTreeMap::<Feature, u32>::new();
    let mut row = |stretch: &Stretch| {
        let mut value = |&(feature, amount): &(Feature, i32)| {
            let next = columns.len() as u32;
            (*columns.entry(feature).or_insert(next), amount as f32 / WHOLE as f32)
        };
        Row {
            values: stretch.features.iter().filter(is_fitted).map(&mut value).collect(),
            weight: (f64::from(stretch.work) / A_ROOM).min(HEAVIEST_ROW),
        }
    };
    let rows: Vec<_> = stretches.iter().map(&mut row).collect();
    let mut penalties = vec![0.0; columns.len()];
    for (feature, &column) in &columns {
        penalties[column as usize] = penalty(feature.0);
    }
    let usual_harm = stretches.iter().map(|it| it.harm).sum::<f64>()
        / stretches.iter().map(|it| f64::from(it.work)).sum::<f64>();
    let speeds: Vec<_> = stretches
        .iter()
        .map(|it| (f64::from(it.work) / it.cost).ln() - explained(it, |term| term.speed))
        .collect();
    let harms: Vec<_> = stretches
        .iter()
        .map(|it| {
            it.harm / f64::from(it.work) / usual_harm.max(f64::EPSILON) - explained(it, |term| term.harm)
        })
        .collect();
    // Harm is far the noisier, so less of it is believed.
    let doubts: Vec<_> = penalties.iter().map(|penalty| penalty * 10.0).collect();
    let (speed, harm) = rayon::join(|| solve(&rows, &speeds, &penalties), || solve(&rows, &harms, &doubts));
    let thousandths = |all: &[f64], column: u32| (all[column as usize] * 1000.0).round() as i32;
    let terms = columns.into_iter().map(|(feature, at)| {
        (feature, Term { speed: thousandths(&speed, at), harm: thousandths(&harm, at) })
    });
    let fitted = terms.filter(|(feature, _)| feature.0 != FeatureKind::Ground);
    Table::of(fitted.chain(kept.terms()).collect())
}

/// Plays `seeds` runs of each class or calling in each world in each round. `progress` is told of each round that is done.
pub fn fit(content: &Arc<Content>, seeds: u32, scope: FitScope, progress: impl Fn(usize, usize)) -> Table {
    let mut scopes = vec![scope];
    scopes.extend((scope == FitScope::Everything).then_some(FitScope::Callings));
    let (cells, mut table) = (CellMaker::new(content, true), Table::in_use());
    for (done, &scope) in scopes.iter().enumerate() {
        let (kept, mut stretches) = (scope.kept_of(content, &table), Vec::new());
        table = Arc::new(kept.clone());
        for (round, whims) in WHIMS.into_iter().enumerate() {
            let seeded = |setup: Setup| {
                let first = cells.first_seed(&format!("fit {round} {} {}", setup.world, player_of(&setup)));
                (0..u64::from(seeds)).map(move |nth| Setup { seed: first + nth, ..setup.clone() })
            };
            let setups: Vec<_> = scope.rows(content).into_iter().flat_map(seeded).collect();
            let play = |setup: Setup| {
                stretches_of(content, setup.clone(), Mind::student(table.clone(), whims, setup.seed))
            };
            stretches.extend(setups.into_par_iter().with_max_len(1).flat_map_iter(play).collect::<Vec<_>>());
            table = Arc::new(table_of(&stretches, scope, &kept));
            progress(done * WHIMS.len() + round + 1, scopes.len() * WHIMS.len());
        }
    }
    Arc::unwrap_or_clone(table)
}
