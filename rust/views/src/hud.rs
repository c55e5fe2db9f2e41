//! What the HUD shows: the hero's gauges, what the buttons can do, and the map.

use hollowdeep_core::{
    content::*,
    geom::Cell,
    id::{Id, Name},
    run::{Command, Run, View},
};

use crate::{
    candle::{BargainKind, Flame},
    item::Card,
    ladder::veterans_among,
    scene::Ground,
    stage::{Prop, place_of, statuses},
    wire::{Bytes, CellRect, Point, Wire},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Boss {
    pub id: Id<MonsterDef>,
    pub health: i32,
    pub full_health: i32,
    pub is_enraged: bool,
    /// If this run gives it one; the percent of its health under which that begins; and whether it has.
    pub third_phase: Option<Id<VeteranDef>>,
    pub third_below: i32,
    pub is_in_third: bool,
}

impl Boss {
    /// Wherever it stands: a boss keeps its bar behind a pillar.
    fn of(run: &Run) -> Option<Self> {
        let actor =
            run.state().actors.iter().find(|actor| actor.derived.is_boss && run.view().is_sealed())?;
        let monster = actor.monster.as_ref()?;
        let (health, full_health) = (actor.health, actor.full_health);
        let third_phase = veterans_among(run.content(), &run.state().setup, [monster.def]).pop();
        Some(Self {
            id: monster.def,
            health,
            full_health,
            is_enraged: monster.enraged,
            third_phase,
            third_below: third_phase.and_then(|id| run.content()[id].below).map_or(0, |below| below.0),
            is_in_third: monster.is_veteran,
        })
    }
}

/// What the quick button would use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct QuickItem {
    pub tag: u32,
    pub id: Id<ConsumableDef>,
    pub count: usize,
}

impl QuickItem {
    fn of(view: View) -> Option<Self> {
        let item = view.hero().quick_item()?;
        let count = view.hero().bag.iter().filter(|other| other.thing == item.thing).count();
        Some(Self { tag: item.tag, id: item.consumable()?, count })
    }
}

/// What the hero has stored of a keyword.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Counter {
    pub id: Id<KeywordDef>,
    pub count: u8,
}

#[derive(Debug, Clone, PartialEq, Wire)]
pub struct Status {
    pub tick: u32,
    pub world: Id<WorldDef>,
    pub class_id: Id<ClassDef>,
    pub depth: u8,
    /// How many floors the world has.
    pub depths: usize,
    pub arena: Option<Id<ArenaDef>>,
    pub act: Option<Id<ActDef>>,
    /// The act if there is one, and otherwise the world. It names the tiles, the music and the ambience.
    /// It is never empty: a film that lacks it is given it.
    pub place: Option<Name>,
    /// This is its act's first floor.
    pub begins_act: bool,
    /// The act's rule, which holds beside the floor's own omen.
    pub act_omen: Option<Id<OmenDef>>,
    /// What the hero wades in.
    pub underfoot: Option<Id<TerrainDef>>,
    pub omen: Option<Id<OmenDef>>,
    /// From the omen.
    pub is_sheltered: bool,
    /// The omen does something to a hero who stands still here.
    pub is_rest_punished: bool,
    pub at: Point,
    pub cell: Cell,
    pub health: i32,
    pub full_health: i32,
    pub shield: i32,
    pub statuses: Vec<Id<StatusDef>>,
    pub level: u8,
    /// Toward the next level, from 0 to 1.
    pub experience: f32,
    pub coin: u32,
    /// Of the ability, from 0 to 1.
    pub charge: f32,
    /// A class that never heats has none.
    pub heat: Option<i32>,
    /// Draughts left.
    pub flask: i32,
    pub quick: Option<QuickItem>,
    /// What lies underfoot, if the bag has no room for it.
    pub swap: Option<Card>,
    /// An action's own ticks are running.
    pub is_busy: bool,
    /// Charms of which one must be taken before time can pass.
    pub offer: Vec<Id<CharmDef>>,
    pub can_descend: bool,
    /// Once they are known.
    pub stairs: Option<Cell>,
    pub is_sealed: bool,
    /// The nearest doorway in sight of a room that will seal.
    pub threshold: Option<Cell>,
    pub boss: Option<Boss>,
    /// Goes up whenever a tile or its terrain changes.
    pub ground_revision: u32,
    pub has_ended: bool,
    /// With none, time is free.
    pub flame: Option<Flame>,
    /// Only if a charm or the calling has changed the class's own.
    pub ability: Option<Id<AbilityDef>>,
    /// Every pick, in order: a charm's rank is how often it stands here.
    pub charms: Vec<Id<CharmDef>>,
    /// Those whose conditions hold against the target now.
    pub lit: Vec<Id<CharmDef>>,
    /// The percent that their multipliers add to a hit on it.
    pub boost: i32,
    pub counters: Vec<Counter>,
    /// An offer has been earned, and waits for a lull.
    pub is_offer_waiting: bool,
    /// The prop with choices that the hero is touching.
    pub bargain: Option<Id<PropDef>>,
    /// It tells which monsters and bosses the run has drawn. An older film lacks it.
    pub run_seed: Option<i64>,
    pub calling: Option<Id<CallingDef>>,
    pub rung: u8,
    /// The world's own rule, which holds beside the act's.
    pub world_omen: Option<Id<OmenDef>>,
}

