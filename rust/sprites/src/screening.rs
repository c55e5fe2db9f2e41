//! Checks a file's framing and sizes, and copies what asefile needs of it.
//!
//! asefile allocates whatever a file asks for, draws reference layers, ignores z-indexes and groups'
//! opacity, and refuses colour profiles and reversed ping-pongs. The offsets are those of Aseprite's
//! `docs/ase-file-specs.md`.

use std::collections::BTreeMap;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::sheet;
use crate::{Fault, MOST_BYTES, MOST_CANVAS_SIDE, MOST_CEL_PIXELS, MOST_FRAMES, MOST_LAYERS, MOST_TAGS};

const HEADER: usize = 128;
const FRAME_HEADER: usize = 16;
const CHUNK_HEADER: usize = 6;
const MAGIC: [u8; 2] = [0xE0, 0xA5];

const LAYER: usize = 0x2004;
const CEL: usize = 0x2005;
const TAGS: usize = 0x2018;
const PALETTES: [usize; 3] = [0x0004, 0x0011, 0x2019];

const LAYERS_HAVE_OPACITY: usize = 1;
const GROUPS_BLEND: usize = 2;
const VISIBLE: usize = 1;
const REFERENCE: usize = 64;
const GROUP: usize = 1;
const TILEMAP: usize = 2;
const RAW_CEL: usize = 0;
const LINKED_CEL: usize = 1;
const COMPRESSED_CEL: usize = 2;
const PING_PONG: u8 = 2;
const PING_PONG_REVERSE: usize = 3;

pub struct Screened {
    pub bytes: Vec<u8>,
    /// Reversed ping-pongs, which are plain ones in `bytes`.
    pub backward_tags: Vec<u32>,
}

pub fn screen(bytes: &[u8]) -> Result<Screened, Fault> {
    let frames = check_header(bytes)?;
    let mut screen =
        Screen { flags: number(bytes, 14, 4)?, pixel_bytes: number(bytes, 12, 2)? / 8, ..Screen::default() };
    let mut kept = bytes[..HEADER].to_vec();
    let mut rest = &bytes[HEADER..];
    for frame in 0..frames {
        kept.extend(screen.frame(frame, take_block(&mut rest, FRAME_HEADER)?)?);
    }
    // Last, since it is the one slow check.
    screen.packed.iter().try_for_each(|cel| cel.check(&screen.layers))?;
    Ok(Screened { bytes: kept, backward_tags: screen.backward_tags })
}

/// Returns the number of frames.
fn check_header(bytes: &[u8]) -> Result<usize, Fault> {
    if bytes.is_empty() {
        return Err(Fault::Empty);
    }
    if bytes.get(4..6) != Some(&MAGIC) {
        return Err(Fault::NotAseprite);
    }
    at_most(bytes.len(), MOST_BYTES, "bytes")?;
    let needs = number(bytes, 0, 4)?.max(HEADER);
    if bytes.len() < needs {
        return Err(Fault::CutShort { has: bytes.len(), needs });
    }
    let (frames, width, height) = (number(bytes, 6, 2)?, number(bytes, 8, 2)?, number(bytes, 10, 2)?);
    if width.max(height) > MOST_CANVAS_SIDE {
        return Err(Fault::Canvas(width, height));
    }
    if [frames, width, height].contains(&0) {
        return Err(damaged("it has no frames, or no canvas"));
    }
    if ![8, 16, 32].contains(&number(bytes, 12, 2)?) {
        return Err(damaged("its colour mode is unknown"));
    }
    if bytes[34] != 0 && bytes[35] != 0 && bytes[34..36] != [1, 1] {
        return Err(Fault::PixelRatio);
    }
    at_most(frames, MOST_FRAMES, "frames")?;
    sheet::size_for(frames, width, height)?;
    Ok(frames)
}

struct Layer {
    name: String,
    level: usize,
    is_shown: bool,
}

struct PackedCel {
    layer: usize,
    frame: usize,
    bytes: Vec<u8>,
    unpacked_length: usize,
}

impl PackedCel {
    fn check(&self, layers: &[Layer]) -> Result<(), Fault> {
        let unpacked = decompress_to_vec_zlib_with_limit(&self.bytes, self.unpacked_length + 1);
        if unpacked.is_ok_and(|unpacked| unpacked.len() == self.unpacked_length) {
            return Ok(());
        }
        let (name, frame) = (&layers[self.layer].name, self.frame + 1);
        Err(damaged(&format!("the layer `{name}` cannot be unpacked in frame {frame}")))
    }
}

#[derive(Default)]
struct Screen {
    flags: usize,
    pixel_bytes: usize,
    layers: Vec<Layer>,
    /// By layer and frame, for the cels that link to them.
    cel_pixels: BTreeMap<(usize, usize), usize>,
    all_pixels: usize,
    packed: Vec<PackedCel>,
    backward_tags: Vec<u32>,
}

