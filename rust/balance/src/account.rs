//! One run's account: what hurt the hero, what burnt the candle, and what each charm did.
//!
//! It is kept by watching the run, so it changes nothing in it.

use std::{collections::BTreeMap, sync::Arc};

use hollowdeep_bots::{Outcome, by_name, play};
use hollowdeep_core::{
    content::{Content, Effect, Key, MonsterDef, Status},
    geom::TICKS_PER_SECOND,
    id::Id,
    run::{Blame, Ending, Event, Run, Setup, Side, Uid},
};

/// What one entry of the content came to in one run.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Line {
    /// Monsters that woke, rooms entered, or a charm's cards in offers.
    pub met: f64,
    pub damage: f64,
    /// In seconds.
    pub wax: f64,
    pub is_held: bool,
    pub triggered: f64,
    /// Damage to foes.
    pub dealt: f64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Account {
    pub won: bool,
    pub stalled: bool,
    pub killer: Option<Key>,
    pub floors_finished: usize,
    /// From the top, with the one on which the run ended.
    pub floors: Vec<Line>,
    /// All damage to the hero and all wax is in exactly one of these.
    pub sources: BTreeMap<Key, Line>,
    /// Rooms and encounters, by where the hero stood, so these overlap `sources`.
    pub rooms: BTreeMap<Key, Line>,
    pub charms: BTreeMap<Key, Line>,
}

impl Account {
    /// `player` must be a name that [`by_name`] knows.
    pub fn of_run(content: &Arc<Content>, player: &str, setup: Setup) -> Self {
        let mut bot = by_name(player, setup.seed).expect("a known bot");
        let mut run = Run::start(content.clone(), setup).expect("expected gear is fit");
        let mut clerk = Clerk::default();
        clerk.watch(&run);
        let outcome = play(&mut run, &mut *bot, None, |_, run| clerk.watch(run));
        clerk.close(&run, outcome)
    }

    pub fn line(&self, key: Key) -> Line {
        let books = [&self.charms, &self.rooms, &self.sources];
        books.into_iter().find_map(|book| book.get(&key).copied()).unwrap_or_default()
    }

    pub fn total(&self, of: impl Fn(&Line) -> f64) -> f64 {
        self.floors.iter().map(of).sum()
    }
}

#[derive(Default)]
struct Clerk {
    account: Account,
    /// Ticks of wax that have been charged so far.
    charged: u32,
    /// Those who last kept the candle burning. The last of them may die in the tick that it is charged for.
    hunters: Vec<Id<MonsterDef>>,
    /// When each of the hero's statuses was to end, and its extra stacks.
    statuses: [(u32, u32); Status::ALL.len()],
    afflicters: [Option<Blame>; Status::ALL.len()],
}

impl Clerk {
    fn watch(&mut self, run: &Run) {
        let state = run.state();
        let depth = usize::from(run.view().depth());
        self.account.floors.resize(depth.max(self.account.floors.len()), Line::default());
        let mut last_blow = None;
        for event in run.events() {
            match *event {
                Event::Hurt { actor: Uid::HERO, amount, by, .. } => {
                    let culprit = match by {
                        Blame::Status(status) => self.afflicters[status as usize].unwrap_or(by),
                        Blame::Dark(_) => by,
                        _ => *last_blow.insert(by),
                    };
                    self.charge_place(run, |line| line.damage += f64::from(amount));
                    self.account.sources.entry(culprit.key()).or_default().damage += f64::from(amount);
                    self.account.killer = Some(culprit.key());
                }
                Event::Rose { actor, monster, .. } => {
                    // It may be gone already, and then only the Codex tells a foe from an ally.
                    let is_ally = state.actors.iter().any(|one| one.uid == actor && one.side == Side::Hero);
                    if !is_ally && state.codex.monsters.contains_key(&monster) {
                        self.account.sources.entry(monster.into()).or_default().met += 1.0;
                    }
                }
                Event::RoomEntered { room } => {
                    self.account.rooms.entry(room_underfoot(run).unwrap_or(room.into())).or_default().met +=
                        1.0;
                }
                Event::OfferOpened => {
                    state.hero.offer.iter().for_each(|&id| self.charm(id.into()).met += 1.0)
                }
                Event::CharmTaken { charm, .. } => self.charm(charm.into()).is_held = true,
                Event::Triggered { by } => {
                    self.account.charms.entry(by).and_modify(|line| line.triggered += 1.0);
                }
                _ => {}
            }
        }
        self.note_afflicters(run, last_blow);
        self.charge_wax(run);
    }

