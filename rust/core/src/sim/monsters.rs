//! What monsters and allies do with a tick.

use super::{HERO, MOST_ACTORS, Sim, effects::Cause, motion::turn_toward};
use crate::{
    content::*,
    geom::{CELL, PIXEL, UNIT, Vec2},
    id::Id,
    state::*,
};

/// A monster decides this often, and between decisions keeps walking.
const THINK_TICKS: u32 = 4;
/// A monster gives up on a hero who is more steps away than this.
const LONGEST_CHASE: u16 = 44;
/// Monsters count an ally as this much farther than it is, so the hero is never simply ignored.
const ALLY_PENALTY: i32 = 10 * PIXEL;
/// Allies with no foe stay about this near the hero.
const HEEL: i32 = 36 * PIXEL;
const FLANK_DEGREES: i32 = 50;
const FLANK_UNTIL: i32 = 34 * PIXEL;
/// One that keeps its distance is content within this much of it.
const KEEP_SLACK: i32 = 12 * PIXEL;
const SUMMON_RING: i32 = 24 * PIXEL;

impl Sim<'_> {
    pub(super) fn monster_acts(&mut self, index: usize) {
        let (tick, actor) = (self.state.tick, &self.state.actors[index]);
        let thinks = (tick + actor.uid.0).is_multiple_of(THINK_TICKS);
        if actor.health <= 0 {
            return;
        }
        if thinks
            && actor.monster.as_ref().and_then(|monster| monster.fades_at).is_some_and(|fades| fades <= tick)
        {
            return if actor.side == Side::Hero { self.slay(index) } else { self.banish(index) };
        }
        match actor.doing {
            Doing::Asleep | Doing::Lurking if thinks => self.listen(index),
            Doing::Coming { until } if until <= tick => self.rise(index),
            Doing::Rising { until } | Doing::Recovering { until } if until <= tick => {
                self.state.actors[index].doing = Doing::Ready;
            }
            Doing::Windup { attack, lands, .. } if lands <= tick => self.release(index, attack),
            // A wind-up would stop it short of the wall.
            Doing::Ready if actor.shove.slams.is_some() => {}
            Doing::Ready if thinks && !actor.has(Status::Stun) => self.think(index),
            _ => {}
        }
        let actor = &self.state.actors[index];
        if actor.health > 0 {
            let walks = actor.doing == Doing::Ready && !self.has_arrived(index, actor.heading);
            self.move_actor(index, if walks { actor.heading } else { Vec2::ZERO });
        }
    }

    fn listen(&mut self, index: usize) {
        let (actor, hero) = (&self.state.actors[index], self.state.actors[HERO].at);
        let hears = self.monster_def(index).and_then(|def| def.ambush).unwrap_or(self.rules.notice);
        if actor.at.within(hero, hears.units()) && self.cache.sight.has(actor.cell) {
            self.alarm(index);
        }
    }

    /// Wakes a monster, and its room with it.
    pub(super) fn alarm(&mut self, index: usize) {
        let actor = &self.state.actors[index];
        if matches!(actor.doing, Doing::Asleep | Doing::Lurking) {
            let room = actor.monster.and_then(|monster| monster.room);
            self.rise(index);
            if let Some(room) = room {
                self.rouse(room);
            }
        }
    }

    pub(super) fn rise(&mut self, index: usize) {
        let actor = &mut self.state.actors[index];
        let Some(monster) = actor.monster else { return };
        let (uid, boss) = (actor.uid, actor.derived.is_boss);
        let takes = match actor.side {
            _ if boss => self.rules.entrance.0,
            Side::Hero => self.rules.waking.0 / 2,
            // Out of step with one another, so that a pack does not strike as one.
            _ => self.rules.waking.0 + self.state.streams.ai.below(self.rules.waking.0 / 2),
        };
        actor.doing = Doing::Rising { until: self.state.tick + takes };
        if actor.side == Side::Monster {
            self.state.codex.monsters.entry(monster.def).or_default();
        }
        self.emit(Event::Rose { actor: uid, monster: monster.def, boss });
        self.raise(Moment::Wake, index, None);
    }

    /// Puts a monster in play, asleep or in ambush.
    pub(super) fn enter(&mut self, monster: Monster, side: Side, at: Vec2) -> usize {
        let mut actor = Actor::new(self.uid(), side, at, Some(monster));
        actor.doing = if self.content[monster.def].ambush.is_some() { Doing::Lurking } else { Doing::Asleep };
        actor.facing = (self.state.actors[HERO].at - at).direction().unwrap_or(Vec2::RIGHT);
        self.state.actors.push(actor);
        let index = self.state.actors.len() - 1;
        if side == Side::Hero {
            self.cache.ally_places.push(index);
        }
        self.refresh(index);
        self.feel_ground(index);
        index
    }

    pub(super) fn summon(&mut self, cause: &Cause, def: Id<MonsterDef>, power: i32, health: Share) {
        let side = if cause.source.side == Side::Hero { Side::Hero } else { Side::Monster };
        let actors = &self.state.actors;
        let is_kin = |actor: &&Actor| {
            actor.side == side && actor.health > 0 && actor.monster.is_some_and(|m| m.slot.is_none())
        };
        let most = if side == Side::Hero {
            actors[HERO].derived.stats.allies.0
        } else {
            self.rules.most_summoned.0.into()
        };
        if actors.len() >= MOST_ACTORS {
            return;
        }
        if actors.iter().filter(is_kin).count() as i32 >= most {
            // A new ally takes the place of the one nearest to fading.
            let fading = self
                .allies()
                .min_by_key(|&ally| actors[ally].monster.and_then(|m| m.fades_at).unwrap_or(u32::MAX));
            let Some(ally) = fading.filter(|_| side == Side::Hero) else { return };
            self.lose_ally(ally, cause.source.depth);
        }
        let room = cause.owner.and_then(|owner| self.state.actors[owner].monster?.room);
        let fades_at = self.content[def].lasts.map(|lasts| self.state.tick + lasts.0);
        let aside = Vec2::RIGHT.turned(self.state.streams.ai.between(0, 359)).times(SUMMON_RING);
        // What a prop raises comes up at the prop, whatever lies between that and its raiser.
        let by_prop =
            self.footing_by_prop(cause.at).filter(|_| cause.target.is_none() && side == Side::Monster);
        let at = self.state.floor.grid.slide(by_prop.unwrap_or_else(|| self.footing(cause)), aside);
        let index = self.enter(Monster { fades_at, power, ..Monster::new(def, room) }, side, at);
        let raised = &mut self.state.actors[index];
        raised.health = percent_of(raised.health, health.0).max(1);
        self.rise(index);
    }

    pub(super) fn grow(&mut self, index: usize) {
        let actor = &mut self.state.actors[index];
        let Some(monster) = &mut actor.monster else { return };
        monster.growth = monster.growth.saturating_add(1);
        let event = Event::Grew { actor: actor.uid };
        self.emit(event);
    }

    pub(super) fn provoke(&mut self, index: usize, ticks: Period) {
        for ready_at in self.state.actors[index].monster.iter_mut().flat_map(|monster| &mut monster.ready_at)
        {
            *ready_at = ready_at.saturating_sub(ticks.0);
        }
    }

    #[inline(never)]
    fn think(&mut self, index: usize) {
        let Some(def) = self.monster_def(index) else { return };
        let target = self.choose_foe(index);
        self.state.actors[index].target = target.map(|target| self.state.actors[target].uid);
        let Some(target) = target else {
            let is_near = self.state.actors[index].at.within(self.state.actors[HERO].at, HEEL);
            let heading = if is_near { Vec2::ZERO } else { self.approach(index, HERO) };
            let heading = self.round_others(index, heading, THINK_TICKS as i32);
            let actor = &mut self.state.actors[index];
            (actor.heading, actor.facing) =
                (heading, if heading == Vec2::ZERO { actor.facing } else { heading });
            return;
        };
        let (actor, foe) = (&self.state.actors[index], &self.state.actors[target]);
        let offset = foe.at - actor.at;
        let distance = offset.length().max(1);
        let (gap, toward) = (distance - foe.derived.radius, offset.direction().unwrap_or_default());
        // Nothing attacks from where the hero cannot see it.
        let (is_seen, here, there) = (self.cache.sight.has(actor.cell), actor.at, foe.at);
        let has_line = |sim: &Self| is_seen && sim.state.floor.grid.has_line(here, there);
        let facing = match actor.derived.turn {
            _ if toward == Vec2::ZERO => actor.facing,
            Some(turn) => turn_toward(actor.facing, toward, turn * THINK_TICKS as i32),
            None => toward,
        };
        let is_facing = facing.dot(toward) * 10 >= i64::from(UNIT * UNIT) * 8 || distance < PIXEL;
        self.state.actors[index].facing = facing;
        let (choice, any_ready) = self.choose_attack(index, target, gap);
        if let Some(attack) = choice.filter(|_| is_facing && has_line(self)) {
            return self.wind_up(index, attack);
        }
        let (enraged, stolen) =
            self.state.actors[index].monster.map_or((false, 0), |it| (it.enraged, it.stolen));
        let gait = def.gait_when(enraged);
        let keep = match gait {
            Gait::Keep(keep) => Some(keep.units()),
            Gait::Harry(keep) if !any_ready => Some(keep.units()),
            Gait::Flee(keep) if stolen > 0 => Some(keep.units()),
            _ if self.must_wait(index) => Some(self.rules.crowd.standoff.units()),
            _ => None,
        };
        let side = if self.state.actors[index].uid.0.is_multiple_of(2) { 1 } else { -1 };
        let heading = match (gait, keep.filter(|&keep| gap <= keep && has_line(self))) {
            (Gait::Rooted, _) => Vec2::ZERO,
            (_, Some(keep)) if gap < keep - KEEP_SLACK => -toward.turned(side * 20),
            (_, Some(_)) => Vec2::ZERO,
            (Gait::Flank, _)
                if gap > FLANK_UNTIL
                    && self.has_room_to_flank(index, target, toward.turned(side * FLANK_DEGREES)) =>
            {
                toward.turned(side * FLANK_DEGREES)
            }
            _ => self.approach(index, target),
        };
        self.state.actors[index].heading = self.round_others(index, heading, THINK_TICKS as i32);
    }

    fn has_room_to_flank(&self, index: usize, target: usize, heading: Vec2) -> bool {
        let (grid, actor) = (&self.state.floor.grid, &self.state.actors[index]);
        grid.is_clear((actor.at + heading.times(CELL)).cell(), self.state.actors[target].cell)
            && grid.is_clear(actor.cell, self.state.actors[target].cell)
    }

    /// The nearest of the other side. A monster always has the hero; an ally has only foes that are awake and in line.
    fn choose_foe(&self, index: usize) -> Option<usize> {
        match self.state.actors[index].side {
            Side::Monster => self.nearest_of(index, self.allies(), Some(HERO)),
            _ => {
                let chosen = self.nearest_of(index, self.find(self.state.hero.chosen).into_iter(), None);
                chosen.or_else(|| self.nearest_of(index, 1..self.state.actors.len(), None))
            }
        }
    }

    fn nearest_of(
        &self,
        index: usize,
        foes: impl Iterator<Item = usize>,
        or: Option<usize>,
    ) -> Option<usize> {
        let (actors, actor) = (&self.state.actors, &self.state.actors[index]);
        let mut best = or.map(|foe| (None, foe));
        for (other, foe) in foes.map(|other| (other, &actors[other])) {
            let is_fair = foe.side != actor.side && foe.can_be_hit() && foe.doing != Doing::Asleep;
            if !is_fair || !self.cache.sight.has(foe.cell) {
                continue;
            }
            let far = |other: usize| (actors[other].at - actor.at).length();
            let distance = far(other) + ALLY_PENALTY;
            let is_nearer = best.is_none_or(|(least, known): (Option<i32>, usize)| {
                distance < least.unwrap_or_else(|| far(known))
            });
            if is_nearer && self.state.floor.grid.has_line(actor.at, foe.at) {
                best = Some((Some(distance), other));
            }
        }
        best.map(|(_, foe)| foe)
    }

    /// The attack to start now, if any; and whether any is off its cooldown.
    fn choose_attack(&self, index: usize, target: usize, gap: i32) -> (Option<u8>, bool) {
        let actor = &self.state.actors[index];
        let Some(monster) = &actor.monster else { return (None, false) };
        let (mut choice, mut any_ready) = (None, false);
        for ((id, ready_at), place) in monster.attacks(self.content).zip(monster.ready_at).zip(0..) {
            if ready_at > self.state.tick {
                continue;
            }
            let attack = &self.content[id];
            any_ready = true;
            if gap <= actor.derived.stats.reach().range(attack.range.units())
                && (attack.min_range.0 == 0 || gap >= attack.min_range.units())
                && choice.is_none_or(|(oldest, _)| ready_at < oldest)
                && !(attack.charge && actor.has(Status::Root))
                && self.hold(&attack.conditions, Some(index), Some(target))
            {
                choice = Some((ready_at, place));
            }
        }
        (choice.map(|(_, place)| place), any_ready)
    }

    /// Straight at the target over open floor; otherwise along the shortest way.
    fn approach(&mut self, index: usize, target: usize) -> Vec2 {
        let (grid, actors) = (&self.state.floor.grid, &self.state.actors);
        let (actor, goal) = (&actors[index], &actors[target]);
        let point = if grid.is_clear(actor.cell, goal.cell) {
            Some(goal.at)
        } else {
            let flow = if target == HERO { &mut self.cache.flow } else { &mut self.cache.detour };
            flow.next(grid, actor.cell, goal.cell, LONGEST_CHASE).map(|cell| cell.centre())
        };
        point.and_then(|point| (point - actor.at).direction()).unwrap_or_default()
    }

    fn attack_of(&self, index: usize, place: u8) -> Option<Id<AttackDef>> {
        self.state.actors[index].monster.as_ref()?.attack(self.content, place)
    }

    fn wind_up(&mut self, index: usize, place: u8) {
        let Some(id) = self.attack_of(index, place) else { return };
        let (attack, tick) = (&self.content[id], self.state.tick);
        let cause = self.own_cause(index);
        let windup = self.fair_windup(attack, &cause).max(1);
        let actor = &mut self.state.actors[index];
        actor.doing = Doing::Windup { attack: place, began: tick, lands: tick + windup };
        (actor.heading, actor.facing, actor.shove) = (Vec2::ZERO, cause.direction, Shove::default());
        let event = Event::WoundUp { actor: actor.uid, attack: id };
        self.emit(event);
        self.lay(id, &cause, windup, true);
    }

    /// The wind-up is over. Its shapes land by themselves; an attack with none lands here.
    fn release(&mut self, index: usize, place: u8) {
        let Some(id) = self.attack_of(index, place) else { return };
        let (attack, tick, actor) = (&self.content[id], self.state.tick, &mut self.state.actors[index]);
        let after = |rest: Ticks| tick + rest.0 * 100 / actor.derived.stats.strike_rate() as u32;
        let (until, ready_at) = (after(attack.recover), after(attack.cooldown));
        actor.doing = Doing::Recovering { until };
        if let Some(monster) = &mut actor.monster {
            monster.ready_at[usize::from(place)] = ready_at;
        }
        let event = Event::Struck { actor: actor.uid, attack: id, direction: actor.facing };
        self.emit(event);
        let cause = self.own_cause(index);
        self.raise(Moment::Strike, index, cause.aim);
        if attack.shape.is_none() {
            self.touch(id, &cause);
        }
    }
}
