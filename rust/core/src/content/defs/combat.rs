//! Attacks, shots, zones, statuses and terrain.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

/// A closed set whose members each have an entry of numbers and words under the same id.
macro_rules! fixed_set {
    ($(#[doc = $about:literal])* $set:ident of $def:ty { $(#[doc = $doc:literal] $member:ident = $id:literal,)* }) => {
        named_set::declare! {
            $(#[doc = $about])*
            $set { $(#[doc = $doc] $member = $id,)* }
        }

        impl $set {
            pub const fn id(self) -> Id<$def> {
                match self { $(Self::$member => const { Id::of($id) },)* }
            }
        }
    };
}

fixed_set! {
    /// A state that lasts a while. Its numbers are in the `[status.ID]` of the same name.
    Status of StatusDef {
        /// Hurts over time.
        Burn = "burn",
        /// Hurts over time.
        Poison = "poison",
        /// Heals over time.
        Regen = "regen",
        /// Slower on foot.
        Slow = "slow",
        /// Cannot walk.
        Root = "root",
        /// Cannot walk or strike, and loses its wind-up.
        Stun = "stun",
        /// Deals less damage.
        Weak = "weak",
        /// Takes more damage.
        Marked = "marked",
        /// Soaked.
        Wet = "wet",
        /// Walks and strikes faster.
        Haste = "haste",
        /// Deals more damage.
        Might = "might",
        /// Takes less damage.
        Ward = "ward",
        /// Blocks every blow, and turns shots back.
        Guard = "guard",
        /// Blows and shots pass through.
        Veil = "veil",
    }
}

fixed_set! {
    /// Ground that acts on whoever wades in it. Its numbers are in the `[terrain.ID]` of the same name.
    Terrain of TerrainDef {
        /// Drags and douses.
        Water = "water",
        /// Burns.
        Embers = "embers",
        /// Slows.
        Mire = "mire",
        /// Sets on whoever stops.
        Tallow = "tallow",
    }
}

impl Terrain {
    /// In drawings, and in pictures of floors.
    pub const fn glyph(self) -> char {
        match self {
            Self::Water => '~',
            Self::Embers => '^',
            Self::Mire => '%',
            Self::Tallow => '&',
        }
    }

    pub fn of_glyph(glyph: char) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.glyph() == glyph)
    }
}

content_types! {
    /// The numbers and words of one of the game's statuses. The ids are fixed.
    pub struct StatusDef {
        /// Added to whoever has it.
        #[serde(default)]
        pub stats: Stats,
        /// Dealt each pulse. On the hero's side it grows with the floor's `damage`.
        #[serde(default)]
        pub damage: Amount,
        /// The most stacks that it can have. With none, it does not stack.
        #[serde(default)]
        pub stacks: Count,
        /// Of `damage`, what each stack after the first adds.
        #[serde(default)]
        pub per_stack: Percent,
        /// Of its stacks, rounded down, what each pulse wears off.
        #[serde(default)]
        pub fades: Share,
        /// A foe that resists or fears this school does so to its damage.
        pub school: Option<Id<SchoolDef>>,
        /// Restored each pulse.
        #[serde(default)]
        pub heal: Amount,
        /// Ticks between pulses.
        pub every: Option<Period>,
        /// Statuses that this one ends, and keeps off while it lasts.
        #[serde(default)]
        pub quenches: Vec<Status>,
        /// How much of its length it keeps on a boss.
        #[serde(default = "certain")]
        pub on_bosses: Share,
    }

    /// The numbers and words of water, embers, mire or tallow. The ids are fixed.
    pub struct TerrainDef {
        /// Added to whoever wades in it.
        #[serde(default)]
        pub stats: Stats,
        /// Run on whoever wades in it, `every` so many ticks.
        #[serde(rename = "do", default)]
        pub effects: Vec<Effect>,
        /// Between one run of `do` and the next.
        pub every: Period,
        /// The way to the stairs never has to cross harmful terrain.
        #[serde(default)]
        pub harmful: bool,
    }

    /// The ground that an attack covers.
    #[derive(Copy)]
    pub enum Shape {
        /// A disc, by its radius.
        Circle(Px),
        /// A disc that is safe in the middle.
        Ring {
            /// The radius of the safe middle.
            inner: Px,
            /// The radius of the whole.
            outer: Px,
        },
        /// A wedge that points at the target.
        Cone {
            /// How far it reaches.
            radius: Px,
            /// How wide it opens, from edge to edge.
            degrees: Degrees,
        },
        /// A strip that points at the target, and is cut short by walls.
        Line {
            /// How far it reaches.
            length: Px,
            /// From side to side.
            width: Px,
        },
    }

    /// Where a shape is laid.
    #[derive(Copy, Default)]
    pub enum Aim {
        /// At the attacker (or the place of a `cast`), pointing at the target.
        #[default]
        Own,
        /// On the target.
        Target,
        /// Where the target will be if it keeps walking.
        Lead,
        /// On the unspent prop of this kind that is nearest the target, or with none in the room, on the target.
        Prop(Id<PropDef>),
    }

    /// Whom an attack or a zone catches.
    #[derive(Copy, Default)]
    pub enum Hits {
        /// The owner's foes.
        #[default]
        Foes,
        /// The owner's side, the owner too.
        Friends,
        /// Everyone but the owner.
        All,
        /// The hero alone. The hero's own zone with this is trodden on, and only in a fight.
        Hero,
    }

    /// A blow: of a monster, a weapon or a trap, or one that an effect casts.
    pub struct AttackDef {
        /// From the start to the blow: how long a telegraph fills.
        #[serde(default)]
        pub windup: Ticks,
        /// After the blow. A monster stands open; the hero cannot strike.
        #[serde(default)]
        pub recover: Ticks,
        /// After the blow, before a monster may use this attack again.
        #[serde(default)]
        pub cooldown: Ticks,
        /// It starts when the target's edge is this near.
        #[serde(default)]
        pub range: Px,
        /// A monster does not start it when the target is nearer than this.
        #[serde(default)]
        pub min_range: Px,
        /// A monster starts it only if these hold.
        #[serde(rename = "if", default)]
        pub conditions: Vec<Condition>,
        /// The ground that it covers. Without one it hits the target alone, and has no telegraph.
        pub shape: Option<Shape>,
        /// Where its shape is laid.
        #[serde(default)]
        pub at: Aim,
        /// Copies of the shape.
        #[serde(default = "one")]
        pub count: Several,
        /// Fans the copies out by this much each.
        #[serde(default)]
        pub spread: Degrees,
        /// Each copy lies this much farther along its direction than the one before.
        #[serde(default)]
        pub march: Px,
        /// Each copy but the first lies up to this far off, at random.
        #[serde(default)]
        pub scatter: Px,
        /// Each copy lands this much later than the one before.
        #[serde(default)]
        pub stagger: Ticks,
        /// Whom its shape catches.
        #[serde(default)]
        pub hits: Hits,
        /// The attacker rushes to the end of its line, and hits each one in it on reaching them.
        #[serde(default)]
        pub charge: bool,
        /// Run on each one hit.
        #[serde(default)]
        pub on_hit: Vec<Effect>,
        /// Run once where each copy lands, or at the attacker if there is no shape.
        #[serde(default)]
        pub then: Vec<Effect>,
    }

    /// A missile, which `shoot` looses.
    pub struct ShotDef {
        /// How fast it flies.
        pub speed: Speed,
        /// Of its body.
        pub radius: Px,
        /// How far it flies before it ends.
        pub range: Px,
        /// Foes that it passes through.
        #[serde(default)]
        pub pierce: Count,
        /// How far it turns toward a foe each tick.
        #[serde(default)]
        pub homing: Degrees,
        /// Run on each one hit.
        #[serde(default)]
        pub on_hit: Vec<Effect>,
        /// Run where it ends.
        #[serde(default)]
        pub then: Vec<Effect>,
    }

    /// A circle on the ground that lasts.
    pub struct ZoneDef {
        /// Of the circle.
        pub radius: Px,
        /// How long it stays.
        pub lasts: Period,
        /// Ticks between pulses.
        pub every: Period,
        /// Whom it catches.
        #[serde(default)]
        pub hits: Hits,
        /// What conditions, tallies and `tread` know it by, if it is the hero's.
        pub keyword: Option<Id<KeywordDef>>,
        /// It is left about this far from its place, in any direction.
        #[serde(default)]
        pub scatter: Px,
        /// One that would lie this near another of its kind or keyword only makes that one last longer.
        #[serde(default)]
        pub apart: Px,
        /// It ends with the first pulse that catches someone.
        #[serde(default)]
        pub once: bool,
        /// Run on each one inside, each pulse.
        #[serde(rename = "do", default)]
        pub effects: Vec<Effect>,
    }
}
