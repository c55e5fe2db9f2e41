//! A charge hurts when the body arrives. Its line stays on the ground, and is used up as the body crosses it.

use super::{HERO, Sim, effects::Cause};
use crate::{
    content::*,
    geom::{Area, Form, PIXEL, Vec2},
    state::*,
};

const CHARGE_STEP: i32 = 11 * PIXEL;
/// The front of a charging body is at least this far ahead of its feet: more than anyone walks in a tick.
const SHORTEST_NOSE: i32 = 6 * PIXEL;

/// The ticks from its start until a charge along `area` comes to `point`.
pub(super) fn ticks_to_reach(area: Area, point: Vec2) -> u32 {
    ((point - area.origin).length() - SHORTEST_NOSE).max(0) as u32 / CHARGE_STEP as u32
}

fn cut_to(area: Area, most: i32) -> Area {
    match area.form {
        Form::Line { length, width } => Area { form: Form::Line { length: length.min(most), width }, ..area },
        _ => area,
    }
}

impl Sim<'_> {
    fn nose(&self, owner: usize) -> i32 {
        self.state.actors[owner].derived.radius.max(SHORTEST_NOSE)
    }

    pub(super) fn begin_charge(&mut self, strike: Strike, cause: &Cause, owner: usize, length: i32) {
        let area = strike.area;
        let crashes = !self.state.floor.grid.is_open((area.origin + area.direction.times(length)).cell());
        self.rush(owner, area.direction.times(length), CHARGE_STEP, crashes);
        let step = length / i32::from(self.state.actors[owner].shove.ticks) + 1;
        let start = cut_to(area, self.nose(owner));
        self.emit(Event::Landed { attack: strike.attack, area: start, side: strike.source.side });
        self.run_down(strike, Rush { step, passed: [None; 4] }, cause, owner, 0);
    }

    /// One tick of a charge, after its body has moved.
    pub(super) fn carry_charge_on(&mut self, strike: Strike, rush: Rush) {
        let cause = self.cause_of(&strike);
        let (Some(owner), Form::Line { length, .. }) = (cause.owner, strike.area.form) else { return };
        let body = &self.state.actors[owner];
        let is_under_way = length <= rush.step || body.shove.step.dot(strike.area.direction) > 0;
        if body.health > 0 && is_under_way {
            self.run_down(strike, rush, &cause, owner, rush.step);
        }
    }

    /// Hits whoever the body has come to by going `gone` along its line, and leaves the rest for the next tick.
    fn run_down(&mut self, mut strike: Strike, mut rush: Rush, cause: &Cause, owner: usize, gone: i32) {
        let (area, reach) = (strike.area, gone + self.nose(owner));
        let Form::Line { length, width } = area.form else { return };
        for index in 0..self.state.actors.len() {
            let actor = &self.state.actors[index];
            let is_met = self.is_struck(&strike, cut_to(area, reach), index);
            if !is_met || rush.passed.contains(&Some(actor.uid)) || actor.has(Status::Veil) {
                continue;
            }
            rush.passed.rotate_right(1);
            rush.passed[0] = Some(actor.uid);
            strike.threatened &= index != HERO;
            self.emit(Event::Touched { attack: strike.attack, at: actor.at, direction: area.direction });
            self.deliver(&self.content[strike.attack].on_hit, cause, index);
        }
        self.shake_props(cut_to(area, reach), strike.source.side);
        if length > reach {
            let (origin, form) =
                (area.origin + area.direction.times(gone), Form::Line { length: length - gone, width });
            let (area, lands) = (Area { origin, form, ..area }, self.state.tick + 1);
            self.state.strikes.push(Strike { area, lands, rush: Some(rush), ..strike });
        } else if strike.threatened {
            self.dodged(cause, &strike);
        }
    }
}
