//! A scene in whole numbers, which the encoder and the decoder keep in step.

use hollowdeep_core::id::Name;
use hollowdeep_views::wire::Value;

use crate::layout::{Node, NodeKind};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Datum {
    /// A flag, a number, or the place of an enum's variant.
    Int(i64),
    Pair {
        at: [i32; 2],
        pace: [i32; 2],
    },
    /// A gliding place that has yet to be coded: the steps on either side of it. Either will do.
    Between {
        low: [i32; 2],
        high: [i32; 2],
    },
    Id(Option<Name>),
    Bytes(Vec<u8>),
    /// A list's items, or a struct's fields.
    List(Vec<Datum>),
    Variant(usize, Box<Datum>),
}

impl Datum {
    /// What a reel starts from.
    pub fn blank(node: &Node) -> Self {
        match node.kind {
            NodeKind::Bool | NodeKind::Int | NodeKind::Float { .. } | NodeKind::Enum => Self::Int(0),
            NodeKind::Point { .. } | NodeKind::Cell => Self::still(0, 0),
            NodeKind::Id => Self::Id(None),
            NodeKind::Text | NodeKind::Bytes => Self::Bytes(Vec::new()),
            NodeKind::List { .. } | NodeKind::Map | NodeKind::Optional => Self::List(Vec::new()),
            NodeKind::Struct => Self::List(node.children.iter().map(Self::blank).collect()),
            NodeKind::Union => Self::Variant(0, Self::blank(&node.children[0]).into()),
        }
    }

    fn still(x: i32, y: i32) -> Self {
        Self::Pair { at: [x, y], pace: [0; 2] }
    }

    /// `value` is of the type that `node` was made from.
    pub fn of(node: &Node, value: Value) -> Self {
        let item = |value| Self::of(&node.children[0], value);
        let in_steps = |number: f32, steps: u16| (number * f32::from(steps)).round() as i32;
        match (node.kind, value) {
            (NodeKind::Optional, value) if value == none_of(&node.children[0]) => Self::List(Vec::new()),
            (NodeKind::Optional, value) => Self::List(vec![item(value)]),
            (NodeKind::Bool, Value::Bool(flag)) => Self::Int(flag.into()),
            (NodeKind::Int, Value::Int(number)) => Self::Int(number),
            (NodeKind::Enum, Value::Int(number)) => Self::Int(number - 1),
            (NodeKind::Float { steps }, Value::Float(number)) => Self::Int(in_steps(number, steps).into()),
            (NodeKind::Point { steps, glides: true }, Value::Point(x, y)) => {
                let rounded = |round: fn(f32) -> f32| [x, y].map(|at| round(at * f32::from(steps)) as i32);
                Self::Between { low: rounded(f32::floor), high: rounded(f32::ceil) }
            }
            (NodeKind::Point { steps, .. }, Value::Point(x, y)) => {
                Self::still(in_steps(x, steps), in_steps(y, steps))
            }
            (NodeKind::Cell, Value::Cell(col, row)) => Self::still(col, row),
            (NodeKind::Id, Value::Id(id)) => Self::Id(Some(id)),
            (NodeKind::Text, Value::Text(text)) => Self::Bytes(text.into_bytes()),
            (NodeKind::Bytes, Value::Bytes(bytes)) => Self::Bytes(bytes),
            (NodeKind::List { .. }, Value::List(items)) => Self::List(items.into_iter().map(item).collect()),
            (NodeKind::Map, Value::Map(pairs)) => Self::List(
                pairs.into_iter().map(|(key, value)| item(Value::List(vec![key, value]))).collect(),
            ),
            (NodeKind::Struct, Value::List(fields)) => Self::List(
                node.children.iter().zip(fields).map(|(child, field)| Self::of(child, field)).collect(),
            ),
            (NodeKind::Union, Value::List(mut fields)) => {
                let Value::Int(number) = fields.remove(0) else {
                    unreachable!("a union starts with its number")
                };
                let place = number as usize - 1;
                Self::Variant(place, Self::of(&node.children[place], Value::List(fields)).into())
            }
            (kind, value) => unreachable!("`{}` is a {kind:?}, and not {value:?}", node.name),
        }
    }

    /// Roughly what it costs to copy.
    pub fn weight(&self) -> usize {
        match self {
            Self::Int(_) | Self::Pair { .. } | Self::Between { .. } | Self::Id(_) => 1,
            Self::Bytes(bytes) => 1 + bytes.len() / 32,
            Self::List(items) => 1 + items.iter().map(Self::weight).sum::<usize>(),
            Self::Variant(_, fields) => 1 + fields.weight(),
        }
    }
}

/// What the wire sends for an absent value of this node.
pub fn none_of(node: &Node) -> Value {
    match node.kind {
        NodeKind::Id => Value::Text(String::new()),
        NodeKind::Enum => Value::Int(0),
        _ => Value::Nil,
    }
}

/// The last item or variant that each node began. A new one is coded as a change to it, since most are alike.
pub struct Templates(Vec<Option<Datum>>);

impl Templates {
    pub fn new(layout: &Node) -> Self {
        Self(vec![None; layout.count()])
    }

    pub fn get(&self, node: &Node) -> Datum {
        self.0[node.number].clone().unwrap_or_else(|| Datum::blank(node))
    }

    pub fn set(&mut self, node: &Node, datum: &Datum) {
        self.0[node.number] = Some(datum.clone());
    }
}
