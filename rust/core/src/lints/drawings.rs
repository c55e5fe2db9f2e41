//! Drawn layouts: their glyphs, and the floors of arenas.

use alloc::{format, string::String, vec::Vec};

use serde::Deserialize;
use serde_json::Value;

use crate::{
    content::*,
    floor::{self, Drawn, ENCOUNTER_SIDES, Floor, MOST_COLS},
    geom::Cell,
    id::Id,
};

const GROUND: &str = "#.O~^%&";
const ARENA_ONLY: &str = "<>+?";

/// The field that [`Fault::cell`] reads.
pub(super) fn field_of(cell: Cell) -> String {
    format!("rows[{}][{}]", cell.row, cell.col)
}

fn faults(drawing: &Drawing, is_arena: bool) -> Vec<(String, String)> {
    let mut faults = Vec::new();
    let width = drawing.rows[0].chars().count();
    if !(1..=MOST_COLS as usize).contains(&width) {
        faults.push(("rows[0]".into(), format!("is {width} wide: use 1 to {MOST_COLS}")));
    }
    for letter in drawing.legend.keys() {
        if !matches!(letter.as_bytes(), [byte] if byte.is_ascii_alphanumeric() && *byte != b'O') {
            faults.push((
                format!("legend.{letter}"),
                "a legend's key is one letter or digit, and not O".into(),
            ));
        }
    }
    for (index, row) in drawing.rows.iter().enumerate() {
        let mut fault = |cause| faults.push((format!("rows[{index}]"), cause));
        let known = |glyph: &char| {
            GROUND.contains(*glyph)
                || (is_arena && ARENA_ONLY.contains(*glyph))
                || drawing.legend_entry(*glyph).is_some()
        };
        let on_edge = index == 0 || index + 1 == drawing.rows.len();
        if let Some(glyph) = row.chars().find(|glyph| !known(glyph)) {
            fault(format!("`{glyph}` is not a glyph here, and not in the legend"));
        } else if row.len() != width {
            fault(format!("is {} wide, and the first row is {width}", row.len()));
        } else if is_arena
            && (!row.starts_with('#') || !row.ends_with('#') || on_edge && row.contains(|g| g != '#'))
        {
            fault("an arena is walled all round".into());
        }
    }
    faults
}

pub(super) fn glyphs(content: &Content, found: &mut LintFaults) {
    for drawn in Drawn::all(content) {
        let (drawing, (least, most)) = (drawn.drawing(content), ENCOUNTER_SIDES.into_inner());
        let least = match drawn {
            Drawn::Arena(_) => continue,
            Drawn::Encounter(_) => least,
            // It lies in a room, and none is larger than an encounter may be.
            Drawn::SetPiece(_) => 1,
        };
        let (mut faults, (cols, rows)) = (faults(drawing, false), drawing.size());
        if cols.min(rows) < least || cols.max(rows) > most {
            faults
                .push(("rows".into(), format!("is {cols} by {rows} cells: use {least} to {most} on a side")));
        }
        found.extend(faults.into_iter().map(|(field, cause)| (drawn.key(), field, cause)));
    }
    for (id, arena) in content.arenas.iter() {
        let (rows, mut faults) = (&arena.drawing.rows, faults(&arena.drawing, true));
        let count = |glyph| rows.iter().map(|row| row.matches(glyph).count()).sum::<usize>();
        if count('<') != 1 || count('>') != 1 {
            faults.push(("rows".into(), "needs one entry `<` and one stairs `>`".into()));
        }
        if count('+') > 0 && arena.gate.is_none() {
            faults.push(("rows".into(), "has a gate `+`, so it needs `gate`, the flag that opens it".into()));
        }
        for (index, room) in arena.rooms.iter().enumerate() {
            let fits = |axis: usize, most: usize| {
                let (at, size) = (usize::from(room.at[axis]), usize::from(room.size[axis]));
                at >= 1 && size >= 1 && at + size < most
            };
            if !fits(0, rows[0].len()) || !fits(1, rows.len()) {
                faults.push((format!("rooms[{index}]"), "must lie inside the arena's outer wall".into()));
            }
        }
        found.extend(faults.into_iter().map(|(field, cause)| (id.into(), field, cause)));
    }
}

/// Whether an effect anywhere in an entry's data sets `flag`. So no field that holds effects can be forgotten.
fn sets_flag(data: &Value, flag: Id<Flag>) -> bool {
    if Effect::deserialize(data).is_ok_and(|effect| effect.traits().sets == Some(flag)) {
        return true;
    }
    match data {
        Value::Array(items) => items.iter().any(|inner| sets_flag(inner, flag)),
        Value::Object(fields) => fields.values().any(|inner| sets_flag(inner, flag)),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => false,
    }
}

/// Whether a monster, prop or room on the entry's side of the gates can set `flag`.
fn can_set(content: &Content, floor: &Floor, flag: Id<Flag>) -> bool {
    let near = floor.grid.mask(|row| !row.solid | row.hidden()).flood(floor.entry);
    let mut roots: Vec<Key> = Vec::new();
    for prop in floor.props.iter().filter(|prop| near.has(prop.cell)) {
        roots.extend(prop.gives.map(Key::from).into_iter().chain([prop.def.into()]));
    }
    roots.extend(
        floor.spawns.iter().filter(|spawn| near.has(spawn.cell)).map(|spawn| Key::from(spawn.monster)),
    );
    let rooms = floor.rooms.iter().filter(|room| room.rect.cells().any(|cell| near.has(cell)));
    roots.extend(rooms.map(|room| Key::from(room.def)));
    let held = content.reach(roots, |key| key.kind != "loot");
    held.into_iter().filter_map(|key| content.rule_data(key)).any(|data| sets_flag(&data, flag))
}

pub(super) fn arenas(content: &Content, found: &mut LintFaults) {
    for id in content.arenas.ids() {
        let floor = floor::from_arena(content, id);
        if let Err(flaw) = floor.check(content) {
            found.push((id.into(), flaw.cell().map_or("rows".into(), field_of), format!("{flaw}")));
        }
        for spawn in floor.spawns.iter().filter(|spawn| spawn.wave > 0 && spawn.room.is_none()) {
            let cause = format!(
                "the monster at {} is of a later wave, so it must be in one of `rooms`",
                spawn.cell.in_words()
            );
            found.push((id.into(), field_of(spawn.cell), cause));
        }
        if let Some(gate) = floor.gates.first().filter(|gate| !can_set(content, &floor, gate.flag)) {
            found.push((id.into(), "gate".into(), format!("nothing before the gate sets `{}`", gate.flag)));
        }
    }
}
