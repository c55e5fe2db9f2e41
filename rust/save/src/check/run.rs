//! Whether a run's state holds together.

use hollowdeep_core::{
    content::TOP_RANK,
    floor::{Floor, MOST_COLS, Prop, Tile, span},
    geom::{Area, CELL, Cell, Form, Rect, UNIT, Vec2},
    item::Loot,
    rng::Rng,
    run::{Actor, Doing, EffectSource, Hero, MOST_WAX, Setup, Side, State, Streams, Uid},
};

use super::*;

/// Thirty-eight days.
const MOST_TICKS: u32 = 100_000_000;
/// How far ahead anything may be due.
const LONGEST_WAIT: u32 = 1_000_000;
/// Of health, charge, experience and the like.
const MOST_POINTS: i32 = 10_000_000;
/// Of a chain of triggers, and of a status's stacks.
const MOST_DEPTH: u8 = 64;
const MOST_STACKS: u32 = 255;
const MOST_ROWS: i32 = 512;
/// Of each sort of thing on one floor.
const MOST_THINGS: usize = 4096;
/// Shapes may be laid off the floor, but no farther than this.
const FARTHEST: i32 = 2048 * CELL;
const LARGEST: i32 = 256 * CELL;

pub(crate) fn setup(setup: &Setup) -> Checked {
    let Setup { gear, supplies, traits, vows, pool, keepsake, captives, .. } = setup;
    let brought = [gear.len(), supplies.len(), traits.len(), vows.len(), keepsake.len(), captives.len()];
    let drawn = [pool.shut_schools.len(), pool.shut_charms.len(), pool.favoured.len()];
    ensure(
        brought.iter().chain(&drawn).all(|&length| length <= MOST_LISTED) && setup.gear.iter().all(is_gear),
        "the setup",
    )
}

pub(crate) fn state(state: &State) -> Checked {
    let State { place, tick, floor, strikes, shots, zones, spills, pickups, memos, streams, .. } = state;
    setup(&state.setup)?;
    ensure(
        place.seed == state.setup.seed && (1..u8::MAX).contains(&place.depth) && place.way < 2,
        "the place",
    )?;
    ensure(*tick <= MOST_TICKS, "the tick")?;
    ensure(state.next_uid <= MOST_COUNT && is_codex(&state.codex), "a tally")?;
    let Floor { gates, props, traps, spawns, .. } = floor;
    let in_play = [state.actors.len(), strikes.len(), shots.len(), zones.len(), spills.len(), pickups.len()];
    let placed = [gates.len(), props.len(), traps.len(), spawns.len(), memos.len(), state.flags.len()];
    ensure(in_play.iter().chain(&placed).all(|&count| count <= MOST_THINGS), "the number of things")?;
    let Streams { ai, combat, proc } = streams;
    ensure([ai, combat, proc].into_iter().all(Rng::has_full_period), "a random stream")?;
    ensure(memos.iter().all(|memo| memo.count < u8::MAX), "a trigger's count")?;
    let bounds = Bounds { state, inside: walled_inside(floor)? };
    bounds.furniture()?;
    bounds.hero(&state.hero)?;
    bounds.candle()?;
    bounds.actors()?;
    bounds.missiles()?;
    bounds.loot()
}

/// The cells within the outer wall, which must have no gap.
fn walled_inside(floor: &Floor) -> Result<Rect, FileError> {
    let grid = &floor.grid;
    ensure(
        (3..=MOST_COLS).contains(&grid.cols()) && (3..=MOST_ROWS).contains(&grid.rows()),
        "the floor's size",
    )?;
    ensure(floor.seen.0.len() == grid.rows() as usize, "the map")?;
    let inside = grid.bounds().grown(-1);
    let is_rock_beyond = |row| (grid.row(row).solid & grid.row(row).opaque) | span(0, grid.cols() - 1) == !0;
    let is_walled = inside.rim().all(|cell| matches!(grid.tile(cell), Tile::Wall | Tile::Pillar));
    ensure(is_walled && (0..grid.rows()).all(is_rock_beyond), "the outer wall").map(|()| inside)
}

fn is_within(vector: Vec2, most: i32) -> bool {
    (-most..=most).contains(&vector.x) && (-most..=most).contains(&vector.y)
}

/// Rounding leaves a direction a little over or under its length.
fn is_direction(vector: Vec2) -> bool {
    is_within(vector, UNIT + UNIT / 8)
}

fn is_points(points: i32) -> bool {
    (0..=MOST_POINTS).contains(&points)
}

