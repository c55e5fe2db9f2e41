//! Makes a filmed scene fit to draw: today's ids, and nothing that a forged film could choke the screen with.

use std::collections::{BTreeMap, BTreeSet};

use hollowdeep_core::{
    content::{Content, Key},
    geom::{CELL, Cell, PIXEL},
    id::{Id, Name},
    run::Uid,
};
use hollowdeep_views::{
    event::RunEvent,
    scene::{Action, Ground, Scene},
    stage::{Area, LootKind, Shape, place_of},
    wire::Point,
};

use crate::{Result, ensure};

/// Something of each of these kinds must be drawn, so one with no replacement becomes the first of its kind.
const NEVER_DROPPED: [&str; 5] = ["world", "class", "monster", "shot", "zone"];
const GLYPHS: &[u8] = b"#.Oo~^%&+=?><_";
const LARGEST_FLOOR: Cell = Cell::new(64, 512);
/// In pixels.
const LARGEST_SHAPE: f32 = 1024.0;
/// Of one sort in a scene.
const MOST_DRAWN: usize = 512;

/// Says what is drawn for an id of a film.
pub struct Cast<'a> {
    pub content: &'a Content,
    /// The id itself while content has it, and otherwise its replacement, if any.
    pub heir: &'a dyn Fn(Key) -> Option<Name>,
}

impl Cast<'_> {
    pub(crate) fn stand_in(&self, kind: &'static str, id: Name) -> Option<Name> {
        if let Some(heir) = (self.heir)(Key { kind, id }) {
            return Some(heir);
        }
        if !NEVER_DROPPED.contains(&kind) {
            return None;
        }
        let is_fit = |key: &Key| match kind {
            "monster" => self.content.monsters.get(Id::new(key.id)).is_some_and(|def| def.boss.is_none()),
            _ => true,
        };
        self.content
            .entries()
            .map(|(key, _)| key)
            .find(|key| key.kind == kind && is_fit(key))
            .map(|key| key.id)
    }

    /// Whether it is still to be drawn.
    fn recast(&self, kind: &'static str, id: &mut Name) -> bool {
        self.stand_in(kind, *id).map(|stand_in| *id = stand_in).is_some()
    }

    fn recast_loot(&self, kind: LootKind, id: &mut Option<Name>) -> bool {
        let kind = match kind {
            LootKind::Coin => return true,
            LootKind::Material => "material",
            LootKind::Plan => "plan",
            LootKind::Gear => "gear",
            LootKind::Consumable => "consumable",
        };
        id.as_mut().is_some_and(|id| self.recast(kind, id))
    }
}

