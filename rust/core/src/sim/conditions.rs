//! Whether a condition of content holds, and what a tally comes to.

use super::{HERO, Sim};
use crate::{content::*, geom::TICKS_PER_SECOND, id::Id, state::*};

/// Who a question is about.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub content: &'a Content,
    pub state: &'a State,
    pub owner: Option<usize>,
    pub other: Option<usize>,
    /// In a `spend` trigger.
    pub spent: u8,
}

impl<'a> Scene<'a> {
    pub fn hold(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    fn parties(&self) -> [Option<&'a Actor>; 2] {
        [self.owner, self.other].map(|index| index.map(|index| &self.state.actors[index]))
    }

    fn near(&self, centre: &'a Actor, within: Px) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let is_near =
            move |a: &&Actor| a.uid != centre.uid && a.can_be_hit() && a.at.within(centre.at, within.units());
        self.state.actors.iter().filter(is_near)
    }

    fn zones(&self, keyword: Id<KeywordDef>) -> impl Iterator<Item = &'a Zone> + use<'a> {
        let (content, tick) = (self.content, self.state.tick);
        self.state.zones.iter().filter(move |zone| {
            zone.source.side == Side::Hero && zone.ends > tick && content[zone.def].keyword == Some(keyword)
        })
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        let (state, [own, target]) = (self.state, self.parties());
        let standing_on = |actor: &Actor| state.floor.grid.terrain(actor.cell);
        let is_in = |actor: &Actor, keyword| {
            self.zones(keyword).any(|zone| actor.at.within(zone.at, zone.radius + actor.derived.radius))
        };
        match *condition {
            Condition::TargetHas(status) => target.is_some_and(|target| target.has(status)),
            Condition::OwnHas(status) => own.is_some_and(|own| own.has(status)),
            Condition::TargetBelow(share) => target.is_some_and(|target| target.is_below(share)),
            Condition::OwnBelow(share) => own.is_some_and(|own| own.is_below(share)),
            Condition::TargetHero => self.other == Some(HERO),
            Condition::TargetOn(terrain) => target.and_then(standing_on) == Some(terrain),
            Condition::OwnOn(terrain) => own.and_then(standing_on) == Some(terrain),
            Condition::TargetGreat => target.is_some_and(|target| {
                target.derived.is_boss || target.monster.is_some_and(|monster| monster.elite.is_some())
            }),
            Condition::Closer(distance) => {
                own.zip(target).is_some_and(|(own, target)| own.at.within(target.at, distance.units()))
            }
            Condition::Still(ticks) => own.is_some_and(|own| state.tick >= own.walked_at + ticks.0),
            Condition::TargetStill(ticks) => {
                target.is_some_and(|target| state.tick >= target.walked_at + ticks.0)
            }
            Condition::Hot(heat) => state.hero.heat >= heat.0,
            Condition::Enraged => own.and_then(|own| own.monster).is_some_and(|monster| monster.enraged),
            Condition::Allies(least) => self.count(Tally::Allies) >= least.0.into(),
            Condition::Crowded { foes, within } => {
                self.count(Tally::Foes { within, with: None }) >= foes.0.into()
            }
            Condition::FriendHurt(within) => own.is_some_and(|own| {
                self.near(own, within).any(|a| a.side == own.side && a.health < a.full_health)
            }),
            Condition::Depth(depth) => state.place.depth >= depth.0,
            Condition::Flagged(flag) => state.has_flag(flag),
            Condition::Thirsty => state.hero.drunk > 0,
            Condition::OwnIn(keyword) => own.is_some_and(|own| is_in(own, keyword)),
            Condition::TargetIn(keyword) => target.is_some_and(|target| is_in(target, keyword)),
            Condition::TargetCornered(depth) => own.zip(target).is_some_and(|(own, target)| {
                let away = (target.at - own.at).direction().unwrap_or(own.facing);
                super::motion::wall_behind(&state.floor.grid, target, away, depth.units()).is_some()
            }),
            Condition::TargetWinding => {
                target.is_some_and(|target| matches!(target.doing, Doing::Windup { .. }))
            }
            Condition::TargetOpen => {
                target.is_some_and(|target| matches!(target.doing, Doing::Recovering { .. }))
            }
            Condition::TargetChosen => target.is_some_and(|target| state.hero.chosen == Some(target.uid)),
            Condition::Walking(ticks) => state.tick >= state.hero.stood_at + ticks.0,
            Condition::WaxBelow(ticks) => state.candle.wax < ticks.0,
            Condition::OwnOpen => own.is_some_and(|own| matches!(own.doing, Doing::Recovering { .. })),
            Condition::Summoned => {
                own.and_then(|own| own.monster).is_some_and(|monster| monster.slot.is_none())
            }
            Condition::CanRank => state.hero.rankable(self.content).next().is_some(),
            Condition::Tally { of, least } => self.count(of) >= least.0.into(),
            Condition::Not(ref inner) => !self.holds(inner),
        }
    }

    pub fn count(&self, tally: Tally) -> i32 {
        let [own, target] = self.parties();
        let having = |with: Option<Status>| move |actor: &&Actor| with.is_none_or(|status| actor.has(status));
        let count = match tally {
            Tally::Stored(keyword) => self.state.hero.stored(keyword).into(),
            Tally::Spent => self.spent.into(),
            Tally::Stacks(status) => target.map_or(0, |target| target.stacks(status) as usize),
            Tally::Foes { within, with } => own.map_or(0, |own| {
                self.near(own, within).filter(|a| a.side != own.side).filter(having(with)).count()
            }),
            Tally::Neighbours { within, with } => target.map_or(0, |target| {
                self.near(target, within).filter(|a| a.side == target.side).filter(having(with)).count()
            }),
            Tally::Allies => {
                self.state.actors[1..].iter().filter(|a| a.side == Side::Hero && a.health > 0).count()
            }
            Tally::Zones(keyword) => self.zones(keyword).count(),
            Tally::Kin(def) => own.map_or(0, |own| {
                let others = self.state.actors.iter().filter(|a| a.uid != own.uid && a.side == own.side);
                others.filter(|a| a.health > 0 && a.monster.is_some_and(|it| it.def == def)).count()
            }),
            Tally::Props(def) => own.map_or(0, |own| self.state.props_about(own.cell, def).count()),
            Tally::Stolen => {
                own.and_then(|own| own.monster).map_or(0, |it| (it.stolen / TICKS_PER_SECOND) as usize)
            }
            Tally::Growth => own.and_then(|own| own.monster).map_or(0, |it| it.growth.into()),
            Tally::Wax(ticks) => (self.state.candle.wax / ticks.0) as usize,
        };
        count as i32
    }
}

impl Sim<'_> {
    #[inline]
    pub(super) fn scene(&self, owner: Option<usize>, other: Option<usize>) -> Scene<'_> {
        Scene { content: self.content, state: self.state, owner, other, spent: 0 }
    }

    #[inline]
    pub(super) fn hold(&self, conditions: &[Condition], owner: Option<usize>, other: Option<usize>) -> bool {
        self.scene(owner, other).hold(conditions)
    }

    /// The indices of the hero's living allies, oldest first.
    pub(super) fn allies(&self) -> impl Iterator<Item = usize> {
        self.cache.ally_places.iter().copied().filter(|&index| self.state.actors[index].health > 0)
    }

    /// Whenever actors have changed places.
    pub(super) fn list_allies(&mut self) {
        let (actors, places) = (&self.state.actors, &mut self.cache.ally_places);
        places.clear();
        places.extend((1..actors.len()).filter(|&index| actors[index].side == Side::Hero));
    }
}
