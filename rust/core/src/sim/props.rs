//! What the hero touches, and what anyone treads on.

use super::{HERO, Sim, effects::Cause, rooms::PROP_LOOT};
use crate::{
    content::*,
    floor::{Grid, Prop},
    geom::{CELL, Cell, Rect, Vec2},
    state::*,
};

/// How far above the feet the hero's chest is drawn.
fn chest(rules: &RulesDef) -> i32 {
    rules.crowd.hero_space.units() * 4 / 3
}

/// Whether a hero who stands at `feet` is drawn over or against `point`, with no wall between.
#[inline]
pub(super) fn touches(rules: &RulesDef, grid: &Grid, feet: Vec2, point: Vec2) -> bool {
    let nearest = Vec2::new(feet.x, point.y.clamp(feet.y - chest(rules), feet.y));
    point.within(nearest, rules.grasp.units()) && grid.has_line(feet, point)
}

/// Holds every cell whose centre could be touched from `cell`.
pub(super) fn within_touch(rules: &RulesDef, cell: Cell) -> Rect {
    Rect::around(cell, (rules.grasp.units() + chest(rules)) / CELL + 1)
}

impl Sim<'_> {
    pub(super) fn touch_props(&mut self) {
        let Actor { at, cell, stride, walked_at, .. } = self.state.actors[HERO];
        let (steer, is_sealed) = (self.state.hero.steer, self.state.sealed.is_some());
        if walked_at > self.state.tick {
            self.bump(at, steer, Jolt::Touch);
        }
        if self.cache.propless == Some(cell) {
            return;
        }
        let near = within_touch(self.rules, cell);
        let feels = |def: &PropDef| !def.solid && !def.inert;
        let is_live = |prop: &Prop| near.contains(prop.cell) && !prop.spent && feels(&self.content[prop.def]);
        let Some(first) = self.state.floor.props.iter().position(is_live) else {
            self.cache.propless = Some(cell);
            return;
        };
        for index in first..self.state.floor.props.len() {
            if !near.contains(self.state.floor.props[index].cell) {
                continue;
            }
            let prop = self.state.floor.props[index];
            let is_touched_from =
                |feet| touches(self.rules, &self.state.floor.grid, feet, prop.cell.centre());
            if prop.spent || !is_touched_from(at) || !feels(&self.content[prop.def]) {
                continue;
            }
            if self.content[prop.def].struck.is_some() {
                self.jolt(index, Jolt::Touch, steer);
                continue;
            }
            if is_sealed {
                continue;
            }
            let conditions = &self.content[prop.def].conditions;
            if !self.content[prop.def].choices.is_empty() {
                if !is_touched_from(at - stride) {
                    self.emit(Event::ChoicesReached { prop: prop.def, cell: prop.cell });
                }
            } else if self.hold(conditions, Some(HERO), None) {
                self.use_prop(index, &[]);
            } else if !is_touched_from(at - stride) {
                let is_flask_full = self.state.hero.drunk == 0 && conditions.contains(&Condition::Thirsty);
                self.emit(Event::PropRefused { prop: prop.def, cell: prop.cell, is_flask_full });
            }
        }
    }

    /// Each of a prop's `ware`s has luck of its own, so the order of buying them changes nothing.
    pub(super) fn gift_of(&self, prop: &Prop, ware: u32) -> Cause {
        let key = [prop.cell.col as u32 | ware << u8::BITS, prop.cell.row as u32, PROP_LOOT];
        Cause { at: prop.cell.centre(), ..self.gift(key) }
    }

    pub(super) fn use_prop(&mut self, index: usize, chosen: &[Effect]) {
        self.state.floor.props[index].spent = true;
        let prop = self.state.floor.props[index];
        self.emit(Event::PropUsed { prop: prop.def, cell: prop.cell });
        let mut cause = self.gift_of(&prop, 0);
        self.run(chosen, &mut cause);
        self.run(&self.content[prop.def].effects, &mut cause);
        if let Some(reward) = prop.gives {
            self.run(&self.content[reward].effects, &mut cause);
        }
        if let Some(flag) = prop.sets {
            self.set_flag(flag);
        }
    }

    pub(super) fn spring_traps(&mut self) {
        let tick = self.state.tick;
        for index in (tick as usize % 3..self.state.floor.traps.len()).step_by(3) {
            let trap = &self.state.floor.traps[index];
            if trap.armed_at > tick || !self.cache.sight.has(trap.cell) {
                continue;
            }
            let (trap, def) = (*trap, &self.content[trap.def]);
            let at = trap.cell.centre();
            let treads = |actor: &Actor| {
                actor.at.within(at, def.senses.units())
                    && !actor.derived.flies
                    && (actor.side == Side::Hero || actor.is_awake_foe())
            };
            let Some(walker) = self.state.actors.iter().position(treads) else { continue };
            self.state.floor.traps[index].armed_at = tick + def.rearms.0;
            self.emit(Event::TrapSprung { trap: trap.def, cell: trap.cell });
            let direction = (self.state.actors[walker].at - at).direction().unwrap_or(Vec2::UP);
            self.cast(
                def.attack,
                &Cause { aim: Some(walker), direction, ..self.wild_cause(Blame::Trap(trap.def), at) },
            );
        }
    }
}