pub fn repair(scene: &mut Scene, cast: &Cast) -> Result<()> {
    repair_ground(&mut scene.ground)?;
    let size = scene.ground.size;
    let (Action { setting, frame, status, events }, props) = (&mut scene.action, &mut scene.props);
    let extent = |cells: i32| (cells * CELL / PIXEL) as f32;
    let is_on_floor =
        |Point(x, y)| (0.0..extent(size.col)).contains(&x) && (0.0..extent(size.row)).contains(&y);
    let has_cell = |cell: Cell| (0..size.col).contains(&cell.col) && (0..size.row).contains(&cell.row);

    let hero = frame.figures.first().filter(|hero| hero.uid == Uid::HERO.0 && is_on_floor(hero.at));
    ensure(hero.is_some(), "a scene has no hero")?;
    for (place, figure) in frame.figures.iter_mut().enumerate() {
        cast.recast(if place == 0 { "class" } else { "monster" }, &mut figure.id);
        figure.full_health = figure.full_health.max(1);
        figure.radius = figure.radius.clamp(0.0, 64.0);
        figure.facing = unit(figure.facing);
    }
    keep_first_of_each(&mut frame.figures, |figure| figure.uid);
    keep_first_of_each(&mut frame.strikes, |strike| strike.uid);
    frame.strikes.retain(|strike| is_drawable(&strike.area));
    frame.zones.retain(|zone| (0.0..=LARGEST_SHAPE).contains(&zone.radius));
    frame.pickups.retain_mut(|pickup| cast.recast_loot(pickup.kind, &mut pickup.id));
    props.retain_mut(|prop| {
        has_cell(prop.cell) && cast.recast(if prop.is_trap { "trap" } else { "prop" }, &mut prop.id)
    });
    events.retain_mut(|event| match event {
        RunEvent::Took { loot, .. } => cast.recast_loot(loot.kind, &mut loot.id),
        RunEvent::Landed { area, .. } => {
            if area.shape == Shape::Ring && is_drawable(area) {
                area.direction = unit(area.direction);
            }
            is_drawable(area)
        }
        RunEvent::Struck { direction, .. } | RunEvent::Touched { direction, .. } => {
            *direction = unit(*direction);
            true
        }
        _ => true,
    });
    frame.shots.truncate(MOST_DRAWN);
    for shot in &mut frame.shots {
        shot.direction = unit(shot.direction);
    }
    frame.zones.truncate(MOST_DRAWN);
    frame.risings.truncate(MOST_DRAWN);
    frame.pickups.truncate(MOST_DRAWN);
    events.truncate(MOST_DRAWN);

    // The recorder leaves out what the frame already says.
    let deaths = events.iter().filter_map(|event| match *event {
        RunEvent::Died { actor, at, .. } => Some((actor, at)),
        _ => None,
    });
    let places: BTreeMap<_, _> =
        frame.figures.iter().map(|figure| (figure.uid, figure.at)).chain(deaths).collect();
    for (actor, at) in events.iter_mut().filter_map(RunEvent::place_of_actor_mut) {
        // One that is out of sight is heard from the middle.
        *at = places.get(&actor).copied().unwrap_or(frame.figures[0].at);
    }
    status.at = frame.figures[0].at;
    status.cell = status.at.to_place().cell();
    status.tick = frame.tick;
    setting.place = place_of(setting.world, setting.act);
    (status.act, status.place) = (setting.act, setting.place);
    status.full_health = status.full_health.max(1);
    status.statuses.truncate(MOST_DRAWN);
    status.charms.truncate(MOST_DRAWN);
    status.lit.truncate(MOST_DRAWN);
    status.counters.truncate(MOST_DRAWN);
    frame.gloom = frame.gloom.min(100);
    Ok(())
}

fn repair_ground(Ground { size, glyphs, light }: &mut Ground) -> Result<()> {
    let fits = (1..=LARGEST_FLOOR.col).contains(&size.col) && (1..=LARGEST_FLOOR.row).contains(&size.row);
    ensure(fits && [glyphs.0.len(), light.0.len()] == [(size.col * size.row) as usize; 2], "a floor's size")?;
    for glyph in glyphs.0.iter_mut().filter(|glyph| !GLYPHS.contains(glyph)) {
        *glyph = b'.';
    }
    for level in &mut light.0 {
        *level = (*level).min(3);
    }
    Ok(())
}

/// A direction is filmed coarsely, and so has lost its length.
fn unit(direction: Point) -> Point {
    Point::toward(direction.to_direction())
}

fn is_drawable(area: &Area) -> bool {
    let is_within = |number: f32, most: f32| number.abs() <= most;
    [area.inner, area.outer, area.length, area.width].iter().all(|size| (0.0..=LARGEST_SHAPE).contains(size))
        && [area.origin.0, area.origin.1].iter().all(|&at| is_within(at, 16.0 * LARGEST_SHAPE))
        && [area.direction.0, area.direction.1].iter().all(|&share| is_within(share, 1.01))
        && (0..=360).contains(&area.degrees)
}

fn keep_first_of_each<T>(entities: &mut Vec<T>, uid: fn(&T) -> u32) {
    entities.truncate(MOST_DRAWN);
    let mut seen = BTreeSet::new();
    entities.retain(|entity| seen.insert(uid(entity)));
}
