//! Flattened frames, side by side in rows.

use asefile::AsepriteFile;

use crate::{Fault, MOST_SHEET_SIDE};

#[derive(Debug)]
pub struct Sheet {
    pub frame_width: usize,
    pub frame_height: usize,
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

/// As square as it can be, since the stage's atlas takes a sheet by its longer side.
pub fn size_for(frames: usize, width: usize, height: usize) -> Result<(usize, usize), Fault> {
    let sizes = (1..=frames).map(|columns| (columns * width, frames.div_ceil(columns) * height));
    let longer_side = |size: &(usize, usize)| size.0.max(size.1);
    let squarest = sizes.min_by_key(longer_side).filter(|size| longer_side(size) <= MOST_SHEET_SIDE);
    squarest.ok_or(Fault::Sheet { frames, width, height })
}

impl Sheet {
    pub(crate) fn of(file: &AsepriteFile) -> Result<Self, Fault> {
        let (frame_width, frame_height) = file.size();
        let frames = file.num_frames() as usize;
        let (width, height) = size_for(frames, frame_width, frame_height)?;
        let columns = width / frame_width;
        let mut rgba = vec![0; width * height * 4];
        for frame in 0..frames {
            let (left, top) = (frame % columns * frame_width, frame / columns * frame_height);
            let image = file.frame(frame as u32).image();
            for (y, row) in image.chunks_exact(frame_width * 4).enumerate() {
                rgba[((top + y) * width + left) * 4..][..row.len()].copy_from_slice(row);
            }
        }
        Ok(Self { frame_width, frame_height, width, height, rgba })
    }
}
