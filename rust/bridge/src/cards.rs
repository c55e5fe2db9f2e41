//! Things as the interface shows them, in a run and in the Haven alike.

use hollowdeep_core::{
    content::{ClassDef, Content, Stats},
    id::Id,
    item::{Purse, Thing},
};
use serde_json::{Value, json};

/// The stats that are not zero, by name.
pub fn stats(stats: &Stats) -> Value {
    stats.each().filter(|&(_, bonus)| bonus != 0).collect()
}

/// `kind` and `id` find its words and icon. `usable` is for `class`.
pub fn thing(content: &Content, thing: Thing, class: Id<ClassDef>) -> Value {
    let gear = match thing {
        Thing::Consumable(id) => {
            return json!({ "kind": "consumable", "id": id, "rarity": "common", "usable": true });
        }
        Thing::Gear(gear) => gear,
    };
    let def = &content[gear.base];
    json!({
        "kind": "gear",
        "id": gear.base,
        "slot": def.slot,
        "rarity": gear.rarity,
        "level": gear.level,
        "affixes": gear.affixes.iter().flatten().collect::<Vec<_>>(),
        "level_stats": stats(&def.per_level.times(gear.level.into())),
        "stats": stats(&gear.stats(content)),
        "class": def.weapon.as_ref().map(|weapon| weapon.class),
        "tenths_per_second": gear.damage_per_second(content),
        "usable": def.suits(class),
        "salvage": gear.salvage(content),
    })
}

pub fn purse(purse: &Purse) -> Value {
    json!({ "coin": purse.coin, "materials": purse.materials, "plans": purse.plans })
}
