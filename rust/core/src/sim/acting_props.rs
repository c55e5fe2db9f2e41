//! Props that act: what sets one off, what it then does, and how monsters and omens make use of them.

use super::{HERO, Sim, effects::Cause, triggers::Raised};
use crate::{
    content::*,
    floor::{HALF_BODY, Prop, Tile},
    geom::{Area, Cell, PIXEL, Vec2},
    id::Id,
    state::*,
};

/// A shape sets off a prop whose middle is this near it.
const GIRTH: i32 = 7 * PIXEL;
/// From the feet, how far ahead a body feels what it walks into.
const FEELER: i32 = HALF_BODY + 4 * PIXEL;

impl Side {
    pub(super) fn jolt(self) -> Jolt {
        match self {
            Self::Hero => Jolt::Hero,
            Self::Monster => Jolt::Monsters,
            Self::Wild => Jolt::Wild,
        }
    }
}

impl State {
    /// The unspent props of one kind in the room that `cell` lies in, with their indices.
    pub(super) fn props_about(&self, cell: Cell, def: Id<PropDef>) -> impl Iterator<Item = (usize, &Prop)> {
        let room = self.floor.room_at(cell).map(|room| self.floor.rooms[usize::from(room)].rect);
        let is_one = move |prop: &Prop| {
            room.is_some_and(|room| room.contains(prop.cell)) && !prop.spent && prop.def == def
        };
        self.floor.props.iter().enumerate().filter(move |(_, prop)| is_one(prop))
    }
}

