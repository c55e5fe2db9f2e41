//! Runs the effects that content is written in.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{HERO, Sim};
use crate::{
    content::*,
    geom::{PIXEL, Vec2},
    rng::{Rng, Stream},
    state::*,
};

/// The circumstances that a list of effects runs in.
#[derive(Clone)]
pub(super) struct Cause {
    pub source: EffectSource,
    pub owner: Option<usize>,
    /// Who is hurt, healed or moved.
    pub target: Option<usize>,
    /// Who is aimed at.
    pub aim: Option<usize>,
    /// Where things are cast, left and dropped.
    pub at: Vec2,
    /// What pushes go away from, and pulls toward.
    pub from: Vec2,
    pub direction: Vec2,
    /// It is the hero's weapon being swung or loosed.
    pub is_weapon: bool,
    /// For a source of loot: its own generator, which no fight can move.
    pub luck: Option<Rng>,
}

impl Cause {
    /// The same cause, acting on `target` where it stands.
    pub fn on(&self, sim: &Sim, target: usize) -> Self {
        Self { target: Some(target), aim: Some(target), at: sim.state.actors[target].at, ..self.clone() }
    }

    /// Whose stats strengthen it. An omen runs on the hero, but must not grow with their upgrades.
    pub fn patron(&self) -> Option<usize> {
        self.owner.filter(|_| self.source.side != Side::Wild)
    }

    /// Whom a condition means by "target": never the owner, if there is anyone else.
    pub fn other(&self) -> Option<usize> {
        self.target.filter(|&target| Some(target) != self.owner).or(self.aim)
    }
}

