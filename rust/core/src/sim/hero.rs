//! The hero's tick: walking, choosing a target, striking unprompted; and the ability, flask and heat.

use super::{
    HERO, Outfit, Sim,
    attacks::area_of,
    effects::{Cause, MOST_POWER},
    triggers::Raised,
};
use crate::{
    content::*,
    floor::{HALF_BODY, Row, Tile},
    geom::{Area, Form, PIXEL, TICKS_PER_SECOND, UNIT, Vec2},
    state::*,
};

/// The target is reconsidered this often, or at once when it is lost.
const RETARGET_TICKS: u32 = 4;
/// A foe straight along the last steer counts as this much nearer.
const STEER_BIAS: i32 = 18 * PIXEL;
/// The marked foe counts as this much nearer, so the mark does not flicker.
const LOYALTY: i32 = 12 * PIXEL;
/// The player's choice beats every other foe that is as much in reach.
const CHOSEN: i32 = 500 * PIXEL;
/// A foe in reach always beats one that is not.
const OUT_OF_REACH: i32 = 1000 * PIXEL;
/// Heat starts to fade this long after a strike.
const COOLING_DELAY: u32 = 30;
const OVERHEAT: i32 = 100;

pub(crate) fn flask(state: &State) -> (i32, i32) {
    let holds = state.actors[HERO].derived.stats.flasks.0.max(0);
    ((holds - i32::from(state.hero.drunk)).max(0), holds)
}

/// The first shape or dash among the ability's effects.
pub(crate) fn ability_preview(content: &Content, state: &State, outfit: &Outfit) -> Option<Area> {
    let (hero, grid) = (&state.actors[HERO], &state.floor.grid);
    let target = state.actors.iter().find(|actor| Some(actor.uid) == hero.target);
    let aim = target.and_then(|target| (target.at - hero.at).direction()).unwrap_or(state.hero.steer);
    let preview = |does: EffectTraits| {
        if let Some(Spawned::Attack(attack)) = does.spawns {
            let origin =
                target.filter(|_| content[attack].at != Aim::Own).map_or(hero.at, |target| target.at);
            return area_of(grid, &content[attack], origin, aim, hero.derived.stats.reach());
        }
        let Some(Movement::OfOwner(leap)) = does.moves else { return None };
        let direction = if leap.0 > 0 { state.hero.steer } else { aim };
        let path = grid.slide(hero.at, direction.times(leap.0 * PIXEL)) - hero.at;
        let form = Form::Line { length: path.length(), width: 2 * HALF_BODY };
        Some(Area { origin: hero.at, direction: path.direction()?, form })
    };
    content[outfit.ability(content, &state.setup)].effects.iter().map(Effect::traits).find_map(preview)
}

