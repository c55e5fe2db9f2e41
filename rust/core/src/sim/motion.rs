//! Moving actors: walks, shoves, and the ground that they end on.

use super::{HERO, Sim, effects::Cause, triggers::Raised};
use crate::{
    content::*,
    floor::Grid,
    geom::{PIXEL, Rect, UNIT, Vec2, cosine},
    state::*,
};

const PUSH_STEP: i32 = 5 * PIXEL;
const DASH_STEP: i32 = 9 * PIXEL;
/// A push this long breaks a wind-up; a shorter one does not move a monster that is winding up.
const STAGGERING: i32 = 12 * PIXEL;
/// A pull stops this short of what pulls.
const ARMS_LENGTH: i32 = 20 * PIXEL;

/// `facing`, turned toward `wanted` by no more than `degrees`.
pub(super) fn turn_toward(facing: Vec2, wanted: Vec2, degrees: i32) -> Vec2 {
    let Some(wanted) = wanted.direction() else { return facing };
    if degrees >= 180 || facing.dot(wanted) >= i64::from(cosine(degrees) * UNIT) {
        return wanted;
    }
    facing.turned(if facing.cross(wanted) < 0 { -degrees } else { degrees }).direction().unwrap_or(wanted)
}

/// How far `actor` can go in `direction` before it meets a wall, if that is within `distance`.
/// One that cannot be moved feels a wall from twice as far.
pub(super) fn wall_behind(grid: &Grid, actor: &Actor, direction: Vec2, distance: i32) -> Option<i32> {
    let distance = if actor.derived.is_fixed { 2 * distance } else { distance };
    let mut steps = (1..=distance / PUSH_STEP + 1).map(|step| (step * PUSH_STEP).min(distance));
    steps.find(|&far| !grid.fits(actor.at + direction.times(far)))
}

