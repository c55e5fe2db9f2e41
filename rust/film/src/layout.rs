//! The shape of a scene, by name. Each node has columns of its own in a reel.

use std::sync::LazyLock;

use hollowdeep_views::{
    scene::Scene,
    wire::{Field, Members, Type, Variant, Wire},
};
use serde::{Deserialize, Serialize};

use crate::{FilmError, Result, ensure};

const DEEPEST: usize = 16;
const MOST_NODES: usize = 4096;
/// A struct's changed fields are the bits of one number.
const MOST_FIELDS: usize = 62;

/// How many steps of a film make one unit of the field with this name. Any other has `FINEST`.
const STEPS: [(&str, u16); 9] = [
    ("at", 2),
    ("from", 1),
    ("to", 1),
    ("origin", 2),
    ("direction", 12),
    ("facing", 3),
    ("stride", 1),
    ("charge", 32),
    ("experience", 128),
];
const FINEST: u16 = 1024;

pub static TODAY: LazyLock<Node> = LazyLock::new(|| Node::of_type(&Scene::describe()));

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NodeKind {
    Bool,
    Int,
    Float {
        steps: u16,
    },
    /// One that `glides` is expected to move as it last did.
    Point {
        steps: u16,
        glides: bool,
    },
    Cell,
    Id,
    Text,
    Bytes,
    /// Its one child is an item. One that is `keyed` has structs that are known by their first field.
    List {
        keyed: bool,
    },
    /// A list of structs of two fields.
    Map,
    /// A list of one item or none.
    Optional,
    Struct,
    /// Its children are structs with no fields.
    Enum,
    /// Its children are structs.
    Union,
}

/// As it is stored: the nodes from the top down, each before its children.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlatNode {
    name: String,
    kind: NodeKind,
    children: u16,
}

#[derive(Debug)]
pub struct Node {
    pub name: String,
    pub kind: NodeKind,
    pub children: Vec<Node>,
    /// Its place among all nodes.
    pub number: usize,
    /// It, or something in it, glides.
    pub has_motion: bool,
    /// Of an id of today's layout. It is not stored.
    pub id_kind: Option<&'static str>,
}

/// What sort of struct a field is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    /// It has a uid, and lasts from scene to scene.
    Entity,
    Shape,
    Other,
}

impl Node {
    pub fn of_type(ty: &Type) -> Self {
        let mut root = Self::of("", ty, Within::Other);
        root.number(&mut 0);
        root
    }

    fn new(name: &str, kind: NodeKind, children: Vec<Self>) -> Self {
        let glides = matches!(kind, NodeKind::Point { glides: true, .. });
        // A variant is begun anew whenever it changes.
        let has_motion = glides || kind != NodeKind::Union && children.iter().any(|child| child.has_motion);
        Self { name: name.into(), kind, children, number: 0, has_motion, id_kind: None }
    }

    fn of(name: &str, ty: &Type, within: Within) -> Self {
        let steps = match STEPS.iter().find(|&&(field, _)| field == name) {
            // The far end of a long shape moves by pixels for the least turn.
            Some(("direction", _)) if within == Within::Shape => FINEST,
            // An event's effect is drawn on whole pixels.
            Some(("at", _)) if within == Within::Other => 1,
            Some(&(_, steps)) => steps,
            None => FINEST,
        };
        let leaf = |kind| Self::new(name, kind, Vec::new());
        match ty {
            Type::Bool => leaf(NodeKind::Bool),
            Type::Int => leaf(NodeKind::Int),
            Type::Float => leaf(NodeKind::Float { steps }),
            Type::Point => leaf(NodeKind::Point { steps, glides: within == Within::Entity && name == "at" }),
            Type::Cell => leaf(NodeKind::Cell),
            Type::Id(id_kind) => Self { id_kind: *id_kind, ..leaf(NodeKind::Id) },
            Type::Text => leaf(NodeKind::Text),
            Type::Bytes => leaf(NodeKind::Bytes),
            Type::List(item) => {
                let item = Self::of("", item, Within::Other);
                Self::new(name, NodeKind::List { keyed: item.is_entity() }, vec![item])
            }
            Type::Map(key, value) => {
                let pair = vec![Self::of("key", key, Within::Other), Self::of("value", value, Within::Other)];
                Self::new(name, NodeKind::Map, vec![Self::new("", NodeKind::Struct, pair)])
            }
            Type::Optional(inner) => {
                Self::new(name, NodeKind::Optional, vec![Self::of(name, inner, Within::Other)])
            }
            Type::Declared(declare) => match declare().members {
                Members::Struct(fields) => Self::of_fields(name, &fields),
                Members::Enum(variants) => Self::new(name, NodeKind::Enum, Self::of_variants(&variants)),
                Members::Union(variants) => Self::new(name, NodeKind::Union, Self::of_variants(&variants)),
            },
            Type::Nothing | Type::Rect => panic!("a film cannot hold `{name}`, a {ty:?}"),
        }
    }

