//! Wind-ups are written for a free hero on dry floor. They stretch so that a slowed one can escape too.

use super::{HERO, Sim, attacks::area_of, effects::Cause, stats::SLOWEST};
use crate::{
    content::*,
    floor::span,
    geom::{Area, Vec2},
    state::*,
};

/// The part of a wind-up that goes on noticing it, and so need not stretch.
const NOTICING: u32 = 7;
/// Terrain this many cells from the hero may lie across the way out.
const NEARBY: i32 = 3;
const WAYS_OUT: i32 = 16;
/// Percent of the quickest way out that is allowed, since nobody wades the perfect line.
const WAVERING: u32 = 115;

impl Sim<'_> {
    pub(super) fn fair_windup(&self, attack: &AttackDef, cause: &Cause) -> u32 {
        let (windup, hero) = (attack.windup.0, &self.state.actors[HERO]);
        let is_threat = cause.source.side != Side::Hero && attack.hits != Hits::Friends;
        if !is_threat || attack.shape.is_none() || windup <= NOTICING {
            return windup;
        }
        let usual = self.content[self.state.setup.class].speed.per_tick().max(hero.derived.pace) as u32;
        let walking_at = |pace: i32| ((windup - NOTICING) * usual).div_ceil(pace.max(1) as u32);
        let freed = hero.statuses[Status::Root as usize].max(hero.statuses[Status::Stun as usize]);
        let waiting = NOTICING + freed.saturating_sub(self.state.tick);
        let mut walking = walking_at(hero.derived.pace);
        let longest = self.slowest_pace_nearby().map_or(0, walking_at);
        if longest > walking {
            let origin = self.centre_of(attack, cause, waiting + walking);
            let area = area_of(&self.state.floor.grid, attack, origin, cause.direction, self.reach_of(cause));
            let escape = area.and_then(|area| self.quickest_escape(area, walking, longest));
            if let Some(escape) = escape.filter(|&escape| escape > walking) {
                walking = (escape * WAVERING).div_ceil(100).min(longest);
            }
        }
        let warning = self.state.setup.easy_mode(self.content).map_or(0, |gentle| gentle.warning.0 as u32);
        (waiting + walking) * (100 + warning) / 100
    }

    /// The hero's pace if they stood on `terrain` instead.
    pub(super) fn pace_on(&self, terrain: Option<Terrain>) -> i32 {
        let hero = &self.state.actors[HERO];
        let drag = |terrain: Option<Terrain>| terrain.map_or(0, |on| self.content[on.id()].stats.speed.0);
        let speed = hero.derived.stats.speed.0 - drag(hero.terrain) + drag(terrain);
        percent_of(self.content[self.state.setup.class].speed.per_tick(), (100 + speed).max(SLOWEST))
    }

    /// [`Sim::pace_on`], worked out once for a long walk.
    pub(super) fn paces(&self) -> impl Fn(Option<Terrain>) -> i32 {
        let (dry, wading) = (self.pace_on(None), Terrain::ALL.map(|terrain| self.pace_on(Some(terrain))));
        move |terrain| terrain.map_or(dry, |terrain| wading[terrain as usize])
    }

    pub(super) fn slowest_pace_nearby(&self) -> Option<i32> {
        let (grid, cell) = (&self.state.floor.grid, self.state.actors[HERO].cell);
        let cols = span(cell.col - NEARBY, cell.col + NEARBY);
        let is_near = |&terrain: &Terrain| {
            (cell.row - NEARBY..=cell.row + NEARBY).any(|row| grid.row(row).terrain(terrain) & cols != 0)
        };
        Terrain::ALL.into_iter().filter(is_near).map(|terrain| self.pace_on(Some(terrain))).min()
    }

    /// The fewest ticks of walking straight that take the hero out of `area`, if `most` are enough.
    /// The search stops at one that takes no more than `enough`.
    fn quickest_escape(&self, area: Area, enough: u32, most: u32) -> Option<u32> {
        let (grid, paces) = (&self.state.floor.grid, self.paces());
        (0..WAYS_OUT).fold(None, |best, way| {
            if best.is_some_and(|ticks| ticks <= enough) {
                return best;
            }
            let direction = Vec2::RIGHT.turned(way * 360 / WAYS_OUT);
            let mut at = self.state.actors[HERO].at;
            let escape = (0..best.unwrap_or(most + 1)).find(|_| {
                let is_out = !area.covers(at, 0);
                at = grid.walk(at, direction.times(paces(grid.terrain(at.cell()))));
                is_out
            });
            escape.or(best)
        })
    }
}
