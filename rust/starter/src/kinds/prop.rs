//! A prop, in a small room of its own so that the sandbox can go to it.

use super::{add_sprite, beside, enlist, home};
use crate::{Result, blanks::Blanks, draft::Draft};

pub fn prop(draft: &mut Draft, id: &str, name: &str, world: Option<&str>) -> Result<Vec<String>> {
    let world = home(draft, world)?;
    let blanks = Blanks::of(id, name).with("world", world);
    draft.add_content("prop/prop.toml", &beside(draft, world, id), &blanks)?;
    add_sprite(draft, "prop", "props", id, &blanks)?;
    enlist(draft, world, "rooms", &format!("{{ room = \"{id}_room\", weight = 4, once = true }}"))?;
    Ok(vec![format!(
        "In the sandbox, choose the room {id}_room under Go. Floors of {world} may have it from now on."
    )])
}
