//! What happened in a run, for whoever animates, sounds or tells of it.

use hollowdeep_core::{
    content::*,
    geom::{Cell, TICKS_PER_SECOND},
    id::{Id, IdKind, Name},
    item,
    run::{self, Event},
};

use crate::{
    candle::seconds,
    item::{Rarity, Stack},
    mirror,
    run::Outcome,
    stage::{Area, Faction, LootKind},
    wire::{Point, Wire},
};

mirror!(HurtKind of run::HurtKind {
    Blow,
    Critical,
    /// Mostly turned by a monster's front guard.
    Glancing,
    /// From a status, or from one's own hand.
    Wear,
});

/// Something that the hero has picked up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Loot {
    pub kind: LootKind,
    pub id: Option<Name>,
    pub rarity: Rarity,
    pub count: u32,
    /// What commands name it by, if it takes a place in the bag.
    pub tag: Option<u32>,
    /// It is gear that the hero's class can wear.
    pub is_wearable: bool,
}

impl Loot {
    fn of(content: &Content, class: Id<ClassDef>, loot: item::Loot) -> Self {
        let (kind, id, rarity) = LootKind::of(loot);
        let (count, item) = match loot {
            item::Loot::Coin(coin) => (coin, None),
            item::Loot::Material(stack) => (stack.count.0.into(), None),
            item::Loot::Plan(_) => (1, None),
            item::Loot::Item(item) => (1, Some(item)),
        };
        let gear = item.as_ref().and_then(item::Item::gear);
        let is_wearable = gear.is_some_and(|gear| content[gear.base].suits(class));
        Self { kind, id, rarity, count, tag: item.map(|item| item.tag), is_wearable }
    }
}

/// What a command or a tick caused. An `actor` is a figure's uid.
#[derive(Debug, Clone, Copy, PartialEq, Wire)]
pub enum RunEvent {
    FloorEntered {
        depth: u8,
    },
    RoomEntered,
    Sealed,
    /// The ground shows where more monsters will rise.
    WaveCalled,
    RoomCleared,
    Unsealed,
    PassageFound {
        cell: Cell,
    },
    GateOpened {
        cell: Cell,
    },
    Revealed,
    StairsReached,
    PropUsed {
        prop: Id<PropDef>,
        cell: Cell,
    },
    /// The hero has come up to a prop that will do nothing yet.
    PropRefused {
        prop: Id<PropDef>,
        cell: Cell,
        is_flask_full: bool,
    },
    TrapSprung {
        trap: Id<TrapDef>,
        cell: Cell,
    },
    /// A monster woke, rose from ambush or was summoned.
    Rose {
        actor: u32,
        monster: Id<MonsterDef>,
        is_boss: bool,
    },
    Enraged {
        actor: u32,
    },
    WoundUp {
        actor: u32,
        attack: Id<AttackDef>,
    },
    /// A blow is released. If it `is_fatal`, making it kills the actor.
    Struck {
        actor: u32,
        attack: Id<AttackDef>,
        direction: Point,
        is_fatal: bool,
    },
    /// An attack's shapes appear on the ground, and begin to fill.
    Telegraphed {
        attack: Id<AttackDef>,
        side: Faction,
    },
    /// A shape lands.
    Landed {
        attack: Id<AttackDef>,
        area: Area,
        side: Faction,
    },
    /// An attack with no shape reaches its target, or a charge runs into someone.
    Touched {
        attack: Id<AttackDef>,
        at: Point,
        direction: Point,
    },
    Loosed {
        shot: Id<ShotDef>,
        at: Point,
    },
    ShotEnded {
        shot: Id<ShotDef>,
        at: Point,
    },
    Dashed {
        actor: u32,
        from: Point,
        to: Point,
    },
    Crashed {
        actor: u32,
    },
    Hurt {
        actor: u32,
        at: Point,
        amount: i32,
        kind: HurtKind,
        /// Of the charm, gear, status or ally that dealt it.
        school: Option<Id<SchoolDef>>,
        /// The candle is out, and this is the dark's doing.
        is_dark: bool,
    },
    Healed {
        actor: u32,
        at: Point,
        amount: i32,
    },
    Blocked {
        actor: u32,
        at: Point,
    },
    Dodged,
    Inflicted {
        actor: u32,
        status: Id<StatusDef>,
    },
    /// One of the hero's charms has gone off; or with none, some other trigger.
    Triggered {
        charm: Option<Id<CharmDef>>,
        school: Option<Id<SchoolDef>>,
    },
    Died {
        actor: u32,
        monster: Id<MonsterDef>,
        at: Point,
        is_boss: bool,
    },
    AbilityUsed,
    AbilityReady,
    Overheated,
    Drank,
    Refilled,
    Used {
        consumable: Id<ConsumableDef>,
    },
    Dropped {
        pickup: u32,
        from: Point,
    },
    /// `pickup` is gone from the floor; `loot` is now the hero's.
    Took {
        pickup: u32,
        loot: Loot,
    },
    Equipped,
    Salvaged {
        into: Stack,
    },
    LevelGained {
        level: u8,
    },
    OfferOpened,
    CharmTaken {
        charm: Id<CharmDef>,
        rank: u8,
    },
    Blessed {
        blessing: Id<BlessingDef>,
    },
    PageFound {
        page: Id<PageDef>,
    },
    Ended {
        outcome: Outcome,
    },
    /// The hero has come up to a prop that offers choices.
    ChoicesReached {
        prop: Id<PropDef>,
        cell: Cell,
    },
    Chose {
        choice: Id<ChoiceDef>,
    },
    /// A foe has been driven into a wall.
    Slammed {
        actor: u32,
        at: Point,
    },
    /// A chain or a status goes from one place to a foe.
    Jumped {
        from: Point,
        to: Point,
        school: Option<Id<SchoolDef>>,
    },
    /// The hero has stepped on one of their own zones, or an effect has used it up.
    ZoneUsed {
        zone: Id<ZoneDef>,
        at: Point,
    },
    /// A counter now holds `count`.
    Stored {
        keyword: Id<KeywordDef>,
        count: u8,
    },
    Spent {
        keyword: Id<KeywordDef>,
        count: u8,
    },
    WaxGained {
        tenths: u32,
    },
    WaxSpent {
        tenths: u32,
    },
    CandleLow,
    CandleOut,
    OfferSkipped,
    EncounterMet {
        encounter: Id<EncounterDef>,
    },
    /// A prop that acts is set off, or used up by a monster or an omen.
    PropStruck {
        prop: Id<PropDef>,
        cell: Cell,
    },
    PropRearmed {
        prop: Id<PropDef>,
        cell: Cell,
    },
    /// A monster has come up somewhere else.
    Surfaced {
        actor: u32,
        at: Point,
    },
    Grew {
        actor: u32,
    },
    /// In seconds.
    WaxStolen {
        actor: u32,
        wax: u32,
    },
    /// A thief has got away with so many seconds of wax. Its `Died` follows.
    Escaped {
        actor: u32,
        wax: u32,
    },
}

