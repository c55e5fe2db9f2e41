//! Worlds, and the rooms, props, traps and omens that floors are made of.

use alloc::{string::String, vec::Vec};

use super::*;
use crate::id::Id;

content_types! {
    /// A place to descend into: its floors, and all that they are drawn from.
    pub struct WorldDef {
        /// Names it in seed codes, for ever. Take the next that no world has ever had.
        #[schemars(range(max = 31), extend("x-fingerprint" = false))]
        pub number: u8,
        /// The first day, such as "2027-03-01", on which a daily descent may visit it. With none, no daily does.
        #[schemars(extend("x-fingerprint" = false))]
        pub daily_from: Option<String>,
        /// It opens once this world is won.
        #[schemars(extend("x-fingerprint" = false))]
        pub after: Option<Id<WorldDef>>,
        /// Playable without the unlock.
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub demo: bool,
        /// Its floors from the top, boss floors among them.
        #[schemars(length(min = 1, max = 32))]
        pub floors: Vec<FloorDef>,
        /// The room that the hero arrives in.
        pub entry: Id<RoomDef>,
        /// The room that holds the stairs and the floor's reward.
        pub exit: Id<RoomDef>,
        /// The rooms between them.
        #[schemars(length(min = 1))]
        pub rooms: Vec<RoomChance>,
        /// Composed fights, which take the place of some of those rooms.
        #[serde(default)]
        pub encounters: Vec<EncounterChance>,
        /// Optional rooms behind a hidden passage or a gate.
        #[serde(default)]
        pub side_rooms: Vec<SideRoom>,
        /// More of the same, drawn apart from those, so that each floor has something to spend wax on.
        #[serde(default)]
        pub priced_rooms: Vec<SideRoom>,
        /// The packs that its rooms are filled from.
        #[schemars(length(min = 1))]
        pub monsters: Vec<Pack>,
        /// On a newcomer's first floor, the first rooms with monsters hold just these, one to a room.
        #[serde(default)]
        pub first_fights: Vec<FirstFight>,
        /// The modifiers that its elites are drawn from.
        #[serde(default)]
        pub elites: Vec<Id<EliteDef>>,
        /// What an elite drops, besides its own loot.
        pub elite_loot: Option<Id<LootDef>>,
        /// Patches of water, embers or mire on each floor.
        #[serde(default)]
        pub terrain: Vec<Patches>,
        /// Small drawings that are stamped into its rooms.
        #[serde(default)]
        pub set_pieces: Vec<Id<SetPieceDef>>,
        /// What its floors' traps are drawn from.
        #[serde(default)]
        pub traps: Vec<Id<TrapDef>>,
        /// Each floor draws one omen; the two ways down never share it.
        #[serde(default)]
        pub omens: Vec<Id<OmenDef>>,
        /// Each floor draws one reward; the two ways down never share it.
        #[schemars(length(min = 1))]
        pub rewards: Vec<Id<RewardDef>>,
        /// The prop that holds the floor's reward.
        pub chest: Id<PropDef>,
        /// Its story, in reading order.
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub pages: Vec<Id<PageDef>>,
        /// What bots bring: about what a player owns on first arriving.
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub expected: Expected,
    }

    /// What the bots bring to a world.
    #[derive(Default)]
    #[serde(default)]
    pub struct Expected {
        /// Each class wears the first piece for each slot that it can use.
        pub gear: Vec<Id<GearDef>>,
        /// The level of that gear.
        pub level: Count,
        /// Each class has those that are its own.
        pub traits: Vec<Id<TraitDef>>,
        /// Their level of drop odds.
        pub odds: Count,
    }

    /// One floor of a world.
    pub struct FloorDef {
        /// Rooms drawn from the seed, or an arena.
        pub layout: Layout,
        /// Scales the health of monsters here.
        pub health: Percent,
        /// Scales the damage of monsters, traps, terrain and statuses here.
        pub damage: Percent,
        /// Added to the candle on coming here. If left out, the candle's own `grant`.
        pub wax: Option<Ticks>,
        /// The level of gear found here.
        #[serde(default)]
        pub gear_level: Count,
        /// The chance that gear found here is fine.
        pub fine: Share,
        /// The chance that gear found here is rare.
        pub rare: Share,
        /// The hero may climb out from this floor's stairs.
        #[serde(default)]
        pub climb_out: bool,
    }

    /// How a floor is laid out.
    pub enum Layout {
        /// Drawn afresh from the seed.
        Rooms(RoomsLayout),
        /// The same every time. One way leads to it, and it has no omen.
        Arena(Id<ArenaDef>),
    }

    /// How much a floor of rooms holds.
    pub struct RoomsLayout {
        /// Rooms on the main way, entry and exit included.
        #[schemars(range(min = 3, max = 60))]
        pub rooms: u8,
        /// Packs of monsters in a room whose `packs` is 100.
        pub packs: Count,
        /// The most of the world's encounters that the floor holds. If left out, 2.
        pub encounters: Option<Count>,
        /// Kinds of monster that the floor draws from the world's list.
        pub kinds: Several,
        /// How many elites it has.
        #[serde(default)]
        pub elites: Count,
        /// How many of the world's `side_rooms` it has.
        #[serde(default)]
        pub side_rooms: Count,
        /// How many of the world's `priced_rooms` it has.
        #[serde(default)]
        pub priced_rooms: Count,
        /// Stands beside the entry.
        pub by_the_entry: Option<Id<PropDef>>,
        /// How many set pieces it has, if they fit.
        #[serde(default)]
        pub set_pieces: Count,
        /// How many traps it has, if they fit.
        #[serde(default)]
        pub traps: Count,
    }

    /// One of the rooms that a world's main way is drawn from.
    pub struct RoomChance {
        /// The room.
        pub room: Id<RoomDef>,
        /// How often it is drawn, against the others.
        #[serde(default = "usual_weight")]
        pub weight: Weight,
        /// A floor has at most one.
        #[serde(default)]
        pub once: bool,
        /// The earliest place that it takes on the main way, where the entry is 1.
        #[serde(default = "one")]
        pub from: Several,
    }

    /// One of a newcomer's first fights.
    pub struct FirstFight {
        /// Whom it is with.
        pub monster: Id<MonsterDef>,
        /// How many.
        #[serde(default = "one")]
        pub count: Several,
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

    /// Monsters of one kind that are placed together.
    pub struct Pack {
        /// The kind.
        pub monster: Id<MonsterDef>,
        /// How often it is drawn, against the others.
        #[serde(default = "usual_weight")]
        pub weight: Weight,
        /// How many.
        #[serde(default = "one")]
        pub count: Several,
        /// The first depth at which it is met, boss floors counted.
        #[serde(default = "one")]
        pub from: Several,
    }

    /// Terrain that is strewn over a world's floors.
    pub struct Patches {
        /// Which.
        pub terrain: Terrain,
        /// Tried on each floor.
        pub count: Count,
        /// Cells in each.
        pub size: Several,
    }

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

    /// A prop that may hold a reward.
    #[derive(Copy)]
    pub struct Feature {
        /// What stands there.
        pub prop: Id<PropDef>,
        /// Given on touch, besides the prop's own effects.
        pub gives: Option<Id<RewardDef>>,
    }

    /// Something that stands on the floor: a chest, a shrine, a lever or a barrel.
    pub struct PropDef {
        /// It blocks bodies, but not sight or shots, and cannot be touched.
        #[serde(default)]
        pub solid: bool,
        /// It is used only if these hold for the hero.
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
        /// With these, a touch only shows them, and the prop is used when one is taken.
        #[serde(default)]
        #[schemars(length(max = 4))]
        pub choices: Vec<Id<ChoiceDef>>,
        /// Run on the hero, once, on touch.
        #[serde(rename = "do", default)]
        pub effects: Vec<Effect>,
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

    /// A floor's weather. It reaches everyone outside sheltered rooms.
    pub struct OmenDef {
        /// What the hero has under it. What its triggers do belongs to no side, and hits both.
        #[serde(default)]
        pub hero: Perk,
        /// What every monster has under it.
        #[serde(default)]
        pub monsters: Perk,
    }

    /// A page of a world's story: only words.
    pub struct PageDef {}
}

impl Door {
    pub fn flag(self) -> Option<Id<Flag>> {
        match self {
            Self::Hidden => None,
            Self::Gate { flag, .. } | Self::Toll { flag, .. } => Some(flag),
        }
    }
}

impl RoomsLayout {
    /// Entry and exit are never encounters.
    pub fn most_encounters(&self) -> u8 {
        self.encounters.map_or(2, |count| count.0).min(self.rooms - 2)
    }
}

impl FloorDef {
    /// How many ways lead down to it.
    pub fn ways(&self) -> u8 {
        if matches!(self.layout, Layout::Rooms(_)) { 2 } else { 1 }
    }
}

impl WorldDef {
    /// The one door from a depth to its floor's definition. Depths count from 1, boss floors among them.
    #[inline]
    pub fn floor_at(&self, depth: u8) -> Option<&FloorDef> {
        self.floors.get(usize::from(depth).checked_sub(1)?)
    }

    /// Each floor's definition with its depth, from the top.
    pub fn floors_by_depth(&self) -> impl Iterator<Item = (&FloorDef, u8)> + Clone {
        (1..=u8::MAX).map_while(|depth| Some((self.floor_at(depth)?, depth)))
    }
}
