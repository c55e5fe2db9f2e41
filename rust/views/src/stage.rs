//! What the floor and the fight look like now. Places and sizes are in pixels.

use hollowdeep_core::{
    content::{self, *},
    floor::bit,
    geom::{self, Cell, Form, PIXEL},
    id::{Id, Name},
    item::{self, Thing},
    run::{self, EffectSource, Run, Side, View},
};

use crate::{
    item::Rarity,
    mirror,
    wire::{Point, Wire, pixels},
};

mirror!(Faction of Side {
    Hero,
    Monster,
    /// Traps, terrain and omens: a foe of both.
    Wild,
});

/// What a shape means to the hero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Bearing {
    Threat,
    Own,
    /// Monsters' help to each other.
    Aid,
}

impl Bearing {
    fn of(source: &EffectSource, hits: Hits) -> Self {
        match source.side {
            _ if run::endangers_hero(source, hits) => Self::Threat,
            Side::Hero => Self::Own,
            _ => Self::Aid,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Doing {
    Asleep,
    Rising,
    Ready,
    Windup,
    Recovering,
}

/// The hero, or a monster or ally in sight.
#[derive(Debug, Clone, PartialEq, Wire)]
pub struct Figure {
    pub uid: u32,
    /// Of its monster, or the hero's class.
    pub id: Name,
    pub side: Faction,
    pub elite: Option<Id<EliteDef>>,
    pub at: Point,
    pub facing: Point,
    /// How far it walked in the last tick.
    pub stride: Point,
    pub radius: f32,
    pub health: i32,
    pub full_health: i32,
    pub shield: i32,
    pub doing: Doing,
    /// What a monster is winding up.
    pub attack: Option<Id<AttackDef>>,
    pub is_boss: bool,
    pub is_enraged: bool,
    /// Its death opens a gate.
    pub has_key: bool,
    pub is_shoved: bool,
    pub statuses: Vec<Id<StatusDef>>,
    /// Of the status that has the most, or 0 if none has more than one.
    pub stacks: u32,
    /// The seconds of the hero's wax that it holds.
    pub stolen: u32,
    /// How often it has grown stronger.
    pub growth: u8,
    /// What it has as a veteran or, as a boss, in its third phase.
    pub veteran: Option<Id<VeteranDef>>,
}

pub(crate) fn statuses(has: impl Fn(content::Status) -> bool) -> Vec<Id<StatusDef>> {
    content::Status::ALL.into_iter().filter(|&status| has(status)).map(content::Status::id).collect()
}

impl Figure {
    fn of(view: View, figure: run::Figure) -> Self {
        let doing = match figure.doing {
            run::Doing::Asleep | run::Doing::Lurking | run::Doing::Coming { .. } => Doing::Asleep,
            run::Doing::Rising { .. } => Doing::Rising,
            run::Doing::Ready if figure.monster.is_none() && view.hero().wound_up > 0 => Doing::Windup,
            run::Doing::Ready => Doing::Ready,
            run::Doing::Windup { .. } => Doing::Windup,
            run::Doing::Recovering { .. } => Doing::Recovering,
        };
        let attack = figure.winding_up(view.content());
        Self {
            uid: figure.uid.0,
            id: figure.monster.map_or(view.class().name(), Id::name),
            side: figure.side.into(),
            elite: figure.elite,
            at: Point::at(figure.at),
            facing: Point::toward(figure.facing),
            stride: Point::at(figure.stride),
            radius: pixels(figure.radius),
            health: figure.health,
            full_health: figure.full_health,
            shield: figure.shield,
            doing,
            attack,
            is_boss: figure.is_boss,
            is_enraged: figure.enraged,
            has_key: figure.has_key,
            is_shoved: figure.shoved,
            statuses: statuses(|status| figure.has(status)),
            stacks: if figure.stacks > 1 { figure.stacks } else { 0 },
            stolen: crate::candle::seconds(figure.stolen),
            growth: figure.growth,
            veteran: figure.monster.filter(|_| figure.is_veteran).map(|id| id.veteran()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Shape {
    Ring,
    Cone,
    Line,
}

/// A shape on the ground. The sizes that its shape lacks are 0.
#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub struct Area {
    pub shape: Shape,
    pub origin: Point,
    pub direction: Point,
    /// Of a ring's hole.
    pub inner: f32,
    /// The radius of a ring or a cone.
    pub outer: f32,
    /// Of a cone; 360 for a ring.
    pub degrees: i32,
    pub length: f32,
    pub width: f32,
}

impl From<geom::Area> for Area {
    fn from(area: geom::Area) -> Self {
        let (shape, degrees, sizes) = match area.form {
            Form::Ring { inner, outer } => (Shape::Ring, 360, [inner, outer, 0, 0]),
            Form::Cone { radius, degrees } => (Shape::Cone, degrees, [0, radius, 0, 0]),
            Form::Line { length, width } => (Shape::Line, 0, [0, 0, length, width]),
        };
        let [inner, outer, length, width] = sizes.map(pixels);
        let (origin, direction) = (Point::at(area.origin), Point::toward(area.direction));
        Self { shape, origin, direction, inner, outer, degrees, length, width }
    }
}

impl From<Area> for geom::Area {
    fn from(area: Area) -> Self {
        let units = |pixels: f32| (pixels * PIXEL as f32).round() as i32;
        let form = match area.shape {
            Shape::Ring => Form::Ring { inner: units(area.inner), outer: units(area.outer) },
            Shape::Cone => Form::Cone { radius: units(area.outer), degrees: area.degrees },
            Shape::Line => Form::Line { length: units(area.length), width: units(area.width) },
        };
        Self { origin: area.origin.to_place(), direction: area.direction.to_direction(), form }
    }
}

/// A telegraph: a shape that has yet to land.
#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub struct Strike {
    pub uid: u32,
    pub bearing: Bearing,
    pub area: Area,
    /// In ticks of the run.
    pub began: u32,
    pub lands: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub struct Shot {
    pub uid: u32,
    pub id: Id<ShotDef>,
    pub side: Faction,
    pub at: Point,
    pub direction: Point,
}

/// Lingering ground.
#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub struct Zone {
    pub uid: u32,
    pub id: Id<ZoneDef>,
    pub bearing: Bearing,
    pub at: Point,
    pub radius: f32,
    /// In ticks of the run.
    pub ends: u32,
}

/// But for coin, each has the name of a kind of content.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum LootKind {
    Coin,
    Material,
    Plan,
    Gear,
    Consumable,
}

impl LootKind {
    pub(crate) fn of(loot: item::Loot) -> (Self, Option<Name>, Rarity) {
        match loot {
            item::Loot::Coin(_) => (Self::Coin, None, Rarity::Common),
            item::Loot::Material(stack) => (Self::Material, Some(stack.material.name()), Rarity::Common),
            item::Loot::Plan(plan) => (Self::Plan, Some(plan.name()), Rarity::Common),
            item::Loot::Item(item) => match item.thing {
                Thing::Gear(gear) => (Self::Gear, Some(gear.base.name()), gear.rarity.into()),
                Thing::Consumable(id) => (Self::Consumable, Some(id.name()), Rarity::Common),
            },
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub struct Pickup {
    pub uid: u32,
    pub at: Point,
    pub kind: LootKind,
    pub id: Option<Name>,
    pub rarity: Rarity,
}

/// Where a monster of a wave will rise.
#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub struct Rising {
    pub uid: u32,
    pub at: Point,
    /// In ticks of the run.
    pub rises: u32,
}

/// In cells, without its walls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Room {
    pub corner: Cell,
    pub size: Cell,
}

/// All that moves, as of the last tick.
#[derive(Debug, Clone, PartialEq, Wire)]
pub struct Frame {
    pub tick: u32,
    /// The uid of the foe that the hero strikes at.
    pub target: Option<u32>,
    /// From the floor's omen.
    pub is_sheltered: bool,
    /// The ability is ready.
    pub is_charged: bool,
    /// What the hero holds. A film that does not say shows the class's own.
    pub weapon: Option<Id<GearDef>>,
    /// Goes up whenever a tile or its terrain changes.
    pub ground_revision: u32,
    /// The hero first.
    pub figures: Vec<Figure>,
    pub strikes: Vec<Strike>,
    pub shots: Vec<Shot>,
    pub zones: Vec<Zone>,
    pub pickups: Vec<Pickup>,
    pub risings: Vec<Rising>,
    /// The room that the hero is fighting in.
    pub room: Option<Room>,
    /// The uid of the foe that the player has picked out.
    pub chosen: Option<u32>,
    /// How far the light has drawn in: 0 until the candle is low, and 100 once it is out.
    pub gloom: u8,
}

impl Frame {
    pub fn of(view: View) -> Self {
        let content = view.content();
        let strikes = view.strikes().iter().map(|strike| Strike {
            uid: strike.uid.0,
            bearing: Bearing::of(&strike.source, content[strike.attack].hits),
            area: strike.area.into(),
            began: strike.began,
            lands: strike.lands,
        });
        let shots = view.shots().map(|shot| Shot {
            uid: shot.uid.0,
            id: shot.def,
            side: shot.source.side.into(),
            at: Point::at(shot.at),
            direction: Point::toward(shot.direction),
        });
        let zones = view.zones().map(|zone| Zone {
            uid: zone.uid.0,
            id: zone.def,
            bearing: Bearing::of(&zone.source, content[zone.def].hits),
            at: Point::at(zone.at),
            radius: pixels(zone.radius),
            ends: zone.ends,
        });
        let pickups = view.pickups().map(|pickup| {
            let (kind, id, rarity) = LootKind::of(pickup.loot);
            Pickup { uid: pickup.uid.0, at: Point::at(pickup.at), kind, id, rarity }
        });
        let (charge, full_charge) = view.charge();
        Self {
            tick: view.tick(),
            target: view.body().target.map(|target| target.0),
            is_sheltered: view.body().sheltered,
            is_charged: charge >= full_charge,
            weapon: view.hero().worn[Slot::Weapon as usize].and_then(|item| Some(item.gear()?.base)),
            ground_revision: view.ground_revision(),
            figures: view.figures().map(|figure| Figure::of(view, figure)).collect(),
            strikes: strikes.collect(),
            shots: shots.collect(),
            zones: zones.collect(),
            pickups: pickups.collect(),
            risings: view
                .risings()
                .map(|(uid, at, rises)| Rising { uid: uid.0, at: Point::at(at), rises })
                .collect(),
            room: view
                .room()
                .filter(|_| !view.is_calm())
                .map(|room| Room { corner: room.corner, size: Cell::new(room.cols, room.rows) }),
            chosen: view.hero().chosen.map(|chosen| chosen.0),
            gloom: crate::candle::gloom(view),
        }
    }
}

/// A prop or a trap that the hero knows of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Prop {
    pub id: Name,
    pub cell: Cell,
    pub is_trap: bool,
    /// Used up or, for a trap, not yet armed again.
    pub is_spent: bool,
    /// A blow, a shot or a bump sets it off.
    pub acts: bool,
    /// It was solid, and what is left of it can be walked over.
    pub is_broken: bool,
}

impl Prop {
    pub fn all(view: View) -> Vec<Self> {
        let is_open = |cell: Cell| view.known_row(cell.row, |row| !row.solid) & bit(cell.col) != 0;
        let props = view.props().map(|prop| {
            let def = &view.content()[prop.def];
            Self {
                id: prop.def.name(),
                cell: prop.cell,
                is_trap: false,
                is_spent: prop.spent,
                acts: def.struck.is_some(),
                is_broken: prop.spent && def.solid && is_open(prop.cell),
            }
        });
        let traps = view.traps().map(|trap| Self {
            id: trap.def.name(),
            cell: trap.cell,
            is_trap: true,
            is_spent: trap.armed_at > view.tick(),
            acts: false,
            is_broken: false,
        });
        props.chain(traps).collect()
    }
}

/// What stays the same for a whole floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Setting {
    pub world: Id<WorldDef>,
    pub omen: Option<Id<OmenDef>>,
    pub is_arena: bool,
    /// For placing decoration: the same whenever this floor is shown, and no part of the rules.
    pub cosmetic_seed: i64,
    pub act: Option<Id<ActDef>>,
    /// The act if there is one, and otherwise the world. It names the tiles, the music and the ambience.
    /// It is never empty: a film that lacks it is given it.
    pub place: Option<Name>,
}

impl Setting {
    pub fn of(run: &Run) -> Self {
        let (view, place) = (run.view(), run.state().place);
        let floor = i64::from(place.depth) * 2 + i64::from(place.way);
        Self {
            world: view.world(),
            omen: view.omen(),
            is_arena: view.floor_def().is_arena(),
            cosmetic_seed: (place.seed % 1_000_003) as i64 * 64 + floor,
            act: view.floor_def().act,
            place: place_of(view.world(), view.floor_def().act),
        }
    }
}

/// See [`Setting::place`].
pub fn place_of(world: Id<WorldDef>, act: Option<Id<ActDef>>) -> Option<Name> {
    Some(act.map_or(world.name(), Id::name))
}

/// A telegraph as a picture, traced from the very test that decides a hit.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Mask {
    /// The pixel of the floor at its top left.
    pub corner: Cell,
    pub size: Cell,
    /// Red and green, row by row. Red is 0 where a pixel's middle is safe, and rises by thirds inward from
    /// the edge. Green rises the way that the shape fills.
    pub pixels: crate::wire::Bytes,
}
