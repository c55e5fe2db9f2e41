//! What a player has paid for, and why they are turned away.

use serde::{Deserialize, Serialize};

use crate::{content::*, id::Id};

/// What has been paid for. It decides what may be started, and is no part of a run or a profile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entitlement {
    Demo,
    Full,
}

impl Entitlement {
    pub fn covers(self, in_demo: bool) -> Result<(), Denial> {
        if in_demo || self == Self::Full { Ok(()) } else { Err(Denial::NeedsUnlock) }
    }

    pub fn allows_world(self, content: &Content, world: Id<WorldDef>) -> Result<(), Denial> {
        self.covers(content.get(world).ok_or(Denial::Unknown)?.demo)
    }

    pub fn allows_class(self, content: &Content, class: Id<ClassDef>) -> Result<(), Denial> {
        self.covers(content.get(class).ok_or(Denial::Unknown)?.demo)
    }
}

/// Why the Haven said no. A denied deal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Denial {
    #[error("there is no such thing here")]
    Unknown,
    #[error("that is part of the full game")]
    NeedsUnlock,
    #[error("the world before it has not been won")]
    WorldShut,
    #[error("there is not enough coin")]
    LacksCoin,
    #[error("there are not enough materials")]
    LacksMaterials,
    #[error("the smith does not have that plan")]
    LacksPlan,
    #[error("another trait must be learnt first")]
    LacksTrait,
    #[error("that is already had, or can go no higher")]
    Complete,
    #[error("that weapon is for another class")]
    OtherClass,
    #[error("vows open with a first win")]
    VowsShut,
    #[error("the class has not won the rung below")]
    RungShut,
    #[error("that has not been unlocked")]
    Locked,
    #[error("whoever would do that has not been rescued")]
    NotHome,
    #[error("another part must be built first")]
    LacksWork,
    #[error("the odds are not high enough for that")]
    LacksOdds,
    #[error("too few schools would be left to draw")]
    TooFewSchools,
    #[error("a keepsake is held already")]
    HasKeepsake,
}
