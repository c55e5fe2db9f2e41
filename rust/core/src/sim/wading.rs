//! Stretches telegraphs that are already on the ground, when slow terrain lies across every way out.
//!
//! [`Sim::fair_windup`] sees one shape, once. This sees a whole pattern, and ground that is spilt later.

use core::ops::Range;

use super::{HERO, Sim};
use crate::{content::*, geom::Vec2, state::*};

/// A quarter of a second, rounded up.
const NOTICING: u32 = 8;
const WAYS_OUT: i32 = 24;
/// No way out is followed for more ticks than this.
const FARTHEST: u32 = 90;
/// Ticks given besides, since nobody wades the perfect line.
const WAVERING: u32 = 2;

impl Sim<'_> {
    /// For the patterns among the strikes from index `first` on.
    pub(super) fn allow_for_wading(&mut self, mut first: usize) {
        while let Some(&lead) = self.state.strikes.get(first) {
            let is_copy = |strike: &&Strike| {
                (strike.attack, strike.began, strike.source) == (lead.attack, lead.began, lead.source)
            };
            let copies = first..first + self.state.strikes[first..].iter().take_while(is_copy).count();
            first = copies.end;
            let Some(extra) = self.time_lost_wading(copies.clone()) else { continue };
            for strike in &mut self.state.strikes[copies] {
                strike.lands += extra;
            }
            if let Some(owner) = self.find(lead.source.actor).filter(|_| lead.bound)
                && let Doing::Windup { began, lands, .. } = &mut self.state.actors[owner].doing
                && *began == lead.began
            {
                *lands += extra;
            }
        }
    }

    /// `None` if there is time enough. It never makes up for more than the terrain costs.
    fn time_lost_wading(&self, copies: Range<usize>) -> Option<u32> {
        let (strikes, hero) = (&self.state.strikes[copies], &self.state.actors[HERO]);
        let lead = &strikes[0];
        let is_threat = lead.source.side != Side::Hero
            && lead.rush.is_none()
            && self.content[lead.attack].hits != Hits::Friends
            && strikes.iter().any(|strike| strike.area.covers(hero.at, 0));
        if !is_threat || self.slowest_pace_nearby()? >= self.pace_on(None) {
            return None;
        }
        let freed = hero.statuses[Status::Root as usize].max(hero.statuses[Status::Stun as usize]);
        let left = lead.lands.saturating_sub(self.state.tick.max(lead.began + NOTICING).max(freed));
        let wading = self.ticks_to_clear(strikes, left, true);
        let short = wading.checked_sub(left).filter(|&short| short > 0)?;
        let lost = wading.checked_sub(self.ticks_to_clear(strikes, left, false)).filter(|&lost| lost > 0)?;
        Some(short.min(lost) + WAVERING)
    }

    /// How long the first strike must wait for the best straight walk to clear each before it lands.
    /// The search stops at a walk that needs no more than `enough`.
    fn ticks_to_clear(&self, strikes: &[Strike], enough: u32, wades: bool) -> u32 {
        let (grid, paces) = (&self.state.floor.grid, self.paces());
        (0..WAYS_OUT).fold(FARTHEST, |least, way| {
            if least <= enough {
                return least;
            }
            let direction = Vec2::RIGHT.turned(way * 360 / WAYS_OUT);
            let (mut at, mut needed) = (self.state.actors[HERO].at, 0);
            for tick in 1..FARTHEST {
                let Some(over) = strikes.iter().find(|strike| strike.area.covers(at, 0)) else {
                    return needed;
                };
                needed = needed.max((tick + strikes[0].lands).saturating_sub(over.lands));
                if needed >= least {
                    break;
                }
                let to = grid.walk(at, direction.times(paces(grid.terrain(at.cell()).filter(|_| wades))));
                if core::mem::replace(&mut at, to) == to {
                    break;
                }
            }
            least
        })
    }
}
