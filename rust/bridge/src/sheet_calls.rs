//! What the sheets of a run show: the bag, an item on the floor, the ways down and the ending.

use godot::prelude::*;
use hollowdeep_core::{
    item::{Item, Loot, Thing},
    run::{Ending, View},
};
use serde_json::{Value, json};

use crate::{
    cards,
    game::Game,
    variant::{to_array, to_dictionary},
};

fn card(view: View, item: &Item) -> Value {
    let mut card = cards::thing(view.content(), item.thing, view.class());
    card["tag"] = item.tag.into();
    card["origin"] = json!(item.origin);
    card
}

#[godot_api(secondary)]
impl Game {
    /// Everything that the hero has. `worn` is weapon, armour and trinket, each a card or null.
    #[func]
    fn bag(&self) -> VarDictionary {
        let view = self.view();
        let hero = view.hero();
        to_dictionary(json!({
            "worn": hero.worn.map(|item| Some(card(view, &item?))),
            "bag": hero.bag.iter().map(|item| card(view, item)).collect::<Vec<_>>(),
            "places": self.content().rules().bag,
            "underfoot": view.underfoot().map(|item| card(view, item)),
            "quick": hero.quick_item().map(|item| item.tag),
            "purse": cards::purse(&hero.purse),
            "charms": hero.charms,
            "blessings": hero.blessings,
            "stats": cards::stats(&view.body().derived.stats),
        }))
    }

    /// The card of an item that lies on the floor, or an empty Dictionary.
    #[func]
    fn pickup_card(&self, uid: u32) -> VarDictionary {
        let view = self.view();
        to_dictionary(view.pickups().find(|pickup| pickup.uid.0 == uid).and_then(
            |pickup| match &pickup.loot {
                Loot::Item(item) => Some(card(view, item)),
                _ => None,
            },
        ))
    }

    /// The Look ahead sheet. Empty unless the hero is at the stairs.
    #[func]
    fn ways(&self) -> VarArray {
        to_array(self.view().ways())
    }

    /// How the run ended and what it banked, or an empty Dictionary.
    #[func]
    fn ending(&self) -> VarDictionary {
        let view = self.view();
        let things = |things: &[Thing]| -> Value {
            things.iter().map(|&thing| cards::thing(view.content(), thing, view.class())).collect()
        };
        to_dictionary(view.ending().zip(self.game().haul()).map(|(ending, haul)| {
            json!({
                "outcome": if ending == Ending::Abandoned { "abandoned" } else { ending.outcome() },
                "cause": if let Ending::Died(blame) = ending { Some(blame.key()) } else { None },
                "world": view.world(),
                "class": view.class(),
                "depth": view.depth(),
                "level": view.hero().level,
                "ticks": view.tick(),
                "kills": view.codex().kills(),
                "charms": view.hero().charms,
                "kept": cards::purse(&haul.kept),
                "lost": cards::purse(&haul.lost),
                "things_kept": things(&haul.things_kept),
                "things_lost": things(&haul.things_lost),
                "pages": haul.pages,
                "opened": haul.opened,
            })
        }))
    }
}
