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

impl Sheet {
    pub(crate) fn of(file: &AsepriteFile) -> Result<Self, Fault> {
        let (frame_width, frame_height) = file.size();
        let frames = file.num_frames() as usize;
        // As square as it can be, since the stage's atlas takes a sheet by its longer side.
        let size = |columns: usize| (columns * frame_width, frames.div_ceil(columns) * frame_height);
        let fitting = (1..=frames).map(size).filter(|&(width, height)| width.max(height) <= MOST_SHEET_SIDE);
        let Some((width, height)) = fitting.min_by_key(|&(width, height)| width.max(height)) else {
            return Err(Fault::Sheet { frames, width: frame_width, height: frame_height });
        };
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
