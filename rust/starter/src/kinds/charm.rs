//! A charm, which is in every run's pool from the moment that it exists.

use crate::{Result, blanks::Blanks, draft::Draft};

pub fn charm(draft: &mut Draft, id: &str, name: &str) -> Result<Vec<String>> {
    draft.add_content("charm/charm.toml", &format!("charms/{id}.toml"), &Blanks::of(id, name))?;
    draft.add_picture("charm/icon.png", &format!("godot/icons/charm/{id}.png"), "charm/icon_guide.png")?;
    Ok(vec![format!("In the sandbox, find {id} under Take. Any run may be offered it from now on.")])
}
