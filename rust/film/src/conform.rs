//! Turns a scene of a film's own layout into one of today's, by name.
//!
//! A field that the film lacks is blank. A variant that today lacks, or an id that nothing stands in for,
//! takes with it the nearest item or optional value that holds it.

use hollowdeep_views::wire::Value;

use crate::{
    datum::{Datum, none_of},
    layout::{Node, NodeKind},
    repair::Cast,
};

/// A field or a variant that has been renamed: today's name, and one that older films know it by.
const RENAMED: &[(&str, &str)] = &[];

fn is_called(today: &Node, filmed: &Node) -> bool {
    today.name == filmed.name || RENAMED.contains(&(&today.name, &filmed.name))
}

pub fn conform(today: &Node, filmed: &Node, datum: &Datum, cast: &Cast) -> Option<Value> {
    let items = |items: &[Datum]| -> Vec<Value> {
        items.iter().filter_map(|item| conform(&today.children[0], &filmed.children[0], item, cast)).collect()
    };
    let variant = |place: usize| {
        let variant = &filmed.children[place];
        Some((today.children.iter().position(|own| is_called(own, variant))?, variant))
    };
    Some(match (today.kind, filmed.kind, datum) {
        (NodeKind::Bool, NodeKind::Bool, Datum::Int(flag)) => Value::Bool(*flag != 0),
        (NodeKind::Int, NodeKind::Int, Datum::Int(number)) => Value::Int(*number),
        (NodeKind::Float { .. }, NodeKind::Float { steps }, Datum::Int(number)) => {
            Value::Float(*number as f32 / f32::from(steps))
        }
        (NodeKind::Point { .. }, NodeKind::Point { steps, .. }, Datum::Pair { at: [x, y], .. }) => {
            Value::Point(*x as f32 / f32::from(steps), *y as f32 / f32::from(steps))
        }
        (NodeKind::Cell, NodeKind::Cell, Datum::Pair { at: [col, row], .. }) => Value::Cell(*col, *row),
        (NodeKind::Id, NodeKind::Id, Datum::Id(id)) => match today.id_kind {
            Some(kind) => Value::Id(cast.stand_in(kind, (*id)?)?),
            None => Value::Id((*id)?),
        },
        (NodeKind::Text, NodeKind::Text, Datum::Bytes(text)) => {
            Value::Text(String::from_utf8_lossy(text).into())
        }
        (NodeKind::Bytes, NodeKind::Bytes, Datum::Bytes(bytes)) => Value::Bytes(bytes.clone()),
        (NodeKind::List { .. }, NodeKind::List { .. }, Datum::List(list)) => Value::List(items(list)),
        (NodeKind::Map, NodeKind::Map, Datum::List(list)) => {
            Value::Map(items(list).into_iter().filter_map(into_pair).collect())
        }
        (NodeKind::Optional, NodeKind::Optional, Datum::List(list)) => {
            items(list).pop().unwrap_or_else(|| none_of(&today.children[0]))
        }
        (NodeKind::Optional, ..) => {
            conform(&today.children[0], filmed, datum, cast).unwrap_or_else(|| none_of(&today.children[0]))
        }
        (NodeKind::Struct, NodeKind::Struct, Datum::List(fields)) => {
            Value::List(conform_fields(today, filmed, fields, cast)?)
        }
        (NodeKind::Enum, NodeKind::Enum, Datum::Int(place)) => {
            Value::Int(variant(*place as usize)?.0 as i64 + 1)
        }
        (NodeKind::Union, NodeKind::Union, Datum::Variant(place, fields)) => {
            let (own, filmed) = variant(*place)?;
            let Value::List(fields) = conform(&today.children[own], filmed, fields, cast)? else {
                return None;
            };
            Value::List([Value::Int(own as i64 + 1)].into_iter().chain(fields).collect())
        }
        _ => blank(today)?,
    })
}

fn conform_fields(today: &Node, filmed: &Node, fields: &[Datum], cast: &Cast) -> Option<Vec<Value>> {
    let field = |(place, own): (usize, &Node)| {
        let is_in_place = filmed.children.get(place).is_some_and(|there| own.name == there.name);
        let found = if is_in_place {
            Some(place)
        } else {
            filmed.children.iter().position(|other| is_called(own, other))
        };
        match found {
            Some(found) => conform(own, &filmed.children[found], &fields[found], cast),
            None => blank(own),
        }
    };
    today.children.iter().enumerate().map(field).collect()
}

fn into_pair(pair: Value) -> Option<(Value, Value)> {
    let Value::List(pair) = pair else { return None };
    <[Value; 2]>::try_from(pair).ok().map(Into::into)
}

/// Nothing, zero, or the first variant. There is no blank id, so a new id in a scene must be optional.
fn blank(node: &Node) -> Option<Value> {
    Some(match node.kind {
        NodeKind::Bool => Value::Bool(false),
        NodeKind::Int => Value::Int(0),
        NodeKind::Enum => Value::Int(1),
        NodeKind::Float { .. } => Value::Float(0.0),
        NodeKind::Point { .. } => Value::Point(0.0, 0.0),
        NodeKind::Cell => Value::Cell(0, 0),
        NodeKind::Text => Value::Text(String::new()),
        NodeKind::Bytes => Value::Bytes(Vec::new()),
        NodeKind::List { .. } => Value::List(Vec::new()),
        NodeKind::Map => Value::Map(Vec::new()),
        NodeKind::Optional => none_of(&node.children[0]),
        NodeKind::Struct => Value::List(node.children.iter().map(blank).collect::<Option<_>>()?),
        NodeKind::Id | NodeKind::Union => return None,
    })
}

/// The paths of all that a film of this layout holds and today would not show, or would show blank for
/// want of the right type.
pub fn unread(today: &Node, filmed: &Node) -> Vec<String> {
    let is_kin = std::mem::discriminant(&today.kind) == std::mem::discriminant(&filmed.kind);
    if !is_kin && today.kind == NodeKind::Optional {
        return unread(&today.children[0], filmed);
    }
    if !is_kin {
        return vec![filmed.name.clone()];
    }
    let mut paths = Vec::new();
    for child in &filmed.children {
        match today.children.iter().find(|own| is_called(own, child)) {
            Some(own) => paths.extend(unread(own, child)),
            None => paths.push(child.name.clone()),
        }
    }
    let prefix = if filmed.name.is_empty() { String::new() } else { format!("{}.", filmed.name) };
    paths.into_iter().map(|path| format!("{prefix}{path}")).collect()
}
