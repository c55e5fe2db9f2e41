//! What the floor and the fight look like now.

use godot::prelude::*;
use hollowdeep_core::{
    content::{Hits, Status},
    geom::Cell,
    item::{Loot, Thing},
    run::{Doing, EffectSource, Figure, Pickup, Side, Uid, View},
};
use serde_json::{Value, json};

use crate::{
    game::Game,
    variant::{convert, convert_each, pixels, to_dictionary},
};

/// What a shape means to the hero: a `threat`, the hero's `own`, or monsters' `aid` to each other.
fn bearing(source: &EffectSource, hits: Hits) -> &'static str {
    match (source.side, hits) {
        (Side::Hero, Hits::All) if source.actor != Some(Uid::HERO) => "threat",
        (Side::Hero, _) => "own",
        (_, Hits::Friends) => "aid",
        _ => "threat",
    }
}

fn figure(view: View, figure: Figure) -> Value {
    let doing = match figure.doing {
        Doing::Asleep | Doing::Lurking => "asleep",
        Doing::Rising { .. } => "rising",
        Doing::Ready if figure.monster.is_none() && view.hero().wound_up > 0 => "windup",
        Doing::Ready => "ready",
        Doing::Windup { .. } => "windup",
        Doing::Recovering { .. } => "recovering",
    };
    json!({
        "uid": figure.uid,
        "id": figure.monster.map_or(view.class().name(), |monster| monster.name()),
        "side": figure.side,
        "elite": figure.elite,
        "at": figure.at,
        "facing": figure.facing,
        "stride": figure.stride,
        "radius": pixels(figure.radius),
        "health": figure.health,
        "full_health": figure.full_health,
        "shield": figure.shield,
        "doing": doing,
        "boss": figure.is_boss,
        "enraged": figure.enraged,
        "has_key": figure.has_key,
        "shoved": figure.shoved,
        "statuses": Status::ALL.into_iter().filter(|&status| figure.has(status)).collect::<Vec<_>>(),
    })
}

fn pickup(pickup: &Pickup) -> Value {
    let (kind, id, rarity) = match pickup.loot {
        Loot::Coin(_) => ("coin", None, None),
        Loot::Material(stack) => ("material", Some(stack.material.name()), None),
        Loot::Plan(plan) => ("plan", Some(plan.name()), None),
        Loot::Item(item) => match item.thing {
            Thing::Gear(gear) => ("gear", Some(gear.base.name()), Some(gear.rarity)),
            Thing::Consumable(id) => ("consumable", Some(id.name()), None),
        },
    };
    json!({ "uid": pickup.uid, "at": pickup.at, "kind": kind, "id": id, "rarity": rarity.unwrap_or_default() })
}

#[godot_api(secondary)]
impl Game {
    /// All that moves, as of the last tick. The hero is the first figure.
    #[func]
    fn frame(&mut self) -> VarDictionary {
        self.read(|this| {
            let (view, content) = (this.view(), this.content());
            let tick = view.tick();
            let strikes = view.strikes().iter().map(|strike| {
                json!({
                    "uid": strike.uid,
                    "attack": strike.attack,
                    "side": strike.source.side,
                    "bearing": bearing(&strike.source, content[strike.attack].hits),
                    "area": strike.area,
                    "began": strike.began,
                    "lands": strike.lands,
                })
            });
            let shots = view.shots().map(|shot| {
                json!({
                    "uid": shot.uid,
                    "id": shot.def,
                    "side": shot.source.side,
                    "at": shot.at,
                    "direction": shot.direction,
                })
            });
            let zones = view.zones().map(|zone| {
                json!({
                    "uid": zone.uid,
                    "id": zone.def,
                    "side": zone.source.side,
                    "bearing": bearing(&zone.source, content[zone.def].hits),
                    "at": zone.at,
                    "radius": pixels(zone.radius),
                    "ends": zone.ends,
                })
            });
            let mut frame: VarDictionary = convert(&json!({
                "tick": tick,
                "target": view.body().target,
                "sheltered": view.body().sheltered,
                "charged": view.charge().0 >= view.charge().1,
                "ground_revision": view.ground_revision(),
            }))
            .to();
            frame.set("figures", &convert_each(view.figures().map(|shown| figure(view, shown))));
            frame.set("strikes", &convert_each(strikes));
            frame.set("shots", &convert_each(shots));
            frame.set("zones", &convert_each(zones));
            frame.set("pickups", &convert_each(view.pickups().map(pickup)));
            frame
        })
    }

    /// Where the ability would land, or an empty Dictionary.
    #[func]
    fn ability_preview(&mut self) -> VarDictionary {
        self.read(|this| to_dictionary(this.view().ability_preview()))
    }

    /// The floor's glyphs, unexplored cells too: tiles are laid once, and `sight` hides them.
    #[func]
    fn floor_rows(&mut self) -> PackedStringArray {
        self.read(|this| {
            let floor = this.run().map(|run| run.state().floor.glyph_rows());
            floor.iter().flatten().map(GString::from).collect()
        })
    }

    /// For placing decoration: the same whenever this floor is shown, and no part of the rules.
    #[func]
    fn cosmetic_seed(&mut self) -> i64 {
        self.read(|this| {
            let place = this.run().map(|run| run.state().place);
            place.map_or(0, |place| {
                (place.seed % 1_000_003) as i64 * 64 + i64::from(place.depth) * 2 + i64::from(place.way)
            })
        })
    }

    /// Row by row: 0 unknown, 1 remembered, 2 in sight.
    #[func]
    fn sight(&mut self) -> PackedByteArray {
        self.read(|this| {
            let view = this.view();
            let (cols, rows) = view.size();
            let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(col, row)));
            cells
                .map(|cell| u8::from(view.knows(cell)) + u8::from(view.sees(cell)))
                .collect::<Vec<_>>()
                .into()
        })
    }

    /// Known props and traps: `kind`, `id`, `cell` and `spent`.
    #[func]
    fn props(&mut self) -> VarArray {
        self.read(|this| {
            let view = this.view();
            let props = view.props().map(
                |prop| json!({ "kind": "prop", "id": prop.def, "cell": prop.cell, "spent": prop.spent }),
            );
            let traps = view.traps().map(|trap| {
            json!({ "kind": "trap", "id": trap.def, "cell": trap.cell, "spent": trap.armed_at > view.tick() })
        });
            convert_each(props.chain(traps))
        })
    }
}
