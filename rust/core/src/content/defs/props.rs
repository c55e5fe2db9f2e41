//! What stands on the floor: props and traps.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

/// A floor keeps a bit for each of a prop's choices.
pub const MOST_CHOICES: usize = 32;

content_types! {
    /// A prop that may hold a reward.
    #[derive(Copy)]
    pub struct Feature {
        /// What stands there.
        pub prop: Id<PropDef>,
        /// Given on touch, besides the prop's own effects.
        pub gives: Option<Id<RewardDef>>,
    }

    /// Something that stands on the floor: a chest, a shrine, a lever, a keg or an event.
    pub struct PropDef {
        /// It blocks bodies, but not sight or shots, and cannot be used by a touch.
        #[serde(default)]
        pub solid: bool,
        /// It is not solid, but a touch does nothing to it. It is there for `from_each`.
        #[serde(default)]
        pub inert: bool,
        /// It is used only if these hold for the hero.
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
        /// With these, a touch only shows them, and the prop is used when one is taken.
        #[serde(default)]
        #[schemars(length(max = MOST_CHOICES))]
        pub choices: Vec<Id<ChoiceDef>>,
        /// It has only so many of its choices, drawn afresh for each floor.
        #[schemars(extend("maximum" = 5))]
        pub stocks: Option<Several>,
        /// Each of its choices can be taken once, and it is spent only when all have been.
        #[serde(default)]
        pub sells: bool,
        /// Run on the hero, once, on touch.
        #[serde(rename = "do", default)]
        pub effects: Vec<Effect>,
        /// With this it acts: a blow or a bump sets it off, and spends it.
        pub struck: Option<Reaction>,
        /// Once it is spent, it is no longer solid.
        #[serde(default)]
        pub breaks: bool,
        /// Once it has been set off or used by `from_each`, it is ready again after this long.
        pub rearms: Option<Period>,
    }

    /// How a prop acts.
    pub struct Reaction {
        /// What sets it off. If left out, anything. Only a solid prop feels blows.
        #[serde(default = "any_jolt")]
        #[schemars(length(min = 1))]
        pub by: Vec<Jolt>,
        /// It acts only while a foe is awake and in sight.
        #[serde(default)]
        pub in_a_fight: bool,
        /// Run at the prop, pointing away from what set it off. It belongs to no side, and hits both.
        #[serde(rename = "do", default)]
        pub effects: Vec<Effect>,
    }

    /// What can set a prop off.
    #[derive(Copy)]
    pub enum Jolt {
        /// The hero walks into it, or onto it.
        Touch,
        /// A shape or a shot of the hero's side, or a foe that they drive into it.
        Hero,
        /// A monster's shape, shot or charge.
        Monsters,
        /// The shape or shot of a trap, an omen or another prop.
        Wild,
    }

    /// Springs when anyone walks onto it, and hurts both sides.
    pub struct TrapDef {
        /// Cast from the trap, aimed at whoever sprang it.
        pub attack: Id<AttackDef>,
        /// How near the walker must be.
        #[schemars(extend("maximum" = 20))]
        pub senses: Px,
        /// Before it can spring again.
        pub rearms: Period,
    }
}

fn any_jolt() -> Vec<Jolt> {
    Vec::from([Jolt::Touch, Jolt::Hero, Jolt::Monsters, Jolt::Wild])
}

impl PropDef {
    /// Whether the hero uses it by coming up to it.
    #[inline]
    pub fn is_used_by_touch(&self) -> bool {
        !self.solid && !self.inert && self.struck.is_none()
    }
}
