//! What the player can know. The screen and the bots both read this, and nothing else.

use alloc::vec::Vec;

use serde::Serialize;

use super::*;
use crate::{
    floor::{self, Mask, Prop, Row, Trap, bit},
    geom::{Area, Cell, Rect, Vec2},
    id::Id,
    item::Item,
};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) run: &'a Run,
}

/// An actor in sight.
#[derive(Debug, Clone, Copy)]
pub struct Figure {
    pub uid: Uid,
    pub side: Side,
    pub monster: Option<Id<MonsterDef>>,
    pub elite: Option<Id<EliteDef>>,
    pub at: Vec2,
    pub facing: Vec2,
    /// How far it walked in the last tick.
    pub stride: Vec2,
    pub radius: i32,
    pub health: i32,
    pub full_health: i32,
    pub shield: i32,
    pub doing: Doing,
    pub is_boss: bool,
    pub enraged: bool,
    /// Of a boss: it is in its third phase.
    pub is_veteran: bool,
    /// Its death opens a gate.
    pub has_key: bool,
    pub shoved: bool,
    /// It cannot be pushed or pulled.
    pub is_fixed: bool,
    /// Ticks of the hero's wax that it holds.
    pub stolen: u32,
    pub growth: u8,
    /// Of the status that has the most.
    pub stacks: u32,
    statuses: u32,
}

impl Figure {
    fn of(actor: &Actor) -> Self {
        let monster = actor.monster.as_ref();
        Self {
            uid: actor.uid,
            side: actor.side,
            monster: monster.map(|monster| monster.def),
            elite: monster.and_then(|monster| monster.elite),
            at: actor.at,
            facing: actor.facing,
            stride: actor.stride,
            radius: actor.derived.radius,
            health: actor.health,
            full_health: actor.full_health,
            shield: actor.shield,
            doing: actor.doing,
            is_boss: actor.derived.is_boss,
            enraged: monster.is_some_and(|monster| monster.enraged),
            is_veteran: monster.is_some_and(|monster| monster.is_veteran),
            has_key: monster.is_some_and(|monster| monster.sets.is_some()),
            shoved: actor.shove.ticks > 0,
            is_fixed: actor.derived.is_fixed,
            stolen: monster.map_or(0, |monster| monster.stolen),
            growth: monster.map_or(0, |monster| monster.growth),
            stacks: if actor.derived.statuses == 0 {
                0
            } else {
                1 + actor.extra_stacks.iter().max().unwrap_or(&0)
            },
            statuses: actor.derived.statuses,
        }
    }

    pub fn has(&self, status: Status) -> bool {
        self.statuses & 1 << status as u32 != 0
    }

    /// The attack that a monster is winding up.
    pub fn winding_up(&self, content: &Content) -> Option<Id<AttackDef>> {
        let Doing::Windup { attack, .. } = self.doing else { return None };
        Monster { is_veteran: self.is_veteran, ..Monster::new(self.monster?, None) }.attack(content, attack)
    }
}

/// One way down, as the Look ahead sheet tells it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Way {
    pub depth: u8,
    pub arena: Option<Id<ArenaDef>>,
    pub omen: Option<Id<OmenDef>>,
    pub reward: Option<Id<RewardDef>>,
    /// A boss comes first.
    pub monsters: Vec<Id<MonsterDef>>,
    pub elites: u32,
}

