//! A film's reels, as they are stored.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use hollowdeep_core::codec;

use crate::{
    FilmError, Result,
    columns::Columns,
    conform::unread,
    ensure,
    layout::{FlatNode, Node, TODAY},
    squeeze::Squeezed,
};

/// The most that all of a film's reels may unpack to. A minute of play takes about 50 KB.
pub const MOST_UNPACKED_BYTES: usize = 64 << 20;
pub(crate) const MOST_REEL_BYTES: usize = 1 << 20;
/// The most scenes that a seek has to decode.
pub(crate) const MOST_SCENES: u32 = 3600;
const MOST_LAYOUTS: usize = 256;
const EFFORT: u8 = 7;

/// A value, deflated.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packed {
    unpacked_bytes: u32,
    bytes: Vec<u8>,
}

impl Packed {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        let plain = codec::encode(value);
        Self { unpacked_bytes: plain.len() as u32, bytes: compress_to_vec(&plain, EFFORT) }
    }

    pub(crate) fn open<T: DeserializeOwned>(&self) -> Result<T> {
        let limit = (self.unpacked_bytes as usize).min(MOST_REEL_BYTES);
        let plain = decompress_to_vec_with_limit(&self.bytes, limit);
        codec::decode(&plain.map_err(|_| FilmError::Damaged("it does not unpack"))?)
            .map_err(|_| FilmError::Damaged("it does not decode"))
    }
}

/// Where some scenes lie in their run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub depth: u8,
    pub first_tick: u32,
    pub last_tick: u32,
    pub scenes: u32,
}

/// What a recorder has shot since it was last asked. It is small, and is not packed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footage {
    /// Of all the reels that follow.
    Layout(Packed),
    /// The start of a reel, which needs nothing before it but its layout.
    Start(Span, Columns),
    /// More of the reel before.
    More(Span, Columns),
}

impl Footage {
    pub fn to_bytes(pieces: &[Self]) -> Vec<u8> {
        codec::encode(&pieces)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Vec<Self>> {
        codec::decode(bytes).map_err(|_| FilmError::Damaged("its footage"))
    }
}

/// Up to two minutes of one floor.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reel {
    pub layout: u32,
    pub span: Span,
    columns: Squeezed,
}

impl Reel {
    pub fn pack(layout: u32, span: Span, columns: Columns) -> Self {
        Self { layout, span, columns: Squeezed::of(&columns) }
    }

    pub fn columns(&self) -> Result<Columns> {
        self.columns.open()
    }

    fn unpacked_bytes(&self) -> u64 {
        self.columns.unpacked_bytes.into()
    }
}

/// Its reels are in order of time. There may be gaps between them, where footage was lost.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Film {
    pub(crate) layouts: Vec<Packed>,
    pub(crate) reels: Vec<Reel>,
}

impl Film {
    /// Packs footage. `None` stands for some that was lost: the rest of that reel is passed over.
    pub fn develop(footage: impl IntoIterator<Item = Option<Footage>>) -> Self {
        let mut film = Self::default();
        let (mut layout, mut open): (_, Option<(Span, Columns)>) = (None, None);
        for piece in footage {
            if let (Some(Footage::More(more, added)), Some((span, columns))) = (&piece, &mut open) {
                (span.last_tick, span.scenes) = (more.last_tick, span.scenes.saturating_add(more.scenes));
                for (&column, bytes) in added {
                    columns.entry(column).or_default().extend(bytes);
                }
                continue;
            }
            film.close(layout, open.take());
            match piece {
                Some(Footage::Layout(packed)) => layout = Some(film.add_layout(packed)),
                Some(Footage::Start(span, columns)) => open = Some((span, columns)),
                Some(Footage::More(..)) | None => {}
            }
        }
        film.close(layout, open);
        film
    }

    fn add_layout(&mut self, layout: Packed) -> u32 {
        let place = self.layouts.iter().position(|known| *known == layout).unwrap_or(self.layouts.len());
        if place == self.layouts.len() {
            self.layouts.push(layout);
        }
        place as u32
    }

    fn close(&mut self, layout: Option<u32>, reel: Option<(Span, Columns)>) {
        if let (Some(layout), Some((span, columns))) = (layout, reel) {
            self.reels.push(Reel::pack(layout, span, columns));
        }
    }

    /// This film, and then a later part of the same run.
    pub fn followed_by(mut self, later: Self) -> Self {
        let places: Vec<_> = later.layouts.into_iter().map(|layout| self.add_layout(layout)).collect();
        let moved = |reel: Reel| Some(Reel { layout: *places.get(reel.layout as usize)?, ..reel });
        self.reels.extend(later.reels.into_iter().filter_map(moved));
        self
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        codec::encode(self)
    }

    /// It unpacks nothing, so a film that is past the limits is refused at once.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let film: Self = codec::decode(bytes).map_err(|_| FilmError::Damaged("its list of reels"))?;
        let layouts = film.layouts.iter().map(|layout| layout.unpacked_bytes.into());
        let sizes: Vec<u64> = layouts.chain(film.reels.iter().map(Reel::unpacked_bytes)).collect();
        let is_within = sizes.iter().all(|&size| size <= MOST_REEL_BYTES as u64)
            && sizes.iter().sum::<u64>() <= MOST_UNPACKED_BYTES as u64
            && film.layouts.len() <= MOST_LAYOUTS
            && film.reels.iter().all(|reel| reel.span.scenes <= MOST_SCENES);
        if !is_within {
            return Err(FilmError::TooLarge);
        }
        let is_sound = |reel: &Reel| (reel.layout as usize) < film.layouts.len() && reel.span.scenes > 0;
        ensure(film.reels.iter().all(is_sound), "a reel")?;
        Ok(film)
    }

    pub fn is_empty(&self) -> bool {
        self.reels.is_empty()
    }

    pub fn first_tick(&self) -> u32 {
        self.reels.first().map_or(0, |reel| reel.span.first_tick)
    }

    pub fn last_tick(&self) -> u32 {
        self.reels.last().map_or(0, |reel| reel.span.last_tick)
    }

    /// Each depth, with the tick on which it is first shown.
    pub fn floors(&self) -> Vec<(u8, u32)> {
        let mut floors: Vec<_> =
            self.reels.iter().map(|reel| (reel.span.depth, reel.span.first_tick)).collect();
        floors.sort_by_key(|&(depth, _)| depth);
        floors.dedup_by_key(|&mut (depth, _)| depth);
        floors
    }

    /// The fields and variants that this film holds and today's screen would not be shown.
    pub fn unread(&self) -> Result<Vec<String>> {
        Ok(self.open_layouts()?.iter().flat_map(|layout| unread(&TODAY, layout)).collect())
    }

    pub(crate) fn open_layouts(&self) -> Result<Vec<Node>> {
        self.layouts.iter().map(|packed| Node::unflatten(&packed.open::<Vec<FlatNode>>()?)).collect()
    }
}
