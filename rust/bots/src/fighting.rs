//! Whom to fight, and where to stand to do it.

use hollowdeep_core::{
    content::{Aim, Effect, Gait, Hits, Jolt, Moment, MonsterDef, Spawned, Status},
    geom::{PIXEL, UNIT, Vec2},
    run::{Doing, View},
};

use crate::{
    footwork::Wish,
    navigation::{Hazards, Navigator, box_is, open_row},
    senses::{Foe, Senses},
};

/// A weapon with less reach than this is used hand to hand.
const MELEE: i32 = 45 * PIXEL;
/// How far inside its reach the hero stands.
const FOOTHOLD: i32 = 3 * PIXEL;
// How much nearer a foe counts as, when a quarry is chosen.
const IN_REACH: i32 = 30 * PIXEL;
const HELPER: i32 = 44 * PIXEL;
const LOBBER: i32 = 16 * PIXEL;
const MARKED: i32 = 10 * PIXEL;
const MOURNED: i32 = -40 * PIXEL;
const BOSS: i32 = -24 * PIXEL;
const ASLEEP: i32 = -80 * PIXEL;
/// A foe that must be walked to may drop out of sight on the way, and be forgotten.
/// So that this cannot repeat for ever, such foes are let be for one spell in three, once blows have stopped.
const SPELL: u32 = 100;

/// How far it goes out of its way for a prop that a boss answers to.
const LEVER: i32 = 64 * PIXEL;

/// After standing this long the hero edges nearer, in case the shots are going astray.
const RESTLESS: u32 = 120;

/// How much nearer one of this kind counts as.
pub fn priority(view: View, def: &MonsterDef) -> i32 {
    let attacks = || def.attacks.iter().map(|&attack| &view.content()[attack]);
    let worsens = |effects: &[Effect]| {
        Effect::any(effects, |does| does.grows || matches!(does.spawns, Some(Spawned::Monsters(..))))
    };
    let answers = |moment| def.perk.triggers.iter().filter(move |trigger| trigger.on == moment);
    let rallies =
        |spawned| matches!(spawned, Spawned::Attack(id) if view.content()[id].hits == Hits::Friends);
    if def.boss.is_some() {
        BOSS
    } else if attacks().any(|attack| attack.hits == Hits::Friends || worsens(&attack.then))
        || answers(Moment::FriendLost).any(|trigger| worsens(&trigger.effects))
    {
        HELPER
    } else if answers(Moment::Death)
        .any(|it| Effect::any(&it.effects, |does| does.spawns.is_some_and(rallies)))
    {
        MOURNED
    } else if matches!(def.gait, Gait::Keep(_)) || attacks().any(|attack| attack.at == Aim::Lead) {
        LOBBER
    } else {
        0
    }
}

/// Whether the fight gets worse while it lives: it heals, calls or grows.
pub fn is_helper(foe: &Foe) -> bool {
    foe.priority == HELPER
}

