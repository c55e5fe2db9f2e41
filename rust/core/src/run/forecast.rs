//! What each threat will do to a hero who stands still: all that the waiting world tells.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::*;
use crate::geom::Vec2;

/// How many attacks deep a monster's follow-ups are looked into.
const DEEPEST: u8 = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Menace {
    /// A telegraph.
    Shape,
    /// With its place on each tick of the rest of its flight.
    Shot(Vec<Vec2>),
    /// A blow with no shape, being wound up. Its uid is the attacker's.
    Bite,
    Zone,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Threat {
    pub uid: Uid,
    pub menace: Menace,
    pub source: EffectSource,
    /// Until it hits the hero; or if it misses, until it lands or ends.
    pub ticks: u32,
    /// If it hits.
    pub injury: Injury,
    /// It hits the hero where they stand, and no guard or veil will still be there to stop it.
    pub hits: bool,
    /// If it hits, it takes all of the hero's health and shield.
    pub is_deadly: bool,
}

/// Whether what `source` aims at `hits` can fall on the hero.
pub fn endangers_hero(source: &EffectSource, hits: Hits) -> bool {
    match source.side {
        Side::Hero => hits == Hits::All && source.actor != Some(Uid::HERO),
        Side::Monster | Side::Wild => hits != Hits::Friends,
    }
}

/// Every list of effects that `effects` can come to land on a foe.
fn blows_from<'c>(content: &'c Content, effects: &'c [Effect], depth: u8, found: &mut Vec<&'c [Effect]>) {
    Effect::walk(effects, &mut |does, _| {
        if let Some(spawned) = does.spawns.filter(|_| depth < DEEPEST) {
            blows_of(content, spawned, depth + 1, found);
        }
    });
}

fn blows_of<'c>(content: &'c Content, spawned: Spawned, depth: u8, found: &mut Vec<&'c [Effect]>) {
    let (hits, blow, then): (_, &[Effect], &[Effect]) = match spawned {
        Spawned::Attack(id) => (content[id].hits, &content[id].on_hit, &content[id].then),
        Spawned::Shots(id, _) => (Hits::Foes, &content[id].on_hit, &content[id].then),
        Spawned::Zone(id) => (content[id].hits, &content[id].effects, &[]),
        Spawned::Monsters(..) => return,
    };
    if hits != Hits::Friends && !found.contains(&blow) {
        found.push(blow);
    }
    blows_from(content, then, depth, found);
}

impl View<'_> {
    /// The threats in sight, soonest first. It copies the run for each, so it is not for every tick.
    pub fn forecast(self) -> Vec<Threat> {
        let (content, body, tick) = (self.content(), self.body(), self.tick());
        let imagined = self.imagine(0);
        let proof_until = body.statuses[Status::Guard as usize].max(body.statuses[Status::Veil as usize]);
        let threat = |uid, menace, source, effects: &[Effect], ticks, is_aimed_well: bool| {
            let injury = imagined.clone().probe().injury(source, effects, ticks);
            let hits = is_aimed_well && !effects.is_empty() && tick + ticks >= proof_until;
            let is_deadly = injury.damage >= body.health + body.shield;
            Threat { uid, menace, source, ticks, injury, hits, is_deadly }
        };
        let mut threats = Vec::new();
        for strike in self.strikes().iter().filter(|it| endangers_hero(&it.source, content[it.attack].hits)) {
            let ticks = imagined.clone().probe().ticks_until(strike);
            let is_spent = strike.rush.is_some_and(|rush| rush.passed.contains(&Some(Uid::HERO)));
            let (effects, covers) =
                (&content[strike.attack].on_hit, strike.area.covers(body.at, 0) && !is_spent);
            threats.push(threat(strike.uid, Menace::Shape, strike.source, effects, ticks, covers));
        }
        for shot in self.shots().filter(|shot| shot.source.side != Side::Hero) {
            let flight = imagined.clone().probe().flight(*shot);
            let is_new = !shot.passed.contains(&Some(Uid::HERO));
            let (ticks, effects) = (flight.path.len() as u32 - 1, &content[shot.def].on_hit);
            let menace = Menace::Shot(flight.path);
            threats.push(threat(shot.uid, menace, shot.source, effects, ticks, flight.meets_hero && is_new));
        }
        for zone in self.zones().filter(|zone| endangers_hero(&zone.source, content[zone.def].hits)) {
            let covers = body.at.within(zone.at, zone.radius) && zone.pulses_at <= zone.ends;
            let (ticks, effects) = (zone.pulses_at.saturating_sub(tick), &content[zone.def].effects);
            threats.push(threat(zone.uid, Menace::Zone, zone.source, effects, ticks, covers));
        }
        for (index, actor) in imagined.state.actors.iter().enumerate() {
            let Some((attack, lands)) = self.bite_of(actor.uid) else { continue };
            let reach = actor.derived.stats.reach().range(attack.range.units()) + sim::FOLLOW_THROUGH;
            let is_in_reach = body.at.within(actor.at, reach + body.derived.radius);
            let (source, ticks) = (imagined.clone().probe().source_of(index), lands.saturating_sub(tick));
            threats.push(threat(actor.uid, Menace::Bite, source, &attack.on_hit, ticks, is_in_reach));
        }
        threats.sort_by_key(|threat| (threat.ticks, threat.uid));
        threats
    }

    /// The blow with no shape that a monster is winding up against the hero, and when it lands.
    fn bite_of(&self, uid: Uid) -> Option<(&AttackDef, u32)> {
        let actor = self.run.state.actors.iter().find(|actor| actor.uid == uid)?;
        let Doing::Windup { attack, lands, .. } = actor.doing else { return None };
        let attack = &self.content()[actor.monster?.attack(self.content(), attack)?];
        let is_bite = attack.shape.is_none() && !attack.on_hit.is_empty();
        (is_bite && actor.target == Some(Uid::HERO)).then_some((attack, lands))
    }

    /// The least and the most that one blow of a foe in sight takes from the hero as they are now.
    pub fn damage_of(self, foe: Uid) -> Option<RangeInclusive<i32>> {
        let (content, mut imagined) = (self.content(), self.imagine(0));
        let index =
            imagined.state.actors.iter().position(|actor| actor.uid == foe && actor.side == Side::Monster)?;
        let mut blows = Vec::new();
        for attack in imagined.state.actors[index].monster?.attacks(content) {
            blows_of(content, Spawned::Attack(attack), 0, &mut blows);
        }
        let own_perks = imagined
            .probe()
            .perks(index)
            .into_iter()
            .filter(|perk| !matches!(perk, PerkId::OmenOnMonsters(_)));
        for trigger in own_perks.flat_map(|perk| &perk.perk(content).triggers) {
            blows_from(content, &trigger.effects, 0, &mut blows);
        }
        let source = imagined.probe().source_of(index);
        let damage = |blow| imagined.clone().probe().injury(source, blow, 0).damage;
        let damages: Vec<i32> = blows.into_iter().map(damage).filter(|&damage| damage > 0).collect();
        Some(*damages.iter().min()?..=*damages.iter().max()?)
    }
}
