//! A body in play: the hero, a monster or an ally.

use serde::{Deserialize, Serialize};

use super::Blame;
use crate::{
    content::*,
    geom::{Cell, Vec2},
    id::Id,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Uid(pub u32);

impl Uid {
    pub const HERO: Self = Self(0);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Hero,
    Monster,
    /// Traps, terrain and omens: a foe of both.
    Wild,
}

/// Who is behind an effect. It outlives its actor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct EffectSource {
    pub actor: Option<Uid>,
    pub side: Side,
    /// Percent of the written damage. The hero's own is worked out as each blow lands.
    pub power: i32,
    pub blame: Blame,
    /// Of the charm that is to blame, and otherwise 1.
    pub rank: u8,
    /// How many triggers it came through, each set off by the one before.
    pub depth: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doing {
    Asleep,
    /// Unseen and untouchable, in ambush.
    Lurking,
    Rising {
        until: u32,
    },
    Ready,
    /// `attack` is its place in the monster's list.
    Windup {
        attack: u8,
        began: u32,
        lands: u32,
    },
    Recovering {
        until: u32,
    },
    /// Of a wave that has been called: only a mark on the ground, until it rises.
    Coming {
        until: u32,
    },
}

/// A move that is not a walk: a dash, a charge, a push or a pull.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shove {
    pub step: Vec2,
    pub ticks: u8,
    /// It is a charge that ends against a wall.
    pub crashes: bool,
    /// It is a push by the hero's side that ends against a wall, from this deep in a chain of triggers.
    pub slams: Option<u8>,
}

/// What an actor is, besides the hero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    pub def: Id<MonsterDef>,
    pub elite: Option<Id<EliteDef>>,
    /// The room that is not cleared while it lives.
    pub room: Option<u8>,
    /// With the room, it keys its loot. A summoned monster has none.
    pub slot: Option<u16>,
    /// Set by its death.
    pub sets: Option<Id<Flag>>,
    pub fades_at: Option<u32>,
    pub enraged: bool,
    /// For each attack, the tick from which it may be used.
    pub ready_at: [u32; MOST_ATTACKS],
    /// Percent of its usual damage.
    pub power: i32,
    /// Ticks of the hero's wax that it holds.
    pub stolen: u32,
    pub growth: u8,
    /// It has its veteran's moves. A boss has them in its third phase.
    pub is_veteran: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actor {
    pub uid: Uid,
    pub side: Side,
    /// Between its feet.
    pub at: Vec2,
    pub facing: Vec2,
    /// The direction that a monster has chosen to walk in, or zero.
    pub heading: Vec2,
    /// How far it walked in the last tick.
    pub stride: Vec2,
    /// The tick after its last step.
    pub walked_at: u32,
    pub shove: Shove,
    pub health: i32,
    pub full_health: i32,
    pub shield: i32,
    /// For each [`Status`], the tick at which it ends, or 0.
    #[serde(serialize_with = "named_set::store_numbers::<Status, _>")]
    #[serde(deserialize_with = "named_set::load_numbers::<Status, _, _>")]
    pub statuses: [u32; Status::ALL.len()],
    pub doing: Doing,
    pub target: Option<Uid>,
    /// The cell whose terrain and shelter it has taken on.
    pub cell: Cell,
    pub terrain: Option<Terrain>,
    pub sheltered: bool,
    pub monster: Option<Monster>,
    /// For each [`Status`] that it has, its stacks after the first.
    #[serde(serialize_with = "named_set::store_numbers::<Status, _>")]
    #[serde(deserialize_with = "named_set::load_numbers::<Status, _, _>")]
    pub extra_stacks: [u32; Status::ALL.len()],
    #[serde(skip)]
    pub derived: Derived,
}

/// Worked out from the stored fields and content whenever either changes, to keep look-ups out of a tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Derived {
    pub stats: Stats,
    /// Distance walked in a tick.
    pub pace: i32,
    pub radius: i32,
    /// Half its drawn size.
    pub space: i32,
    /// The range of its shortest attack.
    pub arm: i32,
    /// It walks up to its foe, and so must take its turn.
    pub closes_in: bool,
    /// A bit for each [`Status`] that it has.
    pub statuses: u32,
    /// Those that its triggers wait for.
    pub moments: MomentSet,
    pub has_edges: bool,
    pub is_boss: bool,
    pub flies: bool,
    /// It cannot be pushed or pulled.
    pub is_fixed: bool,
    /// It resists or fears a school.
    pub has_affinities: bool,
    /// It caps its wounds, or shrugs off light blows.
    pub is_tough: bool,
    /// How far it can turn in a tick, if that is limited.
    pub turn: Option<i32>,
}

impl Monster {
    pub fn new(def: Id<MonsterDef>, room: Option<u8>) -> Self {
        Self {
            def,
            elite: None,
            room,
            slot: None,
            sets: None,
            fades_at: None,
            enraged: false,
            ready_at: [0; MOST_ATTACKS],
            power: 100,
            stolen: 0,
            growth: 0,
            is_veteran: false,
        }
    }

