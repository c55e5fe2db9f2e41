//! Worlds, their floors and acts, and what each floor is drawn from.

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
        /// It stays shut until every world before it has been won on this rung.
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub after_rung: Count,
        /// Percent more health for its last floor's monsters on a rung whose `hardens` is 100. It comes in by even steps,
        /// from two sevenths on the first of six floors.
        // The fingerprint takes it in only for a run on a rung.
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub hardens: Percent,
        /// Its own rule, which holds on every floor, arenas too.
        pub omen: Option<Id<OmenDef>>,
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
        /// Props with choices, which stand by a floor's entry or behind a fork's door.
        #[serde(default)]
        pub events: Vec<EventChance>,
        /// The room of a fork, which is always 7 cells by 5. Its `feature` is the signpost.
        pub fork: Option<Id<RoomDef>>,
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
        /// What the effect `arms` rolls here, so that a stall or a door can serve every world.
        pub arms: Option<Id<LootDef>>,
        /// Patches of terrain on each floor.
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
        /// The part of the world that it lies in, if that has a look and a rule of its own.
        pub act: Option<Id<ActDef>>,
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
        /// Like `arena`, but a run draws one of these.
        Arenas(#[schemars(length(min = 1, max = 8))] Vec<Id<ArenaDef>>),
    }

    /// A part of a world. Its id names its tiles, music and ambience.
    pub struct ActDef {
        /// Its rule. It holds on each of its floors of rooms, beside the floor's own omen.
        pub omen: Option<Id<OmenDef>>,
        /// Props that lie in each of its rooms with a fight, encounters too. They may not be solid.
        #[serde(default)]
        #[schemars(length(max = 8))]
        pub strewn: Vec<Id<PropDef>>,
    }

    /// One of a world's events, and where it can be met.
    pub struct EventChance {
        /// A prop with choices. A run meets it at most once.
        pub prop: Id<PropDef>,
        /// A heavier one is dealt sooner.
        #[serde(default = "usual_weight")]
        pub weight: Weight,
        /// The first depth at which it is met, boss floors counted.
        #[serde(default = "one")]
        pub from: Several,
        /// The last depth at which it is met.
        #[serde(default = "no_limit")]
        pub to: Several,
        /// It is four times as heavy in a run that has been dealt this one, which it remembers.
        pub follows: Option<Id<PropDef>>,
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
        /// One of its encounters is the room with the stairs.
        #[serde(default)]
        pub ends_in_encounter: bool,
        /// Spread along the main way, besides its `rooms`. The world needs a `fork`.
        #[serde(default)]
        #[schemars(length(max = 3))]
        pub forks: Vec<Fork>,
        /// One of the world's `events` stands ahead of the entry.
        #[serde(default)]
        pub event: bool,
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
        /// It is drawn only on the floor at this depth.
        pub depth: Option<Several>,
    }

    /// One of a newcomer's first fights.
    pub struct FirstFight {
        /// Whom it is with.
        pub monster: Id<MonsterDef>,
        /// How many.
        #[serde(default = "one")]
        pub count: Several,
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
        /// The last depth at which it is met.
        #[serde(default = "no_limit")]
        pub to: Several,
        /// A run has either this monster or that one, and the one that it has takes the other's place in drawings.
        pub instead_of: Option<Id<MonsterDef>>,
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

impl RoomsLayout {
    /// The entry is never an encounter.
    pub fn most_encounters(&self) -> u8 {
        self.encounters.map_or(2, |count| count.0).min(self.rooms - 2 + u8::from(self.ends_in_encounter))
    }

    /// Every door that its forks can have.
    pub fn doors(&self) -> impl Iterator<Item = Id<ChoiceDef>> {
        self.forks.iter().flat_map(|fork| fork.one.iter().chain(&fork.other)).copied()
    }
}

impl Pack {
    pub fn is_met_at(&self, depth: u8) -> bool {
        (self.from.0..=self.to.0).contains(&depth)
    }

    /// What the packs that exclude one another have in common.
    pub fn role(&self) -> Id<MonsterDef> {
        self.instead_of.unwrap_or(self.monster)
    }
}

impl EventChance {
    pub fn is_met_at(&self, depth: u8) -> bool {
        (self.from.0..=self.to.0).contains(&depth)
    }
}

impl FloorDef {
    /// How many ways lead down to it.
    pub fn ways(&self) -> u8 {
        if self.is_arena() { 1 } else { 2 }
    }

    #[inline]
    pub fn is_arena(&self) -> bool {
        !matches!(self.layout, Layout::Rooms(_))
    }

    /// Those that it can be. A floor of rooms has none.
    pub fn arenas(&self) -> &[Id<ArenaDef>] {
        match &self.layout {
            Layout::Rooms(_) => &[],
            Layout::Arena(arena) => core::slice::from_ref(arena),
            Layout::Arenas(arenas) => arenas,
        }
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
