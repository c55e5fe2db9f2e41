//! A drawing as the painter holds it, and how one is read from TOML.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml_edit::{Item, TableLike, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Encounter,
    SetPiece,
    Arena,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Encounter, Self::SetPiece, Self::Arena];

    pub fn key(self) -> &'static str {
        match self {
            Self::Encounter => "encounter",
            Self::SetPiece => "set_piece",
            Self::Arena => "arena",
        }
    }
}

/// The fields that the painter edits. An entry's others are left as they are.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    pub kind: Kind,
    pub id: String,
    /// Those of [`Drawing::TEXTS`] that it has.
    pub texts: BTreeMap<String, String>,
    pub rows: Vec<String>,
    pub legend: BTreeMap<String, Mark>,
    pub rooms: Vec<RoomRect>,
}

/// What a letter of the legend stands for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Mark {
    /// `gives` is a reward's id, or empty.
    Prop {
        id: String,
        gives: String,
    },
    Trap {
        id: String,
    },
    Monster {
        id: String,
        wave: i64,
        elite: bool,
    },
    /// A form that the painter does not know, and leaves alone.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRect {
    pub room: String,
    pub at: [i64; 2],
    pub size: [i64; 2],
}

impl Drawing {
    /// The fields that hold one string.
    pub const TEXTS: [&str; 4] = ["name", "lore", "gate", "room"];

    /// `None` unless its rows are a list of strings.
    pub(crate) fn read(kind: Kind, id: &str, entry: &Item) -> Option<Self> {
        let entry = entry.as_table_like()?;
        let rows = entry.get("rows")?.as_array()?.iter().map(|row| row.as_str().map(String::from));
        let texts = Self::TEXTS.iter().filter_map(|&key| Some((key.into(), text(entry, key)?)));
        let legend = entry.get("legend").and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter);
        Some(Self {
            kind,
            id: id.into(),
            texts: texts.collect(),
            rows: rows.collect::<Option<_>>()?,
            legend: legend
                .map(|(key, mark)| (key.into(), Mark::read(mark).unwrap_or(Mark::Unknown)))
                .collect(),
            rooms: tables(entry.get("rooms")).into_iter().map(RoomRect::read).collect(),
        })
    }

    /// As content names it, such as `arena.firebox`.
    pub fn key(&self) -> String {
        format!("{}.{}", self.kind.key(), self.id)
    }

    pub(crate) fn uses(&self, letter: &str) -> bool {
        self.rows.iter().any(|row| row.contains(letter))
    }
}

impl Mark {
    fn read(item: &Item) -> Option<Self> {
        let (form, value) = item.as_table_like()?.iter().next()?;
        Some(match (form, value.as_str().map(String::from), value.as_table_like()) {
            ("prop", Some(id), _) => Self::Prop { id, gives: String::new() },
            ("trap", Some(id), _) => Self::Trap { id },
            ("monster", Some(id), _) => Self::Monster { id, wave: 1, elite: false },
            ("feature", _, Some(feature)) => {
                Self::Prop { id: text(feature, "prop")?, gives: text(feature, "gives").unwrap_or_default() }
            }
            ("foe", _, Some(foe)) => Self::Monster {
                id: text(foe, "monster")?,
                wave: foe.get("wave").and_then(Item::as_integer).unwrap_or(1),
                elite: foe.get("elite").and_then(Item::as_bool).unwrap_or(false),
            },
            _ => return None,
        })
    }
}

impl RoomRect {
    fn read(table: &dyn TableLike) -> Self {
        let pair = |key| {
            let numbers = table.get(key).and_then(Item::as_array);
            [0, 1].map(|axis| numbers.and_then(|numbers| numbers.get(axis)?.as_integer()).unwrap_or(0))
        };
        Self { room: text(table, "room").unwrap_or_default(), at: pair("at"), size: pair("size") }
    }
}

pub(crate) fn text(table: &dyn TableLike, key: &str) -> Option<String> {
    table.get(key)?.as_str().map(String::from)
}

/// A list of tables, whether it is typed inline or with `[[headers]]`.
pub(crate) fn tables(list: Option<&Item>) -> Vec<&dyn TableLike> {
    match list {
        Some(Item::ArrayOfTables(tables)) => tables.iter().map(|table| table as _).collect(),
        Some(Item::Value(Value::Array(values))) => {
            values.iter().filter_map(Value::as_inline_table).map(|table| table as _).collect()
        }
        _ => Vec::new(),
    }
}
