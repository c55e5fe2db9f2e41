//! What stays in play after it is let go: shots, zones and spilt terrain.

use super::{HERO, MOST_SHOTS, MOST_ZONES, Sim, effects::Cause};
use crate::{
    content::*,
    geom::{CELL, PIXEL, Rect, Vec2},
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
        for offset in own.chain(extras).take(MOST_SHOTS.saturating_sub(self.state.shots.len())) {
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

    pub(super) fn leave_zone(&mut self, cause: &Cause, id: Id<ZoneDef>) {
        let (def, tick) = (&self.content[id], self.state.tick);
        if self.state.zones.len() < MOST_ZONES && !self.state.floor.grid.stops_shots(cause.at.cell()) {
            let radius = self.reach_of(cause).size(def.radius.units());
            // A zone that appears on the hero gives one beat to step out of it.
            let pulses_at = tick + if cause.source.side == Side::Hero { 1 } else { def.every.0 };
            let zone = Zone {
                uid: self.uid(),
                def: id,
                source: cause.source,
                at: cause.at,
                radius,
                pulses_at,
                ends: tick + def.lasts.0,
            };
            self.state.zones.push(zone);
        }
    }

    pub(super) fn pulse_zones(&mut self) {
        if self.state.zones.is_empty() {
            return;
        }
        let tick = self.state.tick;
        for index in 0..self.state.zones.len() {
            if self.state.zones[index].pulses_at > tick || self.state.zones[index].ends < tick {
                continue;
            }
            let zone = self.state.zones[index];
            let def = &self.content[zone.def];
            self.state.zones[index].pulses_at = tick + def.every.0;
            let cause = self.cause_at(zone.source, zone.at, Vec2::UP);
            for target in 0..self.state.actors.len() {
                let actor = &self.state.actors[target];
                let margin = if target == HERO { 0 } else { actor.derived.radius };
                let is_proof =
                    actor.side != zone.source.side && (actor.has(Status::Guard) || actor.has(Status::Veil));
                if actor.can_be_hit()
                    && def.hits.admits(&zone.source, actor)
                    && !is_proof
                    && actor.at.within(zone.at, zone.radius + margin)
                {
                    self.run(&def.effects, &mut cause.on(self, target));
                    if def.once {
                        self.state.zones[index].ends = tick;
                    }
                }
            }
        }
        self.state.zones.retain(|zone| zone.ends > tick);
    }

    pub(super) fn spill(&mut self, at: Vec2, terrain: Terrain, radius: Px, ticks: Period) {
        let (ends, mut changed) = (self.state.tick + ticks.0, false);
        for cell in Rect::around(at.cell(), radius.units() / CELL + 1).cells() {
            let floor = &mut self.state.floor;
            if cell != at.cell() && !cell.centre().within(at, radius.units()) {
                continue;
            }
            if floor.is_bare(cell) && floor.grid.has_line(at, cell.centre()) {
                floor.grid.set_terrain(cell, Some(terrain));
                self.state.spills.push(Spill { cell, ends });
                changed = true;
            } else if floor.grid.terrain(cell) == Some(terrain) {
                for spill in self.state.spills.iter_mut().filter(|spill| spill.cell == cell) {
                    spill.ends = spill.ends.max(ends);
                }
            }
        }
        if changed {
            self.terrain_changed();
            self.allow_for_wading(0);
        }
    }

    pub(super) fn dry_spills(&mut self) {
        if self.state.spills.iter().all(|spill| spill.ends > self.state.tick) {
            return;
        }
        let (tick, grid) = (self.state.tick, &mut self.state.floor.grid);
        for spill in self.state.spills.extract_if(.., |spill| spill.ends <= tick) {
            grid.set_terrain(spill.cell, None);
        }
        self.terrain_changed();
    }
}
