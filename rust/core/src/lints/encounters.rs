//! An encounter must be sound whichever of its sides the corridors meet.

use alloc::{format, string::String, vec::Vec};

use super::drawings::field_of;
use crate::{
    content::*,
    floor::{self, Drawn},
    geom::{Cell, Rect},
    id::Id,
    rng::FloorSeed,
};

const MOST_MONSTERS: usize = 24;

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    for (id, world) in content.worlds.iter() {
        for (index, chance) in world.encounters.iter().enumerate() {
            let fits = |(def, depth): (&FloorDef, u8)| {
                chance.is_met_at(depth)
                    && matches!(&def.layout, Layout::Rooms(plan) if plan.most_encounters() > 0)
            };
            if !world.floors_by_depth().any(fits) {
                let cause = format!(
                    "is never met: no floor from {} to {} has encounters",
                    chance.from.0, chance.to.0
                );
                found.push((id.into(), format!("encounters[{index}]"), cause));
            }
        }
    }
    // Walls and hazards are the same in every world.
    let Some((_, world)) = content.worlds.iter().next() else { return };
    for (id, encounter) in content.encounters.iter() {
        let faults = of_ground(content, world, id).into_iter().chain(of_foes(content, &encounter.drawing));
        found.extend(faults.map(|(field, cause)| (id.into(), field, cause)));
    }
}

fn at(cell: Cell, what: &str, fault: &str) -> (String, String) {
    (field_of(cell), format!("{what} at {} {fault}", cell.in_words()))
}

fn of_ground(content: &Content, world: &WorldDef, id: Id<EncounterDef>) -> Vec<(String, String)> {
    let floor =
        floor::showroom(content, world, FloorSeed { seed: 0, depth: 1, way: 0 }, Drawn::Encounter(id));
    let rect: Rect = floor.rooms[0].rect;
    let at = |cell: Cell, what, fault| at(cell.offset(-rect.corner.col, -rect.corner.row), what, fault);
    let open = floor.grid.mask(|row| !row.solid).within(rect);
    let harmless = open.clone().without(&floor.harmful(content));

    let blocked = floor::door_cells(rect).filter(|&cell| !harmless.has(cell));
    let blocked: Vec<_> = blocked
        .map(|cell| {
            at(cell, "the cell", "must be clear of walls, solid props and harm, as a doorway can open there")
        })
        .collect();
    let Some(door) = floor::door_cells(rect).next().filter(|_| blocked.is_empty()) else { return blocked };
    if let Some(cell) = open.stray(door) {
        return Vec::from([at(cell, "the floor", "is cut off from the rest")]);
    }
    // Doorways, props and any ground that a push could leave the hero on.
    if let Some(cell) = harmless.stray(door) {
        return Vec::from([at(cell, "the floor", "cannot be reached or left unhurt")]);
    }
    let out_of_reach = floor.props.iter().filter(|prop| open.has(prop.cell) && !harmless.has(prop.cell));
    out_of_reach.map(|prop| at(prop.cell, "the prop", "cannot be touched without springing a trap")).collect()
}

fn of_foes(content: &Content, drawing: &Drawing) -> Vec<(String, String)> {
    let foes: Vec<(Cell, Foe)> = drawing.foes().collect();
    let mut faults = Vec::new();
    if !(1..=MOST_MONSTERS).contains(&foes.len()) {
        faults.push(("rows".into(), format!("has {} monsters: draw 1 to {MOST_MONSTERS}", foes.len())));
    }
    for &(cell, foe) in &foes {
        if content[foe.monster].boss.is_some() {
            faults.push(at(cell, "the monster", "is a boss, and belongs in an arena"));
        }
        if foe.wave > 1 && foes.iter().all(|(_, other)| other.wave != foe.wave - 1) {
            let fault = format!("is of wave {}, and there is no wave {}", foe.wave, foe.wave - 1);
            faults.push(at(cell, "the monster", &fault));
        }
    }
    faults
}
