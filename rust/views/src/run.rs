//! What the sheets of a run show: the bag, an item on the floor, the ways down, the ending.

use std::collections::BTreeMap;

use hollowdeep_core::{
    content::*,
    geom::TICKS_PER_SECOND,
    haven::{Entitlement, Haul, Profile},
    id::{Id, Name},
    item::{Item, Loot},
    run::{self, Run, View},
};

use crate::{
    candle::Reckoning,
    content::Entry,
    hud::begins_act,
    item::{Card, Purse, bonuses},
    ladder::{Gains, Goal, veterans_among},
    wire::Wire,
};

/// Everything that the hero has.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Bag {
    /// Weapon, armour and trinket.
    pub worn: Vec<Option<Card>>,
    pub carried: Vec<Card>,
    pub places: u8,
    pub is_full: bool,
    pub underfoot: Option<Card>,
    /// The tag of what the quick button would use.
    pub quick: Option<u32>,
    pub purse: Purse,
    pub charms: Vec<Card>,
    pub blessings: Vec<Id<BlessingDef>>,
    /// Beyond what a hero of the class starts with.
    pub stats: BTreeMap<Name, i32>,
}

pub(crate) fn is_bag_full(view: View) -> bool {
    view.hero().free_places(view.content().rules()) == 0
}

/// Compared with what is worn in its place, unless it is that.
fn compared(view: View, item: &Item) -> Card {
    let content = view.content();
    let card = Card::of_item(content, item, view.class());
    let Some(gear) = item.gear() else { return card };
    match &view.hero().worn[content[gear.base].slot as usize] {
        Some(worn) if worn.tag == item.tag => card,
        worn => card.against(content, worn.as_ref().and_then(Item::gear), gear),
    }
}

impl Bag {
    pub fn of(view: View) -> Self {
        let (content, hero) = (view.content(), view.hero());
        let card = |item: &Item| compared(view, item);
        let mut gained = content.rules().hero_stats.times(-1);
        gained += &content[view.class()].perk.stats.times(-1);
        let mut stats = view.body().derived.stats;
        stats.armour.0 = stats.armour.0.min(content.rules().most_armour.0);
        gained += &stats;
        Self {
            worn: hero.worn.iter().map(|worn| worn.as_ref().map(card)).collect(),
            carried: hero
                .stacks(content.rules())
                .map(|(item, count)| Card { count: count as u32, ..card(item) })
                .collect(),
            places: content.rules().bag.0,
            is_full: is_bag_full(view),
            underfoot: view.underfoot().map(card),
            quick: hero.quick_item().map(|item| item.tag),
            purse: (&hero.purse).into(),
            charms: Card::of_picks(content, &hero.charms),
            blessings: hero.blessings.clone(),
            stats: bonuses(&gained),
        }
    }
}

/// An item that lies on the floor, compared with what is worn in its place.
pub fn compare_pickup(view: View, uid: u32) -> Option<Card> {
    let Loot::Item(item) = view.pickups().find(|pickup| pickup.uid.0 == uid)?.loot else { return None };
    Some(compared(view, &item))
}

/// One way down, as the Look ahead sheet tells it.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Way {
    pub arena: Option<Id<ArenaDef>>,
    /// Who waits in the arena.
    pub boss: Option<Id<MonsterDef>>,
    pub omen: Option<Id<OmenDef>>,
    pub reward: Option<Id<RewardDef>>,
    pub monsters: Vec<Id<MonsterDef>>,
    pub elites: u32,
    /// The act that it lies in, whether it is that act's first floor, and the act's rule.
    pub act: Option<Id<ActDef>>,
    pub begins_act: bool,
    pub act_omen: Option<Id<OmenDef>>,
    /// The world's own rule, which holds on every floor.
    pub world_omen: Option<Id<OmenDef>>,
    /// Of its monsters that may be veterans, and of its boss if that has a third phase.
    pub veterans: Vec<Id<VeteranDef>>,
}