impl<'a> View<'a> {
    pub(super) fn state(self) -> &'a State {
        &self.run.state
    }

    pub fn content(self) -> &'a Content {
        &self.run.content
    }

    #[inline]
    pub fn allows(self, command: Command) -> Result<(), Refusal> {
        self.run.allows(command)
    }

    pub fn tick(self) -> u32 {
        self.state().tick
    }

    pub fn world(self) -> Id<WorldDef> {
        self.state().setup.world
    }

    pub fn class(self) -> Id<ClassDef> {
        self.state().setup.class
    }

    pub fn calling(self) -> Option<Id<CallingDef>> {
        self.state().setup.calling
    }

    /// For charms.
    pub fn slots(self) -> u8 {
        self.state().setup.slots(self.content())
    }

    /// Whether taking the charm would need a slot that is not there.
    pub fn must_replace_for(self, charm: Id<CharmDef>) -> bool {
        self.hero().must_replace_for(self.content(), &self.state().setup, charm)
    }

    pub fn depth(self) -> u8 {
        self.state().place.depth
    }

    pub fn floor_def(self) -> &'a FloorDef {
        self.state().floor_def(self.content())
    }

    pub fn omen(self) -> Option<Id<OmenDef>> {
        self.state().floor.omen
    }

    pub fn arena(self) -> Option<Id<ArenaDef>> {
        self.state().floor.arena
    }

    pub fn ending(self) -> Option<Ending> {
        self.state().ending
    }

    pub fn is_sealed(self) -> bool {
        self.state().sealed.is_some()
    }

    /// The hero's gear, bag, charms and gauges.
    pub fn hero(self) -> &'a Hero {
        &self.state().hero
    }

    /// The hero's body, stats and statuses.
    #[inline]
    pub fn body(self) -> &'a Actor {
        &self.state().actors[0]
    }

    pub fn codex(self) -> &'a Codex {
        &self.state().codex
    }

    /// Draughts left, and how many the flask holds.
    pub fn flask(self) -> (i32, i32) {
        sim::flask(self.state())
    }

    /// The ability's charge, and what it needs.
    pub fn charge(self) -> (i32, i32) {
        (self.hero().charge, self.run.cache.outfit.full_charge)
    }

    /// The one with the most picks.
    pub fn largest_school(self) -> Option<Id<SchoolDef>> {
        self.run.cache.outfit.largest_school
    }

    /// How near a foe's edge must be for the hero to strike.
    pub fn reach(self) -> i32 {
        self.run.cache.outfit.weapon_reach(self.body())
    }

    /// The class's own, unless a charm has changed it.
    pub fn ability(self) -> Id<AbilityDef> {
        self.run.cache.outfit.ability(self.content(), &self.state().setup)
    }

    /// Where the ability would land if it were used now.
    pub fn ability_preview(self) -> Option<Area> {
        sim::ability_preview(self.content(), self.state(), &self.run.cache.outfit)
    }

    /// The hero, then everyone in sight, every ally, and every foe that hunts the hero nearby.
    pub fn figures(self) -> impl Iterator<Item = Figure> + 'a {
        let (rules, state, cache) = (self.content().rules(), self.state(), &self.run.cache);
        state.actors.iter().filter(move |actor| sim::is_shown(rules, state, cache, actor)).map(Figure::of)
    }

    /// Where the monsters of a wave will rise, and on which tick.
    pub fn risings(self) -> impl Iterator<Item = (Uid, Vec2, u32)> + 'a {
        self.state().actors.iter().filter_map(|actor| match actor.doing {
            Doing::Coming { until } => Some((actor.uid, actor.at, until)),
            _ => None,
        })
    }

    /// Nothing that the hero knows of is awake, coming or in the air, so they walk briskly.
    pub fn is_calm(self) -> bool {
        sim::is_calm(self.content().rules(), self.state(), &self.run.cache)
    }

    /// The room that the hero stands in.
    pub fn room(self) -> Option<Rect> {
        self.run.cache.room.map(|walled| walled.grown(-1))
    }

    /// The open doorways of the rooms that will seal.
    pub fn thresholds(self) -> impl Iterator<Item = Cell> + 'a {
        let floor = &self.state().floor;
        floor
            .rooms_that_will_seal(self.content())
            .flat_map(Rect::rim)
            .filter(|&cell| floor.grid.is_open(cell))
    }

    /// Telegraphs are never hidden.
    pub fn strikes(self) -> &'a [Strike] {
        &self.state().strikes
    }

    pub fn shots(self) -> impl Iterator<Item = &'a Shot> {
        self.state().shots.iter().filter(move |shot| self.sees(shot.at.cell()))
    }

    pub fn zones(self) -> impl Iterator<Item = &'a Zone> {
        self.state().zones.iter().filter(move |zone| self.knows(zone.at.cell()))
    }

    pub fn pickups(self) -> impl Iterator<Item = &'a Pickup> {
        self.state().pickups.iter().filter(move |pickup| self.knows(pickup.at.cell()))
    }

    /// The item at the hero's feet.
    pub fn underfoot(self) -> Option<&'a Item> {
        sim::underfoot(self.content(), self.state()).map(|(_, item)| item)
    }

    /// What a chest holds is not told, nor which is a monster in disguise.
    pub fn props(self) -> impl Iterator<Item = Prop> + 'a {
        let (content, State { floor, actors, .. }) = (self.content(), self.state());
        let known = floor.props.iter().filter(move |prop| self.knows(prop.cell));
        let lurking = actors.iter().filter(|actor| actor.doing == Doing::Lurking);
        let lurking = lurking.filter_map(|actor| Some((actor.monster?.def, actor.cell)));
        let waiting =
            floor.spawns.iter().filter(|spawn| spawn.wave == 0).map(|spawn| (spawn.monster, spawn.cell));
        let poses = lurking.chain(waiting).filter(move |&(_, cell)| self.knows(cell)).filter_map(
            move |(def, cell)| Some(Prop::new(Feature { prop: content[def].poses_as?, gives: None }, cell)),
        );
        known.map(|prop| Prop { gives: None, ..*prop }).chain(poses)
    }

    pub fn traps(self) -> impl Iterator<Item = &'a Trap> {
        self.state().floor.traps.iter().filter(move |trap| self.knows(trap.cell))
    }

    /// The known cells of a row that hold a trap.
    #[inline]
    pub fn traps_in_row(self, row: i32) -> u64 {
        self.run.cache.trapped.row(row) & self.known().row(row)
    }

    pub fn stairs(self) -> Option<Cell> {
        Some(self.state().floor.stairs).filter(|&cell| self.knows(cell))
    }

    /// For each room not yet stood in, the open cell nearest its middle, once that cell is known.
    pub fn unvisited(self) -> impl Iterator<Item = Cell> + 'a {
        let floor = &self.state().floor;
        let rooms = floor.rooms.iter().filter(move |room| !room.visited && self.knows_any(room.rect));
        rooms.map(|room| floor.grid.nearest_open(room.rect)).filter(move |&cell| self.knows(cell))
    }

    fn knows_any(self, rect: Rect) -> bool {
        let cols = floor::span(rect.corner.col, rect.last().col);
        (rect.corner.row..=rect.last().row).any(|row| self.known().row(row) & cols != 0)
    }

    /// Columns and rows.
    pub fn size(self) -> (i32, i32) {
        (self.state().floor.grid.cols(), self.state().floor.grid.rows())
    }

    #[inline]
    pub fn sees(self, cell: Cell) -> bool {
        self.run.cache.sight.has(cell)
    }

    #[inline]
    pub fn knows(self, cell: Cell) -> bool {
        self.known().row(cell.row) & bit(cell.col) != 0
    }

    /// The cells in sight.
    pub fn sight(self) -> floor::Sight {
        self.run.cache.sight
    }

    /// The cells seen or mapped so far.
    pub fn known(self) -> &'a Mask {
        &self.state().floor.seen
    }

    /// One row of one plane, such as `|row| !row.solid`, for known cells only.
    #[inline]
    pub fn known_row(self, row: i32, plane: impl Fn(&Row) -> u64) -> u64 {
        plane(self.state().floor.grid.row(row)) & self.known().row(row)
    }

    /// Goes up whenever a tile or its terrain changes.
    pub fn ground_revision(self) -> u32 {
        self.run.cache.ground_revision
    }

    /// Whether a shot could fly between two points in sight.
    pub fn has_line(self, from: Vec2, to: Vec2) -> bool {
        self.sees(from.cell()) && self.sees(to.cell()) && self.state().floor.grid.has_line(from, to)
    }

    /// Empty unless the hero is at the stairs.
    pub fn ways(self) -> Vec<Way> {
        let (content, state) = (self.content(), self.state());
        let depth = self.depth() + 1;
        if !state.hero.at_stairs {
            return Vec::new();
        }
        let way = |floor: &floor::Floor| {
            let is_met =
                |spawn: &&floor::Spawn| spawn.room.is_none_or(|room| !floor.rooms[usize::from(room)].aside);
            let mut monsters: Vec<_> =
                floor.spawns.iter().filter(is_met).map(|spawn| spawn.monster).collect();
            monsters.sort_unstable();
            monsters.dedup();
            monsters.sort_by_key(|&id| content[id].boss.is_none());
            let elites =
                floor.spawns.iter().filter(is_met).filter(|spawn| spawn.elite.is_some()).count() as u32;
            Way { depth, arena: floor.arena, omen: floor.omen, reward: floor.reward, monsters, elites }
        };
        sim::floors_below(content, state, &self.run.cache).iter().map(way).collect()
    }
}
