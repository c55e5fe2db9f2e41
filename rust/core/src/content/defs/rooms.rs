//! Kinds of room, and the doors that lead to the optional ones.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

content_types! {
    /// The outline of a room.
    #[derive(Copy, Default)]
    pub enum RoomShape {
        /// A bare rectangle.
        #[default]
        Plain,
        /// A rectangle with a pillar toward each corner.
        Pillared,
        /// An oval.
        Round,
        /// An oval with uneven lobes.
        Cave,
        /// Two arms that cross.
        Cross,
        /// A ring of floor about a solid block.
        Court,
        /// `smallest` wide and `largest` long, and split into lanes by two rows of pillars.
        Gallery,
    }

    /// A kind of room, which is drawn afresh each time.
    pub struct RoomDef {
        /// Its outline.
        #[serde(default)]
        pub shape: RoomShape,
        /// The least cells on a side.
        #[schemars(range(min = 4, max = 15))]
        pub smallest: u8,
        /// The most cells on a side.
        #[schemars(range(min = 4, max = 15))]
        pub largest: u8,
        /// Percent of the floor's packs of monsters.
        #[serde(default)]
        pub packs: Percent,
        /// The omen does not reach it.
        #[serde(default)]
        pub sheltered: bool,
        /// Its monsters rise when the hero is inside, and its doorways shut until they are dead.
        #[serde(default)]
        pub seals: bool,
        /// Stands in its middle.
        pub feature: Option<Feature>,
        /// One of the world's `events` stands in its middle, if a fork leads to it.
        #[serde(default)]
        pub event: bool,
        /// Run once, when the hero first stands in it.
        #[serde(default)]
        pub first_visit: Vec<Effect>,
        /// So many of its monsters are elites, loners first.
        #[serde(default)]
        pub elites: Count,
        /// Run once, when its last foe dies.
        #[serde(default)]
        pub on_clear: Vec<Effect>,
    }

    /// A room off the main way.
    pub struct SideRoom {
        /// The room.
        pub room: Id<RoomDef>,
        /// How it is entered.
        pub door: Door,
    }

    /// The way into a side room.
    #[derive(Copy)]
    pub enum Door {
        /// Looks like wall, but for a tell, and opens when the hero walks into it.
        Hidden,
        /// A gate that opens on a flag.
        Gate {
            /// What opens it.
            flag: Id<Flag>,
            /// Placed on the main way, it sets the flag. With none, an elite's death does.
            prop: Option<Id<PropDef>>,
        },
        /// A gate with the prop that opens it standing before it, and telling what lies behind.
        Toll {
            /// What opens it.
            flag: Id<Flag>,
            /// It stands before the gate, and sets the flag.
            prop: Id<PropDef>,
        },
    }

    /// A crossroads on the main way, with a signed door to each side. Opening one bars the other.
    pub struct Fork {
        /// What one of its doors is drawn from: choices of the signpost that have a `door`.
        #[schemars(length(min = 1))]
        pub one: Vec<Id<ChoiceDef>>,
        /// The same for the other. No door comes twice on a floor.
        #[schemars(length(min = 1))]
        pub other: Vec<Id<ChoiceDef>>,
    }

    /// One side of a fork.
    #[derive(Copy)]
    pub struct SignedDoor {
        /// What lies behind it.
        pub room: Id<RoomDef>,
        /// A solid prop that stands beside it.
        pub sign: Id<PropDef>,
    }
}

impl Door {
    pub fn flag(self) -> Option<Id<Flag>> {
        match self {
            Self::Hidden => None,
            Self::Gate { flag, .. } | Self::Toll { flag, .. } => Some(flag),
        }
    }
}