fn fraction(done: i32, whole: i32) -> f32 {
    (done as f32 / whole.max(1) as f32).clamp(0.0, 1.0)
}

fn punishes_rest(omen: &OmenDef) -> bool {
    let mut conditions = omen.hero.triggers.iter().flat_map(|trigger| &trigger.conditions);
    conditions.any(|condition| matches!(condition, Condition::Still(_)))
}

pub(crate) fn begins_act(world: &WorldDef, depth: u8) -> bool {
    let act_at = |depth| world.floor_at(depth).and_then(|def| def.act);
    act_at(depth).is_some() && act_at(depth) != act_at(depth.saturating_sub(1))
}

impl Status {
    pub fn of(run: &Run) -> Self {
        let view = run.view();
        let (content, hero, body) = (view.content(), view.hero(), view.body());
        let (charge, full_charge) = view.charge();
        let next_level = content.rules().levels.get(usize::from(hero.level) - 1);
        let swap = view.underfoot().filter(|item| !hero.has_room_for(content.rules(), item.thing));
        let (lit, product) = view.boost();
        Self {
            tick: view.tick(),
            world: view.world(),
            class_id: view.class(),
            depth: view.depth(),
            depths: content[view.world()].floors.len(),
            arena: view.arena(),
            act: view.floor_def().act,
            place: place_of(view.world(), view.floor_def().act),
            begins_act: begins_act(&content[view.world()], view.depth()),
            act_omen: content.act_omen(view.floor_def()),
            underfoot: body.terrain.map(Terrain::id),
            omen: view.omen(),
            is_sheltered: body.sheltered,
            is_rest_punished: !body.sheltered
                && view.omen().is_some_and(|omen| punishes_rest(&content[omen])),
            at: Point::at(body.at),
            cell: body.cell,
            health: body.health,
            full_health: body.full_health,
            shield: body.shield,
            statuses: statuses(|status| body.has(status)),
            level: hero.level,
            experience: next_level.map_or(1.0, |needed| fraction(hero.experience, needed.0)),
            coin: hero.purse.coin,
            charge: fraction(charge, full_charge),
            heat: (content[view.class()].cooling.0 > 0).then_some(hero.heat),
            flask: view.flask().0,
            quick: QuickItem::of(view),
            swap: swap.map(|item| Card::of_item(content, item, view.class())),
            is_busy: view.tick() < hero.busy_until,
            offer: hero.offer.clone(),
            can_descend: view.allows(Command::Descend(0)).is_ok(),
            stairs: view.stairs(),
            is_sealed: view.is_sealed(),
            threshold: view
                .thresholds()
                .filter(|&cell| view.sees(cell))
                .min_by_key(|cell| cell.steps(body.cell)),
            boss: Boss::of(run),
            ground_revision: view.ground_revision(),
            has_ended: view.ending().is_some(),
            flame: Flame::of(view),
            ability: Some(view.ability()).filter(|&ability| ability != content[view.class()].ability),
            charms: hero.charms.clone(),
            lit,
            boost: product - 100,
            counters: hero.counters.iter().map(|&(id, count)| Counter { id, count }).collect(),
            is_offer_waiting: hero.offers_due > 0 || !hero.rare_offers.is_empty(),
            bargain: view.prop_at_hand().map(|prop| prop.def),
            run_seed: Some(run.state().setup.seed as i64),
            calling: view.calling(),
            rung: run.state().setup.rung,
            world_omen: content[view.world()].omen,
        }
    }
}