impl Sim<'_> {
    /// Speed from gear and charms does not add to a brisk walk, which would then outrun the thumb.
    fn briskly(&self, tilt: Vec2) -> Vec2 {
        let (pace, percent) = (self.state.actors[HERO].derived.pace.max(1), 100 + self.rules.brisk.0);
        let fastest = self.content[self.state.setup.class].speed.per_tick() * percent / pace;
        tilt.scaled(fastest.clamp(100, percent), 100)
    }

    pub(super) fn hero_acts(&mut self, steer: Steer) {
        if self.cache.steered.0 != steer {
            let tilt = steer.tilt();
            self.cache.steered = (steer, tilt, tilt.direction());
        }
        let (_, tilt, direction) = self.cache.steered;
        if let Some(direction) = direction {
            (self.state.hero.steer, self.state.actors[HERO].facing) = (direction, direction);
        }
        let is_brisk = direction.is_some() && super::is_calm(self.rules, self.state, self.cache);
        let is_shoved = self.state.actors[HERO].shove.ticks > 0;
        self.move_actor(HERO, if is_brisk { self.briskly(tilt) } else { tilt });
        if let Some(direction) = direction {
            self.try_the_wall(direction);
        }
        // A dash does not break a walk, and leaning on a wall is not one.
        if !is_shoved && self.state.actors[HERO].stride == Vec2::ZERO {
            self.state.hero.stood_at = self.state.tick;
        }
        self.note_shapes_entered();
        self.look();
        let target = self.choose_target();
        self.swing(target, direction);
        self.cool();
    }

    /// Walking into a hidden door opens it.
    fn try_the_wall(&mut self, direction: Vec2) {
        let cell = (self.state.actors[HERO].at + direction.times(2 * HALF_BODY)).cell();
        let grid = &mut self.state.floor.grid;
        if grid.row(cell.row).hidden() != 0 && grid.tile(cell) == Tile::Hidden && self.state.sealed.is_none()
        {
            for part in grid.mask(Row::hidden).flood(cell).cells() {
                grid.set_tile(part, Tile::Floor);
            }
            self.ground_changed();
            self.emit(Event::PassageFound { cell });
        }
    }

    fn choose_target(&mut self) -> Option<usize> {
        let (actors, hero) = (&self.state.actors, &self.state.actors[HERO]);
        let is_fair = |actor: &Actor| {
            actor.side == Side::Monster && actor.can_be_hit() && self.cache.sight.has(actor.cell)
        };
        let current = self.find(hero.target).filter(|&index| is_fair(&actors[index]));
        if actors.len() == 1 || (current.is_some() && !self.state.tick.is_multiple_of(RETARGET_TICKS)) {
            return current;
        }
        let (mut best, reach) = (None, self.cache.outfit.weapon_reach(hero));
        for (index, actor) in actors.iter().enumerate().filter(|(_, actor)| is_fair(actor)) {
            let offset = actor.at - hero.at;
            let distance = offset.length().max(1);
            let gap = distance - actor.derived.radius;
            let ahead = (self.state.hero.steer.dot(offset) * i64::from(STEER_BIAS)
                / i64::from(distance)
                / i64::from(UNIT)) as i32;
            let score = gap
                - ahead
                - i32::from(current == Some(index)) * LOYALTY
                - i32::from(self.state.hero.chosen == Some(actor.uid)) * CHOSEN
                + i32::from(gap > reach) * OUT_OF_REACH;
            if best.is_none_or(|(least, _)| score < least)
                && self.state.floor.grid.has_line(hero.at, actor.at)
            {
                best = Some((score, index));
            }
        }
        self.state.actors[HERO].target = best.map(|(_, index)| actors[index].uid);
        best.map(|(_, index)| index)
    }

    pub(super) fn pick_out(&mut self, uid: Uid) {
        self.state.hero.chosen = Some(uid).filter(|&uid| uid != Uid::HERO);
        self.state.actors[HERO].target = None;
        self.choose_target();
    }

    /// Winds up while the target is in reach and the hero is not retreating; strikes when the wind-up is full.
    fn swing(&mut self, target: Option<usize>, steered: Option<Vec2>) {
        let (tick, body) = (self.state.tick, &self.state.actors[HERO]);
        let rate = body.derived.stats.strike_rate();
        if self.state.hero.recovery > 0 {
            self.state.hero.recovery = (self.state.hero.recovery - rate).max(0);
            return;
        }
        let is_free = tick > self.state.hero.busy_until && !body.has(Status::Stun);
        let aim = target.filter(|_| is_free).and_then(|target| {
            let foe = &self.state.actors[target];
            let in_reach = foe.at.within(body.at, self.cache.outfit.weapon_reach(body) + foe.derived.radius);
            in_reach.then(|| (foe.at - body.at).direction().unwrap_or(body.facing))
        });
        // Retreating is steering more than about 110 degrees away from the target.
        let Some(aim) =
            aim.filter(|aim| steered.is_none_or(|steer| steer.dot(*aim) * 3 > -i64::from(UNIT * UNIT)))
        else {
            self.state.hero.wound_up = 0;
            return;
        };
        let weapon = self.state.hero.weapon(self.content);
        let (attack, strike) =
            (&self.content[weapon.attack], self.cache.outfit.strike(self.content, &self.state.hero));
        let on_the_move = (weapon.on_the_move.0 + body.derived.stats.stride.0).clamp(0, 100);
        if self.state.hero.wound_up == 0 {
            self.emit(Event::WoundUp { actor: Uid::HERO, attack: strike });
        }
        self.state.actors[HERO].facing = aim;
        let hero = &mut self.state.hero;
        hero.wound_up += if steered.is_some() { percent_of(rate, on_the_move).max(1) } else { rate };
        let spare = hero.wound_up - attack.windup.0 as i32 * 100;
        if spare < 0 {
            return;
        }
        (hero.wound_up, hero.recovery, hero.struck_at) =
            (0, (attack.recover.0 as i32 * 100 - spare).max(0), tick);
        self.emit(Event::Struck { actor: Uid::HERO, attack: strike, direction: aim });
        self.strike_with_weapon(self.own_cause(HERO));
        self.raise(Moment::Strike, HERO, target);
        let recharge = self.state.actors[HERO].derived.stats.recharge.0;
        self.recharge((attack.windup.0 + attack.recover.0) as i32 * (100 + recharge).max(10));
    }

    fn strike_with_weapon(&mut self, cause: Cause) {
        let (strike, cause) =
            (self.cache.outfit.strike(self.content, &self.state.hero), Cause { is_weapon: true, ..cause });
        if self.content[strike].shape.is_some() {
            self.lay(strike, &cause, 0, false)
        } else {
            self.touch(strike, &cause)
        }
    }

    /// Only the hero has a weapon to do it with.
    pub(super) fn strike_again(&mut self, cause: &Cause, power: i32, turn: Degrees) {
        if cause.source.actor != Some(Uid::HERO) || cause.is_weapon {
            return;
        }
        let own = self.own_cause(HERO);
        let source = EffectSource {
            power: percent_of(cause.source.power, power).min(MOST_POWER),
            rank: 1,
            ..cause.source
        };
        // A shot flies at whoever it is aimed at, so one that is turned is aimed at nobody.
        let aim = own.aim.filter(|_| turn.0 == 0);
        self.strike_with_weapon(Cause { source, aim, direction: own.direction.turned(turn.0), ..own });
    }

    pub(super) fn recharge(&mut self, amount: i32) {
        let (full, had) = (self.cache.outfit.full_charge, self.state.hero.charge);
        self.state.hero.charge = (had + amount).min(full);
        if had < full && had + amount >= full {
            self.emit(Event::AbilityReady);
        }
    }

    pub(super) fn heat(&mut self, cause: &Cause, amount: i32) {
        if self.content[self.state.setup.class].cooling.0 == 0 {
            return;
        }
        self.state.hero.heat = (self.state.hero.heat + amount).max(0);
        if self.state.hero.heat >= OVERHEAT {
            self.state.hero.heat = 0;
            self.emit(Event::Overheated);
            self.raise_with(Raised::new(Moment::Overheat, HERO, None).after(&cause.source));
        }
    }

    fn cool(&mut self) {
        let (tick, hero) = (self.state.tick, &mut self.state.hero);
        if hero.heat > 0 && tick > hero.struck_at + COOLING_DELAY {
            let (cooling, part) =
                (self.content[self.state.setup.class].cooling.0 as u32, tick % TICKS_PER_SECOND);
            let lost = (part + 1) * cooling / TICKS_PER_SECOND - part * cooling / TICKS_PER_SECOND;
            hero.heat = (hero.heat - lost as i32).max(0);
        }
    }

    /// Starts an action: its effects come at once, and the hero does not strike until it has run.
    pub(super) fn act(&mut self, lasts: Period, effects: &[Effect], by: Option<Blame>) {
        self.state.hero.busy_until = self.state.tick + lasts.0;
        self.state.hero.wound_up = 0;
        let mut cause = self.own_cause(HERO);
        cause.source.blame = by.unwrap_or(cause.source.blame);
        self.state.actors[HERO].facing = cause.direction;
        self.run(effects, &mut cause);
    }

    pub(super) fn use_ability(&mut self) {
        let id = self.cache.outfit.ability(self.content, &self.state.setup);
        let ability = &self.content[id];
        self.state.hero.charge = 0;
        self.emit(Event::AbilityUsed);
        self.act(ability.lasts, &ability.effects, Some(Blame::Ability(id)));
        self.raise(Moment::Ability, HERO, None);
    }

    pub(super) fn drink(&mut self) {
        self.state.hero.drunk = self.state.hero.drunk.saturating_add(1);
        self.emit(Event::Drank);
        self.act(self.rules.flask_lasts, &[self.draught()], None);
        self.raise(Moment::Flask, HERO, None);
    }
}
