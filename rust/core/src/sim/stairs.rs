//! Coming to a floor: the start of a run, the stairs, and the ways down.

use alloc::{collections::BTreeSet, sync::Arc, vec, vec::Vec};

use super::{Cache, HERO, Outfit, Sim};
use crate::{
    content::*,
    floor::Floor,
    geom::{PIXEL, Vec2},
    item::{Gear, Item, ItemOrigin, Purse, Thing},
    rng::FloorSeed,
    state::*,
};

/// The hero is at the stairs within the first distance, and until past the second.
const STAIRS_REACH: [i32; 2] = [11 * PIXEL, 20 * PIXEL];

fn generate(content: &Content, setup: &Setup, place: FloorSeed) -> Floor {
    setup.generate_floor(content, place).expect("the depth is one of the world's")
}

/// One for each way down.
pub(crate) fn floors_below(content: &Content, state: &State, cache: &Cache) -> Arc<[Floor]> {
    cache.below.clone().unwrap_or_else(|| {
        let (setup, depth) = (&state.setup, state.place.depth + 1);
        let ways = content[setup.world].floor_at(depth).map_or(0, |floor_def| setup.ways(content, floor_def));
        (0..ways).map(|way| generate(content, setup, FloorSeed { depth, way, ..state.place })).collect()
    })
}

pub(crate) fn opening_state(content: &Content, setup: Setup) -> State {
    let place = FloorSeed { seed: setup.seed, depth: 1, way: 0 };
    let floor = generate(content, &setup, place);
    let mut next_uid = Uid::HERO.0 + 1;
    let mut item = |thing, origin| {
        next_uid += 1;
        Item { tag: next_uid - 1, thing, origin }
    };
    let starter = Gear::plain(content, content[setup.class].weapon, 0);
    let mut worn = [Some(item(Thing::Gear(starter), ItemOrigin::Starter)), None, None];
    for &gear in setup.gear.iter().filter(|_| !setup.is_under(content, Law::EmptyHanded)) {
        worn[content[gear.base].slot as usize] = Some(item(Thing::Gear(gear), ItemOrigin::Brought));
    }
    let hero = Hero {
        worn,
        bag: setup.supplies.iter().map(|&id| item(Thing::Consumable(id), ItemOrigin::Found)).collect(),
        quick: None,
        purse: Purse::default(),
        level: 1,
        experience: 0,
        charms: setup.keepsake.clone(),
        blessings: Vec::new(),
        offers_due: 0,
        offer: Vec::new(),
        drunk: 0,
        charge: 0,
        heat: 0,
        steer: Vec2::UP,
        wound_up: 0,
        recovery: 0,
        struck_at: 0,
        busy_until: 0,
        at_stairs: false,
        schools: super::offers::draw_schools(content, &setup),
        rare_offers: Vec::new(),
        offers_drawn: 0,
        counters: Vec::new(),
        chosen: None,
        stood_at: 0,
    };
    State {
        place,
        tick: 0,
        ending: None,
        actors: vec![Actor::new(Uid::HERO, Side::Hero, floor.entry.centre(), None)],
        floor,
        sealed: None,
        strikes: Vec::new(),
        shots: Vec::new(),
        zones: Vec::new(),
        spills: Vec::new(),
        pickups: Vec::new(),
        memos: Vec::new(),
        flags: BTreeSet::new(),
        streams: Streams::at(place),
        next_uid,
        codex: Codex {
            gear: hero.items().filter_map(Item::gear).map(|gear| gear.base).collect(),
            charms: setup.keepsake.iter().copied().collect(),
            ..Codex::default()
        },
        deeds: Deeds::default(),
        candle: Candle::default(),
        ledger: Ledger::default(),
        hero,
        setup,
    }
}

impl Sim<'_> {
    pub fn begin(&mut self) {
        self.cache.outfit = Outfit::of(self.content, self.state);
        self.state.hero.charge = self.cache.outfit.full_charge;
        self.make_room();
        self.step_onto_floor();
        self.settle();
    }

    /// For an ordinary fight, so that its ticks need not allocate.
    fn make_room(&mut self) {
        const ROOM: usize = 32;
        let State { actors, strikes, shots, zones, pickups, memos, ledger, .. } = &mut *self.state;
        actors.reserve(ROOM);
        strikes.reserve(ROOM);
        shots.reserve(ROOM);
        zones.reserve(ROOM);
        pickups.reserve(ROOM);
        memos.reserve(ROOM);
        ledger.dealt.reserve(ROOM);
        self.cache.raised.reserve(ROOM);
        self.cache.events.reserve(2 * ROOM);
    }

    pub(super) fn descend(&mut self, way: u8) {
        let floor = floors_below(self.content, self.state, self.cache)[usize::from(way)].clone();
        let wax = self.state.candle.wax;
        self.spend_wax(wax - self.state.setup.wax_carried(self.content, wax));
        self.come_to(floor, FloorSeed { depth: self.state.place.depth + 1, way, ..self.state.place });
    }

    pub(super) fn come_to(&mut self, floor: Floor, place: FloorSeed) {
        self.cache.below = None;
        let state = &mut *self.state;
        state.place = place;
        state.floor = floor;
        state.streams = Streams::at(state.place);
        let body = Actor::new(Uid::HERO, Side::Hero, state.floor.entry.centre(), None);
        let Actor { health, full_health, .. } = state.actors[HERO];
        state.actors.clear();
        state.actors.push(Actor { health, full_health, walked_at: state.tick, ..body });
        state.strikes.clear();
        state.shots.clear();
        state.zones.clear();
        state.spills.clear();
        state.pickups.clear();
        state.memos.retain(|memo| memo.owner == Uid::HERO);
        let hero = &mut state.hero;
        (hero.at_stairs, hero.steer, hero.heat, hero.wound_up, hero.recovery) = (false, Vec2::UP, 0, 0, 0);
        (hero.chosen, hero.stood_at) = (None, state.tick);
        self.list_allies();
        self.step_onto_floor();
    }

    fn step_onto_floor(&mut self) {
        self.emit(Event::FloorEntered { depth: self.state.place.depth });
        self.note_lasting_omens();
        self.grant_wax();
        self.ground_changed();
        self.feel_ground(HERO);
        self.refresh(HERO);
        self.arrive();
        self.raise(Moment::Floor, HERO, None);
    }

    pub(super) fn near_the_stairs(&mut self) {
        let (at, is_free) = (self.state.actors[HERO].at, self.state.sealed.is_none());
        let reach = STAIRS_REACH[usize::from(self.state.hero.at_stairs)];
        let at_stairs = is_free && at.within(self.state.floor.stairs.centre(), reach);
        let has_arrived = at_stairs && !self.state.hero.at_stairs;
        self.state.hero.at_stairs = at_stairs;
        if has_arrived {
            self.cache.below = Some(floors_below(self.content, self.state, self.cache));
            self.emit(Event::StairsReached);
        }
    }
}
