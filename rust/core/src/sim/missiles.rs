//! Shots: loosing them, and their flight.

use super::{HERO, MOST_OWN_SHOTS, MOST_SHOTS, Sim, effects::Cause};
use crate::{
    content::*,
    geom::{CELL, PIXEL, Vec2},
    id::Id,
    state::*,
};

/// Shots move in steps no longer than this, so that none skips a body or a wall.
const SHOT_STEP: i32 = 7 * PIXEL;
/// Between a weapon's shots, when it has more of them than it was made for.
const EXTRA_SPREAD: i32 = 12;
const HOMING_RANGE: i32 = 6 * CELL;

impl Sim<'_> {
    /// Of those that are in sight, and that a shot from `at` could reach.
    fn nearest_foe(&self, side: Side, at: Vec2, within: i32, spare: impl Fn(Uid) -> bool) -> Option<usize> {
        let actors = self.state.actors.iter().enumerate();
        let foes = actors
            .filter(|(_, a)| a.side != side && a.can_be_hit() && a.at.within(at, within) && !spare(a.uid))
            .filter(|(_, a)| self.cache.sight.has(a.cell) && self.state.floor.grid.has_line(at, a.at));
        foes.min_by_key(|(_, actor)| (actor.at - at).length_squared()).map(|(index, _)| index)
    }

    pub(super) fn shoot(
        &mut self,
        cause: &Cause,
        id: Id<ShotDef>,
        count: Several,
        spread: Degrees,
        lead: bool,
    ) {
        let (def, at) = (&self.content[id], cause.at);
        let range = self.reach_of(cause).range(def.range.units());
        // A shot that springs from a foe leaves that foe alone, and looks for the next.
        let host = cause.target.map(|target| &self.state.actors[target]);
        let host =
            host.filter(|host| host.at == at && Some(host.uid) != cause.source.actor).map(|host| host.uid);
        let aim =
            host.map_or(cause.aim, |host| self.nearest_foe(cause.source.side, at, range, |uid| uid == host));
        let mark = aim.map(|aim| {
            let there = self.state.actors[aim].at;
            if lead { self.lead(aim, (there - at).length() / def.speed.per_tick().max(1)) } else { there }
        });
        let direction = mark.and_then(|mark| (mark - at).direction()).unwrap_or(cause.direction);
        let stats = cause.patron().map(|owner| self.state.actors[owner].derived.stats).unwrap_or_default();
        let extra = if cause.is_weapon { stats.shots.0.clamp(0, 8) } else { 0 };
        let (count, spread) =
            (i32::from(count.0), if spread.0 == 0 && extra > 0 { EXTRA_SPREAD } else { spread.0 });
        // In half spreads. Extra shots go to alternate sides, so the weapon's own stay on the mark.
        let own = (0..count).map(|copy| 2 * copy - (count - 1));
        let extras = (0..extra).map(|copy| (count + 1 + copy / 2 * 2) * (1 - copy % 2 * 2));
        // The weapon's own always fly.
        let most = if cause.source.side == Side::Hero && cause.source.depth > 0 {
            MOST_OWN_SHOTS
        } else {
            MOST_SHOTS
        };
        for offset in own.chain(extras).take(most.saturating_sub(self.state.shots.len())) {
            let shot = Shot {
                uid: self.uid(),
                def: id,
                source: cause.source,
                at,
                direction: direction.turned(offset * spread / 2),
                range,
                pierce: i32::from(def.pierce.0) + stats.pierce.0,
                passed: [host, None, None, None],
            };
            self.state.shots.push(shot);
        }
        self.emit(Event::Loosed { shot: id, at });
    }

    pub(super) fn fly_shots(&mut self) {
        if self.state.shots.is_empty() {
            return;
        }
        for index in 0..self.state.shots.len() {
            let mut shot = self.state.shots[index];
            if shot.range < 0 {
                continue;
            }
            let def = &self.content[shot.def];
            let is_over = self.fly(&mut shot, def);
            let was_quelled = self.state.shots[index].range < 0;
            self.state.shots[index] =
                Shot { range: if is_over || was_quelled { -1 } else { shot.range }, ..shot };
            if is_over {
                self.emit(Event::ShotEnded { shot: shot.def, at: shot.at });
                self.run(&def.then, &mut self.cause_at(shot.source, shot.at, shot.direction));
            }
        }
        self.state.shots.retain(|shot| shot.range >= 0);
    }

    /// One tick of flight. Returns whether the shot has ended.
    pub(super) fn fly(&mut self, shot: &mut Shot, def: &ShotDef) -> bool {
        if def.homing.0 > 0
            && let Some(foe) = self
                .nearest_foe(shot.source.side, shot.at, HOMING_RANGE, |uid| shot.passed.contains(&Some(uid)))
        {
            shot.direction =
                super::motion::turn_toward(shot.direction, self.state.actors[foe].at - shot.at, def.homing.0);
        }
        let steps = def.speed.per_tick() / SHOT_STEP + 1;
        let length = (def.speed.per_tick() / steps).max(1);
        for _ in 0..steps {
            let next = shot.at + shot.direction.times(length);
            if shot.range < length || self.state.floor.grid.stops_shots(next.cell()) {
                return true;
            }
            self.jolt_at(next.cell(), shot.source.side.jolt(), shot.direction);
            (shot.at, shot.range) = (next, shot.range - length);
            let meets = |actor: &Actor| {
                actor.side != shot.source.side
                    && actor.at.within(next, def.radius.units() + actor.derived.radius)
                    && actor.can_be_hit()
                    && !actor.has(Status::Veil)
                    && !shot.passed.contains(&Some(actor.uid))
            };
            let Some(target) = self.state.actors.iter().position(meets) else { continue };
            let turned_back = self.state.actors[target].has(Status::Guard);
            let cause = self.cause_at(shot.source, next - shot.direction.times(CELL), shot.direction);
            self.deliver(&def.on_hit, &cause, target);
            shot.passed.rotate_right(1);
            shot.passed[0] = Some(self.state.actors[target].uid);
            if turned_back && target == HERO {
                (shot.source, shot.direction, shot.range) =
                    (self.source_of(HERO), -shot.direction, def.range.units());
            } else if turned_back || shot.pierce <= 0 {
                return true;
            } else {
                shot.pierce -= 1;
            }
        }
        false
    }
}
