//! Writes small Aseprite files.

use miniz_oxide::deflate::compress_to_vec_zlib;

pub type Chunk = (u16, Vec<u8>);

pub struct File {
    pub size: (u16, u16),
    pub depth: u16,
    pub flags: u16,
    /// Each with its milliseconds.
    pub frames: Vec<(u16, Vec<Chunk>)>,
}

impl File {
    /// One pixel, and one frame.
    pub fn of(chunks: Vec<Chunk>) -> Self {
        Self { size: (1, 1), depth: 32, flags: 1, frames: vec![(100, chunks)] }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let (width, height) = self.size;
        let mut file = words(&[0xA5E0, self.frames.len() as u16, width, height, self.depth, self.flags]);
        file.resize(124, 0);
        for (milliseconds, chunks) in &self.frames {
            let mut frame = words(&[0xF1FA, chunks.len() as u16, *milliseconds, 0, 0, 0]);
            for (kind, body) in chunks {
                frame.extend(block([&words(&[*kind]), &body[..]].concat()));
            }
            file.extend(block(frame));
        }
        block(file)
    }
}

pub fn layer(flags: u16, kind: u16, level: u16, opacity: u16) -> Chunk {
    (0x2004, [words(&[flags, kind, level, 0, 0, 0, opacity, 0]), text("ink")].concat())
}

pub fn plain_layer() -> Chunk {
    layer(1, 0, 0, 255)
}

pub fn cel(layer: u16, size: (u16, u16), pixels: &[u8]) -> Chunk {
    (0x2005, [cel_header(layer, 2), words(&[size.0, size.1]), compress_to_vec_zlib(pixels, 6)].concat())
}

pub fn dot(layer: u16, pixel: &[u8]) -> Chunk {
    cel(layer, (1, 1), pixel)
}

pub fn link(layer: u16, frame: u16) -> Chunk {
    (0x2005, [cel_header(layer, 1), words(&[frame])].concat())
}

/// Each has its name, first and last frame, and direction.
pub fn tags(tags: &[(&str, u16, u16, u8)]) -> Chunk {
    let mut body = words(&[tags.len() as u16, 0, 0, 0, 0]);
    for &(name, from, to, direction) in tags {
        body.extend([words(&[from, to]), vec![direction], vec![0; 12], text(name)].concat());
    }
    (0x2018, body)
}

pub fn palette(colours: &[[u8; 4]]) -> Chunk {
    let count = colours.len() as u16;
    let mut body = words(&[count, 0, 0, 0, count - 1, 0, 0, 0, 0, 0]);
    body.extend(colours.iter().flat_map(|colour| [&[0, 0], &colour[..]].concat()));
    (0x2019, body)
}

fn cel_header(layer: u16, kind: u16) -> Vec<u8> {
    [words(&[layer, 0, 0]), vec![255], words(&[kind]), vec![0; 7]].concat()
}

fn block(body: Vec<u8>) -> Vec<u8> {
    [(body.len() as u32 + 4).to_le_bytes().to_vec(), body].concat()
}

fn text(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
