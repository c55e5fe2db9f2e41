//! Keeping bodies apart by about their drawn size, so that a fight can be read. The hero is never the one who
//! gives way, so no crowd can wall them in.

use super::{HERO, Sim};
use crate::{
    floor::bit,
    geom::{PIXEL, UNIT, Vec2},
    state::*,
};

/// Each body is eased on every other tick, by up to this much: a little faster than the hero walks.
const JOSTLE_STEP: i32 = 5 * PIXEL;
/// One body may always come this far within reach of the one that it strikes at.
const FOOTHOLD: i32 = 4 * PIXEL;
/// A body drifts off a wall at its side until it is this far away, or its own space if that is less.
const OFF_THE_WALL: i32 = 12 * PIXEL;
const DRIFT: i32 = PIXEL;

/// The least move that would take `actor`, standing at `at`, out of `other`'s way. `None` if it is not in it.
#[inline]
fn way_out(actor: &Actor, at: Vec2, other: &Actor) -> Option<Vec2> {
    let apart = actor.derived.space + other.derived.space;
    // Circles rest on the feet, so a tall figure keeps more room behind it, where it would hide another.
    let offset = at - other.at + Vec2::new(0, other.derived.space - actor.derived.space);
    if !offset.within(Vec2::ZERO, apart) {
        return None;
    }
    let mut depth = apart - offset.length();
    for (striker, struck) in [(actor, other), (other, actor)] {
        if striker.target == Some(struck.uid) {
            depth =
                depth.min(striker.derived.arm + struck.derived.radius - FOOTHOLD - (at - other.at).length());
        }
    }
    let any_way = || Vec2::RIGHT.turned((actor.uid.0 % 8) as i32 * 45);
    (depth > 0).then(|| offset.direction().unwrap_or_else(any_way).times(depth))
}

/// A boss gives way only to another.
#[inline]
fn heeds(actor: &Actor, other: &Actor) -> bool {
    other.uid != actor.uid && other.can_be_hit() && (!actor.derived.is_boss || other.derived.is_boss)
}

impl Sim<'_> {
    /// Whether a step this way would press on the one that it is after.
    #[inline]
    pub(super) fn has_arrived(&self, index: usize, heading: Vec2) -> bool {
        let actor = &self.state.actors[index];
        let Some(foe) = self.find(actor.target).map(|foe| &self.state.actors[foe]) else { return false };
        heading.dot(foe.at - actor.at) > 0
            && way_out(actor, actor.at + heading.times(actor.derived.pace), foe).is_some()
            && self.state.floor.grid.has_line(actor.at, foe.at)
    }

    /// Whether enough others are nearer to the hero that this one must wait its turn.
    pub(super) fn must_wait(&self, index: usize) -> bool {
        let (actors, hero) = (&self.state.actors, self.state.actors[HERO].at);
        let closes = |actor: &Actor| actor.derived.closes_in && actor.target == Some(Uid::HERO);
        let place = |actor: &Actor| ((actor.at - hero).length_squared(), actor.uid);
        let is_ahead =
            |other: &&Actor| closes(other) && other.is_awake_foe() && place(other) < place(&actors[index]);
        closes(&actors[index])
            && actors.iter().filter(is_ahead).nth(usize::from(self.rules.crowd.closing.0) - 1).is_some()
    }

    /// `heading`, bent round whoever is in the way for the next `ticks`; or zero if there is no way past.
    pub(super) fn round_others(&self, index: usize, heading: Vec2, ticks: i32) -> Vec2 {
        let (actors, actor) = (&self.state.actors, &self.state.actors[index]);
        let pressed = |heading: Vec2| {
            let ahead = actor.at + heading.times(actor.derived.pace * ticks);
            let others = actors.iter().filter(|other| actor.target != Some(other.uid) && heeds(actor, other));
            let mut ways = others.filter_map(|other| way_out(actor, ahead, other)?.direction());
            ways.find(|way| way.dot(heading) < -i64::from(UNIT * UNIT / 8))
        };
        let Some(away) = (heading != Vec2::ZERO).then(|| pressed(heading)).flatten() else { return heading };
        let aside = if away.cross(heading) >= 0 { away.across() } else { -away.across() };
        if pressed(aside).is_none() { aside } else { Vec2::ZERO }
    }

    /// Eases bodies out of one another, and off the walls.
    pub(super) fn jostle(&mut self) {
        for index in (1 + self.state.tick as usize % 2..self.state.actors.len()).step_by(2) {
            if !self.can_be_jostled(index) {
                continue;
            }
            let (actors, actor) = (&self.state.actors, &self.state.actors[index]);
            let ways = actors
                .iter()
                .filter(|other| heeds(actor, other))
                .filter_map(|other| way_out(actor, actor.at, other));
            let mut step = ways.fold(self.off_the_wall(actor), |sum, way| sum + way);
            if step.within(Vec2::ZERO, DRIFT / 2) {
                continue;
            }
            if !step.within(Vec2::ZERO, JOSTLE_STEP) {
                step = step.scaled(JOSTLE_STEP, step.length());
            }
            self.place(index, self.state.floor.grid.slide(actor.at, step));
        }
    }

    /// One whose shape starts at its own feet stays with that shape.
    fn can_be_jostled(&self, index: usize) -> bool {
        let actor = &self.state.actors[index];
        let is_free = match actor.doing {
            Doing::Asleep | Doing::Lurking | Doing::Coming { .. } => false,
            Doing::Windup { .. } => {
                let is_own = |strike: &Strike| {
                    strike.source.actor == Some(actor.uid) && strike.area.origin == actor.at
                };
                !self.state.strikes.iter().any(is_own)
            }
            Doing::Rising { .. } | Doing::Ready | Doing::Recovering { .. } => true,
        };
        is_free && actor.derived.pace > 0 && actor.health > 0 && actor.shove.ticks == 0
    }

    fn off_the_wall(&self, actor: &Actor) -> Vec2 {
        let walls = self.state.floor.grid.row(actor.cell.row).opaque;
        let reach = actor.derived.space.min(OFF_THE_WALL);
        let is_wall = |side: i32| walls & bit((actor.at + Vec2::new(side * reach, 0)).cell().col) != 0;
        Vec2::new((i32::from(is_wall(-1)) - i32::from(is_wall(1))) * DRIFT, 0)
    }
}
