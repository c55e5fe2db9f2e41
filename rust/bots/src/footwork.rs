//! Turns a wish into a step that keeps out of harm's way.
//!
//! Each option is a walk in one direction and then a stand. It costs what would hit the hero on it,
//! the time that it takes, and how far from the fight it ends.

use hollowdeep_core::{
    content::{Status, Terrain, percent_of},
    floor::{bit, footprint},
    geom::{Cell, PIXEL, Vec2},
    run::View,
};

use crate::{
    navigation::{Hazards, open_row},
    senses::{Danger, Senses, Threat},
    temperament::Temperament,
};

/// Ticks between decisions in a fight, and so between the points of a walk.
pub const BEAT: i32 = 3;
/// The longest walk considered, in beats.
const LONGEST: usize = 10;
/// Sixteen directions, clockwise from the east.
const COMPASS: [Vec2; 16] = {
    let cosines = [1024, 946, 724, 392, 0, -392, -724, -946, -1024, -946, -724, -392, 0, 392, 724, 946];
    let (mut compass, mut point) = ([Vec2::ZERO; 16], 0);
    while point < 16 {
        compass[point] = Vec2::new(cosines[point], cosines[(point + 12) % 16]);
        point += 1;
    }
    compass
};
const MARGIN: i32 = 3 * PIXEL / 2;

// Costs, in hundredths of a point of health.
const POINT: i32 = 100;
const A_BEAT_WALKING: i32 = 22;
const A_PIXEL_ASTRAY: i32 = 4;
const CLOSE_SHAVE: i32 = 60;
const ON_HAZARD: i32 = 400;
const ON_SLOW_GROUND: i32 = 25;

/// Where a bot would go if nothing threatened it.
#[derive(Debug, Clone, Copy)]
pub struct Wish {
    /// Zero to stand.
    pub heading: Vec2,
    pub anchor: Vec2,
    /// Anywhere this near the anchor is as good.
    pub within: i32,
}

impl Wish {
    pub fn to(view: View, point: Vec2) -> Self {
        let offset = point - view.body().at;
        let heading = offset.direction().filter(|_| !offset.within(Vec2::ZERO, 2 * PIXEL));
        Self { heading: heading.unwrap_or_default(), anchor: point, within: 0 }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Footstep {
    /// Zero to stand.
    pub heading: Vec2,
    /// Ticks until a blow that this step does not escape.
    pub hit_in: Option<i32>,
}

struct Ground<'a> {
    view: View<'a>,
    threats: &'a [Threat],
    wish: Wish,
    hazards: Hazards,
    dry_pace: i32,
    paces: [i32; Terrain::ALL.len()],
    /// The pace on the hero's own cell, and whether it is a hazard.
    underfoot: (i32, bool),
    /// Ticks until the hero can walk.
    held: i32,
}

pub fn step(view: View, senses: &Senses, wish: Wish, temperament: &Temperament) -> Footstep {
    let (body, threats) = (view.body(), &senses.threats[..]);
    let next = body.at + wish.heading.times(body.derived.pace * BEAT);
    let stands_on_hazard = wish.heading == Vec2::ZERO
        && body.terrain.is_some_and(|terrain| view.content()[terrain.id()].harmful);
    let is_safe =
        |threat: &Threat| !threat.covers(next, MARGIN) && (threat.due > BEAT || !threat.covers(body.at, 0));
    if !stands_on_hazard && threats.iter().all(is_safe) {
        return Footstep { heading: wish.heading, hit_in: None };
    }
    let ground = Ground::new(view, threats, wish);
    let (cost, hit_in) = ground.judge(&[body.at], i32::MAX);
    let stand = (cost + i32::from(stands_on_hazard) * ON_HAZARD, Footstep { heading: Vec2::ZERO, hit_in });
    let mut ranking = temperament.ranking(view.tick());
    ranking.offer(stand);
    for heading in COMPASS {
        if let Some(walk) = ground.best_walk(heading, ranking.bar()) {
            ranking.offer(walk);
        }
    }
    ranking.choice().unwrap_or(stand.1)
}

impl<'a> Ground<'a> {
    fn new(view: View<'a>, threats: &'a [Threat], wish: Wish) -> Self {
        let (content, body) = (view.content(), view.body());
        let drag = |terrain: Terrain| content[terrain.id()].stats.speed.0;
        let dry = 100 + body.derived.stats.speed.0 - body.terrain.map_or(0, drag);
        let pace = |percent: i32| percent_of(content[view.class()].speed.per_tick(), percent.max(0));
        let freed = body.statuses[Status::Root as usize].max(body.statuses[Status::Stun as usize]);
        let ground = Self {
            view,
            threats,
            wish,
            hazards: Hazards::of(view),
            dry_pace: pace(dry),
            paces: Terrain::ALL.map(|terrain| pace(dry + drag(terrain))),
            underfoot: (0, false),
            held: freed.saturating_sub(view.tick()) as i32,
        };
        let cell = body.at.cell();
        Self { underfoot: (ground.pace_on(cell), ground.is_hazard(cell)), ..ground }
    }

