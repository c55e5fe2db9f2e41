//! What the screens round a run show: the classes, the bag, an item on the floor, the ways down, the ending.

use godot::prelude::*;
use hollowdeep_core::{
    content::ClassDef,
    geom::TICKS_PER_SECOND,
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
    /// What a newcomer chooses from: the `classes` in menu order, and the `world` that follows no other.
    #[func]
    fn first_choice(&mut self) -> VarDictionary {
        self.read(|this| {
            let (content, game) = (this.content(), this.game());
            let card = |class| {
                let def: &ClassDef = &content[class];
                json!({
                    "id": class,
                    "health": def.health,
                    "weapon": def.weapon,
                    "ability": def.ability,
                    "denial": game.entitlement().allows_class(content, class).err(),
                })
            };
            to_dictionary(json!({
                "is_newcomer": game.profile().runs == 0,
                "world": content.worlds.ids().find(|&world| content[world].after.is_none()),
                "classes": content.classes_in_order().into_iter().map(card).collect::<Vec<_>>(),
            }))
        })
    }

    /// Everything that the hero has. `worn` is weapon, armour and trinket, each a card or null.
    #[func]
    fn bag(&mut self) -> VarDictionary {
        self.read(|this| {
            let view = this.view();
            let hero = view.hero();
            // What a hero of the class starts with is no bonus.
            let mut bonuses = this.content().rules().hero_stats.times(-1);
            bonuses += &this.content()[view.class()].perk.stats.times(-1);
            bonuses += &view.body().derived.stats;
            to_dictionary(json!({
                "worn": hero.worn.map(|item| Some(card(view, &item?))),
                "bag": hero.bag.iter().map(|item| card(view, item)).collect::<Vec<_>>(),
                "places": this.content().rules().bag,
                "underfoot": view.underfoot().map(|item| card(view, item)),
                "quick": hero.quick_item().map(|item| item.tag),
                "purse": cards::purse(&hero.purse),
                "charms": hero.charms,
                "blessings": hero.blessings,
                "stats": cards::stats(&bonuses),
            }))
        })
    }

    /// The card of an item that lies on the floor, or an empty Dictionary.
    #[func]
    fn pickup_card(&mut self, uid: u32) -> VarDictionary {
        self.read(|this| {
            let view = this.view();
            to_dictionary(view.pickups().find(|pickup| pickup.uid.0 == uid).and_then(|pickup| {
                match &pickup.loot {
                    Loot::Item(item) => Some(card(view, item)),
                    _ => None,
                }
            }))
        })
    }

    /// The Look ahead sheet. Empty unless the hero is at the stairs.
    #[func]
    fn ways(&mut self) -> VarArray {
        self.read(|this| to_array(this.view().ways()))
    }

    /// How the run ended and what it banked, or an empty Dictionary.
    #[func]
    fn ending(&mut self) -> VarDictionary {
        self.read(|this| {
            let view = this.view();
            let things = |things: &[Thing]| -> Value {
                things.iter().map(|&thing| cards::thing(view.content(), thing, view.class())).collect()
            };
            let (profile, entitlement) = (this.game().profile(), this.game().entitlement());
            let is_locked = |world| profile.allows_world(view.content(), entitlement, world).is_err();
            to_dictionary(view.ending().zip(this.game().haul()).map(|(ending, haul)| {
                json!({
                    "outcome": if ending == Ending::Abandoned { "abandoned" } else { ending.outcome() },
                    "cause": if let Ending::Died(blame) = ending { Some(blame.key()) } else { None },
                    "world": view.world(),
                    "class": view.class(),
                    "depth": view.depth(),
                    "level": view.hero().level,
                    "ticks": view.tick(),
                    "seconds": u64::from(view.tick()) / u64::from(TICKS_PER_SECOND),
                    "kills": view.codex().kills(),
                    "charms": view.hero().charms,
                    "kept": cards::purse(&haul.kept),
                    "lost": cards::purse(&haul.lost),
                    "things_kept": things(&haul.things_kept),
                    "things_lost": things(&haul.things_lost),
                    "pages": haul.pages,
                    "opened": haul.opened,
                    "locked": haul.opened.iter().filter(|&&world| is_locked(world)).collect::<Vec<_>>(),
                })
            }))
        })
    }
}
