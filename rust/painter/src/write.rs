//! Writes what has changed in a drawing into its entry, and nothing else.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use crate::{
    Drawing, Kind, Mark, RoomRect,
    lists::{self, raw},
};

/// `old` is what the entry holds now.
pub fn drawing(entry: &mut dyn TableLike, old: &Drawing, new: &Drawing) {
    for key in Drawing::TEXTS.into_iter().filter(|&key| old.texts.get(key) != new.texts.get(key)) {
        match new.texts.get(key) {
            Some(text) => set(entry, key, text.into()),
            None => remove(entry, key),
        }
    }
    if let Some(rows) = entry.entry("rows").or_insert(Item::Value(lists::tall().into())).as_array_mut() {
        lists::change(rows, &old.rows, &new.rows, |row| row.into());
    }
    if new.kind == Kind::Arena {
        rooms(entry, &old.rooms, &new.rooms);
    }
    legend(entry, old, new);
}

/// Adds an entry after the last of its kind.
pub fn add_entry(document: &mut DocumentMut, drawing: &Drawing, mut entry: Item) {
    forget_places(&mut entry);
    let mut kinds = Table::new();
    kinds.set_implicit(true);
    if let Some(entries) = document.entry(drawing.kind.key()).or_insert(kinds.into()).as_table_like_mut() {
        entries.insert(&drawing.id, entry);
    }
}

/// Lists a drawing in its world. An arena takes a floor's place, which is the designer's to choose.
pub fn list_in_world(world: &mut dyn TableLike, drawing: &Drawing) {
    let (key, value) = match drawing.kind {
        Kind::Encounter => ("encounters", inline([("encounter", (&drawing.id).into())])),
        Kind::SetPiece => ("set_pieces", (&drawing.id).into()),
        Kind::Arena => return,
    };
    match (world.entry(key).or_insert(Item::Value(lists::tall().into())), value) {
        (Item::Value(Value::Array(list)), value) => lists::insert(list, list.len(), value),
        (Item::ArrayOfTables(list), Value::InlineTable(table)) => list.push(table.into_table()),
        _ => {}
    }
}

/// A copied table would be printed where its original stands, under the original's heading comment.
fn forget_places(item: &mut Item) {
    let tables: Vec<&mut Table> = match item {
        Item::Table(table) => vec![table],
        Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
        _ => Vec::new(),
    };
    for table in tables {
        table.set_position(None);
        table.decor_mut().clear();
        table.iter_mut().for_each(|(_, inner)| forget_places(inner));
    }
}

fn rooms(entry: &mut dyn TableLike, old: &[RoomRect], new: &[RoomRect]) {
    let fields = |room: &RoomRect| {
        let pair = |pair: [i64; 2]| Value::from(Array::from_iter(pair));
        [("room", (&room.room).into()), ("at", pair(room.at)), ("size", pair(room.size))]
    };
    match entry.entry("rooms").or_insert(Item::Value(lists::tall().into())) {
        Item::Value(Value::Array(list)) => lists::change(list, old, new, |room| inline(fields(room))),
        Item::ArrayOfTables(list) if !new.is_empty() => {
            (new.len()..old.len()).rev().for_each(|index| _ = list.remove(index));
            (old.len()..new.len()).for_each(|_| list.push(Table::new()));
            for (index, table) in list.iter_mut().enumerate().filter(|(at, _)| old.get(*at) != new.get(*at)) {
                fields(&new[index]).into_iter().for_each(|(key, value)| set(table, key, value));
            }
        }
        other if old != new => *other = Item::Value(new.iter().map(|room| inline(fields(room))).collect()),
        _ => {}
    }
}

fn legend(entry: &mut dyn TableLike, old: &Drawing, new: &Drawing) {
    let is_new =
        |(letter, mark): &(&String, &Mark)| new.uses(letter) && old.legend.get(*letter) != Some(mark);
    let added: Vec<_> = new.legend.iter().filter(is_new).collect();
    let rubbed_out: Vec<_> =
        old.legend.keys().filter(|letter| old.uses(letter) && !new.uses(letter)).collect();
    if added.is_empty() && rubbed_out.is_empty() {
        return;
    }
    let mut dotted = Table::new();
    dotted.set_dotted(true);
    let item = entry.entry("legend").or_insert(dotted.into());
    let is_one_line = item.as_inline_table().is_some_and(|table| !table.to_string().trim().contains('\n'));
    let Some(legend) = item.as_table_like_mut() else { return };
    for (letter, value) in added.into_iter().filter_map(|(letter, mark)| Some((letter, mark_value(mark)?))) {
        set(legend, letter, value);
    }
    // A letter with a comment stays, for the comment's sake.
    for letter in rubbed_out {
        if comments(legend, letter).is_empty() {
            legend.remove(letter);
        }
    }
    if is_one_line {
        legend.fmt();
    }
}

/// The shortest form that says it.
fn mark_value(mark: &Mark) -> Option<Value> {
    let (form, value) = match mark {
        Mark::Prop { id, gives } if gives.is_empty() => ("prop", id.into()),
        Mark::Prop { id, gives } => ("feature", inline([("prop", id.into()), ("gives", gives.into())])),
        Mark::Trap { id } => ("trap", id.into()),
        Mark::Monster { id, wave: 1, elite: false } => ("monster", id.into()),
        Mark::Monster { id, wave, elite } => {
            let wave = (*wave != 1).then(|| ("wave", (*wave).into()));
            let elite = elite.then(|| ("elite", true.into()));
            ("foe", inline([("monster", id.into())].into_iter().chain(wave).chain(elite)))
        }
        Mark::Unknown => return None,
    };
    Some(inline([(form, value)]))
}

fn inline<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    InlineTable::from_iter(fields).into()
}

/// Keeps the comments above and beside the key.
fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key) {
        Some(item) => {
            *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = Item::Value(value);
        }
        None => _ = table.insert(key, Item::Value(value)),
    }
}

/// Its comments move to above the rows.
fn remove(entry: &mut dyn TableLike, key: &str) {
    let comments = comments(entry, key);
    entry.remove(key);
    if let Some(mut rows) = entry.key_mut("rows").filter(|_| !comments.is_empty()) {
        let prefix = comments + raw(rows.leaf_decor().prefix());
        rows.leaf_decor_mut().set_prefix(prefix);
    }
}

/// The comments above and beside a key, a line to each.
fn comments(table: &dyn TableLike, key: &str) -> String {
    let Some((key, item)) = table.get_key_value(key) else { return String::new() };
    let own = item.as_value().map(Value::decor).or(item.as_table().map(Table::decor));
    let texts = [Some(key.leaf_decor()), own]
        .into_iter()
        .flatten()
        .flat_map(|decor| [decor.prefix(), decor.suffix()]);
    let lines = texts.flat_map(|text| raw(text).lines()).map(str::trim);
    lines.filter(|line| line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
}
