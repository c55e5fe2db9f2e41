//! What stays on the ground: zones and spilt terrain.

use super::{HERO, MOST_OWN_ZONES, MOST_ZONES, Sim, effects::Cause, triggers::Raised};
use crate::{
    content::*,
    geom::{CELL, Rect, Vec2},
    id::Id,
    state::*,
};

impl Sim<'_> {
    pub(super) fn leave_zone(&mut self, cause: &Cause, id: Id<ZoneDef>) {
        let (content, tick, source) = (self.content, self.state.tick, cause.source);
        let (def, mut at) = (&content[id], cause.at);
        if def.scatter.0 > 0 {
            let aside =
                Vec2::RIGHT.turned(self.state.streams.proc.between(0, 359)).times(def.scatter.units());
            at = self.state.floor.grid.slide(self.footing(cause), aside);
        }
        let (ends, is_live) =
            (tick + def.lasts.0, |zone: &Zone| zone.source.side == source.side && zone.ends > tick);
        let is_twin = |zone: &&mut Zone| {
            let is_kin = zone.def == id
                || def.keyword.is_some() && content[zone.def].keyword == def.keyword && def.once;
            def.apart.0 > 0 && is_live(zone) && is_kin && zone.at.within(at, def.apart.units())
        };
        if let Some(twin) = self.state.zones.iter_mut().find(is_twin) {
            twin.ends = twin.ends.max(ends);
            return;
        }
        // Those that have just ended are listed until the next pulse, and must not crowd out a threat either.
        let most = if source.side == Side::Hero { MOST_ZONES / 2 } else { MOST_ZONES };
        if self.state.zones.len() >= most || self.state.floor.grid.stops_shots(at.cell()) {
            return;
        }
        if source.side == Side::Hero
            && self.state.zones.iter().filter(|zone| is_live(zone)).count() >= MOST_OWN_ZONES
            && let Some(fading) =
                self.state.zones.iter_mut().filter(|zone| is_live(zone)).min_by_key(|zone| zone.ends)
        {
            fading.ends = tick;
        }
        let radius = self.reach_of(cause).size(def.radius.units());
        // A zone that appears on the hero gives one beat to step out of it.
        let pulses_at = tick + if source.side == Side::Hero { 1 } else { def.every.0 };
        let zone = Zone { uid: self.uid(), def: id, source, at, radius, pulses_at, ends };
        self.state.zones.push(zone);
    }

    pub(super) fn pulse_zones(&mut self) {
        if self.state.zones.is_empty() {
            return;
        }
        let tick = self.state.tick;
        for index in 0..self.state.zones.len() {
            if self.state.zones[index].pulses_at <= tick && self.state.zones[index].ends >= tick {
                self.pulse_zone(index);
            }
        }
        self.state.zones.retain(|zone| zone.ends > tick);
    }

    fn pulse_zone(&mut self, index: usize) {
        let (zone, tick) = (self.state.zones[index], self.state.tick);
        let def = &self.content[zone.def];
        self.state.zones[index].pulses_at = tick + def.every.0;
        let is_underfoot = def.hits == Hits::Hero && zone.source.side == Side::Hero;
        // What the hero treads on keeps for a fight, so walking to the next one wastes none of it.
        if is_underfoot && !self.is_fighting() {
            return;
        }
        for target in 0..self.state.actors.len() {
            let actor = &self.state.actors[target];
            let margin = if target == HERO { 0 } else { actor.derived.radius };
            let is_proof =
                actor.side != zone.source.side && (actor.has(Status::Guard) || actor.has(Status::Veil));
            let is_caught = actor.at.within(zone.at, zone.radius + margin) && actor.can_be_hit();
            if !is_caught || is_proof || !def.hits.admits(&zone.source, actor) {
                continue;
            }
            self.run(&def.effects, &mut self.cause_at(zone.source, zone.at, Vec2::UP).on(self, target));
            if def.once {
                self.state.zones[index].ends = tick;
            }
            if is_underfoot {
                self.emit(Event::ZoneUsed { zone: zone.def, at: zone.at });
                let raised = Raised::new(Moment::Tread, HERO, None);
                self.raise_with(Raised { keyword: def.keyword, at: Some(zone.at), ..raised });
            }
        }
    }

    pub(super) fn consume(&mut self, cause: &Cause, keyword: Id<KeywordDef>, within: Px, effects: &[Effect]) {
        let (tick, mut left) = (self.state.tick, MOST_REACHED);
        for index in 0..self.state.zones.len() {
            let zone = self.state.zones[index];
            let is_live = zone.source.side == Side::Hero && zone.ends > tick;
            if left > 0
                && is_live
                && self.content[zone.def].keyword == Some(keyword)
                && zone.at.within(cause.at, within.units())
            {
                left -= 1;
                self.state.zones[index].ends = tick.saturating_sub(1);
                self.emit(Event::ZoneUsed { zone: zone.def, at: zone.at });
                self.run(effects, &mut Cause { target: None, at: zone.at, from: zone.at, ..cause.clone() });
            }
        }
    }

    pub(super) fn spill(&mut self, at: Vec2, terrain: Terrain, radius: Px, ticks: Period) {
        let (ends, mut changed) = (self.state.tick + ticks.0, false);
        for cell in Rect::around(at.cell(), radius.units() / CELL + 1).cells() {
            let floor = &mut self.state.floor;
            if cell != at.cell() && !cell.centre().within(at, radius.units()) {
                continue;
            }
            if floor.is_bare(cell) && floor.grid.has_line(at, cell.centre()) {
                floor.grid.set_terrain(cell, Some(terrain));
                self.state.spills.push(Spill { cell, ends });
                changed = true;
            } else if floor.grid.terrain(cell) == Some(terrain) {
                for spill in self.state.spills.iter_mut().filter(|spill| spill.cell == cell) {
                    spill.ends = spill.ends.max(ends);
                }
            }
        }
        if changed {
            self.terrain_changed();
            self.allow_for_wading(0);
        }
    }

    pub(super) fn dry_spills(&mut self) {
        if self.state.spills.iter().all(|spill| spill.ends > self.state.tick) {
            return;
        }
        let (tick, grid) = (self.state.tick, &mut self.state.floor.grid);
        for spill in self.state.spills.extract_if(.., |spill| spill.ends <= tick) {
            grid.set_terrain(spill.cell, None);
        }
        self.terrain_changed();
    }
}
