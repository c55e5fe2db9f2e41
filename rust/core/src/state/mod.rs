//! Everything that a run is, with the commands that go in and the events that come out.
//!
//! The stored form of a [`State`] is what is hashed and saved, so field order is format.

mod actor;
mod build;
mod command;
mod deeds;
mod event;
mod first_floor;
mod laws;
mod ledger;
mod setup;
mod sworn_floor;

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

pub use self::{actor::*, command::*, deeds::Deeds, event::*, ledger::*, setup::*};
use crate::{
    content::*,
    floor::Floor,
    geom::{Area, Cell, Vec2},
    id::Id,
    item::{Item, Loot, Purse, Thing},
    rng::{FloorSeed, Rng, Stream},
};

/// Nine hours and more: no candle holds more ticks.
pub const MOST_WAX: u32 = 1_000_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub setup: Setup,
    pub place: FloorSeed,
    /// Ticks since the run began.
    pub tick: u32,
    pub ending: Option<Ending>,
    pub hero: Hero,
    /// The hero's body first, then every monster and ally in play.
    pub actors: Vec<Actor>,
    pub floor: Floor,
    /// The room whose doorways are shut.
    pub sealed: Option<u8>,
    pub strikes: Vec<Strike>,
    pub shots: Vec<Shot>,
    pub zones: Vec<Zone>,
    pub spills: Vec<Spill>,
    pub pickups: Vec<Pickup>,
    pub memos: Vec<TriggerMemo>,
    /// Each with the depth at which it was set.
    pub flags: BTreeSet<(Id<Flag>, u8)>,
    pub streams: Streams,
    /// The next number for an actor, strike, shot, zone, pickup or item.
    pub next_uid: u32,
    /// What this run has met.
    pub codex: Codex,
    pub deeds: Deeds,
    pub candle: Candle,
    pub ledger: Ledger,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// Climbed out.
    Left,
    Died(Blame),
    /// Counts as a death.
    Abandoned,
}

impl Ending {
    pub fn alive(self) -> bool {
        matches!(self, Self::Won | Self::Left)
    }

    /// `won`, `left` or `died`.
    pub fn outcome(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Left => "left",
            Self::Died(_) | Self::Abandoned => "died",
        }
    }
}

/// What the end screen names as the cause of a death, or as the dealer of damage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blame {
    Class(Id<ClassDef>),
    Monster(Id<MonsterDef>),
    Trap(Id<TrapDef>),
    Omen(Id<OmenDef>),
    Terrain(Terrain),
    Status(Status),
    Vow(Id<VowDef>),
    Dark(Id<CandleDef>),
    Charm(Id<CharmDef>),
    Gear(Id<GearDef>),
    Ability(Id<AbilityDef>),
    Consumable(Id<ConsumableDef>),
    Prop(Id<PropDef>),
}

impl Blame {
    pub fn key(self) -> Key {
        match self {
            Self::Class(id) => id.into(),
            Self::Monster(id) => id.into(),
            Self::Trap(id) => id.into(),
            Self::Omen(id) => id.into(),
            Self::Vow(id) => id.into(),
            Self::Dark(id) => id.into(),
            Self::Charm(id) => id.into(),
            Self::Gear(id) => id.into(),
            Self::Ability(id) => id.into(),
            Self::Consumable(id) => id.into(),
            Self::Prop(id) => id.into(),
            Self::Terrain(terrain) => terrain.id().into(),
            Self::Status(status) => status.id().into(),
        }
    }

    pub fn school(self, content: &Content) -> Option<Id<SchoolDef>> {
        match self {
            Self::Charm(id) => content[id].school,
            Self::Gear(id) => content[id].school,
            Self::Monster(id) => content[id].school,
            Self::Status(status) => content[status.id()].school,
            _ => None,
        }
    }
}

