//! Writes how each scene differs from what the one before led to expect. `decode` is its mirror.
//!
//! A node writes nothing while it is as expected; its parent's bits say so.

use hollowdeep_core::id::Name;

use crate::{
    columns::{ColumnWriter, Lane},
    datum::{Datum, Templates},
    layout::{Node, NodeKind},
};

/// A move of up to this many steps on both axes takes one byte.
pub const NEAR: i32 = 7;
pub const FAR_MOVE: u8 = u8::MAX;

pub struct Encoder {
    pub columns: ColumnWriter,
    /// At least what decoding all this will cost.
    pub work: usize,
    templates: Templates,
    ids: Vec<Name>,
}

impl Encoder {
    pub fn new(layout: &Node) -> Self {
        Self {
            columns: ColumnWriter::new(layout),
            work: 0,
            templates: Templates::new(layout),
            ids: Vec::new(),
        }
    }

    /// For a node whose parent has no bit for it: whether it changed is written too.
    pub fn item(&mut self, node: &Node, held: &mut Datum, now: Datum, is_new: bool) {
        let has_changed = self.change(node, held, now, is_new);
        self.note_item(node, has_changed);
    }

    /// A struct that changed has said so by its bits.
    fn note_item(&mut self, node: &Node, has_changed: bool) {
        if node.kind != NodeKind::Struct {
            self.columns.count(node, Lane::Third, has_changed.into());
        } else if !has_changed {
            self.columns.count(node, Lane::Main, 0);
        }
    }

    /// As `item` for a struct, but a field that is `None` is known to be as it was, with nothing that glides.
    pub fn partly(&mut self, node: &Node, held: &mut Datum, now: Vec<Option<Datum>>) {
        let Datum::List(held) = held else { unreachable!("a struct is a list") };
        let has_changed = self.fields(node, held, now.into_iter(), false);
        self.note_item(node, has_changed);
    }

    /// Brings `held` to `now`, and returns whether anything had to be written.
    fn change(&mut self, node: &Node, held: &mut Datum, now: Datum, is_new: bool) -> bool {
        self.work += 1;
        match (held, now) {
            (Datum::Pair { at, pace }, Datum::Pair { at: now, .. }) => {
                self.pair(node, (at, pace), now, is_new)
            }
            (Datum::Pair { at, pace }, Datum::Between { low, high }) => {
                let now = least_surprising(expected(at, pace), low, high);
                self.pair(node, (at, pace), now, is_new)
            }
            (Datum::List(held), Datum::List(now)) if node.kind == NodeKind::Struct => {
                self.fields(node, held, now.into_iter().map(Some), is_new)
            }
            (Datum::List(held), Datum::List(now)) => self.list(node, held, now),
            (held, now) if *held == now => false,
            (Datum::Int(held), Datum::Int(now)) => {
                match node.kind {
                    NodeKind::Bool => {}
                    NodeKind::Enum => self.columns.count(node, Lane::Main, now as u64),
                    _ => self.columns.signed(node, Lane::Main, now.wrapping_sub(*held)),
                }
                *held = now;
                true
            }
            (Datum::Id(held), Datum::Id(Some(now))) => {
                self.id(node, now);
                *held = Some(now);
                true
            }
            (Datum::Bytes(held), Datum::Bytes(now)) => {
                self.bytes(node, held, &now);
                *held = now;
                true
            }
            (held, Datum::Variant(place, fields)) => {
                self.columns.count(node, Lane::Main, place as u64);
                *held = Datum::Variant(place, self.begin(&node.children[place], *fields).into());
                true
            }
            (held, now) => unreachable!("`{}` cannot go from {held:?} to {now:?}", node.name),
        }
    }

    fn fields(
        &mut self,
        node: &Node,
        held: &mut [Datum],
        now: impl Iterator<Item = Option<Datum>>,
        is_new: bool,
    ) -> bool {
        let mut changed = 0;
        for (place, ((child, held), now)) in node.children.iter().zip(held).zip(now).enumerate() {
            if now.is_some_and(|now| self.change(child, held, now, is_new)) {
                changed |= 1 << place;
            }
        }
        if changed != 0 {
            self.columns.count(node, Lane::Main, changed);
        }
        changed != 0
    }

    fn pair(
        &mut self,
        node: &Node,
        (at, pace): (&mut [i32; 2], &mut [i32; 2]),
        now: [i32; 2],
        is_new: bool,
    ) -> bool {
        let moved = [0, 1].map(|axis| now[axis].wrapping_sub(at[axis]));
        let [x, y] = [0, 1].map(|axis| moved[axis].wrapping_sub(pace[axis]));
        *at = now;
        if node.has_motion && !is_new {
            *pace = moved;
        }
        if (x, y) == (0, 0) {
            return false;
        }
        if [x, y].iter().all(|step| (-NEAR..=NEAR).contains(step)) {
            self.columns.bytes(node, Lane::Main, &[((x + NEAR) * (2 * NEAR + 1) + y + NEAR) as u8]);
        } else {
            self.columns.bytes(node, Lane::Main, &[FAR_MOVE]);
            self.columns.signed(node, Lane::Second, x.into());
            self.columns.signed(node, Lane::Second, y.into());
        }
        true
    }

