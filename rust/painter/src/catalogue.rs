//! What there is to open, and to paint with.

use serde::Serialize;
use toml_edit::{Item, TableLike, Value};

use crate::{
    Drawing, Folder, Kind,
    drawing::{tables, text},
    folder::File,
};

#[derive(Debug, Serialize)]
pub struct Catalogue {
    pub worlds: Vec<World>,
    pub entries: Vec<Entry>,
    pub things: Vec<Thing>,
    /// The files that are not TOML just now, whose entries are missing here.
    pub unread: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct World {
    pub id: String,
    pub name: String,
}

#[derive(Debug, Serialize)]
pub struct Entry {
    pub drawing: Drawing,
    pub file: String,
    /// The world in whose folder it lies, else the first that lists it, else empty.
    pub world: String,
    /// Whether any world lists it, so that it appears in play.
    pub is_listed: bool,
    /// The act of the first floor on which it can be met, or empty.
    pub act: String,
}

/// A monster, prop, trap, room or reward.
#[derive(Debug, Serialize)]
pub struct Thing {
    pub kind: &'static str,
    pub id: String,
    pub name: String,
    /// The world in whose folder it lies, or empty.
    pub world: String,
    pub is_boss: bool,
}

impl Folder {
    pub fn catalogue(&self) -> Catalogue {
        let mut worlds: Vec<_> = self.entries("world").collect();
        worlds.sort_by_key(|(_, _, world)| world.get("number").and_then(Item::as_integer));
        let mut entries = Vec::new();
        for kind in Kind::ALL {
            for (file, id, entry) in self.entries(kind.key()) {
                let lister = worlds.iter().find(|world| lists(world.2, kind, id));
                entries.extend(Drawing::read(kind, id, entry).map(|drawing| {
                    Entry {
                        drawing,
                        file: file.name.clone(),
                        world: self.world_of(file).or(lister.map(|world| world.1)).unwrap_or_default().into(),
                        is_listed: lister.is_some(),
                        act: lister
                            .and_then(|world| text(first_floor(world.2, kind, id)?, "act"))
                            .unwrap_or_default(),
                    }
                }));
            }
        }
        let mut things = Vec::new();
        for kind in ["monster", "prop", "trap", "room", "reward"] {
            things.extend(self.entries(kind).map(|(file, id, entry)| Thing {
                kind,
                id: id.into(),
                name: name_of(id, entry),
                world: self.world_of(file).unwrap_or_default().into(),
                is_boss: entry.get("boss").is_some(),
            }));
        }
        Catalogue {
            worlds: worlds
                .iter()
                .map(|&(_, id, world)| World { id: id.into(), name: name_of(id, world) })
                .collect(),
            entries,
            things,
            unread: self
                .files
                .iter()
                .filter(|file| file.document.is_err())
                .map(|file| file.name.clone())
                .collect(),
        }
    }

    /// The world that has the file's folder to itself, or else the nearest folder above it that has any.
    fn world_of(&self, file: &File) -> Option<&str> {
        let above = self.files.iter().filter(|other| file.folder().starts_with(other.folder()));
        let homes = above.filter(|other| other.entries("world").next().is_some());
        let nearest = homes.map(File::folder).max_by_key(|folder| folder.len())?;
        let beside = self.files.iter().filter(|other| other.folder() == nearest);
        let mut worlds = beside.flat_map(|other| other.entries("world"));
        worlds.next().filter(|_| worlds.next().is_none()).map(|world| world.0)
    }
}

fn name_of(id: &str, entry: &Item) -> String {
    entry.get("name").and_then(Item::as_str).unwrap_or(id).into()
}

pub(crate) fn lists(world: &Item, kind: Kind, id: &str) -> bool {
    let names = |name: Option<&str>| name == Some(id);
    match kind {
        Kind::Encounter => {
            tables(world.get("encounters")).iter().any(|&chance| names(text(chance, "encounter").as_deref()))
        }
        Kind::SetPiece => world
            .get("set_pieces")
            .and_then(Item::as_array)
            .into_iter()
            .flatten()
            .map(Value::as_str)
            .any(names),
        Kind::Arena => first_floor(world, kind, id).is_some(),
    }
}

/// The first on which a drawing that the world lists can be met.
fn first_floor<'a>(world: &'a Item, kind: Kind, id: &str) -> Option<&'a dyn TableLike> {
    let mut floors = tables(world.get("floors")).into_iter();
    match kind {
        Kind::Encounter => {
            let mut chances = tables(world.get("encounters")).into_iter();
            let chance = chances.find(|&chance| text(chance, "encounter").as_deref() == Some(id))?;
            let from = chance.get("from").and_then(Item::as_integer).unwrap_or(1);
            floors.nth(usize::try_from(from).ok()?.checked_sub(1)?)
        }
        Kind::SetPiece => floors.next(),
        Kind::Arena => floors.find(|floor| floor.get("layout").is_some_and(|layout| lays(layout, id))),
    }
}

fn lays(layout: &Item, arena: &str) -> bool {
    let drawn_from = layout.get("arenas").and_then(Item::as_array).into_iter().flatten();
    let only = layout.get("arena").and_then(Item::as_value);
    drawn_from.chain(only).any(|name| name.as_str() == Some(arena))
}