/// What the hero has besides a body.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    /// By [`Slot`]. There is always a weapon.
    pub worn: [Option<Item>; 3],
    pub bag: Vec<Item>,
    /// The kind that the quick button prefers.
    pub quick: Option<Id<ConsumableDef>>,
    pub purse: Purse,
    pub level: u8,
    /// Toward the next level.
    pub experience: i32,
    /// Every pick, in order. A charm's rank is how often it stands here.
    pub charms: Vec<Id<CharmDef>>,
    pub blessings: Vec<Id<BlessingDef>>,
    /// Offers earned and not yet opened.
    pub offers_due: u8,
    /// While it is not empty, time cannot pass.
    pub offer: Vec<Id<CharmDef>>,
    /// Draughts drunk and not yet refilled, so that changing gear cannot fill the flask.
    pub drunk: u8,
    /// Toward the ability, in hundredths of a tick of striking.
    pub charge: i32,
    pub heat: i32,
    /// The direction last steered.
    pub steer: Vec2,
    /// Of the next strike, in hundredths of a tick.
    pub wound_up: i32,
    /// Left of the last strike, in hundredths of a tick.
    pub recovery: i32,
    pub struck_at: u32,
    /// An action runs until this tick.
    pub busy_until: u32,
    pub at_stairs: bool,
    /// Those that this run has drawn. With none, every school is open.
    pub schools: Vec<Id<SchoolDef>>,
    /// Earned and not yet opened. They come before `offers_due`.
    pub rare_offers: Vec<RareOffer>,
    /// Offers drawn so far, which keys the next.
    pub offers_drawn: u32,
    /// None is zero.
    pub counters: Vec<(Id<KeywordDef>, u8)>,
    /// The foe that the player has picked out with a tap.
    pub chosen: Option<Uid>,
    /// The last tick in which the hero did not walk.
    pub stood_at: u32,
}

/// The hero's wax, in ticks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candle {
    pub wax: u32,
    /// How long the dark has had the hero. Wax that is gained takes as much off it.
    pub dark: u32,
    /// The deepest floor whose grant has been given.
    pub granted_to: u8,
    /// It burns until this tick, even with no foe in sight.
    pub lingers_until: u32,
}

/// A shape on the ground that has yet to land.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub uid: Uid,
    pub attack: Id<AttackDef>,
    pub source: EffectSource,
    pub area: Area,
    pub began: u32,
    pub lands: u32,
    /// It is its attacker's wind-up, and ends if that is broken.
    pub bound: bool,
    /// It was laid over the hero, so getting clear is a dodge.
    pub threatened: bool,
    /// It is a charge under way, and `area` is what the body has yet to cross.
    pub rush: Option<Rush>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rush {
    /// How far the body goes in a tick.
    pub step: i32,
    /// The last few that it ran through, so it does not hit them again.
    pub passed: [Option<Uid>; 4],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub uid: Uid,
    pub def: Id<ShotDef>,
    pub source: EffectSource,
    pub at: Vec2,
    pub direction: Vec2,
    /// Distance that it may still fly.
    pub range: i32,
    pub pierce: i32,
    /// The last few that it passed through, so it does not hit them again.
    pub passed: [Option<Uid>; 4],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub uid: Uid,
    pub def: Id<ZoneDef>,
    pub source: EffectSource,
    pub at: Vec2,
    pub radius: i32,
    pub pulses_at: u32,
    pub ends: u32,
}

/// Terrain that will dry up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spill {
    pub cell: Cell,
    pub ends: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    pub uid: Uid,
    pub loot: Loot,
    pub at: Vec2,
    /// It is in the air until this tick.
    pub lands: u32,
    /// The hero put it down, and will not take it again before stepping away.
    pub shy: bool,
}

/// The count and cooldown of one trigger of one actor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TriggerMemo {
    pub owner: Uid,
    pub perk: PerkId,
    pub trigger: u16,
    pub count: u8,
    pub ready_at: u32,
}

/// The streams that are drawn in order. The others are keyed by what they are drawn for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streams {
    pub ai: Rng,
    pub combat: Rng,
    pub proc: Rng,
}