impl Way {
    pub fn of(run: &Run, way: run::Way) -> Self {
        let view = run.view();
        let veterans = veterans_among(view.content(), &run.state().setup, way.monsters.iter().copied());
        let world = &view.content()[view.world()];
        let floor_def = world.floor_at(way.depth);
        let mut monsters = way.monsters.into_iter();
        let boss = way.arena.and_then(|_| monsters.next());
        Self {
            arena: way.arena,
            boss,
            omen: way.omen,
            reward: way.reward,
            monsters: monsters.collect(),
            elites: way.elites,
            act: floor_def.and_then(|def| def.act),
            begins_act: begins_act(world, way.depth),
            act_omen: floor_def.and_then(|def| view.content().act_omen(def)),
            world_omen: world.omen,
            veterans,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Outcome {
    Won,
    /// Climbed out.
    Left,
    Died,
    Abandoned,
}

impl From<run::Ending> for Outcome {
    fn from(ending: run::Ending) -> Self {
        match ending {
            run::Ending::Won => Self::Won,
            run::Ending::Left => Self::Left,
            run::Ending::Died(_) => Self::Died,
            run::Ending::Abandoned => Self::Abandoned,
        }
    }
}

pub(crate) fn cause_of(ending: run::Ending) -> Option<Entry> {
    if let run::Ending::Died(blame) = ending { Some(blame.key().into()) } else { None }
}

/// What ending a run now would keep and lose.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Stakes {
    /// If not, the rest is empty.
    pub banks: bool,
    pub kept: Purse,
    pub lost: Purse,
    pub things_kept: Vec<Card>,
    pub things_lost: Vec<Card>,
}

impl Stakes {
    /// `haul` is `None` for a run that banks nothing.
    pub fn of(view: View, haul: Option<Haul>) -> Self {
        let (banks, haul) = (haul.is_some(), haul.unwrap_or_default());
        Self {
            banks,
            kept: (&haul.kept).into(),
            lost: (&haul.lost).into(),
            things_kept: Card::stacked(view.content(), &haul.things_kept, view.class()),
            things_lost: Card::stacked(view.content(), &haul.things_lost, view.class()),
        }
    }
}

/// What the easier mode changes.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct EasierMode {
    /// Percent less damage taken.
    pub spared: i32,
    /// Percent longer warnings.
    pub warning: i32,
    /// Percent more wax.
    pub wax: i32,
    pub stats: BTreeMap<Name, i32>,
}

impl From<&EasyModeDef> for EasierMode {
    fn from(def: &EasyModeDef) -> Self {
        Self { spared: def.spared.0, warning: def.warning.0, wax: def.wax.0, stats: bonuses(&def.stats) }
    }
}

/// How far a run got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Score {
    pub depth: u8,
    pub level: u8,
    pub kills: u32,
    pub seconds: u32,
}

/// How a run ended, and what it banked.
#[derive(Debug, Clone, PartialEq, Eq, Wire)]
pub struct Ending {
    pub outcome: Outcome,
    pub is_alive: bool,
    /// What killed the hero.
    pub cause: Option<Entry>,
    pub world: Id<WorldDef>,
    pub class_id: Id<ClassDef>,
    pub calling: Option<Id<CallingDef>>,
    pub rung: u8,
    pub score: Score,
    pub charms: Vec<Card>,
    /// What the hero held last.
    pub weapon: Option<Id<GearDef>>,
    pub reckoning: Reckoning,
    pub kept: Purse,
    pub lost: Purse,
    pub things_kept: Vec<Card>,
    pub things_lost: Vec<Card>,
    /// Read for the first time.
    pub pages: Vec<Id<PageDef>>,
    /// The worlds whose turn has come by this win.
    pub opened: Vec<Id<WorldDef>>,
    /// Those of them that the demo lacks.
    pub locked: Vec<Id<WorldDef>>,
    pub gains: Gains,
    /// The nearest first. A run that banks nothing has none.
    pub goals: Vec<Goal>,
}

impl Ending {
    pub fn of(
        run: &Run,
        (haul, banks): (&Haul, bool),
        profile: &Profile,
        entitlement: Entitlement,
    ) -> Option<Self> {
        let (view, setup) = (run.view(), &run.state().setup);
        let (content, ending, hero) = (view.content(), view.ending()?, view.hero());
        let is_locked = |&world: &Id<WorldDef>| profile.allows_world(content, entitlement, world).is_err();
        let (depth, kills, seconds) = (view.depth(), view.codex().kills(), view.tick() / TICKS_PER_SECOND);
        Some(Self {
            outcome: ending.into(),
            is_alive: ending.alive(),
            cause: cause_of(ending),
            world: view.world(),
            class_id: view.class(),
            calling: setup.calling,
            rung: setup.rung,
            score: Score { depth, level: hero.level, kills, seconds },
            charms: Card::of_picks(content, &hero.charms),
            weapon: hero.worn[Slot::Weapon as usize].and_then(|item| Some(item.gear()?.base)),
            reckoning: Reckoning::of(view),
            kept: (&haul.kept).into(),
            lost: (&haul.lost).into(),
            things_kept: Card::stacked(content, &haul.things_kept, view.class()),
            things_lost: Card::stacked(content, &haul.things_lost, view.class()),
            pages: haul.pages.clone(),
            opened: haul.opened.clone(),
            locked: haul.opened.iter().copied().filter(is_locked).collect(),
            gains: Gains::of(
                content,
                (profile, entitlement),
                (setup, banks && ending == run::Ending::Won),
                haul,
            ),
            goals: if banks { Goal::nearest(content, profile, entitlement) } else { Vec::new() },
        })
    }
}
