//! Forks, events and stalls: each must be able to show what it offers.

use alloc::{format, string::String, vec::Vec};

use crate::content::*;

/// As many cards as a sheet holds.
const MOST_SHOWN: usize = 5;
/// Cells on a side. A larger room would not fit beside its fork.
const LARGEST_WING: u8 = 11;

pub(super) fn lint(content: &Content, found: &mut LintFaults) {
    for (id, prop) in content.props.iter() {
        let is_signpost = prop.choices.iter().all(|&choice| content[choice].door.is_some());
        if prop.choices.len() > MOST_SHOWN && prop.stocks.is_none() && !is_signpost {
            let cause = format!("has more than {MOST_SHOWN}, so it needs `stocks`");
            found.push((id.into(), "choices".into(), cause));
        }
    }
    for (id, door) in content.choices.iter().filter_map(|(id, choice)| Some((id, choice.door?))) {
        if !content[door.sign].solid {
            found.push((id.into(), "door.sign".into(), "must be a solid prop".into()));
        }
        if content[door.room].largest > LARGEST_WING {
            found.push((
                id.into(),
                "door.room".into(),
                format!("may be {LARGEST_WING} cells on a side at most"),
            ));
        }
        if content
            .choices
            .iter()
            .any(|(other, it)| other < id && it.door.is_some_and(|it| it.room == door.room))
        {
            found.push((
                id.into(),
                "door.room".into(),
                "is behind another door too: give each its own".into(),
            ));
        }
    }
    for (id, world) in content.worlds.iter() {
        found.extend(of_world(content, world).into_iter().map(|(field, cause)| (id.into(), field, cause)));
    }
}

fn of_world(content: &Content, world: &WorldDef) -> Vec<(String, String)> {
    let mut faults = Vec::new();
    for (index, event) in world.events.iter().enumerate() {
        if content[event.prop].choices.is_empty() {
            faults.push((format!("events[{index}]"), "must be a prop with `choices`".into()));
        }
    }
    if let Some(fork) = world.fork {
        let is_elsewhere =
            [world.entry, world.exit].contains(&fork) || world.rooms.iter().any(|it| it.room == fork);
        if is_elsewhere || content[fork].shape != RoomShape::Plain || content[fork].packs.0 > 0 {
            faults.push(("fork".into(), "must be a plain room with no packs, used for nothing else".into()));
        }
    }
    let signpost = world.fork.and_then(|room| content[room].feature).map(|feature| &content[feature.prop]);
    for (index, floor_def) in world.floors.iter().enumerate() {
        let Layout::Rooms(plan) = &floor_def.layout else { continue };
        let is_signed =
            |&id: &_| signpost.is_some_and(|post| post.choices.contains(&id)) && content[id].door.is_some();
        if let Some(door) = plan.doors().find(|door| !is_signed(door)) {
            let cause = format!(
                "`{door}` must have a `door`, and be a choice of the `feature` of the world's `fork`"
            );
            faults.push((format!("floors[{index}].layout.rooms.forks"), cause));
        }
    }
    faults
}
