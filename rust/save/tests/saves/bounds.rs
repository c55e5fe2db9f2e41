//! Each bound of `src/check`: the last value inside it is taken, and the first outside is refused.

use hollowdeep_core::{
    codec::{self, Hash},
    content::{RareOffer, Several, Stack, Ware},
    floor::{Gate, Grid, Mask, Tile, Trap},
    geom::{Area, CELL, Cell, Form, Rect, UNIT, Vec2},
    haven::{Entitlement, Haul, Profile, Stashed},
    id::Id,
    item::{self, Item, Loot, MOST_HELD, Thing},
    progression::{Day, Mode},
    run::*,
};
use hollowdeep_save::{RecordingOrigin, *};

use crate::{simulated_disk::SimulatedDisk, support::*};

const TICK: u32 = 100;
const DUE: i64 = TICK as i64 + 1_000_000;
const POINTS: i64 = 10_000_000;
const COUNT: i64 = 1_000_000_000;
const FAR: i64 = 2048 * CELL as i64;
const SIZE: i64 = 256 * CELL as i64;
const DIRECTION: i64 = (UNIT + UNIT / 8) as i64;
const STRIDE: i64 = 16 * CELL as i64;
const WALL: Cell = Cell::new(0, 0);

struct Bounded<T> {
    sound: T,
    is_taken: fn(T) -> bool,
}

impl<T: Clone> Bounded<T> {
    fn takes(&self, change: impl FnOnce(&mut T)) -> bool {
        let mut value = self.sound.clone();
        change(&mut value);
        (self.is_taken)(value)
    }

    #[track_caller]
    fn refuses(&self, change: fn(&mut T)) {
        assert!(!self.takes(change));
    }

    /// `set` returns false for a number that its field cannot hold.
    #[track_caller]
    fn between(&self, (least, most): (i64, i64), set: fn(&mut T, i64) -> bool) {
        for (number, is_inside) in [(least - 1, false), (least, true), (most, true), (most + 1, false)] {
            let mut value = self.sound.clone();
            assert_eq!(set(&mut value, number) && (self.is_taken)(value), is_inside, "at {number}");
        }
    }

    #[track_caller]
    fn holds(&self, most: usize, fill: fn(&mut T, usize)) {
        assert_eq!([most, most + 1].map(|count| self.takes(|value| fill(value, count))), [true, false]);
    }
}

/// `range!(bounded, 0..=9, |value, number| use of number)`, with `number` in whatever type the use asks for.
macro_rules! range {
    ($bounded:ident, $least:tt..=$most:expr, |$value:ident, $number:ident| $set:expr) => {
        #[allow(unused_parens)]
        $bounded.between(($least, $most), |$value, number| number.try_into().map(|$number| $set).is_ok())
    };
}

/// Repeats the first item.
fn fill<T: Clone>(list: &mut Vec<T>, count: usize) {
    list.resize(count, list[0].clone());
}

fn stack(count: u8) -> Stack {
    Stack { material: Id::of("any"), count: Several(count) }
}

fn gear_at(level: u8) -> Thing {
    Thing::Gear(item::Gear { level, ..sword() })
}

/// With one of each sort of thing. The checks read no content, so any id will do.
fn state() -> Bounded<State> {
    let mut sound = State { tick: TICK, next_uid: 1000, ..opening() };
    let (at, cell) = (sound.actors[0].at, sound.actors[0].cell);
    let source = EffectSource {
        actor: None,
        side: Side::Wild,
        power: 100,
        blame: Blame::Class(WARDEN),
        rank: 1,
        depth: 0,
    };
    let (uid, area) =
        (Uid(7), Area { origin: at, direction: Vec2::UP, form: Form::Ring { inner: 0, outer: 1 } });
    sound.actors.truncate(1);
    sound.actors.push(Actor::new(uid, Side::Monster, at, Some(monster("any"))));
    let (attack, began, lands) = (Id::of("any"), 0, TICK + 1);
    sound.strikes =
        vec![Strike { uid, attack, source, area, began, lands, bound: false, threatened: false, rush: None }];
    let (def, direction, passed) = (Id::of("any"), Vec2::UP, [None; 4]);
    sound.shots = vec![Shot { uid, def, source, at, direction, range: 0, pierce: 0, passed }];
    sound.zones = vec![Zone { uid, def: Id::of("any"), source, at, radius: 0, pulses_at: 0, ends: 0 }];
    sound.spills = vec![Spill { cell, ends: 0 }];
    sound.pickups = vec![Pickup { uid, loot: Loot::Coin(1), at, lands: 0, shy: false }];
    sound.memos =
        vec![TriggerMemo { owner: uid, perk: PerkId::Class(WARDEN), trigger: 0, count: 0, ready_at: 0 }];
    sound.floor.gates = vec![Gate { cell, flag: Id::of("any") }];
    sound.floor.traps = vec![Trap { def: Id::of("any"), cell, armed_at: 0 }];
    sound.hero.bag = vec![Item { tag: 8, thing: gear_at(0), origin: item::ItemOrigin::Found }];
    Bounded { sound, is_taken: |state| Recording::from_file(&midway(state, Hash([0; 32])).to_file()).is_ok() }
}

