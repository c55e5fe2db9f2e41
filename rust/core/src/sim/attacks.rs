//! Attacks: laying their shapes, and landing them.

use super::{HERO, MOST_OWN_STRIKES, MOST_STRIKES, Sim, effects::Cause, triggers::Raised};
use crate::{
    content::*,
    floor::Grid,
    geom::{Area, Form, PIXEL, Vec2},
    id::Id,
    state::*,
};

/// A shape meant for a target lands this far ahead when there is none.
const BLIND_THROW: i32 = 48 * PIXEL;
/// The farthest ahead of a walker that anything is aimed.
const LONGEST_LEAD: i32 = 56 * PIXEL;
/// Walking into a shape and out again is a dodge, but not with fewer ticks left than this: nothing pays for reflexes.
const IN_GOOD_TIME: u32 = 10;
/// An attack with no shape still connects with a target that has got this much out of range.
pub(crate) const FOLLOW_THROUGH: i32 = 5 * PIXEL;

impl Hits {
    pub(super) fn admits(self, source: &EffectSource, actor: &Actor) -> bool {
        match self {
            Self::Foes => actor.side != source.side,
            Self::Friends => actor.side == source.side,
            Self::All => source.actor != Some(actor.uid),
            Self::Hero => actor.uid == Uid::HERO,
        }
    }
}

/// `attack`'s shape from `origin`, grown by `reach`. A line stops at the first wall.
pub(super) fn area_of(
    grid: &Grid,
    attack: &AttackDef,
    origin: Vec2,
    direction: Vec2,
    reach: Reach,
) -> Option<Area> {
    let grown = |size: Px| reach.size(size.units());
    let form = match attack.shape? {
        Shape::Circle(radius) => Form::Ring { inner: 0, outer: grown(radius) },
        Shape::Ring { inner, outer } => {
            Form::Ring { inner: inner.units().min(grown(outer)), outer: grown(outer) }
        }
        Shape::Cone { radius, degrees } => Form::Cone { radius: grown(radius), degrees: degrees.0 },
        Shape::Line { length, width } => {
            let stopped = |&far: &i32| {
                let cell = (origin + direction.times(far)).cell();
                if attack.charge { !grid.is_open(cell) } else { grid.stops_shots(cell) }
            };
            let wall = (1..=grown(length) / (2 * PIXEL)).map(|step| step * 2 * PIXEL).find(stopped);
            Form::Line { length: wall.unwrap_or(grown(length)), width: width.units() }
        }
    };
    Some(Area { origin, direction, form })
}

