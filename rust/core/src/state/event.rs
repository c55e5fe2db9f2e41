//! What happened, for whoever animates, sounds or counts it. No outcome depends on events, but a run's
//! deeds are counted from them, and deeds are stored and hashed.

use serde::Serialize;

use super::{Blame, Ending, Side, Uid};
use crate::{
    content::*,
    geom::{Area, Cell, Vec2},
    id::Id,
    item::Loot,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum Event {
    FloorEntered {
        depth: u8,
    },
    RoomEntered {
        room: Id<RoomDef>,
    },
    EncounterMet {
        encounter: Id<EncounterDef>,
    },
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
    /// A prop that acts is set off, or used up by an effect.
    PropStruck {
        prop: Id<PropDef>,
        cell: Cell,
    },
    PropRearmed {
        prop: Id<PropDef>,
        cell: Cell,
    },
    /// The hero has come up to a prop that will do nothing yet.
    PropRefused {
        prop: Id<PropDef>,
        cell: Cell,
        is_flask_full: bool,
    },
    /// The hero has come up to a prop that offers choices.
    ChoicesReached {
        prop: Id<PropDef>,
        cell: Cell,
    },
    Chose {
        choice: Id<ChoiceDef>,
    },
    TrapSprung {
        trap: Id<TrapDef>,
        cell: Cell,
    },

    /// A monster woke, rose from ambush or was summoned.
    Rose {
        actor: Uid,
        monster: Id<MonsterDef>,
        boss: bool,
    },
    Enraged {
        actor: Uid,
    },
    WoundUp {
        actor: Uid,
        attack: Id<AttackDef>,
    },
    /// An actor's blow is released, toward `direction`.
    Struck {
        actor: Uid,
        attack: Id<AttackDef>,
        direction: Vec2,
    },
    /// An attack's shapes appear on the ground, and begin to fill.
    Telegraphed {
        attack: Id<AttackDef>,
        side: Side,
    },
    /// A shape lands. Of a charge, it is the ground that it sets off from.
    Landed {
        attack: Id<AttackDef>,
        area: Area,
        side: Side,
    },
    /// An attack with no shape reaches its target, or a charge runs into someone.
    Touched {
        attack: Id<AttackDef>,
        at: Vec2,
        direction: Vec2,
    },
    Loosed {
        shot: Id<ShotDef>,
        at: Vec2,
    },
    ShotEnded {
        shot: Id<ShotDef>,
        at: Vec2,
    },
    Dashed {
        actor: Uid,
        from: Vec2,
        to: Vec2,
    },
    /// A monster has come up somewhere else.
    Surfaced {
        actor: Uid,
        at: Vec2,
    },
    Grew {
        actor: Uid,
    },
    Crashed {
        actor: Uid,
    },
    /// A foe has been driven into a wall.
    Slammed {
        actor: Uid,
        at: Vec2,
    },
    /// A chain or a status goes from one foe to another.
    Jumped {
        from: Vec2,
        to: Vec2,
        by: Blame,
    },
    /// The hero has stepped on one of their own zones, or an effect has used it up.
    ZoneUsed {
        zone: Id<ZoneDef>,
        at: Vec2,
    },
    Stored {
        keyword: Id<KeywordDef>,
        count: u8,
    },
    Spent {
        keyword: Id<KeywordDef>,
        count: u8,
    },
    Hurt {
        actor: Uid,
        at: Vec2,
        amount: i32,
        kind: HurtKind,
        by: Blame,
    },
    Healed {
        actor: Uid,
        at: Vec2,
        amount: i32,
    },
    Blocked {
        actor: Uid,
        at: Vec2,
    },
    Dodged,
    Inflicted {
        actor: Uid,
        status: Status,
    },
    Triggered {
        by: Key,
    },
    Died {
        actor: Uid,
        monster: Id<MonsterDef>,
        at: Vec2,
        boss: bool,
    },

    AbilityUsed,
    AbilityReady,
    Overheated,
    Drank,
    Refilled,
    /// In ticks.
    WaxGained {
        wax: u32,
    },
    WaxSpent {
        wax: u32,
    },
    WaxStolen {
        actor: Uid,
        wax: u32,
    },
    /// A thief has got away with so much. It is followed by its `Died`.
    Escaped {
        actor: Uid,
        wax: u32,
    },
    CandleLow,
    CandleOut,
    Used {
        consumable: Id<ConsumableDef>,
    },
    Dropped {
        pickup: Uid,
        from: Vec2,
    },
    /// `pickup` is gone from the floor; `loot` is now the hero's.
    Took {
        pickup: Uid,
        loot: Loot,
    },
    Equipped {
        tag: u32,
    },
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
    OfferSkipped,
    Blessed {
        blessing: Id<BlessingDef>,
    },
    PageFound {
        page: Id<PageDef>,
    },
    Ended {
        ending: Ending,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum HurtKind {
    Blow,
    Critical,
    /// Mostly turned by a monster's front guard or hide.
    Glancing,
    /// From a status, or from one's own hand.
    Wear,
}
