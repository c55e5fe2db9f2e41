//! What the thumb may ask of a run, and why the game may say no to anything.

use hollowdeep_core::{
    haven::Denial,
    run::{self, Command, Steer},
};

use crate::wire::{Point, Wire};

/// What the player does in a run. Only `Step` takes time. An item's tag is on its card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum RunCommand {
    /// One tick. Each axis of the stick runs from -100 to 100.
    Step {
        x: i8,
        y: i8,
    },
    Ability,
    Flask,
    Use {
        tag: u32,
    },
    /// Puts this kind of consumable on the quick button.
    Quick {
        tag: u32,
    },
    Equip {
        tag: u32,
    },
    Unequip {
        tag: u32,
    },
    Drop {
        tag: u32,
    },
    Salvage {
        tag: u32,
    },
    /// Puts this down and takes what is underfoot.
    Swap {
        tag: u32,
    },
    /// By its place in the offer.
    Charm {
        place: u8,
    },
    /// By its place on the Look ahead sheet.
    Descend {
        place: u8,
    },
    ClimbOut,
    Abandon,
    /// Takes the charm at `place` in the offer, in the stead of the one in `slot`.
    Replace {
        place: u8,
        slot: u8,
    },
    /// Takes nothing from the offer, for wax.
    Skip,
    /// Pays wax for another offer.
    Redraw,
    /// By its place in the bargain at hand.
    Choose {
        place: u8,
    },
    /// Picks out a foe as the target. The hero's own uid leaves the choice to the hero again.
    Target {
        uid: u32,
    },
}

impl RunCommand {
    /// Length 1, or more, is full speed.
    pub fn step(tilt: Point) -> Self {
        let length = tilt.0.hypot(tilt.1).max(1.0);
        let axis = |share: f32| (share / length * Steer::FULL as f32).round() as i8;
        Self::Step { x: axis(tilt.0), y: axis(tilt.1) }
    }
}

impl From<RunCommand> for Command {
    fn from(command: RunCommand) -> Self {
        match command {
            RunCommand::Step { x, y } => Self::Step(Steer(x, y)),
            RunCommand::Ability => Self::Ability,
            RunCommand::Flask => Self::Flask,
            RunCommand::Use { tag } => Self::Use(tag),
            RunCommand::Quick { tag } => Self::Quick(tag),
            RunCommand::Equip { tag } => Self::Equip(tag),
            RunCommand::Unequip { tag } => Self::Unequip(tag),
            RunCommand::Drop { tag } => Self::Drop(tag),
            RunCommand::Salvage { tag } => Self::Salvage(tag),
            RunCommand::Swap { tag } => Self::Swap(tag),
            RunCommand::Charm { place } => Self::Charm(place),
            RunCommand::Descend { place } => Self::Descend(place),
            RunCommand::ClimbOut => Self::ClimbOut,
            RunCommand::Abandon => Self::Abandon,
            RunCommand::Replace { place, slot } => Self::Replace(place, slot),
            RunCommand::Skip => Self::Skip,
            RunCommand::Redraw => Self::Redraw,
            RunCommand::Choose { place } => Self::Choose(place),
            RunCommand::Target { uid } => Self::Target(uid),
        }
    }
}

impl From<Command> for RunCommand {
    fn from(command: Command) -> Self {
        match command {
            Command::Step(Steer(x, y)) => Self::Step { x, y },
            Command::Ability => Self::Ability,
            Command::Flask => Self::Flask,
            Command::Use(tag) => Self::Use { tag },
            Command::Quick(tag) => Self::Quick { tag },
            Command::Equip(tag) => Self::Equip { tag },
            Command::Unequip(tag) => Self::Unequip { tag },
            Command::Drop(tag) => Self::Drop { tag },
            Command::Salvage(tag) => Self::Salvage { tag },
            Command::Swap(tag) => Self::Swap { tag },
            Command::Charm(place) => Self::Charm { place },
            Command::Descend(place) => Self::Descend { place },
            Command::ClimbOut => Self::ClimbOut,
            Command::Abandon => Self::Abandon,
            Command::Replace(place, slot) => Self::Replace { place, slot },
            Command::Skip => Self::Skip,
            Command::Redraw => Self::Redraw,
            Command::Choose(place) => Self::Choose { place },
            Command::Target(uid) => Self::Target { uid },
        }
    }
}