    fn pace_on(&self, cell: Cell) -> i32 {
        let is_here =
            |terrain| self.view.known_row(cell.row, |cells| cells.terrain(terrain)) & bit(cell.col) != 0;
        Terrain::ALL.into_iter().position(is_here).map_or(self.dry_pace, |kind| self.paces[kind])
    }

    fn is_hazard(&self, cell: Cell) -> bool {
        self.hazards.row(self.view, cell.row) & bit(cell.col) != 0
    }

    #[inline]
    fn fits(&self, at: Vec2) -> bool {
        let (first, last) = footprint(at);
        let cols = bit(first.col) | bit(last.col);
        open_row(self.view, first.row) & open_row(self.view, last.row) & cols == cols
    }

    /// Where one beat's walk ends, sliding along a wall if need be.
    fn stride(&self, from: Vec2, heading: Vec2, pace: i32) -> Option<Vec2> {
        let stride = heading.times(pace * BEAT);
        for by in [stride, Vec2::new(stride.x, 0), Vec2::new(0, stride.y)] {
            if !by.within(Vec2::ZERO, pace * BEAT / 2) && self.fits(from + by) {
                return Some(from + by);
            }
        }
        None
    }

    /// The cheapest place to stop along a heading; `None` if a wall is in the way at once.
    /// It gives up once no stop can cost less than `bar`.
    fn best_walk(&self, heading: Vec2, bar: i32) -> Option<(i32, Footstep)> {
        let mut track = [self.view.body().at; LONGEST + 1];
        let mut cell = track[0].cell();
        let (mut pace, mut is_hazard) = self.underfoot;
        let (mut best, mut toll) = (None::<(i32, Footstep)>, 0);
        for beats in 1..LONGEST + 1 {
            let least = best.map_or(i32::MAX, |(least, _)| least);
            if toll + A_BEAT_WALKING >= bar.min(least) {
                break;
            }
            let Some(to) = self.stride(track[beats - 1], heading, pace) else { break };
            track[beats] = to;
            if to.cell() != cell {
                cell = to.cell();
                (pace, is_hazard) = (self.pace_on(cell), self.is_hazard(cell));
            }
            toll += A_BEAT_WALKING + i32::from(is_hazard) * ON_HAZARD / 2;
            let footing = i32::from(is_hazard) * ON_HAZARD + i32::from(pace < self.dry_pace) * ON_SLOW_GROUND;
            let (cost, hit_in) = self.judge(&track[..beats + 1], least - toll - footing);
            if cost + toll + footing < least {
                best = Some((cost + toll + footing, Footstep { heading, hit_in }));
            } else if least < toll + POINT {
                break;
            }
        }
        best
    }

    /// The cost of walking a track and standing at its end, and when the first blow would land.
    /// Counting stops at `limit`.
    #[inline(always)]
    fn judge(&self, track: &[Vec2], limit: i32) -> (i32, Option<i32>) {
        let end = track[track.len() - 1];
        let place_at = |ticks: i32| {
            let ticks = (ticks - self.held).max(0);
            let beats = (ticks / BEAT) as usize;
            track
                .get(beats + 1)
                .map_or(end, |&next| track[beats] + (next - track[beats]).scaled(ticks % BEAT, BEAT))
        };
        let (mut cost, mut hit_in) = (0, None);
        for threat in self.threats {
            if cost >= limit {
                break;
            }
            let place = place_at(threat.due);
            if let Danger::Zone { .. } = threat.danger {
                let pulses = i32::from(threat.covers(place, 0)) + 2 * i32::from(threat.covers(end, MARGIN));
                cost += pulses * threat.harm * POINT / 2;
            } else if threat.covers(place, MARGIN) {
                cost += CLOSE_SHAVE;
                if threat.covers(place, 0) {
                    // A late blow may yet be escaped by a second move.
                    cost += threat.harm * POINT * 30 / threat.due.max(30);
                    hit_in = Some(hit_in.map_or(threat.due, |first: i32| first.min(threat.due)));
                }
            }
        }
        if cost < limit && !end.within(self.wish.anchor, self.wish.within) {
            cost += ((end - self.wish.anchor).length() - self.wish.within) * A_PIXEL_ASTRAY / PIXEL;
        }
        (cost, hit_in)
    }
}
