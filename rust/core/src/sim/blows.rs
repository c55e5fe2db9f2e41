//! Damage and healing.

use super::{HERO, Sim, effects::Cause, triggers::Raised};
use crate::{content::*, geom::UNIT, state::*};

/// No number of bonuses takes a blow past this, which keeps every sum in range.
const HEAVIEST: i32 = 1_000_000;

/// Armour that a monster has only at times is shown turning a blow, from this much up.
const TELLING_ARMOUR: i32 = 30;

impl Sim<'_> {
    /// Runs an attack's or a shot's effects on one that it has reached, unless a guard or a veil stops it.
    pub(super) fn deliver(&mut self, effects: &[Effect], cause: &Cause, target: usize) {
        if !effects.is_empty() && !self.turns_aside(cause, target) {
            self.run(effects, &mut cause.on(self, target));
        }
    }

    fn turns_aside(&mut self, cause: &Cause, target: usize) -> bool {
        let actor = &self.state.actors[target];
        if cause.source.side == actor.side {
            return false;
        }
        let (guards, veiled) = (actor.has(Status::Guard), actor.has(Status::Veil));
        if guards && !veiled {
            self.emit(Event::Blocked { actor: actor.uid, at: actor.at });
            let attacker = cause.owner.filter(|&owner| owner != target);
            self.raise_with(Raised::new(Moment::Block, target, attacker).after(&cause.source));
        }
        guards || veiled
    }

    /// `amount` is in points, or for a weapon in hundredths of a point.
    pub(super) fn blow(&mut self, cause: &Cause, target: usize, amount: i32, is_weapon: bool) {
        let source = cause.source;
        if source.actor == Some(self.state.actors[target].uid) {
            return self.wound(target, amount, HurtKind::Wear, source.blame);
        }
        if self.turns_aside(cause, target) {
            return;
        }
        let attacker = cause.patron().filter(|&owner| owner != target);
        // Allies strike with the hero's edges, as they do with the hero's damage.
        let edged = if source.side == Side::Hero { Some(HERO) } else { attacker };
        let by_hero = source.actor == Some(Uid::HERO);
        let dealt = match source.side {
            Side::Hero if !by_hero => Dealt::Allies,
            Side::Hero if is_weapon => Dealt::Hits,
            _ => Dealt::Blows,
        };
        let edges = edged.map(|owner| self.edges(owner, target, dealt)).unwrap_or_default();
        let stats = self.state.actors[HERO].derived.stats;
        let bonus = edges.damage
            + match source.side {
                Side::Hero if by_hero => stats.damage.0 + stats.fervour.0 * self.state.hero.heat / 100,
                Side::Hero => stats.damage.0 + stats.ally_power.0,
                _ => 0,
            };
        let mut hundredths = if is_weapon { amount } else { amount.saturating_mul(100) };
        hundredths = percent_of(percent_of(hundredths, source.power), (100 + bonus).max(10));
        let strength = self.affinity(target, || source.blame.school(self.content));
        hundredths = percent_of(percent_of(hundredths, edges.product), strength);
        let mut kind = HurtKind::Blow;
        if is_weapon && by_hero && self.state.streams.combat.chance(stats.crit.0 + edges.crit) {
            (hundredths, kind) = (percent_of(hundredths, 100 + stats.crit_power.0), HurtKind::Critical);
        }
        let actor = &self.state.actors[target];
        let edged_armour = self.edged_armour(target, attacker);
        if kind == HurtKind::Blow && actor.side == Side::Monster && edged_armour >= TELLING_ARMOUR {
            kind = HurtKind::Glancing;
        }
        let armour = actor.derived.stats.armour.0 + edged_armour;
        hundredths = percent_of(hundredths, 100 - armour.min(self.rules.most_armour.0));
        if let Some(armour) = self.front_armour(target, cause) {
            hundredths = percent_of(hundredths, 100 - armour);
            kind = if kind == HurtKind::Blow { HurtKind::Glancing } else { kind };
        }
        if let Some(armour) = self.hide_armour(target, hundredths) {
            hundredths = percent_of(hundredths, 100 - armour);
            kind = if kind == HurtKind::Blow { HurtKind::Glancing } else { kind };
        }
        if is_weapon && source.side == Side::Hero {
            let moment = if by_hero { Moment::Hit } else { Moment::AllyHit };
            self.raise_with(Raised::new(moment, HERO, Some(target)).by(&source));
        }
        if kind == HurtKind::Critical {
            self.raise_with(Raised::new(Moment::Crit, HERO, Some(target)).by(&source));
        }
        self.raise_with(Raised::new(Moment::Hurt, target, attacker).after(&source));
        self.wound(target, percent_of(hundredths, 1).max(amount.min(1)), kind, source.blame);
    }

    /// A front guard covers a third of the circle, and is down while its owner is stunned or spent.
    fn front_armour(&self, target: usize, cause: &Cause) -> Option<i32> {
        let actor = &self.state.actors[target];
        let guard = actor.derived.turn.and(self.monster_def(target))?.front_guard.as_ref()?;
        let is_up =
            !actor.has(Status::Stun) && !matches!(actor.doing, Doing::Recovering { .. } | Doing::Asleep);
        let toward = (cause.from - actor.at).direction()?;
        (is_up && actor.facing.dot(toward) * 2 > i64::from(UNIT * UNIT)).then_some(guard.armour.0)
    }

    fn hide_armour(&self, target: usize, hundredths: i32) -> Option<i32> {
        let actor = &self.state.actors[target];
        let hide = actor.derived.is_tough.then(|| self.monster_def(target))??.shrugs.as_ref()?;
        (i64::from(hundredths) < i64::from(actor.full_health) * i64::from(hide.under.0))
            .then_some(hide.armour.0)
    }

    /// What is left of a wound, if the target caps them.
    fn capped(&self, target: usize, amount: i32) -> i32 {
        let actor = &self.state.actors[target];
        let cap = actor.derived.is_tough.then(|| self.monster_def(target)?.caps_wounds).flatten();
        cap.map_or(amount, |cap| amount.min(percent_of(actor.full_health, cap.0).max(1)))
    }

    pub(super) fn maim(&mut self, cause: &Cause, target: usize, share: Share) {
        let actor = &self.state.actors[target];
        let kept = match actor.monster.filter(|_| actor.side == Side::Monster) {
            None => return,
            Some(_) if actor.derived.is_boss => self.rules.maims_bosses.0,
            Some(monster) => monster.elite.map_or(100, |_| self.rules.maims_elites.0),
        };
        let amount = percent_of(percent_of(actor.full_health, share.0), kept);
        self.wound(target, amount, HurtKind::Blow, cause.source.blame);
    }

    /// One pulse of a status's damage. Armour does not help.
    pub(super) fn wear(&mut self, target: usize, status: Status, def: &StatusDef) {
        let (actor, stats) = (&self.state.actors[target], &self.state.actors[HERO].derived.stats);
        let mut hundredths =
            def.damage.0.saturating_mul(100 + def.per_stack.0 * actor.extra_stacks[status as usize] as i32);
        if actor.side == Side::Monster {
            let edges = self.edges(HERO, target, Dealt::Status(status));
            let bonus = stats.damage.0 + stats.affliction.0 + edges.damage;
            for percent in [(100 + bonus).max(10), edges.product, self.affinity(target, || def.school)] {
                hundredths = percent_of(hundredths, percent);
            }
        } else {
            hundredths = percent_of(hundredths, self.floor_def().damage.0);
        }
        self.wound(target, percent_of(hundredths, 1).max(1), HurtKind::Wear, Blame::Status(status));
    }

    pub(super) fn wound(&mut self, target: usize, amount: i32, kind: HurtKind, by: Blame) {
        let gentle = self.state.setup.easy_mode(self.content).filter(|_| target == HERO);
        let amount = gentle.map_or(amount, |gentle| percent_of(amount, 100 - gentle.spared.0));
        let (whole, amount) = (amount.min(HEAVIEST), self.capped(target, amount.min(HEAVIEST)));
        let kind = if amount < whole && kind != HurtKind::Wear { HurtKind::Glancing } else { kind };
        let actor = &mut self.state.actors[target];
        if amount <= 0 || actor.health <= 0 || self.state.ending.is_some() {
            return;
        }
        let absorbed = actor.shield.min(amount);
        actor.shield -= absorbed;
        let (left, event) = (
            actor.health - (amount - absorbed),
            Event::Hurt { actor: actor.uid, at: actor.at, amount, kind, by },
        );
        actor.health = left.max(1);
        self.emit(event);
        if self.state.actors[target].side == Side::Monster {
            self.note_damage_to_foe(amount, by);
            self.alarm(target);
        }
        match (left <= 0, target) {
            (true, HERO) => {
                self.state.actors[HERO].health = 0;
                self.end(Ending::Died(by));
            }
            (true, _) => {
                self.count_kill(target, by);
                self.slay(target);
            }
            (false, _) => {
                self.enrage_if_due(target);
                self.begin_third_phase_if_due(target);
            }
        }
    }

    fn note_damage_to_foe(&mut self, amount: i32, by: Blame) {
        let State { hero, ledger, candle, place, tick, .. } = &mut *self.state;
        let weapon =
            || hero.worn[Slot::Weapon as usize].and_then(|item| Some(Blame::Gear(item.gear()?.base)));
        let dealer = if let Blame::Class(_) = by { weapon().unwrap_or(by) } else { by };
        ledger.credit(place.depth, dealer, amount as u32);
        candle.lingers_until = *tick + self.content.candle().map_or(0, |def| def.lingers.0);
    }

    fn enrage_if_due(&mut self, index: usize) {
        let actor = &self.state.actors[index];
        if !actor.derived.is_boss {
            return;
        }
        let Some(boss) = self.monster_def(index).and_then(|def| def.boss.as_ref()) else { return };
        let actor = &mut self.state.actors[index];
        let (uid, is_due) =
            (actor.uid, actor.is_below(self.state.setup.enrages_below(self.content, boss.enrages_below)));
        if let Some(monster) = actor.monster.as_mut().filter(|monster| is_due && !monster.enraged) {
            monster.enraged = true;
            self.refresh(index);
            self.emit(Event::Enraged { actor: uid });
            self.run(&boss.effects, &mut self.own_cause(index));
        }
    }

    pub(super) fn heal(&mut self, target: usize, amount: i32) {
        let actor = &mut self.state.actors[target];
        let amount = percent_of(amount, (100 + actor.derived.stats.healing.0).max(0))
            .min(actor.full_health - actor.health);
        if amount > 0 && actor.health > 0 {
            actor.health += amount;
            let event = Event::Healed { actor: actor.uid, at: actor.at, amount };
            self.emit(event);
        }
    }
}