/// Why a command, a deal or a start was turned down. Nothing has changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub enum Refusal {
    Over,
    ChoiceOpen,
    NoSuchChoice,
    Busy,
    Stunned,
    NotCharged,
    FlaskEmpty,
    Unhurt,
    NoSuchItem,
    WrongItem,
    OtherClass,
    Brought,
    BagFull,
    NotAtStairs,
    NoWayOut,
    SlotsFull,
    LacksWax,
    LacksHealth,
    FlaskFull,
    NotNow,
    NoSuchFoe,
    RunLive,
    Unknown,
    Sold,
    NeedsUnlock,
    WorldShut,
    VowsShut,
    LacksCoin,
    LacksMaterials,
    LacksPlan,
    LacksTrait,
    Complete,
    RungShut,
    Locked,
    NotHome,
    LacksWork,
    LacksOdds,
    TooFewSchools,
    HasKeepsake,
    /// The call itself failed.
    Failed,
}

impl Refusal {
    pub fn of<T>(result: Result<T, impl Into<Self>>) -> Option<Self> {
        result.err().map(Into::into)
    }
}

impl From<run::Refusal> for Refusal {
    fn from(refusal: run::Refusal) -> Self {
        match refusal {
            run::Refusal::Over => Self::Over,
            run::Refusal::ChoiceOpen => Self::ChoiceOpen,
            run::Refusal::NoSuchChoice => Self::NoSuchChoice,
            run::Refusal::Busy => Self::Busy,
            run::Refusal::Stunned => Self::Stunned,
            run::Refusal::NotCharged => Self::NotCharged,
            run::Refusal::FlaskEmpty => Self::FlaskEmpty,
            run::Refusal::Unhurt => Self::Unhurt,
            run::Refusal::NoSuchItem => Self::NoSuchItem,
            run::Refusal::WrongItem => Self::WrongItem,
            run::Refusal::OtherClass => Self::OtherClass,
            run::Refusal::Brought => Self::Brought,
            run::Refusal::BagFull => Self::BagFull,
            run::Refusal::NotAtStairs => Self::NotAtStairs,
            run::Refusal::NoWayOut => Self::NoWayOut,
            run::Refusal::SlotsFull => Self::SlotsFull,
            run::Refusal::LacksWax => Self::LacksWax,
            run::Refusal::LacksHealth => Self::LacksHealth,
            run::Refusal::FlaskFull => Self::FlaskFull,
            run::Refusal::NotNow => Self::NotNow,
            run::Refusal::NoSuchFoe => Self::NoSuchFoe,
            run::Refusal::LacksCoin => Self::LacksCoin,
            run::Refusal::Sold => Self::Sold,
        }
    }
}

impl From<Denial> for Refusal {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::Unknown => Self::Unknown,
            Denial::NeedsUnlock => Self::NeedsUnlock,
            Denial::WorldShut => Self::WorldShut,
            Denial::LacksCoin => Self::LacksCoin,
            Denial::LacksMaterials => Self::LacksMaterials,
            Denial::LacksPlan => Self::LacksPlan,
            Denial::LacksTrait => Self::LacksTrait,
            Denial::Complete => Self::Complete,
            Denial::OtherClass => Self::OtherClass,
            Denial::VowsShut => Self::VowsShut,
            Denial::RungShut => Self::RungShut,
            Denial::Locked => Self::Locked,
            Denial::NotHome => Self::NotHome,
            Denial::LacksWork => Self::LacksWork,
            Denial::LacksOdds => Self::LacksOdds,
            Denial::TooFewSchools => Self::TooFewSchools,
            Denial::HasKeepsake => Self::HasKeepsake,
        }
    }
}
