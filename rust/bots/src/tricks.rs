//! Cheap tricks: ways to fight without reading the fight. None of them may beat `band`.

use hollowdeep_core::{
    geom::{PIXEL, Vec2},
    run::View,
};

use crate::{
    footwork::{BEAT, Wish},
    navigation::{Care, Goals, Navigator, Range, passages},
    senses::{Foe, Senses},
};

/// How many steps a camper goes for a doorway.
const RETREAT: usize = 10;
/// Out of each spell of this many ticks, a camper whom nobody comes to spends the second half in the open.
const VIGIL: u32 = 300;

/// The marked foe, if it can be struck, and the direction to it.
fn engaged<'s>(view: View, senses: &'s Senses) -> Option<(&'s Foe, Vec2)> {
    let foe = senses.marked(view).filter(|foe| foe.gap <= view.reach())?;
    Some((foe, (foe.figure.at - view.body().at).direction()?))
}

/// Walks round the marked foe near the edge of its reach, and turns back when a wall stops it.
pub fn circle(view: View, senses: &Senses, fight: Wish) -> Wish {
    circle_at(view, senses, fight, view.reach() * 2 / 3)
}

/// The same, with about `gap` between them.
pub fn circle_at(view: View, senses: &Senses, fight: Wish, gap: i32) -> Wish {
    let Some((foe, toward)) = engaged(view, senses) else { return fight };
    let stride = view.body().stride;
    let is_stopped = stride.within(Vec2::ZERO, view.body().derived.pace / 3);
    let is_clockwise = if is_stopped { view.tick() & 16 == 0 } else { toward.cross(stride) > 0 };
    let angle = if foe.gap > gap { 70 } else { 90 };
    Wish { heading: toward.turned(if is_clockwise { angle } else { -angle }), ..fight }
}

/// Stands for each strike, and steps away as soon as it has landed.
pub fn stutter(view: View, senses: &Senses, fight: Wish) -> Wish {
    let Some((_, toward)) = engaged(view, senses) else { return fight };
    let is_recovering = view.hero().recovery > BEAT * 100;
    Wish { heading: if is_recovering { toward.turned(135) } else { Vec2::ZERO }, ..fight }
}

/// Falls back to the nearest narrow place and lets foes come. `None` if there is none, or they do not come.
pub fn camp(view: View, senses: &Senses, navigator: &mut Navigator) -> Option<Wish> {
    let (body, tick) = (view.body(), view.tick());
    let is_waiting = tick < view.hero().struck_at + VIGIL / 4 || tick % VIGIL < VIGIL / 2;
    if !is_waiting || view.is_sealed() || !senses.foes.iter().any(Foe::is_awake) {
        return None;
    }
    if passages(view, body.cell.row) >> body.cell.col & 1 != 0 {
        return Some(Wish { heading: Vec2::ZERO, anchor: body.cell.centre(), within: 4 * PIXEL });
    }
    let goals = |row| Goals { plain: passages(view, row), prized: 0 };
    let point = navigator.toward(view, &[Care::Wary], Range { plain: RETREAT, detour: 0 }, goals)?;
    Some(Wish::to(view, point))
}

/// A runner fights only when it is shut in, or the stairs wait on a boss.
pub fn must_fight(view: View, senses: &Senses) -> bool {
    view.is_sealed() || senses.foes.iter().any(|foe| foe.figure.is_boss)
}