impl Sim<'_> {
    /// Sets off each solid prop that a shape has landed on.
    pub(super) fn shake_props(&mut self, area: Area, side: Side) {
        for index in 0..self.state.floor.props.len() {
            let Prop { cell, spent, .. } = self.state.floor.props[index];
            let is_hit = !spent && self.cache.sight.has(cell) && area.covers(cell.centre(), GIRTH);
            if is_hit && self.state.floor.grid.tile(cell) == Tile::Block {
                let away = (cell.centre() - area.origin).direction().unwrap_or(area.direction);
                self.jolt(index, side.jolt(), away);
            }
        }
    }

    /// Sets off the solid prop that a body at `feet` has come up against, going along `heading`.
    #[inline]
    pub(super) fn bump(&mut self, feet: Vec2, heading: Vec2, by: Jolt) {
        if let Some(direction) = heading.direction() {
            self.jolt_at((feet + direction.times(FEELER)).cell(), by, direction);
        }
    }

    #[inline]
    pub(super) fn jolt_at(&mut self, cell: Cell, by: Jolt, direction: Vec2) {
        if !self.state.floor.grid.is_open(cell)
            && self.state.floor.grid.tile(cell) == Tile::Block
            && let Some(index) = self.state.floor.props.iter().position(|prop| prop.cell == cell)
        {
            self.jolt(index, by, direction);
        }
    }

    pub(super) fn jolt(&mut self, index: usize, by: Jolt, direction: Vec2) {
        let prop = self.state.floor.props[index];
        let is_due =
            |it: &&Reaction| !prop.spent && it.by.contains(&by) && (!it.in_a_fight || self.is_fighting());
        let Some(reaction) = self.content[prop.def].struck.as_ref().filter(is_due) else { return };
        self.use_up(index);
        let at = prop.cell.centre();
        self.run(&reaction.effects, &mut Cause { direction, ..self.wild_cause(Blame::Prop(prop.def), at) });
        for witness in 1..self.state.actors.len() {
            if self.state.actors[witness].is_awake_foe() {
                self.raise_with(Raised { at: Some(at), ..Raised::new(Moment::PropStruck, witness, None) });
            }
        }
    }

    fn use_up(&mut self, index: usize) {
        let (prop, tick) = (&mut self.state.floor.props[index], self.state.tick);
        let (id, cell, def) = (prop.def, prop.cell, &self.content[prop.def]);
        (prop.spent, prop.rearms_at) = (true, def.rearms.map(|rest| tick + rest.0));
        self.cache.next_rearm = 0;
        self.clear_debris(cell);
        self.emit(Event::PropStruck { prop: id, cell });
    }

    /// One that is hemmed in stays solid until a neighbour has gone, or it would leave a cell that nobody could walk to.
    fn clear_debris(&mut self, cell: Cell) {
        let (content, floor) = (self.content, &mut self.state.floor);
        let is_broken = |prop: &Prop| prop.cell == cell && prop.spent && content[prop.def].breaks;
        let is_reached = cell.sides().into_iter().any(|side| floor.grid.is_open(side));
        if is_reached && floor.grid.tile(cell) == Tile::Block && floor.props.iter().any(is_broken) {
            floor.grid.set_tile(cell, Tile::Floor);
            self.ground_changed();
            cell.sides().into_iter().for_each(|side| self.clear_debris(side));
        }
    }

    /// If `at` is the middle of a prop: somewhere to stand on it, or beside it in its room.
    pub(super) fn footing_by_prop(&self, at: Vec2) -> Option<Vec2> {
        let floor = &self.state.floor;
        let cell = floor.props.iter().find(|prop| prop.cell.centre() == at)?.cell;
        let is_footing =
            |&spot: &Cell| floor.grid.is_open(spot) && floor.room_at(spot) == floor.room_at(cell);
        [cell].into_iter().chain(cell.sides()).find(is_footing).map(Cell::centre)
    }

    #[inline]
    pub(super) fn rearm_props(&mut self) {
        let tick = self.state.tick;
        if tick < self.cache.next_rearm {
            return;
        }
        for index in 0..self.state.floor.props.len() {
            let prop = &mut self.state.floor.props[index];
            if prop.rearms_at.take_if(|due| *due <= tick).is_some() {
                (prop.spent, self.cache.propless) = (false, None);
                let event = Event::PropRearmed { prop: prop.def, cell: prop.cell };
                self.emit(event);
            }
        }
        let due = self.state.floor.props.iter().filter_map(|prop| prop.rearms_at);
        self.cache.next_rearm = due.min().unwrap_or(u32::MAX);
    }

    /// Where a cause's owner stands, or with none, the hero.
    fn post_of(&self, cause: &Cause) -> Cell {
        self.state.actors[cause.owner.unwrap_or(HERO)].cell
    }

    /// The middle of the unspent prop of this kind, in the owner's room, that is nearest `mark`.
    pub(super) fn prop_nearest(&self, cause: &Cause, def: Id<PropDef>, mark: Vec2) -> Option<Vec2> {
        let places = self.state.props_about(self.post_of(cause), def).map(|(_, prop)| prop.cell.centre());
        places.min_by_key(|&at| (at - mark).length_squared())
    }

    pub(super) fn run_from_each(
        &mut self,
        cause: &Cause,
        (def, most, random, uses): (Id<PropDef>, Several, bool, bool),
        effects: &[Effect],
    ) {
        let mark = self.state.actors[cause.aim.unwrap_or(HERO)].at;
        let mut taken = [None; MOST_REACHED as usize];
        for turn in 0..most.0.min(MOST_REACHED).into() {
            let post = self.post_of(cause);
            let is_fresh = |&(index, _): &(usize, &Prop)| !taken.contains(&Some(index));
            let count = self.state.props_about(post, def).filter(is_fresh).count() as u32;
            let nth = (random && count > 0).then(|| self.state.streams.ai.below(count) as usize);
            let mut fresh = self.state.props_about(post, def).filter(is_fresh);
            let next = match nth {
                Some(nth) => fresh.nth(nth),
                None => fresh.by_ref().min_by_key(|(_, prop)| (prop.cell.centre() - mark).length_squared()),
            };
            let Some((index, at)) = next.map(|(index, prop)| (index, prop.cell.centre())) else { return };
            drop(fresh);
            taken[turn] = Some(index);
            if uses {
                self.use_up(index);
            }
            let direction = (mark - at).direction().unwrap_or(cause.direction);
            self.run(effects, &mut Cause { target: None, at, from: at, direction, ..cause.clone() });
        }
    }
}