#[test]
fn of_the_run_and_its_hero() {
    let run = state();
    range!(run, 1..=254, |s, n| s.place.depth = n);
    range!(run, 0..=1, |s, n| s.place.way = n);
    range!(run, 0..=100_000_000, |s, n| s.tick = n);
    range!(run, 9..=COUNT, |s, n| s.next_uid = n);
    range!(run, 0..=COUNT, |s, n| s.codex.monsters.insert(Id::of("any"), n));
    range!(run, 0..=254, |s, n| s.memos[0].count = n);
    range!(run, 0..=100, |s, n| s.setup.gear = vec![item::Gear { level: n, ..sword() }]);
    run.refuses(|s| s.place.seed += 1);
    run.refuses(|s| s.streams.proc = codec::decode(&[1, 2]).unwrap());
    run.holds(255, |s, n| s.setup.vows = vec![Id::of("any"); n]);
    run.holds(255, |s, n| s.hero.charms = vec![Id::of("any"); n]);
    run.holds(4096, |s, n| fill(&mut s.spills, n));

    range!(run, 1..=254, |s, n| s.hero.level = n);
    range!(run, 0..=POINTS, |s, n| s.hero.charge = n);
    range!(run, 0..=100, |s, n| s.hero.heat = n);
    range!(run, (-DIRECTION)..=DIRECTION, |s, n| s.hero.steer.x = n);
    range!(run, (-DIRECTION)..=DIRECTION, |s, n| s.hero.steer.y = n);
    range!(run, 0..=TICK.into(), |s, n| s.hero.struck_at = n);
    range!(run, 0..=DUE, |s, n| s.hero.busy_until = n);
    range!(run, 0..=MOST_HELD.into(), |s, n| s.hero.purse.coin = n);
    range!(run, 1..=MOST_HELD.into(), |s, n| s.hero.purse.materials.insert(Id::of("any"), n));
    range!(run, 0..=100, |s, n| s.hero.bag[0].thing = gear_at(n));
    run.refuses(|s| s.hero.bag[0].tag = s.next_uid);
    run.refuses(|s| s.pickups[0].loot = Loot::Item(s.hero.bag[0]));
}

#[test]
fn of_the_build_and_the_candle() {
    let run = state();
    run.holds(255, |s, n| s.hero.schools = vec![Id::of("any"); n]);
    run.holds(255, |s, n| s.hero.rare_offers = vec![RareOffer::Path; n]);
    run.holds(255, |s, n| s.hero.counters = vec![(Id::of("any"), 1); n]);
    range!(run, 0..=COUNT, |s, n| s.hero.offers_drawn = n);
    range!(run, 0..=TICK.into(), |s, n| s.hero.stood_at = n);
    range!(run, 0..=MOST_WAX.into(), |s, n| s.candle.wax = n);
    range!(run, 0..=MOST_WAX.into(), |s, n| s.candle.dark = n);
    range!(run, 0..=1, |s, n| s.candle.granted_to = n);
    range!(run, 0..=DUE, |s, n| s.candle.lingers_until = n);
    range!(run, 0..=COUNT, |s, fighting| s.ledger.floors =
        vec![FloorLedger { fighting, ..Default::default() }]);
    range!(run, 0..=COUNT, |s, dark| s.ledger.floors = vec![FloorLedger { dark, ..Default::default() }]);
    range!(run, 0..=COUNT, |s, burnt| s.ledger.floors = vec![FloorLedger { burnt, ..Default::default() }]);
    run.holds(255, |s, n| s.ledger.floors = vec![FloorLedger::default(); n]);
    run.holds(4096, |s, n| s.ledger.dealt = vec![(Blame::Class(WARDEN), 1); n]);
    range!(run, 0..=255, |s, n| s.actors[1].extra_stacks[0] = n);
    range!(run, 0..=64, |s, n| s.actors[1].shove.slams = Some(n));
    range!(run, 0..=POINTS, |s, n| s.actors[1].monster.as_mut().unwrap().power = n);
    range!(run, 0..=MOST_WAX.into(), |s, n| s.actors[1].monster.as_mut().unwrap().stolen = n);
    range!(run, 1..=3, |s, n| s.strikes[0].source.rank = n);
    range!(run, 1..=3, |s, n| s.shots[0].source.rank = n);
    range!(run, 0..=64, |s, n| s.zones[0].source.depth = n);
}