impl RunEvent {
    /// What the run's last command, or its start, caused.
    pub fn latest(run: &run::Run) -> Vec<Self> {
        run.events().iter().map(|&event| Self::of(run.content(), run.view().class(), event)).collect()
    }

    /// For an event whose place is just where its actor stands.
    pub fn place_of_actor_mut(&mut self) -> Option<(u32, &mut Point)> {
        match self {
            Self::Hurt { actor, at, .. } | Self::Healed { actor, at, .. } | Self::Blocked { actor, at } => {
                Some((*actor, at))
            }
            _ => None,
        }
    }

    fn of(content: &Content, class: Id<ClassDef>, event: Event) -> Self {
        match event {
            Event::FloorEntered { depth } => Self::FloorEntered { depth },
            Event::RoomEntered { .. } => Self::RoomEntered,
            Event::Sealed => Self::Sealed,
            Event::WaveCalled => Self::WaveCalled,
            Event::PropRefused { prop, cell, is_flask_full } => {
                Self::PropRefused { prop, cell, is_flask_full }
            }
            Event::RoomCleared => Self::RoomCleared,
            Event::Unsealed => Self::Unsealed,
            Event::PassageFound { cell } => Self::PassageFound { cell },
            Event::GateOpened { cell } => Self::GateOpened { cell },
            Event::Revealed => Self::Revealed,
            Event::StairsReached => Self::StairsReached,
            Event::PropUsed { prop, cell } => Self::PropUsed { prop, cell },
            Event::TrapSprung { trap, cell } => Self::TrapSprung { trap, cell },
            Event::Rose { actor, monster, boss } => Self::Rose { actor: actor.0, monster, is_boss: boss },
            Event::Enraged { actor } => Self::Enraged { actor: actor.0 },
            Event::WoundUp { actor, attack } => Self::WoundUp { actor: actor.0, attack },
            Event::Struck { actor, attack, direction } => {
                let is_fatal = content[attack].then.iter().any(|effect| effect.traits().kills_owner);
                Self::Struck { actor: actor.0, attack, direction: Point::toward(direction), is_fatal }
            }
            Event::Telegraphed { attack, side } => Self::Telegraphed { attack, side: side.into() },
            Event::Landed { attack, area, side } => {
                Self::Landed { attack, area: area.into(), side: side.into() }
            }
            Event::Touched { attack, at, direction } => {
                Self::Touched { attack, at: Point::at(at), direction: Point::toward(direction) }
            }
            Event::Loosed { shot, at } => Self::Loosed { shot, at: Point::at(at) },
            Event::ShotEnded { shot, at } => Self::ShotEnded { shot, at: Point::at(at) },
            Event::Dashed { actor, from, to } => {
                Self::Dashed { actor: actor.0, from: Point::at(from), to: Point::at(to) }
            }
            Event::Crashed { actor } => Self::Crashed { actor: actor.0 },
            Event::Hurt { actor, at, amount, kind, by } => {
                let (school, is_dark) = (by.school(content), matches!(by, run::Blame::Dark(_)));
                Self::Hurt { actor: actor.0, at: Point::at(at), amount, kind: kind.into(), school, is_dark }
            }
            Event::ChoicesReached { prop, cell } => Self::ChoicesReached { prop, cell },
            Event::Chose { choice } => Self::Chose { choice },
            Event::Slammed { actor, at } => Self::Slammed { actor: actor.0, at: Point::at(at) },
            Event::Jumped { from, to, by } => {
                Self::Jumped { from: Point::at(from), to: Point::at(to), school: by.school(content) }
            }
            Event::ZoneUsed { zone, at } => Self::ZoneUsed { zone, at: Point::at(at) },
            Event::Stored { keyword, count } => Self::Stored { keyword, count },
            Event::Spent { keyword, count } => Self::Spent { keyword, count },
            Event::WaxGained { wax } => Self::WaxGained { tenths: wax * 10 / TICKS_PER_SECOND },
            Event::WaxSpent { wax } => Self::WaxSpent { tenths: wax * 10 / TICKS_PER_SECOND },
            Event::EncounterMet { encounter } => Self::EncounterMet { encounter },
            Event::PropStruck { prop, cell } => Self::PropStruck { prop, cell },
            Event::PropRearmed { prop, cell } => Self::PropRearmed { prop, cell },
            Event::Surfaced { actor, at } => Self::Surfaced { actor: actor.0, at: Point::at(at) },
            Event::Grew { actor } => Self::Grew { actor: actor.0 },
            Event::WaxStolen { actor, wax } => Self::WaxStolen { actor: actor.0, wax: seconds(wax) },
            Event::Escaped { actor, wax } => Self::Escaped { actor: actor.0, wax: seconds(wax) },
            Event::CandleLow => Self::CandleLow,
            Event::CandleOut => Self::CandleOut,
            Event::OfferSkipped => Self::OfferSkipped,
            Event::Healed { actor, at, amount } => Self::Healed { actor: actor.0, at: Point::at(at), amount },
            Event::Blocked { actor, at } => Self::Blocked { actor: actor.0, at: Point::at(at) },
            Event::Dodged => Self::Dodged,
            Event::Inflicted { actor, status } => Self::Inflicted { actor: actor.0, status: status.id() },
            Event::Triggered { by } => {
                let charm = [CharmDef::KEY, MasteryDef::KEY].contains(&by.kind).then(|| Id::new(by.id));
                Self::Triggered { charm, school: charm.and_then(|charm: Id<CharmDef>| content[charm].school) }
            }
            Event::Died { actor, monster, at, boss } => {
                Self::Died { actor: actor.0, monster, at: Point::at(at), is_boss: boss }
            }
            Event::AbilityUsed => Self::AbilityUsed,
            Event::AbilityReady => Self::AbilityReady,
            Event::Overheated => Self::Overheated,
            Event::Drank => Self::Drank,
            Event::Refilled => Self::Refilled,
            Event::Used { consumable } => Self::Used { consumable },
            Event::Dropped { pickup, from } => Self::Dropped { pickup: pickup.0, from: Point::at(from) },
            Event::Took { pickup, loot } => {
                Self::Took { pickup: pickup.0, loot: Loot::of(content, class, loot) }
            }
            Event::Equipped { .. } => Self::Equipped,
            Event::Salvaged { into } => Self::Salvaged { into: into.into() },
            Event::LevelGained { level } => Self::LevelGained { level },
            Event::OfferOpened => Self::OfferOpened,
            Event::CharmTaken { charm, rank } => Self::CharmTaken { charm, rank },
            Event::Blessed { blessing } => Self::Blessed { blessing },
            Event::PageFound { page } => Self::PageFound { page },
            Event::Ended { ending } => Self::Ended { outcome: ending.into() },
        }
    }
}