/// A cell on the map. `godot/ui/map/inks.png` has a pixel for each, in this order.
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
    Tallow,
}

impl Ink {
    fn of(glyph: char, in_sight: bool) -> Self {
        match glyph {
            '#' | '?' | 'O' | 'o' => Self::Wall,
            '~' => Self::Water,
            '^' => Self::Embers,
            '%' => Self::Mire,
            '&' => Self::Tallow,
            '+' => Self::Gate,
            '=' | '_' => Self::Seal,
            _ if in_sight => Self::GroundInSight,
            _ => Self::Ground,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum MarkKind {
    /// Anything else that a touch uses.
    Prop,
    Fork,
    Event,
    Stall,
}

/// A prop that has yet to be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Mark {
    pub cell: Cell,
    pub kind: MarkKind,
}

/// The sign of one of the doors of a fork that has yet to be decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct DoorSign {
    pub choice: Id<ChoiceDef>,
    /// Of the fork's signpost.
    pub post: Cell,
    pub is_left: bool,
}

/// How far a sign stands from its signpost at most, in cells.
const SIGN_REACH: i32 = 3;

/// The known floor from above, in cells.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Map {
    pub size: Cell,
    /// Row by row, a pixel of `ui/map/inks.png` for each cell.
    pub cells: Bytes,
    /// The box round all that is known.
    pub known: CellRect,
    pub hero: Cell,
    pub stairs: Option<Cell>,
    pub marks: Vec<Mark>,
    pub doors: Vec<DoorSign>,
}

impl Map {
    pub fn of(run: &Run) -> Self {
        let (view, glyphs) = (run.view(), Ground::glyphs(run));
        let (cols, rows) = view.size();
        let glyph = |cell: Cell| glyphs[(cell.row * cols + cell.col) as usize].into();
        let known = |cell| view.knows(cell).then(|| (glyph(cell), view.sees(cell)));
        let map = Self::draw(Cell::new(cols, rows), view.body().cell, known);
        Self { stairs: view.stairs(), ..map.marked(view.content(), &Prop::all(view)) }
    }

    pub(crate) fn marked(mut self, content: &Content, props: &[Prop]) -> Self {
        for prop in props.iter().filter(|prop| !prop.is_trap && !prop.is_spent) {
            let id = Id::<PropDef>::new(prop.id);
            let Some(def) = content.get(id).filter(|def| def.is_used_by_touch()) else { continue };
            let kind = match BargainKind::of(content, id) {
                BargainKind::Plain => MarkKind::Prop,
                BargainKind::Fork => MarkKind::Fork,
                BargainKind::Event => MarkKind::Event,
                BargainKind::Stall => MarkKind::Stall,
            };
            self.marks.push(Mark { cell: prop.cell, kind });
            let post = prop.cell;
            let is_near = |at: Cell| (at.col - post.col).abs().max((at.row - post.row).abs()) <= SIGN_REACH;
            self.doors.extend(def.choices.iter().filter_map(|&choice| {
                let sign = content[choice].door?.sign.name();
                let sign = props.iter().find(|other| other.id == sign && is_near(other.cell))?;
                Some(DoorSign { choice, post, is_left: sign.cell.col < post.col })
            }));
        }
        self
    }

    /// `known` gives a known cell's glyph, and whether it is in sight.
    pub(crate) fn draw(size: Cell, hero: Cell, known: impl Fn(Cell) -> Option<(char, bool)>) -> Self {
        let (mut first, mut last) = (hero, hero);
        let mut cells = vec![Ink::Unknown as u8; (size.col * size.row) as usize];
        let all = (0..size.row).flat_map(|row| (0..size.col).map(move |col| Cell::new(col, row)));
        for (ink, cell) in cells.iter_mut().zip(all) {
            let Some((glyph, in_sight)) = known(cell) else { continue };
            *ink = Ink::of(glyph, in_sight) as u8;
            first = Cell::new(first.col.min(cell.col), first.row.min(cell.row));
            last = Cell::new(last.col.max(cell.col), last.row.max(cell.row));
        }
        let known = CellRect([first.col, first.row, last.col - first.col + 1, last.row - first.row + 1]);
        Self { size, cells: Bytes(cells), known, hero, stairs: None, marks: Vec::new(), doors: Vec::new() }
    }
}
