//! Content: every class, monster, item, world and number, read from TOML and checked.

mod check;
mod counts;
mod defs;
mod load;
mod order;
mod placeholders;
mod rule_line;
mod schema;
mod slips;
mod table;
mod words;

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec::Vec,
};
use core::{fmt, ops::Index};

use serde::{Deserialize, Serialize};
use toml::de::ValueDeserializer;

pub(crate) use self::load::{LintFaults, load};
pub use self::{defs::*, schema::schema, table::Table, words::Words};
use crate::{
    geom::Cell,
    id::{Id, IdKind, Name},
};

/// Any entry: its kind's key and its id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Key {
    pub kind: &'static str,
    pub id: Name,
}

impl Key {
    /// `None` if there is no such kind, or `id` is not an id.
    pub fn parse(kind: &str, id: &str) -> Option<Self> {
        load::resolve((kind, id.parse().ok()?))
    }
}

impl<K: IdKind> From<Id<K>> for Key {
    fn from(id: Id<K>) -> Self {
        Self { kind: K::KEY, id: id.name() }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.kind, self.id)
    }
}

/// What is known of an entry besides its rules.
#[derive(Debug, Clone)]
pub struct Entry {
    pub file: String,
    pub line: u32,
    pub words: Words,
    /// The entries that it names.
    pub links: BTreeSet<Key>,
    /// The same, each with the outermost field that names it.
    pub links_by_field: BTreeSet<(String, Key)>,
}

/// One fault in content.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[error("{file}:{line}: {field}: {cause}")]
pub struct Fault {
    pub file: String,
    pub line: u32,
    pub field: String,
    pub cause: String,
}

impl Fault {
    /// The cell of a drawing that is at fault, where the field is one such as `arena.crypt.rows[3][5]`.
    pub fn cell(&self) -> Option<Cell> {
        let (row, col) = self.field.split_once(".rows[")?.1.strip_suffix(']')?.split_once("][")?;
        Some(Cell::new(col.parse().ok()?, row.parse().ok()?))
    }
}

/// Every fault found, in file and line order.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|fault| writeln!(f, "{fault}"))
    }
}

/// A kind that has a table in [`Content`].
pub trait Def: IdKind + Sized {
    fn table(content: &Content) -> &Table<Self>;
}

macro_rules! kinds {
    ($($field:ident: $def:ident = $key:literal $words:expr,)*) => {
        #[derive(Debug)]
        pub struct Content {
            $(pub $field: Table<$def>,)*
            entries: BTreeMap<Key, Entry>,
        }

        $(
            impl IdKind for $def {
                const KEY: &'static str = $key;
            }

            impl Def for $def {
                fn table(content: &Content) -> &Table<Self> {
                    &content.$field
                }
            }
        )*

        /// Each kind's key, the words that its entries must have, and the schema of their rules.
        const KINDS: &[(&str, &[&str], fn(&mut schemars::SchemaGenerator) -> schemars::Schema)] =
            &[$(($key, $words, <$def as schemars::JsonSchema>::json_schema),)*];

        #[derive(Default)]
        struct Draft {
            $($field: BTreeMap<Name, $def>,)*
        }

        impl Draft {
            fn add(&mut self, key: Key, value: ValueDeserializer) -> Result<(), toml::de::Error> {
                match key.kind {
                    $($key => { self.$field.insert(key.id, $def::deserialize(value)?); })*
                    _ => {}
                }
                Ok(())
            }

            fn finish(self, entries: BTreeMap<Key, Entry>) -> Content {
                Content { $($field: Table::new(self.$field),)* entries }
            }
        }

        impl Content {
            /// An entry's rules with no words or art, in a form that ignores how the file was typed.
            pub fn rule_data(&self, key: Key) -> Option<serde_json::Value> {
                match key.kind {
                    $($key => serde_json::to_value(self.$field.get(Id::new(key.id))?).ok(),)*
                    _ => None,
                }
            }
        }
    };
}

const TOLD: &[&str] = &["name", "rule", "lore"];
const NAMED: &[&str] = &["name", "lore"];
const DRAWN: &[&str] = &["look"];
const UNSEEN: &[&str] = &[];