impl Screen {
    fn frame(&mut self, frame: usize, bytes: &[u8]) -> Result<Vec<u8>, Fault> {
        let (mut kept, mut rest) = (bytes[..FRAME_HEADER].to_vec(), &bytes[FRAME_HEADER..]);
        let mut chunks = 0_u32;
        while !rest.is_empty() {
            let mut chunk = take_block(&mut rest, CHUNK_HEADER)?.to_vec();
            let kind = number(&chunk, 4, 2)?;
            let body = &mut chunk[CHUNK_HEADER..];
            let is_needed = match kind {
                LAYER => self.layer(body).map(|()| true)?,
                CEL => self.cel(frame, body)?,
                TAGS if frame == 0 => self.tags(body).map(|()| true)?,
                _ if PALETTES.contains(&kind) => self.palette(frame)?,
                _ => false,
            };
            if is_needed {
                kept.extend(chunk);
                chunks += 1;
            }
        }
        let length = kept.len() as u32;
        kept[..4].copy_from_slice(&length.to_le_bytes());
        // The older of the two counts serves only when the newer is 0.
        kept[6..8].fill(0);
        kept[12..16].copy_from_slice(&chunks.to_le_bytes());
        Ok(kept)
    }

    fn layer(&mut self, body: &mut [u8]) -> Result<(), Fault> {
        at_most(self.layers.len() + 1, MOST_LAYERS, "layers")?;
        let (flags, kind, level) = (number(body, 0, 2)?, number(body, 2, 2)?, number(body, 4, 2)?);
        let name = String::from_utf8_lossy(part(body, 18, number(body, 16, 2)?)?).into_owned();
        let parent = self.layers.iter().rfind(|layer| layer.level < level);
        if level > 0 && parent.is_none() {
            return Err(damaged("a layer is in a group that does not exist"));
        }
        let is_shown = flags & (VISIBLE | REFERENCE) == VISIBLE && parent.is_none_or(|group| group.is_shown);
        let is_blended = number(body, 10, 2)? != 0 || body[12] != u8::MAX;
        if is_shown && kind == GROUP && self.flags & GROUPS_BLEND != 0 && is_blended {
            return Err(Fault::BlendedGroup(name));
        }
        if kind == TILEMAP {
            if is_shown {
                return Err(Fault::Tilemap(name));
            }
            // Its tileset is left out, so it passes as an empty plain layer.
            body[2] = 0;
        }
        if self.flags & LAYERS_HAVE_OPACITY == 0 {
            body[12] = u8::MAX;
        }
        self.layers.push(Layer { name, level, is_shown });
        Ok(())
    }

    /// Returns whether it shows.
    fn cel(&mut self, frame: usize, body: &[u8]) -> Result<bool, Fault> {
        let index = number(body, 0, 2)?;
        let layer =
            self.layers.get(index).ok_or_else(|| damaged("a cel is on a layer that does not exist"))?;
        if !layer.is_shown {
            return Ok(false);
        }
        if number(body, 9, 2)? != 0 {
            return Err(Fault::ZIndex { layer: layer.name.clone(), frame: frame + 1 });
        }
        let kind = number(body, 7, 2)?;
        let pixels = match kind {
            RAW_CEL | COMPRESSED_CEL => number(body, 16, 2)? * number(body, 18, 2)?,
            LINKED_CEL => {
                let original = self.cel_pixels.get(&(index, number(body, 16, 2)?));
                *original.ok_or_else(|| damaged("a cel is linked to one that does not exist"))?
            }
            _ => return Err(damaged("a cel is of an unknown kind")),
        };
        self.all_pixels += pixels;
        at_most(self.all_pixels, MOST_CEL_PIXELS, "pixels in its visible cels")?;
        self.cel_pixels.insert((index, frame), pixels);
        if kind == COMPRESSED_CEL {
            let (bytes, unpacked_length) = (body[20..].to_vec(), pixels * self.pixel_bytes);
            self.packed.push(PackedCel { layer: index, frame, bytes, unpacked_length });
        }
        Ok(true)
    }

    /// Returns whether it is needed. asefile would paint every frame with the last one.
    fn palette(&self, frame: usize) -> Result<bool, Fault> {
        let is_indexed = self.pixel_bytes == 1;
        if is_indexed && frame > 0 { Err(Fault::SecondPalette(frame + 1)) } else { Ok(is_indexed) }
    }

    fn tags(&mut self, body: &mut [u8]) -> Result<(), Fault> {
        let count = number(body, 0, 2)?;
        at_most(count, MOST_TAGS, "tags")?;
        self.backward_tags.clear();
        let mut at = 10;
        for tag in 0..count as u32 {
            if number(body, at + 4, 1)? == PING_PONG_REVERSE {
                body[at + 4] = PING_PONG;
                self.backward_tags.push(tag);
            }
            at += 19 + number(body, at + 17, 2)?;
        }
        Ok(())
    }
}

/// Splits off a frame or a chunk, each of which begins with its own length.
fn take_block<'a>(rest: &mut &'a [u8], header: usize) -> Result<&'a [u8], Fault> {
    let length = number(rest, 0, 4)?;
    if length < header {
        return Err(damaged("a part of it is shorter than its own header"));
    }
    let block = part(rest, 0, length)?;
    *rest = &rest[length..];
    Ok(block)
}

fn part(bytes: &[u8], at: usize, length: usize) -> Result<&[u8], Fault> {
    bytes.get(at..at + length).ok_or_else(|| damaged("a part of it ends too soon"))
}

fn number(bytes: &[u8], at: usize, length: usize) -> Result<usize, Fault> {
    Ok(part(bytes, at, length)?.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte)))
}

fn at_most(count: usize, most: usize, what: &'static str) -> Result<(), Fault> {
    if count > most { Err(Fault::TooMany(most, what)) } else { Ok(()) }
}

fn damaged(how: &str) -> Fault {
    Fault::Damaged(how.into())
}