impl Sim<'_> {
    /// One tick of a shove if there is one, and otherwise of a walk with this tilt.
    #[inline(always)]
    pub(super) fn move_actor(&mut self, index: usize, tilt: Vec2) {
        let (grid, actor) = (&self.state.floor.grid, &mut self.state.actors[index]);
        actor.stride = Vec2::ZERO;
        if actor.shove.ticks > 0 {
            self.be_shoved(index);
        } else if tilt != Vec2::ZERO && !actor.has(Status::Root) && !actor.has(Status::Stun) {
            let to = grid.walk(actor.at, tilt.times(actor.derived.pace));
            (actor.stride, actor.walked_at) = (to - actor.at, self.state.tick + 1);
            self.place(index, to);
        }
    }

    #[inline(never)]
    fn be_shoved(&mut self, index: usize) {
        let actor = &mut self.state.actors[index];
        let Shove { step, crashes, slams, .. } = actor.shove;
        let to = self.state.floor.grid.slide(actor.at, step);
        let jolt = if crashes { Jolt::Monsters } else { Jolt::Hero };
        actor.shove.ticks -= 1;
        if actor.shove.ticks == 0 {
            actor.shove = Shove::default();
            if crashes {
                let event = Event::Crashed { actor: actor.uid };
                self.emit(event);
                self.raise(Moment::Crash, index, None);
            }
            if let Some(depth) = slams {
                self.slam(index, to, depth);
            }
            if crashes || slams.is_some() {
                self.place(index, to);
                return self.bump(to, step, jolt);
            }
        }
        self.place(index, to);
    }

    fn slam(&mut self, index: usize, at: Vec2, depth: u8) {
        self.emit(Event::Slammed { actor: self.state.actors[index].uid, at });
        self.raise_with(Raised { depth, ..Raised::new(Moment::Slam, HERO, Some(index)) });
    }

    /// Every change of position ends here. `to` must be somewhere that a body fits.
    #[inline]
    pub(super) fn place(&mut self, index: usize, to: Vec2) {
        let actor = &mut self.state.actors[index];
        actor.at = to;
        if actor.cell != to.cell() {
            actor.cell = to.cell();
            self.feel_ground(index);
            if index == HERO {
                self.arrive();
            }
        }
    }

    /// Takes on the terrain and shelter of the actor's cell.
    pub(super) fn feel_ground(&mut self, index: usize) {
        let (floor, actor) = (&self.state.floor, &self.state.actors[index]);
        let terrain = floor.grid.terrain(actor.cell).filter(|&terrain| {
            !actor.derived.flies && self.monster_def(index).is_none_or(|def| def.home != Some(terrain))
        });
        let sheltered = floor
            .room_at(actor.cell)
            .is_some_and(|room| self.content[floor.rooms[usize::from(room)].def].sheltered);
        let actor = &mut self.state.actors[index];
        if (actor.terrain, actor.sheltered) != (terrain, sheltered) {
            (actor.terrain, actor.sheltered) = (terrain, sheltered);
            self.refresh(index);
        }
    }

    pub(super) fn terrain_changed(&mut self) {
        self.cache.ground_revision += 1;
        (0..self.state.actors.len()).for_each(|index| self.feel_ground(index));
    }

    pub(super) fn ground_changed(&mut self) {
        self.cache.ground_revision += 1;
        self.cache.flow.forget();
        self.cache.detour.forget();
        self.cache.next_rearm = 0;
        (self.cache.looked, self.cache.propless, self.cache.all_roused) = (None, None, false);
        let (floor, trapped) = (&self.state.floor, &mut self.cache.trapped);
        trapped.0.clear();
        trapped.0.resize(floor.grid.rows() as usize, 0);
        for trap in &floor.traps {
            trapped.insert(trap.cell);
        }
    }

    pub(super) fn rush(&mut self, index: usize, offset: Vec2, step: i32, crashes: bool) {
        let ticks = (offset.length() / step + 1).clamp(2, 12);
        self.state.actors[index].shove =
            Shove { step: offset.scaled(1, ticks), ticks: ticks as u8, crashes, slams: None };
    }

    /// Away from the cause, or toward it when `distance` is negative.
    pub(super) fn push(&mut self, cause: &Cause, target: usize, distance: i32) {
        let actor = &self.state.actors[target];
        let offset = actor.at - cause.from;
        let distance = distance.max(-(offset.length() - ARMS_LENGTH).max(0));
        let is_light = distance.abs() < STAGGERING;
        let is_set = matches!(actor.doing, Doing::Windup { .. }) || actor.shove.ticks > 0;
        let direction = offset.direction().unwrap_or(cause.direction);
        let can_slam =
            distance >= STAGGERING && cause.source.side == Side::Hero && actor.side == Side::Monster;
        let wall =
            can_slam.then(|| wall_behind(&self.state.floor.grid, actor, direction, distance)).flatten();
        if actor.derived.is_fixed && wall.is_some() {
            return self.slam(target, actor.at, cause.source.depth);
        }
        // One that is on its way into a wall is left to get there.
        if distance == 0 || actor.derived.is_fixed || (is_light && is_set) || actor.shove.slams.is_some() {
            return;
        }
        if !is_light {
            self.interrupt(target);
        }
        self.rush(target, direction.times(wall.unwrap_or(distance)), PUSH_STEP, false);
        self.state.actors[target].shove.slams = wall.map(|_| cause.source.depth);
    }

    /// The owner comes up as near the place as it can be, and still in the hero's line, so never beyond a door.
    pub(super) fn surface(&mut self, cause: &Cause) {
        let is_able = |&owner: &usize| owner != HERO && self.state.actors[owner].health > 0;
        let Some(owner) = cause.owner.filter(is_able) else { return };
        let (grid, hero) = (&self.state.floor.grid, self.state.actors[HERO].at);
        let spots = Rect::around(cause.at.cell(), 1).cells().map(|cell| cell.centre()).chain([cause.at]);
        let spots = spots.filter(|&spot| grid.fits(spot) && grid.has_line(hero, spot));
        let nearness = |&spot: &Vec2| ((spot - cause.at).length(), (spot - hero).length());
        let Some(at) = spots.min_by_key(nearness) else { return };
        self.state.actors[owner].shove = Shove::default();
        self.place(owner, at);
        self.emit(Event::Surfaced { actor: self.state.actors[owner].uid, at });
    }

    pub(super) fn dart(&mut self, cause: &Cause, distance: i32, at_once: bool) {
        let Some(owner) = cause.owner.filter(|&owner| self.state.actors[owner].health > 0) else { return };
        let actor = &self.state.actors[owner];
        // A hero who is walking darts that way; one who darts backward, or by a weapon, goes by the aim.
        let by_steer = owner == HERO && distance > 0 && !cause.is_weapon;
        let offset = if by_steer { self.state.hero.steer } else { cause.direction }.times(distance);
        let to = self.state.floor.grid.slide(actor.at, offset);
        self.emit(Event::Dashed { actor: actor.uid, from: actor.at, to });
        if at_once { self.place(owner, to) } else { self.rush(owner, offset, DASH_STEP, false) }
    }
}