/// `None` if there is nobody to fight.
pub fn plan(view: View, senses: &Senses, navigator: &mut Navigator) -> Option<Wish> {
    if senses.foes.is_empty() {
        return None;
    }
    let (body, reach, tick, hazards) = (view.body(), view.reach(), view.tick(), Hazards::of(view));
    let can_strike = |foe: &Foe| foe.gap <= reach && view.has_line(body.at, foe.figure.at);
    let is_straight_ahead = |foe: &Foe| {
        box_is(body.cell, foe.figure.at.cell(), |row| open_row(view, row) & !hazards.row(view, row))
    };
    let is_patient = tick < view.hero().struck_at + SPELL || !(tick / SPELL).is_multiple_of(3);
    let remoteness = |&(foe, in_reach): &(&Foe, bool)| {
        let nearer = foe.priority
            + i32::from(foe.figure.stolen > 0 && !foe.figure.is_boss) * HELPER
            + i32::from(in_reach) * IN_REACH
            + i32::from(body.target == Some(foe.figure.uid)) * MARKED
            + i32::from(!foe.is_awake()) * ASLEEP;
        // With a long reach, everyone inside it is about as near.
        foe.gap.max(reach) + foe.gap / 8 - nearer
    };
    let is_quarry = |&(foe, in_reach): &(&Foe, bool)| {
        in_reach
            || is_patient && (foe.is_awake() || is_straight_ahead(foe))
            || foe.gap <= MELEE && is_straight_ahead(foe)
    };
    let mut foes = senses.foes.iter().map(|foe| (foe, can_strike(foe))).filter(is_quarry);
    let (quarry, in_reach) = if senses.foes.len() == 1 { foes.next() } else { foes.min_by_key(remoteness) }?;
    if let Some(lever) = lever_against(view, quarry) {
        return Some(Wish::to(view, lever));
    }
    let (there, offset) = (quarry.figure.at, quarry.figure.at - body.at);
    let toward = offset.direction().unwrap_or(Vec2::UP);
    let within = reach + quarry.figure.radius - FOOTHOLD;
    let wish = |heading| Some(Wish { heading, anchor: there, within });

    if in_reach {
        if reach < MELEE && is_guarding(view, quarry, toward) {
            let side = if quarry.figure.facing.cross(toward) > 0 { -1 } else { 1 };
            return wish(toward.turned(side * if quarry.gap < reach / 2 { 95 } else { 70 }));
        }
        // A way round may lead out of sight, so a foe that can be struck is followed only over open floor.
        let is_placed =
            quarry.gap + drift(view, quarry, toward) <= reach - FOOTHOLD || !is_straight_ahead(quarry);
        if is_placed && tick < body.walked_at + RESTLESS || quarry.gap < reach.min(MELEE) / 2 {
            return wish(Vec2::ZERO);
        }
    }
    if is_straight_ahead(quarry) {
        return wish(toward);
    }
    match navigator.toward_cell(view, there.cell()) {
        Some(point) => Some(Wish::to(view, point)),
        None => wish(Vec2::ZERO).filter(|_| in_reach),
    }
}

/// A prop near by that does nothing to the hero, and that a boss who is not yet laid open would answer to.
fn lever_against(view: View, foe: &Foe) -> Option<Vec2> {
    let (content, at) = (view.content(), view.body().at);
    let boss = foe.figure.monster.filter(|_| foe.figure.is_boss && !foe.figure.has(Status::Marked))?;
    content[boss].perk.triggers.iter().find(|trigger| trigger.on == Moment::PropStruck)?;
    let is_harmless = |effects: &[Effect]| !Effect::any(effects, |does| does.spawns.is_some());
    let levers = view.props().filter(|prop| {
        let struck = content[prop.def].struck.as_ref().filter(|_| !prop.spent);
        struck.is_some_and(|it| it.by.contains(&Jolt::Touch) && is_harmless(&it.effects))
    });
    let places = levers.map(|prop| prop.cell.centre()).filter(|place| place.within(at, LEVER));
    places.min_by_key(|&place| (place - at).length_squared())
}

/// How far a foe will have backed off by the time that the hero's next blow lands.
fn drift(view: View, foe: &Foe, toward: Vec2) -> i32 {
    let hero = view.hero();
    let windup = view.content()[hero.weapon(view.content()).attack].windup.0 as i32;
    let ticks = windup + (hero.recovery - hero.wound_up) / 100;
    (foe.figure.stride.dot(toward) / i64::from(UNIT)).max(0) as i32 * ticks
}

/// Whether a foe's front guard is up and turned to the hero.
fn is_guarding(view: View, foe: &Foe, toward: Vec2) -> bool {
    let figure = &foe.figure;
    figure.monster.is_some_and(|id| view.content()[id].front_guard.is_some())
        && !figure.has(Status::Stun)
        && !matches!(figure.doing, Doing::Recovering { .. } | Doing::Asleep)
        && figure.facing.dot(-toward) * 3 > i64::from(UNIT * UNIT)
}