impl Streams {
    pub fn at(place: FloorSeed) -> Self {
        Self {
            ai: place.stream(Stream::Ai),
            combat: place.stream(Stream::Combat),
            proc: place.stream(Stream::Proc),
        }
    }
}

/// Things met, by a run or by a player.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Codex {
    /// With kills.
    pub monsters: BTreeMap<Id<MonsterDef>, u32>,
    pub gear: BTreeSet<Id<GearDef>>,
    pub consumables: BTreeSet<Id<ConsumableDef>>,
    pub charms: BTreeSet<Id<CharmDef>>,
    pub pages: BTreeSet<Id<PageDef>>,
    pub encounters: BTreeSet<Id<EncounterDef>>,
    /// Events, and props that act.
    pub props: BTreeSet<Id<PropDef>>,
}

impl Codex {
    pub fn kills(&self) -> u32 {
        self.monsters.values().fold(0, |sum, &kills| sum.saturating_add(kills))
    }
}

impl State {
    /// The definition of the floor that the hero is on.
    #[inline]
    pub fn floor_def<'c>(&self, content: &'c Content) -> &'c FloorDef {
        content[self.setup.world].floor_at(self.place.depth).expect("the depth is one of the world's")
    }

    /// Whether it has been set on any floor.
    pub fn has_flag(&self, flag: Id<Flag>) -> bool {
        self.flags.range((flag, 0)..=(flag, u8::MAX)).next().is_some()
    }

    /// Adds wax, and more of it in the easier mode. Returns how much.
    pub(crate) fn add_wax(&mut self, content: &Content, ticks: u32) -> u32 {
        let more = self.setup.easy_mode(content).map_or(0, |gentle| gentle.wax.0 as u32);
        let ticks = (ticks + ticks * more / 100).min(MOST_WAX.saturating_sub(self.candle.wax));
        self.candle.wax += ticks;
        self.candle.dark = self.candle.dark.saturating_sub(ticks);
        ticks
    }

    /// Gives the grant of each floor down to this one that has yet to give it. Returns how much.
    pub fn take_grants(&mut self, content: &Content) -> u32 {
        let mut granted = 0;
        while self.candle.granted_to < self.place.depth {
            self.candle.granted_to += 1;
            granted += self.add_wax(content, self.setup.grant(content, self.candle.granted_to));
        }
        granted
    }
}

impl Hero {
    /// Everything worn and in the bag.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.worn.iter().flatten().chain(&self.bag)
    }

    pub fn weapon<'c>(&self, content: &'c Content) -> &'c WeaponDef {
        let worn = self.worn[Slot::Weapon as usize].as_ref().and_then(Item::gear);
        worn.and_then(|gear| content[gear.base].weapon.as_ref()).expect("a hero always holds a weapon")
    }

    /// The bag by its places, in order: the first item in each, and how many share it.
    pub fn stacks(&self, rules: &RulesDef) -> impl Iterator<Item = (&Item, usize)> {
        let most = usize::from(rules.stack.0);
        self.bag.iter().enumerate().filter_map(move |(index, item)| {
            if item.consumable().is_none() {
                return Some((item, 1));
            }
            let like = |items: &[Item]| items.iter().filter(|other| other.thing == item.thing).count();
            like(&self.bag[..index]).is_multiple_of(most).then(|| (item, like(&self.bag[index..]).min(most)))
        })
    }

    pub fn free_places(&self, rules: &RulesDef) -> usize {
        usize::from(rules.bag.0).saturating_sub(self.stacks(rules).count())
    }

    pub fn has_room_for(&self, rules: &RulesDef, thing: Thing) -> bool {
        let takes_it = |(item, count): (&Item, usize)| {
            item.consumable().is_some() && item.thing == thing && count < rules.stack.0.into()
        };
        self.free_places(rules) > 0 || self.stacks(rules).any(takes_it)
    }

    /// What the quick button would use.
    pub fn quick_item(&self) -> Option<&Item> {
        let mut consumables = self.bag.iter().filter(|item| item.consumable().is_some());
        consumables.clone().find(|item| item.consumable() == self.quick).or(consumables.next())
    }
}