impl Sim<'_> {
    pub(super) fn source_of(&self, index: usize) -> EffectSource {
        let actor = &self.state.actors[index];
        let own = (100 + actor.derived.stats.damage.0).max(0);
        let (power, blame) = match &actor.monster {
            None => (100, Blame::Class(self.state.setup.class)),
            Some(ally) if actor.side == Side::Hero => (own, Blame::Monster(ally.def)),
            Some(monster) => (percent_of(self.floor_def().damage.0, own), Blame::Monster(monster.def)),
        };
        EffectSource { actor: Some(actor.uid), side: actor.side, power, blame }
    }

    /// With no target yet.
    pub(super) fn cause_at(&self, source: EffectSource, at: Vec2, direction: Vec2) -> Cause {
        let owner = self.find(source.actor);
        Cause {
            source,
            owner,
            target: None,
            aim: None,
            at,
            from: at,
            direction,
            is_weapon: false,
            luck: None,
        }
    }

    pub(super) fn wild_cause(&self, blame: Blame, at: Vec2) -> Cause {
        self.cause_at(
            EffectSource { actor: None, side: Side::Wild, power: self.floor_def().damage.0, blame },
            at,
            Vec2::UP,
        )
    }

    /// An actor acting on itself, at its feet, aimed at its target or else the way it is headed.
    pub(super) fn own_cause(&self, index: usize) -> Cause {
        let actor = &self.state.actors[index];
        let aim = self.find(actor.target);
        let headed = if index == HERO { self.state.hero.steer } else { actor.facing };
        let direction =
            aim.and_then(|aim| (self.state.actors[aim].at - actor.at).direction()).unwrap_or(headed);
        Cause { target: Some(index), aim, ..self.cause_at(self.source_of(index), actor.at, direction) }
    }

    fn dice<'r>(&'r mut self, cause: &'r mut Cause) -> &'r mut Rng {
        cause.luck.as_mut().unwrap_or(&mut self.state.streams.proc)
    }

    pub(super) fn run(&mut self, effects: &[Effect], cause: &mut Cause) {
        for effect in effects {
            self.run_one(effect, cause);
        }
    }

    fn run_one(&mut self, effect: &Effect, cause: &mut Cause) {
        match *effect {
            Effect::Damage(amount) => {
                self.on_target(cause, |sim, target| sim.blow(cause, target, amount.0, false))
            }
            Effect::Weapon(percent) => {
                self.on_target(cause, |sim, target| sim.weapon_blow(cause, target, percent))
            }
            Effect::Heal(amount) => self.on_target(cause, |sim, target| sim.heal(target, amount.0)),
            Effect::Mend(share) => self.on_target(cause, |sim, target| {
                sim.heal(target, percent_of(sim.state.actors[target].full_health, share.0));
            }),
            Effect::Shield(amount) => self.on_target(cause, |sim, target| {
                let actor = &mut sim.state.actors[target];
                actor.shield = actor.shield.max(amount.0);
            }),
            Effect::Inflict { status, ticks } => {
                self.on_target(cause, |sim, target| sim.inflict(cause, target, status, ticks))
            }
            Effect::Cure(status) => self.on_target(cause, |sim, target| sim.cure(target, status)),
            Effect::Push(far) => self.on_target(cause, |sim, target| sim.push(cause, target, far.units())),
            Effect::Pull(far) => self.on_target(cause, |sim, target| sim.push(cause, target, -far.units())),
            Effect::Dash(leap) => self.dart(cause, leap.0 * PIXEL, false),
            Effect::Blink(leap) => self.dart(cause, leap.0 * PIXEL, true),
            Effect::Cast(attack) => self.cast(attack, cause),
            Effect::Shoot { shot, count, spread, lead } => self.shoot(cause, shot, count, spread, lead),
            Effect::Zone(zone) => self.leave_zone(cause, zone),
            Effect::Summon { monster, count } => (0..count.0).for_each(|_| self.summon(cause, monster)),
            Effect::Spill { terrain, radius, ticks } => self.spill(cause.at, terrain, radius, ticks),
            Effect::Recharge(share) => self.recharge(percent_of(self.cache.outfit.full_charge, share.0)),
            Effect::Heat(heat) => self.heat(heat.0),
            Effect::Refill(draughts) => {
                self.state.hero.drunk = self.state.hero.drunk.saturating_sub(draughts.0);
                self.emit(Event::Refilled);
            }
            Effect::Experience(amount) => self.gain_experience(amount.0),
            Effect::Drop(table) => {
                let mut rng = match &mut cause.luck {
                    Some(luck) => luck.fork(),
                    None => self.state.place.keyed(Stream::Loot, &[self.state.tick, self.state.next_uid]),
                };
                self.drop_loot(table, self.footing(cause), &mut rng);
            }
            Effect::Bless(blessing) => {
                self.state.hero.blessings.push(blessing);
                self.grow_hero();
                self.emit(Event::Blessed { blessing });
            }
            Effect::Flag(flag) => self.set_flag(flag),
            Effect::Page(page) => {
                self.state.codex.pages.insert(page);
                self.emit(Event::PageFound { page });
            }
            Effect::Reveal => self.reveal(),
            Effect::Charm => self.state.hero.offers_due = self.state.hero.offers_due.saturating_add(1),
            Effect::Perish => {
                if let Some(owner) = cause.owner
                    && owner != HERO
                {
                    self.slay(owner);
                }
            }
            Effect::Win => self.end(Ending::Won),
            Effect::Own(ref effects) => {
                if let Some(owner) = cause.owner {
                    let mut own = Cause { aim: cause.other(), ..cause.on(self, owner) };
                    self.run(effects, &mut own);
                    cause.luck = own.luck;
                }
            }
            Effect::OneOf(ref effects) => {
                if let Some(effect) = self.dice(cause).pick(effects) {
                    self.run_one(effect, cause);
                }
            }
            Effect::When { ref conditions, chance, ref effects } => {
                if self.hold(conditions, cause.owner, cause.other()) && self.dice(cause).chance(chance.0) {
                    self.run(effects, cause);
                }
            }
        }
    }

    /// Does nothing if the target is gone, or there never was one.
    fn on_target(&mut self, cause: &Cause, act: impl FnOnce(&mut Self, usize)) {
        if let Some(target) = cause.target
            && self.state.actors[target].can_be_hit()
        {
            act(self, target);
        }
    }

    fn weapon_blow(&mut self, cause: &Cause, target: usize, percent: Percent) {
        // The hero's weapon never turns on the hero's side.
        if self.state.actors[target].side == Side::Monster {
            let damage = self.state.hero.weapon(self.content).damage.0;
            self.blow(cause, target, damage * percent.0, true);
        }
    }

    /// What drinking from the flask does.
    pub(super) fn draught(&self) -> Effect {
        Effect::Mend(self.rules.flask_heals)
    }

    /// As near the cause's place as a body could get from its owner: somewhere that the hero can reach.
    pub(super) fn footing(&self, cause: &Cause) -> Vec2 {
        let stander = cause.target.or(cause.owner).unwrap_or(HERO);
        let from = self.state.actors[stander].at;
        self.state.floor.grid.slide(from, cause.at - from)
    }
}