    /// In the order of `ready_at`.
    #[inline]
    pub fn attacks<'c>(&self, content: &'c Content) -> impl Iterator<Item = Id<AttackDef>> + use<'c> {
        let learnt = if self.is_veteran { &content[self.def.veteran()].attacks[..] } else { &[] };
        content[self.def].attacks.iter().chain(learnt).copied()
    }

    /// The one that a wind-up names by its place.
    pub fn attack(&self, content: &Content, place: u8) -> Option<Id<AttackDef>> {
        self.attacks(content).nth(place.into())
    }
}

impl Actor {
    pub fn new(uid: Uid, side: Side, at: Vec2, monster: Option<Monster>) -> Self {
        Self {
            uid,
            side,
            at,
            facing: Vec2::RIGHT,
            heading: Vec2::ZERO,
            stride: Vec2::ZERO,
            walked_at: 0,
            shove: Shove::default(),
            health: 1,
            full_health: 1,
            shield: 0,
            statuses: [0; Status::ALL.len()],
            doing: Doing::Ready,
            target: None,
            cell: at.cell(),
            terrain: None,
            sheltered: false,
            monster,
            extra_stacks: [0; Status::ALL.len()],
            derived: Derived::default(),
        }
    }

    pub fn has(&self, status: Status) -> bool {
        self.derived.statuses & 1 << status as u32 != 0
    }

    pub fn stacks(&self, status: Status) -> u32 {
        u32::from(self.has(status)) + self.extra_stacks[status as usize]
    }

    /// Alive, and neither hidden in ambush nor yet to come.
    pub fn can_be_hit(&self) -> bool {
        self.health > 0 && !matches!(self.doing, Doing::Lurking | Doing::Coming { .. })
    }

    pub fn is_awake_foe(&self) -> bool {
        self.side == Side::Monster && self.can_be_hit() && self.doing != Doing::Asleep
    }

    pub fn is_below(&self, share: Share) -> bool {
        i64::from(self.health) * 100 < i64::from(self.full_health) * i64::from(share.0)
    }
}

/// Where a perk comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PerkId {
    Class(Id<ClassDef>),
    Gear(Id<GearDef>),
    Affix(Id<AffixDef>),
    Charm(Id<CharmDef>),
    Blessing(Id<BlessingDef>),
    Trait(Id<TraitDef>),
    Monster(Id<MonsterDef>),
    Elite(Id<EliteDef>),
    OmenOnHero(Id<OmenDef>),
    OmenOnMonsters(Id<OmenDef>),
    VowOnHero(Id<VowDef>),
    VowOnMonsters(Id<VowDef>),
    /// The third rank of this charm.
    Mastery(Id<CharmDef>),
    Calling(Id<CallingDef>),
    Veteran(Id<VeteranDef>),
}

impl PerkId {
    pub fn perk(self, content: &Content) -> &Perk {
        match self {
            Self::Class(id) => &content[id].perk,
            Self::Gear(id) => &content[id].perk,
            Self::Affix(id) => &content[id].perk,
            Self::Charm(id) => &content[id].perk,
            Self::Mastery(id) => &content[id.mastery()].perk,
            Self::Blessing(id) => &content[id].perk,
            Self::Trait(id) => &content[id].perk,
            Self::Monster(id) => &content[id].perk,
            Self::Elite(id) => &content[id].perk,
            Self::Calling(id) => &content[id].perk,
            Self::Veteran(id) => &content[id].perk,
            Self::OmenOnHero(id) => &content[id].hero,
            Self::OmenOnMonsters(id) => &content[id].monsters,
            Self::VowOnHero(id) => &content[id].hero,
            Self::VowOnMonsters(id) => &content[id].monsters,
        }
    }

    /// What its damage is credited to, if not to its holder.
    pub fn blame(self) -> Option<Blame> {
        match self {
            Self::Charm(id) | Self::Mastery(id) => Some(Blame::Charm(id)),
            Self::Gear(id) => Some(Blame::Gear(id)),
            _ => None,
        }
    }

    pub fn key(self) -> Key {
        match self {
            Self::Class(id) => id.into(),
            Self::Gear(id) => id.into(),
            Self::Affix(id) => id.into(),
            Self::Charm(id) => id.into(),
            Self::Mastery(id) => id.mastery().into(),
            Self::Blessing(id) => id.into(),
            Self::Trait(id) => id.into(),
            Self::Monster(id) => id.into(),
            Self::Elite(id) => id.into(),
            Self::Calling(id) => id.into(),
            Self::Veteran(id) => id.into(),
            Self::OmenOnHero(id) | Self::OmenOnMonsters(id) => id.into(),
            Self::VowOnHero(id) | Self::VowOnMonsters(id) => id.into(),
        }
    }
}