fn is_size(size: i32) -> bool {
    (0..=LARGEST).contains(&size)
}

fn is_area(area: &Area) -> bool {
    let has_sizes = match area.form {
        Form::Ring { inner, outer } => is_size(inner) && is_size(outer),
        Form::Cone { radius, degrees } => is_size(radius) && (0..=360).contains(&degrees),
        Form::Line { length, width } => is_size(length) && is_size(width),
    };
    has_sizes && is_within(area.origin, FARTHEST) && is_direction(area.direction)
}

fn is_source(source: &EffectSource) -> bool {
    is_points(source.power) && (1..=TOP_RANK).contains(&source.rank) && source.depth <= MOST_DEPTH
}

struct Bounds<'a> {
    state: &'a State,
    inside: Rect,
}

impl Bounds<'_> {
    fn are_due(&self, ticks: &[u32]) -> bool {
        ticks.iter().all(|&tick| tick <= self.state.tick + LONGEST_WAIT)
    }

    fn is_wait(&self, began: u32, lands: u32) -> bool {
        began <= self.state.tick && began < lands && self.are_due(&[lands])
    }

    fn is_room(&self, room: Option<u8>) -> bool {
        room.is_none_or(|room| usize::from(room) < self.state.floor.rooms.len())
    }

    fn furniture(&self) -> Checked {
        let (floor, has) = (&self.state.floor, |cell: Cell| self.inside.contains(cell));
        let is_rect = |rect: Rect| {
            let has_size = (1..=MOST_COLS).contains(&rect.cols) && (1..=MOST_ROWS).contains(&rect.rows);
            has_size && has(rect.corner) && has(rect.last())
        };
        ensure(
            floor.rooms.len() <= MOST_LISTED && floor.rooms.iter().all(|room| is_rect(room.rect)),
            "a room",
        )?;
        ensure(self.is_room(self.state.sealed), "the sealed room")?;
        ensure(has(floor.entry), "the entry")?;
        ensure(floor.grid.bounds().contains(floor.stairs), "the stairs")?;
        ensure(floor.gates.iter().all(|gate| has(gate.cell)), "a gate")?;
        let is_prop = |prop: &Prop| has(prop.cell) && self.are_due(prop.rearms_at.as_slice());
        ensure(floor.props.iter().all(is_prop), "a prop")?;
        ensure(floor.traps.iter().all(|trap| has(trap.cell) && self.are_due(&[trap.armed_at])), "a trap")?;
        ensure(floor.spawns.iter().all(|spawn| has(spawn.cell) && self.is_room(spawn.room)), "a spawn")?;
        ensure(
            self.state.spills.iter().all(|spill| has(spill.cell) && self.are_due(&[spill.ends])),
            "a spill",
        )
    }

    fn hero(&self, hero: &Hero) -> Checked {
        let lengths = [hero.bag.len(), hero.charms.len(), hero.blessings.len(), hero.offer.len()];
        let build = [hero.schools.len(), hero.rare_offers.len(), hero.counters.len()];
        ensure(lengths.iter().chain(&build).all(|&length| length <= MOST_LISTED), "what the hero holds")?;
        ensure(hero.offers_drawn <= MOST_COUNT && hero.stood_at <= self.state.tick, "the hero's tallies")?;
        ensure(is_purse(&hero.purse), "the hero's purse")?;
        ensure((1..u8::MAX).contains(&hero.level), "the hero's level")?;
        let gauges = [hero.experience, hero.charge, hero.wound_up, hero.recovery];
        ensure(gauges.into_iter().all(is_points) && (0..=100).contains(&hero.heat), "a gauge")?;
        ensure(is_direction(hero.steer), "the steer")?;
        ensure(hero.struck_at <= self.state.tick && self.are_due(&[hero.busy_until]), "the hero's timing")
    }

    fn candle(&self) -> Checked {
        let State { candle, ledger, place, .. } = self.state;
        let is_timely = candle.granted_to <= place.depth && self.are_due(&[candle.lingers_until]);
        ensure(candle.wax <= MOST_WAX && candle.dark <= MOST_WAX && is_timely, "the candle")?;
        let mut ticks = ledger.floors.iter().flat_map(|floor| [floor.fighting, floor.dark, floor.burnt]);
        let fits = ledger.floors.len() <= MOST_LISTED && ledger.dealt.len() <= MOST_THINGS;
        ensure(fits && ticks.all(|ticks| ticks <= MOST_COUNT), "the ledger")
    }

    fn actors(&self) -> Checked {
        let State { actors, floor, ending, .. } = self.state;
        let is_hero = |body: &Actor| {
            (body.uid, body.side, body.doing) == (Uid::HERO, Side::Hero, Doing::Ready)
                && body.monster.is_none()
                && (body.health > 0 || ending.is_some())
                && floor.grid.fits(body.at)
        };
        actors.iter().try_for_each(|actor| self.body(actor))?;
        ensure(actors.first().is_some_and(is_hero), "the hero's body")?;
        let is_monster = |actor: &Actor| {
            actor.health > 0
                && actor.side != Side::Wild
                && actor.monster.is_some_and(|m| self.is_room(m.room))
        };
        ensure(actors[1..].iter().all(is_monster), "a monster")?;
        ensure(are_distinct(actors.iter().map(|actor| actor.uid)), "an actor's number")
    }

    fn body(&self, actor: &Actor) -> Checked {
        ensure(actor.uid.0 < self.state.next_uid, "an actor's number")?;
        ensure(self.inside.contains(actor.cell) && actor.at.cell() == actor.cell, "an actor's place")?;
        let is_moving_sanely = is_direction(actor.facing)
            && is_direction(actor.heading)
            && is_within(actor.stride, 16 * CELL)
            && is_within(actor.shove.step, 16 * CELL);
        ensure(is_moving_sanely, "an actor's motion")?;
        let has_health =
            (1..=MOST_POINTS).contains(&actor.full_health) && (0..=actor.full_health).contains(&actor.health);
        ensure(has_health && is_points(actor.shield), "an actor's health")?;
        let is_bounded = actor.extra_stacks.iter().all(|&stacks| stacks <= MOST_STACKS)
            && actor.shove.slams.is_none_or(|depth| depth <= MOST_DEPTH)
            && actor.monster.is_none_or(|monster| is_points(monster.power) && monster.stolen <= MOST_WAX);
        ensure(is_bounded, "an actor's strength")?;
        let is_timely = match actor.doing {
            Doing::Asleep | Doing::Lurking | Doing::Ready => true,
            Doing::Rising { until } | Doing::Recovering { until } | Doing::Coming { until } => {
                self.are_due(&[until])
            }
            Doing::Windup { began, lands, .. } => self.is_wait(began, lands),
        };
        let has_timers = self.are_due(&actor.statuses)
            && self.are_due(&[actor.walked_at])
            && actor.monster.is_none_or(|m| self.are_due(&m.ready_at) && self.are_due(m.fades_at.as_slice()));
        ensure(is_timely && has_timers, "an actor's timing")
    }

    fn missiles(&self) -> Checked {
        for strike in &self.state.strikes {
            let is_timely = self.is_wait(strike.began, strike.lands);
            let moves_on = strike.rush.is_none_or(|rush| (1..=LARGEST).contains(&rush.step));
            ensure(is_timely && moves_on && is_area(&strike.area) && is_source(&strike.source), "a strike")?;
        }
        for shot in &self.state.shots {
            let flies = is_within(shot.at, FARTHEST) && is_direction(shot.direction);
            let ends =
                (-1..=FARTHEST).contains(&shot.range) && (-MOST_POINTS..=MOST_POINTS).contains(&shot.pierce);
            ensure(flies && ends && is_source(&shot.source), "a shot")?;
        }
        for zone in &self.state.zones {
            let lies = is_within(zone.at, FARTHEST) && is_size(zone.radius);
            ensure(lies && self.are_due(&[zone.pulses_at, zone.ends]) && is_source(&zone.source), "a zone")?;
        }
        Ok(())
    }

    fn loot(&self) -> Checked {
        let mut items: Vec<_> = self.state.hero.items().collect();
        for pickup in &self.state.pickups {
            ensure(self.inside.contains(pickup.at.cell()) && self.are_due(&[pickup.lands]), "a pickup")?;
            match &pickup.loot {
                Loot::Coin(coin) => ensure(*coin <= MOST_POINTS as u32, "a heap of coin")?,
                Loot::Material(stack) => ensure(is_stack(stack), "a stack")?,
                Loot::Plan(_) => {}
                Loot::Item(item) => items.push(item),
            }
        }
        ensure(items.iter().all(|item| item.tag < self.state.next_uid && is_thing(&item.thing)), "an item")?;
        ensure(are_distinct(items.iter().map(|item| item.tag)), "an item's tag")
    }
}
