//! Runs the effects that content is written in.

#![deny(clippy::wildcard_enum_match_arm)]

use alloc::vec::Vec;

use super::{HERO, MOST_WORK, Sim, conditions::Scene, triggers::Raised};
use crate::{
    content::*,
    geom::{Area, PIXEL, Vec2},
    id::Id,
    rng::{Rng, Stream},
    state::*,
};

/// No number of tallies takes an effect past this percent of its damage.
pub(super) const MOST_POWER: i32 = 1_000_000;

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
    /// In a `spend` trigger: how many were spent.
    pub spent: u8,
    /// The shape that was dodged, or that the slain was winding up.
    pub shape: Option<(Id<AttackDef>, Area)>,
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
            Some(monster) => {
                let floor = if actor.side == Side::Hero { 100 } else { self.floor_def().damage.0 };
                (
                    percent_of(percent_of(floor, own), monster.power).min(MOST_POWER),
                    Blame::Monster(monster.def),
                )
            }
        };
        EffectSource { actor: Some(actor.uid), side: actor.side, power, blame, rank: 1, depth: 0 }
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
            spent: 0,
            shape: None,
        }
    }

    pub(super) fn wild_cause(&self, blame: Blame, at: Vec2) -> Cause {
        self.cause_at(
            EffectSource {
                actor: None,
                side: Side::Wild,
                power: self.floor_def().damage.0,
                blame,
                rank: 1,
                depth: 0,
            },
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
        let is_bounded = cause.source.depth > 0 && cause.source.side == Side::Hero;
        for effect in effects {
            if is_bounded && self.cache.work >= MOST_WORK {
                return;
            }
            self.cache.work += u32::from(is_bounded);
            self.run_one(effect, cause);
        }
    }

    /// A number of content, at the rank of the charm that it comes from.
    #[inline]
    fn grown(&self, cause: &Cause, number: Growing, value: i32) -> i32 {
        match cause.source {
            EffectSource { blame: Blame::Charm(id), rank: rank @ 2.., .. } => {
                value * self.content[id].growth(number, rank)
            }
            _ => value,
        }
    }

    fn scene_of(&self, cause: &Cause) -> Scene<'_> {
        Scene { spent: cause.spent, ..self.scene(cause.owner, cause.other()) }
    }

    fn run_one(&mut self, effect: &Effect, cause: &mut Cause) {
        match *effect {
            Effect::Damage(amount) => {
                let amount = self.grown(cause, Growing::Damage, amount.0);
                self.on_target(cause, |sim, target| sim.blow(cause, target, amount, false))
            }
            Effect::Weapon(percent) => {
                let percent = self.grown(cause, Growing::Weapon, percent.0);
                self.on_target(cause, |sim, target| sim.weapon_blow(cause, target, percent))
            }
            Effect::Maim(share) => self.on_target(cause, |sim, target| sim.maim(cause, target, share)),
            Effect::Heal(amount) => self
                .on_target(cause, |sim, target| sim.heal(target, sim.grown(cause, Growing::Heal, amount.0))),
            Effect::Mend(share) => self.on_target(cause, |sim, target| {
                sim.heal(target, percent_of(sim.state.actors[target].full_health, share.0));
            }),
            Effect::Shield(amount) => self.on_target(cause, |sim, target| {
                let amount = sim.grown(cause, Growing::Shield, amount.0);
                let actor = &mut sim.state.actors[target];
                actor.shield = actor.shield.max(amount);
            }),
            Effect::Inflict { status, ticks, stacks } => {
                let stacks = self.grown(cause, Growing::Stacks, stacks.0.into()) as u32;
                self.on_target(cause, |sim, target| sim.inflict(cause, target, status, ticks, stacks))
            }
            Effect::Spread { status, within, ticks } => self.spread(cause, status, within, ticks),
            Effect::Provoke(ticks) => self.on_target(cause, |sim, target| sim.provoke(target, ticks)),
            Effect::Cure(status) => self.on_target(cause, |sim, target| sim.cure(target, status)),
            Effect::Push(far) => self.on_target(cause, |sim, target| sim.push(cause, target, far.units())),
            Effect::Pull(far) => self.on_target(cause, |sim, target| sim.push(cause, target, -far.units())),
            Effect::Dash(leap) => self.dart(cause, leap.0 * PIXEL, false),
            Effect::Blink(leap) => self.dart(cause, leap.0 * PIXEL, true),
            Effect::Surface => self.surface(cause),
            Effect::Cast(attack) => self.cast(attack, cause),
            Effect::Shoot { shot, count, spread, lead } => self.shoot(cause, shot, count, spread, lead),
            Effect::Zone(zone) => self.leave_zone(cause, zone),
            Effect::Summon { monster, count, power, health } => {
                let power = self.grown(cause, Growing::Power, power.0);
                (0..count.0).for_each(|_| self.summon(cause, monster, power, health));
            }
            Effect::Again { power, turn } => {
                self.strike_again(cause, self.grown(cause, Growing::Power, power.0), turn)
            }
            Effect::AsHit => self.on_target(cause, |sim, target| {
                if cause.source.side == Side::Hero && sim.state.actors[target].side == Side::Monster {
                    sim.raise_with(Raised::new(Moment::Hit, HERO, Some(target)).by(&cause.source));
                }
            }),
            Effect::Spill { terrain, radius, ticks } => self.spill(cause.at, terrain, radius, ticks),
            Effect::Recharge(share) => self.recharge(percent_of(
                self.cache.outfit.full_charge,
                self.grown(cause, Growing::Recharge, share.0),
            )),
            Effect::Heat(heat) => self.heat(cause, heat.0),
            Effect::Refill(draughts) => {
                self.state.hero.drunk = self.state.hero.drunk.saturating_sub(draughts.0);
                self.emit(Event::Refilled);
            }
            Effect::Wax(ticks) => self.find_wax(self.grown(cause, Growing::Wax, ticks.0 as i32) as u32),
            Effect::Steal(ticks) => cause.owner.into_iter().for_each(|owner| self.steal(owner, ticks.0)),
            Effect::Melt(ticks) => self.melt(ticks.0),
            Effect::Reclaim(ticks) => self.reclaim(ticks.0),
            Effect::Grow => cause.owner.into_iter().for_each(|owner| self.grow(owner)),
            Effect::Store { keyword, stacks } => {
                self.store(keyword, self.grown(cause, Growing::Stacks, stacks.0.into()))
            }
            Effect::Spend(keyword) => self.spend(cause, keyword),
            Effect::Use(keyword) => self.use_one(keyword),
            Effect::Experience(amount) => self.gain_experience(amount.0),
            Effect::Drop(table) => {
                let mut rng = match &mut cause.luck {
                    Some(luck) => luck.fork(),
                    None => self.state.place.keyed(Stream::Loot, &[self.state.tick, self.state.next_uid]),
                };
                self.drop_loot(table, self.footing(cause), &mut rng);
            }
            Effect::Arms => {
                if let Some(table) = self.content[self.state.setup.world].arms {
                    self.run_one(&Effect::Drop(table), cause);
                }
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
            Effect::Offer(offer) => self.earn_rare_offer(offer),
            Effect::Rank => {
                let rising: Vec<_> = self.state.hero.rankable(self.content).collect();
                if let Some(&charm) = self.dice(cause).pick(&rising) {
                    self.gain_charm(charm, None);
                }
            }
            Effect::Escape => cause.owner.into_iter().for_each(|owner| self.escape(owner)),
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
            Effect::Per { of, most, ref effects } => {
                let count = self.scene_of(cause).count(of).min(most.0.into());
                if count > 0 {
                    let power = cause.source.power.saturating_mul(count).min(MOST_POWER);
                    self.run(
                        effects,
                        &mut Cause { source: EffectSource { power, ..cause.source }, ..cause.clone() },
                    );
                }
            }
            Effect::Chain { jumps, within, ref conditions, ref effects } => self.chain(
                cause,
                self.grown(cause, Growing::Jumps, jumps.0.into()),
                within,
                conditions,
                effects,
            ),
            Effect::Pick { foe, within, ref conditions, ref effects } => {
                self.pick(cause, foe, within, conditions, effects)
            }
            Effect::Consume { keyword, within, ref effects } => self.consume(cause, keyword, within, effects),
            Effect::FromEach { prop, most, random, uses, ref effects } => {
                self.run_from_each(cause, (prop, most, random, uses), effects)
            }
            Effect::TurnShape(ref effects) => self.turn_shape(cause, effects),
            Effect::When { ref conditions, chance, ref effects } => {
                if self.scene_of(cause).hold(conditions) && self.dice(cause).chance(chance.0) {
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

    fn weapon_blow(&mut self, cause: &Cause, target: usize, percent: i32) {
        // The hero's weapon never turns on the hero's side.
        if self.state.actors[target].side == Side::Monster {
            let damage = self.state.hero.weapon(self.content).damage.0;
            self.blow(cause, target, damage * percent, true);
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
