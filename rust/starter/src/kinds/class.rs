//! A class, with a weapon, an ability and three paths.

use super::{add_import_options, add_sprite};
use crate::{Result, blanks::Blanks, draft::Draft};

pub fn class(draft: &mut Draft, id: &str, name: &str) -> Result<Vec<String>> {
    let last = draft.content.classes.iter().map(|(_, class)| class.order.0).max();
    let blanks = Blanks::of(id, name).with("order", last.unwrap_or(0) + 1);
    draft.add_content("class/class.toml", &format!("classes/{id}.toml"), &blanks)?;
    add_sprite(draft, "class", "figures", id, &blanks)?;
    add_import_options(draft, "class", id, &blanks)?;
    draft.claim(&format!("godot/weapons/{id}"))?;
    let weapon = format!("godot/weapons/{id}/{id}_blade");
    draft.add_picture("class/weapon.png", &format!("{weapon}.png"), "class/weapon_guide.png")?;
    draft.add_text("class/weapon.tres", &format!("{weapon}.tres"), &blanks)?;
    for (template, path) in [
        ("portrait", format!("figures/{id}/portrait")),
        ("face", format!("figures/{id}/face")),
        ("weapon_icon", format!("icons/gear/{id}_blade")),
        ("ability_icon", format!("icons/ability/{id}_shout")),
        ("ability_button", format!("ui/icons/ability_{id}")),
        ("ability_button_large", format!("ui/icons/ability_{id}_large")),
        ("path_whirl", format!("icons/charm/{id}_whirl")),
        ("path_lunge", format!("icons/charm/{id}_lunge")),
        ("path_vigil", format!("icons/charm/{id}_vigil")),
    ] {
        draft.add_picture(
            &format!("class/{template}.png"),
            &format!("godot/{path}.png"),
            "class/icons_guide.png",
        )?;
    }
    let blade = format!("\"{id}_blade\"");
    draft.add_to_every("for_class", &blade)?;
    for world in draft.content.worlds_in_order() {
        // A world that expects no gear has no list.
        draft.add_to_world(world, &["expected", "gear"], &blade)?;
    }
    Ok(vec![
        format!("In the sandbox, choose the class {name} under Go."),
        format!("If you move its fists, set Hands in the Import dock of godot/figures/{id}/{id}.sheet."),
    ])
}
