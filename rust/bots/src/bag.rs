//! Keeps the best gear on, and a place free in the bag.

use hollowdeep_core::{
    item::{Item, ItemOrigin},
    run::{Command, View},
};

use crate::Mind;

/// The next chore, if there is one. None of them can be undone by another, so they come to an end.
pub fn tidy(view: View, mind: &Mind) -> Option<Command> {
    let (content, hero) = (view.content(), view.hero());
    for item in &hero.bag {
        let Some(gear) = item.gear() else { continue };
        let def = &content[gear.base];
        let worn = hero.worn[def.slot as usize].as_ref().and_then(Item::gear);
        let is_better =
            || worn.is_none_or(|worn| mind.worth_of_gear(view, gear) > mind.worth_of_gear(view, worn));
        // Brought gear is in the bag only because something better replaced it.
        if item.origin == ItemOrigin::Brought {
            continue;
        }
        return Some(if def.suits(view.class()) && is_better() {
            Command::Equip(item.tag)
        } else {
            Command::Salvage(item.tag)
        });
    }
    if hero.free_places(content.rules()) > 0 {
        return None;
    }
    let priced = hero.bag.iter().filter_map(|item| Some((content[item.consumable()?].price, item.tag)));
    priced.min().map(|(_, tag)| Command::Use(tag))
}