    fn charm(&mut self, key: Key) -> &mut Line {
        self.account.charms.entry(key).or_default()
    }

    fn charge_place(&mut self, run: &Run, charge: impl Fn(&mut Line)) {
        charge(&mut self.account.floors[usize::from(run.view().depth()) - 1]);
        if let Some(room) = room_underfoot(run) {
            charge(self.account.rooms.entry(room).or_default());
        }
    }

    /// No event says who gave a status. It is put down to the blow that came with it, or else to what was underfoot.
    fn note_afflicters(&mut self, run: &Run, blow: Option<Blame>) {
        let hero = run.view().body();
        for (nth, known) in self.statuses.iter_mut().enumerate() {
            let (ends, stacks) = (hero.statuses[nth], hero.extra_stacks[nth]);
            if ends > known.0 || stacks > known.1 {
                self.afflicters[nth] = blow.or_else(|| underfoot(run, Status::ALL[nth]));
            }
            *known = (ends, stacks);
        }
    }

    /// Shares the tick's wax equally among the awake foes in sight, or among all that are awake if none is.
    fn charge_wax(&mut self, run: &Run) {
        let state = run.state();
        let burnt: u32 = state.ledger.floors.iter().map(|floor| floor.cost()).sum();
        if burnt <= self.charged {
            return;
        }
        let seconds = f64::from(burnt - self.charged) / f64::from(TICKS_PER_SECOND);
        self.charged = burnt;
        let awake = || state.actors.iter().filter(|actor| actor.is_awake_foe());
        let seen = run.view().figures().filter(|figure| awake().any(|foe| foe.uid == figure.uid));
        let mut hunters: Vec<_> = seen.filter_map(|figure| figure.monster).collect();
        if hunters.is_empty() {
            hunters.extend(awake().filter_map(|foe| Some(foe.monster?.def)));
        }
        if !hunters.is_empty() {
            self.hunters = hunters;
        }
        self.charge_place(run, |line| line.wax += seconds);
        for &hunter in &self.hunters {
            self.account.sources.entry(hunter.into()).or_default().wax += seconds / self.hunters.len() as f64;
        }
    }

    fn close(mut self, run: &Run, outcome: Outcome) -> Account {
        let ledger = run.view().ledger();
        for (line, floor) in self.account.floors.iter_mut().zip(&ledger.floors) {
            line.dealt = floor.dealt.into();
        }
        for &(dealer, amount) in &ledger.dealt {
            if let Blame::Charm(charm) = dealer {
                self.charm(charm.into()).dealt = amount.into();
            }
        }
        let won = outcome == Outcome::Won;
        Account {
            won,
            stalled: outcome == Outcome::Stalled,
            killer: self.account.killer.filter(|_| matches!(run.ending(), Some(Ending::Died(_)))),
            floors_finished: usize::from(run.view().depth()) - usize::from(!won),
            ..self.account
        }
    }
}

/// Whoever left a zone that the hero stands in, or else the terrain, if it gives `status`.
fn underfoot(run: &Run, status: Status) -> Option<Blame> {
    let (content, hero) = (run.content(), run.view().body());
    let gives = |effects: &[Effect]| Effect::any(effects, |does| does.inflicts == Some(status));
    let mut zones = run.state().zones.iter().filter(|zone| zone.source.side != Side::Hero);
    let zone = zones.find(|zone| {
        zone.at.within(hero.at, zone.radius + hero.derived.radius) && gives(&content[zone.def].effects)
    });
    let terrain = hero.terrain.filter(|terrain| gives(&content[terrain.id()].effects));
    zone.map(|zone| zone.source.blame).or(terrain.map(Blame::Terrain))
}

/// An encounter counts as itself, and not as the kind of room whose rules it borrows.
fn room_underfoot(run: &Run) -> Option<Key> {
    let floor = &run.state().floor;
    let room = &floor.rooms[usize::from(floor.room_at(run.view().body().cell)?)];
    Some(room.encounter.map_or(room.def.into(), Key::from))
}