#[test]
fn of_bodies() {
    let run = state();
    run.refuses(|s| s.actors[0].doing = Doing::Asleep);
    run.refuses(|s| s.actors[0].monster = s.actors[1].monster);
    run.refuses(|s| s.actors[0].health = 0);
    assert!(run.takes(|s| (s.actors[0].health, s.ending) = (0, Some(Ending::Abandoned))));
    run.refuses(|s| s.floor.grid.set_tile(s.actors[0].cell, Tile::Wall));
    run.refuses(|s| s.actors[1].side = Side::Wild);
    run.refuses(|s| s.actors[1].monster = None);
    run.refuses(|s| s.actors[1].monster.as_mut().unwrap().room = Some(s.floor.rooms.len() as u8));
    run.refuses(|s| s.actors[1].cell.col += 1);
    run.refuses(|s| (s.actors[1].cell, s.actors[1].at) = (WALL, WALL.centre()));
    range!(run, 1..=999, |s, n| s.actors[1].uid.0 = n);
    range!(run, (-DIRECTION)..=DIRECTION, |s, n| s.actors[1].facing.x = n);
    range!(run, (-DIRECTION)..=DIRECTION, |s, n| s.actors[1].heading.x = n);
    range!(run, (-STRIDE)..=STRIDE, |s, n| s.actors[1].stride.x = n);
    range!(run, (-STRIDE)..=STRIDE, |s, n| s.actors[1].shove.step.x = n);
    range!(run, 1..=1, |s, n| s.actors[1].health = n);
    range!(run, 1..=POINTS, |s, n| s.actors[1].full_health = n);
    range!(run, 0..=POINTS, |s, n| s.actors[1].shield = n);
    range!(run, 0..=DUE, |s, n| s.actors[1].statuses[0] = n);
    range!(run, 0..=DUE, |s, n| s.actors[1].walked_at = n);
    range!(run, 0..=DUE, |s, n| s.actors[1].monster.as_mut().unwrap().ready_at[0] = n);
    range!(run, 0..=DUE, |s, n| s.actors[1].monster.as_mut().unwrap().fades_at = Some(n));
    range!(run, 0..=DUE, |s, until| s.actors[1].doing = Doing::Rising { until });
    range!(run, 0..=DUE, |s, until| s.actors[1].doing = Doing::Coming { until });
    range!(run, 1..=DUE, |s, lands| s.actors[1].doing = Doing::Windup { attack: 0, began: 0, lands });
}

#[test]
fn of_what_flies_and_lies() {
    let run = state();
    range!(run, 0..=TICK.into(), |s, n| (s.strikes[0].began, s.strikes[0].lands) = (n, 2 * TICK));
    range!(run, 0..=SIZE, |s, inner| s.strikes[0].area.form = Form::Ring { inner, outer: 0 });
    range!(run, 0..=360, |s, degrees| s.strikes[0].area.form = Form::Cone { radius: 0, degrees });
    range!(run, 0..=SIZE, |s, width| s.strikes[0].area.form = Form::Line { length: 0, width });
    range!(run, (-FAR)..=FAR, |s, n| s.strikes[0].area.origin.x = n);
    range!(run, (-DIRECTION)..=DIRECTION, |s, n| s.strikes[0].area.direction.x = n);
    range!(run, 0..=POINTS, |s, n| s.strikes[0].source.power = n);
    range!(run, 1..=SIZE, |s, step| s.strikes[0].rush = Some(Rush { step, passed: [None; 4] }));
    range!(run, (-FAR)..=FAR, |s, n| s.shots[0].at.x = n);
    range!(run, (-1)..=FAR, |s, n| s.shots[0].range = n);
    range!(run, (-POINTS)..=POINTS, |s, n| s.shots[0].pierce = n);
    range!(run, 0..=POINTS, |s, n| s.shots[0].source.power = n);
    range!(run, 0..=SIZE, |s, n| s.zones[0].radius = n);
    range!(run, 0..=DUE, |s, n| s.zones[0].ends = n);
    range!(run, 0..=POINTS, |s, n| s.zones[0].source.power = n);
    range!(run, 0..=DUE, |s, n| s.spills[0].ends = n);
    range!(run, 0..=DUE, |s, n| s.pickups[0].lands = n);
    range!(run, 0..=POINTS, |s, n| s.pickups[0].loot = Loot::Coin(n));
    range!(run, 1..=100, |s, n| s.pickups[0].loot = Loot::Material(stack(n)));
}