    fn of_fields(name: &str, fields: &[Field]) -> Self {
        assert!(fields.len() <= MOST_FIELDS, "`{name}` has too many fields for a film; nest some");
        let within = match fields.first().map(|field| field.name) {
            Some("uid") => Within::Entity,
            Some("shape") => Within::Shape,
            _ => Within::Other,
        };
        let children = fields.iter().map(|field| Self::of(field.name, &field.ty, within));
        Self::new(name, NodeKind::Struct, children.collect())
    }

    fn of_variants(variants: &[Variant]) -> Vec<Self> {
        variants.iter().map(|variant| Self::of_fields(variant.name, &variant.fields)).collect()
    }

    fn is_entity(&self) -> bool {
        self.kind == NodeKind::Struct && self.children.first().is_some_and(|first| first.name == "uid")
    }

    fn number(&mut self, next: &mut usize) {
        self.number = *next;
        *next += 1;
        for child in &mut self.children {
            child.number(next);
        }
    }

    /// How many nodes it is, with all below it.
    pub fn count(&self) -> usize {
        1 + self.children.iter().map(Self::count).sum::<usize>()
    }

    pub fn flatten(&self) -> Vec<FlatNode> {
        let own = FlatNode { name: self.name.clone(), kind: self.kind, children: self.children.len() as u16 };
        [own].into_iter().chain(self.children.iter().flat_map(Self::flatten)).collect()
    }

    pub fn unflatten(flat: &[FlatNode]) -> Result<Self> {
        ensure(flat.len() <= MOST_NODES, "its layout is too large")?;
        let mut rest = flat.iter();
        let mut root = Self::take(&mut rest, 0)?;
        ensure(rest.next().is_none(), "its layout runs on")?;
        root.number(&mut 0);
        Ok(root)
    }

    fn take(rest: &mut std::slice::Iter<FlatNode>, depth: usize) -> Result<Self> {
        let flat = rest.next().filter(|_| depth < DEEPEST).ok_or(FilmError::Damaged("its layout"))?;
        let children = (0..flat.children).map(|_| Self::take(rest, depth + 1)).collect::<Result<Vec<_>>>()?;
        let is_sound = match flat.kind {
            NodeKind::List { .. } | NodeKind::Map | NodeKind::Optional => children.len() == 1,
            NodeKind::Struct => children.len() <= MOST_FIELDS,
            NodeKind::Enum | NodeKind::Union => {
                !children.is_empty() && children.iter().all(|child| child.kind == NodeKind::Struct)
            }
            NodeKind::Float { steps } | NodeKind::Point { steps, .. } => steps > 0 && children.is_empty(),
            NodeKind::Bool
            | NodeKind::Int
            | NodeKind::Cell
            | NodeKind::Id
            | NodeKind::Text
            | NodeKind::Bytes => children.is_empty(),
        };
        ensure(is_sound, "its layout")?;
        Ok(Self::new(&flat.name, flat.kind, children))
    }
}