kinds! {
    abilities: AbilityDef = "ability" TOLD,
    acts: ActDef = "act" NAMED,
    affixes: AffixDef = "affix" TOLD,
    arenas: ArenaDef = "arena" NAMED,
    attacks: AttackDef = "attack" DRAWN,
    blessings: BlessingDef = "blessing" TOLD,
    callings: CallingDef = "calling" TOLD,
    candles: CandleDef = "candle" TOLD,
    charms: CharmDef = "charm" TOLD,
    choices: ChoiceDef = "choice" &["name", "rule"],
    classes: ClassDef = "class" TOLD,
    consumables: ConsumableDef = "consumable" TOLD,
    elites: EliteDef = "elite" TOLD,
    encounters: EncounterDef = "encounter" &["name"],
    epilogues: EpilogueDef = "epilogue" &["name"],
    feats: FeatDef = "feat" &["name", "rule"],
    gear: GearDef = "gear" TOLD,
    havens: HavenDef = "haven" UNSEEN,
    keywords: KeywordDef = "keyword" &["name", "rule"],
    lines: LineDef = "line" &["lore"],
    loot: LootDef = "loot" UNSEEN,
    masteries: MasteryDef = "mastery" &["rule"],
    materials: MaterialDef = "material" TOLD,
    monsters: MonsterDef = "monster" TOLD,
    omens: OmenDef = "omen" TOLD,
    pages: PageDef = "page" NAMED,
    people: PersonDef = "person" TOLD,
    plans: PlanDef = "plan" UNSEEN,
    props: PropDef = "prop" TOLD,
    rewards: RewardDef = "reward" &["name", "rule", "look"],
    rooms: RoomDef = "room" UNSEEN,
    rule_sets: RulesDef = "rules" UNSEEN,
    rungs: RungDef = "rung" NAMED,
    scenes: SceneDef = "scene" &["lore", "look"],
    schools: SchoolDef = "school" TOLD,
    set_pieces: SetPieceDef = "set_piece" UNSEEN,
    shots: ShotDef = "shot" DRAWN,
    statuses: StatusDef = "status" TOLD,
    terrain: TerrainDef = "terrain" TOLD,
    traits: TraitDef = "trait" TOLD,
    traps: TrapDef = "trap" TOLD,
    unlocks: UnlockDef = "unlock" UNSEEN,
    veterans: VeteranDef = "veteran" &["rule"],
    vows: VowDef = "vow" TOLD,
    works: WorkDef = "work" NAMED,
    worlds: WorldDef = "world" TOLD,
    zones: ZoneDef = "zone" DRAWN,
}

pub const RULES: Id<RulesDef> = Id::of("game");
pub const HAVEN: Id<HavenDef> = Id::of("home");

/// An id from outside, such as a command line or a save, that content does not have.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no {} `{text}`; there are: {}", kind, known.join(", "))]
pub struct UnknownId {
    kind: &'static str,
    text: String,
    known: Vec<String>,
}

impl Content {
    #[inline]
    pub fn rules(&self) -> &RulesDef {
        &self[RULES]
    }

    pub fn candle(&self) -> Option<&CandleDef> {
        self.rules().candle.map(|id| &self[id])
    }

    /// The highest rank that a charm has.
    pub fn top_rank(&self, charm: Id<CharmDef>) -> u8 {
        match (self[charm].grows.is_empty(), self.get(charm.mastery())) {
            (true, _) => 1,
            (false, None) => TOP_RANK - 1,
            (false, Some(_)) => TOP_RANK,
        }
    }

    /// Those that stand in a world's packs and encounters: no bosses, and none that are only summoned.
    pub fn monsters_of(&self, world: &WorldDef) -> BTreeSet<Id<MonsterDef>> {
        let drawn = world.encounters.iter().flat_map(|chance| self[chance.encounter].drawing.foes());
        world.monsters.iter().map(|pack| pack.monster).chain(drawn.map(|(_, foe)| foe.monster)).collect()
    }

    /// Those that some world lists as events.
    pub fn events(&self) -> BTreeSet<Id<PropDef>> {
        self.worlds.iter().flat_map(|(_, world)| &world.events).map(|event| event.prop).collect()
    }

    /// The rule of a floor's act. An arena has none.
    pub fn act_omen(&self, floor_def: &FloorDef) -> Option<Id<OmenDef>> {
        self[floor_def.act.filter(|_| !floor_def.is_arena())?].omen
    }

    /// Every omen that one of a world's floors can be under.
    pub fn omens_of(&self, world: &WorldDef) -> Vec<Id<OmenDef>> {
        let of_acts: BTreeSet<_> = world.floors.iter().filter_map(|def| self.act_omen(def)).collect();
        world.omens.iter().copied().chain(of_acts).chain(world.omen).collect()
    }

    pub fn haven(&self) -> &HavenDef {
        &self[HAVEN]
    }

    pub fn get<D: Def>(&self, id: Id<D>) -> Option<&D> {
        D::table(self).get(id)
    }

    /// The id that a person typed.
    pub fn find<D: Def>(&self, text: &str) -> Result<Id<D>, UnknownId> {
        text.parse().ok().filter(|&id| self.get(id).is_some()).ok_or_else(|| UnknownId {
            kind: D::KEY,
            text: text.chars().take(40).collect(),
            known: D::table(self).ids().map(|id| alloc::format!("{id}")).collect(),
        })
    }

    pub fn entry(&self, key: impl Into<Key>) -> Option<&Entry> {
        self.entries.get(&key.into())
    }

    /// `roots`, and every entry that they name, directly or through entries that `follow` admits.
    pub fn reach(&self, roots: impl IntoIterator<Item = Key>, follow: impl Fn(Key) -> bool) -> BTreeSet<Key> {
        let (mut open, mut reached): (Vec<Key>, _) = (roots.into_iter().collect(), BTreeSet::new());
        while let Some(key) = open.pop() {
            if reached.insert(key) {
                open.extend(
                    self.entry(key).into_iter().flat_map(|entry| &entry.links).filter(|&&link| follow(link)),
                );
            }
        }
        reached
    }

    pub fn entries(&self) -> impl Iterator<Item = (Key, &Entry)> {
        self.entries.iter().map(|(key, entry)| (*key, entry))
    }
}

/// For ids that come from content or from a checked state, which cannot dangle.
impl<D: Def> Index<Id<D>> for Content {
    type Output = D;

    #[inline]
    fn index(&self, id: Id<D>) -> &D {
        self.get(id).unwrap_or_else(|| panic!("content has no {} `{id}`", D::KEY))
    }
}
