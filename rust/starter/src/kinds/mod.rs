//! What each kind is made of. Each function returns the steps that are left to the designer.

mod charm;
mod class;
mod monster;
mod prop;
mod world;

use hollowdeep_core::{content::WorldDef, id::Id};

pub use self::{
    charm::charm,
    class::class,
    monster::{boss, monster},
    prop::prop,
    world::world,
};
use crate::{
    Refusal, Result,
    blanks::Blanks,
    draft::{Draft, refusal},
};

/// The world that was asked for, or else the first.
fn home(draft: &Draft, asked: Option<&str>) -> Result<Id<WorldDef>> {
    match asked {
        Some(text) => draft.content.find(text).map_err(refusal),
        None => draft.content.worlds_in_order().first().copied().ok_or(refusal("the content has no world")),
    }
}

/// The name, in `content/`, of a new file beside a world's own.
fn beside(draft: &Draft, world: Id<WorldDef>, id: &str) -> String {
    match draft.file_of(world).rsplit_once('/') {
        Some((folder, _)) => format!("{folder}/{id}.toml"),
        None => format!("{id}.toml"),
    }
}

/// Adds to a list that every world has.
fn enlist(draft: &mut Draft, world: Id<WorldDef>, list: &str, entry: &str) -> Result<()> {
    if draft.add_to_world(world, &[list], entry)? {
        return Ok(());
    }
    Err(Refusal(format!("world.{world} must write its {list} as `{list} = [ … ]` for one to be added")))
}

/// Copies a template's `sprite.png` and `sprite.sheet` to where the game looks for a figure or a prop.
fn add_sprite(draft: &mut Draft, template: &str, folder: &str, id: &str, blanks: &Blanks) -> Result<()> {
    let folder = format!("godot/{folder}/{id}");
    draft.claim(&folder)?;
    let guide = format!("{template}/sprite_guide.png");
    draft.add_picture(&format!("{template}/sprite.png"), &format!("{folder}/{id}.png"), &guide)?;
    draft.add_text(&format!("{template}/sprite.sheet"), &format!("{folder}/{id}.sheet"), blanks)
}

/// What the Import dock would hold for a figure. The editor fills in the rest, with a new uid.
fn add_import_options(draft: &mut Draft, template: &str, id: &str, blanks: &Blanks) -> Result<()> {
    draft.add_text(
        &format!("{template}/sprite.sheet.import"),
        &format!("godot/figures/{id}/{id}.sheet.import"),
        blanks,
    )
}