    /// An id is spelt the first time that a reel has it.
    fn id(&mut self, node: &Node, id: Name) {
        let place = self.ids.iter().position(|&known| known == id).unwrap_or(self.ids.len());
        self.columns.count(node, Lane::Main, place as u64);
        if place == self.ids.len() {
            self.ids.push(id);
            let text = id.to_string();
            self.columns.count(node, Lane::Second, text.len() as u64);
            self.columns.bytes(node, Lane::Second, text.as_bytes());
        }
    }

    /// Whole if the length differs, and otherwise as runs of one value: a gap, a length and the value.
    fn bytes(&mut self, node: &Node, held: &[u8], now: &[u8]) {
        self.work += now.len() / 32;
        if held.len() != now.len() {
            self.columns.count(node, Lane::Second, 0);
            self.columns.count(node, Lane::Main, now.len() as u64);
            self.columns.bytes(node, Lane::Main, now);
            return;
        }
        let mut end = 0;
        while let Some(gap) = first_difference(&held[end..], &now[end..]) {
            let start = end + gap;
            let differing = held[start..].iter().zip(&now[start..]);
            let length = differing.take_while(|&(held, byte)| held != byte && *byte == now[start]).count();
            self.columns.count(node, Lane::Main, gap as u64);
            self.columns.count(node, Lane::Second, length as u64);
            self.columns.bytes(node, Lane::Second, &now[start..=start]);
            end = start + length;
        }
        self.columns.count(node, Lane::Second, 0);
    }

    fn list(&mut self, node: &Node, held: &mut Vec<Datum>, now: Vec<Datum>) -> bool {
        let (item, is_keyed) = (&node.children[0], node.kind == NodeKind::List { keyed: true });
        let is_same = |(held, now): (&Datum, &Datum)| !is_keyed || key_of(held) == key_of(now);
        if held.len() == now.len() && held.iter().zip(&now).all(is_same) {
            let has_changed = held.iter().zip(&now).any(|(held, now)| differs(item, held, now));
            if has_changed {
                self.columns.count(node, Lane::Main, 0);
            }
            for (held, now) in held.iter_mut().zip(now) {
                if has_changed {
                    self.item(item, held, now, false);
                } else if item.has_motion {
                    self.change(item, held, now, false);
                }
            }
            return has_changed;
        }
        self.columns.count(node, Lane::Main, now.len() as u64 + 1);
        let mut before: Vec<_> = std::mem::take(held).into_iter().map(Some).collect();
        let mut next = 0;
        for now in now {
            let is_source = |held: &Option<Datum>| held.as_ref().is_some_and(|held| is_same((held, &now)));
            // 0 for a new item, and otherwise one more than how many of the old ones are passed over.
            let passed = before[next..].iter().position(is_source);
            self.columns.count(node, Lane::Second, passed.map_or(0, |passed| passed as u64 + 1));
            held.push(match passed {
                Some(passed) => {
                    next += passed + 1;
                    let mut kept = before[next - 1].take().expect("it was just found");
                    self.item(item, &mut kept, now, false);
                    kept
                }
                None => self.begin(item, now),
            });
        }
        true
    }

    fn begin(&mut self, node: &Node, now: Datum) -> Datum {
        let mut begun = self.templates.get(node);
        self.work += crate::decode::WORK_TO_COPY * (begun.weight() + now.weight());
        self.item(node, &mut begun, now, true);
        self.templates.set(node, &begun);
        begun
    }
}

/// Most of a floor is as it was, so it is passed over a word at a time.
fn first_difference(held: &[u8], now: &[u8]) -> Option<usize> {
    let words = held.as_chunks::<8>().0.iter().zip(now.as_chunks::<8>().0);
    let same =
        8 * words.take_while(|&(held, now)| u64::from_le_bytes(*held) == u64::from_le_bytes(*now)).count();
    Some(same + held[same..].iter().zip(&now[same..]).position(|(held, now)| held != now)?)
}

fn key_of(entity: &Datum) -> Option<&Datum> {
    if let Datum::List(fields) = entity { fields.first() } else { None }
}

/// Whether `Encoder::change` would write anything.
fn differs(node: &Node, held: &Datum, now: &Datum) -> bool {
    match (held, now) {
        _ if !node.has_motion => held != now,
        (Datum::Pair { at, pace }, Datum::Between { low, high }) => {
            least_surprising(expected(at, pace), *low, *high) != expected(at, pace)
        }
        (Datum::List(held), Datum::List(now)) if held.len() == now.len() => {
            let mut parts = node.children.iter().cycle().zip(held.iter().zip(now));
            parts.any(|(child, (held, now))| differs(child, held, now))
        }
        _ => held != now,
    }
}

fn expected(at: &[i32; 2], pace: &[i32; 2]) -> [i32; 2] {
    [0, 1].map(|axis| at[axis].wrapping_add(pace[axis]))
}

/// Rounding to the nearest step would make a steady walk stutter, and each stutter costs a byte.
fn least_surprising(expected: [i32; 2], low: [i32; 2], high: [i32; 2]) -> [i32; 2] {
    [0, 1].map(|axis| expected[axis].clamp(low[axis], high[axis]))
}