#[test]
fn of_the_floor() {
    let run = state();
    run.refuses(|s| s.floor.seen.0.push(0));
    run.refuses(|s| s.floor.grid.set_tile(WALL, Tile::Hidden));
    run.refuses(|s| s.floor.grid.set_tile(Cell::new(s.floor.grid.cols(), 1), Tile::Block));
    run.holds(512, |s, rows| {
        let mut grid = Grid::of_rock(s.floor.grid.cols(), rows as i32);
        Rect::around(s.actors[0].cell, 1).cells().for_each(|cell| grid.set_tile(cell, Tile::Floor));
        (s.floor.grid, s.floor.seen) = (grid, Mask::empty(rows as i32));
    });
    run.holds(255, |s, n| fill(&mut s.floor.rooms, n));
    run.refuses(|s| s.floor.rooms[0].rect.cols = 0);
    run.refuses(|s| s.floor.rooms[0].rect.corner = WALL);
    run.refuses(|s| s.floor.rooms[0].rect.cols = 64);
    run.refuses(|s| s.sealed = Some(s.floor.rooms.len() as u8));
    run.refuses(|s| s.floor.entry = WALL);
    run.refuses(|s| s.floor.stairs.col = -1);
    run.refuses(|s| s.floor.gates[0].cell = WALL);
    run.refuses(|s| s.floor.props[0].cell = WALL);
    run.refuses(|s| s.floor.spawns[0].cell = WALL);
    range!(run, 0..=DUE, |s, n| s.floor.traps[0].armed_at = n);
    range!(run, 0..=DUE, |s, n| s.floor.props[0].rearms_at = Some(n));
}

#[test]
fn of_the_profile() {
    let mut sound = Profile::new(RULES.content(), 1, Entitlement::Full);
    sound.conclude(RULES.content(), Entitlement::Full, (Mode::Daily(Day(1)), &opening()), 1);
    (sound.stash, sound.next_tag) = (vec![Stashed { tag: 1, gear: sword() }], 10);
    let is_taken = |profile| {
        let file = seal(FileKind::Progress, &[codec::encode(&profile)]);
        open(&SimulatedDisk::new()).preview_import(&file).is_ok()
    };
    let haven = Bounded { sound, is_taken };
    range!(haven, 0..=COUNT, |p, n| p.runs = n);
    range!(haven, 2..=COUNT / 2, |p, n| p.next_tag = n);
    range!(haven, 0..=100, |p, n| p.stash[0].gear.level = n);
    range!(haven, 0..=100, |p, n| p.records.dailies[0].worn[0].level = n);
    range!(haven, 1..=100, |p, n| p.stock = vec![Ware::Material(stack(n))]);
    range!(haven, 2..=9, |p, tag| p.stash.push(Stashed { tag, gear: sword() }));
    haven.refuses(|p| p.stash.push(Stashed { tag: 0, gear: sword() }));
    haven.refuses(|p| _ = p.supplies.insert(Id::of("any"), 0));
    assert!(haven.takes(|p| _ = p.supplies.insert(Id::of("any"), 1)));
    haven.holds(255, |p, n| fill(&mut p.stock, n));
    haven.holds(50, |p, n| fill(&mut p.records.history, n));
    haven.holds(60, |p, n| fill(&mut p.records.dailies, n));
    haven.holds(255, |p, n| fill(&mut p.records.history[0].worn, n));
}

#[test]
fn of_the_haul_and_the_journal() {
    let (profile, run) = stored(State { ending: Some(Ending::Left), ..opening() });
    let is_taken =
        |(profile, run)| !matches!(replay(&RULES, &save_file(&profile, &run)), Err(ReplayError::File(_)));
    let save = Bounded { sound: (profile, run), is_taken };
    fn haul(save: &mut (StoredProfile, StoredRun)) -> &mut Haul {
        save.1.haul.as_mut().unwrap()
    }
    range!(save, 0..=MOST_HELD.into(), |s, n| haul(s).lost.coin = n);
    range!(save, 0..=100, |s, n| haul(s).things_kept = vec![gear_at(n)]);
    save.holds(510, |s, n| haul(s).things_lost = vec![gear_at(0); n]);
    range!(save, 0..=1800, |s, n| s.1.recording.journal.0 = vec![(Command::Flask, n)]);
    range!(save, 0..=1_000_000, |s, n| (s.1.recording.journal.0, s.1.log) =
        (vec![(Command::Flask, n)], None));
    range!(save, 0..=1_000_000, |s, n| s.1.log.as_mut().unwrap().commands = n);
    save.refuses(|s| s.1.recording.hash.0[0] ^= 1);
    save.refuses(|s| {
        s.1.recording.origin =
            RecordingOrigin::Start(Box::new(Setup { vows: vec![Id::of("any"); 256], ..opening().setup }))
    });
}
