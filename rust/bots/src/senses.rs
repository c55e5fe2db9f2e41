//! What a bot has noticed: foes in sight, and threats old enough to have been seen.

use hollowdeep_core::{
    content::{Effect, Harm, Hits, MonsterDef, Movement, Status},
    geom::{Area, PIXEL, UNIT, Vec2},
    id::Id,
    run::{Doing, EffectSource, Figure, Side, View},
};

use crate::{fighting, temperament::Temperament};

/// What a status, a push or a pull counts for, in points of damage.
const NUISANCE: i32 = 3;
/// A shot that is more ticks away than this can wait.
const SHOT_HORIZON: i32 = 20;
/// Nothing farther off than this can be walked into by one decision.
const NEARBY: i32 = 40 * PIXEL;
const SHOT_MARGIN: i32 = PIXEL;

#[derive(Debug, Clone, Copy)]
pub enum Danger {
    Telegraph(Area),
    /// A shot's path. Anywhere within `radius` of it is hit.
    Shot {
        from: Vec2,
        direction: Vec2,
        radius: i32,
    },
    Zone {
        at: Vec2,
        radius: i32,
    },
}

#[derive(Debug, Clone, Copy)]
pub struct Threat {
    pub danger: Danger,
    /// Ticks until it lands, passes or pulses.
    pub due: i32,
    /// About how many points it would take.
    pub harm: i32,
}

impl Threat {
    #[inline(always)]
    pub fn covers(&self, point: Vec2, margin: i32) -> bool {
        match self.danger {
            Danger::Telegraph(area) => area.covers(point, margin),
            Danger::Shot { from, direction, radius } => {
                direction.cross(point - from).abs() <= i64::from(radius) * i64::from(UNIT)
            }
            Danger::Zone { at, radius } => point.within(at, radius + margin),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Foe {
    pub figure: Figure,
    /// From the hero to its edge.
    pub gap: i32,
    pub priority: i32,
}

impl Foe {
    pub fn is_awake(&self) -> bool {
        self.figure.doing != Doing::Asleep
    }
}

/// Filled afresh for each decision, so nothing that it keeps can change one.
#[derive(Debug, Default)]
pub struct Senses {
    pub foes: Vec<Foe>,
    pub threats: Vec<Threat>,
    pub allies: i32,
    /// Of each kind that has been met. Only the content decides it.
    priorities: Vec<(Id<MonsterDef>, i32)>,
}

/// About how many points `effects` take from the hero.
fn harm_of(effects: &[Effect]) -> i32 {
    let mut harm = 0;
    Effect::walk(effects, &mut |does, own| {
        if own {
            return;
        }
        match does.harm {
            Some(Harm::Points(amount)) => harm += amount.0,
            Some(Harm::Weapon(_) | Harm::Strike(_)) | None => {}
        }
        if does.inflicts.is_some() || does.moves == Some(Movement::OfTarget) {
            harm += NUISANCE;
        }
    });
    harm
}

fn reaches_hero(hits: Hits, source: &EffectSource) -> bool {
    source.side != Side::Hero && hits != Hits::Friends
}

impl Senses {
    pub fn take_in(&mut self, view: View, temperament: &Temperament) {
        let at = view.body().at;
        self.foes.clear();
        self.allies = 0;
        for figure in view.figures().skip(1) {
            if figure.side == Side::Hero {
                self.allies += 1;
            } else {
                let priority = figure.monster.map_or(0, |kind| self.priority_of(view, kind));
                self.foes.push(Foe { figure, gap: (figure.at - at).length() - figure.radius, priority });
            }
        }
        self.threats.clear();
        self.notice_telegraphs(view, temperament);
        self.notice_shots(view, temperament);
        // What comes while the hero is guarded or veiled does no harm.
        let statuses = &view.body().statuses;
        let proof_until = statuses[Status::Guard as usize].max(statuses[Status::Veil as usize]);
        self.threats.retain(|threat| view.tick() + threat.due as u32 >= proof_until);
        self.notice_zones(view, temperament.reaction);
    }

    fn priority_of(&mut self, view: View, kind: Id<MonsterDef>) -> i32 {
        if let Some(&(_, known)) = self.priorities.iter().rfind(|known| known.0 == kind) {
            return known;
        }
        let priority = fighting::priority(view, &view.content()[kind]);
        self.priorities.push((kind, priority));
        priority
    }

    fn notice_telegraphs(&mut self, view: View, temperament: &Temperament) {
        let (content, tick) = (view.content(), view.tick());
        for strike in view.strikes().iter().filter(|strike| temperament.heeds(strike.began, tick)) {
            let attack = &content[strike.attack];
            let harm = harm_of(&attack.on_hit) * strike.source.power / 100;
            if reaches_hero(attack.hits, &strike.source) && harm > 0 {
                let due = strike.lands.saturating_sub(tick) as i32;
                self.threats.push(Threat { danger: Danger::Telegraph(strike.area), due, harm });
            }
        }
    }

    fn notice_shots(&mut self, view: View, temperament: &Temperament) {
        let (content, body, tick) = (view.content(), view.body(), view.tick());
        for shot in view.shots().filter(|shot| shot.source.side != Side::Hero) {
            let def = &content[shot.def];
            let (speed, offset) = (def.speed.per_tick().max(1), body.at - shot.at);
            let radius = def.radius.units() + body.derived.radius + SHOT_MARGIN;
            let ahead = (shot.direction.dot(offset) / i64::from(UNIT)) as i32;
            let aside = (shot.direction.cross(offset).abs() / i64::from(UNIT)) as i32;
            let age = (def.range.units() - shot.range + speed / 2).max(0) / speed;
            let due = (ahead - radius / 2).max(0) / speed;
            let is_coming = (-radius / 2..shot.range + radius).contains(&ahead) && aside < NEARBY;
            if is_coming && due <= SHOT_HORIZON && temperament.heeds(tick.saturating_sub(age as u32), tick) {
                let danger = Danger::Shot { from: shot.at, direction: shot.direction, radius };
                let harm = harm_of(&def.on_hit) * shot.source.power / 100;
                self.threats.push(Threat { danger, due, harm });
            }
        }
    }

    fn notice_zones(&mut self, view: View, reaction: u32) {
        let (content, tick, at) = (view.content(), view.tick(), view.body().at);
        for zone in view.zones().filter(|zone| at.within(zone.at, zone.radius + NEARBY)) {
            let def = &content[zone.def];
            if reaches_hero(def.hits, &zone.source) && tick + def.lasts.0 >= zone.ends + reaction {
                self.threats.push(Threat {
                    danger: Danger::Zone { at: zone.at, radius: zone.radius },
                    due: zone.pulses_at.saturating_sub(tick) as i32,
                    harm: harm_of(&def.effects),
                });
            }
        }
    }

    pub fn awake_within(&self, gap: i32) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(move |foe| foe.is_awake() && foe.gap <= gap)
    }

    /// The foe that the hero's strikes are aimed at.
    pub fn marked(&self, view: View) -> Option<&Foe> {
        self.foes.iter().find(|foe| Some(foe.figure.uid) == view.body().target)
    }
}

/// Whether the hero was steering in the last tick.
pub fn is_walking(view: View) -> bool {
    view.body().walked_at > view.tick()
}

/// The hero's health, in percent.
pub fn health_share(view: View) -> i32 {
    view.body().health * 100 / view.body().full_health
}
