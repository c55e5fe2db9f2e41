//! What the HUD shows: the hero's gauges and the map.

use godot::prelude::*;
use hollowdeep_core::{
    content::{Layout, Status},
    geom::Cell,
    run::Command,
};
use serde_json::json;

use crate::{
    game::Game,
    variant::{convert, to_dictionary},
};

/// A cell on the map. `godot/run/map/inks.png` has a pixel for each, in this order.
#[derive(Clone, Copy)]
enum Ink {
    Unknown,
    Wall,
    Ground,
    GroundInSight,
    Water,
    Embers,
    Mire,
    Gate,
    Seal,
}

impl Ink {
    fn of(glyph: char, in_sight: bool) -> Self {
        match glyph {
            '#' | '?' | 'O' | 'o' => Self::Wall,
            '~' => Self::Water,
            '^' => Self::Embers,
            '%' => Self::Mire,
            '+' => Self::Gate,
            '=' => Self::Seal,
            _ if in_sight => Self::GroundInSight,
            _ => Self::Ground,
        }
    }
}

fn fraction(done: i64, whole: i64) -> f32 {
    (done as f32 / whole.max(1) as f32).clamp(0.0, 1.0)
}

#[godot_api(secondary)]
impl Game {
    /// The hero's gauges and what the buttons can do.
    #[func]
    fn status(&mut self) -> VarDictionary {
        self.read(|this| {
            let (view, content) = (this.view(), this.content());
            let (hero, body, (charge, full_charge), (flask, flasks)) =
                (view.hero(), view.body(), view.charge(), view.flask());
            let next_level = content.rules().levels.get(usize::from(hero.level) - 1);
            let experience =
                next_level.map_or(1.0, |needed| fraction(hero.experience.into(), needed.0.into()));
            let quick = hero.quick_item().map(|item| {
                let count = hero.bag.iter().filter(|other| other.thing == item.thing).count();
                json!({ "tag": item.tag, "id": item.consumable(), "count": count })
            });
            // Wherever it stands: a boss keeps its bar behind a pillar.
            let actors = this.run().into_iter().flat_map(|run| &run.state().actors);
            let boss = actors.filter(|actor| actor.derived.is_boss && view.is_sealed()).find_map(|actor| {
                let monster = actor.monster.as_ref()?;
                Some(json!({
                    "id": monster.def,
                    "health": actor.health,
                    "full_health": actor.full_health,
                    "enraged": monster.enraged,
                }))
            });
            convert(&json!({
                "tick": view.tick(),
                "world": view.world(),
                "class": view.class(),
                "depth": view.depth(),
                "depths": content[view.world()].floors.len(),
                "arena": if let Layout::Arena(arena) = view.floor_def().layout { Some(arena) } else { None },
                "omen": view.omen(),
                "sheltered": body.sheltered,
                "at": body.at,
                "cell": body.cell,
                "health": body.health,
                "full_health": body.full_health,
                "shield": body.shield,
                "statuses": Status::ALL.into_iter().filter(|&status| body.has(status)).collect::<Vec<_>>(),
                "level": hero.level,
                "experience": experience,
                "coin": hero.purse.coin,
                "charge": fraction(charge.into(), full_charge.into()),
                "heat": (content[view.class()].cooling.0 > 0).then_some(hero.heat),
                "flask": flask,
                "flasks": flasks,
                "quick": quick,
                "underfoot": view.underfoot().map(|item| item.tag),
                "bag_full": hero.bag.len() >= content.rules().bag.0.into(),
                "busy": view.tick() < hero.busy_until,
                "offer": hero.offer,
                "at_stairs": hero.at_stairs,
                "can_descend": view.allows(Command::Descend(0)).is_ok(),
                "stairs": view.stairs(),
                "sealed": view.is_sealed(),
                "boss": boss,
                "ground_revision": view.ground_revision(),
                "ended": view.ending().is_some(),
            }))
            .to()
        })
    }

    /// The known floor: its `size`, an ink for each of its `cells` row by row, the `known` part
    /// as a rectangle, and the cells of the `hero`, the `stairs` and the `props` yet to be touched.
    #[func]
    fn chart(&mut self) -> VarDictionary {
        self.read(|this| {
            let view = this.view();
            let floor = &this.run().expect("no run has been started").state().floor;
            let (cols, rows) = view.size();
            let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(col, row)));
            let ink = |cell| {
                if view.knows(cell) { Ink::of(floor.glyph(cell), view.sees(cell)) } else { Ink::Unknown }
            };
            let known = cells.clone().filter(|&cell| view.knows(cell));
            let bounds =
                known.map(|cell| Rect2i::from_components(cell.col, cell.row, 1, 1)).reduce(Rect2i::merge);
            let props = view
                .props()
                .filter(|prop| !prop.spent && !this.content()[prop.def].solid)
                .map(|prop| prop.cell);
            let mut chart = to_dictionary(json!({
                "size": Cell::new(cols, rows),
                "hero": view.body().cell,
                "stairs": view.stairs(),
                "props": props.collect::<Vec<_>>(),
            }));
            chart.set("cells", &cells.map(|cell| ink(cell) as u8).collect::<PackedByteArray>());
            chart.set("known", bounds.unwrap_or_default());
            chart
        })
    }
}
