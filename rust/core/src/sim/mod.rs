//! The simulation: what each command does to a [`State`].
//!
//! Actors are named by index within a command, since the dead are removed only at its end.
//! Triggers wait in a queue rather than nest, so their order is plain and their depth is flat.

mod acting_props;
mod attacks;
mod bag;
mod blows;
mod candle;
mod charges;
mod choices;
mod commands;
mod conditions;
mod counters;
mod crowd;
mod deaths;
mod edges;
mod effects;
mod fairness;
mod growth;
mod hero;
mod jumps;
mod missiles;
mod monsters;
mod motion;
mod offers;
mod outfit;
mod pickups;
mod probe;
mod props;
mod rehearsal;
mod rooms;
mod seeing;
mod staging;
mod stairs;
mod stats;
mod statuses;
mod theft;
mod triggers;
mod veterans;
mod wading;
mod waves;
mod zones;

use alloc::{collections::VecDeque, sync::Arc, vec::Vec};

pub(crate) use self::{
    attacks::FOLLOW_THROUGH,
    bag::underfoot,
    choices::{allows_choice, choices_at_hand, choices_shown},
    commands::allows,
    conditions::Scene,
    edges::MOST_MORE,
    hero::{ability_preview, flask},
    jumps::LONGEST_CHAIN,
    outfit::Outfit,
    seeing::{is_calm, is_hunted, is_shown},
    stairs::{floors_below, opening_state},
};
pub use self::{probe::Probe, rehearsal::Injury};
use crate::{
    content::*,
    floor::{Floor, FlowField, Mask, Sight},
    geom::{Cell, Rect, Vec2},
    id::Id,
    state::*,
};

/// The hero's index among the actors.
const HERO: usize = 0;

// Bounds on what one floor holds at once. Ordinary play stays far under them.
const MOST_ACTORS: usize = 400;
const MOST_STRIKES: usize = 128;
const MOST_SHOTS: usize = 192;
const MOST_ZONES: usize = 96;
/// Of those. The hero's own never crowd out a threat.
const MOST_OWN_SHOTS: usize = 48;
const MOST_OWN_ZONES: usize = 20;
const MOST_OWN_STRIKES: usize = 32;

/// The most effects that the hero's triggers run in one command. No single list in content may come to more.
pub(crate) const MOST_WORK: u32 = 2048;

/// What a run keeps besides its state: nothing that the state and content do not determine.
#[derive(Debug, Clone, Default)]
pub(crate) struct Cache {
    pub events: Vec<Event>,
    pub sight: Sight,
    /// The room that the hero is in, with its walls.
    pub room: Option<Rect>,
    pub ground_revision: u32,
    /// The cells that hold a trap.
    pub trapped: Mask,
    /// The rules of the floor's act and of its world.
    lasting_omens: [Option<Id<OmenDef>>; 2],
    /// No prop rearms before this tick.
    next_rearm: u32,
    /// Toward the hero.
    flow: FlowField,
    /// Toward anyone else, so that allies' fights do not undo `flow`.
    detour: FlowField,
    pub outfit: Outfit,
    /// The floor at the end of each way down, once the hero has come to the stairs.
    pub below: Option<Arc<[Floor]>>,
    /// Every room that the hero has stood in is roused, so none can seal.
    all_roused: bool,
    raised: VecDeque<triggers::Raised>,
    /// The cell that sight was last taken from, and how far.
    looked: Option<(Cell, i32)>,
    /// A cell from which no prop can be touched.
    propless: Option<Cell>,
    /// The last steer, with its tilt and direction. The default is that of standing.
    steered: (Steer, Vec2, Option<Vec2>),
    /// The indices of the hero's allies, living or not.
    ally_places: Vec<usize>,
    /// Someone's health has reached zero since the dead were last cleared away.
    has_dead: bool,
    /// Effects that the hero's triggers have run in this command.
    work: u32,
}

pub(crate) struct Sim<'a> {
    content: &'a Content,
    rules: &'a RulesDef,
    state: &'a mut State,
    cache: &'a mut Cache,
}

impl<'a> Sim<'a> {
    pub fn new(content: &'a Content, state: &'a mut State, cache: &'a mut Cache) -> Self {
        Self { content, rules: content.rules(), state, cache }
    }

    /// Works out again everything that is not stored.
    pub fn rebuild(&mut self) {
        self.cache.outfit = Outfit::of(self.content, self.state);
        self.cache.below = None;
        self.note_lasting_omens();
        self.list_allies();
        (0..self.state.actors.len()).for_each(|actor| self.refresh(actor));
        self.ground_changed();
        self.look();
    }

    fn note_lasting_omens(&mut self) {
        let of_world = self.content[self.state.setup.world].omen;
        self.cache.lasting_omens = [self.content.act_omen(self.floor_def()), of_world];
    }

    fn tick(&mut self, steer: Steer) {
        self.state.tick += 1;
        self.hero_acts(steer);
        for actor in 1..self.state.actors.len() {
            self.monster_acts(actor);
        }
        self.jostle();
        for actor in 0..self.state.actors.len() {
            self.endure(actor);
        }
        self.land_strikes();
        self.fly_shots();
        self.pulse_zones();
        self.dry_spills();
        self.spring_traps();
        self.rearm_props();
        self.pulse_triggers();
        if is_hunted(self.rules, self.state, self.cache) {
            self.burn_candle();
            self.fade_counters();
        }
        if self.state.ending.is_none() {
            self.explore();
            self.gather();
        }
    }

    /// Finishes what a command set going.
    fn settle(&mut self) {
        if !self.cache.raised.is_empty() {
            self.run_triggers();
        }
        if self.cache.has_dead {
            self.bury();
            self.list_allies();
        }
        self.look();
        self.open_offer();
        self.cache.work = 0;
    }

    fn emit(&mut self, event: Event) {
        self.state.deeds.witness(&event);
        self.cache.events.push(event);
    }

    fn uid(&mut self) -> Uid {
        self.state.next_uid += 1;
        Uid(self.state.next_uid - 1)
    }

    fn find(&self, uid: Option<Uid>) -> Option<usize> {
        let uid = uid?;
        self.state.actors.iter().position(|actor| actor.uid == uid)
    }

    fn floor_def(&self) -> &'a FloorDef {
        self.state.floor_def(self.content)
    }

    fn monster_def(&self, actor: usize) -> Option<&'a MonsterDef> {
        self.state.actors[actor].monster.as_ref().map(|monster| &self.content[monster.def])
    }

    fn end(&mut self, ending: Ending) {
        if self.state.ending.is_none() {
            self.state.ending = Some(ending);
            self.emit(Event::Ended { ending });
        }
    }
}
