//! Turns an Aseprite file into one sheet and its clips. Only the editor's library links this.

mod clips;
mod fault;
mod screening;
mod sheet;

use asefile::AsepriteFile;

pub use clips::Clip;
pub use fault::Fault;
pub use sheet::Sheet;

pub const MOST_BYTES: usize = 16 << 20;
pub const MOST_CANVAS_SIDE: usize = 512;
pub const MOST_FRAMES: usize = 1024;
pub const MOST_LAYERS: usize = 256;
pub const MOST_TAGS: usize = 256;
/// Of all visible cels together, which bounds the memory and time that a file can take.
pub const MOST_CEL_PIXELS: usize = 32_000_000;
/// A wider texture fails on some phones.
pub const MOST_SHEET_SIDE: usize = 4096;

#[derive(Debug)]
pub struct Sprite {
    pub sheet: Sheet,
    /// How long each frame of the sheet is shown.
    pub milliseconds: Vec<u32>,
    /// A file with no tags has one, with no name.
    pub clips: Vec<Clip>,
}

pub fn read_aseprite(bytes: &[u8]) -> Result<Sprite, Fault> {
    let screened = screening::screen(bytes)?;
    // asefile indexes by what a file says, so damage that screening missed may still panic it.
    std::panic::catch_unwind(|| {
        let file = AsepriteFile::read(screened.bytes.as_slice())?;
        let milliseconds: Vec<_> = (0..file.num_frames()).map(|frame| file.frame(frame).duration()).collect();
        if let Some(frame) = milliseconds.iter().position(|&length| length == 0) {
            return Err(Fault::Damaged(format!("frame {} lasts no time", frame + 1)));
        }
        let clips = clips::of(&file, &screened.backward_tags)?;
        Ok(Sprite { sheet: Sheet::of(&file)?, milliseconds, clips })
    })
    .unwrap_or_else(|_| Err(Fault::Damaged("its parts contradict one another".into())))
}
