//! Reads what `encode` wrote. The bytes may be forged, so every count is bounded, and so is the work.

use hollowdeep_core::id::Name;

use crate::{
    FilmError, Result,
    columns::{ColumnReader, Columns, Lane},
    datum::{Datum, Templates},
    encode::{FAR_MOVE, NEAR},
    film::MOST_REEL_BYTES,
    layout::{Node, NodeKind},
};

/// In nodes visited, for one reel. The recorder starts another at half of it.
pub const MOST_WORK: usize = 8_000_000;
pub const WORK_TO_COPY: usize = 16;
const MOST_ITEMS: usize = 8192;
const LONGEST_ID: usize = 24;

pub struct Decoder {
    columns: ColumnReader,
    work: usize,
    templates: Templates,
    ids: Vec<Name>,
}

impl Decoder {
    pub fn new(layout: &Node, columns: Columns) -> Self {
        let columns = ColumnReader::new(layout, columns);
        Self { columns, work: 0, templates: Templates::new(layout), ids: Vec::new() }
    }

    pub fn item(&mut self, node: &Node, held: &mut Datum, is_new: bool) -> Result<()> {
        if node.kind == NodeKind::Struct || self.columns.count(node, Lane::Third)? != 0 {
            self.change(node, held, is_new)
        } else {
            self.glide(node, held)
        }
    }

    fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work <= MOST_WORK { Ok(()) } else { Err(FilmError::TooLarge) }
    }

    /// For a node that is as expected.
    fn glide(&mut self, node: &Node, held: &mut Datum) -> Result<()> {
        self.spend(1)?;
        match held {
            _ if !node.has_motion => {}
            Datum::Pair { at, pace } => *at = [0, 1].map(|axis| at[axis].wrapping_add(pace[axis])),
            Datum::List(parts) => {
                for (child, part) in node.children.iter().cycle().zip(parts) {
                    self.glide(child, part)?;
                }
            }
            Datum::Int(_) | Datum::Between { .. } | Datum::Id(_) | Datum::Bytes(_) | Datum::Variant(..) => {}
        }
        Ok(())
    }

    fn change(&mut self, node: &Node, held: &mut Datum, is_new: bool) -> Result<()> {
        self.spend(1)?;
        match held {
            Datum::Int(held) => {
                *held = match node.kind {
                    NodeKind::Bool => 1 - *held,
                    NodeKind::Enum => self.columns.index(node, Lane::Main, node.children.len() - 1)? as i64,
                    _ => held.wrapping_add(self.columns.signed(node, Lane::Main)?),
                }
            }
            Datum::Pair { at, pace } => {
                let surprise = self.surprise(node)?;
                let moved = [0, 1].map(|axis| pace[axis].wrapping_add(surprise[axis]));
                *at = [0, 1].map(|axis| at[axis].wrapping_add(moved[axis]));
                if node.has_motion && !is_new {
                    *pace = moved;
                }
            }
            Datum::Between { .. } => unreachable!("only the encoder is given one"),
            Datum::Id(held) => *held = Some(self.id(node)?),
            Datum::Bytes(held) => self.bytes(node, held)?,
            Datum::List(fields) if node.kind == NodeKind::Struct => {
                let changed = self.columns.count(node, Lane::Main)?;
                for (place, (child, field)) in node.children.iter().zip(fields).enumerate() {
                    if changed & 1 << place == 0 {
                        self.glide(child, field)?;
                    } else {
                        self.change(child, field, is_new)?;
                    }
                }
            }
            Datum::List(items) => self.list(node, items)?,
            Datum::Variant(place, fields) => {
                *place = self.columns.index(node, Lane::Main, node.children.len() - 1)?;
                **fields = self.begin(&node.children[*place])?;
            }
        }
        Ok(())
    }

    fn surprise(&mut self, node: &Node) -> Result<[i32; 2]> {
        match self.columns.bytes(node, Lane::Main, 1)?[0] {
            FAR_MOVE => Ok([
                self.columns.signed(node, Lane::Second)? as i32,
                self.columns.signed(node, Lane::Second)? as i32,
            ]),
            near => Ok([i32::from(near) / (2 * NEAR + 1) - NEAR, i32::from(near) % (2 * NEAR + 1) - NEAR]),
        }
    }

    fn id(&mut self, node: &Node) -> Result<Name> {
        let place = self.columns.index(node, Lane::Main, self.ids.len())?;
        if place == self.ids.len() {
            let length = self.columns.index(node, Lane::Second, LONGEST_ID)?;
            let id = String::from_utf8_lossy(self.columns.bytes(node, Lane::Second, length)?).parse();
            self.ids.push(id.map_err(|_| FilmError::Damaged("an id"))?);
        }
        Ok(self.ids[place])
    }

    fn bytes(&mut self, node: &Node, held: &mut Vec<u8>) -> Result<()> {
        let mut length = self.columns.index(node, Lane::Second, held.len())?;
        if length == 0 {
            let whole = self.columns.index(node, Lane::Main, MOST_REEL_BYTES)?;
            *held = self.columns.bytes(node, Lane::Main, whole)?.into();
        }
        let mut end = 0;
        while length > 0 {
            let start = end + self.columns.index(node, Lane::Main, held.len())?;
            end = start + length;
            let value = self.columns.bytes(node, Lane::Second, 1)?[0];
            held.get_mut(start..end).ok_or(FilmError::Damaged("a run of cells"))?.fill(value);
            length = self.columns.index(node, Lane::Second, held.len())?;
        }
        self.spend(held.len() / 32)
    }

    fn list(&mut self, node: &Node, held: &mut Vec<Datum>) -> Result<()> {
        let item = &node.children[0];
        let Some(length) = self.columns.index(node, Lane::Main, MOST_ITEMS + 1)?.checked_sub(1) else {
            return held.iter_mut().try_for_each(|held| self.item(item, held, false));
        };
        let mut before = std::mem::take(held).into_iter();
        for _ in 0..length {
            held.push(match self.columns.index(node, Lane::Second, MOST_ITEMS)?.checked_sub(1) {
                Some(passed) => {
                    let mut kept = before.nth(passed).ok_or(FilmError::Damaged("a list"))?;
                    self.item(item, &mut kept, false)?;
                    kept
                }
                None => self.begin(item)?,
            });
        }
        Ok(())
    }

    fn begin(&mut self, node: &Node) -> Result<Datum> {
        let mut begun = self.templates.get(node);
        self.spend(WORK_TO_COPY * begun.weight())?;
        self.item(node, &mut begun, true)?;
        self.spend(WORK_TO_COPY * begun.weight())?;
        self.templates.set(node, &begun);
        Ok(begun)
    }
}