impl Sim<'_> {
    /// Where an actor will be in `ticks` if it keeps walking.
    pub(super) fn lead(&self, index: usize, ticks: i32) -> Vec2 {
        let actor = &self.state.actors[index];
        let distance = (actor.stride.length() * ticks).min(LONGEST_LEAD);
        self.state.floor.grid.slide(actor.at, actor.stride.direction().unwrap_or_default().times(distance))
    }

    pub(super) fn reach_of(&self, cause: &Cause) -> Reach {
        cause.patron().map(|owner| self.state.actors[owner].derived.stats.reach()).unwrap_or_default()
    }

    /// Where the first copy of an attack's shape is laid.
    pub(super) fn centre_of(&self, attack: &AttackDef, cause: &Cause, windup: u32) -> Vec2 {
        match (attack.at, cause.aim) {
            (Aim::Own, _) => cause.at,
            (Aim::Target, Some(aim)) => self.state.actors[aim].at,
            (Aim::Lead, Some(aim)) => self.lead(aim, windup as i32),
            (Aim::Prop(prop), Some(aim)) => {
                let mark = self.state.actors[aim].at;
                self.prop_nearest(cause, prop, mark).unwrap_or(mark)
            }
            (_, None) => self.state.floor.grid.slide(self.footing(cause), cause.direction.times(BLIND_THROW)),
        }
    }

    pub(super) fn cast(&mut self, id: Id<AttackDef>, cause: &Cause) {
        let attack = &self.content[id];
        match attack.shape {
            Some(_) => self.lay(id, cause, self.fair_windup(attack, cause), false),
            None => self.touch(id, cause),
        }
    }

    /// Lays every copy of an attack's shape. Those with no time to wait land at once.
    pub(super) fn lay(&mut self, id: Id<AttackDef>, cause: &Cause, windup: u32, bound: bool) {
        let (attack, tick) = (&self.content[id], self.state.tick);
        let centre = self.centre_of(attack, cause, windup);
        let count = i32::from(attack.count.0);
        let most = if cause.source.side == Side::Hero { MOST_OWN_STRIKES } else { MOST_STRIKES };
        let (mut told, first) = (false, self.state.strikes.len());
        for copy in 0..count {
            // A fan has a copy on the aim when it is odd, or when it goes all the way round.
            let middle = if attack.spread.0 * count >= 360 { 0 } else { count - 1 };
            let direction = cause.direction.turned((2 * copy - middle) * attack.spread.0 / 2);
            let mut origin = centre + direction.times(attack.march.units() * copy);
            if copy > 0 && attack.scatter.0 > 0 {
                let (rng, far) = (&mut self.state.streams.combat, attack.scatter.units());
                origin += Vec2::RIGHT.turned(rng.between(0, 359)).times(rng.between(far / 3, far));
            }
            let grid = &self.state.floor.grid;
            let Some(area) = area_of(grid, attack, origin, direction, self.reach_of(cause)) else { return };
            if copy > 0 && grid.stops_shots(origin.cell()) {
                continue;
            }
            let hero = &self.state.actors[HERO];
            let threatened = cause.source.side != Side::Hero
                && attack.hits.admits(&cause.source, hero)
                && !attack.on_hit.is_empty()
                && area.covers(hero.at, 0);
            let lands = tick + windup + attack.stagger.0 * copy as u32;
            let strike = Strike {
                uid: self.uid(),
                attack: id,
                source: cause.source,
                area,
                began: tick,
                lands,
                bound,
                threatened,
                rush: None,
            };
            if lands == tick {
                self.land(Strike { threatened: false, ..strike }, cause.is_weapon);
            } else if self.state.strikes.len() < most {
                self.state.strikes.push(strike);
                if !told {
                    told = true;
                    self.emit(Event::Telegraphed { attack: id, side: strike.source.side });
                }
            }
        }
        self.allow_for_wading(first);
    }

    #[inline]
    pub(super) fn note_shapes_entered(&mut self) {
        let (hero, tick) = (&self.state.actors[HERO], self.state.tick);
        for strike in &mut self.state.strikes {
            let is_open =
                !strike.threatened && strike.source.side != Side::Hero && strike.lands >= tick + IN_GOOD_TIME;
            if is_open && strike.area.covers(hero.at, 0) {
                let attack = &self.content[strike.attack];
                strike.threatened = attack.hits.admits(&strike.source, hero) && !attack.on_hit.is_empty();
            }
        }
    }

    pub(super) fn land_strikes(&mut self) {
        let tick = self.state.tick;
        while let Some(due) = self.state.strikes.iter().position(|strike| strike.lands <= tick) {
            let strike = self.state.strikes.remove(due);
            match strike.rush {
                Some(rush) => self.carry_charge_on(strike, rush),
                None => self.land(strike, false),
            }
        }
    }

    pub(super) fn cause_of(&self, strike: &Strike) -> Cause {
        let cause = self.cause_at(strike.source, strike.area.origin, strike.area.direction);
        Cause { aim: cause.owner.and_then(|owner| self.find(self.state.actors[owner].target)), ..cause }
    }

    fn land(&mut self, strike: Strike, is_weapon: bool) {
        let (attack, area) = (&self.content[strike.attack], strike.area);
        let mut cause = Cause { is_weapon, ..self.cause_of(&strike) };
        if let (true, Some(owner), Form::Line { length, .. }) = (attack.charge, cause.owner, area.form) {
            self.begin_charge(strike, &cause, owner, length);
            return self.run(&attack.then, &mut cause);
        }
        self.emit(Event::Landed { attack: strike.attack, area, side: strike.source.side });
        let hero = &self.state.actors[HERO];
        if strike.threatened && (hero.has(Status::Veil) || !area.covers(hero.at, 0)) {
            self.dodged(&cause, &strike);
        }
        for index in 0..self.state.actors.len() {
            if self.is_struck(&strike, area, index) {
                self.deliver(&attack.on_hit, &cause, index);
            }
        }
        if !attack.on_hit.is_empty() && attack.hits != Hits::Friends {
            self.shake_props(area, strike.source.side);
        }
        self.run(&attack.then, &mut cause);
    }

    /// The hero is hit only between the feet, so the drawn shape is the whole truth; others by their bulk.
    #[inline]
    pub(super) fn is_struck(&self, strike: &Strike, area: Area, index: usize) -> bool {
        let actor = &self.state.actors[index];
        let margin = if index == HERO { 0 } else { actor.derived.radius };
        actor.can_be_hit()
            && self.content[strike.attack].hits.admits(&strike.source, actor)
            && area.covers(actor.at, margin)
            && (strike.source.side != Side::Hero || self.cache.sight.has(actor.cell))
    }

    pub(super) fn dodged(&mut self, cause: &Cause, strike: &Strike) {
        self.emit(Event::Dodged);
        let shape = Some((strike.attack, strike.area));
        self.raise_with(Raised { shape, ..Raised::new(Moment::Dodge, HERO, cause.owner) });
    }

    /// An attack with no shape: it reaches whoever it is aimed at, if they are still in range.
    pub(super) fn touch(&mut self, id: Id<AttackDef>, cause: &Cause) {
        let attack = &self.content[id];
        let range = self.reach_of(cause).range(attack.range.units()) + FOLLOW_THROUGH;
        if let Some(aim) = cause.aim.filter(|_| !attack.on_hit.is_empty()) {
            let actor = &self.state.actors[aim];
            if actor.can_be_hit() && actor.at.within(cause.at, range + actor.derived.radius) {
                self.emit(Event::Touched { attack: id, at: actor.at, direction: cause.direction });
                self.deliver(&attack.on_hit, &Cause { from: cause.at, ..cause.clone() }, aim);
            }
        }
        self.run(&attack.then, &mut Cause { target: None, ..cause.clone() });
    }

    /// Breaks an actor's wind-up or its charge, and the telegraphs that belong to it.
    pub(super) fn interrupt(&mut self, index: usize) {
        let actor = &mut self.state.actors[index];
        let uid = actor.uid;
        for broken in
            self.state.strikes.extract_if(.., |strike| strike.bound && strike.source.actor == Some(uid))
        {
            if broken.rush.is_some() {
                actor.shove = Shove::default();
            }
        }
        if matches!(actor.doing, Doing::Windup { .. }) {
            actor.doing = Doing::Ready;
        }
        if index == HERO {
            self.state.hero.wound_up = 0;
        }
    }
}
