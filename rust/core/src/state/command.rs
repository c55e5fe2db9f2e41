//! The one door into a run, for thumbs, bots and replays alike.

use serde::{Deserialize, Serialize};

use crate::geom::{UNIT, Vec2};

/// Where the stick points. Each axis runs from -[`Steer::FULL`] to [`Steer::FULL`]; more is full speed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steer(pub i8, pub i8);

impl Steer {
    pub const FULL: i32 = 100;
    pub const STAND: Self = Self(0, 0);

    /// Full speed along `offset`.
    pub fn along(offset: Vec2) -> Self {
        let tilt = offset.scaled(Self::FULL + 2, offset.length().max(1));
        Self(tilt.x.clamp(-127, 127) as i8, tilt.y.clamp(-127, 127) as i8)
    }

    /// No longer than [`UNIT`].
    pub fn tilt(self) -> Vec2 {
        let tilt = Vec2::new(self.0.into(), self.1.into()).scaled(UNIT, Self::FULL);
        if tilt.within(Vec2::ZERO, UNIT) { tilt } else { tilt.direction().unwrap_or_default() }
    }
}

/// Only `Step` takes time. Items are named by tag, and may be in the bag or underfoot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// One tick.
    Step(Steer),
    Ability,
    Flask,
    Use(u32),
    /// Puts this kind of consumable on the quick button.
    Quick(u32),
    /// What it replaces goes where it was.
    Equip(u32),
    Unequip(u32),
    Drop(u32),
    Salvage(u32),
    /// Puts this down, with the rest of its stack if the bag is full, and takes what is underfoot.
    Swap(u32),
    /// By its place in the offer.
    Charm(u8),
    /// By its place on the Look ahead sheet.
    Descend(u8),
    ClimbOut,
    Abandon,
    /// Takes the charm at this place in the offer, in the stead of the one in that slot.
    Replace(u8, u8),
    /// Takes nothing from the offer, for wax.
    Skip,
    /// Pays wax for another offer.
    Redraw,
    /// By its place among the choices of the prop that the hero is touching.
    Choose(u8),
    /// Picks out the foe with this uid as the target. The hero's own leaves the choice to the hero again.
    Target(u32),
}

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the run is over")]
    Over,
    #[error("a charm must be chosen first")]
    ChoiceOpen,
    #[error("there is no such choice")]
    NoSuchChoice,
    #[error("the hero is in the middle of something")]
    Busy,
    #[error("the hero is stunned")]
    Stunned,
    #[error("the ability is not charged")]
    NotCharged,
    #[error("the flask is empty")]
    FlaskEmpty,
    #[error("the hero is unhurt")]
    Unhurt,
    #[error("there is no such item within reach")]
    NoSuchItem,
    #[error("that cannot be done with this item")]
    WrongItem,
    #[error("that weapon is for another class")]
    OtherClass,
    #[error("gear from the Haven cannot be left behind")]
    Brought,
    #[error("the bag is full")]
    BagFull,
    #[error("the hero is not at the stairs")]
    NotAtStairs,
    #[error("there is no climbing out from this floor")]
    NoWayOut,
    #[error("every slot is full, so another charm must make way")]
    SlotsFull,
    #[error("there is too little wax")]
    LacksWax,
    #[error("there is too little health")]
    LacksHealth,
    #[error("there is too little coin")]
    LacksCoin,
    #[error("the flask is full")]
    FlaskFull,
    #[error("that would do nothing now")]
    NotNow,
    #[error("there is no such foe in sight")]
    NoSuchFoe,
    #[error("that has been sold")]
    Sold,
}
